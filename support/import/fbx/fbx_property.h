// fbx_property.h: the value of an animated property, which each layer of a take may have a say in.
#pragma once

#include "import/fbx/fbx_curve.h"

typedef struct FbxDriver FbxDriver;

// Up to three numbers.
typedef struct {
    vec3s rest;
    FbxDriver *drivers; // In the take that is being read, from the lowest layer up. May be NULL.
} FbxProperty;

typedef enum { LAYER_ADDS, LAYER_REPLACES, LAYER_MIXES } FbxBlend;

typedef struct {
    FbxBlend blend;
    FbxProperty percent;     // Its weight.
    bool composes_rotations; // Otherwise it treats each of the three angles by itself.
    bool multiplies_scales;
} FbxLayer;

// What one layer says of one property.
struct FbxDriver {
    const FbxLayer *layer;
    FbxCurve *curves[3]; // NULL for a number that has no keys,
    vec3s unkeyed;       // and is this instead.
    FbxDriver *next;
};

// The orders of three turns, as the file numbers them.
enum { FBX_ORDER_XYZ, FBX_ORDER_COUNT = 6 };

// The turn about the first axis of the order, then about the fixed second and the fixed third.
versors fbx_euler(vec3s angles_deg, int order);

// At a time: as a position or a plain number, as a scale, and as Euler angles.
vec3s fbx_property_at(const FbxProperty *property, double time_s);
vec3s fbx_property_scale_at(const FbxProperty *property, double time_s);
versors fbx_property_rotation_at(const FbxProperty *property, int order, double time_s);
