// principles.c: six principles of animation, switched on one by one on a bouncing ball.
#include "ball.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "scenes.h"
#include "squash.h"
#include "ui/controls.h"
#include "ui/ghost.h"

static struct {
    Acting acting;
    bool onion_skin;
    BallPose pose;
    vec3s lag;
    vec3s size;   // Of the box around the ball, as a share of that at rest,
    float volume; // and likewise.
} state;

// The first six stand in the order of Principle.
static const Param PARAMS[] = {
    {.name = "timing",
     .help = "a lower hop takes less time",
     .on = &state.acting.on[PRINCIPLE_TIMING],
     .initial = true,
     .key = 't'},
    {.name = "slow_in_out",
     .help = "it lingers at the top",
     .on = &state.acting.on[PRINCIPLE_SLOW_IN_OUT],
     .initial = true,
     .key = 'e'},
    {.name = "arcs",
     .help = "it travels on curves",
     .on = &state.acting.on[PRINCIPLE_ARCS],
     .initial = true,
     .key = 'a'},
    {.name = "squash",
     .help = "it gives, and keeps its volume",
     .on = &state.acting.on[PRINCIPLE_SQUASH],
     .initial = true,
     .key = 's'},
    {.name = "anticipation",
     .help = "it winds up first",
     .on = &state.acting.on[PRINCIPLE_ANTICIPATION],
     .initial = true,
     .key = 'w'},
    {.name = "follow_through",
     .help = "loose parts carry on",
     .on = &state.acting.on[PRINCIPLE_FOLLOW_THROUGH],
     .initial = true,
     .key = 'l'},
    {.name = "softness",
     .help = "how far it squashes",
     .value = &state.acting.softness,
     .max = 2,
     .initial = 1},
    {.name = "onion_skin",
     .help = "show the in-betweens",
     .on = &state.onion_skin,
     .initial = true,
     .key = 'o'},
    {0},
};

static const char *const LABELS[PRINCIPLE_COUNT] = {
    "Timing", "Slow in and out", "Arcs", "Squash and stretch", "Anticipation", "Follow-through",
};

static const Watch WATCHES[] = {
    {.name = "x", .unit = "m", .value = &state.pose.centre.x},
    {.name = "y", .unit = "m", .value = &state.pose.centre.y},
    {.name = "stretch", .value = &state.pose.stretch},
    {.name = "volume", .value = &state.volume},
    {.name = "width", .value = &state.size.x, .quiet = true},
    {.name = "height", .value = &state.size.y, .quiet = true},
    {.name = "depth", .value = &state.size.z, .quiet = true},
    {0},
};

static void next_principle(double time_s)
{
    (void)time_s;
    for (int i = 0; i < PRINCIPLE_COUNT; i++)
        if (!state.acting.on[i]) {
            state.acting.on[i] = true;
            return;
        }
    state.acting = (Acting){.softness = state.acting.softness};
}

static const Action ACTIONS[] = {
    {.key = 'n',
     .help = "switch on the next principle; after the last, none",
     .run = next_principle},
    {0},
};

static void touch(Touch touch)
{
    if (touch.kind == TOUCH_CLICK && touch.id >= 0 && touch.id < PRINCIPLE_COUNT)
        state.acting.on[touch.id] = !state.acting.on[touch.id];
}

static void update(double time_s)
{
    double shot_s = fmod(time_s, BALL_LENGTH_S);
    state.pose = ball_pose(&state.acting, shot_s);
    state.lag = ball_antenna_lag(&state.acting, shot_s);
    mat4s squash = squash_matrix(state.pose.axis, state.pose.stretch);
    state.volume = glms_mat4_det(squash);
    for (int i = 0; i < 3; i++)
        state.size.raw[i] = glms_vec4_norm(squash.col[i]);
}

// The point of the ball's skin that, at rest, lies in this direction from its centre.
static vec3s skin_point(BallPose pose, vec3s direction)
{
    vec3s offset = glms_vec3_scale(direction, BALL_RADIUS_M);
    return glms_vec3_add(pose.centre, squash_offset(offset, pose.axis, pose.stretch));
}

static void draw_outline(double time_s, float width, Colour colour)
{
    enum { SIDES = 24 };
    BallPose pose = ball_pose(&state.acting, time_s);
    vec3s points[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) {
        float angle_rad = 2 * GLM_PIf * (float)i / SIDES;
        points[i] = skin_point(pose, v3(cosf(angle_rad), sinf(angle_rad), 0));
    }
    draw_path(points, SIDES + 1, width, colour);
}

