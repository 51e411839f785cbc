// The mouse on a scene that is really drawn, and only notes what it is told.
#include "app/command/capture.h"
#include "app/run/session.h"
#include "app/window/mouse.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "testing.h"

enum { HANDLE = 7, GRAPH = 8 };

static App app;
static View view;
static Plot plot;
static Touch last;

static void draw(const Frame *frame)
{
    view = frame->view;
    plot = plot_begin((Rect){0, 400, 300, 200}, (Axis){"t", 0, 10}, (Axis){"x", -1, 1});
    controls_plot(GRAPH, &plot);
    controls_handle(HANDLE, &view, v3(1, 0, 0), v3(0, 1, 0), COLOUR_SKY);
}

static void touch(Touch given)
{
    last = given;
}

static const Scene SCENE = {.name = "probe",
                            .title = "Probe",
                            .draw = draw,
                            .touch = touch,
                            .camera = {.radius = 4, .yaw_deg = 30, .pitch_deg = 40}};
static const Lab LAB = {"probe", "Probe", (const Scene *const[]){&SCENE, NULL}, true};

static int begin(void **state)
{
    (void)state;
    Problems problems = {0};
    screen_resize(480, 300);
    app_init(&app, &LAB);
    app.options.no_overlay = true;
    return !session_begin(&app, (Launch){.scene = &SCENE}, &problems) ||
           !capture_frame(&app, &problems).rgba;
}

static int end(void **state)
{
    (void)state;
    session_end(&app);
    return 0;
}

TEST(a_handle_follows_the_mouse_in_its_plane_without_jumping)
{
    vec2s off_centre = v2(5, -3);
    vec3s goal = v3(-2, 0, 1);
    vec2s to = glms_vec2_add(view_project(&view, goal), off_centre);
    mouse_press(&app, MOUSE_LEFT, glms_vec2_add(view_project(&view, v3(1, 0, 0)), off_centre));
    assert_true(last.kind == TOUCH_GRAB && last.id == HANDLE);
    assert_vec3_near(last.point, v3(1, 0, 0), 0);
    mouse_move(&app, to);
    mouse_release(&app, to);
    assert_int_equal(last.kind, TOUCH_DROP);
    assert_vec3_near(last.point, goal, 1e-3);
    assert_near(app.camera.yaw_deg, 30, 0);
}

TEST(a_click_in_a_graph_comes_in_its_units)
{
    vec2s at = rect_point(plot.frame, 0.3f, 0.25f);
    mouse_press(&app, MOUSE_RIGHT, at);
    mouse_release(&app, at);
    assert_true(last.kind == TOUCH_CONTEXT && last.id == GRAPH);
    assert_vec3_near(last.point, v3(3, 0.5f, 0), 1e-4);
}

TEST(a_drag_on_the_stage_orbits_and_is_no_click)
{
    mouse_press(&app, MOUSE_LEFT, v2(800, 100));
    mouse_move(&app, v2(750, 500));
    mouse_release(&app, v2(750, 500));
    assert_true(app.camera.yaw_deg > 30 && app.camera.pitch_deg == 89);
    assert_int_equal(app.timeline.inputs.count, 0);
    mouse_wheel(&app, 1, v2(800, 100));
    assert_true(app.camera.radius < 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_handle_follows_the_mouse_in_its_plane_without_jumping,
                                        begin, end),
        cmocka_unit_test_setup_teardown(a_click_in_a_graph_comes_in_its_units, begin, end),
        cmocka_unit_test_setup_teardown(a_drag_on_the_stage_orbits_and_is_no_click, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
