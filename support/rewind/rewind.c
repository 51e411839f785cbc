#include "rewind/rewind.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { NO_STEP = -1 };

static const Snapshot *keep_recent(Rewind *rewind)
{
    Snapshot *slot = &rewind->recent[rewind->step % rewind->recent_count];
    slot->step = rewind->step;
    slot->size = rewind->model.save(rewind->model.context, slot->state);
    assert(slot->size <= rewind->model.max_state_size);
    return slot;
}

static void free_checkpoint(Rewind *rewind, int index)
{
    rewind->checkpoint_bytes -= rewind->checkpoints[index].size;
    free(rewind->checkpoints[index].state);
}

static void thin_out(Rewind *rewind)
{
    for (int i = 0; i < rewind->checkpoint_count; i++) {
        if (i % 2 == 0)
            rewind->checkpoints[i / 2] = rewind->checkpoints[i];
        else
            free_checkpoint(rewind, i);
    }
    rewind->checkpoint_count = (rewind->checkpoint_count + 1) / 2;
    rewind->interval *= 2;
}

static bool checkpoint_due(const Rewind *rewind)
{
    return rewind->step == rewind->checkpoint_count * rewind->interval;
}

static void keep_checkpoint(Rewind *rewind)
{
    Snapshot snapshot = *keep_recent(rewind);
    while (rewind->checkpoint_count == REWIND_MAX_CHECKPOINTS ||
           rewind->checkpoint_bytes + snapshot.size > rewind->checkpoint_budget) {
        thin_out(rewind);
        if (!checkpoint_due(rewind))
            return;
    }
    snapshot.state = memory_copy(snapshot.state, snapshot.size, 1);
    rewind->checkpoints[rewind->checkpoint_count++] = snapshot;
    rewind->checkpoint_bytes += snapshot.size;
}

// The latest kept state at or before `step`. There always is one: step 0 is never dropped.
static const Snapshot *latest_snapshot(const Rewind *rewind, int64_t step)
{
    int64_t index = step / rewind->interval;
    int last = rewind->checkpoint_count - 1;
    const Snapshot *best = &rewind->checkpoints[index < last ? index : last];
    for (int i = 0; i < rewind->recent_count; i++) {
        const Snapshot *recent = &rewind->recent[i];
        if (recent->step > best->step && recent->step <= step)
            best = recent;
    }
    return best;
}

static void load(Rewind *rewind, const Snapshot *snapshot)
{
    rewind->model.load(rewind->model.context, snapshot->state, snapshot->size);
    rewind->step = snapshot->step;
    rewind->model.apply_inputs(rewind->model.context, rewind->step);
}

static bool try_step(Rewind *rewind, int64_t target)
{
    if (!rewind->model.step(rewind->model.context))
        return false;
    rewind->step++;
    if (checkpoint_due(rewind))
        keep_checkpoint(rewind);
    else if (target - rewind->step < rewind->recent_count) // Earlier ones would be overwritten.
        keep_recent(rewind);
    rewind->model.apply_inputs(rewind->model.context, rewind->step);
    return true;
}

void rewind_discard_future(Rewind *rewind)
{
    while (rewind->checkpoints[rewind->checkpoint_count - 1].step > rewind->step)
        free_checkpoint(rewind, --rewind->checkpoint_count);
    for (int i = 0; i < rewind->recent_count; i++)
        if (rewind->recent[i].step > rewind->step)
            rewind->recent[i].step = NO_STEP;
}

Rewind rewind_create(Rewindable model, int interval, size_t budget_bytes)
{
    size_t in_a_quarter = budget_bytes / 4 / model.max_state_size;
    assert(interval > 0 && in_a_quarter > 0);
    Rewind rewind = {
        .model = model,
        .checkpoints = memory_new(REWIND_MAX_CHECKPOINTS, sizeof(Snapshot)),
        .interval = interval,
        .recent_count = in_a_quarter < REWIND_MAX_RECENT ? (int)in_a_quarter : REWIND_MAX_RECENT,
    };
    for (int i = 0; i < rewind.recent_count; i++)
        rewind.recent[i] = (Snapshot){NO_STEP, memory_new(model.max_state_size, 1), 0};
    rewind.checkpoint_budget = budget_bytes - rewind_bytes(&rewind);
    keep_checkpoint(&rewind);
    return rewind;
}

void rewind_free(Rewind *rewind)
{
    for (int i = 0; i < rewind->checkpoint_count; i++)
        free_checkpoint(rewind, i);
    for (int i = 0; i < rewind->recent_count; i++)
        free(rewind->recent[i].state);
    free(rewind->checkpoints);
    *rewind = (Rewind){0};
}

void rewind_jump_near(Rewind *rewind, int64_t target)
{
    assert(target >= 0);
    const Snapshot *snapshot = latest_snapshot(rewind, target);
    if (rewind->step > target || rewind->step < snapshot->step)
        load(rewind, snapshot);
}

bool rewind_advance(Rewind *rewind, int64_t target)
{
    if (try_step(rewind, target))
        return true;

    int64_t last_good = rewind->step;
    load(rewind, latest_snapshot(rewind, last_good));
    while (rewind->step < last_good && try_step(rewind, last_good))
        continue;
    return false;
}

size_t rewind_bytes(const Rewind *rewind)
{
    return rewind->checkpoint_bytes + (size_t)rewind->recent_count * rewind->model.max_state_size;
}
