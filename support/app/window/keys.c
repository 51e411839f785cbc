#include "app/window/keys.h"

#include "app/command/capture.h"
#include "app/overlay/overlay.h"
#include "app/run/comparison.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/scene.h"
#include "app/window/mouse.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "io/platform.h"
#include "ui/control_list.h"
#include "ui/notice.h"
#include "ui/param.h"

#include <string.h>

enum { ESCAPE = 27, LONG_STEP = 10 };

static void step(App *app, unsigned char key)
{
    int steps = key == 'F' || key == 'B' ? LONG_STEP : 1;
    timeline_step(&app->timeline, key == 'f' || key == 'F' ? steps : -steps);
}

static void play_or_pause(App *app, unsigned char key)
{
    (void)key;
    timeline_play_or_pause(&app->timeline);
}

static void change_speed(App *app, unsigned char key)
{
    timeline_set_speed(&app->timeline, app->timeline.speed * (key == ']' ? 2 : 0.5));
}

static void undo(App *app, unsigned char key)
{
    if (key == 'y')
        session_redo(app);
    else
        session_undo(app);
}

static void reset(App *app, unsigned char key)
{
    (void)key;
    notice_clear_warnings();
    session_reset(app);
}

static void enter_scene(App *app, unsigned char key)
{
    const Scene *const *scenes = app->lab->scenes;
    for (int i = 0; scenes[i]; i++)
        if (i == key - '1' && scenes[i] != app->scene)
            session_enter(app, scenes[i]);
}

static void choose_param(App *app, unsigned char key)
{
    (void)key;
    if (++app->overlay.chosen_param >= param_count(app->scene->params))
        app->overlay.chosen_param = 0;
}

static void nudge(App *app, int index, int presses)
{
    session_set_param(app, index, param_nudged(&app->scene->params[index], presses));
}

static void change_param(App *app, unsigned char key)
{
    if (param_count(app->scene->params) > 0)
        nudge(app, app->overlay.chosen_param, key == '-' ? -1 : 1);
}

static void toggle_help(App *app, unsigned char key)
{
    (void)key;
    app->overlay.help_shown = !app->overlay.help_shown;
}

static void toggle_ghost(App *app, unsigned char key)
{
    (void)key;
    comparison_toggle(app);
}

static void save_picture(App *app, unsigned char key)
{
    (void)key;
    capture_snapshot(app);
}

static void zoom(App *app, unsigned char key)
{
    mouse_zoom(app, key == 'I' ? 2 : -2);
}

// The list under the mouse, or else the side panel.
static void scroll(App *app, unsigned char key)
{
    int rows = key == 'J' ? 3 : -3;
    if (!control_list_scroll(app->mouse.at, rows))
        control_list_scroll(rect_point(overlay_layout(app).panel, 0.5f, 0.5f), rows);
}

static void next_theme(App *app, unsigned char key)
{
    (void)app, (void)key;
    theme_use(theme_in_use() == THEME_DARK ? THEME_LIGHT : THEME_DARK);
}

static void next_text_scale(App *app, unsigned char key)
{
    (void)app, (void)key;
    screen_set_text_scale(screen_text_scale() < 1.5f ? screen_text_scale() + 0.25f : 1);
}

static void toggle_full_screen(App *app, unsigned char key)
{
    (void)key;
    app->full_screen = !app->full_screen;
}

// Esc backs out of one thing at a time.
static void quit(App *app, unsigned char key)
{
    if (key == ESCAPE && app->timeline.seeking)
        timeline_cancel_seek(&app->timeline);
    else if (key == ESCAPE && app->overlay.help_shown)
        app->overlay.help_shown = false;
    else if (key == ESCAPE && app->full_screen)
        app->full_screen = false;
    else if (!IN_BROWSER)
        app->quitting = true;
}

const CommonKey COMMON_KEYS[] = {
    {.keys = "fb", .label = "f b", .help = "pause; one step forward, back", .run = step},
    {.keys = "FB", .label = "F B", .help = "ten steps forward, back", .run = step},
    {.keys = " ", .label = "Space", .help = "play, pause", .run = play_or_pause},
    {.keys = "[]", .label = "[ ]", .help = "half, double speed", .run = change_speed},
    {.keys = "r", .label = "r", .help = "reset the scene", .run = reset},
    {.keys = "zZy", .label = "z y", .help = "undo (also Z), redo", .run = undo, .gives_way = true},
    {.keys = "123456789", .label = "1-9", .help = "go to a scene", .run = enter_scene},
    {.keys = "\t", .label = "Tab", .help = "choose a parameter", .run = choose_param},
    {.keys = "-+=", .label = "- +", .help = "change that parameter", .run = change_param},
    {.keys = "g",
     .label = "g",
     .help = "show or hide the ghost",
     .run = toggle_ghost,
     .absent = IN_BROWSER},
    {.keys = "p", .label = "p", .help = "save a PNG", .run = save_picture},
    {.keys = "IO", .label = "I O", .help = "zoom in, out", .run = zoom, .gives_way = true},
    {.keys = "JK",
     .label = "J K",
     .help = "scroll a list down, up",
     .run = scroll,
     .gives_way = true},
    {.keys = "T",
     .label = "T",
     .help = "light or dark theme",
     .run = next_theme,
     .gives_way = true},
    {.keys = "L",
     .label = "L",
     .help = "larger text, in three sizes",
     .run = next_text_scale,
     .gives_way = true},
    {.keys = "W",
     .label = "W",
     .help = "fill the whole screen, or not",
     .run = toggle_full_screen,
     .gives_way = true},
    {.keys = "h?", .label = "h ?", .help = "show or hide the help", .run = toggle_help},
    {.keys = "q\033", .label = "q Esc", .help = "quit", .run = quit, .absent = IN_BROWSER},
    {0},
};

static bool press_scene_key(App *app, unsigned char key)
{
    const Scene *scene = app->scene;
    for (int i = 0; scene->actions && scene->actions[i].key; i++) {
        if (scene->actions[i].key == (char)key) {
            session_input(app, (Input){.kind = INPUT_ACTION, .index = i});
            return true;
        }
    }
    for (int i = 0; i < param_count(scene->params); i++) {
        if (scene->params[i].key == (char)key) {
            nudge(app, i, 1);
            return true;
        }
    }
    return false;
}

bool keys_press(App *app, unsigned char key)
{
    if (key == '\0')
        return false;
    notice_clear_news();
    const EditorCalls *editor = app->editing.calls;
    if (app->editing.open && !app->overlay.help_shown && editor->press_key(app, key))
        return true;
    const CommonKey *common = COMMON_KEYS;
    while (common->keys && !strchr(common->keys, key))
        common++;
    if ((!common->keys || common->gives_way) && press_scene_key(app, key))
        return true;
    if (!common->keys)
        return editor && editor->press_key(app, key);
    common->run(app, key);
    return true;
}

void keys_type(App *app, const char *text)
{
    for (const char *at = text; *at && !app->quitting; at++) {
        char key = *at;
        if (key == '\\' && at[1] == 't') {
            key = '\t';
            at++;
        }
        if (!keys_press(app, (unsigned char)key))
            notice_warn(IN_BROWSER_OR("", "--") "keys: '%c' does nothing in the scene %s; %s lists "
                                                "the keys",
                        key, app->scene->name, IN_BROWSER_OR("h", "--help"));
    }
}
