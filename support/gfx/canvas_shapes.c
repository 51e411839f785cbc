// The canvas's lines and shapes.
#include "gfx/canvas_batch.h"
#include "gfx/rect.h"
#include "gfx/screen.h"

static const float DASH = 6;
static const float DASH_PERIOD = 11;
static const float ARC_STEP_RAD = 0.1f;

// Points further out than this, such as those behind the eye, are not on any screen.
static const float REACH = 1e5f;

typedef struct {
    vec2s centre;
    vec2s along; // The direction of its width, of length 1.
    vec2s half;
    float corner;
    float outline; // 0 fills it.
} RoundedBox;

static void add_box(RoundedBox box, Colour colour)
{
    static const float SIGNS[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    float margin = box.outline / 2 + 1 / screen_pixels_per_point();
    float corner = fminf(box.corner, fminf(box.half.x, box.half.y));
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++) {
        vec2s local = v2(SIGNS[i][0] * (box.half.x + margin), SIGNS[i][1] * (box.half.y + margin));
        vec2s position = v2(box.centre.x + local.x * box.along.x - local.y * box.along.y,
                            box.centre.y + local.x * box.along.y + local.y * box.along.x);
        corners[i] =
            (CanvasVertex){position, local, {box.half.x, box.half.y, corner, box.outline}, colour};
    }
    canvas_add(PAINT_SHAPE, 0, corners, 4);
}

static bool within_reach(vec2s point)
{
    return fabsf(point.x) < REACH && fabsf(point.y) < REACH;
}

void canvas_line(vec2s from, vec2s to, float width, Colour colour)
{
    if (!within_reach(from) || !within_reach(to))
        return;
    vec2s span = glms_vec2_sub(to, from);
    float length = glms_vec2_norm(span);
    RoundedBox box = {.centre = glms_vec2_lerp(from, to, 0.5f),
                      .along = length > 0 ? glms_vec2_divs(span, length) : v2(1, 0),
                      .half = v2((length + width) / 2, width / 2),
                      .corner = width / 2};
    add_box(box, colour);
}

void canvas_path(const vec2s *points, int count, float width, Colour colour)
{
    for (int i = 1; i < count; i++)
        canvas_line(points[i - 1], points[i], width, colour);
}

void canvas_dashed_path(const vec2s *points, int count, float width, Colour colour)
{
    float phase = 0; // How far into a dash and its gap the next piece starts.
    for (int i = 1; i < count; i++) {
        vec2s from = points[i - 1];
        vec2s to = points[i];
        float length = glms_vec2_distance(from, to);
        if (!within_reach(from) || !within_reach(to) || length == 0)
            continue;
        for (int dash = 0; (float)dash * DASH_PERIOD - phase < length; dash++) {
            float start = (float)dash * DASH_PERIOD - phase;
            if (start + DASH > 0)
                canvas_line(glms_vec2_lerp(from, to, glm_clamp_zo(start / length)),
                            glms_vec2_lerp(from, to, glm_clamp_zo((start + DASH) / length)), width,
                            colour);
        }
        phase = fmodf(phase + length, DASH_PERIOD);
    }
}

void canvas_dashed_line(vec2s from, vec2s to, float width, Colour colour)
{
    canvas_dashed_path((vec2s[]){from, to}, 2, width, colour);
}

void canvas_arrow(vec2s from, vec2s to, float width, Colour colour)
{
    float length = glms_vec2_distance(from, to);
    if (length < 1 || !within_reach(from) || !within_reach(to))
        return;
    float head = fminf(5 + 2.5f * width, length);
    vec2s neck = glms_vec2_lerp(to, from, head / length);
    vec2s side = glms_vec2_scale(v2(neck.y - to.y, to.x - neck.x), 0.45f);
    canvas_line(from, neck, width, colour);
    canvas_polygon((vec2s[]){to, glms_vec2_add(neck, side), glms_vec2_sub(neck, side)}, 3, colour);
}

