// uri.h: the two ways in which a glTF file refers to data: a path, or the bytes themselves.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether it is a "data:" URI, which holds its bytes in base64.
bool uri_is_data(const char *uri);

// What a URI stands for, followed by a zero byte: its data, or its path with each %XX undone. The
// caller frees it.
char *uri_decode(const char *uri, size_t *size);

// Decodes up to the first character that is no digit of base64. Returns the number of bytes.
size_t uri_decode_base64(const char *text, char *bytes);
