// objects.h: the buffers, vertex arrays and textures that a checked program has made.
#pragma once

#include "gl/gl.h"

typedef enum { OBJECT_BUFFER, OBJECT_VERTEX_ARRAY, OBJECT_TEXTURE } ObjectKind;

typedef struct {
    ObjectKind kind;
    GLuint name;
    bool own;          // The program made it itself, and not through common/gl.
    long bytes_sent;   // A buffer's: in the last call that filled it.
    bool sent_zeros;   // Those were all 0.
    int width, height; // A texture's, once it has a picture.
    GLenum format;
    bool has_mipmaps;
} Object;

typedef struct {
    int made;            // Calls that made an object or loaded a texture.
    char last_made[200]; // The latest, in words.

    char unknown_uniform[64];    // The last name that a shader turned out not to have.
    bool filled_librarys_buffer; // The program sent data to a buffer that is not its own.
} Objects;

extern Objects objects_seen;

// NULL if the program has made no such thing.
const Object *objects_find(ObjectKind kind, int name);
