// performer.h: something in a film that is animated by a key table of its own.
//
// A performer has a row of values: nine for each joint, and then any others, such as a face's. Each
// value that has keys has a column in the table, named as in "left_arm.rx".
#pragma once

#include "editor/key_file.h"
#include "editor/layer.h"
#include "math/view.h"
#include "model/figure.h"

typedef enum {
    PERFORMER_NUMBERS, // The film reads its columns one by one.
    PERFORMER_CAMERA,
    PERFORMER_PROP,
    PERFORMER_FIGURE,
    PERFORMER_MODEL,
} PerformerKind;

// A joint's values: x, y and z; rx, ry and rz, in degrees; and sx, sy and sz.
enum { JOINT_POSITION = 0, JOINT_ANGLES = 3, JOINT_SCALE = 6, JOINT_VALUES = 9 };

typedef struct {
    char *name;
    float rest;  // Its value while it has no keys.
    float grain; // Keys are rounded to this, so that the table is easy to read.
    int column;  // In the table, or -1.
} Slot;

typedef struct {
    char *name; // Its table's, as the film gave it.
    KeyFile file;
    PerformerKind kind;

    Layer layer;
    char **joint_names; // NULL for a joint that is not to be posed.
    mat4s place;

    Slot *slots;
    int slot_count, slot_capacity;
    int *parts; // For each column: its joint, or else the count of joints.
} Performer;

// For the table `name` in a folder. It has not read that yet.
Performer *performer_new(const char *folder, const char *name);
void performer_free(Performer *performer);

// Gives it the joints and values of a kind. `model` is for that kind alone.
void performer_become(Performer *performer, PerformerKind kind, const Model *model);

// Call it when the table has gained or lost a column, or has been replaced.
void performer_find_columns(Performer *performer);

// Warns of any column that is named like a joint's, but is of no joint.
void performer_check_columns(const Performer *performer, Problems *problems);

// The first that can be posed, such as the hips; or else the count of joints.
int performer_first_joint(const Performer *performer);

// What a joint is called; or, for the count of joints, all its other values.
const char *performer_part_name(const Performer *performer, int part);

// The index of its first value that belongs to no joint.
int performer_first_other(const Performer *performer);
