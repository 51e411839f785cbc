#include "app/run/history.h"

#include "base/memory.h"

#include <stdlib.h>

static void keep_takes(History *history, int count)
{
    while (history->count > count) {
        Take *take = &history->takes[--history->count];
        settings_free(&take->settings);
        input_log_free(&take->inputs);
    }
}

void history_free(History *history)
{
    keep_takes(history, 0);
    free(history->takes);
    *history = (History){0};
}

static void forget_undone(History *history)
{
    keep_takes(history, history->take + 1);
    history->takes[history->take].inputs.count = history->done;
}

void history_begin_take(History *history, const Settings *settings)
{
    if (history->done > 0)
        forget_undone(history);
    else
        keep_takes(history, history->take); // A take in which nothing was done is not worth a step.

    Take take = {0};
    for (int i = 0; i < settings->count; i++)
        settings_add(&take.settings, settings->items[i]);
    history->takes =
        memory_grow(history->takes, &history->capacity, history->count + 1, sizeof take);
    history->take = history->count++;
    history->takes[history->take] = take;
    history->done = 0;
}

void history_add(History *history, Input input)
{
    forget_undone(history);
    input_log_add(&history->takes[history->take].inputs, input);
    history->done++;
}

// Whether the input at `index` goes on with the one before it, as part of one drag.
static bool goes_on(const InputLog *log, int index, const Param *params)
{
    if (index == 0 || index == log->count)
        return false;
    const Input *input = &log->items[index], *before = input - 1;
    if (input->kind == INPUT_TOUCH)
        return input->touch.kind == TOUCH_DRAG || input->touch.kind == TOUCH_DROP;
    if (input->kind != INPUT_PARAM || before->kind != INPUT_PARAM || before->index != input->index)
        return false;
    return !params[input->index].on && !params[input->index].choice;
}

bool history_undo(History *history, const Param *params)
{
    if (history->done == 0) {
        if (history->take == 0)
            return false;
        history->done = history->takes[--history->take].inputs.count;
        return true;
    }
    do
        history->done--;
    while (goes_on(&history->takes[history->take].inputs, history->done, params));
    return true;
}

bool history_redo(History *history, const Param *params)
{
    const InputLog *log = &history->takes[history->take].inputs;
    if (history->done == log->count) {
        if (history->take == history->count - 1)
            return false;
        history->take++;
        history->done = 0;
        return true;
    }
    do
        history->done++;
    while (goes_on(log, history->done, params));
    return true;
}
