#include "check.h"

#include "gait.h"

#include <stdlib.h>

// A foot that swings evenly about `middle_m`, and goes backwards through it at phase 0.
typedef struct {
    double first_phase, cycles, cycle_s, middle_m, reach_m, first_s;
    bool trembles;
} Swing;

enum { FRAMES_A_CYCLE = 40 };

static double time_of(Swing swing, double phase)
{
    return swing.first_s + (phase - swing.first_phase) * swing.cycle_s;
}

// The body speeds up, so no two cycles have the same stride.
static double gone_at(double phase)
{
    return 1000.7 + 1.3 * phase + 0.05 * phase * phase;
}

// The cycle should be found from the phase `start` to `end`, with the foot down at `down`.
static void check_measure(Swing swing, double start, double end, double down, const char *advice)
{
    int count = (int)lround(swing.cycles * FRAMES_A_CYCLE) + 1;
    GaitFrame *frames = memory_new((size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) {
        double phase = swing.first_phase + (double)i / FRAMES_A_CYCLE;
        double ahead = fmax(-1, fmin(1, -asin(sin(2 * GLM_PI * phase))));
        // Just before each pass, it darts most of the way to being clear on the other side.
        if (swing.trembles && close_to(fmod(phase, 0.5), 0.425, 0.0125))
            ahead = -copysign(0.45, ahead);
        frames[i] = (GaitFrame){time_of(swing, phase), gone_at(phase),
                                swing.middle_m + swing.reach_m * ahead};
    }
    given("%g cycles of %g s, from phase %g at %g s, with the foot %s between %g and %g m",
          swing.cycles, swing.cycle_s, swing.first_phase, swing.first_s,
          swing.trembles ? "trembling as it swings" : "swinging", swing.middle_m - swing.reach_m,
          swing.middle_m + swing.reach_m);
    Gait got = gait_measure(FENCED(frames, count), count);
    fence_off();
    free(frames);

    double cycle_s = (end - start) * swing.cycle_s, frame_s = swing.cycle_s / FRAMES_A_CYCLE;
    double into = (got.start_s - swing.first_s) / frame_s;
    suspect(close_to(got.cycle_s, swing.cycles * swing.cycle_s, 1e-6), "That is the whole clip.");
    suspect(close_to(got.cycle_s, swing.cycle_s / 2, 1e-6),
            "That is one step. A cycle runs from the first pass to the third.");
    advise(advice);
    expect_number("cycle_s = #", got.cycle_s, cycle_s, 1e-4);
    suspect(close_to(into, round(into), 1e-6) &&
                close_to(got.start_s, time_of(swing, start), frame_s),
            "That is the time of a frame. A pass falls between two: interpolate.");
    advise(advice);
    expect_number("start_s = #", got.start_s, time_of(swing, start), 1e-4);
    advise("The stride is the ground covered in that cycle. Interpolate it too.");
    expect_number("stride_m = #", got.stride_m, gone_at(end) - gone_at(start), 5e-4);
    suspect(close_to(fabs(got.down_s - time_of(swing, down)), swing.cycle_s / 2, 1e-4),
            "There the foot swings forwards. It is down when it goes backwards.");
    suspect(close_to(got.down_s, time_of(swing, down + 1), 1e-4),
            "That is the cycle's end: down_s is the first pass backwards.");
    advise(advice);
    expect_number("down_s = #", got.down_s, time_of(swing, down), 1e-4);
}

// Uneven frames, of which two are exactly in the middle. `way` is 1, or -1 for their mirror image.
static void check_few_frames(int way)
{
    const double ahead[] = {3, 4, 1, 0, -3, -4, 0, 2.5, 1, -3};
    GaitFrame frames[10];
    for (int i = 0; i < 10; i++)
        frames[i] = (GaitFrame){0.25 * i, 0.5 * i, way * ahead[i] / 8};
    given("frames 0.25 s apart, the foot ahead by %d/8 m times 3, 4, 1, 0, -3, -4, 0, 2.5, 1, -3",
          way);
    Gait got = gait_measure(frames, 10);
    advise("A frame that is exactly in the middle is a crossing too.");
    expect_number("start_s = #", got.start_s, 0.75, 1e-6);
    advise("Interpolate between the two frames on either side of the middle.");
    expect_number("cycle_s = #", got.cycle_s, 1.3125, 1e-6);
    expect_number("down_s = #", got.down_s, way > 0 ? 0.75 : 1.5, 1e-6);
}

// They go at 1.18 and 3.57 m/s.
static const Gait GAITS[2] = {{0.4, 1.1, 1.3, 0.95}, {2.3, 0.7, 2.5, 2.4}};

static void check_mix(const Gait gaits[2], double phase, double speed, double step_s, double share)
{
    Gait walk = gaits[0], run = gaits[1];
    double slow = walk.stride_m / walk.cycle_s, fast = run.stride_m / run.cycle_s;
    given("gaits of %g m in %g s and %g m in %g s; %g s at %g m/s from phase %g", walk.stride_m,
          walk.cycle_s, run.stride_m, run.cycle_s, step_s, speed, phase);
    GaitMix got = gait_mix(gaits, phase, speed, step_s);
    suspect(share > 0 && share < 1 && close_to(got.share, (speed - slow) / (fast - slow), 1e-5),
            "That lerps the two speeds. It is stride and cycle that are lerped.");
    suspect(close_to(got.share, 1 - share, 1e-5) && share > 0 && share < 1,
            "That is the walk's share.");
    advise(share > 0 && share < 1 ? "The lerped stride over the lerped cycle must equal the speed."
                                  : "Beyond the gaits' own speeds, show the nearer gait alone. "
                                    "Compare speeds before you divide.");
    if (isnan(share)) // Any will do.
        share = fmin(fmax(got.share, 0), 1);
    expect_number("share = #", got.share, share, 1e-5);

    double stride_m = (1 - share) * walk.stride_m + share * run.stride_m;
    double cycle_s = (1 - share) * walk.cycle_s + share * run.cycle_s;
    suspect(got.phase >= 1, "The phase has not been wrapped.");
    expect_that(got.phase >= 0 && got.phase < 1, "expected a phase from 0 to 1, got %g", got.phase);
    double slid_m = remainder(speed * step_s - (got.phase - phase) * stride_m, stride_m);
    suspect(close_to(remainder(got.phase - phase - step_s / cycle_s, 1), 0, 1e-5),
            "The clock drives that phase. Beyond the gaits' own speeds only the ground can.");
    advise("One turn of the phase covers one stride of the mix.");
    expect_number("a foot slide of # m", slid_m, 0, 1e-5);

    for (int i = 0; i < 2; i++) {
        Gait gait = gaits[i];
        double into_s = got.clip_s[i] - gait.start_s;
        advise("Wrap each time into its cycle, which begins at start_s.");
        expect_that(into_s > -1e-6 && into_s < gait.cycle_s + 1e-6,
                    "expected clip_s[%d] from %g to %g, got %g", i, gait.start_s,
                    gait.start_s + gait.cycle_s, got.clip_s[i]);
        double out = remainder((got.clip_s[i] - gait.down_s) / gait.cycle_s - got.phase, 1);
        suspect(close_to(into_s, got.phase * gait.cycle_s, 1e-5),
                "That counts the phase from start_s. Phase 0 is at down_s.");
        advise("Both clips show the new phase, each at its own cycle's length.");
        expect_number(i ? "the run # of a cycle out of phase"
                        : "the walk # of a cycle out of phase",
                      out, 0, 1e-5);
    }
}

// Asks for the speed that this share is known to have.
static void check_share(double share, double phase, double step_s)
{
    check_mix(GAITS, phase, (1.3 + 1.2 * share) / (1.1 - 0.4 * share), step_s, share);
}

void check(void)
{
    if (part("the mix")) {
        check_share(0.45, 0.3, 0.1);
        for (int i = 0; i < 20; i++)
            check_share(0.02 + 0.05 * i, any_number(0, 1), any_number(0, 0.5f));
        check_share(0.3, 0.7, 0);
        check_share(0.6, 0.2, 3.7);
    }
    if (part("other speeds")) {
        check_mix(GAITS, 0.3, 0.6, 0.1, 0);
        check_mix(GAITS, 0.3, 3.7, 0.1, 1);
        check_mix((Gait[]){{0, 1, 1, 0}, {0, 1, 1.2, 0}}, 0.3, 1.5, 0.1, 1);
        check_mix(GAITS, 0.3, 0, 0.1, 0);
        const Gait bounding[2] = {{0, 1, 1, 0.5}, {0, 1.5, 3, 0.25}};
        check_mix(bounding, 0.6, 4, 0.1, 1);
        check_mix(bounding, 0.6, 7, 0.1, 1);
        check_mix((Gait[]){bounding[0], bounding[0]}, 0.6, 1, 0.1, NAN);
    }
    if (part("finding the cycle")) {
        const char *passes =
            "The cycle runs from the first pass to the third, whichever way they go.";
        check_measure((Swing){0.71, 2.5, 1.1, 0, 0.3, 0, false}, 1, 2, 1, passes);
        check_measure((Swing){0.21, 2.5, 0.7, 0, 0.3, 3, false}, 0.5, 1.5, 1, passes);
        check_measure((Swing){0.21, 1.375, 0.7, 0, 0.3, 3, false}, 0.5, 1.5, 1,
                      "The last frame counts too.");
        check_measure((Swing){0.41, 1.5, 0.7, 0, 0.3, 3, false}, 0.5, 1.5, 1,
                      "The first frame counts too.");
        for (int way = -1; way <= 1; way += 2)
            check_measure(
                (Swing){0.31, 3, 0.9, 0.13 * way, 0.02, 1e5, false}, 0.5, 1.5, 1,
                "The middle is half way between the foot's extremes, which need not be about 0.");
    }
    if (part("awkward clips")) {
        check_few_frames(1);
        check_few_frames(-1);
        const char *clear =
            "A pass goes from the front quarter of the foot's range to the back quarter, or the "
            "other way. Its time is that of the last crossing of the middle.";
        check_measure((Swing){0.21, 2.5, 1.1, 0.1, 0.3, 0, true}, 0.5, 1.5, 1, clear);
        check_measure((Swing){0.46, 2.5, 1.1, 0.1, 0.3, 0, false}, 1, 2, 1, clear);
        check_measure((Swing){0.96, 2.5, 1.1, 0.1, 0.3, 0, false}, 1.5, 2.5, 2, clear);
        const char *whole = "With fewer than three passes the whole clip is the cycle. The foot is "
                            "down at its pass backwards, or else at the start.";
        check_measure((Swing){0.21, 1, 1.1, 0, 0.3, 2, false}, 0.21, 1.21, 1, whole);
        check_measure((Swing){0.01, 1, 1.1, 0, 0.3, 2, false}, 0.01, 1.01, 0.01, whole);
        check_measure((Swing){0.21, 0.025, 1.1, 0, 0, 2, false}, 0.21, 0.235, 0.21, whole);
    }
}
