#include "app/film.h"

#include "anim/motion.h"
#include "anim/track.h"
#include "anim/wrap.h"
#include "app/run/props.h"
#include "app/run/state.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "graph/graph.h"
#include "import/model_file.h"
#include "io/key_table.h"
#include "io/text.h"
#include "model/figure_model.h"
#include "model/puppet.h"
#include "scene/draw_order.h"
#include "scene/node.h"
#include "ui/notice.h"

#include <strings.h>

Camera film_camera(const CameraKey *keys, int count, double time_s)
{
    const CameraKey *a = keys, *last = keys + count - 1;
    while (a < last && a[1].time_s <= time_s)
        a++;
    if (a == last)
        return a->camera;
    Motion progress = {0, 1, a[1].time_s - a->time_s, a->easing};
    float u = motion_value(progress, time_s - a->time_s);
    Camera camera = a->camera, next = a[1].camera;
    camera.target = glms_vec3_lerp(camera.target, next.target, u);
    camera.radius = glm_lerp(camera.radius, next.radius, u);
    camera.yaw_deg = glm_lerp(camera.yaw_deg, next.yaw_deg, u);
    camera.pitch_deg = glm_lerp(camera.pitch_deg, next.pitch_deg, u);
    return camera;
}

void film_find_data(const char *program)
{
    props_find_folder(&app_instance()->props, program);
}

float film_value(const char *table, const char *column, double time_s)
{
    const Prop *prop = props_get(&app_instance()->props, table, PROP_TABLE);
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
    return props_get(&app_instance()->props, picture, PROP_PICTURE)->image;
}

void film_draw_model(const char *name, const char *clip, double time_s, mat4s place)
{
    bool is_file = clip && file_has_extension(clip, ANIMATED_MODEL_EXTENSIONS);
    const Prop *prop = props_get_moved(&app_instance()->props, name, is_file ? clip : "");
    if (is_file)
        clip = NULL;
    if (!prop->puppet)
        return;
    const Model *model = prop->puppet->model;
    Playing playing = {.wrap = WRAP_LOOP};
    char clips[PROBLEM_LENGTH / 2] = "";
    for (int i = 0; i < model->clip_count && !playing.clip; i++) {
        text_list_add(clips, sizeof clips, model->clips[i].name);
        if (!clip || strcasecmp(model->clips[i].name, clip) == 0)
            playing.clip = &model->clips[i];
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

Figure film_figure(const char *motion, double time_s)
{
    const Model *model = props_get(&app_instance()->props, motion, PROP_FIGURE)->model;
    if (model->clip_count == 0)
        return figure_stand();
    const Clip *clip = &model->clips[0];
    return figure_model_pose(model, clip,
                             wrap_time(WRAP_LOOP, time_s, clip->first_s, clip->last_s));
}
