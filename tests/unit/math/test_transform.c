#include "base/limits.h"
#include "math/matrix_stack.h"
#include "math/transform.h"
#include "testing.h"

static MatrixStack stack;

TEST(scales_then_turns_then_moves)
{
    Transform transform = {v3(10, 0, 0), glms_quatv(GLM_PI_2f, v3(0, 0, 1)), v3(2, 1, 1)};
    vec3s got = glms_mat4_mulv3(transform_matrix(transform), v3(1, 0, 0), 1);
    assert_vec3_near(got, v3(10, 2, 0), 1e-6);
}

TEST(parts_left_out_do_nothing)
{
    Transform transform = transform_completed((Transform){.position = {{1, 2, 3}}});
    assert_mat4_near(transform_matrix(transform), glms_translate_make(v3(1, 2, 3)), 0);
}

TEST(a_matrix_comes_apart_again_with_mirrors_and_flat_axes)
{
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        Transform transform = {random_vec3(&seed, 9), random_rotation(&seed),
                               random_vec3(&seed, 3)};
        if (i % 5 == 0)
            transform.scale.raw[i % 3] = 0;
        mat4s matrix = transform_matrix(transform);
        assert_mat4_near(transform_matrix(transform_from_matrix(matrix)), matrix, 1e-4);
        if (i % 5)
            assert_int_equal(transform_mirrors(&matrix), glms_mat4_det(matrix) < 0);
    }
}

TEST(between_reaches_from_one_point_to_the_other)
{
    const vec3s ends[] = {{{1, 2, 5}}, {{1, -4, 3}}, {{7, 2, 3}}, {{0, 0, 0}}};
    for (int i = 0; i < 4; i++) {
        mat4s matrix = transform_between(v3(1, 2, 3), ends[i], 0.5f);
        assert_vec3_near(glms_mat4_mulv3(matrix, v3(0, 1, 0), 1), ends[i], 1e-6);
        assert_near(glms_mat4_det(matrix), 0.25 * glms_vec3_distance(v3(1, 2, 3), ends[i]), 1e-5);
    }
}

TEST(post_multiplying_acts_first_and_pre_multiplying_last)
{
    mat4s turn = glms_rotate_make(GLM_PI_2f, v3(0, 0, 1));
    matrix_stack_reset(&stack);
    matrix_stack_translate(&stack, v3(5, 0, 0));
    matrix_stack_push(&stack);
    matrix_stack_post_multiply(&stack, turn);
    assert_vec3_near(glms_mat4_mulv3(matrix_stack_top(&stack), v3(1, 0, 0), 1), v3(5, 1, 0), 1e-6);
    matrix_stack_pop(&stack);
    matrix_stack_pre_multiply(&stack, turn);
    assert_vec3_near(glms_mat4_mulv3(matrix_stack_top(&stack), v3(1, 0, 0), 1), v3(0, 6, 0), 1e-6);
    assert_null(stack.error);
}

TEST(overflow_and_underflow_are_caught_and_harm_nothing)
{
    matrix_stack_reset(&stack);
    int pushes = 0;
    for (; matrix_stack_push(&stack); pushes++)
        matrix_stack_translate(&stack, v3(1, 0, 0));
    assert_true(pushes > LIMIT_DEPTH);
    assert_contains(stack.error, "overflow");
    assert_near(matrix_stack_top(&stack).m30, pushes, 0);

    matrix_stack_reset(&stack);
    assert_false(matrix_stack_pop(&stack));
    assert_contains(stack.error, "underflow");
    assert_mat4_near(matrix_stack_top(&stack), glms_mat4_identity(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scales_then_turns_then_moves),
        cmocka_unit_test(parts_left_out_do_nothing),
        cmocka_unit_test(a_matrix_comes_apart_again_with_mirrors_and_flat_axes),
        cmocka_unit_test(between_reaches_from_one_point_to_the_other),
        cmocka_unit_test(post_multiplying_acts_first_and_pre_multiplying_last),
        cmocka_unit_test(overflow_and_underflow_are_caught_and_harm_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
