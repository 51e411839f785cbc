// The editor, worked by the touches and keys that a window would send, on real files.
#include "base/memory.h"
#include "editor/keying.h"
#include "editor/parts.h"
#include "editor/playing.h"
#include "import/model_file.h"
#include "io/file.h"
#include "math/rotation.h"
#include "testing.h"
#include "ui/notice.h"

#include <stdlib.h>

static Editor editor;
static Desk desk;
static Performer *hero;

// Adds a performer whose file holds this text, or is missing.
static Performer *enter(const char *name, const char *text, PerformerKind kind, const Model *model)
{
    char *path = memory_copy_text(scratch_file(name, text ? text : "", text ? strlen(text) : 0));
    if (!text)
        remove(path);
    *strrchr(path, '/') = '\0';
    Performer *performer = cast_get(&editor.cast, path, name, kind, model);
    free(path);
    return performer;
}

static void begin(const char *text)
{
    cast_free(&editor.cast);
    notice_clear_warnings();
    free(editor.copied);
    editor = (Editor){.sheet_width = 1000};
    desk = (Desk){.length_s = 10, .camera.radius = 1, .open = true};
    hero = enter("hero.csv", text, PERFORMER_FIGURE, NULL);
    playing_figure(hero, figure_stand(), 0);
}

static void drag(Widget widget, int index, vec3s from, vec3s to)
{
    int id = widget_id(widget, index);
    editor_touch(&editor, &desk, (Touch){.kind = TOUCH_GRAB, .id = id, .point = from});
    for (int i = 1; i <= 8; i++) {
        vec3s point = glms_vec3_lerp(from, to, (float)i / 8);
        editor_touch(&editor, &desk, (Touch){.kind = TOUCH_DRAG, .id = id, .point = point});
    }
    editor_touch(&editor, &desk, (Touch){.kind = TOUCH_DROP, .id = id, .point = to});
}

static void click(Widget widget, int index)
{
    editor_touch(&editor, &desk, (Touch){.kind = TOUCH_CLICK, .id = widget_id(widget, index)});
}

static void press(const char *keys)
{
    for (; *keys; keys++)
        assert_true(editor_press_key(&editor, &desk, (unsigned char)*keys));
}

static void move(double time_s, int joint, vec3s by)
{
    desk.time_s = time_s;
    drag(WIDGET_JOINT, joint, v3(0, 0, 0), by);
}

static vec3s where(Figure figure, FigureJoint joint)
{
    mat4s worlds[FIGURE_JOINTS];
    figure_worlds(&figure, glms_mat4_identity(), worlds);
    return glms_vec3(worlds[joint].col[3]);
}

static Figure at(double time_s)
{
    return playing_figure(hero, figure_stand(), time_s);
}

static vec3s moved(double time_s, FigureJoint joint)
{
    return glms_vec3_sub(where(at(time_s), joint), where(figure_stand(), joint));
}

static char *on_disk(const Performer *performer)
{
    return file_read(performer->file.path, &(size_t){0}, &(Problems){0});
}

