// face.c: six blend shapes make every expression of a face, by how much of each is added to it.
#include "anim/track.h"
#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "head.h"
#include "math/view.h"
#include "pins.h"
#include "scenes.h"
#include "thumbnail.h"
#include "tuned/morph_mesh.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/notice.h"
#include "ui/param.h"
#include "ui/report.h"

#include <stdlib.h>
#include <string.h>

// The performance: it smiles, is startled, whistles, takes offence and gets over it.
enum { PERFORMANCE_S = 8 };
#define AT(time, weight)                                                                           \
    {                                                                                              \
        .time_s = (time), .value = (weight), .easing = EASING_IN_OUT_SINE                          \
    }
static const Key SMILE[] = {AT(0, 0.3f), AT(0.8, 1),    AT(1.7, 1), AT(2.1, 0),
                            AT(6.8, 0),  AT(7.5, 0.3f), AT(8, 0.3f)};
static const Key JAW[] = {AT(0, 0),    AT(1, 0.35f), AT(1.8, 0.2f), AT(2.2, 1),
                          AT(3, 0.9f), AT(3.6, 0),   AT(8, 0)};
static const Key PUCKER[] = {AT(0, 0),   AT(1.8, 0), AT(2.2, 0.4f), AT(3, 0.4f),
                             AT(3.7, 1), AT(4.7, 1), AT(5.2, 0),    AT(8, 0)};
static const Key BLINK[] = {AT(0, 0),    AT(1.3, 0),  AT(1.4, 1), AT(1.55, 0),    AT(3.3, 0),
                            AT(3.8, 1),  AT(4.6, 1),  AT(5, 0),   AT(5.6, 0.35f), AT(6.7, 0.35f),
                            AT(6.85, 1), AT(7.05, 0), AT(8, 0)};
static const Key BROWS[] = {AT(0, 0),      AT(1.8, 0.2f), AT(2.1, 1), AT(3, 1),
                            AT(3.8, 0.5f), AT(4.7, 0.5f), AT(5.3, 0), AT(8, 0)};
static const Key FROWN[] = {AT(0, 0), AT(4.9, 0), AT(5.6, 1), AT(6.6, 1), AT(7.3, 0), AT(8, 0)};

#define LOOPED(keys)                                                                               \
    {                                                                                              \
        keys, COUNT_OF(keys), WRAP_LOOP                                                            \
    }
static const Track PERFORMANCE[HEAD_TARGETS] = {LOOPED(SMILE), LOOPED(JAW),   LOOPED(PUCKER),
                                                LOOPED(BLINK), LOOPED(BROWS), LOOPED(FROWN)};

// The handles are on the vertices nearest to these: mouth, chin, eyelid and brow.
static const vec3s HANDLES[] = {
    {{0.33f, -0.43f, 0.76f}}, {{0, -1, 0.4f}}, {{-0.34f, 0.45f, 0.75f}}, {{0.15f, 0.56f, 0.76f}}};

static struct {
    float sliders[HEAD_TARGETS];
    bool perform;

    Mesh *rest, *targets[HEAD_TARGETS];
    vec3s *position_offsets[HEAD_TARGETS], *normal_offsets[HEAD_TARGETS];
    Mesh *mesh;
    float weights[HEAD_TARGETS];
    int handles[COUNT_OF(HANDLES)];
} face;

#define SLIDER(text, target, what)                                                                 \
    {                                                                                              \
        .name = (text), .help = (what), .value = &face.sliders[target], .min = -1, .max = 2,       \
        .step = 0.1                                                                                \
    }

// The sliders come first, in the order of HeadShape.
static const Param PARAMS[] = {
    SLIDER("smile", HEAD_SMILE, "lifts the corners of the mouth"),
    SLIDER("jaw", HEAD_JAW, "opens the mouth"),
    SLIDER("pucker", HEAD_PUCKER, "narrows the mouth"),
    SLIDER("blink", HEAD_BLINK, "shuts the eyes"),
    SLIDER("brows", HEAD_BROWS, "raises the brows"),
    SLIDER("frown", HEAD_FROWN, "knits the brows and lowers the mouth's corners"),
    {.name = "perform",
     .help = "add the keyed performance to the sliders",
     .on = &face.perform,
     .initial = true,
     .key = 'k'},
    {0},
};

static vec3s *offsets_between(const vec3s *rest, const vec3s *target, int count)
{
    vec3s *offsets = memory_new((size_t)count, sizeof *offsets);
    for (int v = 0; v < count; v++)
        offsets[v] = glms_vec3_sub(target[v], rest[v]);
    return offsets;
}

static void start(void)
{
    const Mesh *rest = face.rest = head_mesh(HEAD_AT_REST);
    for (HeadShape t = 0; t < HEAD_TARGETS; t++) {
        const Mesh *target = face.targets[t] = head_mesh(t);
        face.position_offsets[t] =
            offsets_between(rest->positions, target->positions, rest->vertex_count);
        face.normal_offsets[t] =
            offsets_between(rest->normals, target->normals, rest->vertex_count);
    }
    face.mesh = mesh_copy(rest);
    for (int h = 0; h < COUNT_OF(HANDLES); h++)
        for (int v = 0; v < rest->vertex_count; v++)
            if (glms_vec3_distance(rest->positions[v], HANDLES[h]) <
                glms_vec3_distance(rest->positions[face.handles[h]], HANDLES[h]))
                face.handles[h] = v;
}

