// upload.h: the GPU's copies of meshes and images.
//
// A copy is made at the first draw, and made again after mesh_changed or image_changed. It is
// deleted at the first upload after its original is freed.
#pragma once

#include "geom/image.h"
#include "gl/render.h"

// Brings the copy up to date and binds its vertex array. Returns the vertex buffer, which is laid
// out as render_send says. A mesh with no cache is sent every time.
GLuint upload_mesh(const Mesh *mesh);

// Whether each triangle had one normal at all three corners, when the mesh was last uploaded.
bool upload_has_flat_faces(const Mesh *mesh);

// The bounds of its vertices then, whatever its own `bounds` say.
Bounds upload_bounds(const Mesh *mesh);

// Brings the copy up to date, mipmaps included, and binds it. Returns the texture.
GLuint upload_image(const Image *image);
