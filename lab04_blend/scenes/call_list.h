// call_list.h: the strip under the glider, which lists a frame's draw calls and says what they do.
#pragma once

#include "blend.h"

// Of the strip that it takes from the foot of the stage.
float call_list_height(Rect stage);

typedef struct {
    const DrawItem *item;
    const char *name;
    PassState state;
} Call;

// Only the first `made` of the calls have happened. One of them is of the see-through "square".
void call_list_draw(Rect stage, const Call *calls, int count, int made);