static void stop(void)
{
    for (int t = 0; t < HEAD_TARGETS; t++) {
        mesh_free(face.targets[t]);
        free(face.position_offsets[t]);
        free(face.normal_offsets[t]);
    }
    mesh_free(face.rest);
    mesh_free(face.mesh);
}

static Morph morph_of(const vec3s *base, vec3s *const *offsets)
{
    return (Morph){base, (const vec3s *const *)offsets, HEAD_TARGETS, face.rest->vertex_count};
}

static void update(double time_s)
{
    for (int t = 0; t < HEAD_TARGETS; t++)
        face.weights[t] =
            face.sliders[t] + (face.perform ? track_sample(&PERFORMANCE[t], time_s) : 0);

    Mesh *mesh = face.mesh;
    Morph positions = morph_of(face.rest->positions, face.position_offsets);
    Morph normals = morph_of(face.rest->normals, face.normal_offsets);
    morph_mesh(&positions, &normals, face.weights, mesh->positions, mesh->normals);
    mesh->bounds = bounds_fit(mesh->positions, mesh->vertex_count);
    mesh_changed(mesh);
}

// The dragged handle is pinned to the mouse, and the others to where they are.
static void touch(Touch touch)
{
    if (touch.kind != TOUCH_DRAG || touch.id < 0 || touch.id >= COUNT_OF(HANDLES))
        return;
    Pin pins[COUNT_OF(HANDLES)];
    for (int h = 0; h < COUNT_OF(HANDLES); h++)
        pins[h] =
            (Pin){face.handles[h], {face.mesh->positions[face.handles[h]], touch.ray.direction}};
    pins[touch.id].ray.origin = touch.point;

    Morph positions = morph_of(face.rest->positions, face.position_offsets);
    memcpy(face.sliders, face.weights, sizeof face.sliders);
    pins_solve(&positions, pins, COUNT_OF(pins), 2e-4, face.weights);
    bool moved = false;
    for (int t = 0; t < HEAD_TARGETS; t++) {
        moved |= face.weights[t] != face.sliders[t];
        param_set(&PARAMS[t], face.weights[t]);
    }
    face.perform = false;
    if (!moved)
        notice_say("No weight moved. Dragging is exercise 2.7.");
}

static void report(Report *report)
{
    for (int t = 0; t < HEAD_TARGETS; t++)
        report_value(report, "weight", PARAMS[t].name, face.weights[t]);
    report_position(report, "mouth", face.mesh->positions[face.mesh->vertex_count - 1]);
    report_value(report, "chin", "y", face.mesh->bounds.low.y);
}

// The face's view; below it is the strip of targets.
static View lay_out(const Frame *frame, Rect *strip)
{
    Rect area = frame->stage;
    *strip = rect_cut_bottom(&area, 0.22f * area.height);
    return view_from_camera(frame->camera, area);
}

static void draw(const Frame *frame)
{
    const Colour AS_PAINTED = {1, 1, 1, 1};
    Rect strip;
    View view = lay_out(frame, &strip);
    draw_begin(&view);
    draw_ground((Ground){.centre = {{0, -1.45f, 0}}, .radius = 3, .spacing = 0.5f});
    draw_soft_shadow(v3(0, 0, 0), 1);
    draw_mesh(face.mesh, glms_mat4_identity(), AS_PAINTED);
    for (int h = 0; h < COUNT_OF(HANDLES) && frame->overlay; h++)
        controls_handle(h, &view, face.mesh->positions[face.handles[h]], v3(0, 0, 0), COLOUR_SKY);

    for (int t = 0; t < HEAD_TARGETS; t++)
        thumbnail_draw(rect_cell(strip, HEAD_TARGETS, 1, t), (Camera){.radius = 1.3f},
                       face.targets[t], AS_PAINTED,
                       (Share){PARAMS[t].name, face.weights[t], colour_series(t)});
}

static void draw_ghost(const Frame *frame)
{
    Rect strip;
    View view = lay_out(frame, &strip);
    vec3s mouth;
    if (ghost_position(frame->ghost, "mouth", frame->time_s, &mouth))
        canvas_ring(view_project(&view, mouth), 7, 2, COLOUR_TEXT);
}

const Scene FACE_SCENE = {
    .name = "face",
    .title = "A face is a base plus weighted targets",
    .caption = "Each small head is one target. The sliders add to a keyed performance; press k to "
               "stop it, and pose the face by them or by its dots.",
    .exercises = "2.3 2.7",
    .params = PARAMS,
    .timing = {.length_s = PERFORMANCE_S},
    .camera = {.target = {{0, -0.12f, 0}}, .radius = 1.45f, .yaw_deg = 12, .pitch_deg = 6},
    .start = start,
    .stop = stop,
    .touch = touch,
    .update = update,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
