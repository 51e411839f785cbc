#include "app/window/mouse.h"

#include "app/overlay/overlay.h"
#include "app/run/session.h"
#include "app/run/viewpoint.h"
#include "gfx/screen.h"
#include "io/platform.h"
#include "math/view.h"
#include "ui/control_list.h"
#include "ui/notice.h"
#include "ui/plot.h"

static const float CLICK_SLACK = 4; // A press that moves no further than this is a click.
static const double LONG_PRESS_S = 0.5;
static const float ORBIT_DEG_PER_POINT = 0.4f;
static const float MAX_PITCH_DEG = 89;
static const float ZOOM_PER_CLICK = 1.12f;
static const float MIN_RADIUS = 1e-6f, MAX_RADIUS = 1e12f;
enum { ROWS_PER_CLICK = 3, POINTS_PER_ROW = 19 };

const Control *mouse_held(const App *app)
{
    const Mouse *mouse = &app->mouse;
    return mouse->holding && mouse->scene == app->scene ? &mouse->control : NULL;
}

static void hold(App *app, const Control *control)
{
    Mouse *mouse = &app->mouse;
    mouse->holding = control != NULL;
    if (!control)
        return;
    mouse->control = *control;
    mouse->scene = app->scene;
    if (control->view) {
        mouse->view = *control->view;
        mouse->control.view = &mouse->view;
    }
    if (control->plot) {
        mouse->plot = *control->plot;
        mouse->control.plot = &mouse->plot;
    }
}

static bool holds(const App *app, ControlKind kind)
{
    return mouse_held(app) && app->mouse.control.kind == kind;
}

static bool holds_handle(const App *app)
{
    return app->mouse.button == MOUSE_LEFT &&
           (holds(app, CONTROL_HANDLE) || holds(app, CONTROL_PLOT_HANDLE) ||
            holds(app, CONTROL_SURFACE));
}

// Where the ray meets the plane through `point`. False if it does not, or only at a glancing angle.
static bool meet_plane(const View *view, Ray ray, vec3s point, vec3s normal, vec3s *meeting)
{
    if (glms_vec3_norm2(normal) == 0)
        normal = view_ray(view, rect_point(view->area, 0.5f, 0.5f)).direction;
    float approach = glms_vec3_dot(ray.direction, glms_vec3_normalize(normal));
    float height = glms_vec3_dot(glms_vec3_sub(point, ray.origin), glms_vec3_normalize(normal));
    if (fabsf(approach) < 0.02f || height / approach < 0)
        return false;
    *meeting = glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, height / approach));
    return true;
}

static void send_touch(App *app, TouchKind kind)
{
    Mouse *mouse = &app->mouse;
    Control *control = &mouse->control;
    vec2s at = mouse->at;

    // A handle keeps its distance from the mouse instead of jumping to it.
    if (holds_handle(app) && control->kind != CONTROL_SURFACE)
        at = glms_vec2_add(rect_point(control->area, 0.5f, 0.5f),
                           glms_vec2_sub(at, mouse->pressed_at));

    Touch touch = {.kind = kind, .id = control->id};
    if (control->view)
        touch.ray = view_ray(control->view, at);
    if (control->kind == CONTROL_HANDLE) {
        if (kind == TOUCH_DRAG && !meet_plane(&mouse->view, touch.ray, control->position,
                                              control->normal, &control->position))
            return;
        touch.point = control->position;
    }
    if (control->plot) {
        const Plot *plot = control->plot;
        vec2s value = plot_from_screen(plot, at);
        touch.point = v3(glm_clamp(value.x, plot->x.min, plot->x.max),
                         glm_clamp(value.y, plot->y.min, plot->y.max), 0);
    }
    if (app->editing.calls && control->id >= EDITOR_FIRST_ID) {
        if (kind != TOUCH_DRAG || mouse->moved) // An unsteady click must not make a key.
            app->editing.calls->touch(app, touch);
    } else if (app->scene->touch) {
        session_input(app, (Input){.kind = INPUT_TOUCH, .touch = touch});
    }
}

static void work_widget(App *app)
{
    Mouse *mouse = &app->mouse;
    Rect track = rect_inset(mouse->control.area, mouse->control.margin);
    mouse->control.work(app, mouse->control.id,
                        glm_clamp_zo((mouse->at.x - track.x) / track.width));
}

static void pan(Camera *camera, Rect stage, vec2s by)
{
    mat4s eye_to_world = glms_mat4_inv(view_from_camera(*camera, stage).world_to_eye);
    float metres_per_point = 2 * camera->radius / fminf(stage.width, stage.height);
    vec3s shift = glms_mat4_mulv3(eye_to_world, v3(-by.x, by.y, 0), 0);
    camera->target = glms_vec3_add(camera->target, glms_vec3_scale(shift, metres_per_point));
}

