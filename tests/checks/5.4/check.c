#include "check.h"

#include "bezier_easing.h"

// The handles of `ease` in CSS.
static const BezierEasing EASE = {0.25f, 0.1f, 0.25f, 1};

// Whether the exercise, given the y of the point at s, answers with its x.
static bool swaps_axes(BezierEasing curve, double s)
{
    float y = (float)bezier_coordinate(curve.y1, curve.y2, s);
    return close_to(bezier_easing_apply(curve, y), bezier_coordinate(curve.x1, curve.x2, s), 1e-3);
}

// Picks the point of the curve at s, and asks for it again by its x.
static void check_point(BezierEasing curve, double s, const char *advice)
{
    float u = (float)bezier_coordinate(curve.x1, curve.x2, s);
    double y = bezier_coordinate(curve.y1, curve.y2, s);
    given("cubic-bezier(%g, %g, %g, %g), u=%g", curve.x1, curve.y1, curve.x2, curve.y2, u);
    float got = bezier_easing_apply(curve, u);
    suspect(got == u, "That is still a straight line.");
    suspect(close_to(got, bezier_coordinate(curve.y1, curve.y2, u), 1e-5),
            "That takes u for the parameter s. It is an x: first find the s that has this x.");
    suspect(close_to(got, s, 1e-5), "That is the parameter s itself: return the y there.");
    suspect((got == 1 && y > 1) || (got == 0 && y < 0),
            "It stops at 0 or 1. Do not clamp: handles beyond them are meant to overshoot.");
    bool is_gentle = curve.x1 > 0 && curve.x1 < 1;
    suspect((close_to(got, 0, 2e-3) || close_to(got, 1, 2e-3)) && !close_to(got, y, 0.02),
            "The search ran to an end of the curve. Is the comparison the right way round? If x "
            "is below u, the answer is in the upper half.");
    suspect(is_gentle && close_to(got, y, 0.02),
            "That is close, but the search stops too soon. Each halving "
            "gains one binary digit of s, and 20 are enough.");
    suspect(swaps_axes(curve, s),
            "That has x and y swapped: search with the handles' x1 and x2, then evaluate with "
            "their y1 and y2.");
    advise(advice);
    expect_number("#", got, y, 1.2e-4);
}

static void check_cost(void)
{
    given("1000 values of one easing");
    for (int i = 0; i < 1000; i++) {
        bezier_easing_apply(EASE, any_number(0.01f, 0.99f));
        advise("Halve the range of s at each try, instead of stepping along it.");
        expect_quick();
    }
}

void check(void)
{
    if (part("gentle curves")) {
        check_point(EASE, 0.4, "Find the s at which x is u, and return the y there.");
        for (int i = 1; i < 20; i++)
            check_point(EASE, i / 20.0 + 0.013,
                        "Is the search fine enough? Each halving gains one binary digit of s.");
        check_point((BezierEasing){0.3f, 1.5f, 0.7f, 1.5f}, 0.6,
                    "y may go above 1; only x is sure to grow.");
        check_point((BezierEasing){0.3f, -1, 0.6f, 0.5f}, 0.2,
                    "y may go below 0; only x is sure to grow.");
    }
    if (part("steep curves")) {
        const char *steep = "Here the curve is almost vertical, so x hardly changes with s. Narrow "
                            "down s itself, and beware of dividing by the slope of x.";
        check_point((BezierEasing){1, 0, 0, 1}, 0.52, steep);
        check_point((BezierEasing){0, 1, 0, 1}, 0.02, steep);
        check_point((BezierEasing){1, 0, 1, 0}, 0.95, steep);
    }
    if (part("the cost")) {
        check_point(EASE, 0.7, "This part needs the value to be right as well.");
        check_cost();
    }
}
