#include "app/actor.h"

#include "geom/bounds_fit.h"
#include "gfx/figure_body.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "import/model_file.h"
#include "io/file.h"
#include "model/namesake.h"
#include "model/pose.h"

#include <stdlib.h>
#include <string.h>

static const float HEIGHT_M = 1.75f;
enum { PROBES = 200 }; // Poses of a clip that are looked at to find the floor.

static int parent_of(const Actor *actor, int joint)
{
    if (!actor->models[0])
        return figure_parent(joint);
    return actor->models[0]->nodes[joint].parent;
}

Stance actor_pose(const Actor *actor, int clip, double time_s)
{
    Stance stance;
    const Model *model = actor->models[clip];
    if (!model) {
        Figure figure = actor->role->motions[clip](time_s);
        memcpy(stance.joints, figure.joints, sizeof figure.joints);
        return stance;
    }
    for (int j = 0; j < model->node_count; j++)
        stance.joints[j] = model_rest(&model->nodes[j]);
    time_s += model->clips->last_s - actor->length_s[clip];
    pose_sample(&(Pose){.transforms = stance.joints}, model->clips, time_s);
    mat4s hips = actor->to_stage[clip];
    for (int j = 0; j <= actor->hips; j++) {
        hips = glms_mat4_mul(hips, transform_matrix(stance.joints[j]));
        stance.joints[j] = transform_identity();
    }
    stance.joints[0] = transform_from_matrix(hips);
    return stance;
}

void actor_blend(const Actor *actor, Stance *stance, Stance to, float u)
{
    Pose pose = {.transforms = stance->joints, .transform_count = actor->joint_count};
    pose_blend(&pose, &(Pose){.transforms = to.joints}, u);
}

Stance actor_place(const Actor *actor, Stance stance)
{
    mat4s worlds[ACTOR_MAX_JOINTS];
    for (int j = 0; j < actor->joint_count; j++) {
        mat4s local = transform_matrix(stance.joints[j]);
        worlds[j] = j ? glms_mat4_mul(worlds[parent_of(actor, j)], local) : local;
        stance.points[j] = glms_vec3(worlds[j].col[3]);
    }
    return stance;
}

static const char *name_of(const Model *model, int joint)
{
    return model->nodes[joint].name ? model->nodes[joint].name : "an End Site";
}

// The roots go together whatever their names, and an End Site goes by its parent.
static void match_the_rest(const Model *model, const Model *first, int *matches)
{
    matches[0] = 0;
    for (int j = 1; j < model->node_count; j++)
        for (int k = 1; k < first->node_count && !model->nodes[j].name; k++)
            if (!first->nodes[k].name && first->nodes[k].parent == matches[model->nodes[j].parent])
                matches[j] = k;
}

// Renumbers a model's joints as the first file has them, which may list siblings in another order.
static bool take_first_order(Model *model, const Model *first, const char *path, Problems *problems)
{
    int *matches = namesake_match(model, first);
    match_the_rest(model, first, matches);
    ModelNode nodes[ACTOR_MAX_JOINTS];
    bool taken[ACTOR_MAX_JOINTS] = {0};
    for (int j = 0; j < model->node_count; j++) {
        int parent = j > 0 ? matches[model->nodes[j].parent] : -1;
        if (matches[j] < 0 || taken[matches[j]] || first->nodes[matches[j]].parent != parent) {
            free(matches);
            return problems_fail(problems, "%s: not the first file's skeleton, at %s", path,
                                 name_of(model, j));
        }
        taken[matches[j]] = true;
        nodes[matches[j]] = model->nodes[j];
        nodes[matches[j]].parent = parent;
    }
    memcpy(model->nodes, nodes, model->node_count * sizeof *nodes);
    for (int i = 0; i < model->clips->channel_count; i++)
        model->clips->channels[i].target = matches[model->clips->channels[i].target];
    free(matches);
    return true;
}

static bool read_clip(Actor *actor, int clip, const char *path, Problems *problems)
{
    if (!file_has_extension(path, ".bvh")) {
        problems_fail(problems, "%s: this scene takes only .bvh files", path);
        return false;
    }
    actor->models[clip] = model_read(path, problems);
    const Model *model = actor->models[clip];
    if (!model)
        return false;
    if (!model->clip_count || !model->clips->channel_count || model->clips->channels->key_count < 3)
        return problems_fail(problems, "%s: a clip needs three frames or more", path);
    if (model->node_count > ACTOR_MAX_JOINTS)
        return problems_fail(problems, "%s: over the limit of %d joints", path, ACTOR_MAX_JOINTS);
    if (model->node_count != actor->models[0]->node_count)
        return problems_fail(problems, "%s: not the first file's skeleton: %d joints, not %d", path,
                             model->node_count, actor->models[0]->node_count);
    actor->joint_count = model->node_count;
    for (int j = 1; j < model->node_count; j++)
        if (model->nodes[j].parent < 0)
            return problems_fail(problems, "%s: %s is a second ROOT", path, name_of(model, j));
    if (clip > 0 && !take_first_order(actor->models[clip], actor->models[0], path, problems))
        return false;
    // Converters often put a T-pose in the first frame, so a clip starts at its second.
    actor->length_s[clip] = model->clips->last_s - model->clips->channels->times_s[1];
    return true;
}

