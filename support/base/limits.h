// limits.h: the largest inputs that the kit accepts. Larger ones are refused by name.
#pragma once

enum {
    LIMIT_FILE_BYTES = 256 * 1024 * 1024,
    LIMIT_MODEL_BYTES = 640 * 1024 * 1024, // Of memory, for what an FBX or glTF file unpacks to.
    LIMIT_KEYS = 20 * 1000 * 1000,
    LIMIT_NODES = 2 * 1000 * 1000,
    LIMIT_DEPTH = 1000,
    LIMIT_PIXELS = 16384, // Along one side of an image.
};
