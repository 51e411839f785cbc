// feature.h: code that a meta file attaches to the nodes of a graph.
//
//     features_attach(&features, graph, &meta, registry, &problems); // Once.
//     graph_update(graph, time_s);                                   // Every frame.
//     features_tick(&features, (Conditions){time_s, wind});
#pragma once

#include "graph/graph.h"
#include "meta/meta.h"

typedef struct {
    float speed_kmh;
    float from_deg; // Where it comes from: clockwise from -z, as seen from above.
} Wind;

// All that a feature may depend on. Times come in any order.
typedef struct {
    double time_s;
    Wind wind;
} Conditions;

typedef struct FeatureCreator FeatureCreator;

// One feature on one occurrence of a node, so each instance of a shared node has its own.
typedef struct {
    const FeatureCreator *creator;
    const MetaFeature *data; // Read it with feature_number and feature_numbers.
    Graph *graph;
    int at;
    int order; // In which the features were made.
} Feature;

// One row of a registry, which is a table that ends with {0}.
struct FeatureCreator {
    const char *name; // The FeatureName.
    NodeKind kind;    // Of the nodes that it can drive.

    // When it runs, the world matrices above its node are already those of this frame.
    void (*tick)(const Feature *feature, Conditions now);

    const char *parameters[4]; // The names of the fields that it reads.

    // Optional. Says what is wrong with the parameters, and fails if the feature cannot run.
    bool (*check)(const Feature *feature, Problems *problems);
};

// A parameter. A missing list is empty.
float feature_number(const Feature *feature, const char *name, float if_missing);
Numbers feature_numbers(const Feature *feature, const char *name);

// Start from {0}.
typedef struct {
    Feature *items; // In the order of their nodes; on one node, in the order of the file.
    int count, capacity;
} Features;

// Makes a feature for each match. Whatever cannot be attached is a warning. `meta` must outlive the
// features. Attach again after nodes are added or removed.
void features_attach(Features *features, Graph *graph, const Meta *meta,
                     const FeatureCreator *registry, Problems *problems);

// Ticks each, parents first, and brings the world matrices up to date.
void features_tick(const Features *features, Conditions now);

// Puts the nodes back as they were, and frees the features. Call it before the graph is freed.
void features_detach(Features *features);
