#include "geom/mesh.h"

#include "base/memory.h"
#include "math/transform.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Mesh *mesh_new(int vertex_count, int index_count, int attributes)
{
    Mesh *mesh = memory_new(1, sizeof *mesh);
    *mesh = (Mesh){
        .vertex_count = vertex_count,
        .positions = memory_new(vertex_count, sizeof(vec3s)),
        .normals = attributes & MESH_NORMALS ? memory_new(vertex_count, sizeof(vec3s)) : NULL,
        .uvs = attributes & MESH_UVS ? memory_new(vertex_count, sizeof(vec2s)) : NULL,
        .colours = attributes & MESH_COLOURS ? memory_new(vertex_count, sizeof(Colour)) : NULL,
        .index_count = index_count,
        .indices = memory_new(index_count, sizeof(uint32_t)),
        .cache = memory_new(1, sizeof(Cache)),
    };
    return mesh;
}

static void *copy_if_any(const void *items, int count, size_t item_size)
{
    return items ? memory_copy(items, count, item_size) : NULL;
}

Mesh *mesh_copy(const Mesh *mesh)
{
    Mesh *copy = memory_copy(mesh, 1, sizeof *mesh);
    copy->positions = copy_if_any(mesh->positions, mesh->vertex_count, sizeof(vec3s));
    copy->normals = copy_if_any(mesh->normals, mesh->vertex_count, sizeof(vec3s));
    copy->uvs = copy_if_any(mesh->uvs, mesh->vertex_count, sizeof(vec2s));
    copy->colours = copy_if_any(mesh->colours, mesh->vertex_count, sizeof(Colour));
    copy->indices = copy_if_any(mesh->indices, mesh->index_count, sizeof(uint32_t));
    copy->cache = memory_new(1, sizeof(Cache));
    return copy;
}

void mesh_free(Mesh *mesh)
{
    if (!mesh)
        return;
    free(mesh->positions);
    free(mesh->normals);
    free(mesh->uvs);
    free(mesh->colours);
    free(mesh->indices);
    cache_free(mesh->cache);
    free(mesh);
}

void mesh_changed(Mesh *mesh)
{
    if (mesh->cache)
        mesh->cache->current = false;
}

static void turn_inside_out(Mesh *mesh)
{
    for (int i = 0; i + 2 < mesh->index_count; i += 3) {
        uint32_t first = mesh->indices[i];
        mesh->indices[i] = mesh->indices[i + 1];
        mesh->indices[i + 1] = first;
    }
}

Mesh *mesh_transform(Mesh *mesh, mat4s matrix)
{
    // A stretch tilts a surface one way and its normal the other: hence the inverse transpose.
    mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(matrix));
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->positions[i] = glms_mat4_mulv3(matrix, mesh->positions[i], 1);
        if (mesh->normals)
            mesh->normals[i] =
                glms_vec3_normalize(glms_mat4_mulv3(for_normals, mesh->normals[i], 0));
    }
    if (mesh->primitive == MESH_TRIANGLES && transform_mirrors(&matrix))
        turn_inside_out(mesh);
    mesh->bounds = bounds_transformed(mesh->bounds, matrix);
    mesh_changed(mesh);
    return mesh;
}

// `items` with `more` after them, or with room for as many if there are none.
static void *extended(void *items, int count, const void *more, int more_count, size_t item_size)
{
    int capacity = count;
    char *all = memory_grow(items, &capacity, count + more_count, item_size);
    if (more && more_count > 0)
        memcpy(all + count * item_size, more, more_count * item_size);
    return all;
}

void mesh_merge(Mesh *whole, Mesh *part, mat4s matrix, Colour colour)
{
    int first = whole->vertex_count, added = part->vertex_count;
    assert(part->normals && !whole->uvs && (first == 0 || (whole->normals && whole->colours)));
    mesh_transform(part, matrix);
    for (int i = 0; i < part->index_count; i++)
        part->indices[i] += first;

    whole->positions = extended(whole->positions, first, part->positions, added, sizeof(vec3s));
    whole->normals = extended(whole->normals, first, part->normals, added, sizeof(vec3s));
    whole->colours = extended(whole->colours, first, NULL, added, sizeof(Colour));
    for (int i = 0; i < added; i++)
        whole->colours[first + i] =
            part->colours ? colour_tinted(part->colours[i], colour) : colour;
    whole->indices = extended(whole->indices, whole->index_count, part->indices, part->index_count,
                              sizeof(uint32_t));

    whole->vertex_count += added;
    whole->index_count += part->index_count;
    whole->closed = part->closed && (first == 0 || whole->closed);
    whole->bounds = bounds_union(whole->bounds, part->bounds);
    mesh_changed(whole);
    mesh_free(part);
}