// Stands a clip upright, on the floor, heading along z. Returns its mean speed.
static double stage_clip(Actor *actor, int clip, mat4s upright)
{
    double length_s = actor->length_s[clip];
    actor->to_stage[clip] = upright;
    vec3s way = glms_vec3_sub(actor_pose(actor, clip, length_s).joints[0].position,
                              actor_pose(actor, clip, 0).joints[0].position);
    float gone_m = hypotf(way.x, way.z);
    float lowest = INFINITY;
    float heights[ACTOR_MAX_JOINTS] = {0};
    for (int i = 0; i < PROBES; i++) {
        Stance stance = actor_place(actor, actor_pose(actor, clip, length_s * i / PROBES));
        actor->foot = 0;
        for (int j = 0; j < actor->joint_count; j++) {
            lowest = fminf(lowest, stance.points[j].y);
            heights[j] += stance.points[j].y;
            if (heights[j] < heights[actor->foot])
                actor->foot = j;
        }
    }
    mat4s lift = glms_translate_make(v3(0, -lowest, 0));
    float turn_rad = gone_m > 0.3f ? -atan2f(way.x, way.z) : 0;
    actor->to_stage[clip] = glms_mat4_mul(glms_rotate_y(lift, turn_rad), upright);
    return gone_m / length_s;
}

static bool read_files(Actor *actor, Files files, Problems *problems)
{
    if (files.count != 2)
        return problems_fail(problems, "give two BVH files of one skeleton, not %d", files.count);
    if (!read_clip(actor, 0, files.paths[0], problems) ||
        !read_clip(actor, 1, files.paths[1], problems))
        return false;
    for (int j = 1, fork = ACTOR_MAX_JOINTS; j < actor->joint_count; j++)
        if (parent_of(actor, j) < j - 1 && parent_of(actor, j) < fork)
            actor->hips = fork = parent_of(actor, j);

    actor->to_stage[0] = glms_mat4_identity();
    Stance first = actor_place(actor, actor_pose(actor, 0, 0));
    Bounds box = bounds_fit(first.points, actor->joint_count);
    vec3s size = glms_vec3_sub(box.high, box.low);
    mat4s upright = glms_rotate_make(size.z > size.y ? -GLM_PI_2f : 0, v3(1, 0, 0));
    upright = glms_scale_uni(upright, HEIGHT_M / fmaxf(fmaxf(size.y, size.z), 1e-6f));
    double slow = stage_clip(actor, 0, upright);
    double fast = stage_clip(actor, 1, upright);
    if (!actor->role->travels || (slow > 0.2 && fast >= slow))
        return true;
    return problems_fail(problems,
                         "%s and %s go at %.2f and %.2f m/s. Give two clips that travel one way, "
                         "the slower first",
                         files.paths[0], files.paths[1], slow, fast);
}

bool actor_open(Actor *actor, const Role *role, Files files, Problems *problems)
{
    Actor fresh = {
        .role = role,
        .length_s = {role->length_s[0], role->length_s[1]},
        .joint_count = FIGURE_JOINTS,
        .foot = FIGURE_LEFT_TOE,
    };
    if (files.count > 0 && !read_files(&fresh, files, problems)) {
        actor_close(&fresh);
        return false;
    }
    actor_close(actor);
    *actor = fresh;
    return true;
}

void actor_close(Actor *actor)
{
    model_free(actor->models[0]);
    model_free(actor->models[1]);
    *actor = (Actor){0};
}

static void draw_body(const Actor *actor, const Stance *stance, Colour colour)
{
    if (!actor->models[0]) {
        Figure figure = {0};
        memcpy(figure.joints, stance->joints, sizeof figure.joints);
        draw_figure(&figure, glms_mat4_identity(), colour);
        return;
    }
    Instance bones[ACTOR_MAX_JOINTS];
    for (int j = 1; j < actor->joint_count; j++) {
        vec3s end = stance->points[j],
              middle = glms_vec3_center(stance->points[parent_of(actor, j)], end);
        float radius = fminf(0.6f * glms_vec3_distance(middle, end), 0.055f);
        bones[j] = (Instance){transform_between(middle, end, radius), colour};
    }
    draw_instances(draw_stock(STOCK_BEAD), NULL, bones + 1, actor->joint_count - 1);
}

void actor_draw(const Actor *actor, const Stance *stance, const Frame *frame, int column, int count,
                const char *label)
{
    Rect area = rect_cell(frame->stage, count, 1, column);
    TextStyle style = {.colour = colour_series(column), .align = ALIGN_CENTRE};
    canvas_text(rect_point(rect_cut_top(&area, 24), 0.5f, 0.7f), style, "%s", label);
    Camera camera = frame->camera;
    camera.target.z += stance->points[0].z;
    camera.radius *= glm_clamp(area.width / area.height, 0.65f, 1); // A body is tall and narrow.
    View view = view_from_camera(camera, area);
    draw_begin(&view);
    draw_ground((Ground){.centre.z = stance->points[0].z, .radius = 1.25f, .spacing = 0.25f});
    draw_ground_shadows_begin();
    draw_body(actor, stance, style.colour);
    draw_shadows_end();
    draw_body(actor, stance, style.colour);
}
