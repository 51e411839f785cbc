// gltf_accessor.h: finding one's way in a glTF's JSON, and to the numbers in its buffers.
#pragma once

#include "import/model_source.h"

enum { GLTF_BYTE = 5120, GLTF_UNSIGNED_BYTE, GLTF_SHORT, GLTF_UNSIGNED_SHORT };
enum { GLTF_UNSIGNED_INT = 5125, GLTF_FLOAT };

// `count` elements of `width` numbers each.
typedef struct Accessor {
    const char *data; // NULL if it has no numbers of its own, or they overrun their buffer.
    int number;       // Its place in the file's list.
    size_t count, width, stride;
    int type;
    bool whole; // Its whole numbers stand for themselves, and not for fractions of their range.
} Accessor;

// The count, width and type of an item of "accessors", with no data yet.
Accessor gltf_accessor_shape(const json_t *json);

// The same accessor, with the data that the "bufferView" and "byteOffset" of `json` lead to.
Accessor gltf_accessor_at(const ModelSource *source, Accessor accessor, const json_t *json);

// The one whose index is the field `key` of `object`. With no such field it has no elements.
Accessor gltf_follow_accessor(const ModelSource *source, const json_t *object, const char *key);

// The bytes of the buffer view that `json` names; no data if they overrun their buffer.
Bytes gltf_view(const ModelSource *source, const json_t *json);

// Counting through the elements.
float gltf_number(Accessor accessor, size_t index);
size_t gltf_whole(Accessor accessor, size_t index);

// The first three numbers of an element. They are zero where the accessor has none.
vec3s gltf_vector(Accessor accessor, size_t element);

// A field of an object: "" or 0 if it is absent. A bad size is too large for any bounds check.
const char *gltf_text(const json_t *object, const char *key);
size_t gltf_size(const json_t *object, const char *key);
size_t gltf_to_size(const json_t *number);

// Overwrites those of `numbers` that the list `key` has.
void gltf_floats(const json_t *object, const char *key, float *numbers, size_t count);

// Item number `index` of the list `key`, or NULL.
static inline json_t *gltf_item(const json_t *object, const char *key, size_t index)
{
    return json_array_get(json_object_get(object, key), index);
}

// The item of `owner`'s list whose index is the field `key` of `object`, or NULL.
const json_t *gltf_follow(const json_t *object, const char *key, const json_t *owner,
                          const char *list);

// What an extension of that name adds to an object, or NULL.
static inline const json_t *gltf_extension(const json_t *object, const char *name)
{
    return json_object_get(json_object_get(object, "extensions"), name);
}
