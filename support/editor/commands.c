// commands.c: the editor's keys, each of which is also a button.
#include "editor/keying.h"
#include "editor/parts.h"
#include "editor/playing.h"
#include "geom/bounds.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

// Not quite side on, so that the far hand and foot can be taken hold of too.
static const float SIDE_YAW_DEG = -72;

static void open_or_close(Editor *editor, Desk *desk)
{
    desk->open = !desk->open;
    desk->own_view = false;
    desk->seeks = true;

    // A character is likelier to be wanted than the table of numbers that moves it.
    for (int i = 0; i < editor->cast.count && editor_chosen(editor)->layer.count == 0; i++)
        if (editor->cast.performers[i]->layer.count > 0)
            selection_choose(editor, i, -1);
    if (editor->part < editor_chosen(editor)->layer.count &&
        !editor_chosen(editor)->joint_names[editor->part])
        selection_choose(editor, editor->chosen, -1);
}

static double moment(const Editor *editor, const Desk *desk)
{
    return keying_moment(editor_chosen(editor), desk->time_s);
}

static void key_pose(Editor *editor, Desk *desk)
{
    Performer *performer = editor_chosen(editor);
    desk_seek(desk, moment(editor, desk));
    keying_hold(performer, desk->time_s);
}

static void key_view_by(Editor *editor, Desk *desk,
                        void (*key)(Performer *performer, const float *values, double time_s))
{
    for (int i = 0; i < editor->cast.count; i++) {
        Performer *camera = editor->cast.performers[i];
        if (camera->kind != PERFORMER_CAMERA)
            continue;
        desk_seek(desk, keying_moment(camera, desk->time_s));
        float *values = playing_values(camera, desk->time_s);
        playing_values_of_camera(desk->camera, values);
        keying_hold(camera, desk->time_s);
        key(camera, values, desk->time_s);
        free(values);
        desk->own_view = false;
        return;
    }
    notice_say("To key the camera here, have camera_at return film_view(\"camera.csv\", time_s).");
}

static void key_view(Editor *editor, Desk *desk)
{
    key_view_by(editor, desk, keying_set);
}

static void cut_to_view(Editor *editor, Desk *desk)
{
    key_view_by(editor, desk, keying_cut);
}

static void delete_keys(Editor *editor, Desk *desk)
{
    Selection selection = selection_or_present(editor, desk);
    if (!selection.any)
        notice_say("Select some keys first, on the dope sheet.");
    selection_delete(editor, selection);
    editor->selection.any = false;
}

static void undo(Editor *editor, Desk *desk)
{
    editor->selection.any = false;
    desk->saved = true;
    if (!cast_undo(&editor->cast))
        notice_say("There is nothing to undo.");
}

static void redo(Editor *editor, Desk *desk)
{
    editor->selection.any = false;
    desk->saved = true;
    if (!cast_redo(&editor->cast))
        notice_say("There is nothing to redo.");
}

static void mirror(Editor *editor, Desk *desk)
{
    Performer *performer = editor_chosen(editor);
    desk_seek(desk, moment(editor, desk));
    float *values = playing_values(performer, desk->time_s);
    playing_pose(performer, desk->time_s);
    layer_mirror(&performer->layer);
    playing_values_of_layer(performer, values);
    if (performer->kind == PERFORMER_FIGURE)
        values[performer_first_other(performer) + FACE_GAZE_X] *= -1;
    keying_set(performer, values, desk->time_s);
    free(values);
}

static void copy(Editor *editor, Desk *desk)
{
    free(editor->copied);
    editor->copied_from = editor_chosen(editor);
    editor->copied = playing_values(editor->copied_from, moment(editor, desk));
    notice_say("Copied the pose of %s.", editor->copied_from->name);
}

static bool can_paste(const Editor *editor)
{
    const Performer *from = editor->copied_from, *to = editor_chosen(editor);
    return from && (from == to || (from->kind == to->kind && to->kind != PERFORMER_MODEL));
}

// A body takes the pose where it last stood, so that its feet do not go back to an old spot.
static void paste(Editor *editor, Desk *desk)
{
    if (!can_paste(editor)) {
        notice_say("Copy one of its poses first.");
        return;
    }
    Performer *performer = editor_chosen(editor);
    desk_seek(desk, moment(editor, desk));
    double stood_s = keys_time_before(&performer->file.table, desk->time_s + 1e-4);
    playing_pose(performer, isinf(stood_s) ? desk->time_s : stood_s);
    Transform stance = layer_stance(&performer->layer);

    float *values = playing_values(performer, desk->time_s);
    memcpy(values, editor->copied, (size_t)performer->slot_count * sizeof(float));
    playing_pose_of_values(performer, values);
    layer_stand_at(&performer->layer, stance);
    playing_values_of_layer(performer, values);
    keying_set(performer, values, desk->time_s);
    keying_hold(performer, desk->time_s);
    free(values);
}

static void go_to_key(Editor *editor, Desk *desk, double time_s)
{
    editor->selection.any = false;
    if (!isinf(time_s))
        desk_seek(desk, time_s);
}

static void last_key(Editor *editor, Desk *desk)
{
    go_to_key(editor, desk,
              keys_time_before(&editor_chosen(editor)->file.table, moment(editor, desk)));
}

static void next_key(Editor *editor, Desk *desk)
{
    go_to_key(editor, desk,
              keys_time_after(&editor_chosen(editor)->file.table, moment(editor, desk)));
}

