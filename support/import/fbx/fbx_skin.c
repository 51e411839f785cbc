// A skin has a "Cluster" for each joint, which lists the control points that the joint moves.

#include "import/fbx/fbx_skin.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    FbxArray points, weights;
} Cluster;

// The control point of one of its entries, or -1 if the entry moves nothing.
static int point_of(const Cluster *cluster, int entry, int point_count)
{
    if (entry >= cluster->weights.count)
        return -1;
    double weight = cluster->weights.items[entry];
    return weight > 1e-30 && weight < 1e15 ? fbx_index(cluster->points, entry, point_count) : -1;
}

// "Transform" leads from the mesh's node to the joint, as they stood when the skin was bound.
static SkinJoint read_joint(FbxFile *file, const FbxObjects *objects, const FbxObject *cluster)
{
    const FbxObject *bone = fbx_first_below(cluster, "Model", NULL);
    SkinJoint joint = {.node = (int)(bone - objects->items), .inverse_bind = glms_mat4_identity()};
    FbxArray matrix = fbx_array(file, cluster->record, "Transform");
    for (int i = 0; i < 16 && matrix.count == 16; i++)
        joint.inverse_bind.raw[i / 4][i % 4] = (float)matrix.items[i];
    return joint;
}

// The file lists the points of each joint; skinning wants the joints of each point.
static SkinWeights sort_by_point(FbxFile *file, const Cluster *clusters, int count, int point_count)
{
    int *firsts = fbx_new_scratch(file, (size_t)point_count + 1, sizeof(int));
    if (!firsts)
        return (SkinWeights){0};
    for (int j = 0; j < count; j++) {
        for (int entry = 0; entry < clusters[j].points.count; entry++) {
            int point = point_of(&clusters[j], entry, point_count);
            if (point >= 0)
                firsts[point]++;
        }
    }
    // Now each holds the end of its point's influences, and steps back to their start.
    for (int point = 0; point < point_count; point++)
        firsts[point + 1] += firsts[point];
    Influence *influences = fbx_new_scratch(file, firsts[point_count], sizeof(Influence));
    for (int j = 0; influences && j < count; j++) {
        for (int entry = 0; entry < clusters[j].points.count; entry++) {
            int point = point_of(&clusters[j], entry, point_count);
            if (point >= 0)
                influences[--firsts[point]] =
                    (Influence){.joint = j, .weight = (float)clusters[j].weights.items[entry]};
        }
    }
    return (SkinWeights){.influences = influences, .firsts = firsts};
}

FbxSkin fbx_skin_read(FbxFile *file, const FbxObjects *objects, const FbxObject *geometry,
                      int point_count)
{
    const FbxObject *deformer = fbx_first_below(geometry, "Deformer", "Skin");
    int most = fbx_count_below(deformer, "Deformer", "Cluster");
    FbxSkin skin = {.joints = fbx_new_scratch(file, most, sizeof(SkinJoint))};
    Cluster *clusters = fbx_new_scratch(file, most, sizeof(Cluster));
    if (most == 0 || file->failed)
        return (FbxSkin){0};

    const char *method = fbx_text(fbx_child(deformer->record, "SkinningType"), 0);
    if (strcmp(method, "DualQuaternion") == 0 || strcmp(method, "Blend") == 0)
        import_leave_out(file->import, "its choice of dual-quaternion skinning");
    if (fbx_count_below(geometry, "Deformer", "Skin") > 1)
        import_leave_out(file->import, "all but the first skin of a mesh");

    for (const FbxLink *link = deformer->links; link; link = link->next) {
        const FbxObject *cluster = link->object;
        if (!fbx_is(cluster, "Deformer", "Cluster") || !fbx_first_below(cluster, "Model", NULL))
            continue;
        skin.joints[skin.joint_count] = read_joint(file, objects, cluster);
        clusters[skin.joint_count++] = (Cluster){
            .points = fbx_array(file, cluster->record, "Indexes"),
            .weights = fbx_array(file, cluster->record, "Weights"),
        };
    }
    skin.by_point = sort_by_point(file, clusters, skin.joint_count, point_count);
    return file->failed ? (FbxSkin){0} : skin;
}

void fbx_skin_apply(FbxFile *file, const FbxSkin *skin, const int *points, ModelMesh *mesh)
{
    if (skin->joint_count == 0)
        return;
    const int *firsts = skin->by_point.firsts;
    int vertex_count = mesh->mesh->vertex_count;
    double count = 0;
    for (int v = 0; v < vertex_count; v++)
        count += firsts[points[v] + 1] - firsts[points[v]];
    if (!import_afford(file->import,
                       count * sizeof(Influence) + (double)skin->joint_count * sizeof(SkinJoint))) {
        file->failed = true;
        return;
    }
    mesh->joints = memory_copy(skin->joints, skin->joint_count, sizeof(SkinJoint));
    mesh->joint_count = skin->joint_count;
    mesh->skin.influences = memory_new((size_t)count, sizeof(Influence));
    mesh->skin.firsts = memory_new((size_t)vertex_count + 1, sizeof(int));

    Influence *next = mesh->skin.influences;
    for (int v = 0; v < vertex_count; v++) {
        const Influence *own = &skin->by_point.influences[firsts[points[v]]];
        int own_count = firsts[points[v] + 1] - firsts[points[v]];
        float total = 0;
        for (int i = 0; i < own_count; i++)
            total += own[i].weight;
        for (int i = 0; i < own_count; i++)
            *next++ = (Influence){.joint = own[i].joint, .weight = own[i].weight / total};
        mesh->skin.firsts[v + 1] = mesh->skin.firsts[v] + own_count;
    }
}
