#include "meta/meta.h"

#include <stdlib.h>
#include <strings.h>

const MetaField *meta_field(const MetaFeature *feature, const char *name)
{
    for (int i = 0; i < feature->field_count; i++)
        if (strcasecmp(feature->fields[i].name, name) == 0)
            return &feature->fields[i];
    return NULL;
}

static void free_feature(MetaFeature *feature)
{
    for (int i = 0; i < feature->field_count; i++) {
        free(feature->fields[i].name);
        free(feature->fields[i].numbers);
    }
    free(feature->fields);
    free(feature->name);
}

void meta_free(Meta *meta)
{
    for (int i = 0; i < meta->entry_count; i++) {
        MetaEntry *entry = &meta->entries[i];
        for (int j = 0; j < entry->feature_count; j++)
            free_feature(&entry->features[j]);
        free(entry->features);
        free(entry->node_name);
        free(entry->annotation);
    }
    free(meta->entries);
    free(meta->source);
    *meta = (Meta){0};
}
