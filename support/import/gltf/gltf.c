// Opens a glTF 2 file: its JSON, and its buffers, with every accessor laid out in full.

#include "import/gltf/gltf.h"
#include "base/limits.h"
#include "base/memory.h"
#include "import/gltf/gltf_accessor.h"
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
                                                  "KHR_lights_"};

static bool check_extensions(const ModelSource *source, Problems *problems)
{
    const json_t *required = json_object_get(source->gltf, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || strcmp(name, "KHR_materials_unlit") == 0 ||
            strcmp(name, "KHR_mesh_quantization") == 0 ||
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
    source->buffers =
        memory_grow(source->buffers, &(int){0}, source->buffer_count + 1, sizeof bytes);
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
    return buffer->data ||
           problems_fail(problems, "%s: it needs the file %s", source->path, cause.error);
}

// An accessor with no view is zeros, and a sparse one replaces some of its elements. Either gets a
// buffer of its own, out of `*room`.
static bool lay_out(ModelSource *source, json_t *json, size_t *room)
{
    Accessor base = gltf_accessor(source, json);
    json_t *sparse = json_object_get(json, "sparse");
    if (json_object_get(json, "bufferView") && !(base.data && sparse))
        return base.data || base.count == 0;
    json_t *where = json_object_get(sparse, "indices"), *what = json_object_get(sparse, "values");
    // With these fields, each is an accessor in its own right.
    json_object_set(where, "count", json_object_get(sparse, "count"));
    json_object_set(what, "count", json_object_get(sparse, "count"));
    json_object_set(what, "type", json_object_get(json, "type"));
    json_object_set(what, "componentType", json_object_get(json, "componentType"));
    Accessor indices = gltf_accessor(source, where), values = gltf_accessor(source, what);
    bool parts_match =
        indices.data && values.data && values.count == indices.count && values.width == base.width;
    if (sparse && !parts_match)
        return false;
    if (base.count > *room / (base.width * sizeof(float)))
        return false;

    size_t size = base.count * base.width * sizeof(float);
    float *numbers = memory_new(size, 1);
    add_buffer(source, (Bytes){(char *)numbers, size});
    *room -= size;
    values.whole = base.whole;
    for (size_t i = 0; base.data && i < base.count * base.width; i++)
        numbers[i] = gltf_number(base, i);
    for (size_t i = 0; i < values.count * base.width; i++) {
        size_t element = gltf_whole(indices, i / base.width);
        if (element >= base.count)
            return false;
        numbers[element * base.width + i % base.width] = gltf_number(values, i);
    }
    if (!json_is_array(json_object_get(source->gltf, "bufferViews")))
        json_object_set_new(source->gltf, "bufferViews", json_array());
    json_t *views = json_object_get(source->gltf, "bufferViews");
    json_object_set_new(json, "bufferView", json_integer((json_int_t)json_array_size(views)));
    json_object_set_new(json, "componentType", json_integer(GLTF_FLOAT));
    json_object_del(json, "byteOffset");
    return !json_array_append_new(
        views, json_pack("{sisi}", "buffer", source->buffer_count - 1, "byteLength", (int)size));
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
    if (file_has_extension(source->path, ".glb")) {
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
    size_t room = 2 * (size_t)LIMIT_FILE_BYTES;
    for (size_t i = 0; (item = gltf_item(gltf, "buffers", i)); i++)
        if (!read_buffer(source, gltf_text(item, "uri"), i == 0 ? in_glb : (Bytes){0}, problems))
            return false;
    for (size_t i = 0; (item = gltf_item(gltf, "accessors", i)); i++)
        if (!lay_out(source, item, &room))
            return problems_fail(problems, "%s: accessor %d is too large or overruns its buffer",
                                 source->path, (int)i);
    return true;
}
