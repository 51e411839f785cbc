#include "dancer.h"

#include "gfx/draw_graph.h"
#include "gfx/figure_body.h"
#include "gfx/ground.h"
#include "model/limb.h"

static const float HEIGHT_M = 1.75f;

static void pose_puppet(Dancer *dancer, double time_s)
{
    rig_play(&dancer->rig, dancer->clip, time_s);
    for (int i = 0; i < dancer->performer.model->node_count; i++)
        node_set_transform(dancer->puppet->nodes[i], dancer->rig.pose.transforms[i]);
    graph_update(dancer->graph, time_s);
    puppet_deform(dancer->puppet);
}

// Round its meshes, or round its joints if it has none.
static Bounds bounds_at(Dancer *dancer, double time_s)
{
    pose_puppet(dancer, time_s);
    Bounds bounds = graph_bounds(dancer->graph, 0);
    const Model *model = dancer->performer.model;
    for (int i = 0; model->mesh_count == 0 && i < model->node_count; i++)
        if (i >= dancer->performer.body.nodes[BODY_HIPS])
            bounds = bounds_union(bounds,
                                  bounds_around(graph_world_position(dancer->puppet->nodes[i]), 0));
    return bounds;
}

// Its height is the most that it has in a few poses, and the floor is the mean of their feet.
static void find_stage(Dancer *dancer)
{
    enum { POSES = 8 };
    const Clip *clip = dancer->clip;
    mat4s upright = glms_quat_mat4(limb_swing(retarget_up(dancer->performer, clip), v3(0, 1, 0)));
    node_set_matrix(dancer->graph->root, upright);
    float height = FLT_EPSILON, floor = 0;
    for (int i = 0; i < POSES; i++) {
        Bounds bounds =
            bounds_at(dancer, clip->first_s + (clip->last_s - clip->first_s) * (i + 0.5) / POSES);
        height = fmaxf(height, bounds.high.y - bounds.low.y);
        floor += bounds.low.y / POSES;
    }
    float scale = dancer->is_figure ? 1 : HEIGHT_M / height;
    mat4s resize = glms_scale_make(v3(scale, scale, scale));
    dancer->to_stage =
        glms_mat4_mul(glms_translate(resize, v3(0, dancer->is_figure ? 0 : -floor, 0)), upright);
    dancer->leg_m = scale * humanoid_leg_length(&dancer->performer.body, dancer->rig.worlds);
    node_set_matrix(dancer->graph->root, dancer->to_stage);
}

Dancer dancer_new(Performer performer, const Clip *clip, bool is_figure)
{
    Dancer dancer = {
        .performer = performer,
        .clip = clip,
        .is_figure = is_figure,
        .rig = rig_new(performer.model),
        .graph = graph_new(),
    };
    dancer.puppet = puppet_new(performer.model, dancer.graph->root);
    find_stage(&dancer);
    return dancer;
}

void dancer_free(Dancer *dancer)
{
    graph_free(dancer->graph);
    puppet_free(dancer->puppet);
    rig_free(&dancer->rig);
}

static vec3s on_stage(const Dancer *dancer, int node)
{
    return glms_mat4_mulv3(dancer->to_stage, rig_position(&dancer->rig, node), 1);
}

vec3s dancer_footprint(Dancer *dancer, BodyPart foot, double time_s)
{
    rig_play(&dancer->rig, dancer->clip, time_s);
    vec3s ankle = on_stage(dancer, dancer->performer.body.nodes[foot]);
    return v3(ankle.x, 0, ankle.z);
}

// Over one frame of a film, which evens out a capture's jitter.
float dancer_foot_speed(Dancer *dancer, BodyPart foot, double time_s)
{
    const double frame_s = 1.0 / 24;
    time_s = fmin(time_s, dancer->clip->last_s - frame_s);
    float moved_m = glms_vec3_distance(dancer_footprint(dancer, foot, time_s),
                                       dancer_footprint(dancer, foot, time_s + frame_s));
    return dancer->leg_m > 0 ? moved_m / dancer->leg_m / (float)frame_s : 0;
}

static void draw_bare(const Dancer *dancer, Colour colour)
{
    const Model *model = dancer->performer.model;
    if (dancer->is_figure) {
        Figure figure = figure_stand();
        for (int j = 0; j < FIGURE_JOINTS; j++)
            figure.joints[j] = dancer->rig.pose.transforms[j];
        draw_figure(&figure, dancer->to_stage, colour);
        return;
    }
    int hips = dancer->performer.body.nodes[BODY_HIPS];
    for (int i = hips + 1; model->mesh_count == 0 && i < model->node_count; i++) {
        if (model->nodes[i].parent < hips)
            continue;
        vec3s end = on_stage(dancer, i);
        vec3s middle = glms_vec3_center(on_stage(dancer, model->nodes[i].parent), end);
        float radius = fminf(0.6f * glms_vec3_distance(middle, end), 0.05f);
        draw_mesh(draw_stock(STOCK_BEAD), transform_between(middle, end, radius), colour);
    }
}

void dancer_draw(Dancer *dancer, double time_s, Camera camera, Rect area, Colour colour)
{
    pose_puppet(dancer, time_s);
    vec3s hips = on_stage(dancer, dancer->performer.body.nodes[BODY_HIPS]);
    vec3s below = v3(hips.x, 0, hips.z);
    camera.target = glms_vec3_add(camera.target, below);
    camera.radius *= glm_clamp(area.width / area.height, 0.7f, 1); // A body is tall and narrow.
    View view = view_from_camera(camera, area);
    draw_begin(&view);
    draw_ground((Ground){.centre = below, .radius = 1.25f, .spacing = 0.25f});
    draw_ground_shadows_begin();
    draw_bare(dancer, colour);
    draw_shadows_end();
    draw_graph(dancer->graph, (GraphStyle){.shadows = true});
    draw_bare(dancer, colour);
}

void dancer_draw_footprints(const vec3s *places, int count, Colour colour)
{
    enum { AT_ONCE = 128 };
    Instance spots[AT_ONCE];
    count = count < AT_ONCE ? count : AT_ONCE;
    for (int i = 0; i < count; i++) {
        mat4s flat = glms_scale(glms_translate_make(places[i]), v3(0.045f, 0.004f, 0.045f));
        spots[i] = (Instance){.matrix = flat, .colour = colour};
    }
    draw_instances(draw_stock(STOCK_BEAD), &(Material){.unlit = true}, spots, count);
}
