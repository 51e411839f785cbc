// joint_table.h: the small table that says which of a model's joints is which part of a body.
//
// For walk.bvh it is walk.joints.csv, with a line such as `left shin, Bone.007` for each part whose
// joint has no usual name.
#pragma once

#include "io/file.h"
#include "model/humanoid.h"

void joint_table_path(const char *model_path, char path[FILE_PATH_LENGTH]);

// Sets the parts that the table names. There need be no table. It becomes one of the side files.
bool joint_table_read(Model *model, const char *model_path, Humanoid *body, Problems *problems);