// The in-betweens are evenly spaced in time, so where they crowd the ball is slow.
static void draw_onion_skin(double shot_s)
{
    const double drawings_per_s = 12;
    double first_s = ball_key_time(&state.acting, 1) - 1;
    double last_s = ball_key_time(&state.acting, BALL_KEY_POSES - 1);
    for (int i = (int)(first_s * drawings_per_s); i < last_s * drawings_per_s; i++) {
        double time_s = i / drawings_per_s;
        draw_outline(time_s, 1.2f, colour_with_alpha(COLOUR_SKY, time_s <= shot_s ? 0.7f : 0.25f));
    }
    for (int i = 0; i < BALL_KEY_POSES; i++)
        draw_outline(ball_key_time(&state.acting, i), 2, COLOUR_YELLOW);
}

static void draw_antenna(void)
{
    enum { LINKS = 6 };
    const float link_m = 0.1f, bend_per_m = 9;
    vec3s joint = skin_point(state.pose, v3(0, 0.95f, 0));
    float bend_rad = glm_clamp(bend_per_m * state.lag.x, -1.8f, 1.8f);
    for (int i = 1; i <= LINKS; i++) {
        float angle_rad = bend_rad * (float)i / LINKS;
        vec3s next = glms_vec3_muladds(v3(sinf(angle_rad), cosf(angle_rad), 0), link_m, joint);
        draw_rod(joint, next, 0.022f, COLOUR_TEXT);
        joint = next;
    }
    draw_sphere(joint, 0.08f, COLOUR_RED);
}

static void draw_ball(vec3s centre, mat4s squash, Colour colour)
{
    mat4s matrix = glms_mat4_mul(glms_translate_make(centre), squash);
    draw_mesh(draw_stock(STOCK_BALL), glms_scale_uni(matrix, BALL_RADIUS_M), colour);
}

static void draw_switches(Rect stage)
{
    Rect area = rect_inset(rect_cut_top(&stage, 84), 10);
    for (int i = 0; i < PRINCIPLE_COUNT; i++) {
        Rect box = rect_inset(rect_cell(area, 3, 2, i), 3);
        bool on = state.acting.on[i];
        canvas_box(box, 5, controls_button(i, box) ? COLOUR_GRID : COLOUR_PANEL);
        canvas_disc(v2(box.x + 13, box.y + box.height / 2), 4, on ? COLOUR_GREEN : COLOUR_FAINT);
        canvas_text(v2(box.x + 24, box.y + box.height / 2),
                    (TextStyle){.size = 12, .colour = on ? COLOUR_TEXT : COLOUR_MUTED}, "%s",
                    LABELS[i]);
    }
}

static void draw_legend(Rect stage)
{
    vec2s at = v2(rect_point(stage, 0.5f, 1).x - 140, rect_point(stage, 0.5f, 1).y - 20);
    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED};
    canvas_ring(at, 6, 2, COLOUR_YELLOW);
    canvas_text(v2(at.x + 12, at.y), style, "key poses");
    canvas_ring(v2(at.x + 110, at.y), 6, 1.2f, COLOUR_SKY);
    canvas_text(v2(at.x + 122, at.y), style, "in-betweens, 12 a second");
}

static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_ground((Ground){.spacing = 1});
    draw_soft_shadow(state.pose.centre, BALL_RADIUS_M);
    draw_ball(state.pose.centre, squash_matrix(state.pose.axis, state.pose.stretch), COLOUR_ORANGE);
    draw_antenna();
    if (state.onion_skin)
        draw_onion_skin(fmod(frame->time_s, BALL_LENGTH_S));
    if (frame->overlay && frame->stage.width > 520) // The panel has the same switches.
        draw_switches(frame->stage);
    if (frame->overlay && state.onion_skin && !frame->ghost)
        draw_legend(frame->stage);
}

static void draw_ghost(const Frame *frame)
{
    vec3s centre = v3(0, 0, 0), size = v3(1, 1, 1);
    double time_s = frame->time_s;
    if (!ghost_value(frame->ghost, "x", time_s, &centre.x) ||
        !ghost_value(frame->ghost, "y", time_s, &centre.y))
        return;
    ghost_value(frame->ghost, "width", time_s, &size.x);
    ghost_value(frame->ghost, "height", time_s, &size.y);
    ghost_value(frame->ghost, "depth", time_s, &size.z);
    draw_begin(&frame->view);
    draw_ball(centre, glms_scale_make(size), colour_with_alpha(COLOUR_TEXT, GHOST_ALPHA));
}

const Scene PRINCIPLES_SCENE = {
    .name = "principles",
    .title = "Six principles bring a ball to life",
    .caption = "Press n to switch all six off, then on one by one. The key poses stay put.",
    .exercises = "1.5",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .timing = {.length_s = BALL_LENGTH_S, .step_s = 1.0 / 24},
    .camera = {.target = {{-0.2f, 2, 0}}, .radius = 4.2f, .pitch_deg = 8},
    .touch = touch,
    .update = update,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
