#include "app/overlay/overlay.h"

#include "app/run/comparison.h"
#include "app/run/session.h"
#include "app/run/traces.h"
#include "gfx/canvas.h"
#include "gfx/screen.h"
#include "ui/control_list.h"
#include "ui/notice.h"

static const float TITLE_HEIGHT = 38, TIMELINE_HEIGHT = 42, GHOST_HEIGHT = 38;
static const float PANEL_WIDTH = 256, SMALL_PANEL_WIDTH = 216;
static const float PLOTS_SHARE = 0.29f; // Of the height between the title and the timeline.
static const float PANEL_SHARE = 0.26f; // Of an upright screen's height.
static const float MARGIN = 14, TAB_SIZE = 22, TAB_GAP = 4, TITLE_SIZE = 16;
enum { MAX_NOTICES_SHOWN = 3 };

Layout overlay_layout(const App *app)
{
    Layout layout = {.stage = screen_area()};
    bool small = screen_is_small();
    bool upright = small && layout.stage.height > layout.stage.width;
    if (upright)
        layout.panel = rect_cut_bottom(&layout.stage, PANEL_SHARE * layout.stage.height);
    layout.title = rect_cut_top(&layout.stage, TITLE_HEIGHT);
    layout.timeline = rect_cut_bottom(&layout.stage, upright ? 2 * TITLE_HEIGHT : TIMELINE_HEIGHT);
    if (!upright)
        layout.panel = rect_cut_right(&layout.stage, small ? SMALL_PANEL_WIDTH : PANEL_WIDTH);
    if (comparison_ghost(app))
        layout.ghost = rect_cut_bottom(&layout.stage, GHOST_HEIGHT);
    if (app->editing.open)
        layout.sheet = app->editing.calls->cut_sheet(&layout.stage);
    else if (traces_watch(app->scene, 0) && !small)
        layout.plots = rect_cut_bottom(&layout.stage, PLOTS_SHARE * layout.stage.height);
    return layout;
}

static void enter_scene(void *context, int index, float u)
{
    (void)u;
    App *app = context;
    if (app->lab->scenes[index] != app->scene)
        session_enter(app, app->lab->scenes[index]);
}

// How much the tabs say: every scene's name, only the present one's, or nothing but back and on.
typedef enum { TABS_NAMED, TABS_NUMBERED, TABS_ARROWS } Tabs;

static const char *tab_name(const App *app, const Scene *scene, Tabs tabs)
{
    return tabs == TABS_NAMED || scene == app->scene ? scene->name : "";
}

static float tab_width(const char *name)
{
    return fmaxf(TAB_SIZE + (*name ? canvas_text_width(name, TEXT_SMALL) + 6 : 0),
                 control_list_least_size());
}

static Tabs tabs_that_fit(const App *app, float room)
{
    Tabs tabs = TABS_NAMED;
    for (; tabs < TABS_ARROWS; tabs++) {
        float width = 0;
        for (const Scene *const *scene = app->lab->scenes; *scene; scene++)
            width += tab_width(tab_name(app, *scene, tabs)) + TAB_GAP;
        if (width <= room)
            break;
    }
    return tabs;
}

// Returns whether the mouse is over it.
static bool draw_tab(const App *app, Rect area, int index, const char *label)
{
    bool current = app->lab->scenes[index] == app->scene;
    bool hovered = control_list_widget(CONTROL_SWITCH, index, area, enter_scene);
    float height = screen_is_touch() ? area.height - 2 : TAB_SIZE;
    Rect tab = {area.x, area.y + (area.height - height) / 2, area.width, height};
    Colour fill = hovered ? COLOUR_FAINT : COLOUR_GRID;
    canvas_box(tab, 5, current ? COLOUR_SKY : fill);
    TextStyle style = {.size = TEXT_SMALL,
                       .colour = current ? COLOUR_BACKGROUND : COLOUR_TEXT,
                       .align = ALIGN_CENTRE};
    canvas_text(rect_point(tab, 0.5f, 0.5f), style, "%s", label);
    return hovered;
}

// From the right of the bar. Returns the scene under the mouse, or else the present one.
static const Scene *draw_tabs(const App *app, Rect *bar, Tabs tabs)
{
    const Scene *const *scenes = app->lab->scenes;
    const Scene *pointed_at = app->scene;
    int count = 0, current = 0;
    for (; scenes[count]; count++)
        if (scenes[count] == app->scene)
            current = count;

    for (int i = count - 1; i >= 0 && tabs != TABS_ARROWS; i--) {
        const char *name = tab_name(app, scenes[i], tabs);
        char label[64];
        snprintf(label, sizeof label, "%d%s%s", i + 1, *name ? " " : "", name);
        if (draw_tab(app, rect_cut_right(bar, tab_width(name)), i, label) && !screen_is_touch())
            pointed_at = scenes[i];
        rect_cut_right(bar, TAB_GAP);
    }
    for (int way = 1; way >= -1 && tabs == TABS_ARROWS && count > 1; way -= 2) {
        draw_tab(app, rect_cut_right(bar, tab_width("")), (current + count + way) % count,
                 way > 0 ? "→" : "←");
        rect_cut_right(bar, TAB_GAP);
    }
    return pointed_at;
}

