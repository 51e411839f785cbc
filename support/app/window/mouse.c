#include "app/window/mouse.h"

#include "app/run/session.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "ui/notice.h"

static const float CLICK_SLACK = 4; // A press that moves no further than this is a click.
static const float ORBIT_DEG_PER_POINT = 0.4f;
static const float MAX_PITCH_DEG = 89;
static const float ZOOM_PER_CLICK = 1.12f;
static const float MIN_RADIUS = 1e-6f, MAX_RADIUS = 1e12f;
enum { ROWS_PER_CLICK = 3, POINTS_PER_ROW = 19 };

static struct {
    Rect stage;
    vec2s at, pressed_at;
    bool down, moved;
    bool scrolling; // The drag moves a list, which has followed it as far as `scrolled_y`.
    float scrolled_y;
    MouseButton button;

    // What was pressed. It is copied, so that a drag keeps the axes or the view that it began in.
    bool holding;
    Control control;
    View view;
    Plot plot;
    const Scene *scene;
} mouse = {.at = {{-1e4f, -1e4f}}};

vec2s mouse_position(void)
{
    return mouse.at;
}

const Control *mouse_held(void)
{
    return mouse.holding && mouse.scene == session.scene ? &mouse.control : NULL;
}

Pointer mouse_over(Rect stage)
{
    mouse.stage = stage;
    return (Pointer){mouse_position(), mouse_held()};
}

static void hold(const Control *control)
{
    mouse.holding = control != NULL;
    if (!control)
        return;
    mouse.control = *control;
    mouse.scene = session.scene;
    if (control->view) {
        mouse.view = *control->view;
        mouse.control.view = &mouse.view;
    }
    if (control->plot) {
        mouse.plot = *control->plot;
        mouse.control.plot = &mouse.plot;
    }
}

static bool holds(ControlKind kind)
{
    return mouse_held() && mouse.control.kind == kind;
}

static bool holds_handle(void)
{
    return mouse.button == MOUSE_LEFT && (holds(CONTROL_HANDLE) || holds(CONTROL_PLOT_HANDLE));
}

// Where the ray meets the plane through `point`. False if it does not, or only at a glancing angle.
static bool meet_plane(Ray ray, vec3s point, vec3s normal, vec3s *meeting)
{
    if (glms_vec3_norm2(normal) == 0)
        normal = view_ray(&mouse.view, rect_point(mouse.view.area, 0.5f, 0.5f)).direction;
    float approach = glms_vec3_dot(ray.direction, glms_vec3_normalize(normal));
    float height = glms_vec3_dot(glms_vec3_sub(point, ray.origin), glms_vec3_normalize(normal));
    if (fabsf(approach) < 0.02f || height / approach < 0)
        return false;
    *meeting = glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, height / approach));
    return true;
}

static void send_touch(TouchKind kind)
{
    Control *control = &mouse.control;
    vec2s at = mouse.at;
    if (holds_handle()) // A handle keeps its distance from the mouse instead of jumping to it.
        at = glms_vec2_add(rect_point(control->area, 0.5f, 0.5f),
                           glms_vec2_sub(at, mouse.pressed_at));

    Touch touch = {.kind = kind, .id = control->id};
    if (control->view)
        touch.ray = view_ray(control->view, at);
    if (control->kind == CONTROL_HANDLE) {
        if (kind == TOUCH_DRAG &&
            !meet_plane(touch.ray, control->position, control->normal, &control->position))
            return;
        touch.point = control->position;
    }
    if (control->plot) {
        const Plot *plot = control->plot;
        vec2s value = plot_from_screen(plot, at);
        touch.point = v3(glm_clamp(value.x, plot->x.min, plot->x.max),
                         glm_clamp(value.y, plot->y.min, plot->y.max), 0);
    }
    if (session.scene->touch)
        session_input((Input){.kind = INPUT_TOUCH, .touch = touch});
}

static void work_widget(void)
{
    Rect track = rect_inset(mouse.control.area, mouse.control.margin);
    mouse.control.work(mouse.control.id, glm_clamp_zo((mouse.at.x - track.x) / track.width));
}

