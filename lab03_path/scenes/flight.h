// flight.h: a model that flies along a path, as the scenes `circle` and `file` both show it.
#pragma once

#include "app/scene.h"
#include "gfx/ground.h"
#include "graph/graph.h"
#include "scene/path_callback.h"

typedef struct {
    // The scene fills these in, before flight_start and flight_changed.
    Path path;
    Location origin; // What is drawn at 0 0 0.
    float size;      // Half of the model's length.
    Ground ground;

    // These are FLIGHT_PARAMS.
    int loop;
    double offset_s, multiplier;
    vec3s base_deg;

    Graph *graph;
    Node *mover; // The transform that the path moves.
    Node *body;  // Its child, which the base rotation turns. The scene gives it a model.
    PathCallback callback;
    ControlPoint now;
} Flight;

// Rows for a scene's table of parameters. The offset comes first.
// clang-format off
#define FLIGHT_PARAMS(flight)                                                                      \
    {.name = "offset", .unit = "s", .help = "path time = (time - offset) x multiplier",            \
     .seconds = &(flight).offset_s, .min = -60, .max = 60, .step = 0.25},                          \
    {.name = "multiplier", .help = "how fast path time runs", .seconds = &(flight).multiplier,     \
     .min = -10, .max = 10, .initial = 1, .step = 0.25},                                           \
    {.name = "loop", .help = "what happens at the ends", .choice = &(flight).loop,                 \
     .choices = WRAP_NAMES, .initial = WRAP_LOOP, .key = 'l'},                                     \
    {.name = "base_yaw", .unit = "deg", .help = "turns only the model, about its z",               \
     .value = &(flight).base_deg.z, .min = -180, .max = 180, .step = 15},                          \
    {.name = "base_pitch", .unit = "deg", .help = "turns only the model, about its y",             \
     .value = &(flight).base_deg.y, .min = -180, .max = 180, .step = 15},                          \
    {.name = "base_roll", .unit = "deg", .help = "turns only the model, about its x",              \
     .value = &(flight).base_deg.x, .min = -180, .max = 180, .step = 15}
// clang-format on

// Makes the graph; and frees it, but not the path.
void flight_start(Flight *flight);
void flight_stop(Flight *flight);

// Takes up a change to the parameters or the path.
void flight_changed(Flight *flight);

void flight_update(Flight *flight, double time_s);
Timing flight_timing(const Flight *flight);

// The ground, the path with its control points, and the model with its axes. Without `model`, only
// the first two.
void flight_draw(const Flight *flight, const View *view, bool model);
void flight_draw_ghost(const Flight *flight, const Frame *frame);
