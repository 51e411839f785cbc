// fbx_object.h: the objects of an FBX file, their properties, and the connections between them.
#pragma once

#include "import/fbx/fbx_record.h"

typedef struct FbxObject FbxObject;

// A connection, as its upper end sees it.
typedef struct FbxLink {
    FbxObject *object;
    const char *property; // The one that `object` drives, or "".
    struct FbxLink *next;
} FbxLink;

struct FbxObject {
    const FbxRecord *record;   // Its name is the object's class: "Model", "Geometry"...
    const FbxRecord *defaults; // The properties of its class. May be NULL.
    int64_t id;
    const char *name;
    const char *subclass; // "Mesh", "Cluster"...

    FbxLink *links, *last_link;  // To what is connected below it, in the file's order.
    FbxObject *driven;           // The last object of which it drives a property, or NULL,
    const char *driven_property; // and that property.

    void *made; // Whatever a reader has made of it, so that it is made once.
};

typedef struct {
    FbxObject *items; // In the file's order.
    int count;
    FbxObject scene; // The top models are connected to this.
} FbxObjects;

bool fbx_objects_find(FbxFile *file, FbxObjects *objects);

// With a NULL subclass, any will do.
bool fbx_is(const FbxObject *object, const char *class, const char *subclass);

// The first link from this one on that leads to such an object, or NULL:
//     for (link = fbx_link_to(model->links, "Material", NULL); link;
//          link = fbx_link_to(link->next, "Material", NULL))
const FbxLink *fbx_link_to(const FbxLink *link, const char *class, const char *subclass);

// The first such object below this one, or NULL; and how many there are. `object` may be NULL.
FbxObject *fbx_first_below(const FbxObject *object, const char *class, const char *subclass);
int fbx_count_below(const FbxObject *object, const char *class, const char *subclass);

// A property's record has its name, three words on its type, and then its values.
enum { FBX_PROPERTY_VALUE = 4 };

// The first of the object's own properties. fbx_next_alike gives the others.
const FbxRecord *fbx_properties(const FbxRecord *record);

// The object's own property of that name, or else its class's, or NULL.
const FbxRecord *fbx_property(const FbxObject *object, const char *name);
double fbx_property_number(const FbxObject *object, const char *name, double otherwise);
vec3s fbx_property_vector(const FbxObject *object, const char *name, float otherwise);