static bool is_stepped(const Editor *editor, const Desk *desk)
{
    (void)desk;
    for (int i = 0; i < editor->cast.count; i++)
        if (editor->cast.performers[i]->file.table.stepped)
            return true;
    return false;
}

// It is saved in the tables, so that the film is as the editor shows it.
static void switch_stepped(Editor *editor, Desk *desk)
{
    bool stepped = !is_stepped(editor, desk);
    for (int i = 0; i < editor->cast.count; i++) {
        KeyTable *table = &editor->cast.performers[i]->file.table;
        table->stepped = stepped && table->count > 0 && editor->cast.performers[i]->layer.count > 0;
    }
}

static bool has_onion_skins(const Editor *editor, const Desk *desk)
{
    (void)desk;
    return !editor->no_onion_skins;
}

static void switch_onion_skins(Editor *editor, Desk *desk)
{
    (void)desk;
    editor->no_onion_skins = !editor->no_onion_skins;
}

static bool feet_follow(const Editor *editor, const Desk *desk)
{
    (void)desk;
    return editor->feet_follow;
}

static void switch_feet(Editor *editor, Desk *desk)
{
    (void)desk;
    editor->feet_follow = !editor->feet_follow;
}

static bool both_sides(const Editor *editor, const Desk *desk)
{
    (void)desk;
    return editor->both_sides;
}

static void switch_sides(Editor *editor, Desk *desk)
{
    (void)desk;
    editor->both_sides = !editor->both_sides;
}

static bool follows_camera(const Editor *editor, const Desk *desk)
{
    (void)editor;
    return !desk->own_view;
}

static void view_shot(Editor *editor, Desk *desk)
{
    (void)editor;
    desk->own_view = false;
    desk->reposes = true;
}

// Frames the chosen performer, from a direction that is measured from its own front.
static void look(Editor *editor, Desk *desk, float yaw_deg, float pitch_deg)
{
    const Performer *performer = editor_chosen(editor);
    const Layer *layer = &performer->layer;
    Bounds bounds = {0};
    for (int joint = 0; joint < layer->count; joint++) {
        vec3s grip = glms_mat4_mulv3(performer->place, layer_grip(layer, joint), 1);
        if (performer->joint_names[joint])
            bounds = bounds_union(bounds, bounds_around(grip, 0));
    }
    if (layer->count > 0)
        desk->camera.target = bounds_centre(bounds);
    if (layer->count > 1)
        desk->camera.radius = 1.6f * bounds_radius(bounds);

    vec3s front = glms_quat_rotatev(layer_stance(layer).rotation, v3(0, 0, 1));
    front = glms_mat4_mulv3(performer->place, front, 0);
    desk->camera.yaw_deg = glm_deg(atan2f(front.x, front.z)) + yaw_deg;
    desk->camera.pitch_deg = pitch_deg;
    desk->looks = desk->own_view = true;
}

static void view_front(Editor *editor, Desk *desk)
{
    look(editor, desk, 0, 5);
}

static void view_side(Editor *editor, Desk *desk)
{
    look(editor, desk, SIDE_YAW_DEG, 5);
}

static void view_top(Editor *editor, Desk *desk)
{
    look(editor, desk, 0, 70);
}

static void zoom_in(Editor *editor, Desk *desk)
{
    editor_zoom(editor, desk, 3);
}

static void zoom_out(Editor *editor, Desk *desk)
{
    editor_zoom(editor, desk, -3);
}

// The panel shows them two to a row. Octal codes are Backspace, Delete, and Ctrl with Z, Y, C or V.
const Command EDITOR_COMMANDS[] = {
    {.keys = "k", .label = "key the pose", .run = key_pose, .edits = true},
    {.keys = "x\010\177", .label = "delete keys", .run = delete_keys, .edits = true},
    {.keys = "z\032", .label = "undo", .run = undo},
    {.keys = "yZ\031", .label = "redo", .run = redo},
    {.keys = "d\003", .label = "copy pose", .run = copy},
    {.keys = "v\026", .label = "paste pose", .run = paste, .edits = true},
    {.keys = "m", .label = "mirror pose", .run = mirror, .edits = true},
    {.keys = "a", .label = "both sides", .run = switch_sides, .is_on = both_sides},
    {.keys = "u", .label = "feet follow", .run = switch_feet, .is_on = feet_follow},
    {.keys = "o", .label = "onion skins", .run = switch_onion_skins, .is_on = has_onion_skins},
    {.keys = ",", .label = "key before", .run = last_key},
    {.keys = ".", .label = "key after", .run = next_key},
    {.keys = "c", .label = "key this view", .run = key_view, .edits = true},
    {.keys = "C", .label = "cut to it", .run = cut_to_view, .edits = true},
    {.keys = "0", .label = "film's view", .run = view_shot, .is_on = follows_camera},
    {.keys = "1", .label = "from the front", .run = view_front},
    {.keys = "2", .label = "from the side", .run = view_side},
    {.keys = "3", .label = "from above", .run = view_top},
    {.keys = "-", .label = "more time", .run = zoom_out},
    {.keys = "+=", .label = "less time", .run = zoom_in},
    {.keys = "s", .label = "stepped", .run = switch_stepped, .is_on = is_stepped, .edits = true},
    {.keys = "e\033", .label = "close", .run = open_or_close},
    {0},
};
