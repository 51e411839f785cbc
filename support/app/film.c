#include "app/film.h"

#include "anim/motion.h"
#include "anim/wrap.h"
#include "app/run/editing.h"
#include "app/run/props.h"
#include "app/run/state.h"
#include "editor/playing.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "graph/graph.h"
#include "import/model_file.h"
#include "io/key_table.h"
#include "io/keys.h"
#include "io/text.h"
#include "model/figure_model.h"
#include "model/puppet.h"
#include "scene/draw_order.h"
#include "scene/node.h"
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

static Performer *performer_of(const char *table, PerformerKind kind, const Model *model)
{
    App *app = app_instance();
    return cast_get(editing_cast(app), app->props.folder, table, kind, model);
}

float film_value(const char *table, const char *column, double time_s)
{
    const KeyTable *keys = &performer_of(table, PERFORMER_NUMBERS, NULL)->file.table;
    int index = key_table_find(keys, column);
    if (index >= 0)
        return keys_sample(keys, index, time_s);
    if (keys->count > 0)
        notice_warn("%s: there is no column '%s' with numbers in it", table, column);
    return 0;
}

Figure film_pose(const char *table, Figure base, mat4s place, double time_s)
{
    Performer *performer = performer_of(table, PERFORMER_FIGURE, NULL);
    performer->place = place;
    return playing_figure(performer, base, time_s);
}

mat4s film_place(const char *table, mat4s place, double time_s)
{
    Performer *performer = performer_of(table, PERFORMER_PROP, NULL);
    performer->place = place;
    playing_pose(performer, time_s);
    return glms_mat4_mul(place, transform_matrix(performer->layer.pose[0]));
}

Camera film_view(const char *table, double time_s)
{
    return playing_camera(performer_of(table, PERFORMER_CAMERA, NULL), time_s);
}

const Image *film_picture(const char *picture)
{
    return props_get(&app_instance()->props, picture, PROP_PICTURE)->image;
}

// Lays the keys of NAME.csv, at the film's own time, over what the model has just played.
static void pose_model(const Prop *prop, mat4s place)
{
    App *app = app_instance();
    char table[FILE_PATH_LENGTH];
    snprintf(table, sizeof table, "%s.csv", prop->name);
    Performer *performer = performer_of(table, PERFORMER_MODEL, prop->model);
    Layer *layer = &performer->layer;
    Puppet *puppet = prop->puppet;
    performer->place = place;
    memcpy(layer->base, puppet->pose.transforms, (size_t)layer->count * sizeof(Transform));
    playing_pose(performer, timeline_shown_s(&app->timeline));
    bool was_keyed = performer->file.table.count > 0 || editing_cast(app)->revision_count > 0;
    for (int joint = 0; joint < layer->count && was_keyed; joint++)
        if (performer->joint_names[joint])
            node_set_transform(puppet->nodes[joint], layer->pose[joint]);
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
    pose_model(prop, place);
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
