// The scene `meshes`: OBJ files of one topology, morphed in turn.

#include "anim/easing.h"
#include "anim/morph.h"
#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "io/reload.h"
#include "scenes.h"
#include "sequence.h"
#include "ui/report.h"

#include <stdlib.h>

static struct {
    Sequence sequence;
    double duration_s;
    int easing;
    bool wireframe;

    Mesh **morphed; // One for each part.
    int part_count;
    Bounds bounds;
    float from, to, u; // The first two are the shapes' numbers.
} show;

static const Param PARAMS[] = {
    {.name = "duration",
     .unit = "s",
     .help = "from one shape to the next",
     .seconds = &show.duration_s,
     .min = 0.1,
     .max = 10,
     .initial = 2},
    {.name = "easing",
     .help = "the pace of each morph",
     .choice = &show.easing,
     .choices = EASING_NAMES,
     .initial = EASING_IN_OUT_CUBIC},
    {.name = "wireframe", .help = "show the triangles", .on = &show.wireframe, .key = 'w'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "from", .value = &show.from},
    {.name = "to", .value = &show.to},
    {.name = "u", .value = &show.u},
    {0},
};

static bool open_files(Files files, Problems *problems)
{
    if (!sequence_read(&show.sequence, files.paths, files.count, problems))
        return false;
    const Model *first = show.sequence.first;
    for (int i = 0; first && i < first->side_file_count; i++)
        reload_follow(first->side_files[i]);
    return true;
}

static void close_files(void)
{
    sequence_free(&show.sequence);
}

static void start(void)
{
    show.part_count = show.sequence.part_count;
    show.morphed = memory_new((size_t)show.part_count, sizeof(Mesh *));
    for (int i = 0; i < show.part_count; i++) {
        // If one shape has no normals, all are shaded flat.
        Mesh **shapes = show.sequence.parts[i].shapes;
        const Mesh *plainest = shapes[0];
        for (int shape = 0; shape < show.sequence.shape_count; shape++)
            plainest = shapes[shape]->normals ? plainest : shapes[shape];
        show.morphed[i] = mesh_copy(plainest);
    }
}

static void stop(void)
{
    for (int i = 0; i < show.part_count; i++)
        mesh_free(show.morphed[i]);
    free(show.morphed);
}

static void update(double time_s)
{
    double morphs = floor(time_s / show.duration_s);
    int from = (int)fmod(morphs, show.sequence.shape_count);
    int to = (from + 1) % show.sequence.shape_count;
    show.from = (float)from;
    show.to = (float)to;
    show.u = easing_apply((Easing)show.easing, (float)(time_s / show.duration_s - morphs));

    show.bounds = (Bounds){0};
    for (int i = 0; i < show.part_count; i++) {
        const Mesh *a = show.sequence.parts[i].shapes[from], *b = show.sequence.parts[i].shapes[to];
        Mesh *mesh = show.morphed[i];
        morph_blend(a->positions, b->positions, mesh->vertex_count, show.u, mesh->positions);
        if (mesh->normals) {
            morph_blend(a->normals, b->normals, mesh->vertex_count, show.u, mesh->normals);
            morph_normalise(mesh->normals, mesh->vertex_count);
        }
        mesh->bounds = bounds_fit(mesh->positions, mesh->vertex_count);
        mesh_changed(mesh);
        show.bounds = bounds_union(show.bounds, mesh->bounds);
    }
}

static void report(Report *report)
{
    report_position(report, "low", show.bounds.low);
    report_position(report, "high", show.bounds.high);
}

static Timing timing(void)
{
    return (Timing){.length_s = show.duration_s * show.sequence.shape_count};
}

// The way that an open surface, such as a mask or a room, faces on the whole. 0 for a solid.
static float front_yaw_deg(void)
{
    vec3s sum = {0};
    float total = 0;
    for (int i = 0; i < show.part_count; i++) {
        const Mesh *mesh = show.sequence.parts[i].shapes[0];
        for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
            vec3s a = mesh->positions[at[0]], b = mesh->positions[at[1]],
                  c = mesh->positions[at[2]];
            vec3s facing = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
            sum = glms_vec3_add(sum, facing);
            total += glms_vec3_norm(facing);
        }
    }
    return hypotf(sum.x, sum.z) > 0.05f * total ? glm_deg(atan2f(sum.x, sum.z)) : 0;
}

static Camera first_camera(void)
{
    Bounds bounds = show.sequence.bounds;
    return (Camera){.target = bounds_centre(bounds),
                    .radius = 0.85f * bounds_radius(bounds),
                    .yaw_deg = front_yaw_deg() + 25,
                    .pitch_deg = 18};
}

static void draw_parts(void)
{
    static const Material PLAIN = {.colour = {0.34f, 0.71f, 0.91f, 1}};
    for (int i = 0; i < show.part_count; i++) {
        const Material *material = show.sequence.parts[i].material;
        draw_mesh_with(show.morphed[i], glms_mat4_identity(), material ? material : &PLAIN);
    }
}

static void draw(const Frame *frame)
{
    Bounds bounds = show.sequence.bounds;
    Ground ground = {.centre = bounds_centre(bounds), .radius = 2 * bounds_radius(bounds)};
    ground.centre.y = bounds.low.y;
    draw_begin(&frame->view);
    draw_ground(ground);
    draw_ground_shadows_begin();
    draw_parts();
    draw_shadows_end();
    draw_parts();
    for (int i = 0; show.wireframe && i < show.part_count; i++)
        draw_wireframe(show.morphed[i], glms_mat4_identity(), 1,
                       colour_with_alpha(COLOUR_BACKGROUND, 0.4f));

    char *const *names = show.sequence.names;
    if (frame->overlay)
        canvas_text(rect_point(rect_inset(frame->stage, 20), 0.5f, 1),
                    (TextStyle){.align = ALIGN_CENTRE,
                                .backed = true,
                                .max_width = frame->stage.width - 40},
                    "%s → %s", names[(int)show.from], names[(int)show.to]);
}

static const Opener OPENER = {
    .extensions = ".obj",
    .open = open_files,
    .close = close_files,
};

const Scene MESHES_SCENE = {
    .name = "meshes",
    .title = "Your own meshes, morphed in turn",
    .caption = IN_BROWSER_OR(
        "On the desktop, name",
        "Name") " OBJ files that are one mesh with its vertices moved. A mesh alone is morphed "
                "to its bounding sphere.",
    .exercises = "2.2 2.5",
    .params = PARAMS,
    .watches = WATCHES,
    .current_timing = timing,
    .first_camera = first_camera,
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .update = update,
    .report = report,
    .draw = draw,
};
