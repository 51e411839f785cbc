// linkage.h: finding the nodes that a meta file's linkage matches, without a search for each.
#pragma once

#include "graph/graph.h"

typedef struct {
    const char *text; // A node's name, or one of its annotations.
    int at;
} LinkageLabel;

typedef struct {
    LinkageLabel *labels; // Sorted.
    int count, capacity;
} LinkageLabels;

typedef struct {
    const Graph *graph;
    LinkageLabels names, annotations;
    int *matches; // The occurrences that linkage_match last found.
} LinkageIndex;

// Of a graph that is laid out. It holds until the tree changes.
LinkageIndex linkage_index(const Graph *graph);
void linkage_index_free(LinkageIndex *index);

// Counts the occurrences with that name or that annotation, in any letter case. "" matches nothing.
int linkage_match(LinkageIndex *index, const char *name, const char *annotation);
