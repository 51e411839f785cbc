#include "import/model_source.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void model_source_free(ModelSource *source)
{
    for (int i = 0; i < source->name_count; i++)
        free(source->names[i]);
    for (int i = 0; i < source->buffer_count; i++)
        free(source->buffers[i].data);
    free(source->names);
    free(source->buffers);
    free(source->accessors);
    free(source->joints);
    free(source->frames);
    free(source->bytes.data);
    json_decref(source->gltf);
}

int model_source_add_name(ModelSource *source, const char *name)
{
    source->names =
        memory_grow(source->names, &source->name_capacity, source->name_count + 1, sizeof(char *));
    source->names[source->name_count] = memory_copy_text(name);
    return source->name_count++;
}

void model_source_beside(const ModelSource *source, const char *name, char path[FILE_PATH_LENGTH])
{
    int folder_length = (int)(file_name(source->path) - source->path);
    snprintf(path, FILE_PATH_LENGTH, "%.*s%s", folder_length, source->path, name);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
}
