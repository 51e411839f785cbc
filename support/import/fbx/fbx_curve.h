// fbx_curve.h: one number that changes over time, as an animator keyed it.
#pragma once

#include "import/fbx/fbx_object.h"

typedef struct {
    uint32_t flags;            // Say how it goes on to the next key.
    float slope_in, slope_out; // Per second.
    float reach_in, reach_out; // Of each handle, as a share of the time to the key on that side.
} FbxKey;

typedef struct {
    double *times_s;
    const double *values;
    FbxKey *keys;
    int count;  // At least 1.
    int cursor; // The key that the last sample came after.
} FbxCurve;

// How many of the file's units of time make a second.
double fbx_curve_units(const FbxFile *file);

// An "AnimationCurve", in scratch room. NULL if it has no keys, or on failure.
FbxCurve *fbx_curve_read(FbxFile *file, const FbxObject *object);

// Holds the first and last keys. It is quickest when one time is near the one before.
double fbx_curve_sample(FbxCurve *curve, double time_s);

// Whether it holds a value from this key to the next, and so jumps at one of the two.
bool fbx_curve_steps(const FbxCurve *curve, int key);

// Whether the file asks it to go on before its first key or after its last, as in a cycle.
bool fbx_curve_goes_on(const FbxObject *object);
