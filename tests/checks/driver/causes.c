#include "causes.h"

#include "camera.h"
#include "check.h"
#include "glut.h"

static bool tests_depth(const Drawing *drawing)
{
    bool tested = false;
    for (int i = 0; i < drawing->count; i++)
        tested = tested || drawing->draws[i].depth_tested;
    return tested;
}

void suspect_clears(const FrameLog *got, const Drawing *expected)
{
    suspect(!got->colour_cleared, "There is no clear: what was left in the colour buffer shows "
                                  "(the check leaves magenta). Start each frame with glClear.");
    suspect(got->cleared_late, "glClear comes after some of the drawing, and wipes that out.");
    Colour is = got->drawing.background;
    suspect_that(expected && !close_to_colour(colour_with_alpha(is, 1),
                                              colour_with_alpha(expected->background, 1), 0.02),
                 "The clear colour was (%.2g, %.2g, %.2g). Give glClearColor the parts of "
                 "COLOUR_BACKGROUND, before the first glClear.",
                 is.r, is.g, is.b);
    if (!tests_depth(&got->drawing))
        return;
    suspect(!glut.has_depth && expected && tests_depth(expected),
            "The window has no depth buffer: its display mode lacks GLUT_DEPTH. Use window_open.");
    suspect(glut.has_depth && !got->depth_cleared && got->depth_clear_masked,
            "The depth buffer was not cleared, because the depth mask is off, which stops glClear "
            "too. Turn it on before you clear.");
    suspect(glut.has_depth && !got->depth_cleared,
            "The depth buffer was not cleared: give glClear GL_DEPTH_BUFFER_BIT as well.");
}

void suspect_viewport(const Drawing *got, const Drawing *expected)
{
    suspect(got->count == 0 && expected->count > 0,
            "Nothing was drawn between the clear and the swap.");
    for (const Draw *draw = got->draws; draw < got->draws + got->count; draw++) {
        // With no camera, a smaller viewport is one way to keep a picture's shape.
        const int32_t *port = draw->viewport;
        bool whole = !port[0] && !port[1] && port[2] == glut.width && port[3] == glut.height;
        bool inside = port[0] + port[2] <= glut.width && port[1] + port[3] <= glut.height;
        if (whole || (inside && !draw->has_camera))
            continue;
        suspect(port[2] == FIRST_WIDTH && port[3] == FIRST_HEIGHT,
                "The viewport still has the window's old size: call glViewport in reshape.");
        suspect_that(true,
                     "The viewport is %d x %d at (%d, %d), in a window of %d x %d: give "
                     "glViewport the size that reshape gets.",
                     port[2], port[3], port[0], port[1], glut.width, glut.height);
    }
}

int drawing_find(const Drawing *drawing, const Draw *wanted)
{
    for (int i = 0; i < drawing->count; i++) {
        const Draw *draw = &drawing->draws[i];
        if (draw->vertex_count == wanted->vertex_count &&
            close_to_mat4(draw->place, wanted->place, 0.005))
            return i;
    }
    return -1;
}

const Draw *drawing_find_moved(const Drawing *got, const Drawing *expected, int index)
{
    const Draw *wanted = &expected->draws[index];
    for (const Draw *draw = got->draws; draw < got->draws + got->count; draw++) {
        if (draw->vertex_count == wanted->vertex_count &&
            close_to_colour(draw->colour, wanted->colour, 0.01) && drawing_find(expected, draw) < 0)
            return draw;
    }
    return NULL;
}

static void suspect_absent(const Drawing *got, const Drawing *expected, int index, const char *name)
{
    const Draw *draw = drawing_find_moved(got, expected, index);
    if (!draw) {
        suspect_that(got->count < expected->count,
                     "The scene has %d draw calls, and yours %d: the first that is missing is for "
                     "the %s. Does each loop go through all of its items?",
                     expected->count, got->count, name);
        return;
    }
    vec3s a = glms_vec3(draw->place.col[3]), b = glms_vec3(expected->draws[index].place.col[3]);
    suspect_that(!close_to_vec3(a, b, 0.005),
                 "The %s is at (%.2f, %.2f, %.2f), and should be at (%.2f, %.2f, %.2f). Is it "
                 "placed for the title's time, in seconds?",
                 name, a.x, a.y, a.z, b.x, b.y, b.z);
    suspect_that(true, "The %s is in its place, but is turned or scaled wrongly.", name);
}

static void suspect_switches(const Draw *draw, const Draw *wanted, const char *name)
{
    suspect_that(wanted->depth_tested && !draw->depth_tested,
                 "The %s has no depth test, so it covers whatever was drawn before it: "
                 "glEnable(GL_DEPTH_TEST).",
                 name);
    suspect(draw->depth_tested && draw->depth_function != GL_LESS &&
                draw->depth_function != GL_LEQUAL,
            "glDepthFunc has been changed, so the test no longer keeps what is nearer.");
    suspect_that(wanted->depth_tested && wanted->depth_written && !draw->depth_written,
                 "The %s is drawn with the depth mask off, so it hides nothing.", name);
    if (draw->culled && !wanted->culled)
        advise("GL_CULL_FACE is on, and hides faces that are seen from behind.");
}

// Where the solution has no depth test, its shapes all have one depth.
static void suspect_needless_depth_test(const Drawing *got, const Drawing *expected)
{
    if (!glut.has_depth || tests_depth(expected))
        return;
    bool written = false;
    for (const Draw *draw = got->draws; draw < got->draws + got->count; draw++) {
        suspect(written && draw->depth_tested && draw->depth_function == GL_LESS,
                "The depth test is on. This lab's shapes all have one depth, so where they overlap "
                "the first hides the rest.");
        written = written || (draw->depth_tested && draw->depth_written);
    }
}

void suspect_draws(const Drawing *got, const Drawing *expected,
                   const char *(*name_of)(const Drawing *expected, int index))
{
    for (int i = 0; i < expected->count; i++) {
        if (drawing_find(got, &expected->draws[i]) < 0)
            suspect_absent(got, expected, i, name_of(expected, i));
    }
    for (int i = 0; i < got->count && expected->count > 0; i++) {
        if (got->draws[i].has_camera && expected->draws[0].has_camera)
            suspect_camera(got->draws[i].camera, expected->draws[0].camera);
    }
    for (int i = 0; i < expected->count; i++) {
        int found = drawing_find(got, &expected->draws[i]);
        if (found >= 0)
            suspect_switches(&got->draws[found], &expected->draws[i], name_of(expected, i));
    }
    suspect_needless_depth_test(got, expected);
    suspect_that(got->count > expected->count, "There are %d draw calls, and the scene has %d.",
                 got->count, expected->count);
}
