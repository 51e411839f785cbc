// Triangles, with their morph targets and the weights that tie them to joints.

#include "import/assimp/assimp.h"

#ifdef HAVE_ASSIMP

#include "base/memory.h"

#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

static vec3s vector(struct aiVector3D v)
{
    return v3(v.x, v.y, v.z);
}

static bool vectors_are_finite(const struct aiVector3D *vectors, unsigned count)
{
    return vectors && import_all_finite(&vectors->x, 3 * (size_t)count);
}

static bool is_triangle(const struct aiFace *face, unsigned vertex_count)
{
    return face->mNumIndices == 3 && face->mIndices[0] < vertex_count &&
           face->mIndices[1] < vertex_count && face->mIndices[2] < vertex_count;
}

// Of the sets of texture coordinates, the one that the material's texture uses. May be NULL.
static const struct aiVector3D *find_uvs(const struct aiMesh *from,
                                         const struct aiMaterial *material)
{
    int set = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC_DIFFUSE(0), &set, NULL);
    return from->mTextureCoords[set > 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? set : 0];
}

static Mesh *convert_triangles(const Import *import, const struct aiMesh *from)
{
    const struct aiVector3D *uvs = find_uvs(from, import->scene->mMaterials[from->mMaterialIndex]);
    const struct aiColor4D *colours = from->mColors[0];
    int attributes = (vectors_are_finite(from->mNormals, from->mNumVertices) ? MESH_NORMALS : 0) |
                     (uvs ? MESH_UVS : 0) | (colours ? MESH_COLOURS : 0);
    Mesh *mesh = mesh_new((int)from->mNumVertices, 3 * (int)from->mNumFaces, attributes);

    for (int v = 0; v < mesh->vertex_count; v++) {
        mesh->positions[v] = vector(from->mVertices[v]);
        if (mesh->normals)
            mesh->normals[v] = glms_vec3_normalize(vector(from->mNormals[v]));
        if (uvs)
            mesh->uvs[v] = v2(uvs[v].x, uvs[v].y);
        if (colours)
            mesh->colours[v] = (Colour){colours[v].r, colours[v].g, colours[v].b, 1};
    }
    mesh->index_count = 0;
    for (unsigned f = 0; f < from->mNumFaces; f++)
        for (int i = 0; i < 3 && is_triangle(&from->mFaces[f], from->mNumVertices); i++)
            mesh->indices[mesh->index_count++] = from->mFaces[f].mIndices[i];
    mesh->bounds = bounds_between(vector(from->mAABB.mMin), vector(from->mAABB.mMax));
    return mesh;
}

// assimp gives a target as a whole shape.
static vec3s *offsets_from(Import *import, const struct aiVector3D *base,
                           const struct aiVector3D *target, unsigned count)
{
    vec3s *offsets = import_add_offsets(import, count);
    if (offsets && base && vectors_are_finite(target, count))
        for (unsigned v = 0; v < count; v++)
            offsets[v] = glms_vec3_sub(vector(target[v]), vector(base[v]));
    return offsets;
}

static bool convert_targets(Import *import, const struct aiMesh *from, ModelMesh *mesh)
{
    unsigned count = from->mNumVertices;
    if (!import_make_room_for_targets(import, mesh, from->mNumAnimMeshes))
        return false;
    for (int t = 0; t < mesh->target_count; t++) {
        const struct aiAnimMesh *target = from->mAnimMeshes[t];
        bool fits = target->mNumVertices == count;
        mesh->position_offsets[t] =
            offsets_from(import, from->mVertices, fits ? target->mVertices : NULL, count);
        mesh->normal_offsets[t] =
            offsets_from(import, from->mNormals, fits ? target->mNormals : NULL, count);
        if (!mesh->position_offsets[t] || !mesh->normal_offsets[t])
            return false;
    }
    return true;
}

