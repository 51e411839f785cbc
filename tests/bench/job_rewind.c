// Lab: lab07_physics
// The cloth scene as the lab runs it: how far ahead of real time it is, and how long b takes.
// Times are of the processor, so that another program's turn does not count as a slow press.
#include "../../lab07_physics/scenes/scenes.h"
#include "app/run/stepper.h"
#include "bench.h"

#include <time.h>

static const Scene *const SCENE = &CLOTH_SCENE;
static Stepper stepper;
static InputLog inputs;

static double processor_s(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void set(const char *name, const char *text)
{
    Problems problems = {0};
    const Param *param = param_find(SCENE->params, name);
    double number = 0;
    bench_agree(param_parse(param, text, &number, &problems), "%s", problems.error);
    param_set(param, number);
}

static void begin(const char *size, const char *solver)
{
    for (const Param *param = SCENE->params; param->name; param++)
        param_set(param, param->initial);
    set("size", size);
    set("solver", solver);
    SCENE->start();
    stepper_start(&stepper, SCENE, &inputs);
}

static void end(void)
{
    stepper_stop(&stepper);
    input_log_free(&inputs);
    SCENE->stop();
}

// Returns how long it took.
static double show(Ticks time)
{
    Problems problems = {0};
    double start_s = processor_s();
    Seek seek = SEEK_UNDER_WAY;
    while (seek == SEEK_UNDER_WAY)
        seek = stepper_seek(&stepper, time, &problems);
    bench_agree(seek == SEEK_ARRIVED, "%s", problems.error);
    SCENE->update(ticks_to_seconds(time));
    return processor_s() - start_s;
}

static void measure_pace(const char *figure, const char *solver)
{
    const int run_s = 10;
    begin("64", solver);
    bench_figure(figure, show(run_s * TICKS_PER_SECOND) / run_s, "of real time");
    end();
}

static void measure_rewind(void)
{
    enum { RUN_S = 600, PRESSES = 1800 };
    begin("32", "xpbd");
    size_t most_bytes = 0;
    for (int step = 0; step < RUN_S * 60; step++) {
        stepper_seek(&stepper, stepper_time_after(&stepper, 1), &(Problems){0});
        most_bytes =
            rewind_bytes(&stepper.rewind) > most_bytes ? rewind_bytes(&stepper.rewind) : most_bytes;
    }
    bench_agree(stepper_time(&stepper) == RUN_S * TICKS_PER_SECOND, "the cloth blew up");

    double total_s = 0;
    double longest_s = 0;
    for (int press = 0; press < PRESSES; press++) {
        double time_s = show(stepper_time_after(&stepper, -1));
        total_s += time_s;
        longest_s = fmax(longest_s, time_s);
    }
    bench_figure("rewind.mean", 1e3 * total_s / PRESSES, "ms a press");
    bench_figure("rewind.longest", 1e3 * longest_s, "ms");
    bench_figure("rewind.checkpoints_at_most", (double)most_bytes / 1e6, "MB");
    end();
}

int main(void)
{
    measure_pace("cloth_64.xpbd", "xpbd");
    measure_pace("cloth_64.xpbd_tuned", "xpbd_tuned");
    measure_rewind();
    return 0;
}
