#include "app/window/keys.h"

#include "app/command/capture.h"
#include "app/ghost.h"
#include "app/overlay/overlay.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/mouse.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <string.h>

enum { ESCAPE = 27, LONG_STEP = 10 };

static void step(unsigned char key)
{
    int steps = key == 'F' || key == 'B' ? LONG_STEP : 1;
    timeline_step(key == 'f' || key == 'F' ? steps : -steps);
}

static void play_or_pause(unsigned char key)
{
    (void)key;
    timeline_play_or_pause();
}

static void change_speed(unsigned char key)
{
    timeline_set_speed(timeline_speed() * (key == ']' ? 2 : 0.5));
}

// Keys from the command line cannot be asked twice, so they only get the message.
static bool typing;

static bool may_leave(void)
{
    return session_may_leave() || typing;
}

static void reset(unsigned char key)
{
    (void)key;
    if (!may_leave())
        return;
    notice_clear_warnings();
    session_reset();
}

static void enter_scene(unsigned char key)
{
    const Scene *const *scenes = session.launch.lab->scenes;
    for (int i = 0; scenes[i]; i++)
        if (i == key - '1' && scenes[i] != session.scene && may_leave())
            session_enter(scenes[i]);
}

static void choose_param(unsigned char key)
{
    (void)key;
    if (++session.chosen_param >= param_count(session.scene->params))
        session.chosen_param = 0;
}

static void nudge(int index, int presses)
{
    session_set_param(index, param_nudged(&session.scene->params[index], presses));
}

static void change_param(unsigned char key)
{
    if (param_count(session.scene->params) > 0)
        nudge(session.chosen_param, key == '-' ? -1 : 1);
}

static void toggle_help(unsigned char key)
{
    (void)key;
    session.help_shown = !session.help_shown;
}

static void toggle_ghost(unsigned char key)
{
    (void)key;
    ghost_toggle();
}

static void save_picture(unsigned char key)
{
    (void)key;
    capture_snapshot();
}

static void zoom(unsigned char key)
{
    mouse_zoom(key == 'I' ? 2 : -2);
}

// The list under the mouse, or else the side panel.
static void scroll(unsigned char key)
{
    int rows = key == 'J' ? 3 : -3;
    if (!control_list_scroll(mouse_position(), rows))
        control_list_scroll(rect_point(overlay_layout().panel, 0.5f, 0.5f), rows);
}

static void next_theme(unsigned char key)
{
    (void)key;
    theme_use(theme_in_use() == THEME_DARK ? THEME_LIGHT : THEME_DARK);
}

static void next_text_scale(unsigned char key)
{
    (void)key;
    screen_set_text_scale(screen_text_scale() < 1.5f ? screen_text_scale() + 0.25f : 1);
}

static void toggle_full_screen(unsigned char key)
{
    (void)key;
    session.full_screen = !session.full_screen;
}

// Esc backs out of one thing at a time.
static void quit(unsigned char key)
{
    if (key == ESCAPE && timeline_seeking(NULL))
        timeline_cancel_seek();
    else if (key == ESCAPE && session.help_shown)
        session.help_shown = false;
    else if (key == ESCAPE && session.full_screen)
        session.full_screen = false;
    else if (!IN_BROWSER)
        session.quitting = may_leave();
}

const CommonKey COMMON_KEYS[] = {
    {.keys = "fb", .label = "f b", .help = "pause; one step forward, back", .run = step},
    {.keys = "FB", .label = "F B", .help = "ten steps forward, back", .run = step},
    {.keys = " ", .label = "Space", .help = "play, pause", .run = play_or_pause},
    {.keys = "[]", .label = "[ ]", .help = "half, double speed", .run = change_speed},
    {.keys = "r", .label = "r", .help = "reset the scene", .run = reset},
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

static bool press_scene_key(unsigned char key)
{
    const Scene *scene = session.scene;
    for (int i = 0; scene->actions && scene->actions[i].key; i++) {
        if (scene->actions[i].key == (char)key) {
            session_input((Input){.kind = INPUT_ACTION, .index = i});
            return true;
        }
    }
    for (int i = 0; i < param_count(scene->params); i++) {
        if (scene->params[i].key == (char)key) {
            nudge(i, 1);
            return true;
        }
    }
    return false;
}

bool keys_press(unsigned char key)
{
    if (key == '\0')
        return false;
    notice_clear_news();
    const CommonKey *common = COMMON_KEYS;
    while (common->keys && !strchr(common->keys, key))
        common++;
    if ((!common->keys || common->gives_way) && press_scene_key(key))
        return true;
    if (common->keys)
        common->run(key);
    return common->keys != NULL;
}

void keys_type(const char *text)
{
    typing = true;
    for (const char *at = text; *at && !session.quitting; at++) {
        char key = *at;
        if (key == '\\' && at[1] == 't') {
            key = '\t';
            at++;
        }
        if (!keys_press((unsigned char)key))
            notice_warn(IN_BROWSER_OR("", "--") "keys: '%c' does nothing in the scene %s; %s lists "
                                                "the keys",
                        key, session.scene->name, IN_BROWSER_OR("h", "--help"));
    }
    typing = false;
}
