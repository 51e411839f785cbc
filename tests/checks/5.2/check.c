#include "check.h"

#include "envelope.h"

static float level(Envelope envelope, double time_s)
{
    given("in %g s, hold %.12g s, out %g s, %s, at %.12g s", envelope.in_s, envelope.hold_s,
          envelope.out_s, EASING_NAMES[envelope.easing], time_s);
    return envelope_level(envelope, time_s);
}

static void check_straight_ramps(void)
{
    const Envelope envelope = {2, 3, 4, EASING_LINEAR};
    float got = level(envelope, 0.5);
    suspect(got == 1 && envelope_level(envelope, 0.01) == 1,
            "It is fully on at once: it should rise during in_s.");
    advise("Progress on the way in is the share of in_s that has gone.");
    expect_number("#", got, 0.25, 1e-5);

    got = level(envelope, 4);
    advise("The hold starts when the fade in ends, so it lasts until in_s + hold_s.");
    expect_number("#", got, 1, 0);

    got = level(envelope, 6);
    suspect(close_to(got, 0.25, 1e-4),
            "That rises again: on the way out, use the time that is left.");
    advise("The way out starts at in_s + hold_s and has its own duration, out_s.");
    expect_number("#", got, 0.75, 1e-5);

    const double outside_s[] = {-1, 9, 50};
    for (int i = 0; i < COUNT_OF(outside_s); i++) {
        got = level(envelope, outside_s[i]);
        advise("Before the start and from the end on, the level is 0.");
        expect_number("#", got, 0, 0);
    }
}

static void check_eased_ramps(void)
{
    const Envelope envelope = {2, 3, 4, EASING_IN_QUAD};
    float got = level(envelope, 1);
    suspect(close_to(got, 0.5, 1e-4), "The way in is not eased.");
    expect_number("#", got, 0.25, 1e-5);

    got = level(envelope, 7);
    suspect(close_to(got, 0.5, 1e-4), "The way out is not eased.");
    suspect(close_to(got, 0.75, 1e-4),
            "That is the easing upside down, 1 - e(u). Played backwards it is e(1 - u).");
    expect_number("#", got, 0.25, 1e-5);
}

// At `u`, the easing is outside 0 to 1.
static void check_overshoot(Easing easing, float u)
{
    const Envelope envelope = {2, 3, 4, easing};
    const double times_s[] = {2 * u, 9 - 4 * u};
    for (int i = 0; i < COUNT_OF(times_s); i++) {
        float got = level(envelope, times_s[i]);
        suspect(got == 0 || got == 1, "It stops at 0 or 1. Do not clamp what the easing returns: "
                                      "this one is meant to overshoot.");
        expect_number("#", got, easing_apply(easing, u), 1e-4);
    }
}

static void check_cut(Envelope envelope, double time_s, float expected)
{
    float got = level(envelope, time_s);
    advise("A part that lasts 0 s is over at once: skip it, and do not divide by 0.");
    expect_number("#", got, expected, 1e-6);
}

void check(void)
{
    if (part("straight ramps"))
        check_straight_ramps();
    if (part("eased ramps")) {
        check_eased_ramps();
        check_overshoot(EASING_OUT_BACK, 0.625f);
        check_overshoot(EASING_IN_BACK, 0.375f);
    }
    if (part("cuts")) {
        check_cut((Envelope){0, 1, 1, EASING_LINEAR}, 0, 1);
        check_cut((Envelope){0, 1, 1, EASING_LINEAR}, -0.001, 0);
        check_cut((Envelope){0, 1, 2, EASING_LINEAR}, 2, 0.5f);
        check_cut((Envelope){1, 1, 0, EASING_LINEAR}, 1.999, 1);
        check_cut((Envelope){1, 1, 0, EASING_LINEAR}, 2, 0);
        check_cut((Envelope){1, 0, 1, EASING_LINEAR}, 1, 1);
        check_cut((Envelope){0, 0, 0, EASING_LINEAR}, 0, 0);
    }
    if (part("long and short times")) {
        advise("A float has too few digits for a late time: subtract the times as doubles.");
        expect_number("#", level((Envelope){1, 99999.001, 0.004, EASING_LINEAR}, 100000.002), 0.75,
                      1e-4);
        advise("Only a duration of exactly 0 is a cut.");
        expect_number("#", level((Envelope){4e-5, 1, 1, EASING_LINEAR}, 1e-5), 0.25, 1e-4);
        expect_number("#", level((Envelope){1, 1, 4e-5, EASING_LINEAR}, 2.00001), 0.75, 1e-4);
    }
}
