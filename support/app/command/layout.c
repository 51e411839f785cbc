#include "app/command/layout.h"

#include "app/run/session.h"
#include "app/window/frame.h"
#include "app/window/keys.h"
#include "gfx/canvas.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "io/file.h"
#include "io/sheet.h"
#include "io/text.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

static void print_place(const char *kind, Rect box, float size, const char *text)
{
    float scale = screen_pixels_per_point();
    printf("%s,%.1f,%.1f,%.1f,%.1f,%.1f,", kind, scale * box.x, scale * box.y, scale * box.width,
           scale * box.height, scale * size);
    sheet_write_field(stdout, text);
    putchar('\n');
}

// No one sees this frame, so none of its pixels is worked out.
static void draw_unseen(App *app)
{
    Target *speck = &app->capture.target;
    headless_start();
    target_resize(speck, 1, 1, false);
    target_begin(speck);
    glEnable(GL_RASTERIZER_DISCARD);
    frame_draw(app);
    glDisable(GL_RASTERIZER_DISCARD);
    target_end(speck);
}

void layout_print(App *app)
{
    draw_unseen(app);
    puts("kind,x,y,width,height,size,text");
    print_place("stage", frame_stage(app), 0, "");
    const PlacedText *line = NULL;
    for (int i = 0; (line = canvas_placed_text(i)); i++)
        print_place(line->cut ? "cut" : "text", line->box, line->size, line->start);
    const Control *control = NULL;
    for (int i = 0; (control = control_list_item(i)); i++)
        if (control->kind != CONTROL_VIEW && control->kind != CONTROL_PLOT)
            print_place(control->kind == CONTROL_BUTTON ? "button" : "control", control->area, 0,
                        "");
}

static bool fit_screen(char **words)
{
    char *size = text_next_word(words);
    const char *pointer = text_next_word(words);
    const char *scale = text_next_word(words);
    float text_scale = 1;
    if (!scale || !strchr(size, 'x') || !text_to_float(scale, &text_scale) || text_scale <= 0)
        return false;
    screen_resize((int)strtol(size, NULL, 10), (int)strtol(strchr(size, 'x') + 1, NULL, 10));
    screen_set_touch(strcmp(pointer, "touch") == 0 ? 1 : 0);
    screen_set_text_scale(text_scale);
    return true;
}

static bool same_settings(const Settings *a, const Settings *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = strcmp(a->items[i], b->items[i]) == 0;
    return same;
}

// `typed` tells whether keys have changed the run that stands.
static bool enter_case(App *app, char *words, bool *typed, Problems *problems)
{
    const char *name = text_next_word(&words);
    const char *time = text_next_word(&words);
    double time_s = 0;
    if (!time || !text_to_double(time, &time_s) || fabs(time_s) > TICKS_MAX_SECONDS ||
        !fit_screen(&words))
        return problems_fail(problems, "a case is SCENE TIME WxH mouse|touch TEXT_SCALE "
                                       "[NAME=VALUE]... [keys:TEXT]");
    Launch launch = {.scene = session_find_scene(app->lab, name, problems)};
    if (!launch.scene)
        return false;
    const char *keys = "";
    for (const char *word; (word = text_next_word(&words));) {
        if (strncmp(word, "keys:", strlen("keys:")) == 0)
            keys = word + strlen("keys:");
        else
            settings_add(&launch.settings, word);
    }

    // A run that is only seen on another screen, or later, need not be made again.
    const Launch *last = &app->session.launch;
    if (!*typed && launch.scene == last->scene &&
        same_settings(&launch.settings, &last->settings)) {
        settings_free(&launch.settings);
    } else {
        session_end(app);
        notice_clear_warnings();
        notice_clear_news();
        if (!session_begin(app, launch, problems) || !session_settings_fit(app, problems))
            return false;
    }
    timeline_seek(&app->timeline, ticks_from_seconds(time_s));
    keys_type(app, keys);
    *typed = *keys != '\0';
    return true;
}

bool layout_print_cases(App *app, const char *path, Problems *problems)
{
    char *text = file_read_text(path, problems);
    if (!text)
        return false;
    Problems cause = {0};
    bool typed = true;
    Lines lines = {.rest = text};
    while (!cause.error[0] && text_next_line(&lines))
        if (*text_trim(lines.line) && enter_case(app, lines.line, &typed, &cause))
            layout_print(app);
    free(text);
    return !cause.error[0] || problems_fail(problems, "%s:%d: %s", path, lines.number, cause.error);
}
