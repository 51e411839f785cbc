#include "testing.h"
#include "tuned/morph_mesh.h"
#include "tuned/morph_tuned.h"

enum { VERTICES = 37, TARGETS = 3 }; // No multiple of any vector width.

TEST(a_blend_starts_and_ends_exactly_on_its_shapes)
{
    vec3s from = v3(0.1f, 1e6f, -3), to = v3(10, 0.3f, 7), got;
    morph_blend(&from, &to, 1, 0, &got);
    assert_vec3_near(got, from, 0);
    morph_blend(&from, &to, 1, 1, &got);
    assert_vec3_near(got, to, 0);
}

TEST(a_blend_runs_straight_and_carries_on)
{
    vec3s from[] = {{{0, 2, 4}}, {{1, 1, 1}}}, to[] = {{{8, 2, 0}}, {{5, 1, -3}}}, got[2];
    morph_blend(from, to, 2, 0.25f, got);
    assert_vec3_near(got[0], v3(2, 2, 3), 0);
    assert_vec3_near(got[1], v3(2, 1, 0), 0);
    morph_blend(from, to, 2, 1.5f, got);
    assert_vec3_near(got[0], v3(12, 2, -2), 0);
}

TEST(targets_add_up_whichever_weights_are_zero)
{
    uint64_t seed = 1;
    vec3s base[VERTICES], offsets[TARGETS][VERTICES], got[VERTICES];
    for (int v = 0; v < VERTICES; v++) {
        base[v] = random_vec3(&seed, 5);
        for (int t = 0; t < TARGETS; t++)
            offsets[t][v] = random_vec3(&seed, 1);
    }
    const vec3s *targets[] = {offsets[0], offsets[1], offsets[2]};
    Morph morph = {base, targets, TARGETS, VERTICES};

    for (int used = 0; used < 1 << TARGETS; used++) {
        float w[] = {used & 1 ? 0.5f : 0, used & 2 ? -1.25f : 0, used & 4 ? 2.0f : 0};
        morph_weighted(&morph, w, got);
        for (int v = 0; v < VERTICES; v++)
            for (int k = 0; k < 3; k++)
                assert_near(got[v].raw[k],
                            base[v].raw[k] + w[0] * offsets[0][v].raw[k] +
                                w[1] * offsets[1][v].raw[k] + w[2] * offsets[2][v].raw[k],
                            1e-5);
    }
}

static void compare_with_twin(int vertex_count)
{
    enum { MANY = 60, MOST = MORPH_HUGE_MESH + 16 };
    static vec3s pool[MANY + MOST + 1];
    static _Alignas(16) vec3s plain[2 * MOST], tuned[2 * MOST];
    const vec3s *targets[MANY + 1];
    float weights[MANY];
    uint64_t seed = 2;
    for (int i = 0; i <= MANY + vertex_count; i++)
        pool[i] = random_vec3(&seed, 1);
    for (int t = 0; t <= MANY; t++) {
        targets[t] = pool + t;
        weights[t % MANY] = t % 3 ? random_between(&seed, -1, 1) : 0;
    }

    for (int count = 0; count <= MANY; count += 20) {
        Morph positions = {pool + 5, targets, count, vertex_count};
        Morph normals = {pool + 9, targets + 1, count, vertex_count};
        morph_weighted(&positions, weights, plain);
        morph_weighted(&normals, weights, plain + vertex_count);
        morph_normalise(plain + vertex_count, vertex_count);
        morph_mesh(&positions, &normals, weights, tuned, tuned + vertex_count);
        assert_memory_equal(tuned, plain, 2 * (size_t)vertex_count * sizeof(vec3s));
    }
}

TEST(the_twin_gives_the_same_bits)
{
    compare_with_twin(MORPH_LARGE_MESH + 13);
    compare_with_twin(MORPH_HUGE_MESH + 12);
    compare_with_twin(MORPH_HUGE_MESH + 13); // Its normals start at an odd address.
}

TEST(normals_get_length_one_and_zero_stays_zero)
{
    vec3s normals[] = {{{0, 0.3f, -0.4f}}, {{0, 0, 0}}, {{1e-10f, 0, 0}}};
    morph_normalise(normals, 3);
    assert_vec3_near(normals[0], v3(0, 0.6f, -0.8f), 1e-6);
    assert_vec3_near(normals[1], v3(0, 0, 0), 0);
    assert_vec3_near(normals[2], v3(1, 0, 0), 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_starts_and_ends_exactly_on_its_shapes),
        cmocka_unit_test(a_blend_runs_straight_and_carries_on),
        cmocka_unit_test(targets_add_up_whichever_weights_are_zero),
        cmocka_unit_test(the_twin_gives_the_same_bits),
        cmocka_unit_test(normals_get_length_one_and_zero_stays_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
