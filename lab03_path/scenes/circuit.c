#include "circuit.h"

#include "anim/heading.h"
#include "base/memory.h"

#include <string.h>

// Their uneven spacing is on purpose: it is what makes the parameter a poor measure of distance.
static const vec3s CATMULL_ROM_POINTS[] = {
    {{-16, 22, 18}}, {{-62, 4, 12}}, {{-40, -42, 10}}, {{42, -42, 12}}, {{62, -24, 16}},
    {{60, 0, 21}},   {{54, 24, 26}}, {{36, 42, 30}},   {{10, 42, 26}},
};

// Each point on the curve, then the handle that leaves it, then the handle that reaches the next.
static const vec3s BEZIER_POINTS[CIRCUIT_MOST_POINTS] = {
    {{-58, 0, 14}},  {{-66, -40, 12}}, {{0, -45, 11}}, {{30, -42, 12}},
    {{60, -39, 13}}, {{64, -20, 18}},  {{60, 0, 22}},  {{56, 20, 26}},
    {{40, 42, 30}},  {{20, 40, 28}},   {{0, 38, 26}},  {{-50, 40, 16}},
};

static const vec3s LOOP_POINTS[CIRCUIT_MOST_POINTS] = {
    {{-62, -4, 12}}, {{-38, -38, 8}}, {{2, -40, 7}},    {{28, -38, 23}},
    {{21, -35, 47}}, {{-5, -33, 47}}, {{-12, -30, 23}}, {{14, -28, 7}},
    {{52, -20, 9}},  {{60, 24, 14}},  {{10, 48, 16}},   {{-44, 36, 14}},
};

static const Spline SHAPES[CIRCUIT_SHAPES] = {
    {SPLINE_CATMULL_ROM, CATMULL_ROM_POINTS, COUNT_OF(CATMULL_ROM_POINTS)},
    {SPLINE_BEZIER, BEZIER_POINTS, COUNT_OF(BEZIER_POINTS)},
    {SPLINE_CATMULL_ROM, LOOP_POINTS, COUNT_OF(LOOP_POINTS)},
};

static vec3s point_at(float u, const void *spline)
{
    return spline_point(spline, u);
}

void circuit_reset(Circuit *circuit, int shape)
{
    circuit->spline = SHAPES[shape];
    memcpy(circuit->points, SHAPES[shape].points, (size_t)SHAPES[shape].count * sizeof(vec3s));
    circuit->spline.points = circuit->points;
    arc_table_fill(&circuit->table, point_at, &circuit->spline);
}

void circuit_carry_frames(Circuit *circuit, bool wanted)
{
    circuit->carried = false;
    if (!wanted)
        return;
    vec3s tangent = v3(1, 0, 0);
    for (int i = 0; i < CIRCUIT_FRAMES; i++) {
        float u = (float)i / (CIRCUIT_FRAMES - 1);
        vec3s here = glms_vec3_normalize(spline_tangent(&circuit->spline, u));
        tangent = glms_vec3_norm(here) > 0 ? here : tangent;
        circuit->frames[i] =
            (CurveFrame){.point = spline_point(&circuit->spline, u), .tangent = tangent};
    }
    frames_carry(circuit->frames, CIRCUIT_FRAMES,
                 fabsf(circuit->frames[0].tangent.z) < 0.999f ? v3(0, 0, 1) : v3(1, 0, 0));
    for (int i = 1; i < CIRCUIT_FRAMES; i++)
        circuit->carried |= !glms_vec3_eqv(circuit->frames[i].top, circuit->frames[0].top);
    frames_close(circuit->frames, CIRCUIT_FRAMES);
}

bool circuit_passes_through(const Circuit *circuit, int index)
{
    return circuit->spline.kind != SPLINE_BEZIER || index % 3 == 0;
}

static vec3s *point_round(Circuit *circuit, int index)
{
    return &circuit->points[(index + circuit->spline.count) % circuit->spline.count];
}

void circuit_move_point(Circuit *circuit, int index, vec3s to, bool smooth)
{
    vec3s move = glms_vec3_sub(to, circuit->points[index]);
    circuit->points[index] = to;
    if (!circuit_passes_through(circuit, index)) {
        int towards_anchor = index % 3 == 1 ? -1 : 1;
        vec3s anchor = *point_round(circuit, index + towards_anchor);
        if (smooth)
            *point_round(circuit, index + 2 * towards_anchor) =
                glms_vec3_add(anchor, glms_vec3_sub(anchor, to));
    } else if (circuit->spline.kind == SPLINE_BEZIER) {
        for (int side = -1; side <= 1; side += 2) {
            vec3s *handle = point_round(circuit, index + side);
            *handle = glms_vec3_add(*handle, move);
        }
    }
    arc_table_fill(&circuit->table, point_at, &circuit->spline);
}

static float circuit_u(const Circuit *circuit, Pace pace, double laps)
{
    double share = laps - floor(laps);
    if (pace == BY_PARAMETER)
        return (float)share;
    return arc_table_u(&circuit->table, share * arc_table_length_m(&circuit->table));
}

vec3s circuit_point(const Circuit *circuit, Pace pace, double laps)
{
    return spline_point(&circuit->spline, circuit_u(circuit, pace, laps));
}

// The part of the acceleration that turns the aircraft left or right. It is a mean over a short
// while, because a spline's curvature jumps at each joint and wings cannot.
static vec3s turning_m_s2(const Circuit *circuit, Pace pace, double laps, double lap_s)
{
    const double WHILE_LAPS = 0.025;
    vec3s here = circuit_point(circuit, pace, laps);
    vec3s back = glms_vec3_sub(circuit_point(circuit, pace, laps - WHILE_LAPS), here);
    vec3s ahead = glms_vec3_sub(circuit_point(circuit, pace, laps + WHILE_LAPS), here);
    float while_s = (float)(WHILE_LAPS * lap_s);
    vec3s acceleration = glms_vec3_divs(glms_vec3_add(back, ahead), while_s * while_s);

    vec3s left = glms_vec3_normalize(glms_vec3_cross(v3(0, 0, 1), glms_vec3_sub(ahead, back)));
    return glms_vec3_scale(left, glms_vec3_dot(acceleration, left));
}

Transform circuit_pose(const Circuit *circuit, Pace pace, double time_s, double lap_s, bool banked)
{
    double laps = time_s / lap_s;
    float u = circuit_u(circuit, pace, laps);
    vec3s up = heading_felt_up(banked ? turning_m_s2(circuit, pace, laps, lap_s) : v3(0, 0, 0));
    if (circuit->carried) {
        float place = u * (CIRCUIT_FRAMES - 1);
        int i = (int)fminf(place, CIRCUIT_FRAMES - 2);
        up = glms_vec3_lerp(circuit->frames[i].top, circuit->frames[i + 1].top, place - (float)i);
    }
    return (Transform){
        .position = spline_point(&circuit->spline, u),
        .rotation = heading_along(spline_tangent(&circuit->spline, u), up),
        .scale = v3(1, 1, 1),
    };
}

float circuit_speed_m_s(const Circuit *circuit, Pace pace, double time_s, double lap_s)
{
    const double MOMENT_LAPS = 0.002;
    vec3s before = circuit_point(circuit, pace, time_s / lap_s - MOMENT_LAPS);
    vec3s after = circuit_point(circuit, pace, time_s / lap_s + MOMENT_LAPS);
    return glms_vec3_distance(before, after) / (float)(2 * MOMENT_LAPS * lap_s);
}
