// rewind.h: takes a simulation that advances in steps back to any earlier step, bit for bit.
//
// Running the equations backward does not work: what damping took away is gone. So this keeps a
// copy of the state every few steps, a checkpoint. To reach a step it loads the checkpoint before
// it and runs forward again, while the model applies the inputs that it has logged. When the
// checkpoints fill their budget, every other one is dropped. The states of the last steps computed
// are kept too, so that going back step by step replays the stretch between two checkpoints once.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What is being simulated. The same state and the same input must always give the same bits.
typedef struct {
    void *context; // Handed to each function.
    size_t max_state_size;

    size_t (*save)(void *context, void *state); // Returns how many bytes it wrote.
    void (*load)(void *context, const void *state, size_t size);
    void (*apply_inputs)(void *context, int64_t step); // All that were made at that step.
    bool (*step)(void *context);                       // False if the new state is of no use.
} Rewindable;

// The state as a step left it, before that step's inputs.
typedef struct {
    int64_t step;
    void *state;
    size_t size;
} Snapshot;

enum { REWIND_MAX_RECENT = 64, REWIND_MAX_CHECKPOINTS = 8192 };

typedef struct {
    Rewindable model;
    int64_t step; // Where the model stands, with the inputs of this step applied.

    Snapshot *checkpoints; // Number i is of step i * interval.
    int checkpoint_count;
    int64_t interval;
    size_t checkpoint_bytes, checkpoint_budget;

    Snapshot recent[REWIND_MAX_RECENT]; // Step n is at n % recent_count, if anywhere.
    int recent_count;
} Rewind;

// The model's present state becomes step 0. Checkpoints start `interval` steps apart. All the
// states kept stay within `budget_bytes`, which must hold at least four of the largest.
Rewind rewind_create(Rewindable model, int interval, size_t budget_bytes);
void rewind_free(Rewind *rewind);

// Loads the latest kept state at or before `target`, unless the model already stands nearer.
void rewind_jump_near(Rewind *rewind, int64_t target);

// Computes one step on the way to `target` and applies its logged inputs. If the step fails,
// returns false with the model as it was.
bool rewind_advance(Rewind *rewind, int64_t target);

// Forgets the states after the present step. Call it when an input is made.
void rewind_discard_future(Rewind *rewind);

// What the kept states take up.
size_t rewind_bytes(const Rewind *rewind);
