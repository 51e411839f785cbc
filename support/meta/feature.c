#include "meta/feature.h"

#include "base/memory.h"
#include "graph/pick.h"
#include "graph/role.h"
#include "meta/linkage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { PATH_LENGTH = 120, LIST_LENGTH = 400 };

Numbers feature_numbers(const Feature *feature, const char *name)
{
    const MetaField *field = meta_field(feature->data, name);
    return field ? (Numbers){field->numbers, field->count} : (Numbers){0};
}

float feature_number(const Feature *feature, const char *name, float if_missing)
{
    Numbers numbers = feature_numbers(feature, name);
    return numbers.count > 0 ? numbers.items[0] : if_missing;
}

typedef struct {
    Features *features;
    Graph *graph;
    const char *source;
    const FeatureCreator *registry;
    LinkageIndex index;
    Problems *problems;
} Attaching;

static void add_to_list(char list[LIST_LENGTH], const char *name)
{
    size_t length = strlen(list);
    snprintf(list + length, LIST_LENGTH - length, "%s%s", length ? ", " : "", name);
}

static const FeatureCreator *find_creator(const Attaching *job, const MetaFeature *data)
{
    char known[LIST_LENGTH] = "";
    for (const FeatureCreator *creator = job->registry; creator->name; creator++) {
        if (strcasecmp(creator->name, data->name) == 0)
            return creator;
        add_to_list(known, creator->name);
    }
    problems_warn(job->problems, "%s:%d: unknown feature \"%s\"; the known ones are %s",
                  job->source, data->line, data->name, known);
    return NULL;
}

static bool fields_are_usable(const Attaching *job, const FeatureCreator *creator,
                              const MetaFeature *data)
{
    for (const MetaField *field = data->fields; field < data->fields + data->field_count; field++) {
        char known[LIST_LENGTH] = "";
        bool is_read = false;
        for (int i = 0; i < COUNT_OF(creator->parameters) && creator->parameters[i]; i++) {
            is_read |= meta_field(data, creator->parameters[i]) == field;
            add_to_list(known, creator->parameters[i]);
        }
        if (!is_read) {
            problems_warn(job->problems, "%s:%d: the field \"%s\" is ignored; %s reads %s",
                          job->source, data->line, field->name, creator->name,
                          *known ? known : "none");
        } else if (!field->numbers) {
            problems_warn(job->problems, "%s:%d: %s must be a number or a list of numbers",
                          job->source, data->line, field->name);
            return false;
        }
    }
    return true;
}

static bool can_run(const Feature *feature, Problems *found)
{
    NodeKind kind = role_of(feature->graph->occurrences[feature->at].node)->kind;
    if (kind != feature->creator->kind)
        return problems_fail(found, "wrong node kind: it needs a %s node, not a %s node",
                             role_kind_name(feature->creator->kind), role_kind_name(kind));
    return !feature->creator->check || feature->creator->check(feature, found);
}

static void attach_to_matches(Attaching *job, const MetaFeature *data, int match_count)
{
    const FeatureCreator *creator = find_creator(job, data);
    if (!creator || !fields_are_usable(job, creator, data))
        return;
    Features *features = job->features;
    Problems found;
    bool warned = false; // One mistake in the file is one warning, however many nodes it meets.
    for (int i = 0; i < match_count; i++) {
        Feature feature = {creator, data, job->graph, job->index.matches[i], features->count};
        found.warning_count = 0;
        bool runs = can_run(&feature, &found);
        if (runs) {
            features->items = memory_grow(features->items, &features->capacity, features->count + 1,
                                          sizeof(Feature));
            features->items[features->count++] = feature;
        }
        if (!warned && (!runs || found.warning_count > 0)) {
            char path[PATH_LENGTH];
            pick_path(job->graph, feature.at, path, sizeof path);
            problems_warn(job->problems, "%s:%d: %s on %s: %s", job->source, data->line,
                          creator->name, path, runs ? found.warnings[0] : found.error);
            warned = true;
        }
    }
}

static int compare_features(const void *left, const void *right)
{
    const Feature *a = left, *b = right;
    return a->at != b->at ? a->at - b->at : a->order - b->order;
}

void features_attach(Features *features, Graph *graph, const Meta *meta,
                     const FeatureCreator *registry, Problems *problems)
{
    features->count = 0;
    if (meta->entry_count == 0 || !graph_lay_out(graph, problems))
        return;
    Attaching job = {features, graph, meta->source, registry, linkage_index(graph), problems};
    for (int i = 0; i < meta->entry_count; i++) {
        const MetaEntry *entry = &meta->entries[i];
        int match_count = linkage_match(&job.index, entry->node_name, entry->annotation);
        if (match_count == 0)
            problems_warn(problems,
                          "%s:%d: the linkage matches nothing: no node has the name \"%s\" or the "
                          "annotation \"%s\"",
                          meta->source, entry->line, entry->node_name, entry->annotation);
        for (int j = 0; j < entry->feature_count; j++)
            attach_to_matches(&job, &entry->features[j], match_count);
    }
    linkage_index_free(&job.index);
    if (features->count > 0)
        qsort(features->items, (size_t)features->count, sizeof(Feature), compare_features);
}

// One pass down the flat tree, so that features inside features cost no more than any others.
void features_tick(const Features *features, Conditions now)
{
    if (features->count == 0)
        return;
    const Feature *next = features->items, *end = next + features->count;
    Graph *graph = next->graph;
    for (int at = next->at; at < graph->count; at++) {
        for (; next < end && next->at == at; next++)
            next->creator->tick(next, now);
        if (at > 0)
            graph->worlds[at] = glms_mat4_mul(graph->worlds[graph->parents[at]], graph->locals[at]);
    }
}

void features_detach(Features *features)
{
    for (int i = 0; i < features->count; i++) {
        const Feature *feature = &features->items[i];
        const Node *node = feature->graph->occurrences[feature->at].node;
        feature->graph->locals[feature->at] = node->matrix;
        graph_set_state(feature->graph, feature->at, 0);
    }
    free(features->items);
    *features = (Features){0};
}
