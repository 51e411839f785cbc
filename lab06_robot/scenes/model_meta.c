#include "model_meta.h"

#include "graph/role.h"
#include "io/file.h"
#include "io/meta_file.h"
#include "io/reload.h"
#include "meta/linkage.h"
#include "registry.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { MASK_BITS = 64 };

bool model_meta_read(Files files, Meta *meta, Problems *problems)
{
    if (files.meta)
        return meta_file_read(files.meta, meta, problems);
    if (files.count == 0)
        return true;

    const char *model = files.paths[0];
    char path[FILE_PATH_LENGTH];
    snprintf(path, sizeof path, "%.*s.meta", (int)(strrchr(model, '.') - model), model);
    reload_follow(path);
    struct stat status;
    if (stat(path, &status) == 0)
        return meta_file_read(path, meta, problems);
    meta_free(meta);
    return true;
}

// In state n, it shows its first n children.
static void make_multi_switch(Node *node)
{
    uint64_t masks[MASK_BITS + 1] = {0};
    int count = 1;
    for (const Node *child = node->first_child; child && count <= MASK_BITS; count++) {
        masks[count] = masks[count - 1] << 1 | 1;
        child = child->next_sibling;
    }
    role_make_multi_switch(node, masks, count);
}

static void make_kind(Node *node, NodeKind kind)
{
    const DofLimits any_turn = {
        .min_rad = glms_vec3_broadcast(-GLM_PIf),
        .max_rad = glms_vec3_broadcast(GLM_PIf),
    };
    if (kind == NODE_SWITCH)
        role_make_switch(node);
    else if (kind == NODE_MULTI_SWITCH)
        make_multi_switch(node);
    else if (kind == NODE_DOF)
        role_make_dof(node, any_turn);
}

static NodeKind kind_needed(const MetaEntry *entry)
{
    for (int i = 0; i < entry->feature_count; i++)
        for (const FeatureCreator *creator = REGISTRY; creator->name; creator++)
            if (strcasecmp(creator->name, entry->features[i].name) == 0)
                return creator->kind;
    return NODE_TRANSFORM;
}

void model_meta_attach(Features *features, Graph *graph, const Meta *meta, Problems *problems)
{
    if (meta->entry_count == 0 || !graph_lay_out(graph, problems))
        return;
    LinkageIndex index = linkage_index(graph);
    for (const MetaEntry *entry = meta->entries; entry < meta->entries + meta->entry_count;
         entry++) {
        int match_count = linkage_match(&index, entry->node_name, entry->annotation);
        for (int i = 0; i < match_count; i++) {
            Node *node = graph->occurrences[index.matches[i]].node;
            if (role_of(node)->kind == NODE_TRANSFORM)
                make_kind(node, kind_needed(entry));
        }
    }
    linkage_index_free(&index);
    features_attach(features, graph, meta, REGISTRY, problems);
}
