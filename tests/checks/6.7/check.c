#include "check.h"
#include "anim/skin.h"

static const SkinVertex BIND = {.position = {{1, 2, 0}}, .normal = {{1, 0, 0}}};

// Joint 0 is still, joint 1 has moved by (0, 0, 4), and joint 2 has turned 90 degrees about z.
static SkinVertex skinned(const Influence *influences, int count)
{
    mat4s palette[] = {glms_mat4_identity(), glms_translate_make(v3(0, 0, 4)),
                       glms_rotate_make(GLM_PI_2f, v3(0, 0, 1))};
    SkinVertex got = skin_vertex(BIND, FENCED(influences, count), count, FENCED(palette, 3));
    fence_off();
    return got;
}

static void check_one_joint(void)
{
    given("vertex (1, 2, 0), all its weight on joint 0, which is still");
    SkinVertex got = skinned((Influence[]){{0, 1}}, 1);
    suspect(close_to_vec3(got.position, v3(2, 4, 0), 1e-4),
            "That counts the bind position twice: start the sum at zero.");
    expect_vec3("position #", got.position, v3(1, 2, 0), 1e-4);

    given("vertex (1, 2, 0), all its weight on joint 2, which has turned 90 deg about z");
    got = skinned((Influence[]){{2, 1}}, 1);
    advise("Take the matrix of the influence's joint, palette[influence.joint], "
           "which is not palette[i].");
    expect_vec3("position #", got.position, v3(-2, 1, 0), 1e-4);
    suspect(close_to_vec3(got.normal, BIND.normal, 1e-4),
            "The normal must turn with the joint too.");
    expect_vec3("normal #", got.normal, v3(0, 1, 0), 1e-4);

    given("vertex (1, 2, 0), all its weight on joint 1, which has moved by (0, 0, 4)");
    got = skinned((Influence[]){{1, 1}}, 1);
    suspect(close_to_vec3(got.position, BIND.position, 1e-4),
            "The translation is lost: a position has w = 1.");
    expect_vec3("position #", got.position, v3(1, 2, 4), 1e-4);
    suspect(close_to_vec3(glms_vec3_normalize(got.normal), glms_vec3_normalize(v3(1, 0, 4)), 1e-4),
            "The translation has moved the normal: a direction has w = 0.");
    expect_vec3("normal #", got.normal, v3(1, 0, 0), 1e-4);
}

static void check_blends(void)
{
    given("vertex (1, 2, 0), 0.75 on a still joint and 0.25 on one that has moved by (0, 0, 4)");
    SkinVertex got = skinned((Influence[]){{0, 0.75f}, {1, 0.25f}}, 2);
    suspect(close_to_vec3(got.position, v3(2, 4, 4), 1e-4) ||
                close_to_vec3(got.position, v3(1, 2, 2), 1e-4),
            "Both joints count alike here: multiply each by its weight.");
    suspect(close_to_vec3(got.position, v3(0.5f, 1, 0.5f), 1e-4),
            "The weights already add up to 1: do not divide by their number.");
    suspect(close_to_vec3(got.position, v3(0.75f, 1.5f, 0), 1e-4) ||
                close_to_vec3(got.position, v3(0.25f, 0.5f, 1), 1e-4),
            "That follows one joint only: add up all of them.");
    expect_vec3("position #", got.position, v3(1, 2, 1), 1e-4);

    given("normal (1, 0, 0), half on a still joint and half on one turned 90 deg about z");
    got = skinned((Influence[]){{0, 0.5f}, {2, 0.5f}}, 2);
    suspect(close_to_vec3(got.normal, v3(0.5f, 0.5f, 0), 1e-4),
            "Mixing has shortened the normal, so the elbow would look dark: normalise the sum.");
    expect_vec3("normal #", got.normal, v3(0.707107f, 0.707107f, 0), 1e-4);

    given("normal (1, 0, 0), 0.9995 on a still joint and 0.0005 on one turned 90 deg about z");
    got = skinned((Influence[]){{0, 0.9995f}, {2, 0.0005f}}, 2);
    advise("Every weight counts, however small, and the normal is always brought to length 1.");
    expect_vec3("normal #", got.normal, v3(1, 0.0005f, 0), 1e-5);

    given("vertex (1, 2, 0), with weights 0.5, 0.25 and 0.25 on all three joints");
    got = skinned((Influence[]){{2, 0.5f}, {0, 0.25f}, {1, 0.25f}}, 3);
    advise("A vertex may have any number of influences: use all `count` of them.");
    expect_vec3("position #", got.position, v3(-0.5f, 1.5f, 1), 1e-4);
}

static void check_many_joints(void)
{
    enum { COUNT = 20 };
    given("a vertex with twenty joints, each of which has only moved");
    mat4s palette[COUNT];
    Influence influences[COUNT];
    SkinVertex bind = {any_vec3(3), v3(0, 0.6f, 0.8f)};
    vec3s expected = bind.position;
    for (int i = 0; i < COUNT; i++) {
        vec3s move = any_vec3(5);
        influences[i] = (Influence){COUNT - 1 - i, (float)(i + 1) / 210};
        palette[COUNT - 1 - i] = glms_translate_make(move);
        expected = glms_vec3_muladds(move, influences[i].weight, expected);
    }
    SkinVertex got = skin_vertex(bind, influences, COUNT, palette);
    advise("A vertex may have any number of influences: use all `count` of them.");
    expect_vec3("position #", got.position, expected, 1e-4);
    expect_vec3("normal #", got.normal, bind.normal, 1e-4);
}

static void check_scaled_joint(void)
{
    given("vertex (1, 2, 0), with no weight on a still joint and all on one scaled by 0.001");
    mat4s palette[] = {glms_mat4_identity(), glms_scale_make(v3(0.001f, 0.001f, 0.001f))};
    SkinVertex got = skin_vertex(BIND, (Influence[]){{0, 0}, {1, 1}}, 2, palette);
    expect_vec3("position #", got.position, v3(0.001f, 0.002f, 0), 1e-7);
    expect_vec3("normal #", got.normal, BIND.normal, 1e-5);
}

void check(void)
{
    if (part("one joint"))
        check_one_joint();
    if (part("blending"))
        check_blends();
    if (part("many joints, and scaled ones")) {
        check_many_joints();
        check_scaled_joint();
    }
}
