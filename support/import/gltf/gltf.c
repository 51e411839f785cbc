// Opens a glTF 2 file: its JSON, and its buffers, with every accessor laid out in full.

#include "import/gltf/gltf.h"
#include "base/limits.h"
#include "base/memory.h"
#include "import/gltf/gltf_accessor.h"
#include "io/platform.h"
#include "io/uri.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// A .glb is this, then the JSON, then a chunk's size and type again and the first buffer.
typedef struct {
    char magic[4];
    uint32_t version, size, json_size, json_type;
} GlbHeader;
enum { CHUNK_HEADER_SIZE = 8 };

// Without these a model looks plainer, but moves the same.
static const char *const COSMETIC_EXTENSIONS[] = {"KHR_materials_", "KHR_texture_", "EXT_texture_",
                                                  "KHR_lights_", "VRM"};

static bool check_extensions(const ModelSource *source, Problems *problems)
{
    const json_t *required = json_object_get(source->gltf, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || strcmp(name, "KHR_materials_unlit") == 0 ||
            strcmp(name, "KHR_mesh_quantization") == 0 ||
            strcmp(name, "EXT_mesh_gpu_instancing") == 0 ||
            strcmp(name, "KHR_texture_transform") == 0)
            continue;
        if (strstr(name, "_compression"))
            return problems_fail(problems,
                                 "%s: its meshes are compressed (%s). Export it again with "
                                 "compression off",
                                 source->path, name);
        bool cosmetic = false;
        for (int k = 0; k < COUNT_OF(COSMETIC_EXTENSIONS); k++)
            cosmetic |= strstr(name, COSMETIC_EXTENSIONS[k]) == name;
        if (!cosmetic)
            return problems_fail(problems, "%s: it requires the extension %s, which the kit lacks",
                                 source->path, name);
        problems_warn(problems, "%s: drawn without its extension %s", source->path, name);
    }
    return true;
}

static Bytes *add_buffer(ModelSource *source, Bytes bytes)
{
    source->buffers = memory_grow(source->buffers, &source->buffer_capacity,
                                  source->buffer_count + 1, sizeof bytes);
    source->buffers[source->buffer_count] = bytes;
    return &source->buffers[source->buffer_count++];
}

static bool read_buffer(ModelSource *source, const char *uri, Bytes in_glb, Problems *problems)
{
    Bytes *buffer = add_buffer(source, (Bytes){.size = in_glb.size});
    buffer->data = *uri ? uri_decode(uri, &buffer->size) : memory_copy(in_glb.data, in_glb.size, 1);
    if (!*uri || uri_is_data(uri))
        return true;
    char path[FILE_PATH_LENGTH];
    model_source_beside(source, buffer->data, path);
    model_source_add_name(source, path);
    free(buffer->data);
    Problems cause = {0};
    buffer->data = file_read(path, &buffer->size, &cause);
    if (!buffer->data && IN_BROWSER)
        return problems_fail(problems, "%s needs %s too. Open that now, or drop it on the page",
                             source->path, file_name(path));
    return buffer->data ||
           problems_fail(problems, "%s: it needs the file %s", source->path, cause.error);
}

// Writes the elements that a sparse accessor replaces.
static bool apply_sparse(const ModelSource *source, const json_t *sparse, Accessor base,
                         float *numbers)
{
    const json_t *where = json_object_get(sparse, "indices");
    Accessor indices = gltf_accessor_shape(where), values = base;
    indices.count = values.count = gltf_size(sparse, "count");
    values.data = NULL;
    indices = gltf_accessor_at(source, indices, where);
    values = gltf_accessor_at(source, values, json_object_get(sparse, "values"));
    if (!indices.data || !values.data)
        return false;
    for (size_t i = 0; i < values.count * base.width; i++) {
        size_t element = gltf_whole(indices, i / base.width);
        if (element >= base.count)
            return false;
        numbers[element * base.width + i % base.width] = gltf_number(values, i);
    }
    return true;
}

