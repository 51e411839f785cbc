// render.h: drawing a mesh.
#pragma once

#include "geom/mesh.h"
#include "gl/gl.h"

// Sends the mesh to the GPU and draws it, lit and in one colour. `world_to_clip` is projection x
// view, as in glms_mat4_mul(glms_perspective(...), glms_lookat(...)). `mesh_to_world` is where the
// mesh stands. The depth test and blending stay as you have set them: both start off.
void render_mesh(const Mesh *mesh, mat4s world_to_clip, mat4s mesh_to_world, Colour colour);

// The rest is the steps of that, for drawing with a shader of your own.

// The `layout(location = ...)` of each of a mesh's arrays in a shader.
enum { ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_UV, ATTRIBUTE_COLOUR, ATTRIBUTE_COUNT };

// Fills the bound array buffer and element buffer, and has the bound vertex array read them. The
// positions come first, from offset 0, then all the normals, the uvs and the colours.
void render_send(const Mesh *mesh, GLenum usage);

// Has the bound vertex array read an attribute of floats from the bound buffer. Sizes are in bytes.
void render_attribute(int location, int floats, size_t stride, size_t offset);

// Draws the mesh whose vertex array is bound, with the program in use.
void render_bound(const Mesh *mesh, int copies);
