// shapes.c: a cube becomes a sphere and a star. Moving the vertices is only half of the work.
#include "anim/easing.h"
#include "anim/morph.h"
#include "anim/segment.h"
#include "anim/wrap.h"
#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "geom/normals.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "math/view.h"
#include "scenes.h"
#include "solids.h"
#include "thumbnail.h"

#include <stdlib.h>
#include <string.h>

enum { LAP_S = 6 };
static const struct {
    double time_s;
    Solid solid;
} KEYS[] = {{0, SOLID_CUBE}, {1.5, SOLID_SPHERE}, {2, SOLID_SPHERE},  {3.5, SOLID_STAR},
            {4, SOLID_STAR}, {5.5, SOLID_CUBE},   {LAP_S, SOLID_CUBE}};
static const char *const SOLID_NAMES[SOLIDS] = {"cube", "sphere", "star"};

typedef enum { NORMALS_CORRECT, NORMALS_STALE, NORMALS_BLENDED } Normals;
static const char *const NORMALS_NAMES[] = {"correct", "stale", "blended", NULL};

static struct {
    int normals, easing;
    bool hairs;

    Mesh *solids[SOLIDS];
    Mesh *mesh;
    vec3s *true_normals;
    float weights[SOLIDS], tip_m, error_deg;
} shapes;

static const Param PARAMS[] = {
    {.name = "normals",
     .help = "recomputed; left as the cube's; or blended like the positions",
     .choice = &shapes.normals,
     .choices = NORMALS_NAMES,
     .key = 'n'},
    {.name = "easing",
     .help = "from each key to the next",
     .choice = &shapes.easing,
     .choices = EASING_NAMES,
     .initial = EASING_IN_OUT_CUBIC,
     .key = 'e'},
    {.name = "hairs", .help = "draw the normals and the bounds", .on = &shapes.hairs, .key = 'v'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "cube", .value = &shapes.weights[SOLID_CUBE], .quiet = true},
    {.name = "sphere", .value = &shapes.weights[SOLID_SPHERE], .quiet = true},
    {.name = "star", .value = &shapes.weights[SOLID_STAR], .quiet = true},
    {.name = "tip", .unit = "m", .value = &shapes.tip_m},
    {.name = "normal_error", .unit = "deg", .value = &shapes.error_deg},
    {0},
};

static void start(void)
{
    for (Solid solid = 0; solid < SOLIDS; solid++)
        shapes.solids[solid] = solid_mesh(solid);
    shapes.mesh = mesh_copy(shapes.solids[SOLID_CUBE]);
    shapes.true_normals = memory_new((size_t)shapes.mesh->vertex_count, sizeof(vec3s));
}

static void stop(void)
{
    for (Solid solid = 0; solid < SOLIDS; solid++)
        mesh_free(shapes.solids[solid]);
    mesh_free(shapes.mesh);
    free(shapes.true_normals);
}

static void blend(Mesh *mesh, const Mesh *from, const Mesh *to, float u)
{
    int count = mesh->vertex_count;
    morph_blend(from->positions, to->positions, count, u, mesh->positions);
    mesh->bounds = bounds_fit(mesh->positions, count);
    normals_compute(mesh->positions, count, mesh->indices, mesh->index_count, shapes.true_normals);

    if (shapes.normals == NORMALS_BLENDED) {
        morph_blend(from->normals, to->normals, count, u, mesh->normals);
        morph_normalise(mesh->normals, count);
    } else {
        const vec3s *first = shapes.solids[SOLID_CUBE]->normals;
        memcpy(mesh->normals, shapes.normals == NORMALS_STALE ? first : shapes.true_normals,
               (size_t)count * sizeof(vec3s));
    }
    mesh_changed(mesh);
}

// The largest angle between a normal in use and the surface's own.
static float worst_error_deg(void)
{
    float chord2 = 0;
    for (int v = 0; v < shapes.mesh->vertex_count; v++)
        if (glms_vec3_norm2(shapes.true_normals[v]) > 0)
            chord2 =
                fmaxf(chord2, glms_vec3_distance2(shapes.mesh->normals[v], shapes.true_normals[v]));
    return glm_deg(2 * asinf(fminf(sqrtf(chord2) / 2, 1)));
}

static void update(double time_s)
{
    Segment segment =
        segment_at(KEY_TIMES(KEYS, COUNT_OF(KEYS)), wrap_time(WRAP_LOOP, time_s, 0, LAP_S));
    Solid from = KEYS[segment.from].solid, to = KEYS[segment.to].solid;
    float u = easing_apply((Easing)shapes.easing, segment.u);
    blend(shapes.mesh, shapes.solids[from], shapes.solids[to], u);

    memset(shapes.weights, 0, sizeof shapes.weights);
    shapes.weights[from] += 1 - u;
    shapes.weights[to] += u;
    shapes.tip_m = shapes.mesh->positions[0].x;
    shapes.error_deg = worst_error_deg();
}

static void draw_hairs(const Mesh *mesh)
{
    vec3s ends[2 * SOLID_PATCHES];
    for (size_t i = 0; i < SOLID_PATCHES; i++) {
        int v = solid_patch_middle((int)i);
        ends[2 * i] = mesh->positions[v];
        ends[2 * i + 1] =
            glms_vec3_add(mesh->positions[v], glms_vec3_scale(mesh->normals[v], 0.4f));
    }
    draw_segments(ends, 2 * SOLID_PATCHES, 2, COLOUR_TEXT);
    draw_bounds(mesh->bounds, glms_mat4_identity(), 1.5f, COLOUR_YELLOW);
}

static void draw(const Frame *frame)
{
    Rect area = frame->stage;
    Rect strip = rect_cut_bottom(&area, 0.22f * area.height);
    View view = view_from_camera(frame->camera, area);
    draw_begin(&view);
    draw_ground((Ground){.centre = {{0, -STAR_TIP, 0}}, .radius = 3.4f, .spacing = 0.5f});
    draw_ground_shadows_begin();
    draw_mesh(shapes.mesh, glms_mat4_identity(), COLOUR_TEXT);
    draw_shadows_end();
    draw_mesh(shapes.mesh, glms_mat4_identity(), COLOUR_PINK);
    if (shapes.hairs)
        draw_hairs(shapes.mesh);

    Camera camera = {.radius = STAR_TIP, .yaw_deg = 32, .pitch_deg = 22};
    for (int i = 0; i < SOLIDS; i++)
        thumbnail_draw(rect_cell(strip, SOLIDS, 1, i), camera, shapes.solids[i], colour_series(i),
                       (Share){SOLID_NAMES[i], shapes.weights[i], colour_series(i)});
}

const Scene SHAPES_SCENE = {
    .name = "shapes",
    .title = "Blending shapes, and their normals",
    .caption = "Each vertex goes straight to its place in the next shape. Press n: with stale "
               "normals the sphere is still lit as a cube.",
    .exercises = "2.2 2.4 2.5",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = LAP_S},
    .camera = {.target = {{0, -0.15f, 0}}, .radius = 2.3f, .yaw_deg = 32, .pitch_deg = 22},
    .start = start,
    .stop = stop,
    .update = update,
    .draw = draw,
};
