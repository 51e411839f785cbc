// camera.h: telling from a program's world_to_clip matrix what is wrong with its camera.
#pragma once

#include "math/vectors.h"

// Calls suspect() with the first thing in which they differ.
void suspect_camera(mat4s got, mat4s expected);

// NaN unless the matrix is a perspective times a view.
vec3s camera_eye(mat4s world_to_clip);
