#include "app/run/stepper.h"

#include "app/simulation.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_STEPS_PER_SECOND = 60, USUAL_CHECKPOINT_STEPS = 32 };

static Ticks step_length(const Stepper *stepper)
{
    const double *step_s = stepper->scene->simulation->step_s;
    return step_s ? ticks_from_seconds(*step_s) : TICKS_PER_SECOND / USUAL_STEPS_PER_SECOND;
}

static void add_pace(Stepper *stepper, int64_t step, Ticks time)
{
    stepper->paces =
        memory_grow(stepper->paces, &stepper->pace_capacity, stepper->pace_count + 1, sizeof(Pace));
    stepper->paces[stepper->pace_count++] =
        (Pace){.step = step, .time = time, .length = step_length(stepper)};
}

static Ticks time_of_step(const Stepper *stepper, int64_t step)
{
    const Pace *pace = &stepper->paces[stepper->pace_count - 1];
    while (pace->step > step)
        pace--;
    return pace->time + (step - pace->step) * pace->length;
}

static int64_t step_at_time(const Stepper *stepper, Ticks time)
{
    const Pace *pace = &stepper->paces[stepper->pace_count - 1];
    while (pace->time > time)
        pace--;
    return pace->step + (time - pace->time) / pace->length;
}

// A snapshot is the settings of the parameters, then the scene's state.
static size_t settings_size(const Stepper *stepper)
{
    return (size_t)stepper->param_count * sizeof(double);
}

static size_t save(void *context, void *snapshot)
{
    const Stepper *stepper = context;
    double *settings = snapshot;
    for (int i = 0; i < stepper->param_count; i++)
        settings[i] = param_get(&stepper->scene->params[i]);

    const Simulation *simulation = stepper->scene->simulation;
    size_t size = simulation->size;
    if (simulation->size_in_use)
        size = simulation->size_in_use();
    memcpy(settings + stepper->param_count, simulation->state, size);
    return settings_size(stepper) + size;
}

static void load(void *context, const void *snapshot, size_t size)
{
    const Stepper *stepper = context;
    const double *settings = snapshot;
    for (int i = 0; i < stepper->param_count; i++)
        if (!stepper->scene->params[i].view)
            param_set(&stepper->scene->params[i], settings[i]);

    memcpy(stepper->scene->simulation->state, settings + stepper->param_count,
           size - settings_size(stepper));
    if (stepper->scene->simulation->restored)
        stepper->scene->simulation->restored();
}

static void apply_inputs(void *context, int64_t step)
{
    const Stepper *stepper = context;
    const InputLog *log = stepper->log;
    Ticks time = time_of_step(stepper, step);
    for (int i = input_log_find(log, time); i < log->count && log->items[i].time == time; i++)
        input_apply(stepper->scene, &log->items[i]);
}

static bool step(void *context)
{
    Stepper *stepper = context;
    const Simulation *simulation = stepper->scene->simulation;
    simulation->step((float)ticks_to_seconds(step_length(stepper)));
    return !simulation->is_sound || simulation->is_sound(&stepper->blow_up);
}

void stepper_start(Stepper *stepper, const Scene *scene, InputLog *log)
{
    *stepper = (Stepper){.scene = scene, .log = log, .param_count = param_count(scene->params)};
    add_pace(stepper, 0, 0);

    Rewindable model = {
        .context = stepper,
        .max_state_size = settings_size(stepper) + stepper->scene->simulation->size,
        .save = save,
        .load = load,
        .apply_inputs = apply_inputs,
        .step = step,
    };
    int interval = stepper->scene->simulation->checkpoint_steps;
    stepper->rewind =
        rewind_create(model, interval ? interval : USUAL_CHECKPOINT_STEPS, STEPPER_BUDGET_BYTES);
}

void stepper_stop(Stepper *stepper)
{
    rewind_free(&stepper->rewind);
    free(stepper->paces);
    *stepper = (Stepper){0};
}

Ticks stepper_time(const Stepper *stepper)
{
    return time_of_step(stepper, stepper->rewind.step);
}

Ticks stepper_time_after(const Stepper *stepper, int steps)
{
    int64_t target = stepper->rewind.step + steps;
    return target > 0 ? time_of_step(stepper, target) : 0;
}

bool stepper_can_reach(const Stepper *stepper, Ticks time, Problems *problems)
{
    if (step_at_time(stepper, time) <= STEPPER_MAX_STEPS)
        return true;
    return problems_fail(
        problems, "%g s is beyond the limit of %d million steps, which in this scene is %g s",
        ticks_to_seconds(time), STEPPER_MAX_STEPS / 1000000,
        ticks_to_seconds(time_of_step(stepper, STEPPER_MAX_STEPS)));
}

Seek stepper_seek(Stepper *stepper, Ticks time, Problems *problems)
{
    int64_t target = time > 0 ? step_at_time(stepper, time) : 0;
    rewind_jump_near(&stepper->rewind, target);
    if (stepper->rewind.step < target && !rewind_advance(&stepper->rewind, target)) {
        problems_fail(problems, "blew up at %.3f s: %s",
                      ticks_to_seconds(stepper_time_after(stepper, 1)), stepper->blow_up.error);
        return SEEK_BLEW_UP;
    }
    return stepper->rewind.step == target ? SEEK_ARRIVED : SEEK_UNDER_WAY;
}

void stepper_input(Stepper *stepper, Input input)
{
    int64_t now = stepper->rewind.step;
    input.time = time_of_step(stepper, now);
    while (stepper->paces[stepper->pace_count - 1].step > now)
        stepper->pace_count--;
    stepper->log->count = input_log_find(stepper->log, input.time + 1);
    rewind_discard_future(&stepper->rewind);

    input_log_add(stepper->log, input);
    input_apply(stepper->scene, &input);
    if (step_length(stepper) != stepper->paces[stepper->pace_count - 1].length)
        add_pace(stepper, now, input.time);
}
