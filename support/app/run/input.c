#include "app/run/input.h"

#include "base/memory.h"

#include <stdlib.h>

void input_apply(const Scene *scene, const Input *input)
{
    switch (input->kind) {
    case INPUT_PARAM:
        param_set(&scene->params[input->index], input->number);
        if (scene->changed)
            scene->changed();
        break;
    case INPUT_ACTION:
        scene->actions[input->index].run(ticks_to_seconds(input->time));
        break;
    case INPUT_TOUCH:
        if (scene->touch)
            scene->touch(input->touch);
        break;
    }
}

void input_log_add(InputLog *log, Input input)
{
    log->items = memory_grow(log->items, &log->capacity, log->count + 1, sizeof input);
    log->items[log->count++] = input;
}

void input_log_free(InputLog *log)
{
    free(log->items);
    *log = (InputLog){0};
}

int input_log_find(const InputLog *log, Ticks time)
{
    int low = 0;
    int high = log->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (log->items[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
