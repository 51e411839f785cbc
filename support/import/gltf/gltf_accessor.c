#include "import/gltf/gltf_accessor.h"

#include "io/text.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

static const char *const SHAPES[] = {"SCALAR", "VEC2", "VEC3", "VEC4",
                                     "MAT2",   "MAT3", "MAT4", NULL};
static const size_t WIDTHS[] = {1, 2, 3, 4, 4, 9, 16};

const char *gltf_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

size_t gltf_to_size(const json_t *number)
{
    double value = json_number_value(number);
    return value >= 0 && value < INT32_MAX && value == floor(value) ? (size_t)value : INT32_MAX;
}

size_t gltf_size(const json_t *object, const char *key)
{
    return gltf_to_size(json_object_get(object, key));
}

void gltf_floats(const json_t *object, const char *key, float *numbers, size_t count)
{
    const json_t *list = json_object_get(object, key);
    for (size_t i = 0; i < count && i < json_array_size(list); i++)
        numbers[i] = (float)json_number_value(json_array_get(list, i));
}

const json_t *gltf_follow(const json_t *object, const char *key, const json_t *owner,
                          const char *list)
{
    bool given = json_is_number(json_object_get(object, key));
    return given ? json_array_get(json_object_get(owner, list), gltf_size(object, key)) : NULL;
}

static size_t type_size(int type)
{
    if (type == GLTF_BYTE || type == GLTF_UNSIGNED_BYTE)
        return 1;
    return type == GLTF_SHORT || type == GLTF_UNSIGNED_SHORT ? 2 : 4;
}

Bytes gltf_view(const ModelSource *source, const json_t *json)
{
    const json_t *view = gltf_follow(json, "bufferView", source->gltf, "bufferViews");
    size_t buffer = gltf_size(view, "buffer"), start = gltf_size(view, "byteOffset"),
           size = gltf_size(view, "byteLength");
    if (!view || buffer >= (size_t)source->buffer_count ||
        start + size > source->buffers[buffer].size)
        return (Bytes){0};
    return (Bytes){source->buffers[buffer].data + start, size};
}

Accessor gltf_accessor_shape(const json_t *json)
{
    int shape = text_find_name(SHAPES, gltf_text(json, "type"));
    return (Accessor){
        .count = gltf_size(json, "count"),
        .width = shape < 0 ? 1 : WIDTHS[shape],
        .type = (int)gltf_size(json, "componentType"),
        .whole = !json_is_true(json_object_get(json, "normalized")),
    };
}

Accessor gltf_accessor_at(const ModelSource *source, Accessor accessor, const json_t *json)
{
    accessor.stride =
        gltf_size(gltf_follow(json, "bufferView", source->gltf, "bufferViews"), "byteStride");
    size_t element = accessor.width * type_size(accessor.type);
    if (accessor.stride == 0)
        accessor.stride = element;
    Bytes bytes = gltf_view(source, json);
    uint64_t skip = gltf_size(json, "byteOffset");
    if (bytes.data && accessor.count > 0 &&
        skip + (uint64_t)(accessor.count - 1) * accessor.stride + element <= bytes.size)
        accessor.data = bytes.data + skip;
    return accessor;
}

Accessor gltf_follow_accessor(const ModelSource *source, const json_t *object, const char *key)
{
    if (!gltf_follow(object, key, source->gltf, "accessors"))
        return (Accessor){0};
    return source->accessors[gltf_size(object, key)];
}

static double stored(Accessor accessor, size_t index)
{
    size_t size = type_size(accessor.type);
    const char *element = accessor.data + index / accessor.width * accessor.stride;
    union {
        uint32_t whole;
        float real;
    } raw = {0};
    memcpy(&raw, element + index % accessor.width * size, size);
    if (accessor.type == GLTF_BYTE || accessor.type == GLTF_SHORT)
        return size == 1 ? (int8_t)raw.whole : (int16_t)raw.whole;
    return accessor.type == GLTF_FLOAT ? (double)raw.real : raw.whole;
}

float gltf_number(Accessor accessor, size_t index)
{
    static const float RANGES[] = {INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX};
    float number = (float)stored(accessor, index);
    bool is_fraction = !accessor.whole && type_size(accessor.type) < 4;
    return is_fraction ? fmaxf(number / RANGES[accessor.type - GLTF_BYTE], -1) : number;
}

size_t gltf_whole(Accessor accessor, size_t index)
{
    return (size_t)fmin(fabs(stored(accessor, index)), INT32_MAX);
}

vec3s gltf_vector(Accessor accessor, size_t element)
{
    vec3s vector = {0};
    for (size_t i = 0; accessor.data && i < 3 && i < accessor.width; i++)
        vector.raw[i] = gltf_number(accessor, element * accessor.width + i);
    return vector;
}
