// circuit.h: a closed spline that the user can reshape, and two ways of flying a lap of it.
#pragma once

#include "anim/arc_length.h"
#include "anim/spline.h"
#include "frames.h"
#include "math/transform.h"

enum { CIRCUIT_MOST_POINTS = 12, CIRCUIT_FRAMES = 385 };

typedef struct {
    vec3s points[CIRCUIT_MOST_POINTS];
    Spline spline;
    ArcTable table;
    CurveFrame frames[CIRCUIT_FRAMES]; // At equal steps of the parameter, once round.
    bool carried;                      // Aircraft take their tops from those, and do not bank.
} Circuit;

typedef enum { BY_ARC_LENGTH, BY_PARAMETER, PACES } Pace;

// The built-in shapes: one for each kind of spline, and a Catmull-Rom spline with a vertical loop.
enum { CIRCUIT_LOOP = SPLINE_BEZIER + 1, CIRCUIT_SHAPES };
void circuit_reset(Circuit *circuit, int shape);

// Sets `carried`, if that is wanted and exercise 3.7 is written. Call it after each change of
// shape.
void circuit_carry_frames(Circuit *circuit, bool wanted);

// Whether the curve passes through this point; if not, it is a Bezier handle.
bool circuit_passes_through(const Circuit *circuit, int index);

// Moves a point. On a Bezier spline its handles go with it; and if `smooth` is set, moving a handle
// mirrors the opposite one.
void circuit_move_point(Circuit *circuit, int index, vec3s to, bool smooth);

// The point after this many laps.
vec3s circuit_point(const Circuit *circuit, Pace pace, double laps);

// An aircraft that takes `lap_s` for a lap: where it is, which way it faces and how fast it goes.
Transform circuit_pose(const Circuit *circuit, Pace pace, double time_s, double lap_s, bool banked);
float circuit_speed_m_s(const Circuit *circuit, Pace pace, double time_s, double lap_s);
