// The file has control points, and polygons whose corners name them. Normals, texture coordinates
// and colours may differ from corner to corner, so one control point may become several vertices.

#include "import/fbx/fbx_mesh.h"

#include "base/memory.h"
#include "import/fbx/fbx_material.h"
#include "import/fbx/fbx_node.h"
#include "import/fbx/fbx_shape.h"
#include "import/fbx/fbx_skin.h"
#include "import/polygon.h"
#include "io/text.h"

#include <string.h>

typedef enum { BY_CORNER, BY_POINT, BY_POLYGON, BY_MESH } Mapping;

// Numbers that belong to the corners in one way or another.
typedef struct {
    Mapping mapping;
    FbxArray values, indices; // With no indices, the values come in order.
    int width;
} Layer;

typedef struct {
    int number; // Among all the corners of the mesh.
    int point, polygon;
} Corner;

// All that makes two corners the same vertex.
typedef struct {
    int point, material;
    vec3s normal;
    vec2s uv;
    Colour colour;
} Vertex;

typedef struct {
    int vertex_count, index_count;
    int mesh;    // Its number in the model.
    int *points; // The control point of each of its vertices.
} Part;

typedef struct {
    FbxFile *file;
    FbxArray points, corners;
    Layer normals, uvs, colours, materials;
    int material_count;

    Vertex *vertices;
    int vertex_count;
    int *vertex_of_corner;
    int *number_in_part;       // For each vertex.
    int *latest, *earlier;     // The last vertex of each point, and the one before each, from 1.
    int *indices, index_count; // Of the triangles, into `vertices`.
    Part *parts;               // One for each material.
} Builder;

static Layer read_layer(FbxFile *file, const FbxRecord *record, const char *values,
                        const char *indices, int width)
{
    static const char *const NAMES[] = {
        "ByPolygonVertex", "ByVertice", "ByVertex", "ByControlPoint", "ByPolygon", "AllSame", NULL};
    static const Mapping MAPPINGS[] = {BY_CORNER, BY_POINT,   BY_POINT,
                                       BY_POINT,  BY_POLYGON, BY_MESH};
    int name = text_find_name(NAMES, fbx_text(fbx_child(record, "MappingInformationType"), 0));
    if (name < 0)
        return (Layer){0};
    Layer layer = {
        .mapping = MAPPINGS[name],
        .values = fbx_array(file, record, values),
        .width = width,
    };
    if (strcmp(fbx_text(fbx_child(record, "ReferenceInformationType"), 0), "Direct") != 0)
        layer.indices = fbx_array(file, record, indices);
    return layer;
}

// Leaves `numbers` as they are if the layer has nothing for that corner.
static void layer_get(const Layer *layer, Corner corner, float *numbers)
{
    const int places[] = {
        [BY_CORNER] = corner.number,
        [BY_POINT] = corner.point,
        [BY_POLYGON] = corner.polygon,
        [BY_MESH] = 0,
    };
    int at = places[layer->mapping];
    int count = layer->width > 0 ? layer->values.count / layer->width : 0;
    if (layer->indices.count > 0)
        at = fbx_index(layer->indices, at, count);
    for (int i = 0; at >= 0 && at < count && i < layer->width; i++)
        numbers[i] = (float)layer->values.items[at * layer->width + i];
}

static const FbxRecord *uv_layer(const FbxRecord *geometry, const FbxObject *model)
{
    const char *wanted = fbx_material_uv_set(fbx_first_below(model, "Material", NULL));
    const FbxRecord *first = fbx_child(geometry, "LayerElementUV");
    for (const FbxRecord *layer = first; layer && *wanted; layer = fbx_next_alike(layer))
        if (strcmp(fbx_text(fbx_child(layer, "Name"), 0), wanted) == 0)
            return layer;
    return first;
}

static bool start(Builder *builder, const FbxRecord *geometry, const FbxObject *model)
{
    FbxFile *file = builder->file;
    builder->points = fbx_array(file, geometry, "Vertices");
    builder->corners = fbx_array(file, geometry, "PolygonVertexIndex");
    builder->normals =
        read_layer(file, fbx_child(geometry, "LayerElementNormal"), "Normals", "NormalsIndex", 3);
    builder->uvs = read_layer(file, uv_layer(geometry, model), "UV", "UVIndex", 2);
    builder->colours =
        read_layer(file, fbx_child(geometry, "LayerElementColor"), "Colors", "ColorIndex", 4);
    builder->materials =
        read_layer(file, fbx_child(geometry, "LayerElementMaterial"), "Materials", "", 1);
    builder->material_count = fbx_count_below(model, "Material", NULL);

    size_t corners = (size_t)builder->corners.count;
    builder->vertices = fbx_new_scratch(file, corners, sizeof(Vertex));
    builder->number_in_part = fbx_new_scratch(file, corners, sizeof(int));
    builder->vertex_of_corner = fbx_new_scratch(file, corners, sizeof(int));
    builder->earlier = fbx_new_scratch(file, corners, sizeof(int));
    builder->latest = fbx_new_scratch(file, builder->points.count / 3, sizeof(int));
    builder->indices = fbx_new_scratch(file, corners, 3 * sizeof(int));
    builder->parts = fbx_new_scratch(file, builder->material_count + 1, sizeof(Part));
    return !file->failed;
}

