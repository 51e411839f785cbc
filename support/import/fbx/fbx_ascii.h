// fbx_ascii.h: the records of an FBX file that is a text.
#pragma once

#include "import/fbx/fbx_record.h"

// Fills in the file's version and records, which point into `text`.
bool fbx_ascii_read(FbxFile *file, char *text);
