// The scene `weights`: the morph targets of a file from a 3D editor, with a slider each. Its nodes
// stay at rest, and hold its skins in that pose; lab 6 moves them.

#include "anim/wrap.h"
#include "app/open_model.h"
#include "app/report_graph.h"
#include "geom/bounds.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "graph/graph.h"
#include "model/clip.h"
#include "model/model.h"
#include "model/pose.h"
#include "model/puppet.h"
#include "scenes.h"
#include "ui/param.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_SLIDERS = 256,
    MOST_PLOTTED = 6,
    FIXED_PARAMS = 3,
    NAME_LENGTH = 48,
    FRAMED_POSES = 32
};
static const char *const NO_CLIPS[] = {"none", NULL};

static struct {
    OpenModel file;
    int clip, wrap;
    bool keyed;
    float sliders[MOST_SLIDERS];
    char names[MOST_SLIDERS][NAME_LENGTH];
    float plotted[MOST_PLOTTED];

    Graph *graph;
    Puppet *puppet;
    Bounds reach; // Of the whole model, all through its clip.
    Bounds focus; // Of the meshes that morph.
} morph;

static Param params[FIXED_PARAMS + MOST_SLIDERS + 1] = {
    {.name = "clip", .help = "by name or by number", .choice = &morph.clip, .choices = NO_CLIPS},
    {.name = "loop",
     .help = "at the clip's end",
     .choice = &morph.wrap,
     .choices = WRAP_NAMES,
     .initial = WRAP_LOOP,
     .key = 'l'},
    {.name = "keyed",
     .help = "play the clip; the sliders add to it",
     .on = &morph.keyed,
     .initial = true,
     .key = 'k'},
};
static Watch watches[MOST_PLOTTED + 1];

static bool suits_a_parameter(const char *name)
{
    size_t length = strlen(name);
    if (!isalpha((unsigned char)name[0]) || isspace((unsigned char)name[length - 1]))
        return false;
    if (length >= NAME_LENGTH || strpbrk(name, "=\r\n"))
        return false;
    return strncmp(name, "weight", strlen("weight")) != 0 && !param_find(params, name);
}

// The target's own name, unless it would not do for --set.
static void name_slider(const Model *model, int index)
{
    const char *own = model->weight_names[index];
    if (suits_a_parameter(own))
        snprintf(morph.names[index], NAME_LENGTH, "%s", own);
    else
        snprintf(morph.names[index], NAME_LENGTH, "weight%d", index);
}

static void fill_tables(const Model *model)
{
    params[0].choices = morph.file.clip_names;
    memset(&params[FIXED_PARAMS], 0, MOST_SLIDERS * sizeof(Param));
    memset(watches, 0, sizeof watches);
    for (int i = 0; i < model->weight_count && i < MOST_SLIDERS; i++) {
        name_slider(model, i);
        params[FIXED_PARAMS + i] = (Param){.name = morph.names[i],
                                           .help = "adds to this weight",
                                           .value = &morph.sliders[i],
                                           .min = -1,
                                           .max = 1};
        if (i < MOST_PLOTTED)
            watches[i] = (Watch){.name = morph.names[i],
                                 .value = &morph.plotted[i],
                                 .plot = "weight",
                                 .quiet = true};
    }
}

static bool open_files(Files files, Problems *problems)
{
    Model *model = open_model_read(files, problems);
    if (!model)
        return false;
    if (model->weight_count == 0 && files.count > 0) {
        model_free(model);
        return problems_fail(problems,
                             "%s: it has no morph targets (Blender calls them shape keys). Lab 6 "
                             "plays any model",
                             files.paths[0]);
    }
    if (model->weight_count > MOST_SLIDERS)
        problems_warn(problems, "only the first %d of the model's %d weights get a slider",
                      MOST_SLIDERS, model->weight_count);
    open_model_set(&morph.file, model);
    fill_tables(model);
    if (morph.clip >= model->clip_count)
        morph.clip = 0;
    return true;
}

static void close_files(void)
{
    params[0].choices = NO_CLIPS;
    open_model_close(&morph.file);
}

static void deform(double time_s)
{
    graph_update(morph.graph, time_s);
    puppet_deform(morph.puppet);
}