static void drag_camera(App *app, vec2s by)
{
    Camera camera = app->camera;
    if (camera.flat || app->mouse.button != MOUSE_LEFT) {
        pan(&camera, app->mouse.stage, by);
    } else {
        camera.yaw_deg -= by.x * ORBIT_DEG_PER_POINT;
        camera.pitch_deg =
            glm_clamp(camera.pitch_deg + by.y * ORBIT_DEG_PER_POINT, -MAX_PITCH_DEG, MAX_PITCH_DEG);
    }
    viewpoint_move(app, camera);
}

// A finger on a slider may be about to scroll, so the slider waits to see which way it goes.
static bool slides(const App *app)
{
    return holds(app, CONTROL_SLIDER) && app->mouse.button == MOUSE_LEFT &&
           (app->mouse.moved || !screen_is_touch());
}

static bool starts_scrolling(const App *app)
{
    const Mouse *mouse = &app->mouse;
    vec2s way = glms_vec2_sub(mouse->at, mouse->pressed_at);
    return !holds_handle(app) && !slides(app) && fabsf(way.y) > fabsf(way.x) &&
           control_list_scroll(mouse->pressed_at, 0);
}

static void scroll(App *app)
{
    Mouse *mouse = &app->mouse;
    int rows = (int)((mouse->scrolled_y - mouse->at.y) / POINTS_PER_ROW);
    control_list_scroll(mouse->pressed_at, rows);
    mouse->scrolled_y -= (float)rows * POINTS_PER_ROW;
}

void mouse_press(App *app, MouseButton button, vec2s at)
{
    Mouse *mouse = &app->mouse;
    if (mouse->down)
        return;
    notice_clear_news();
    mouse->at = mouse->pressed_at = at;
    mouse->pressed_s = platform_clock_s();
    mouse->button = button;
    mouse->down = true;
    mouse->moved = mouse->scrolling = false;
    mouse->scrolled_y = at.y;
    hold(app, control_list_at(at));
    if (holds_handle(app))
        send_touch(app, TOUCH_GRAB);
    else if (slides(app))
        work_widget(app);
}

void mouse_move(App *app, vec2s to)
{
    Mouse *mouse = &app->mouse;
    vec2s by = glms_vec2_sub(to, mouse->at);
    mouse->at = to;
    if (!mouse->down)
        return;
    float slack = screen_is_touch() ? 2 * CLICK_SLACK : CLICK_SLACK;
    if (!mouse->moved && glms_vec2_distance(to, mouse->pressed_at) > slack) {
        mouse->scrolling = starts_scrolling(app);
        mouse->moved = true;
    }
    if (mouse->scrolling)
        scroll(app);
    else if (holds_handle(app))
        send_touch(app, TOUCH_DRAG);
    else if (slides(app))
        work_widget(app);
    else if (mouse->moved && (holds(app, CONTROL_VIEW) || holds(app, CONTROL_HANDLE)))
        drag_camera(app, by);
}

// The overlay's controls work when the button comes up over them, unless they have slid.
static bool releases_widget(const App *app)
{
    const Mouse *mouse = &app->mouse;
    return mouse->button == MOUSE_LEFT && !mouse->scrolling && !slides(app) &&
           rect_contains(mouse->control.area, mouse->at);
}

// A finger that rests on a handle stands for the right button.
static bool is_long_press(const Mouse *mouse)
{
    return screen_is_touch() && !mouse->moved &&
           platform_clock_s() - mouse->pressed_s > LONG_PRESS_S;
}

static void end_press(App *app)
{
    Mouse *mouse = &app->mouse;
    if (holds_handle(app)) {
        send_touch(app, TOUCH_DROP);
        if (is_long_press(mouse))
            send_touch(app, TOUCH_CONTEXT);
    } else if (mouse->control.work) {
        if (releases_widget(app))
            work_widget(app);
    } else if (!mouse->moved && mouse->button != MOUSE_MIDDLE) {
        send_touch(app, mouse->button == MOUSE_LEFT ? TOUCH_CLICK : TOUCH_CONTEXT);
    }
}

void mouse_release(App *app, vec2s at)
{
    Mouse *mouse = &app->mouse;
    mouse->at = at;
    if (mouse_held(app))
        end_press(app);
    mouse->down = mouse->holding = false;
}

void mouse_let_go(App *app)
{
    Mouse *mouse = &app->mouse;
    mouse->moved = mouse->scrolling = true;
    mouse_release(app, mouse->at);
}

void mouse_wheel(App *app, int clicks_up, vec2s at)
{
    if (app->editing.open && rect_contains(overlay_layout(app).sheet, at))
        app->editing.calls->zoom(app, clicks_up);
    else if (!control_list_scroll(at, -clicks_up * ROWS_PER_CLICK) &&
             rect_contains(app->mouse.stage, at))
        mouse_zoom(app, clicks_up);
}

void mouse_zoom(App *app, int clicks_up)
{
    mouse_magnify(app, powf(ZOOM_PER_CLICK, (float)clicks_up));
}

void mouse_magnify(App *app, float factor)
{
    Camera camera = app->camera;
    camera.radius = glm_clamp(camera.radius / factor, MIN_RADIUS, MAX_RADIUS);
    viewpoint_move(app, camera);
}
