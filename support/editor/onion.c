// onion.c: the poses before and after the present one, and the trail of the chosen joint.
#include "editor/keying.h"
#include "editor/parts.h"
#include "editor/playing.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/figure_body.h"
#include "gl/gl.h"

#include <string.h>

static const float SKIN_ALPHA = 0.28f;
enum { TRAIL_FRAMES = 24 }; // To each side of the present.

// The film's own `update` gives the base pose and the place at that time.
static void pose_at(Performer *performer, const Desk *desk, double time_s)
{
    if (desk->update)
        desk->update(time_s);
    playing_pose(performer, time_s);
}

static vec2s on_screen(const Performer *performer, const View *view, vec3s point)
{
    return view_project(view, glms_mat4_mulv3(performer->place, point, 1));
}

// The editor does not know what a prop looks like, so that is a ring, and a model is its bones.
static void draw_skin(const Performer *performer, const View *view, Colour colour)
{
    const Layer *layer = &performer->layer;
    if (performer->kind == PERFORMER_FIGURE) {
        Figure figure = {0};
        memcpy(figure.joints, layer->pose, sizeof figure.joints);
        draw_figure(&figure, performer->place, colour_with_alpha(colour, SKIN_ALPHA));
        return;
    }
    Armature posed = layer_posed(layer);
    for (int joint = 0; joint < layer->count; joint++) {
        if (!performer->joint_names[joint])
            continue;
        int parent = layer->parents[joint];
        vec2s at = on_screen(performer, view, armature_position(posed, joint));
        if (parent >= 0 && performer->joint_names[parent])
            canvas_line(on_screen(performer, view, armature_position(posed, parent)), at, 2,
                        colour_with_alpha(colour, 2 * SKIN_ALPHA));
        else
            canvas_ring(at, 9, 2, colour);
    }
}

// A dot for each frame: they crowd together where the joint is slow. Keys have larger ones.
static void draw_trail(Performer *performer, int joint, const Desk *desk, const View *view)
{
    vec2s points[2 * TRAIL_FRAMES + 1];
    bool keyed[2 * TRAIL_FRAMES + 1];
    int count = 0, present = 0;
    for (int frame = -TRAIL_FRAMES; frame <= TRAIL_FRAMES; frame++) {
        double time_s = desk->time_s + (double)frame / KEYS_FRAME_RATE;
        if (time_s < 0 || time_s > desk->length_s)
            continue;
        pose_at(performer, desk, time_s);
        double moment_s = keying_moment(performer, time_s);
        keyed[count] = keys_time_after(&performer->file.table, moment_s - 1e-4) == moment_s;
        if (frame == 0)
            present = count;
        points[count++] = on_screen(performer, view, layer_grip(&performer->layer, joint));
    }
    canvas_path(points, count, 1, colour_with_alpha(COLOUR_TEXT, 0.6f));
    for (int i = 0; i < count; i++)
        canvas_disc(points[i], keyed[i] ? 3.5f : 1.8f, i < present ? COLOUR_SKY : COLOUR_PINK);
}

void onion_draw(const Editor *editor, const Desk *desk, const View *view)
{
    Performer *performer = editor_chosen(editor);
    if (performer->layer.count == 0)
        return;
    const KeyTable *table = &performer->file.table;
    double moment_s = keying_moment(performer, desk->time_s);
    const double times_s[] = {keys_time_before(table, moment_s), keys_time_after(table, moment_s)};
    const Colour colours[] = {COLOUR_SKY, COLOUR_PINK};

    // A skin that is just where the body is would only flicker in it.
    draw_begin(view);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 8);
    for (int i = 0; i < 2; i++) {
        if (times_s[i] >= 0 && times_s[i] <= desk->length_s) {
            pose_at(performer, desk, times_s[i]);
            draw_skin(performer, view, colours[i]);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);

    if (editor->part < performer->layer.count)
        draw_trail(performer, editor->part, desk, view);
    pose_at(performer, desk, desk->time_s);
}
