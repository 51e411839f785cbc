// Damped least squares and dual-quaternion skinning, against what defines them.
#include "dual_quaternion.h"
#include "jacobian.h"
#include "testing.h"

static vec3s tip_of(const Chain *chain)
{
    vec3s points[CHAIN_MAX_LINKS + 1];
    chain_points(chain, points);
    return points[chain->link_count];
}

static Chain random_chain(uint64_t *seed, int links)
{
    Chain chain = {.link_count = links,
                   .link_m = 4 / (float)links,
                   .limit_rad = GLM_PIf,
                   .max_turn_rad = GLM_PIf};
    for (int i = 0; i < links; i++)
        chain.joints[i] = chain_limited(random_rotation(seed), 0.8f);
    return chain;
}

// How the tip moves as one joint turns about one axis, measured by forward kinematics alone.
static vec3s measured_column(const Chain *chain, int joint, int axis)
{
    const float NUDGE_RAD = 0.02f;
    vec3s tips[2];
    for (int side = 0; side < 2; side++) {
        Chain nudged = *chain;
        versors turn = glms_quatv(side ? NUDGE_RAD : -NUDGE_RAD, glms_mat3_identity().col[axis]);
        nudged.joints[joint] = glms_quat_mul(turn, chain->joints[joint]);
        tips[side] = tip_of(&nudged);
    }
    return glms_vec3_divs(glms_vec3_sub(tips[1], tips[0]), 2 * NUDGE_RAD);
}

// The sum of squares is convex, so its least value is where its slope by every angle is zero.
TEST(a_step_minimises_the_damped_sum_of_squares)
{
    uint64_t seed = 1;
    for (int trial = 0; trial < 50; trial++) {
        int links = 2 + random_below(&seed, 10);
        Chain before = random_chain(&seed, links), after = before;
        float damping_m = random_between(&seed, 0.7f, 2), angles[CHAIN_MAX_LINKS][3];
        vec3s miss = random_vec3(&seed, 0.05f);
        jacobian_step(&after, glms_vec3_add(tip_of(&before), miss), damping_m);
        for (int k = 0; k < 3 * links; k++) {
            versors turn =
                glms_quat_mul(after.joints[k / 3], glms_quat_conjugate(before.joints[k / 3]));
            angles[k / 3][k % 3] = 2 * turn.raw[k % 3];
            miss = glms_vec3_muladds(measured_column(&before, k / 3, k % 3), -angles[k / 3][k % 3],
                                     miss);
        }
        for (int k = 0; k < 3 * links; k++)
            assert_near(glms_vec3_dot(measured_column(&before, k / 3, k % 3), miss),
                        damping_m * damping_m * angles[k / 3][k % 3], 5e-5);
    }
}

TEST(it_reaches_what_is_in_range_and_points_at_what_is_not)
{
    uint64_t seed = 2;
    for (int trial = 0; trial < 40; trial++) {
        Chain chain = random_chain(&seed, 3 + random_below(&seed, 30));
        vec3s target = trial % 2 ? random_vec3(&seed, 2) : v3(6, 0, 8);
        for (int step = 0; step < 200; step++)
            jacobian_step(&chain, target, trial % 2 ? 1 : 4); // A far target needs more damping.
        assert_near(chain_error(&chain, target), trial % 2 ? 0 : 10 - 4, trial % 2 ? 1e-4 : 1e-2);
    }
}

static mat4s random_motion(uint64_t *seed)
{
    mat4s move = glms_translate_make(random_vec3(seed, 3));
    return glms_mat4_mul(move, glms_quat_mat4(random_rotation(seed)));
}

// Kavan and others prove both: the blend is a rigid motion, and does not depend on the axes used.
TEST(the_blend_is_rigid_and_the_same_in_any_coordinates)
{
    uint64_t seed = 3;
    const Influence influences[] = {{0, 0.2f}, {1, 0.5f}, {2, 0.3f}};
    for (int trial = 0; trial < 200; trial++) {
        mat4s change = random_motion(&seed), palette[3], changed[3];
        for (int j = 0; j < 3; j++) {
            palette[j] = random_motion(&seed);
            changed[j] = glms_mat4_mul(change, glms_mat4_mul(palette[j], glms_mat4_inv(change)));
        }
        vec3s a = random_vec3(&seed, 2), b = random_vec3(&seed, 2), up = v3(0, 1, 0);
        vec3s moved_a = dual_skin_vertex((SkinVertex){a, up}, influences, 3, palette).position;
        vec3s moved_b = dual_skin_vertex((SkinVertex){b, up}, influences, 3, palette).position;
        assert_near(glms_vec3_distance(moved_a, moved_b), glms_vec3_distance(a, b), 1e-4);

        SkinVertex there = {glms_mat4_mulv3(change, a, 1), up};
        assert_vec3_near(dual_skin_vertex(there, influences, 3, changed).position,
                         glms_mat4_mulv3(change, moved_a, 1), 1e-4);
    }
}

TEST(one_joint_carries_a_vertex_as_in_linear_skinning_even_if_it_is_sheared_or_flat)
{
    uint64_t seed = 4;
    for (int trial = 0; trial < 200; trial++) {
        mat4s matrix =
            glms_scale(random_motion(&seed), glms_vec3_scale(random_vec3(&seed, 2), trial > 0));
        matrix = glms_mat4_mul(matrix, random_motion(&seed));
        SkinVertex bind = {random_vec3(&seed, 2), v3(0, 1, 0)};
        SkinVertex got = dual_skin_vertex(bind, &(Influence){0, 1}, 1, &matrix);
        assert_vec3_near(got.position, glms_mat4_mulv3(matrix, bind.position, 1), 1e-4);
        assert_vec3_near(got.normal, glms_vec3_normalize(glms_vec3(matrix.col[1])), 1e-4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_minimises_the_damped_sum_of_squares),
        cmocka_unit_test(it_reaches_what_is_in_range_and_points_at_what_is_not),
        cmocka_unit_test(the_blend_is_rigid_and_the_same_in_any_coordinates),
        cmocka_unit_test(
            one_joint_carries_a_vertex_as_in_linear_skinning_even_if_it_is_sheared_or_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