void canvas_outline(Rect rect, float corner, float width, Colour colour)
{
    RoundedBox box = {.centre = rect_point(rect, 0.5f, 0.5f),
                      .along = v2(1, 0),
                      .half = v2(rect.width / 2, rect.height / 2),
                      .corner = corner,
                      .outline = width};
    if (within_reach(box.centre) && rect.width > 0 && rect.height > 0)
        add_box(box, colour);
}

void canvas_box(Rect rect, float corner, Colour colour)
{
    canvas_outline(rect, corner, 0, colour);
}

void canvas_disc(vec2s centre, float radius, Colour colour)
{
    canvas_box(rect_around(centre, radius), radius, colour);
}

void canvas_ring(vec2s centre, float radius, float width, Colour colour)
{
    canvas_outline(rect_around(centre, radius), radius, width, colour);
}

static vec2s on_circle(vec2s centre, float radius, float angle_rad)
{
    return v2(centre.x + radius * cosf(angle_rad), centre.y - radius * sinf(angle_rad));
}

void canvas_arc(vec2s centre, float radius, float from_rad, float to_rad, float width,
                Colour colour)
{
    float sweep = glm_clamp(to_rad - from_rad, -2 * GLM_PIf, 2 * GLM_PIf);
    int pieces = isfinite(sweep) ? (int)ceilf(fabsf(sweep) / ARC_STEP_RAD) : 0;
    for (int i = 0; i < pieces; i++)
        canvas_line(on_circle(centre, radius, from_rad + sweep * (float)i / (float)pieces),
                    on_circle(centre, radius, from_rad + sweep * (float)(i + 1) / (float)pieces),
                    width, colour);
}

// A vertex deep inside a box, which the shader therefore fills.
static CanvasVertex solid(vec2s position, Colour colour)
{
    return (CanvasVertex){.position = position, .shape = {REACH, REACH}, .colour = colour};
}

// Smooths one edge of a polygon with a strip, a pixel wide, that fades away from the inside.
static void add_fringe(CanvasVertex a, CanvasVertex b, vec2s inside)
{
    vec2s out = glms_vec2_normalize(v2(b.position.y - a.position.y, a.position.x - b.position.x));
    float sign = glms_vec2_dot(out, glms_vec2_sub(a.position, inside)) < 0 ? -1 : 1;
    out = glms_vec2_scale(out, sign / screen_pixels_per_point());
    CanvasVertex strip[] = {a, b,
                            solid(glms_vec2_add(b.position, out), colour_with_alpha(b.colour, 0)),
                            solid(glms_vec2_add(a.position, out), colour_with_alpha(a.colour, 0))};
    canvas_add(PAINT_SHAPE, 0, strip, 4);
}

static void add_polygon(const vec2s *points, int count, const Colour *colours, int colour_count)
{
    vec2s centre = v2(0, 0);
    for (int i = 0; i < count; i++) {
        if (!within_reach(points[i]))
            return;
        centre = glms_vec2_add(centre, glms_vec2_divs(points[i], (float)count));
    }
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        CanvasVertex fan[] = {solid(points[0], colours[0]),
                              solid(points[i], colours[i % colour_count]),
                              solid(points[next], colours[next % colour_count])};
        if (i > 0 && next > 0)
            canvas_add(PAINT_SHAPE, 0, fan, 3);
        add_fringe(fan[1], fan[2], centre);
    }
}

void canvas_polygon(const vec2s *points, int count, Colour colour)
{
    add_polygon(points, count, &colour, 1);
}

void canvas_triangle(const vec2s corners[3], const Colour colours[3])
{
    add_polygon(corners, 3, colours, 3);
}

void canvas_image(Rect rect, unsigned texture, Colour tint)
{
    canvas_add_textured(PAINT_IMAGE, texture, rect, (Rect){0, 1, 1, -1}, tint);
}
