// fbx.h: reading FBX 7, in its binary form and as text.
//
// The work has three stages. fbx_record.h turns the bytes into a tree of records. fbx_object.h
// finds the objects among those, and their connections. The other modules make a model of them.
#pragma once

#include "import/import.h"

bool fbx_is_binary(Bytes bytes);

// It writes into the source's bytes.
bool fbx_import(Import *import);
