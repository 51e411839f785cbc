#include "testing.h"

#include "bezier_easing.h"
#include "envelope.h"
#include "geom/shapes.h"
#include "graph/draw_list.h"
#include "material_fade.h"
#include "pictures.h"

TEST(a_fading_node_changes_bins_at_any_time_in_any_order)
{
    uint64_t seed = 1;
    Motion motion = {.change = 1, .duration_s = 4};
    Material material = {.colour = {0, 1, 1, 0}, .update = material_fade, .context = &motion};
    Graph *graph = graph_new();
    Node *node = node_add(graph->root, (NodeDef){.mesh = graph_keep_mesh(graph, shape_square(1)),
                                                 .material = &material});
    for (int trial = 0; trial < 2000; trial++) {
        double time_s = random_between(&seed, 0, 6);
        motion.easing = (Easing)(trial % EASING_COUNT);
        graph_update(graph, time_s);
        assert_near(material.colour.a, 0.5, 0.5);
        assert_true(time_s < 4 || material.colour.a == 1);
        assert_int_equal(draw_list_bin(node), material.colour.a < 1 ? BIN_TRANSPARENT : BIN_OPAQUE);
    }
    graph_free(graph);
}

TEST(an_envelope_with_equal_ramps_is_its_own_mirror_image)
{
    uint64_t seed = 2;
    for (Easing easing = 0; easing < EASING_COUNT; easing++) {
        Envelope envelope = {2, 1, 2, easing};
        double time_s = random_between(&seed, 0, 2.5f);
        assert_near(envelope_level(envelope, time_s), envelope_level(envelope, 5 - time_s), 1e-5);
    }
}

TEST(handles_at_thirds_make_the_polynomial_easings)
{
    for (int i = 0; i <= 100; i++) {
        float u = (float)i / 100;
        assert_near(bezier_easing_apply((BezierEasing){1 / 3.f, 0, 2 / 3.f, 0}, u), u * u * u,
                    1e-5);
        assert_near(bezier_easing_apply((BezierEasing){1 / 3.f, 0, 2 / 3.f, 1 / 3.f}, u), u * u,
                    1e-5);
        assert_near(bezier_easing_apply((BezierEasing){0.9f, 0.9f, 0, 0}, u), u, 1e-5);
    }
}

TEST(a_tall_image_is_fitted_upright_between_black_bars)
{
    Image *image = image_new(1, 2);
    image_set(image, 0, 0, (Colour){1, 0, 0, 1});
    image_set(image, 0, 1, (Colour){0, 1, 0, 0.2f});
    Image *picture = picture_fitted(image);
    assert_near(image_get(picture, 200, 0).r, 1, 0);
    assert_near(image_get(picture, 126, 299).g, 0.2, 0.003);
    assert_near(image_get(picture, 124, 0).r, 0, 0);
    assert_false(picture->translucent);
    image_free(picture);
    image_free(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fading_node_changes_bins_at_any_time_in_any_order),
        cmocka_unit_test(an_envelope_with_equal_ramps_is_its_own_mirror_image),
        cmocka_unit_test(handles_at_thirds_make_the_polynomial_easings),
        cmocka_unit_test(a_tall_image_is_fitted_upright_between_black_bars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
