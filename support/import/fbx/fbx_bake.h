// fbx_bake.h: turning numbers that follow an animator's curves into keys with straight lines
// between.
#pragma once

#include "import/fbx/fbx_property.h"

// Start from the first six fields.
typedef struct {
    FbxFile *file;
    void (*sample)(const void *subject, double time_s, float *numbers);
    const void *subject;
    int width;              // How many numbers a sample is.
    double first_s, last_s; // Of the take.

    // The times of the keys that the numbers depend on.
    double *marks_s;
    int mark_count, mark_capacity;
    const FbxCurve *last_followed;
    bool is_driven;

    // The result.
    double *times_s;
    float *numbers;
    int count, time_capacity, number_capacity;
} FbxBake;

// Notes that the numbers depend on this property.
void fbx_bake_follow(FbxBake *bake, const FbxProperty *property);

// Samples at each key, and between keys wherever a straight line would stray from the curves.
// There is no result if it has followed nothing that the take drives.
void fbx_bake_run(FbxBake *bake);

// Adds to the clip a channel of some of the numbers, from number `first` on.
void fbx_bake_add_channel(const FbxBake *bake, ChannelKind kind, int target, int first, int width);

void fbx_bake_free(FbxBake *bake);
