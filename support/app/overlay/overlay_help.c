// The help that h lays over the window.
#include "app/overlay/overlay.h"
#include "base/memory.h"
#include "gfx/canvas.h"
#include "gfx/screen.h"
#include "ui/control_list.h"
#include "ui/controls.h"

#include <string.h>

static const float CARD_WIDTH = 760, CARD_HEIGHT = 560, ROW = 19, LABEL_WIDTH = 60;

static const char *const MOUSE[][2] = {
    {"drag", "orbit; move a handle or slider; scroll"},
    {"right", "drag to pan"},
    {"wheel", "zoom; scroll a list"},
};
static const char *const FINGERS[][2] = {
    {"drag", "orbit; move a handle or slider; scroll"},
    {"pinch", "zoom and pan"},
    {"tap", "a name, for its help; here, to close"},
};

void overlay_press_key(void *context, int key, float unused)
{
    (void)unused;
    App *app = context;
    for (const CommonKey *common = app->overlay.keys; common->keys; common++)
        if (strchr(common->keys, key))
            common->run(app, (unsigned char)key);
}

static void heading(Rect *column, const char *text)
{
    canvas_text(rect_point(rect_cut_top(column, 1.8f * ROW), 0, 0.6f),
                (TextStyle){.size = 14, .colour = COLOUR_SKY}, "%s", text);
}

static void entry(Rect *column, const char *label, const char *help)
{
    vec2s at = v2(column->x, column->y + ROW / 2);
    TextStyle style = {.size = 12, .max_width = column->width - LABEL_WIDTH, .wrap = true};
    canvas_text(at, (TextStyle){.size = 12, .colour = COLOUR_ORANGE}, "%s", label);
    rect_cut_top(column, canvas_text(v2(at.x + LABEL_WIDTH, at.y), style, "%s", help) + 2);
}

static void draw_pointer(Rect *column)
{
    const char *const(*ways)[2] = screen_is_touch() ? FINGERS : MOUSE;
    heading(column, screen_is_touch() ? "Touch" : "Mouse");
    for (int i = 0; i < COUNT_OF(MOUSE); i++)
        entry(column, ways[i][0], ways[i][1]);
}

static void draw_common(const App *app, Rect *column)
{
    heading(column, "Keys in every lab");
    for (const CommonKey *key = app->overlay.keys; key->keys; key++)
        if (!key->absent)
            entry(column, key->label, key->help);
}

static void draw_own(const App *app, Rect *column)
{
    const Lab *lab = app->lab;
    const Scene *scene = app->scene;
    heading(column, lab->title);
    for (int i = 0; lab->scenes[i]; i++)
        entry(column, (char[]){(char)('1' + i), '\0'}, lab->scenes[i]->title);

    heading(column, "Keys in this scene");
    float top = column->y;
    if (app->editing.calls)
        entry(column, "e", EDITOR_KEY_HELP);
    for (const Action *action = scene->actions; action && action->key; action++)
        entry(column, (char[]){action->key, '\0'}, action->help);
    for (const Param *param = scene->params; param && param->name; param++)
        if (param->key)
            entry(column, (char[]){param->key, '\0'}, param->help ? param->help : param->name);
    if (column->y == top)
        entry(column, "", "none of its own");
}

// In two columns if there is room. Returns how far down it reaches.
static float draw_contents(const App *app, Rect right)
{
    bool wide = right.width > 580;
    Rect beside = rect_cut_left(&right, wide ? 0.45f * right.width : 0);
    Rect *left = wide ? &beside : &right;
    rect_cut_right(&beside, 10);
    draw_pointer(left);
    draw_own(app, &right);
    draw_common(app, left);
    return fmaxf(left->y, right.y);
}

void overlay_draw_help(const App *app, Rect area)
{
    vec2s centre = rect_point(area, 0.5f, 0.5f);
    float width = fminf(CARD_WIDTH, area.width - 12), height = fminf(CARD_HEIGHT, area.height - 12);
    Rect card = {centre.x - width / 2, centre.y - height / 2, width, height};
    canvas_note_text(true); // All that was drawn before is covered.
    control_list_widget(CONTROL_SWITCH, 'h', area, overlay_press_key);
    canvas_box(area, 0, colour_with_alpha(COLOUR_BACKGROUND, 0.8f));
    canvas_box(rect_inset(card, -1), 11, COLOUR_FAINT);
    canvas_box(card, 10, COLOUR_PANEL);

    Rect inside = rect_inset(card, 14);
    canvas_clip_begin(OVERLAY_NOWHERE);
    float bottom = draw_contents(app, inside);
    canvas_clip_end();
    inside.y -=
        ROW * (float)controls_scroll(area, (int)ceilf((bottom - inside.y - inside.height) / ROW));
    canvas_clip_begin(rect_inset(card, 4));
    draw_contents(app, inside);
    canvas_clip_end();
}