static void pan(Camera *camera, vec2s by)
{
    Rect stage = mouse.stage;
    mat4s eye_to_world = glms_mat4_inv(view_from_camera(*camera, stage).world_to_eye);
    float metres_per_point = 2 * camera->radius / fminf(stage.width, stage.height);
    vec3s shift = glms_mat4_mulv3(eye_to_world, v3(-by.x, by.y, 0), 0);
    camera->target = glms_vec3_add(camera->target, glms_vec3_scale(shift, metres_per_point));
}

static void drag_camera(vec2s by)
{
    Camera camera = session.camera;
    if (camera.flat || mouse.button != MOUSE_LEFT) {
        pan(&camera, by);
    } else {
        camera.yaw_deg -= by.x * ORBIT_DEG_PER_POINT;
        camera.pitch_deg =
            glm_clamp(camera.pitch_deg + by.y * ORBIT_DEG_PER_POINT, -MAX_PITCH_DEG, MAX_PITCH_DEG);
    }
    session_move_camera(camera);
}

// A finger on a slider may be about to scroll, so the slider waits to see which way it goes.
static bool slides(void)
{
    return holds(CONTROL_SLIDER) && mouse.button == MOUSE_LEFT &&
           (mouse.moved || !screen_is_touch());
}

static bool starts_scrolling(void)
{
    vec2s way = glms_vec2_sub(mouse.at, mouse.pressed_at);
    return !holds_handle() && !slides() && fabsf(way.y) > fabsf(way.x) &&
           control_list_scroll(mouse.pressed_at, 0);
}

static void scroll(void)
{
    int rows = (int)((mouse.scrolled_y - mouse.at.y) / POINTS_PER_ROW);
    control_list_scroll(mouse.pressed_at, rows);
    mouse.scrolled_y -= (float)rows * POINTS_PER_ROW;
}

void mouse_press(MouseButton button, vec2s at)
{
    if (mouse.down)
        return;
    notice_clear_news();
    mouse.at = mouse.pressed_at = at;
    mouse.button = button;
    mouse.down = true;
    mouse.moved = mouse.scrolling = false;
    mouse.scrolled_y = at.y;
    hold(control_list_at(at));
    if (holds_handle())
        send_touch(TOUCH_GRAB);
    else if (slides())
        work_widget();
}

void mouse_move(vec2s to)
{
    vec2s by = glms_vec2_sub(to, mouse.at);
    mouse.at = to;
    if (!mouse.down)
        return;
    float slack = screen_is_touch() ? 2 * CLICK_SLACK : CLICK_SLACK;
    if (!mouse.moved && glms_vec2_distance(to, mouse.pressed_at) > slack) {
        mouse.scrolling = starts_scrolling();
        mouse.moved = true;
    }
    if (mouse.scrolling)
        scroll();
    else if (holds_handle())
        send_touch(TOUCH_DRAG);
    else if (slides())
        work_widget();
    else if (mouse.moved && (holds(CONTROL_VIEW) || holds(CONTROL_HANDLE)))
        drag_camera(by);
}

void mouse_release(vec2s at)
{
    mouse.at = at;
    if (holds_handle())
        send_touch(TOUCH_DROP);
    else if (mouse_held() && mouse.control.work && mouse.button == MOUSE_LEFT && !mouse.scrolling &&
             !slides() && rect_contains(mouse.control.area, at))
        work_widget();
    else if (mouse_held() && !mouse.control.work && !mouse.moved && mouse.button != MOUSE_MIDDLE)
        send_touch(mouse.button == MOUSE_LEFT ? TOUCH_CLICK : TOUCH_CONTEXT);
    mouse.down = mouse.holding = false;
}

void mouse_let_go(void)
{
    mouse.moved = mouse.scrolling = true;
    mouse_release(mouse.at);
}

void mouse_wheel(int clicks_up, vec2s at)
{
    if (!control_list_scroll(at, -clicks_up * ROWS_PER_CLICK) && rect_contains(mouse.stage, at))
        mouse_zoom(clicks_up);
}

void mouse_zoom(int clicks_up)
{
    mouse_magnify(powf(ZOOM_PER_CLICK, (float)clicks_up));
}

void mouse_magnify(float factor)
{
    Camera camera = session.camera;
    camera.radius = glm_clamp(camera.radius / factor, MIN_RADIUS, MAX_RADIUS);
    session_move_camera(camera);
}
