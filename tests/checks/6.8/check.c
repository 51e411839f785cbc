#include "driver/judge.h"

#include "driver/causes.h"
#include "driver/glut.h"
#include "driver/timing.h"
#include "robot.h"

#include <stdio.h>

// The check has the kit's matrix stack built in, so that it can count the pushes and the pops.
#define matrix_stack_push uncounted_push
#define matrix_stack_pop uncounted_pop
#include "math/matrix_stack.c" // NOLINT(bugprone-suspicious-include)
#undef matrix_stack_push
#undef matrix_stack_pop

static int unpopped;

bool matrix_stack_push(MatrixStack *stack);
bool matrix_stack_push(MatrixStack *stack)
{
    unpopped++;
    return uncounted_push(stack);
}

bool matrix_stack_pop(MatrixStack *stack);
bool matrix_stack_pop(MatrixStack *stack)
{
    unpopped--;
    return uncounted_pop(stack);
}

// The solution draws the ground, and then the parts in the order of their joints.
static const char *name_of(const Drawing *expected, int index)
{
    static const char *const NAMES[] = {"ground", "base", "lower arm", "left arm", "right arm"};
    (void)expected;
    return index < COUNT_OF(NAMES) ? NAMES[index] : "scenery";
}

static void suspect_state(void)
{
    suspect(unpopped > 0, "There is a push with no pop.");
    suspect(unpopped < 0, "There is a pop with no push.");
}

// The angle with which robot_joint_matrix gives `local`, or NaN.
static float angle_rad_of(Joint joint, mat4s local)
{
    float sine = joint == JOINT_BASE ? local.raw[2][0] : local.raw[0][1];
    float angle_rad = atan2f(sine, local.raw[0][0]);
    return close_to_mat4(robot_joint_matrix(joint, angle_rad), local, 0.005) ? angle_rad : NAN;
}

static float turned_deg[JOINT_COUNT]; // What the keys should have added.

static int just_turned = -1; // The joint whose key was pressed just now.
static bool was_reset;

// `is` is where that joint's part was drawn, and `right` where each should have been.
static void suspect_part(Joint joint, mat4s is, const mat4s right[JOINT_COUNT], const char *name)
{
    mat4s parent = glms_mat4_identity();
    if (joint != JOINT_BASE)
        parent = right[joint == JOINT_LOWER ? JOINT_BASE : JOINT_LOWER];
    mat4s to_parent = glms_mat4_inv(parent), local = glms_mat4_mul(to_parent, right[joint]);
    Joint other_arm = joint == JOINT_LEFT ? JOINT_RIGHT : JOINT_LEFT;

    suspect_that(close_to_mat4(is, parent, 0.005),
                 "The %s is drawn before its joint's matrix is on the stack.", name);
    suspect_that(close_to_mat4(is, local, 0.005),
                 "The %s does not follow its parent: multiply onto the stack, and pop only after "
                 "a part's children.",
                 name);
    suspect(close_to_mat4(is, glms_mat4_mul(local, parent), 0.005),
            "A joint's matrix is multiplied on the wrong side: post-multiply it.");
    suspect_that(joint >= JOINT_LEFT &&
                     close_to_mat4(is, glms_mat4_mul(right[other_arm], local), 0.005),
                 "The %s hangs on the %s one: push before the first, and pop before the second.",
                 name, other_arm == JOINT_LEFT ? "left" : "right");
    suspect_that(joint >= JOINT_LEFT &&
                     close_to_mat4(is, glms_mat4_mul(right[JOINT_BASE], local), 0.005),
                 "The %s hangs on the base, and should hang on the lower arm.", name);

    float got_rad = angle_rad_of(joint, glms_mat4_mul(to_parent, is));
    float right_deg = glm_deg(angle_rad_of(joint, local)), added_deg = turned_deg[joint];
    float off_rad = got_rad - glm_rad(right_deg - added_deg); // From the wave alone.
    suspect(cosf(got_rad - right_deg) > 0.9999f ||
                (added_deg && cosf(off_rad - added_deg) > 0.9999f),
            "An angle is in degrees, but robot_joint_matrix takes radians: use glm_rad.");
    suspect_that(
        was_reset && !isnan(got_rad),
        "r should forget what the keys have added to every joint, and the %s is still turned.",
        name);
    suspect_that(just_turned >= 0 && just_turned != (int)joint && !isnan(got_rad),
                 "That key turns the %s, and should turn the %s alone. Has its case the right "
                 "joint, and a break?",
                 name, name_of(NULL, just_turned + 1));
    suspect_that(
        fabsf(added_deg) > 180 && just_turned == (int)joint && !isnan(got_rad),
        "The %s stops short of the %.0f degrees that its keys have added. They have no limit.",
        name, added_deg);
    suspect_that(added_deg && cosf(off_rad) > 0.9999f,
                 "The %s has the wave alone, with nothing added by its keys.", name);
    suspect_that(added_deg && cosf(off_rad + glm_rad(added_deg)) > 0.9999f,
                 "The two keys of the %s are swapped.", name);
    suspect_that(!isnan(got_rad),
                 "The joint of the %s is at %.0f degrees, and should be at %.0f: "
                 "wave_deg, and %.0f from its keys.",
                 name, glm_deg(got_rad), right_deg, added_deg);
    suspect_that(true, "The %s does not sit on its joint.", name);
}

