// stage.c: the handles and rings on the performers, and what dragging them does.
#include "editor/keying.h"
#include "editor/parts.h"
#include "editor/playing.h"
#include "gfx/canvas.h"
#include "ui/control_list.h"

#include <stdlib.h>

static const float RING_POINTS = 44;   // Its radius on the screen.
static const float LEAST_OPEN = 0.15f; // A ring that is more nearly edge on cannot be turned.
enum { RING_STEPS = 48 };
enum { SCALE_SQUASH, SCALE_SIZE };

static vec3s in_world(const Performer *performer, vec3s point)
{
    return glms_mat4_mulv3(performer->place, point, 1);
}

static vec3s from_world(const Performer *performer, vec3s direction)
{
    return glms_mat4_mulv3(glms_mat4_inv(performer->place), direction, 0);
}

static vec3s joint_in_world(const Performer *performer, int joint)
{
    return in_world(performer, armature_position(layer_posed(&performer->layer), joint));
}

// One of a joint's own three axes.
static vec3s axis_in_world(const Performer *performer, int joint, int axis)
{
    versors rotation = armature_rotation(layer_posed(&performer->layer), joint);
    vec3s direction = glms_quat_rotatev(rotation, v3(axis == 0, axis == 1, axis == 2));
    return glms_vec3_normalize(glms_mat4_mulv3(performer->place, direction, 0));
}

static vec3s sight_of(const View *view, vec3s point)
{
    return glms_vec3_normalize(glms_vec3_sub(point, view->eye));
}

// A drag keeps to whichever of the performer's own three planes faces the eye best. So what is
// dragged from the side does not drift sideways.
static vec3s drag_normal(const Performer *performer, const View *view, vec3s point)
{
    versors heading = layer_stance(&performer->layer).rotation;
    vec3s best = {0}, sight = sight_of(view, point);
    for (int axis = 0; axis < 3; axis++) {
        vec3s normal = glms_quat_rotatev(heading, v3(axis == 0, axis == 1, axis == 2));
        normal = glms_vec3_normalize(glms_mat4_mulv3(performer->place, normal, 0));
        if (fabsf(glms_vec3_dot(normal, sight)) > fabsf(glms_vec3_dot(best, sight)))
            best = normal;
    }
    return best;
}

static void draw_handle(int id, const Performer *performer, int joint, const View *view,
                        Colour colour)
{
    vec3s grip = in_world(performer, layer_grip(&performer->layer, joint));
    vec3s normal = drag_normal(performer, view, grip);
    if (layer_moves(&performer->layer, joint)) {
        controls_handle(id, view, grip, normal, colour);
        return;
    }
    controls_handle(id, view, grip, normal, (Colour){0});
    canvas_disc(view_project(view, grip), 4, COLOUR_BACKGROUND);
    canvas_disc(view_project(view, grip), 2.8f, colour);
}

// How long something is, there, that looks one point long.
static float metres_per_point(const View *view, vec3s at)
{
    float depth = -glms_mat4_mulv3(view->world_to_eye, at, 1).z;
    return 2 * depth / (view->projection.m11 * view->area.height);
}

static void draw_ring(const Performer *performer, int joint, int axis, const View *view)
{
    const Colour colours[] = {COLOUR_RED, COLOUR_GREEN, COLOUR_SKY};
    vec3s centre = joint_in_world(performer, joint), normal = axis_in_world(performer, joint, axis);
    float radius = RING_POINTS * metres_per_point(view, centre);
    vec3s spoke = glms_vec3_scale(axis_in_world(performer, joint, (axis + 1) % 3), radius);
    bool is_open = fabsf(glms_vec3_dot(normal, sight_of(view, centre))) > LEAST_OPEN;

    vec2s outline[RING_STEPS + 1];
    for (int i = 0; i <= RING_STEPS; i++) {
        float angle_rad = 2 * GLM_PIf * (float)i / RING_STEPS;
        vec3s point = glms_vec3_add(centre, glms_vec3_rotate(spoke, angle_rad, normal));
        outline[i] = view_project(view, point);
        if (is_open && i % 2 == 1)
            controls_handle(widget_id(WIDGET_RING, axis), view, point, normal, (Colour){0});
    }
    canvas_path(outline, RING_STEPS + 1, is_open ? 2 : 1,
                colour_with_alpha(colours[axis], is_open ? 0.95f : 0.4f));
}

