// town.h: houses on the lots of one street, stored as instances of one house or as flat copies.
#pragma once

#include "graph/graph.h"

enum { TOWN_LOTS = 10000 };

// The street runs along -z from the origin, with the lots in facing pairs this far apart.
#define TOWN_LOT_M 3.4f

typedef struct {
    Graph *graph;
    Node *street;
    Node *shared; // The one house that all are instances of, or NULL if they are copies.
    Node *lots[TOWN_LOTS];
    int count; // Of lots with a house.
} Town;

// With no houses yet.
void town_start(Town *town, bool instanced);
void town_stop(Town *town);

// Builds on the first empty lots, or clears the last full ones.
void town_resize(Town *town, int count);

// Removes the house that this occurrence is part of. False if it is part of none.
bool town_remove(Town *town, int at);

// Those in the meshes that the graph holds, however often each is drawn.
int town_stored_vertices(const Town *town);
