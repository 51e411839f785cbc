// props.h: the pictures and models of a film's data/ folder, each read when it is first asked for.
#pragma once

#include "app/run/state.h"
#include "geom/image.h"
#include "graph/graph.h"
#include "model/puppet.h"

typedef enum { PROP_PICTURE, PROP_MODEL, PROP_FIGURE } PropKind;

// What was read from one file. If it is missing or bad, its parts are empty.
typedef struct Prop {
    char *name;
    char *motion; // The file whose clips a model has borrowed, or "".
    PropKind kind;
    Image *image;
    Model *model; // For the figure, with the clips of the file `name`.
    Graph *graph;
    Puppet *puppet;
    struct Prop *next;
} Prop;

// Looks from the program's folder, then from the current one.
void props_find_folder(Props *props, const char *program_path);

// Never NULL. What is wrong with the file is told to the user, once.
const Prop *props_get(Props *props, const char *name, PropKind kind);

// Likewise a model that has the clips of a second file before its own.
const Prop *props_get_moved(Props *props, const char *name, const char *motion);
