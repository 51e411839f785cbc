// dancer.h: a body that plays one clip, shown upright and 1.75 m tall whatever its file's units.
#pragma once

#include "graph/graph.h"
#include "math/view.h"
#include "model/puppet.h"
#include "model/retarget.h"
#include "model/rig.h"

typedef struct {
    Performer performer;
    const Clip *clip;
    bool is_figure; // Of model/figure_model.h, which has no mesh of its own.
    mat4s to_stage;
    float leg_m; // On the stage.
    Rig rig;     // For measuring.
    Graph *graph;
    Puppet *puppet;
} Dancer;

// The model and the clip must outlive it.
Dancer dancer_new(Performer performer, const Clip *clip, bool is_figure);
void dancer_free(Dancer *dancer);

// The point of the floor under an ankle, and how fast that moves, in leg lengths a second.
vec3s dancer_footprint(Dancer *dancer, BodyPart foot, double time_s);
float dancer_foot_speed(Dancer *dancer, BodyPart foot, double time_s);

// With the floor, through a camera that follows it. The colour is for a body with no mesh.
void dancer_draw(Dancer *dancer, double time_s, Camera camera, Rect area, Colour colour);
void dancer_draw_footprints(const vec3s *places, int count, Colour colour);