// An accessor with no view is zeros, and a sparse one replaces some of its elements. Either gets a
// buffer of its own.
static bool lay_out(ModelSource *source, int number, Problems *problems)
{
    const json_t *json = gltf_item(source->gltf, "accessors", number);
    const json_t *sparse = json_object_get(json, "sparse");
    Accessor *accessor = &source->accessors[number];
    *accessor = gltf_accessor_at(source, gltf_accessor_shape(json), json);
    accessor->number = number;
    bool has_view = json_object_get(json, "bufferView");
    if (has_view && !accessor->data && accessor->count > 0)
        return problems_fail(problems, "%s: accessor %d overruns its buffer", source->path, number);
    if (has_view && !(accessor->data && sparse))
        return true;

    double size = (double)accessor->count * (double)accessor->width * sizeof(float);
    source->bytes_laid_out += size;
    if (source->bytes_laid_out > LIMIT_MODEL_BYTES)
        return problems_fail(
            problems, "%s: accessor %d is too large: over the limit of %d MB for a model in memory",
            source->path, number, LIMIT_MODEL_BYTES >> 20);
    float *numbers = memory_new((size_t)size, 1);
    add_buffer(source, (Bytes){.data = (char *)numbers, .size = (size_t)size});
    for (size_t i = 0; accessor->data && i < accessor->count * accessor->width; i++)
        numbers[i] = gltf_number(*accessor, i);
    if (sparse && !apply_sparse(source, sparse, *accessor, numbers))
        return problems_fail(problems, "%s: sparse accessor %d overruns its buffer", source->path,
                             number);

    accessor->data = accessor->count > 0 ? (const char *)numbers : NULL;
    accessor->type = GLTF_FLOAT;
    accessor->stride = accessor->width * sizeof(float);
    return true;
}

// jansson refuses a number too large for a double, even among `extras`. Each becomes one that is
// only too large for a float, and so is refused only where it is used.
static json_t *parse(Bytes text, json_error_t *error)
{
    enum { FLAGS = JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL };
    json_t *json = NULL;
    while (!(json = json_loadb(text.data, text.size, FLAGS, error)) &&
           json_error_code(error) == json_error_numeric_overflow) {
        char *at = text.data + error->position;
        while (at > text.data && strchr("0123456789+-.eE", at[-1]))
            *--at = ' ';
        memcpy(at, (char[]){'9', 'e', '9', '9'}, 4);
    }
    return json;
}

bool gltf_tidy(ModelSource *source, Problems *problems)
{
    Bytes json = source->bytes, in_glb = {0};
    if (!file_has_extension(source->path, ".gltf")) {
        GlbHeader header = {0};
        if (json.size < sizeof header || memcmp(json.data, "glTF", 4) != 0)
            return problems_fail(problems, "%s: this is not a binary glTF file", source->path);
        memcpy(&header, json.data, sizeof header);
        if (header.size > json.size || header.json_size > json.size - sizeof header)
            return problems_fail(problems, "%s: the file is cut off", source->path);
        size_t start = sizeof header + header.json_size + CHUNK_HEADER_SIZE;
        if (start < json.size)
            in_glb = (Bytes){json.data + start, json.size - start};
        json = (Bytes){json.data + sizeof header, header.json_size};
    }
    json_error_t error;
    json_t *gltf = parse(json, &error), *item = NULL;
    if (!gltf)
        return problems_fail(problems, "%s:%d: %s", source->path, error.line, error.text);
    if (json_is_object(json_object_get(gltf, "nodes"))) { // glTF 1, which is left to assimp.
        if (json_object_size(json_object_get(gltf, "animations")) > 0)
            problems_warn(problems, "%s: the animation of glTF 1 is not read. Export glTF 2",
                          source->path);
        json_decref(gltf);
        return true;
    }

    source->gltf = gltf;
    if (!check_extensions(source, problems))
        return false;
    for (size_t i = 0; (item = gltf_item(gltf, "buffers", i)); i++)
        if (!read_buffer(source, gltf_text(item, "uri"), i == 0 ? in_glb : (Bytes){0}, problems))
            return false;
    int count = (int)json_array_size(json_object_get(gltf, "accessors"));
    source->accessors = memory_new(count, sizeof(Accessor));
    for (int i = 0; i < count; i++)
        if (!lay_out(source, i, problems))
            return false;
    return true;
}