// Whether the triangles face inward and enclose much of their box, as the walls of a room do.
static bool is_room(const Model *model)
{
    Bounds box = {0};
    for (int i = 0; i < model->mesh_count; i++)
        box = bounds_union(box, model->meshes[i].mesh->bounds);
    float volume = 0;
    for (int i = 0; i < model->mesh_count; i++) {
        const Mesh *mesh = model->meshes[i].mesh;
        for (int first = 0; first < mesh->index_count; first += 3) {
            vec3s corners[3];
            for (int k = 0; k < 3; k++)
                corners[k] =
                    glms_vec3_sub(mesh->positions[mesh->indices[first + k]], bounds_centre(box));
            volume += glms_vec3_dot(corners[0], glms_vec3_cross(corners[1], corners[2])) / 6;
        }
    }
    vec3s size = glms_vec3_sub(box.high, box.low);
    return size.x * size.y * size.z > 0 && -volume > size.x * size.y * size.z / 2;
}

// OBJ leaves two things unsaid. Vertex colours stand in for the material; and a room is seen into,
// through its nearer walls.
static void settle_obj_looks(Model *model)
{
    bool room = is_room(model);
    for (ModelMesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++) {
        mesh->mesh->closed = room;
        if (mesh->mesh->colours)
            mesh->material->colour = (Colour){1, 1, 1, mesh->material->colour.a};
    }
}

bool assimp_meshes(Import *import)
{
    const struct aiScene *scene = import->scene;
    Model *model = import->model;
    model->meshes = memory_new(scene->mNumMeshes, sizeof(ModelMesh));
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        const struct aiMesh *from = scene->mMeshes[i];
        if (from->mMaterialIndex >= scene->mNumMaterials ||
            (from->mNumVertices && !from->mVertices))
            return import_fail(import, "a mesh's material or vertices are missing");
        ModelMesh *mesh = &model->meshes[model->mesh_count++];
        mesh->mesh = convert_triangles(import, from);
        mesh->material = &model->materials[from->mMaterialIndex];
        if (!convert_targets(import, from, mesh))
            return false;
        import->has_lines |=
            mesh->mesh->index_count != 3 * (int)from->mNumFaces || !from->mNumFaces;
    }
    if (import->source->format == FORMAT_OBJ)
        settle_obj_looks(model);
    return true;
}

static bool counts(struct aiVertexWeight weight, const struct aiMesh *mesh)
{
    return weight.mVertexId < mesh->mNumVertices && weight.mWeight > 0 && isfinite(weight.mWeight);
}

// assimp lists the vertices of each joint; skinning wants the joints of each vertex.
static SkinWeights convert_weights(const struct aiMesh *from)
{
    int *firsts = memory_new(from->mNumVertices + 1, sizeof *firsts);
    float *totals = memory_new(from->mNumVertices, sizeof *totals);
    for (unsigned j = 0; j < from->mNumBones; j++) {
        for (unsigned i = 0; i < from->mBones[j]->mNumWeights; i++) {
            struct aiVertexWeight weight = from->mBones[j]->mWeights[i];
            if (counts(weight, from)) {
                firsts[weight.mVertexId]++;
                totals[weight.mVertexId] += weight.mWeight;
            }
        }
    }
    // Now each holds the end of its vertex's influences, and steps back to their start.
    for (unsigned v = 0; v < from->mNumVertices; v++)
        firsts[v + 1] += firsts[v];
    Influence *influences = memory_new((size_t)firsts[from->mNumVertices], sizeof *influences);
    for (unsigned j = 0; j < from->mNumBones; j++) {
        for (unsigned i = 0; i < from->mBones[j]->mNumWeights; i++) {
            struct aiVertexWeight weight = from->mBones[j]->mWeights[i];
            if (counts(weight, from))
                influences[--firsts[weight.mVertexId]] =
                    (Influence){(int)j, weight.mWeight / totals[weight.mVertexId]};
        }
    }
    free(totals);
    return (SkinWeights){influences, firsts};
}

bool assimp_skins(Import *import)
{
    for (int i = 0; i < import->model->mesh_count; i++) {
        const struct aiMesh *from = import->scene->mMeshes[i];
        ModelMesh *mesh = &import->model->meshes[i];
        if (from->mNumBones == 0)
            continue;
        mesh->skin = convert_weights(from);
        mesh->joints = memory_new(from->mNumBones, sizeof(SkinJoint));
        mesh->joint_count = (int)from->mNumBones;
        for (int j = 0; j < mesh->joint_count; j++) {
            const struct aiBone *bone = from->mBones[j];
            mesh->joints[j] = (SkinJoint){assimp_find_node(import, bone->mName.data),
                                          import_matrix(&bone->mOffsetMatrix.a1)};
        }
    }
    return true;
}

#endif
