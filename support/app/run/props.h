// props.h: the files of a film's data/ folder, each read when it is first asked for.
#pragma once

#include "geom/image.h"
#include "graph/graph.h"
#include "io/file.h"
#include "io/key_table.h"
#include "model/puppet.h"

typedef enum { PROP_TABLE, PROP_PICTURE, PROP_MODEL } PropKind;

// What was read from one file. If it is missing or bad, its parts are empty.
typedef struct Prop {
    char *name;
    PropKind kind;
    KeyTable table;
    Image *image;
    Graph *graph;
    Puppet *puppet;
    struct Prop *next;
} Prop;

// Start from {0}.
typedef struct {
    char folder[FILE_PATH_LENGTH / 2];
    Prop *first;
} Props;

// Looks from the program's folder, then from the current one.
void props_find_folder(Props *props, const char *program_path);

// Never NULL. What is wrong with the file is told to the user, once.
const Prop *props_get(Props *props, const char *name, PropKind kind);