static vec3s point_at(const Builder *builder, int point)
{
    const double *xyz = &builder->points.items[3 * (size_t)point];
    return v3((float)xyz[0], (float)xyz[1], (float)xyz[2]);
}

static bool are_same(const Vertex *a, const Vertex *b)
{
    return a->material == b->material && glms_vec3_eqv(a->normal, b->normal) &&
           a->uv.x == b->uv.x && a->uv.y == b->uv.y && a->colour.r == b->colour.r &&
           a->colour.g == b->colour.g && a->colour.b == b->colour.b;
}

// A corner is the same vertex as one of the last few at its control point, if it can be.
static int vertex_for(Builder *builder, Corner corner, int material)
{
    enum { LOOK_BACK = 8 };
    Vertex vertex = {.point = corner.point, .material = material};
    float rgba[4] = {1, 1, 1, 1};
    layer_get(&builder->normals, corner, vertex.normal.raw);
    layer_get(&builder->uvs, corner, vertex.uv.raw);
    layer_get(&builder->colours, corner, rgba);
    vertex.colour = (Colour){.r = rgba[0], .g = rgba[1], .b = rgba[2], .a = 1};

    int known = builder->latest[corner.point] - 1;
    for (int i = 0; i < LOOK_BACK && known >= 0; i++, known = builder->earlier[known] - 1)
        if (are_same(&builder->vertices[known], &vertex))
            return known;

    int number = builder->vertex_count++;
    builder->vertices[number] = vertex;
    builder->number_in_part[number] = builder->parts[material].vertex_count++;
    builder->earlier[number] = builder->latest[corner.point];
    builder->latest[corner.point] = number + 1;
    return number;
}

// A polygon's last corner is written as -1 - its control point. Returns -1 if there is no such.
static int point_of(const Builder *builder, int corner)
{
    double written = builder->corners.items[corner];
    double point = written < 0 ? -1 - written : written;
    int point_count = builder->points.count / 3;
    return point >= 0 && point < point_count ? (int)point : -1;
}

// The last of the parts is for the polygons with no material.
static int material_of(const Builder *builder, Corner corner)
{
    float material = 0;
    layer_get(&builder->materials, corner, &material);
    bool exists = material >= 0 && material < (float)builder->material_count;
    return exists ? (int)material : builder->material_count;
}

static bool add_polygon(Builder *builder, int polygon, int first, int count)
{
    if (count < 3) {
        builder->file->import->has_lines = true;
        return true;
    }
    vec3s places[POLYGON_MOST_CONCAVE];
    for (int i = 0; i < count; i++) {
        int point = point_of(builder, first + i);
        if (point < 0)
            return fbx_fail(builder->file, "a polygon has a vertex that its mesh lacks");
        if (i < COUNT_OF(places))
            places[i] = point_at(builder, point);
    }
    int *triangles = &builder->indices[builder->index_count];
    polygon_triangulate(places, count, triangles);

    int material = material_of(builder, (Corner){.number = first, .polygon = polygon});
    for (int number = first; number < first + count; number++) {
        Corner corner = {.number = number, .point = point_of(builder, number), .polygon = polygon};
        builder->vertex_of_corner[number] = vertex_for(builder, corner, material);
    }
    for (int i = 0; i < 3 * (count - 2); i++)
        triangles[i] = builder->vertex_of_corner[first + triangles[i]];
    builder->index_count += 3 * (count - 2);
    builder->parts[material].index_count += 3 * (count - 2);
    return true;
}

static bool add_polygons(Builder *builder)
{
    int first = 0, polygon = 0;
    for (int corner = 0; corner < builder->corners.count; corner++) {
        if (builder->corners.items[corner] >= 0)
            continue;
        if (!add_polygon(builder, polygon++, first, corner + 1 - first))
            return false;
        first = corner + 1;
    }
    if (polygon == 0)
        builder->file->import->has_lines = true;
    return true;
}

static int attributes_of(const Builder *builder)
{
    int attributes = 0;
    if (builder->normals.values.count > 0)
        attributes |= MESH_NORMALS;
    if (builder->uvs.values.count > 0)
        attributes |= MESH_UVS;
    if (builder->colours.values.count > 0)
        attributes |= MESH_COLOURS;
    return attributes;
}

