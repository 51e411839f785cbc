// fbx_binary.h: the records of a binary FBX file.
#pragma once

#include "import/fbx/fbx_record.h"

#define FBX_BINARY_MARK "Kaydara FBX Binary"

// Fills in the file's version and records, which point into `bytes`.
bool fbx_binary_read(FbxFile *file, Bytes bytes);
