#include "app/run/state.h"

void app_init(App *app, const Lab *lab)
{
    app->lab = lab;
    app->timeline.speed = 1;
    app->mouse.at = v2(-1e4f, -1e4f);
}

App *app_instance(void)
{
    static App app;
    return &app;
}