// Gives each part that has triangles a mesh of the model's, with room for them.
static bool make_meshes(Builder *builder, const FbxObject *owner)
{
    Import *import = builder->file->import;
    const FbxLink *link = fbx_link_to(owner->links, "Material", NULL);
    for (int i = 0; i <= builder->material_count; i++) {
        Part *part = &builder->parts[i];
        Material *material = &import->model->materials[import->model->material_count - 1];
        if (link) {
            material = link->object->made;
            link = fbx_link_to(link->next, "Material", NULL);
        }
        if (part->index_count == 0)
            continue;
        part->points = fbx_new_scratch(builder->file, part->vertex_count, sizeof(int));
        part->mesh = import->model->mesh_count;
        ModelMesh *mesh =
            import_add_mesh(import, part->vertex_count, part->index_count, attributes_of(builder));
        if (!part->points || !mesh)
            return false;
        mesh->material = material;
        mesh->mesh->index_count = 0;
    }
    return true;
}

static void fill_meshes(const Builder *builder)
{
    const ModelMesh *meshes = builder->file->import->model->meshes;
    for (int v = 0; v < builder->vertex_count; v++) {
        const Vertex *vertex = &builder->vertices[v];
        const Part *part = &builder->parts[vertex->material];
        Mesh *mesh = meshes[part->mesh].mesh;
        int at = builder->number_in_part[v];
        part->points[at] = vertex->point;
        mesh->positions[at] = point_at(builder, vertex->point);
        if (mesh->normals && glms_vec3_isvalid(vertex->normal))
            mesh->normals[at] = glms_vec3_normalize(vertex->normal);
        if (mesh->uvs)
            mesh->uvs[at] = vertex->uv;
        if (mesh->colours)
            mesh->colours[at] = vertex->colour;
    }
    for (int i = 0; i < builder->index_count; i++) {
        int v = builder->indices[i];
        Mesh *mesh = meshes[builder->parts[builder->vertices[v].material].mesh].mesh;
        mesh->indices[mesh->index_count++] = (uint32_t)builder->number_in_part[v];
    }
}

// The geometric transform goes into the vertices for good, since nothing else inherits it.
static void move_for_good(ModelMesh *mesh, mat4s matrix)
{
    mesh_transform(mesh->mesh, matrix);
    for (int t = 0; t < mesh->target_count; t++)
        for (int v = 0; v < mesh->mesh->vertex_count; v++)
            mesh->position_offsets[t][v] = glms_mat4_mulv3(matrix, mesh->position_offsets[t][v], 0);
}

static bool is_same_matrix(mat4s a, mat4s b)
{
    for (int column = 0; column < 4; column++)
        if (!glms_vec4_eqv(a.col[column], b.col[column]))
            return false;
    return true;
}

static void finish_meshes(const Builder *builder, const FbxObjects *objects,
                          const FbxObject *geometry, mat4s geometric)
{
    FbxFile *file = builder->file;
    int point_count = builder->points.count / 3;
    FbxSkin skin = fbx_skin_read(file, objects, geometry, point_count);
    for (int i = 0; i <= builder->material_count && !file->failed; i++) {
        const Part *part = &builder->parts[i];
        if (part->index_count == 0)
            continue;
        ModelMesh *mesh = &file->import->model->meshes[part->mesh];
        fbx_skin_apply(file, &skin, part->points, mesh);
        fbx_shapes_apply(file, geometry, part->points, point_count, mesh);
        if (!file->failed && !is_same_matrix(geometric, glms_mat4_identity()))
            move_for_good(mesh, geometric);
    }
}

// What was last made of a "Geometry", and for which model.
typedef struct {
    const FbxObject *model;
    FbxParts parts;
} Made;

static bool wear_it_alike(const FbxObject *model, const FbxObject *other)
{
    const FbxLink *a = fbx_link_to(model->links, "Material", NULL);
    const FbxLink *b = fbx_link_to(other->links, "Material", NULL);
    while (a && b && a->object == b->object) {
        a = fbx_link_to(a->next, "Material", NULL);
        b = fbx_link_to(b->next, "Material", NULL);
    }
    return !a && !b && is_same_matrix(fbx_node_geometric(model), fbx_node_geometric(other));
}

FbxParts fbx_mesh_read(FbxFile *file, const FbxObjects *objects, const FbxObject *model)
{
    FbxObject *geometry = fbx_first_below(model, "Geometry", "Mesh");
    if (!geometry)
        return (FbxParts){0};
    Made *made = geometry->made;
    if (made && wear_it_alike(model, made->model))
        return made->parts;

    FbxParts parts = {.first = file->import->model->mesh_count};
    Builder builder = {.file = file};
    if (start(&builder, geometry->record, model) && add_polygons(&builder) &&
        make_meshes(&builder, model)) {
        fill_meshes(&builder);
        finish_meshes(&builder, objects, geometry, fbx_node_geometric(model));
    } else {
        file->failed = true;
    }
    fbx_clear_scratch(file);

    made = geometry->made = fbx_new(file, 1, sizeof *made);
    if (file->failed)
        return (FbxParts){0};
    parts.count = file->import->model->mesh_count - parts.first;
    *made = (Made){.model = model, .parts = parts};
    return parts;
}
