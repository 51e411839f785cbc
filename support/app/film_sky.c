#include "app/film_sky.h"

#include "app/film.h"
#include "app/run/editing.h"
#include "app/run/props.h"
#include "app/run/state.h"
#include "base/memory.h"
#include "io/key_table.h"
#include "ui/notice.h"

static const Sky DAY = {.sun_yaw_deg = -40, .sun_height_deg = 40};

typedef struct {
    const char *name;
    float *value;
} Column;

static const KeyTable *keys_of(const char *table)
{
    App *app = app_instance();
    return &cast_get(editing_cast(app), app->props.folder, table, PERFORMER_NUMBERS, NULL)
                ->file.table;
}

// Returns how many of the columns the table has.
static int read_columns(const char *table, const Column *columns, int count, double time_s)
{
    const KeyTable *keys = keys_of(table);
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (key_table_find(keys, columns[i].name) >= 0) {
            *columns[i].value = film_value(table, columns[i].name, time_s);
            found++;
        }
    }
    return found;
}

Sky film_sky(const char *table, double time_s)
{
    Sky sky = DAY;
    const Column sun[] = {
        {"sun_yaw", &sky.sun_yaw_deg}, {"sun_height", &sky.sun_height_deg}, {"haze", &sky.haze_m}};
    int found = read_columns(table, sun, COUNT_OF(sun), time_s);

    sky = sky_filled_in(sky);
    const Column colours[] = {
        {"zenith.r", &sky.zenith.r},   {"zenith.g", &sky.zenith.g},   {"zenith.b", &sky.zenith.b},
        {"horizon.r", &sky.horizon.r}, {"horizon.g", &sky.horizon.g}, {"horizon.b", &sky.horizon.b},
        {"sun.r", &sky.sun.r},         {"sun.g", &sky.sun.g},         {"sun.b", &sky.sun.b},
    };
    found += read_columns(table, colours, COUNT_OF(colours), time_s);

    if (found < keys_of(table)->count)
        notice_warn("%s: a column is not the sky's. Those are sun_yaw, sun_height, haze, and "
                    "zenith, horizon and sun with .r, .g or .b",
                    table);
    return sky;
}
