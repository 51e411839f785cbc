#include "app/film.h"

#include "anim/motion.h"
#include "base/memory.h"
#include "gfx/draw_graph.h"
#include "import/model_file.h"
#include "io/file.h"
#include "io/image.h"
#include "io/key_table.h"
#include "io/platform.h"
#include "io/text.h"
#include "model/puppet.h"
#include "scene/draw_order.h"
#include "ui/notice.h"

#include <string.h>
#include <strings.h>

Camera film_camera(const CameraKey *keys, int count, double time_s)
{
    const CameraKey *a = keys, *last = keys + count - 1;
    while (a < last && a[1].time_s <= time_s)
        a++;
    if (a == last)
        return a->camera;
    float u = motion_value((Motion){0, 1, a[1].time_s - a->time_s, a->easing}, time_s - a->time_s);
    Camera camera = a->camera, next = a[1].camera;
    camera.target = glms_vec3_lerp(camera.target, next.target, u);
    camera.radius = glm_lerp(camera.radius, next.radius, u);
    camera.yaw_deg = glm_lerp(camera.yaw_deg, next.yaw_deg, u);
    camera.pitch_deg = glm_lerp(camera.pitch_deg, next.pitch_deg, u);
    return camera;
}

typedef enum { TABLE, PICTURE, MODEL } Kind;

// What was read from one file.
typedef struct Prop {
    char *name;
    Kind kind;
    KeyTable table;
    Image *image;
    Graph *graph;
    Puppet *puppet;
    struct Prop *next;
} Prop;

static char folder[FILE_PATH_LENGTH / 2];
static Prop *props;

void film_find_data(const char *program)
{
    static const char *const PLACES[] = {"data", "../project/data", "project/data", "data"};
    for (int i = 0; i < COUNT_OF(PLACES) && platform_file_stamp(folder) == 0; i++)
        snprintf(folder, sizeof folder, "%.*s%s", i < 2 ? (int)(file_name(program) - program) : 0,
                 program, PLACES[i]);
}

static const Prop *prop_named(const char *name, Kind kind)
{
    for (const Prop *prop = props; prop; prop = prop->next)
        if (prop->kind == kind && strcmp(prop->name, name) == 0)
            return prop;

    char path[FILE_PATH_LENGTH];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    Problems problems = {0};
    Prop prop = {.name = memory_copy_text(name), .kind = kind, .next = props};
    if (kind == TABLE)
        key_table_read(path, &prop.table, &problems);
    prop.image = kind == PICTURE ? image_read(path, &problems) : NULL;
    Model *model = kind == MODEL ? model_read(path, &problems) : NULL;
    if (model) {
        prop.graph = graph_new();
        prop.puppet = puppet_new(model, prop.graph->root);
    }
    notice_problems(&problems);
    return props = memory_copy(&prop, 1, sizeof prop);
}

float film_value(const char *table, const char *column, double time_s)
{
    const Prop *prop = prop_named(table, TABLE);
    int index = key_table_find(&prop->table, column);
    if (index < 0 && prop->table.count > 0)
        notice_warn("%s: there is no column '%s' with numbers in it", table, column);
    if (index < 0)
        return 0;

    const TableChannel *channel = &prop->table.channels[index];
    time_s = wrap_time(prop->table.wrap, time_s, prop->table.first_s, prop->table.last_s);
    const Key *key = channel->keys, *last = key + channel->count - 1;
    while (key < last && key[1].time_s <= time_s)
        key++;
    if (key == last || key->interpolation == INTERPOLATE_STEP)
        return key->value;
    if (key->interpolation != INTERPOLATE_EASED)
        return track_sample(&(Track){channel->keys, channel->count, WRAP_ONCE}, time_s);
    Motion motion = {key->value, key[1].value - key->value, key[1].time_s - key->time_s,
                     key->easing};
    return motion_value(motion, time_s - key->time_s);
}

const Image *film_picture(const char *picture)
{
    return prop_named(picture, PICTURE)->image;
}

void film_draw_model(const char *name, const char *clip, double time_s, mat4s place)
{
    const Prop *prop = prop_named(name, MODEL);
    if (!prop->puppet)
        return;
    const Model *model = prop->puppet->model;
    Playing playing = {.wrap = WRAP_LOOP};
    char clips[PROBLEM_LENGTH / 2] = "";
    for (int i = 0; i < model->clip_count && !playing.clip; i++) {
        text_list_add(clips, sizeof clips, model->clips[i].name);
        playing.clip =
            !clip || strcasecmp(model->clips[i].name, clip) == 0 ? &model->clips[i] : NULL;
    }
    if (clip && !playing.clip)
        notice_warn("%s: there is no clip '%s'; it has %s", name, clip, clips[0] ? clips : "none");

    node_set_matrix(prop->graph->root, place);
    puppet_play(prop->puppet, playing, time_s);
    graph_update(prop->graph, time_s);
    puppet_deform(prop->puppet);
    draw_graph(prop->graph, (GraphStyle){.sort = draw_order_sort});
    for (int i = 0; model->mesh_count == 0 && i < model->node_count; i++) {
        const Node *bone = prop->puppet->nodes[i];
        if (model->nodes[i].parent > 0)
            draw_rod(graph_world_position(bone->parent), graph_world_position(bone), 0.03f,
                     COLOUR_SKY);
    }
}
