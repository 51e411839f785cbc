// view.h: how the world maps onto a rectangle of the screen, and back.
#pragma once

#include "math/vectors.h"

// A viewport. Screen positions are in points, from the top left corner, with y down.
typedef struct {
    float x, y, width, height;
} Rect;

typedef struct {
    mat4s world_to_eye; // The view matrix. The eye looks along its own -z.
    mat4s projection;
    vec3s eye;
    Rect area;
    vec3s target; // What the eye is aimed at.
} View;

// A camera that orbits a point.
typedef struct {
    vec3s target;
    float radius;    // A ball of this size around the target just fits, whatever the area's shape.
    float yaw_deg;   // About the up axis. At 0 the eye is on +z, or on -y when z is up.
    float pitch_deg; // Above the horizon.
    bool z_up;
    bool flat; // No perspective and no orbiting, for scenes that are diagrams.
} Camera;

View view_from_camera(Camera camera, Rect area);

// A perspective view that sees from `near_m` to `far_m`, `fov_deg` from bottom to top.
View view_look_at(vec3s eye, vec3s target, vec3s up, float fov_deg, float near_m, float far_m,
                  Rect area);

// A flat view of the plane z = 0, in which the box from `low` to `high` just fits, centred.
View view_flat(vec2s low, vec2s high, Rect area);

// Where a point of the world lands on the screen. One behind the eye lands far off the screen.
vec2s view_project(const View *view, vec3s point);

// Everything in the world that lands on a point of the screen.
Ray view_ray(const View *view, vec2s point);