static void draw_scale_handles(const Performer *performer, const View *view)
{
    vec3s centre = joint_in_world(performer, 0);
    float reach = 1.5f * RING_POINTS * metres_per_point(view, centre);
    vec3s right = glms_vec3(glms_mat4_inv(view->world_to_eye).col[0]);
    const vec3s ways[] = {[SCALE_SQUASH] = axis_in_world(performer, 0, 1), [SCALE_SIZE] = right};
    const char *const names[] = {[SCALE_SQUASH] = "stretch", [SCALE_SIZE] = "size"};
    for (int i = SCALE_SQUASH; i <= SCALE_SIZE; i++) {
        vec3s point = glms_vec3_muladds(ways[i], reach, centre);
        vec2s at = view_project(view, point);
        canvas_dashed_line(view_project(view, centre), at, 1, COLOUR_PINK);
        controls_handle(widget_id(WIDGET_SCALE, i), view, point, (vec3s){0}, COLOUR_PINK);
        canvas_text(v2(at.x + 12, at.y), (TextStyle){.size = TEXT_SMALL, .backed = true}, "%s",
                    names[i]);
    }
}

// Left is blue and right is green, as a help in a side view.
static Colour joint_colour(const Editor *editor, int joint)
{
    const Layer *layer = &editor_chosen(editor)->layer;
    if (joint == editor->part)
        return COLOUR_YELLOW;
    if (layer->twins[joint] == joint)
        return COLOUR_TEXT;
    return joint < layer->twins[joint] ? COLOUR_SKY : COLOUR_GREEN;
}

static void draw_chosen(const Editor *editor, const View *view)
{
    const Performer *performer = editor_chosen(editor);
    for (int axis = 0; axis < 3 && editor->part < performer->layer.count; axis++)
        draw_ring(performer, editor->part, axis, view);
    if (performer->kind == PERFORMER_PROP)
        draw_scale_handles(performer, view);
    for (int joint = 0; joint < performer->layer.count; joint++)
        if (performer->joint_names[joint])
            draw_handle(widget_id(WIDGET_JOINT, joint), performer, joint, view,
                        joint_colour(editor, joint));
}

static void name_what_is_pointed_at(const Editor *editor, vec2s mouse)
{
    const Control *control = editor->holding ? NULL : control_list_at(mouse);
    int joint = control ? control->id - widget_id(WIDGET_JOINT, 0) : -1;
    const Performer *performer = editor_chosen(editor);
    if (joint >= 0 && joint < performer->layer.count)
        canvas_text(v2(mouse.x + 16, mouse.y - 16), (TextStyle){.size = TEXT_SMALL, .backed = true},
                    "%s", performer_part_name(performer, joint));
}

void editor_draw_on_stage(const Editor *editor, const Desk *desk, const View *view)
{
    if (!desk->open) {
        Rect corner = {view->area.x + view->area.width - 78, view->area.y + 6, 72, 26};
        button_draw(widget_id(WIDGET_COMMAND, 'e'), corner, 'e', "edit", false);
        return;
    }
    if (!editor->no_onion_skins)
        onion_draw(editor, desk, view);
    for (int i = 0; i < editor->cast.count; i++) {
        const Performer *other = editor->cast.performers[i];
        int joint = performer_first_joint(other);
        if (i != editor->chosen && joint < other->layer.count)
            draw_handle(widget_id(WIDGET_PERFORMER, i), other, joint, view, COLOUR_MUTED);
    }
    draw_chosen(editor, view);
    name_what_is_pointed_at(editor, desk->mouse);
    if (desk->own_view)
        canvas_text(rect_point(rect_inset(view->area, 14), 0, 0),
                    (TextStyle){.size = TEXT_SMALL, .backed = true},
                    "Your own view: 0 goes back to the film's, c keys it");
}

