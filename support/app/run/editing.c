#include "app/run/editing.h"

#include "app/overlay/overlay.h"
#include "app/run/session.h"
#include "app/run/viewpoint.h"
#include "base/memory.h"
#include "editor/parts.h"

static const Colour WAVEFORM_BEHIND_KEYS = {0, 0.62f, 0.45f, 0.22f};

static Desk desk_of(const App *app)
{
    return (Desk){
        .time_s = timeline_shown_s(&app->timeline),
        .length_s = timeline_timing(&app->timeline).length_s,
        .camera = app->camera,
        .mouse = app->mouse.at,
        .update = app->scene->update,
        .open = app->editing.open,
        .own_view = app->viewpoint.own,
    };
}

// A key's time is rounded down to a millisecond. It stands for the frame just after.
static Ticks ticks_of(double time_s)
{
    if (keys_frame_time(time_s) == time_s)
        time_s = round(time_s * KEYS_FRAME_RATE) / KEYS_FRAME_RATE;
    return ticks_from_seconds(time_s);
}

// A simulation or a plot may depend on any key, so the run starts again once a change is saved.
static void obey(App *app, const Desk *desk)
{
    app->editing.open = desk->open;
    app->viewpoint.own = desk->own_view;
    if (desk->saved)
        session_restart(app);
    if (desk->seeks)
        timeline_play(&app->timeline, false);
    if (desk->seeks || desk->reposes) {
        timeline_seek(&app->timeline, desk->seeks ? ticks_of(desk->time_s) : app->timeline.time);
        app->session.version++;
    }
    if (desk->looks)
        viewpoint_move(app, desk->camera);
}

static bool press_key(App *app, unsigned char key)
{
    // With no window nothing has been drawn yet, and so the camera has not been asked for.
    if (app->scene->camera_at)
        viewpoint_aim(app);
    Desk desk = desk_of(app);
    bool taken = editor_press_key(app->editing.editor, &desk, key);
    obey(app, &desk);
    return taken;
}

static void hear_touch(App *app, Touch touch)
{
    Desk desk = desk_of(app);
    editor_touch(app->editing.editor, &desk, touch);
    obey(app, &desk);
}

static void zoom(App *app, int clicks_in)
{
    Desk desk = desk_of(app);
    editor_zoom(app->editing.editor, &desk, clicks_in);
}

static bool refresh(App *app)
{
    Desk desk = desk_of(app);
    desk.saved = cast_refresh(&app->editing.editor->cast);
    obey(app, &desk);
    return desk.saved;
}

static Rect cut_sheet(Rect *stage)
{
    Rect sheet = rect_cut_bottom(stage, fminf(EDITOR_SHEET_HEIGHT, stage->height / 2));
    *stage = editor_frame_in(*stage);
    return sheet;
}

static void draw_on_stage(const App *app, const View *view)
{
    Desk desk = desk_of(app);
    editor_draw_on_stage(app->editing.editor, &desk, view);
}

static void draw_beside_stage(App *app, Rect sheet, Rect panel)
{
    Editor *editor = app->editing.editor;
    Desk desk = desk_of(app);
    editor_follow(editor, &desk, sheet);
    TimeRange times;
    Rect rows = editor_sheet_rows(editor, &desk, sheet, &times);
    overlay_draw_waveform(app, rows, (Stretch){times.from_s, times.to_s}, WAVEFORM_BEHIND_KEYS);
    editor_draw_sheet(editor, &desk, sheet);
    editor_draw_panel(editor, &desk, panel);
}

static CommonKey key_at(int index)
{
    return (CommonKey){.keys = EDITOR_COMMANDS[index].keys, .help = EDITOR_COMMANDS[index].label};
}

static void end(App *app)
{
    Editor *editor = app->editing.editor;
    cast_free(&editor->cast);
    free(editor->copied);
    free(editor);
    app->editing = (Editing){0};
}

static const EditorCalls CALLS = {
    .press_key = press_key,
    .touch = hear_touch,
    .zoom = zoom,
    .refresh = refresh,
    .cut_sheet = cut_sheet,
    .draw_on_stage = draw_on_stage,
    .draw_beside_stage = draw_beside_stage,
    .key = key_at,
    .end = end,
};

Cast *editing_cast(App *app)
{
    if (!app->editing.editor)
        app->editing = (Editing){.calls = &CALLS, .editor = memory_new(1, sizeof(Editor))};
    return &app->editing.editor->cast;
}
