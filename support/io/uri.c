#include "io/uri.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool uri_is_data(const char *uri)
{
    return strncmp(uri, "data:", 5) == 0 && strchr(uri, ',');
}

size_t uri_decode_base64(const char *text, char *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    unsigned bits = 0, bit_count = 0;
    for (const char *digit; *text && (digit = strchr(DIGITS, *text)); text++) {
        bits = bits << 6 | (unsigned)(digit - DIGITS);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (char)(bits >> bit_count);
        }
    }
    return size;
}

static size_t decode_percents(const char *text, char *bytes)
{
    size_t size = 0;
    while (*text) {
        if (*text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            bytes[size++] = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 3;
        } else {
            bytes[size++] = *text++;
        }
    }
    return size;
}

char *uri_decode(const char *uri, size_t *size)
{
    char *bytes = memory_new(strlen(uri) + 1, 1);
    if (uri_is_data(uri))
        *size = uri_decode_base64(strchr(uri, ',') + 1, bytes);
    else
        *size = decode_percents(uri, bytes);
    return bytes;
}