static bool carries_feet(const Editor *editor)
{
    return editor->feet_follow &&
           editor->part == editor_chosen(editor)->layer.body.nodes[BODY_HIPS];
}

// The chosen joint's twin, if that is to do the same; or -1.
static int twin_to_move(const Editor *editor)
{
    int twin = editor_chosen(editor)->layer.twins[editor->part];
    return editor->both_sides && twin != editor->part ? twin : -1;
}

static void drag_joint(Editor *editor, vec3s to)
{
    Performer *performer = editor_chosen(editor);
    Layer *layer = &performer->layer;
    vec3s shift = from_world(performer, glms_vec3_sub(to, editor->grab.point));
    vec3s reflected = layer_reflect(layer, shift);
    if (carries_feet(editor))
        layer_drag_whole(layer, shift);
    else
        layer_drag(layer, editor->part, shift);
    if (twin_to_move(editor) >= 0)
        layer_drag(layer, twin_to_move(editor), reflected);
}

static void turn_joint(Editor *editor, vec3s to)
{
    Performer *performer = editor_chosen(editor);
    Layer *layer = &performer->layer;
    const Grab *grab = &editor->grab;
    vec3s before = glms_vec3_sub(grab->point, grab->centre),
          after = glms_vec3_sub(to, grab->centre);
    float angle_rad = atan2f(glms_vec3_dot(glms_vec3_cross(before, after), grab->axis),
                             glms_vec3_dot(before, after));
    vec3s axis = glms_vec3_normalize(from_world(performer, grab->axis));
    vec3s reflected = layer_reflect(layer, axis);
    if (carries_feet(editor))
        layer_carry(layer, armature_position(layer_posed(layer), editor->part),
                    glms_quatv(angle_rad, axis), (vec3s){0});
    else
        layer_turn(layer, editor->part, glms_quatv(angle_rad, axis));
    if (twin_to_move(editor) >= 0)
        layer_turn(layer, twin_to_move(editor), glms_quatv(-angle_rad, reflected));
}

// Stretching keeps the volume.
static void scale_prop(Editor *editor, int which, vec3s to)
{
    const Grab *grab = &editor->grab;
    float factor =
        fmaxf(glms_vec3_distance(to, grab->centre) / glms_vec3_distance(grab->point, grab->centre),
              0.05f);
    float across = which == SCALE_SIZE ? factor : 1 / sqrtf(factor);
    vec3s *scale = &editor_chosen(editor)->layer.keyed[0].scale;
    *scale = glms_vec3_mul(*scale, v3(across, factor, across));
}

static void take_hold(Editor *editor, Desk *desk, Widget widget, int index)
{
    if (widget == WIDGET_PERFORMER)
        selection_choose(editor, index, -1);
    if (widget == WIDGET_JOINT)
        selection_choose(editor, editor->chosen, index);
    const Performer *performer = editor_chosen(editor);
    editor->selection.any = false;
    editor->grab.centre = joint_in_world(performer, editor->part);
    if (widget == WIDGET_RING)
        editor->grab.axis = axis_in_world(performer, editor->part, index);
    desk_seek(desk, keying_moment(performer, desk->time_s));
    editor->grab.time_s = desk->time_s;
}

void stage_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch)
{
    if (touch.kind == TOUCH_GRAB)
        take_hold(editor, desk, widget, index);
    if (touch.kind != TOUCH_DRAG)
        return;

    // The angles carry on from the drag's last move, so a ring can be wound round and round.
    Performer *performer = editor_chosen(editor);
    double time_s = editor->grab.time_s;
    float *values = playing_values(performer, time_s);
    cast_restart_edit(&editor->cast);
    playing_pose(performer, time_s);
    if (widget == WIDGET_RING)
        turn_joint(editor, touch.point);
    else if (widget == WIDGET_SCALE)
        scale_prop(editor, index, touch.point);
    else
        drag_joint(editor, touch.point);
    playing_values_of_layer(performer, values);
    keying_set(performer, values, time_s);
    free(values);
}
