// gaits.c: a walk that speeds up into a run, blended by the clock and blended in phase.
#include "app/actor.h"
#include "gait.h"
#include "math/rotation.h"
#include "model/figure.h"
#include "scenes.h"

enum { NAIVE, SYNCED, WAYS };
enum { LENGTH_S = 8, STEPS_A_SECOND = 60, FRAMES = 1000 };

static Actor actor;
static Gait gaits[2];
static float from_speed, to_speed, speed, share, phase, slides[WAYS];
static Stance stances[WAYS], firsts[2], lasts[2]; // The last two are the ends of each cycle.

static const Param PARAMS[] = {
    {.name = "from",
     .unit = "m/s",
     .help = "the first speed",
     .value = &from_speed,
     .min = 0.3,
     .max = 6,
     .initial = 1.2},
    {.name = "to",
     .unit = "m/s",
     .help = "the last speed",
     .value = &to_speed,
     .min = 0.3,
     .max = 6,
     .initial = 3.2},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "speed", .unit = "m/s", .value = &speed},
    {.name = "share", .value = &share},
    {.name = "phase", .value = &phase},
    {.name = "naive", .unit = "m/s", .value = &slides[NAIVE], .plot = "foot slide (m/s)"},
    {.name = "in_phase", .unit = "m/s", .value = &slides[SYNCED], .plot = "foot slide (m/s)"},
    {0},
};

static Figure walk(double time_s)
{
    Figure figure = figure_walk(1.25 * time_s + 0.4);
    figure.joints[FIGURE_HIPS].position.z = (float)(1.25 * time_s);
    return figure;
}

static Figure run(double time_s)
{
    Figure figure = figure_run(3.2 * time_s + 1.9);
    figure.joints[FIGURE_HIPS].position.z = (float)(3.2 * time_s);
    return figure;
}

static const Role ROLE = {.motions = {walk, run}, .length_s = {3, 2.25}, .travels = true};

static void close_files(void)
{
    actor_close(&actor);
}

static bool open_files(Files files, Problems *problems)
{
    if (!actor_open(&actor, &ROLE, files, problems))
        return false;
    for (int clip = 0; clip < 2; clip++) {
        GaitFrame frames[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            double time_s = fmin(actor.length_s[clip], 20) * i / (FRAMES - 1);
            Stance at = actor_place(&actor, actor_pose(&actor, clip, time_s));
            frames[i] =
                (GaitFrame){time_s, at.points[0].z, at.points[actor.foot].z - at.points[0].z};
        }
        Gait gait = gaits[clip] = gait_measure(frames, FRAMES);
        firsts[clip] = actor_pose(&actor, clip, gait.start_s);
        lasts[clip] = actor_pose(&actor, clip, gait.start_s + gait.cycle_s);
    }
    return true;
}

// A cycle ends a stride from its start, and in a slightly different pose. Taking that difference
// away, bit by bit, leaves a loop on the spot.
static Stance looped(int clip, double time_s)
{
    Stance stance = actor_pose(&actor, clip, time_s);
    float u = (float)((time_s - gaits[clip].start_s) / gaits[clip].cycle_s);
    for (int j = 0; j < actor.joint_count; j++) {
        Transform *joint = &stance.joints[j], a = firsts[clip].joints[j], b = lasts[clip].joints[j];
        versors back = glms_quat_mul(a.rotation, glms_quat_conjugate(b.rotation));
        joint->position =
            glms_vec3_muladds(glms_vec3_sub(a.position, b.position), u, joint->position);
        joint->rotation =
            glms_quat_mul(rotation_nlerp(glms_quat_identity(), back, u), joint->rotation);
    }
    stance.joints[0].position.x -= firsts[clip].joints[0].position.x;
    stance.joints[0].position.z -= firsts[clip].joints[0].position.z;
    return stance;
}

static double speed_at(double time_s)
{
    return from_speed + (to_speed - from_speed) * time_s / LENGTH_S;
}

static Stance pose(int way, double time_s, GaitMix *mix)
{
    double reached = 0;
    for (int i = 0; way == SYNCED && i < time_s * STEPS_A_SECOND; i++) {
        double at_s = (double)i / STEPS_A_SECOND,
               step_s = fmin(time_s - at_s, 1.0 / STEPS_A_SECOND);
        reached = gait_mix(gaits, reached, speed_at(at_s + step_s / 2), step_s).phase;
    }
    *mix = gait_mix(gaits, reached, speed_at(time_s), 0);

    // The naive way: each clip keeps its own time, and the share is in proportion to the speed.
    if (way == NAIVE) {
        double slow = gaits[0].stride_m / gaits[0].cycle_s,
               fast = gaits[1].stride_m / gaits[1].cycle_s;
        mix->share = fmin(fmax((speed_at(time_s) - slow) / (fast - slow), 0), 1);
        for (int i = 0; i < 2; i++)
            mix->clip_s[i] = gaits[i].start_s + fmod(time_s, gaits[i].cycle_s);
    }
    Stance stance = looped(0, mix->clip_s[0]);
    actor_blend(&actor, &stance, looped(1, mix->clip_s[1]), (float)mix->share);
    stance.joints[0].position.z += (float)(speed_at(time_s / 2) * time_s);
    return actor_place(&actor, stance);
}

// The slide is the speed of the steadiest point of the feet, while any point rests on the floor.
static void update(double time_s)
{
    const float STEP_S = 0.005f, FEET_M = 0.2f, FLOOR_M = 0.03f, RESTING_M_S = 0.25f;
    GaitMix mix;
    for (int way = 0; way < WAYS; way++) {
        Stance later = pose(way, time_s + STEP_S, &mix);
        stances[way] = pose(way, time_s, &mix);
        float least = INFINITY;
        bool down = false;
        for (int j = 0; j < actor.joint_count; j++) {
            vec3s at = stances[way].points[j];
            vec3s velocity = glms_vec3_divs(glms_vec3_sub(later.points[j], at), STEP_S);
            if (at.y < FLOOR_M && fabsf(velocity.y) < RESTING_M_S)
                down = true;
            least = at.y < FEET_M ? fminf(least, hypotf(velocity.x, velocity.z)) : least;
        }
        slides[way] = down ? least : 0;
    }
    speed = (float)speed_at(time_s);
    share = (float)mix.share;
    phase = (float)mix.phase;
}

static void draw(const Frame *frame)
{
    bool open = gait_mix(gaits, 0, 1, 0.1).phase == 0;
    actor_draw(&actor, &stances[NAIVE], frame, NAIVE, WAYS, "naive");
    actor_draw(&actor, &stances[SYNCED], frame, SYNCED, WAYS, open ? "4.7 is open" : "in phase");
}

static const Opener OPENER = {
    .extensions = ".bvh",
    .open = open_files,
    .close = close_files,
};

const Scene GAITS_SCENE = {
    .name = "gaits",
    .title = "A walk blends with a run only in phase",
    .caption = "Both speed up. On the left each clip keeps its own time, so the legs cancel out "
               "and the feet skate.",
    .exercises = "4.7",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = LENGTH_S, .ends = true},
    .camera = {.target = {{0, 0.82f, 0}}, .radius = 1.08f, .yaw_deg = -70, .pitch_deg = 12},
    .opener = &OPENER,
    .update = update,
    .draw = draw,
};
