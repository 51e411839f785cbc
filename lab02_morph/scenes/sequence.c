#include "sequence.h"

#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/mesh.h"
#include "geom/shapes.h"
#include "import/model_file.h"
#include "io/file.h"
#include "obj_topology.h"
#include "to_sphere.h"

#include <stdlib.h>

static void add_part(Sequence *sequence, Mesh *mesh, const Material *material)
{
    SequencePart part = {memory_new((size_t)sequence->shape_count, sizeof(Mesh *)), material};
    part.shapes[0] = mesh;
    sequence->parts[sequence->part_count++] = part;
    sequence->bounds = bounds_union(sequence->bounds, mesh->bounds);
}

static bool read_first(Sequence *sequence, const char *path, Problems *problems)
{
    const Model *model = sequence->first = model_read(path, problems);
    if (!model)
        return false;
    sequence->parts = memory_new((size_t)model->mesh_count, sizeof(SequencePart));
    for (int i = 0; i < model->mesh_count; i++)
        add_part(sequence, mesh_copy(model->meshes[i].mesh), model->meshes[i].material);
    return sequence->bounds.known || problems_fail(problems, "%s: it has no faces", path);
}

// The file may be cut into materials differently from the first, but its vertices come in the same
// order. False if there are more or fewer of them.
static bool take_shape(Sequence *sequence, int shape, const Model *model)
{
    const ModelMesh *from = model->meshes, *end = from + model->mesh_count;
    int next = 0;
    for (int i = 0; i < sequence->part_count; i++) {
        Mesh *mesh = sequence->parts[i].shapes[shape] = mesh_copy(sequence->parts[i].shapes[0]);
        for (int v = 0; v < mesh->vertex_count; v++, next++) {
            for (; from < end && next == from->mesh->vertex_count; from++)
                next = 0;
            if (from == end)
                return false;
            mesh->positions[v] = from->mesh->positions[next];
            if (mesh->normals && from->mesh->normals) {
                mesh->normals[v] = from->mesh->normals[next];
            } else {
                free(mesh->normals);
                mesh->normals = NULL;
            }
            sequence->bounds = bounds_union(sequence->bounds, bounds_around(mesh->positions[v], 0));
        }
    }
    return from + 1 == end && next == from->mesh->vertex_count;
}

static bool read_shape(Sequence *sequence, int shape, const char *path, Problems *problems)
{
    Problems own = {0}; // Its warnings are of materials, which are taken from the first file.
    Model *model = model_read(path, &own);
    if (!model)
        return problems_fail(problems, "%s", own.error);
    bool fits = take_shape(sequence, shape, model);
    model_free(model);
    return fits || problems_fail(problems, "%s: its points or lines differ from those of %s", path,
                                 sequence->names[0]);
}

static void add_sphere(Sequence *sequence)
{
    vec3s centre = bounds_centre(sequence->bounds);
    float radius = 0;
    int triangle_count = 0;
    for (int i = 0; i < sequence->part_count; i++) {
        const Mesh *mesh = sequence->parts[i].shapes[0];
        triangle_count += mesh->index_count / 3;
        for (int k = 0; k < mesh->index_count; k++)
            radius = fmaxf(radius, glms_vec3_distance(centre, mesh->positions[mesh->indices[k]]));
    }
    for (int i = 0; i < sequence->part_count; i++) {
        Mesh **shapes = sequence->parts[i].shapes;
        shapes[0] = to_sphere_subdivide(shapes[0], triangle_count);
        shapes[1] = to_sphere_project(shapes[0], centre, radius);
    }
    sequence->bounds = bounds_around(centre, radius);
    sequence->names[1] = memory_copy_text("its bounding sphere");
}

// With rings all over it, so that it makes a smooth sphere.
static Mesh *fine_cone(void)
{
    enum { BASE_RINGS = 8, SIDE_RINGS = 24, SIDES = 48 };
    vec2s profile[BASE_RINGS + SIDE_RINGS];
    for (int i = 0; i < BASE_RINGS; i++)
        profile[i] = v2((float)i / (BASE_RINGS - 1), 0);
    for (int i = 0; i < SIDE_RINGS; i++)
        profile[BASE_RINGS + i] = glms_vec2_lerp(v2(1, 0), v2(0, 2), (float)i / (SIDE_RINGS - 1));
    return shape_lathe(profile, COUNT_OF(profile), SIDES);
}

static bool read_all(Sequence *sequence, const char *const *paths, int count, Problems *problems)
{
    if (count == 0) {
        sequence->names[0] = memory_copy_text("a cone");
        sequence->parts = memory_new(1, sizeof(SequencePart));
        add_part(sequence, fine_cone(), NULL);
    }
    for (int i = 0; i < count; i++) {
        sequence->names[i] = memory_copy_text(file_name(paths[i]));
        if (!file_has_extension(paths[i], ".obj"))
            return problems_fail(problems, "%s: only OBJ files can be morphed in turn", paths[i]);
    }
    if (count > 0 &&
        !(read_first(sequence, paths[0], problems) && obj_topology_check(paths, count, problems)))
        return false;
    for (int i = 1; i < count; i++)
        if (!read_shape(sequence, i, paths[i], problems))
            return false;
    if (count < 2)
        add_sphere(sequence);
    return true;
}

bool sequence_read(Sequence *sequence, const char *const *paths, int count, Problems *problems)
{
    Sequence read = {.shape_count = count < 2 ? 2 : count};
    read.names = memory_new((size_t)read.shape_count, sizeof(char *));
    bool good = read_all(&read, paths, count, problems);
    sequence_free(good ? sequence : &read);
    if (good)
        *sequence = read;
    return good;
}

void sequence_free(Sequence *sequence)
{
    for (int i = 0; i < sequence->part_count; i++) {
        for (int shape = 0; shape < sequence->shape_count; shape++)
            mesh_free(sequence->parts[i].shapes[shape]);
        free(sequence->parts[i].shapes);
    }
    for (int shape = 0; shape < sequence->shape_count; shape++)
        free(sequence->names[shape]);
    free(sequence->names);
    free(sequence->parts);
    model_free(sequence->first);
    *sequence = (Sequence){0};
}