TEST(a_dragged_hand_foot_or_hips_goes_where_it_is_put)
{
    const struct {
        FigureJoint joint;
        vec3s by;
    } cases[] = {{FIGURE_LEFT_HAND, {{0.1f, 0.5f, 0.3f}}},
                 {FIGURE_RIGHT_FOOT, {{-0.1f, 0.3f, 0.2f}}},
                 {FIGURE_HIPS, {{0.05f, -0.3f, -0.1f}}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(NULL);
        move(1, cases[i].joint, cases[i].by);
        assert_vec3_near(moved(1, cases[i].joint), cases[i].by, 0.002);
        assert_vec3_near(moved(0, cases[i].joint), v3(0, 0, 0), 1e-5);
    }
    assert_true(moved(1, FIGURE_LEFT_SHIN).z > 0.1f); // Knees bend forwards.
}

TEST(a_planted_foot_moves_less_than_a_millimetre_between_keys)
{
    uint64_t seed = 3;
    for (int ease = 0; ease < 6; ease++) { // Those that do not overshoot out of the legs' reach.
        begin(NULL);
        move(0, FIGURE_HIPS, v3(0, -0.2f, 0));
        for (int second = 1; second <= 4; second++) {
            move(second, FIGURE_HIPS, random_vec3(&seed, 0.04f));
            drag(WIDGET_RING, random_below(&seed, 3), v3(3, 2, 1), v3(3, 2.5f, 1.5f));
            click(WIDGET_EASE, ease);
        }
        move(5, FIGURE_LEFT_FOOT, v3(0, 0.1f, 0.2f));
        for (int frame = 0; frame <= 960; frame++) {
            for (FigureJoint end = FIGURE_LEFT_HEEL; end <= FIGURE_LEFT_TOE; end++) {
                assert_near(glms_vec3_norm(moved(frame / 240.0, end)), 0, 1e-3);
                assert_near(glms_vec3_norm(moved(frame / 190.0, end + FIGURE_SIDE)), 0, 1e-3);
            }
        }
    }
}

TEST(a_crouch_laid_over_a_walk_leaves_its_feet_as_they_were)
{
    begin("time,hips.y,chest.rx\n0,-0.2,30\n");
    for (int cm = 0; cm < 130; cm++) {
        Figure walking = figure_walk(cm / 100.0), both = playing_figure(hero, walking, 0);
        assert_vec3_near(where(both, FIGURE_LEFT_TOE), where(walking, FIGURE_LEFT_TOE), 1e-4);
        assert_near(where(walking, FIGURE_HIPS).y - where(both, FIGURE_HIPS).y, 0.2, 1e-6);
    }
}

TEST(a_ring_turns_by_the_angle_that_is_swept)
{
    begin(NULL);
    move(1, FIGURE_HEAD, v3(0, 0, 0));
    vec3s neck = where(at(1), FIGURE_HEAD);
    drag(WIDGET_RING, 1, glms_vec3_add(neck, v3(0, 0, 1)), glms_vec3_add(neck, v3(1, 0, 1)));
    char *text = on_disk(hero);
    assert_string_equal(text, "time, ease,        head.ry\n"
                              "0,    in_out_sine, 0\n"
                              "1,    in_out_sine, 45\n");
    free(text);
}

TEST(rotations_are_slerped_and_a_prop_can_spin)
{
    begin("time,head.rx,head.ry,head.rz\n0,80,0,0\n1,0,70,120\n");
    versors from = at(0).joints[FIGURE_HEAD].rotation, to = at(1).joints[FIGURE_HEAD].rotation;
    versors early = at(0.25).joints[FIGURE_HEAD].rotation;
    float whole_rad = rotation_angle_between(from, to);
    assert_near(rotation_angle_between(from, early), 0.25 * whole_rad, 1e-4);
    assert_near(rotation_angle_between(early, to), 0.75 * whole_rad, 1e-4);

    Performer *top = enter("top.csv", "time,ry\n0,0\n8,720\n", PERFORMER_PROP, NULL);
    playing_pose(top, 5);
    assert_vec3_near(glms_quat_rotatev(top->layer.pose[0].rotation, v3(0, 0, 1)), v3(1, 0, 0),
                     1e-5);
}

TEST(keying_one_pose_leaves_the_others_as_they_were)
{
    begin(NULL);
    move(1, FIGURE_HIPS, v3(0, -0.2f, 0));
    move(3, FIGURE_HIPS, v3(0, 0.1f, 0));
    move(2, FIGURE_LEFT_HAND, v3(0, 0.4f, 0.3f));
    assert_vec3_near(moved(1, FIGURE_LEFT_HAND), v3(0, -0.2f, 0), 1e-4);
    assert_vec3_near(moved(3, FIGURE_LEFT_HAND), v3(0, -0.1f, 0), 1e-4);
}

TEST(a_mirror_swaps_the_sides_and_both_sides_move_alike)
{
    begin(NULL);
    press("u");
    move(1, FIGURE_HIPS, v3(3, 0, 0));
    move(1, FIGURE_LEFT_HAND, v3(0.2f, 0.5f, 0.1f));
    move(1, FIGURE_LEFT_FOOT, v3(0, 0.3f, 0));
    press("m");
    assert_vec3_near(moved(1, FIGURE_RIGHT_HAND), v3(2.8f, 0.5f, 0.1f), 0.003);
    assert_vec3_near(moved(1, FIGURE_RIGHT_FOOT), v3(3, 0.3f, 0), 0.003);
    assert_vec3_near(moved(1, FIGURE_LEFT_HAND), v3(3, 0, 0), 0.003);

    begin(NULL);
    press("a");
    move(1, FIGURE_LEFT_HAND, v3(0.2f, 0.5f, 0.1f));
    assert_vec3_near(moved(1, FIGURE_RIGHT_HAND), v3(-0.2f, 0.5f, 0.1f), 0.003);
}

TEST(a_pose_is_pasted_where_the_body_last_stood)
{
    begin(NULL);
    move(1, FIGURE_HIPS, v3(0, -0.3f, 0));
    press("du");
    move(2, FIGURE_HIPS, v3(0, 0.6f, 2));
    desk.time_s = 3;
    press("v");
    assert_vec3_near(moved(3, FIGURE_HIPS), v3(0, -0.3f, 2), 0.002);
    assert_vec3_near(moved(3, FIGURE_LEFT_TOE), v3(0, 0, 2), 0.002);
}

static const char TYPED[] = "\xEF\xBB\xBFMy scene\r\n# time of day: dusk\r\n"
                            "Time (ms);Blink;Comment;Ease  # as I typed it\r\n"
                            "0;0;;\r\n"
                            "# the look\r\n"
                            "1000;0,5;\"wait; then # go\";easeInQuad\r\n"
                            "2000;1;;step # shut\r\n"
                            "# the end";

TEST(retiming_takes_the_notes_along_and_keeps_every_comment)
{
    begin(TYPED);
    drag(WIDGET_SHEET, 0, v3(0.5f, 1.5f, 0), v3(2.5f, 1.5f, 0)); // A box round the last two.
    drag(WIDGET_SHEET, 0, v3(1, 1.5f, 0), v3(2, 1.5f, 0));
    drag(WIDGET_STRETCH, 1, v3(3.2f, 1.5f, 0), v3(5.2f, 1.5f, 0));
    char *text = on_disk(hero);
    assert_string_equal(text, "# My scene\n# time of day: dusk\n# as I typed it\n"
                              "time, ease,    note,              blink\n"
                              "0,    linear,  ,                  0\n"
                              "# the look\n"
                              "2,    in_quad, \"wait; then # go\", 0.5\n"
                              "5,    step,    shut,              1\n"
                              "# the end\n");
    free(text);
    assert_near(at(3.5).face[FACE_BLINK], 0.625, 1e-6);
}

TEST(each_key_has_its_own_ease_and_stepped_holds_them_all)
{
    begin("time,blink,smile\n0,0,0\n1,1,1\n");
    selection_choose(&editor, 0, FIGURE_JOINTS);
    click(WIDGET_CURVE_NAME, 1);
    drag(WIDGET_CURVE_KEY, 0, v3(0, 0, 0), v3(0, 0, 0));
    click(WIDGET_EASE, 1);
    assert_near(at(0.5).face[FACE_BLINK], 0.5, 1e-6);
    assert_near(at(0.5).face[FACE_SMILE], 0.25, 1e-6);
    press("s");
    assert_near(at(0.99).face[FACE_SMILE], 0, 0);
    press("s");
    assert_near(at(0.5).face[FACE_SMILE], 0.25, 1e-6);
}

TEST(a_thrown_body_flies_on_a_parabola_and_lands_on_the_floor)
{
    begin(NULL);
    press("u");
    move(1, FIGURE_HIPS, v3(0, 0.8f, 1));
    move(2, FIGURE_HIPS, v3(0, -0.785f, 1));
    drag(WIDGET_SHEET, 0, v3(1.5f, 1.5f, 0), v3(-1, 1.5f, 0));
    click(WIDGET_EASE, 8);
    for (int tenth = 0; tenth <= 20; tenth++) {
        float t = (float)tenth / 10;
        assert_vec3_near(moved(t, FIGURE_LEFT_TOE), v3(0, 0.8f * t * (2 - t), t), 1e-4);
    }
}

TEST(a_cut_takes_one_frame_and_leaves_the_shot_before_it)
{
    begin(NULL);
    Performer *camera = enter("camera.csv", "time,x\n0,0\n2,6\n", PERFORMER_CAMERA, NULL);
    desk.time_s = 32 / 30.0;
    desk.camera = (Camera){.target.x = -5, .radius = 3, .yaw_deg = 350};
    press("C");
    assert_near(playing_camera(camera, 0.5).target.x, 1.5, 0.002);
    assert_near(playing_camera(camera, 31.9 / 30).target.x, 3.1, 0.002);
    assert_near(playing_camera(camera, 32 / 30.0).target.x, -5, 0.01);
    assert_near(playing_camera(camera, 32 / 30.0).yaw_deg, -10, 0.1);
}

TEST(a_skinned_model_is_posed_like_the_figure)
{
    begin(NULL);
    Model *model = model_read("support/io/data/pip.glb", &(Problems){0});
    Performer *pip = enter("pip.glb.csv", NULL, PERFORMER_MODEL, model);
    for (int joint = 0; joint < model->node_count; joint++)
        pip->layer.base[joint] = model_rest(&model->nodes[joint]);
    int hips = pip->layer.body.nodes[BODY_HIPS], foot = pip->layer.body.nodes[BODY_LEFT_FOOT];
    playing_pose(pip, 1);
    vec3s hips_was = layer_grip(&pip->layer, hips), foot_was = layer_grip(&pip->layer, foot);

    desk.time_s = 1;
    drag(WIDGET_PERFORMER, 1, v3(0, 0, 0), v3(0, -0.1f, 0));
    playing_pose(pip, 1);
    assert_near(layer_grip(&pip->layer, hips).y, hips_was.y - 0.1, 1e-3);
    assert_vec3_near(layer_grip(&pip->layer, foot), foot_was, 1e-3);
    model_free(model);
}

static void overwrite(const char *text)
{
    scratch_file("hero.csv", text, strlen(text));
}

TEST(what_is_typed_meanwhile_is_never_saved_over)
{
    begin("time,blink\n0,0\n");
    overwrite("time,blink\n0,0.5 # typed\n");
    move(1, FIGURE_HIPS, v3(0, -0.1f, 0));
    assert_near(at(0).face[FACE_BLINK], 0.5, 0);

    const char *slip = "time,blink\n0,0.5\noops,1\n";
    overwrite(slip);
    move(2, FIGURE_HIPS, v3(0, -0.1f, 0));
    press("z");
    char *text = on_disk(hero);
    assert_string_equal(text, slip);
    free(text);
    assert_near(moved(2, FIGURE_HIPS).y, -0.1, 1e-6);
}

static void edit_at_random(uint64_t *seed)
{
    const Performer *chosen = editor_chosen(&editor);
    float rows = (float)editor.cast.count + 1;
    vec3s from = v3(random_between(seed, 0, 3), random_between(seed, 0, rows), 0);
    vec3s to = v3(random_between(seed, 0, 10), random_between(seed, 0, rows), 0);
    int joint = chosen->layer.count > 0 ? random_below(seed, chosen->layer.count) : -1;
    switch (random_below(seed, 9)) {
    case 0:
        desk.time_s = random_between(seed, 0, 3);
        break;
    case 1:
        if (joint >= 0 && chosen->joint_names[joint])
            move(desk.time_s, joint, random_vec3(seed, 0.5f));
        break;
    case 2:
        if (editor.part < chosen->layer.count)
            drag(WIDGET_RING, random_below(seed, 3), from, to);
        break;
    case 3:
        drag(WIDGET_SHEET, 0, from, to);
        if (editor.selection.any)
            drag(WIDGET_SHEET, 0, v3((float)editor.selection.times.from_s, from.y, 0), to);
        break;
    case 4:
        if (editor.selection.any && editor.selection.times.to_s > editor.selection.times.from_s)
            drag(WIDGET_STRETCH, random_below(seed, 2), from, to);
        break;
    case 5:
        click(WIDGET_EASE, random_below(seed, 9));
        break;
    case 6:
        drag(WIDGET_CURVE_KEY, random_below(seed, 3), from, to);
        break;
    default:
        editor_press_key(&editor, &desk, (unsigned char)"kxzydvmaucCs,."[random_below(seed, 14)]);
    }
}

static void assert_holds(const Performer *performer, const char *expected)
{
    char *text = on_disk(performer);
    if (expected)
        assert_string_equal(text, expected);
    else
        assert_null(text);
    free(text);
}

TEST(any_run_of_edits_undone_gives_back_the_files_byte_for_byte)
{
    const char *texts[] = {
        TYPED, NULL, "# nothing yet\n",
        "# loop: loop\nt  v   v_slope ease\n0  1   2       hermite\n1.25 3 0 -\n"};
    const PerformerKind kinds[] = {PERFORMER_FIGURE, PERFORMER_PROP, PERFORMER_CAMERA,
                                   PERFORMER_NUMBERS};
    uint64_t seed = 29;
    int revisions = 0;
    for (int run = 0; run < 40; run++) {
        begin(texts[0]);
        for (int i = 1; i < COUNT_OF(texts); i++)
            enter((const char *[]){"", "b.csv", "c.csv", "d.csv"}[i], texts[i], kinds[i], NULL);
        for (int i = 0; i < 60; i++)
            edit_at_random(&seed);
        bool is_warning = false;
        for (int i = 0; notice_at(i, &is_warning); i++)
            assert_false(is_warning);

        char *edited = on_disk(hero);
        for (const char *const *word = (const char *const[]){"dusk", "look", "end", NULL}; *word;
             word++)
            assert_contains(edited, *word);
        int undone = 0;
        while (cast_undo(&editor.cast))
            undone++;
        for (int i = 0; i < COUNT_OF(texts); i++)
            assert_holds(editor.cast.performers[i], texts[i]);
        revisions += undone;
        while (undone-- > 0)
            assert_true(cast_redo(&editor.cast));
        assert_holds(hero, edited);
        free(edited);
    }
    assert_true(revisions > 300);
}

TEST(the_figure_reaches_and_looks)
{
    mat4s place = glms_rotate_y(glms_translate_make(v3(2, 0, 1)), GLM_PI_2f);
    vec3s target = v3(2.3f, 1.5f, 0.9f), far = v3(6, 2.5f, 3);
    Figure figure = figure_reach(figure_stand(), place, FIGURE_LEFT_HAND, target);
    figure = figure_look_at(figure, place, far, 1);
    mat4s worlds[FIGURE_JOINTS];
    figure_worlds(&figure, place, worlds);
    assert_vec3_near(glms_vec3(worlds[FIGURE_LEFT_HAND].col[3]), target, 1e-5);
    vec3s eyes = glms_mat4_mulv3(worlds[FIGURE_HEAD], v3(0, 0.138f, 0), 1);
    assert_vec3_near(glms_vec3(worlds[FIGURE_HEAD].col[2]),
                     glms_vec3_normalize(glms_vec3_sub(far, eyes)), 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_hand_foot_or_hips_goes_where_it_is_put),
        cmocka_unit_test(a_planted_foot_moves_less_than_a_millimetre_between_keys),
        cmocka_unit_test(a_crouch_laid_over_a_walk_leaves_its_feet_as_they_were),
        cmocka_unit_test(a_ring_turns_by_the_angle_that_is_swept),
        cmocka_unit_test(rotations_are_slerped_and_a_prop_can_spin),
        cmocka_unit_test(keying_one_pose_leaves_the_others_as_they_were),
        cmocka_unit_test(a_mirror_swaps_the_sides_and_both_sides_move_alike),
        cmocka_unit_test(a_pose_is_pasted_where_the_body_last_stood),
        cmocka_unit_test(retiming_takes_the_notes_along_and_keeps_every_comment),
        cmocka_unit_test(each_key_has_its_own_ease_and_stepped_holds_them_all),
        cmocka_unit_test(a_thrown_body_flies_on_a_parabola_and_lands_on_the_floor),
        cmocka_unit_test(a_cut_takes_one_frame_and_leaves_the_shot_before_it),
        cmocka_unit_test(a_skinned_model_is_posed_like_the_figure),
        cmocka_unit_test(what_is_typed_meanwhile_is_never_saved_over),
        cmocka_unit_test(any_run_of_edits_undone_gives_back_the_files_byte_for_byte),
        cmocka_unit_test(the_figure_reaches_and_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
