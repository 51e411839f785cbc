#include "meta/linkage.h"

#include "base/memory.h"
#include "graph/role.h"

#include <stdlib.h>
#include <strings.h>

static void add(LinkageLabels *list, const char *text, int at)
{
    if (!text || !*text)
        return;
    list->labels =
        memory_grow(list->labels, &list->capacity, list->count + 1, sizeof(LinkageLabel));
    list->labels[list->count++] = (LinkageLabel){text, at};
}

static int compare_labels(const void *left, const void *right)
{
    const LinkageLabel *a = left, *b = right;
    int order = strcasecmp(a->text, b->text);
    return order ? order : a->at - b->at;
}

static void sort(LinkageLabels *list)
{
    if (list->count > 0)
        qsort(list->labels, (size_t)list->count, sizeof(LinkageLabel), compare_labels);
}

LinkageIndex linkage_index(const Graph *graph)
{
    LinkageIndex index = {.graph = graph, .matches = memory_new((size_t)graph->count, sizeof(int))};
    for (int at = 0; at < graph->count; at++) {
        const Node *node = graph->occurrences[at].node;
        add(&index.names, node->name, at);
        const Role *role = role_of(node);
        for (int i = 0; i < role->annotation_count; i++)
            add(&index.annotations, role->annotations[i], at);
    }
    sort(&index.names);
    sort(&index.annotations);
    return index;
}

void linkage_index_free(LinkageIndex *index)
{
    free(index->names.labels);
    free(index->annotations.labels);
    free(index->matches);
    *index = (LinkageIndex){0};
}

// Adds the occurrences that bear `text` to the `count` matches so far, but for those called `skip`.
static int gather(LinkageIndex *index, int count, const LinkageLabels *list, const char *text,
                  const char *skip)
{
    int low = 0, high = list->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strcasecmp(list->labels[middle].text, text) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (int i = low; i < list->count && strcasecmp(list->labels[i].text, text) == 0; i++) {
        int at = list->labels[i].at;
        const char *name = index->graph->occurrences[at].node->name;
        bool skipped = *skip && name && strcasecmp(name, skip) == 0;
        bool repeated = i > low && list->labels[i - 1].at == at;
        if (!skipped && !repeated)
            index->matches[count++] = at;
    }
    return count;
}

int linkage_match(LinkageIndex *index, const char *name, const char *annotation)
{
    int count = gather(index, 0, &index->names, name, "");
    return gather(index, count, &index->annotations, annotation, name);
}
