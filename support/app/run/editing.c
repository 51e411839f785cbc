#include "app/run/editing.h"

#include "app/run/session.h"
#include "app/run/viewpoint.h"

Desk editing_desk(const App *app)
{
    return (Desk){
        .time_s = timeline_shown_s(&app->timeline),
        .length_s = timeline_timing(&app->timeline).length_s,
        .camera = app->camera,
        .mouse = app->mouse.at,
        .update = app->scene->update,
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

bool editing_press_key(App *app, unsigned char key)
{
    // With no window nothing has been drawn yet, and so the camera has not been asked for.
    if (app->scene->camera_at)
        viewpoint_aim(app);
    Desk desk = editing_desk(app);
    bool taken = editor_press_key(&app->editor, &desk, key);
    obey(app, &desk);
    return taken;
}

void editing_touch(App *app, Touch touch)
{
    Desk desk = editing_desk(app);
    editor_touch(&app->editor, &desk, touch);
    obey(app, &desk);
}

bool editing_refresh(App *app)
{
    Desk desk = {.saved = cast_refresh(&app->editor.cast)};
    obey(app, &desk);
    return desk.saved;
}