static void draw_title(const App *app, Rect bar)
{
    rect_cut_left(&bar, screen_is_small() ? MARGIN / 2 : MARGIN);
    rect_cut_right(&bar, screen_is_small() ? MARGIN / 2 : MARGIN);
    float size = screen_is_small() ? TEXT_NORMAL : TITLE_SIZE;
    float room = bar.width - canvas_text_width(app->scene->title, size) - MARGIN;
    const Scene *shown = draw_tabs(app, &bar, tabs_that_fit(app, room));

    // Beside arrows, a long title takes two lines.
    if (shown == app->scene && canvas_text_width(shown->title, size) > bar.width)
        size = 12;
    bool broken = shown == app->scene && canvas_text_width(shown->title, size) > bar.width;
    TextStyle style = {.size = size,
                       .colour = shown == app->scene ? COLOUR_TEXT : COLOUR_MUTED,
                       .max_width = bar.width,
                       .wrap = broken};
    canvas_text(rect_point(bar, 0, broken ? 0.28f : 0.5f), style, "%s", shown->title);
}

// From the notice `first` on, downward from `top`. Returns their height.
static float write_notices(Rect panel, float top, int first)
{
    vec2s at = v2(panel.x + MARGIN, top + MARGIN);
    TextStyle style = {.size = TEXT_SMALL,
                       .colour = COLOUR_ORANGE,
                       .max_width = panel.width - 2 * MARGIN,
                       .wrap = true};
    if (first > 0)
        at.y += canvas_text(at, style, "(%d earlier)", first) + 4;
    bool is_warning = false;
    for (const char *text; (text = notice_at(first++, &is_warning));) {
        style.colour = is_warning ? COLOUR_ORANGE : COLOUR_TEXT;
        at.y += canvas_text(at, style, "%s", text) + 4;
    }
    return at.y - top - 4;
}

// The latest that fit lie over one end of the panel, so that they move nothing. That is the foot,
// unless the user is at work there. Returns the rest of the panel.
static Rect draw_notices(const App *app, Rect panel)
{
    int count = 0;
    while (notice_at(count, &(bool){false}))
        count++;
    if (count == 0)
        return panel;
    int first = count > MAX_NOTICES_SHOWN ? count - MAX_NOTICES_SHOWN : 0;
    canvas_clip_begin(OVERLAY_NOWHERE);
    while (first < count - 1 && write_notices(panel, 0, first) > panel.height / 2)
        first++;
    float height = fminf(write_notices(panel, 0, first), 0.8f * panel.height);
    canvas_clip_end();

    vec2s pressed = app->mouse.pressed_at;
    bool at_foot = app->editing.open || !rect_contains(panel, pressed) ||
                   pressed.y < panel.y + panel.height / 2;
    Rect area = at_foot ? rect_cut_bottom(&panel, height) : rect_cut_top(&panel, height);
    canvas_box(area, 0, COLOUR_BACKGROUND);
    canvas_box((Rect){area.x, area.y, 3, area.height}, 0, COLOUR_ORANGE);
    canvas_clip_begin(area);
    write_notices(area, area.y, first);
    canvas_clip_end();
    return panel;
}

static void draw_ghost_error(const App *app, Rect area)
{
    GhostError worst = comparison_error(app);
    vec2s at = v2(area.x + 14, area.y + area.height * (session_has_inputs(app) ? 0.28f : 0.5f));
    TextStyle style = {.size = 12, .colour = COLOUR_MUTED, .max_width = area.width - 28};
    canvas_box(area, 0, COLOUR_PANEL);

    char why[COMPARISON_WHY_LENGTH];
    if (comparison_ended(app, why)) {
        canvas_text(at, style, "Ghost: %s", why);
    } else if (worst.compared == 0) {
        canvas_text(at, style, "Ghost: nothing to compare at this time");
    } else if (!worst.disagrees) {
        style.colour = COLOUR_GREEN;
        canvas_text(at, style, "Ghost: agrees (largest error %.2g)", worst.error);
    } else {
        style.colour = COLOUR_ORANGE;
        canvas_text(at, style, "Ghost: error %.4g. %s is %.4g, not %.4g", worst.error, worst.name,
                    worst.own, worst.ghost);
    }

    if (session_has_inputs(app)) {
        style.colour = COLOUR_YELLOW;
        canvas_text(v2(at.x, at.y + 17), style, "%s", COMPARISON_INPUTS_DIFFER);
    }
}

void overlay_draw(App *app)
{
    Layout layout = overlay_layout(app);

    // Clearing is far cheaper than blending where the processor does the drawing.
    screen_clear(layout.title, COLOUR_PANEL);
    screen_clear(layout.panel, COLOUR_PANEL);
    screen_clear(layout.timeline, COLOUR_PANEL);
    canvas_line(rect_point(layout.title, 0, 1), rect_point(layout.title, 1, 1), 1, COLOUR_GRID);
    for (int edge = 0; edge < 2; edge++)
        canvas_line(rect_point(layout.timeline, 0, (float)edge),
                    rect_point(layout.timeline, 1, (float)edge), 1, COLOUR_GRID);

    draw_title(app, layout.title);
    Rect uncovered = draw_notices(app, layout.panel);
    if (app->editing.open)
        app->editing.calls->draw_beside_stage(app, layout.sheet, uncovered);
    else
        overlay_draw_panel(app, layout.panel, uncovered);
    overlay_draw_timeline(app, layout.timeline);
    if (layout.plots.height > 0)
        overlay_draw_plots(app, layout.plots);
    if (comparison_ghost(app))
        draw_ghost_error(app, layout.ghost);
    if (app->overlay.help_shown)
        overlay_draw_help(app, screen_area());
}
