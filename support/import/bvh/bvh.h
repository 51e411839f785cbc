// bvh.h: reading BVH motion capture.
#pragma once

#include "import/import.h"

// Makes joints and frames of the source's bytes; and then a model of those.
bool bvh_tidy(ModelSource *source, Problems *problems);
bool bvh_import(Import *import);