// Only the first part that is out of place tells the cause: its children follow it.
static void suspect_frame(const Frame *got, const Frame *expected)
{
    const Drawing *all = &expected->drawing;
    suspect(got->drawing.count > 0 &&
                close_to_colour(got->drawing.draws[0].colour, COLOUR_MUTED, 0),
            "That is the robot of draw_nodes. Until n is pressed, draw your own with the stack.");
    advise("Is each part drawn with its own mesh, parts[joint]?");
    mat4s right[JOINT_COUNT];
    for (Joint joint = 0; joint < JOINT_COUNT; joint++)
        right[joint] = all->draws[1 + joint].place;
    for (int i = 0; i <= JOINT_COUNT; i++) {
        if (drawing_find(&got->drawing, &all->draws[i]) >= 0)
            continue;
        const Draw *draw = drawing_find_moved(&got->drawing, all, i);
        suspect_that(!draw && i > 1 && got->drawing.count == all->count,
                     "No part is where the %s belongs. Is it drawn before its joint's matrix is on "
                     "the stack, or with another part's mesh?",
                     name_of(all, i));
        suspect_that(!draw, "The %s is not drawn.", name_of(all, i));
        if (draw && i == 0)
            suspect(true, "The ground is not at the identity. Reset the stack in each frame, "
                          "keep the camera out of it, and draw the ground first.");
        else if (draw)
            suspect_part(i - 1, draw->place, right, name_of(all, i));
        return;
    }
}

static const Subject SUBJECT = {.id = "6.8",
                                .name_of = name_of,
                                .suspect_state = suspect_state,
                                .suspect_frame = suspect_frame};

static void check_picture(void)
{
    judge_picture();
    judge_resizing();
    given("drawing the robot");
    suspect_state();
    expect_that(unpopped == 0, "expected as many pops as pushes, but they differ");
}

static void turn(const char *name, int key, int presses, Joint joint, float each_deg)
{
    given("after %s %d times more", name, presses);
    for (int i = 0; i < presses; i++)
        user_special(key);
    turned_deg[joint] += each_deg * (float)presses;
    char frame[32];
    snprintf(frame, sizeof frame, "joint-%d-at-%.0f", joint, turned_deg[joint]);
    just_turned = (int)joint;
    expect_named_frame(frame, 0);
    just_turned = -1;
}

static void check_joints(void)
{
    static const struct {
        const char *more_name, *less_name;
        int more, less;
    } KEYS[] = {{"Right", "Left", GLUT_KEY_RIGHT, GLUT_KEY_LEFT},
                {"Up", "Down", GLUT_KEY_UP, GLUT_KEY_DOWN},
                {"Page Up", "Page Down", GLUT_KEY_PAGE_UP, GLUT_KEY_PAGE_DOWN},
                {"Home", "End", GLUT_KEY_HOME, GLUT_KEY_END}};
    expect_frame(0);
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        turn(KEYS[joint].more_name, KEYS[joint].more, 4, joint, 10);
        turn(KEYS[joint].less_name, KEYS[joint].less, 2, joint, -10);
    }
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        turn(KEYS[joint].more_name, KEYS[joint].more, 18, joint, 10);
        turn(KEYS[joint].less_name, KEYS[joint].less, 42, joint, -10);
    }
    given("after turning each joint, then f 5 times");
    user_keys("fffff");
    expect_named_frame("turned", 0.5);

    given("after turning each joint, then r");
    user_keys("r");
    expect_time_after_reset();
    bool kept = picture_alike(user_picture(), &judge_recorded("joint-3-at--220")->picture);
    suspect(true, "r should forget what the keys have added.");
    expect_that(!kept, "expected the first pose, got the turned one");
    for (Joint joint = 0; joint < JOINT_COUNT; joint++)
        turned_deg[joint] = 0;
    was_reset = true;
    expect_frame(0);
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "the joints", check_joints);
}
