#include "driver/judge.h"

#include "driver/causes.h"
#include "driver/timing.h"

static bool is_glass(const Draw *draw)
{
    return draw->colour.a < 1;
}

static const char *name_of(const Drawing *expected, int index)
{
    return is_glass(&expected->draws[index]) ? "glass" : "solid";
}

static void suspect_glass(const Draw *pane, const Draw *wanted)
{
    bool straight = close_to_colour(pane->colour, wanted->colour, 0.01); // Not premultiplied.
    suspect(pane->source_factor == GL_ONE && pane->destination_factor == GL_ZERO,
            "The glass is not blended: it needs both glEnable(GL_BLEND) and glBlendFunc.");
    suspect(pane->destination_factor != GL_ONE_MINUS_SRC_ALPHA ||
                (straight && pane->source_factor != GL_SRC_ALPHA),
            "The factors of glBlendFunc are not those of `over`: the source's is its alpha, and "
            "the destination's is one minus that.");
    suspect(pane->depth_tested && pane->depth_written,
            "Depth is written by glass: turn the depth mask off for it.");
}

// `places` says, for each of the solution's draws, when the program made it.
static void suspect_late_solid(const Drawing *expected, const int *places)
{
    for (int solid = 0; solid < expected->count; solid++)
        for (int pane = 0; pane < expected->count; pane++)
            suspect(!is_glass(&expected->draws[solid]) && is_glass(&expected->draws[pane]) &&
                        places[pane] < places[solid],
                    "A solid is drawn after the glass, and covers it: the solids come first. If "
                    "you sort them together, look at the comparison and the count.");
}

static void suspect_order(const Drawing *expected, const int *places)
{
    int in_order = 0, reversed = 0;
    for (int i = 0; i < expected->count; i++) {
        for (int later = i + 1; later < expected->count; later++) {
            if (!is_glass(&expected->draws[later]))
                continue;
            if (!is_glass(&expected->draws[i]))
                continue;
            if (places[later] < places[i])
                reversed++;
            else
                in_order++;
        }
    }
    suspect(reversed > 0 && in_order == 0,
            "The panes are drawn from near to far, and should go from far to near. Does each have "
            "its depth, from the view matrix alone, and does the sort go the right way?");
    suspect(reversed > 0, "The panes are not sorted from far to near. Does each have its depth for "
                          "this frame, before the sort?");
}

static void suspect_frame(const Frame *got, const Frame *expected)
{
    const Drawing *right = &expected->drawing;
    int places[DRAWING_MAX_DRAWS] = {0};
    for (int i = 0; i < right->count; i++) {
        places[i] = drawing_find(&got->drawing, &right->draws[i]);
        if (places[i] < 0)
            return;
    }
    suspect_late_solid(right, places);
    suspect_draws(&got->drawing, right, name_of);
    for (int i = 0; i < right->count; i++) {
        if (is_glass(&right->draws[i]))
            suspect_glass(&got->drawing.draws[places[i]], &right->draws[i]);
    }
    suspect_order(right, places);
}

static const Subject SUBJECT = {.id = "4.6", .name_of = name_of, .suspect_frame = suspect_frame};

// How far ahead of the eye the middle of its mesh is.
static float depth_of(const Draw *draw)
{
    return glms_mat4_mulv(draw->camera, draw->place.col[3]).w;
}

// A sort by the wrong measure is right most of the time, so this goes all the way round.
static void check_picture(void)
{
    judge_picture();
    for (int step = 0; step < 32; step++) {
        user_keys("ff");
        user_look();
        given("at %.2f s", user_title_time());
        const Drawing *drawing = &watched.shown.drawing;
        for (const Draw *draw = drawing->draws + 1; draw < drawing->draws + drawing->count;
             draw++) {
            if (!is_glass(draw - 1) || !is_glass(draw))
                continue;
            suspect(true, "The panes are not sorted from far to near. Does each have its depth "
                          "from draw_order_depth, for this frame?");
            expect_that(
                depth_of(draw) < depth_of(draw - 1) + 0.01f,
                "expected the pane at a depth of %.2f m before that at %.2f m, got it after",
                depth_of(draw), depth_of(draw - 1));
        }
    }
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "resizing", judge_resizing);
}
