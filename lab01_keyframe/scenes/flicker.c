// Single against double buffering, with the drawing slowed down until you can watch it.
//
// Both modes draw the same things in the same order. All that differs is the buffer that they go
// into: see window_show_frame() in app/window/loop.c.
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "gfx/theme.h"
#include "scenes.h"

enum { SAILS = 4, STROKES = 5 + SAILS, STROKES_AT_START = 6 };
static const float TURN_PER_FRAME_DEG = 15;

static bool single;
static double drawing_s;

static float finished;     // How many frames are.
static float strokes_done; // Of the frame after those.

static const Param PARAMS[] = {
    {.name = "single",
     .help = "draw straight into the buffer that is on the screen",
     .on = &single,
     .initial = true,
     .key = 's'},
    {.name = "drawing",
     .unit = "s",
     .help = "how long one frame takes to draw",
     .seconds = &drawing_s,
     .min = 0.05,
     .max = 5,
     .initial = 1,
     .log_scale = true},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "frames", .value = &finished},
    {.name = "strokes", .unit = "of 9", .value = &strokes_done},
    {0},
};

// A frame starts with an empty buffer and gains one stroke at a time.
static void update(double time_s)
{
    long long slots = STROKES_AT_START + (long long)(time_s / drawing_s * (STROKES + 1) + 1e-6);
    long long frames = slots / (STROKES + 1) + 1;
    finished = (float)frames;
    strokes_done = (float)(slots % (STROKES + 1));
}

static void draw_sail(vec2s hub, float length, float angle_rad)
{
    static const vec2s SHAPE[] = {{{0.2f, 0}}, {{1, 0}}, {{1, 0.26f}}, {{0.2f, 0.2f}}};
    vec2s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            glms_vec2_add(hub, glms_vec2_rotate(glms_vec2_scale(SHAPE[i], length), angle_rad));
    canvas_polygon(corners, 4, COLOUR_TEXT);
    canvas_line(hub, corners[1], length / 22, COLOUR_RED);
}

// The first `strokes` strokes of a frame of a windmill, on a cleared buffer.
static void paint(Rect area, float frame_number, int strokes)
{
    vec2s hub = rect_point(area, 0.45f, 0.42f);
    vec2s tower[] = {rect_point(area, 0.42f, 0.38f), rect_point(area, 0.48f, 0.38f),
                     rect_point(area, 0.53f, 0.88f), rect_point(area, 0.37f, 0.88f)};
    Theme theme = theme_use(THEME_DARK); // A picture has its own colours.
    canvas_clip_begin(area);
    canvas_box(area, 0, (Colour){0, 0, 0, 1});
    if (strokes > 0)
        canvas_box(area, 0, COLOUR_BLUE);
    if (strokes > 1)
        canvas_disc(rect_point(area, 0.84f, 0.22f), 0.1f * area.height, COLOUR_YELLOW);
    if (strokes > 2)
        canvas_disc(rect_point(area, 0.45f, 3), 2.22f * area.height, COLOUR_GREEN);
    if (strokes > 3)
        canvas_polygon(tower, 4, COLOUR_ORANGE);
    for (int sail = 0; sail < SAILS && strokes > 4 + sail; sail++)
        draw_sail(hub, 0.35f * area.height,
                  glm_rad(frame_number * TURN_PER_FRAME_DEG + 360.0f * (float)sail / SAILS));
    if (strokes > 4 + SAILS)
        canvas_disc(hub, 0.03f * area.height, COLOUR_BACKGROUND);
    canvas_clip_end();
    theme_use(theme);
}

// The largest picture of the windmill's shape that fits, centred.
static Rect picture_in(Rect area)
{
    float height = fminf(area.height, area.width / 1.6f);
    vec2s centre = rect_point(area, 0.5f, 0.5f);
    return (Rect){centre.x - 0.8f * height, centre.y - height / 2, 1.6f * height, height};
}

static Rect monitor_of(const Frame *frame)
{
    Rect stage = rect_inset(frame->stage, 22);
    return picture_in(rect_cut_top(&stage, (stage.height > 300 ? 0.55f : 0.42f) * stage.height));
}

static void draw_buffer(Rect area, char name, bool on_screen, bool drawn_into, Rect monitor)
{
    TextStyle label = {.size = 12, .align = ALIGN_CENTRE};
    Rect words = rect_cut_bottom(&area, 44);
    Rect picture = picture_in(area);
    if (drawn_into)
        paint(picture, finished + 1, (int)strokes_done);
    else if (on_screen)
        paint(picture, finished, STROKES);
    canvas_outline(rect_inset(picture, -2), 3, 2, on_screen ? COLOUR_SKY : COLOUR_FAINT);

    const char *role = "not used";
    if (on_screen)
        role = area.width > 230 ? "front, on the screen" : "front";
    else if (drawn_into)
        role = "back, hidden";
    label.colour = on_screen ? COLOUR_SKY : COLOUR_MUTED;
    canvas_text(rect_point(words, 0.5f, 0.42f), label, "buffer %c: %s", name, role);
    label.colour = COLOUR_ORANGE;
    if (drawn_into)
        canvas_text(rect_point(words, 0.5f, 0.84f), label, "%s %g: %g of %d",
                    area.width > 230 ? "drawing frame" : "frame", finished + 1, strokes_done,
                    STROKES);
    if (on_screen)
        canvas_arrow(v2(picture.x + picture.width / 2, picture.y - 6),
                     v2(monitor.x + monitor.width * (name == 'A' ? 0.35f : 0.65f),
                        monitor.y + monitor.height + 12),
                     2.5f, COLOUR_SKY);
}

// The last finished frame, and the diagram of the two buffers.
static void draw(const Frame *frame)
{
    Rect monitor = monitor_of(frame);
    canvas_box(rect_inset(monitor, -8), 8, COLOUR_FAINT);
    paint(monitor, finished, STROKES);

    Rect diagram = rect_inset(frame->stage, 12);
    rect_cut_top(&diagram, monitor.y + monitor.height + 46 - diagram.y);
    int front = single ? 0 : (int)fmodf(finished + 1, 2); // Each swap trades their parts.
    for (int i = 0; i < 2; i++)
        draw_buffer(rect_cell(diagram, 2, 1, i), (char)('A' + i), i == front,
                    single ? i == front : i != front, monitor);
}

// The frame after it, as far as it has got.
static void draw_ahead(const Frame *frame)
{
    paint(monitor_of(frame), finished + 1, (int)strokes_done);
}

static const BufferShow BUFFERING = {.single = &single, .draw_ahead = draw_ahead};

const Scene FLICKER_SCENE = {
    .name = "flicker",
    .title = "One buffer flickers, two do not",
    .caption = "Each frame is cleared, then drawn stroke by stroke. With one buffer you see that "
               "happen. Press s for two, and only finished frames reach the screen.",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = 6, .step_s = 0.1},
    .update = update,
    .draw = draw,
    .buffering = &BUFFERING,
};