// The clip's weights, or else the model's own.
static void set_weights(const Clip *clip, double time_s)
{
    pose_copy(&morph.puppet->pose, &morph.puppet->rest);
    if (clip)
        clip_sample_weights(clip, time_s, morph.puppet->pose.weights);
}

static void widen_bounds(void)
{
    deform(0);
    for (int i = 0; i < morph.file.model->node_count; i++) {
        const ModelMesh *mesh = morph.file.model->nodes[i].mesh;
        Bounds bounds = puppet_mesh_bounds(morph.puppet, i);
        morph.reach = bounds_union(morph.reach, bounds);
        if (mesh && mesh->target_count > 0)
            morph.focus = bounds_union(morph.focus, bounds);
    }
}

// The camera frames what the clip does; or, with no clip, what each slider does by itself.
static void start(void)
{
    const Clip *clip = open_model_clip(&morph.file, morph.clip);
    morph.graph = graph_new();
    morph.puppet = puppet_new(morph.file.model, morph.graph->root);
    morph.focus = morph.reach = (Bounds){0};
    for (int k = 0; k <= FRAMED_POSES; k++) {
        set_weights(clip,
                    clip ? clip->first_s + (clip->last_s - clip->first_s) * k / FRAMED_POSES : 0);
        if (!clip && k > 0 && k <= morph.file.model->weight_count)
            morph.puppet->pose.weights[k - 1] = 1;
        widen_bounds();
    }
    if (!(bounds_radius(morph.focus) > 0))
        morph.focus = bounds_around(bounds_centre(morph.focus), 1);
    morph.reach = bounds_union(morph.focus, morph.reach);
}

static void stop(void)
{
    graph_free(morph.graph);
    puppet_free(morph.puppet);
}

static void update(double time_s)
{
    const Clip *clip = open_model_clip(&morph.file, morph.clip);
    set_weights(clip, clip ? wrap_time((Wrap)morph.wrap, time_s, clip->first_s, clip->last_s) : 0);
    float *weights = morph.puppet->pose.weights;
    for (int i = 0; i < morph.file.model->weight_count; i++) {
        {
            float keyed = morph.keyed ? weights[i] : 0;
            float slid = i < MOST_SLIDERS ? morph.sliders[i] : 0;
            weights[i] = keyed + slid;
        }
        if (i < MOST_PLOTTED)
            morph.plotted[i] = weights[i];
    }
    deform(time_s);
}

static void report(Report *report)
{
    report_graph(report, morph.graph);
    open_model_report_weights(report, morph.file.model, morph.puppet->nodes,
                              morph.puppet->pose.weights);
    open_model_report_bounds(report, morph.puppet);
}

static Timing timing(void)
{
    return open_model_timing(open_model_clip(&morph.file, morph.clip), (Wrap)morph.wrap);
}

// All of the model, unless what morphs is a small part of it, such as a person's face.
static Camera first_camera(void)
{
    float close_m = 2.5f * bounds_radius(morph.focus), whole_m = bounds_radius(morph.reach);
    bool is_close = close_m < whole_m / 3;
    return (Camera){.target = bounds_centre(is_close ? morph.focus : morph.reach),
                    .radius = is_close ? close_m : whole_m,
                    .yaw_deg = 20,
                    .pitch_deg = 10,
                    .z_up = morph.file.model->z_up};
}

static void draw(const Frame *frame)
{
    int up = frame->camera.z_up ? 2 : 1;
    Ground ground = {.centre = bounds_centre(morph.reach),
                     .radius = 2.5f * bounds_radius(morph.reach),
                     .z_up = frame->camera.z_up};
    ground.centre.raw[up] = morph.reach.low.raw[up];
    draw_begin(&frame->view);
    draw_ground(ground);
    draw_graph(morph.graph, (GraphStyle){.shadows = true});
}

static const Opener OPENER = {
    .extensions = ".gltf .glb .vrm .fbx .dae",
    .open = open_files,
    .close = close_files,
};

const Scene WEIGHTS_SCENE = {
    .name = "weights",
    .title = "Morph targets from an editor",
    .caption = "A glTF file keys one weight for each target. The sliders add to those weights; "
               "press k to have the sliders alone.",
    .exercises = "2.3 2.5",
    .params = params,
    .watches = watches,
    .current_timing = timing,
    .first_camera = first_camera,
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .update = update,
    .report = report,
    .draw = draw,
};
