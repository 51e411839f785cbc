// meta.h: what a meta file says: which features go on which nodes, with what parameters.
//
// io/meta_file.h reads one, and scene/feature.h acts on it.
#pragma once

#include <stdbool.h>

typedef struct {
    const float *items;
    int count;
} Numbers;

// One parameter of a feature. A single number is a list of one.
typedef struct {
    char *name;
    float *numbers; // NULL if the value is anything but a number or a list of numbers.
    int count;
} MetaField;

typedef struct {
    char *name; // The FeatureName.
    int line;
    MetaField *fields;
    int field_count;
} MetaFeature;

typedef struct {
    char *node_name, *annotation; // The linkage. Either may be "", which matches nothing.
    int line;
    MetaFeature *features;
    int feature_count;
} MetaEntry;

// {0} is a meta file that asks for nothing.
typedef struct {
    char *source; // The file's name, for messages.
    MetaEntry *entries;
    int entry_count;
} Meta;

// The field of that name, in any letter case, or NULL.
const MetaField *meta_field(const MetaFeature *feature, const char *name);

void meta_free(Meta *meta);
