#include "app/run/viewpoint.h"

#include "app/run/timeline.h"
#include "base/ticks.h"

void viewpoint_move(App *app, Camera camera)
{
    app->camera = camera;
    app->viewpoint.moved = true;
    app->viewpoint.own = app->editing.open;
    if (app->scene->observe)
        app->scene->observe(ticks_to_seconds(app->timeline.time), camera);
}

void viewpoint_reset(App *app)
{
    Camera camera = app->scene->camera;
    if (app->scene->first_camera)
        camera = app->scene->first_camera();
    if (!(camera.radius > 0))
        camera.radius = 1;
    viewpoint_move(app, camera);
    app->viewpoint.moved = false;
}

// The scene gives no view, and neither the user nor a replay has chosen one.
static bool is_unset(const App *app)
{
    Camera now = app->camera;
    if (app->scene->camera.radius > 0 || app->scene->first_camera || now.flat)
        return false;
    return now.radius == 1 && now.yaw_deg == 0 && now.pitch_deg == 0 && glms_vec3_eq(now.target, 0);
}

bool viewpoint_aim(App *app)
{
    double now_s = timeline_shown_s(&app->timeline);
    bool run_changed = app->viewpoint.aimed_version != app->session.version;
    bool time_changed = app->viewpoint.aimed_s != now_s;
    app->viewpoint.aimed_version = app->session.version;
    app->viewpoint.aimed_s = now_s;

    if (!app->scene->camera_at)
        return run_changed && is_unset(app);
    if ((run_changed || time_changed) && !app->viewpoint.own)
        app->camera = app->scene->camera_at(now_s);
    return false;
}
