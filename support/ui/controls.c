#include "base/memory.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "ui/control_list.h"

#include <string.h>

static const float HANDLE_RADIUS = 5.5f;
static const float HANDLE_REACH = 12, KNOB_REACH = 9;
static const float FINGER = 37; // 40 CSS pixels.

enum { MAX_SURFACES = 64, MAX_SCROLLERS = 4 };

typedef struct {
    Rect area;
    int rows;
} Scroller;

static struct {
    Control *controls;
    int count, capacity;

    // Copies of the views and graphs that the controls lie in.
    View views[MAX_SURFACES];
    Plot plots[MAX_SURFACES];
    int view_count, plot_count;

    // Told apart by their order, which lets each keep its place from frame to frame.
    Scroller scrollers[MAX_SCROLLERS];
    int scroller_count;

    vec2s mouse;
    const Control *held;
} list;

void control_list_begin(vec2s mouse, const Control *held)
{
    list.count = list.view_count = list.plot_count = list.scroller_count = 0;
    list.mouse = mouse;
    list.held = held;
}

// Copies `item` to the end of `items` unless it is there already, and returns the copy.
static const void *keep(void *items, int *count, const void *item, size_t size)
{
    char *last = (char *)items + (*count > 0 ? *count - 1 : 0) * size;
    if (*count == MAX_SURFACES || (*count > 0 && memcmp(last, item, size) == 0))
        return last;
    return memcpy((char *)items + (*count)++ * size, item, size);
}

static bool add(Control control)
{
    if (control.view)
        control.view = keep(list.views, &list.view_count, control.view, sizeof(View));
    if (control.plot)
        control.plot = keep(list.plots, &list.plot_count, control.plot, sizeof(Plot));
    list.controls = memory_grow(list.controls, &list.capacity, list.count + 1, sizeof control);
    list.controls[list.count++] = control;
    return rect_contains(control.area, list.mouse);
}

float control_list_least_size(void)
{
    return screen_is_touch() ? FINGER : 0;
}

static void add_handle(Control handle, vec2s centre, Rect within, Colour colour)
{
    if (!rect_contains(rect_inset(within, -1), centre))
        return;
    handle.area = rect_around(centre, fmaxf(HANDLE_REACH, control_list_least_size() / 2));
    add(handle);
    if (colour.a > 0) {
        canvas_disc(centre, HANDLE_RADIUS + 1.5f, colour_with_alpha(COLOUR_TEXT, colour.a));
        canvas_disc(centre, HANDLE_RADIUS, colour);
    }
}

void controls_handle(int id, const View *view, vec3s position, vec3s normal, Colour colour)
{
    Control handle = {
        .kind = CONTROL_HANDLE, .id = id, .view = view, .position = position, .normal = normal};
    add_handle(handle, view_project(view, position), view->area, colour);
}

void controls_plot_handle(int id, const Plot *plot, vec2s value, Colour colour)
{
    Control handle = {.kind = CONTROL_PLOT_HANDLE, .id = id, .plot = plot};
    add_handle(handle, plot_to_screen(plot, value), plot->frame, colour);
}

void controls_surface(int id, const Plot *plot)
{
    add((Control){.kind = CONTROL_SURFACE, .id = id, .area = plot->frame, .plot = plot});
}

void controls_plot(int id, const Plot *plot)
{
    add((Control){.kind = CONTROL_PLOT, .id = id, .area = plot->frame, .plot = plot});
}

void controls_view(int id, const View *view)
{
    add((Control){.kind = CONTROL_VIEW, .id = id, .area = view->area, .view = view});
}

bool controls_button(int id, Rect area)
{
    return add((Control){.kind = CONTROL_BUTTON, .id = id, .area = area});
}

bool control_list_widget(ControlKind kind, int id, Rect area, Work *work)
{
    return add((Control){.kind = kind, .id = id, .area = area, .work = work});
}

void control_list_slider(int id, Rect track, Work *work)
{
    Rect area = {track.x - KNOB_REACH, track.y, track.width + 2 * KNOB_REACH, track.height};
    add((Control){
        .kind = CONTROL_SLIDER, .id = id, .area = area, .work = work, .margin = KNOB_REACH});
}

const Control *control_list_item(int index)
{
    return index < list.count ? &list.controls[index] : NULL;
}

static bool is_handle(const Control *control)
{
    return control->kind == CONTROL_HANDLE || control->kind == CONTROL_PLOT_HANDLE;
}

const Control *control_list_at(vec2s point)
{
    const Control *last = NULL;
    const Control *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < list.count; i++) {
        const Control *control = &list.controls[i];
        if (!rect_contains(control->area, point))
            continue;
        float distance = glms_vec2_distance(rect_point(control->area, 0.5f, 0.5f), point);
        if (!is_handle(control)) {
            last = control;
        } else if (distance < least) {
            nearest = control;
            least = distance;
        }
    }
    return nearest && !(last && last->work) ? nearest : last;
}

void control_list_highlight(void)
{
    // The first list is the scene's, even if it shows none now.
    if (list.scroller_count == 0)
        list.scrollers[list.scroller_count++].area = (Rect){0};

    const Control *shown = list.held ? NULL : control_list_at(list.mouse);
    for (int i = 0; list.held && i < list.count; i++)
        if (list.controls[i].kind == list.held->kind && list.controls[i].id == list.held->id)
            shown = &list.controls[i];
    if (shown && is_handle(shown))
        canvas_ring(rect_point(shown->area, 0.5f, 0.5f), HANDLE_REACH - 2, 2, COLOUR_YELLOW);
}

int controls_scroll(Rect area, int max_rows)
{
    if (list.scroller_count == MAX_SCROLLERS)
        return 0;
    Scroller *scroller = &list.scrollers[list.scroller_count++];
    scroller->area = area;
    if (scroller->rows > max_rows)
        scroller->rows = max_rows;
    if (scroller->rows < 0)
        scroller->rows = 0;
    return scroller->rows;
}

void controls_scroll_to(int rows)
{
    list.scrollers[0].rows = rows;
}

void control_list_unscroll(void)
{
    for (int i = 0; i < MAX_SCROLLERS; i++)
        list.scrollers[i].rows = 0;
}

bool control_list_scroll(vec2s point, int rows)
{
    for (int i = list.scroller_count - 1; i >= 0; i--) {
        if (rect_contains(list.scrollers[i].area, point)) {
            list.scrollers[i].rows += rows;
            return true;
        }
    }
    return false;
}
