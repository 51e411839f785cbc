// film.h: what a film needs besides a scene: a keyed camera, and the files of its data/ folder.
//
// Name a file as it is named there: "walk.csv", "props/old tree.glb". It is read once, when it is
// first asked for. If it is missing or bad, the program says so and goes on without it. A key table
// is read again when it changes.
#pragma once

#include "anim/easing.h"
#include "geom/image.h"
#include "math/view.h"
#include "model/figure.h"

// These three play what you key in the editor, each from a table of its own, which the editor makes
// when you first key it. Give them the film's own time.

// The figure's keyed pose and face, laid over `base`: figure_stand(), a walk or a clip. `place` is
// where you will draw it.
Figure film_pose(const char *table, Figure base, mat4s place, double time_s);

// The matrix of a prop that is keyed to move, turn and scale away from `place`.
mat4s film_place(const char *table, mat4s place, double time_s);

// The keyed camera, for a scene's `camera_at`.
Camera film_view(const char *table, double time_s);

typedef struct {
    double time_s;
    Camera camera;
    Easing easing; // Shapes the way from this key to the next.
} CameraKey;

// A camera that is keyed in code. The keys are in order of time, and two at one time make a cut.
Camera film_camera(const CameraKey *keys, int count, double time_s);

// A column of a key table (docs/formats/key-tables.md) at a time; 0 if there is none. Only a
// table that loops uses an exercise, of lab 1.
float film_value(const char *table, const char *column, double time_s);

// For a Material's texture. NULL if it cannot be read.
const Image *film_picture(const char *picture);

// Draws a model (docs/formats/models.md), or a motion capture's bones, at a time of one of its
// clips, which loops. `clip` is its name, or NULL for the first. It may also name another file,
// such as "walk.bvh": the model then plays the first clip of that, retargeted if it is another
// body's. What you key for it in the editor is kept in NAME.csv, and laid over the clip.
void film_draw_model(const char *name, const char *clip, double time_s, mat4s place);

// The figure's pose in the first clip of a motion capture, or of any body's file. The clip loops.
Figure film_figure(const char *motion, double time_s);

// Call it first, with argv[0]. It looks from the program's folder, then from the current one.
void film_find_data(const char *program);
