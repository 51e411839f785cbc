// skin_choice.h: the choice between the two ways to skin a mesh.
#pragma once

#include "tuned/skinning.h"

enum { SKINNING_LINEAR, SKINNING_DUAL };
extern const char *const SKINNING_NAMES[];

// A row for a scene's table of parameters.
#define SKINNING_PARAM(method)                                                                     \
    {                                                                                              \
        "method", "", "what is blended: places, or motions", .choice = &(method),                  \
                                                             .choices = SKINNING_NAMES, .key = 'm' \
    }

// While the exercise on dual quaternions is open, choosing them says so.
SkinMethod *skin_choice_method(int choice);
