#include "geom/shapes.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/headless.h"
#include "gfx/lines.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "gfx/upload.h"
#include "scene/draw_order.h"
#include "testing.h"

static const Colour BLACK = {0, 0, 0, 1}, WHITE = {1, 1, 1, 1};
static const Colour RED = {1, 0, 0, 1}, BLUE = {0, 0, 1, 1};
static Material unlit = {.unlit = true};

static void begin_from(vec3s eye)
{
    static Target target;
    if (!target.framebuffer) {
        headless_start();
        screen_resize(400, 300);
        assert_true(target_resize(&target, 400, 300, false));
        target_begin(&target);
    }
    View view = view_look_at(eye, v3(0, 0, 0), v3(0, 1, 0), 40, 1, 50, screen_area());
    screen_clear(screen_area(), BLACK);
    draw_begin(&view);
}

static void begin(void)
{
    begin_from(v3(0, 0, 8));
}

static vec3s seen(float x, float y, float z)
{
    Colour colour = screen_read(view_project(draw_view(), v3(x, y, z)));
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return v3(colour.r, colour.g, colour.b);
}

TEST(a_changed_mesh_is_sent_again_and_a_freed_one_is_deleted)
{
    Mesh *square = shape_square(1);
    begin();
    draw_mesh_with(square, glms_mat4_identity(), &unlit);
    GLuint buffer = upload_mesh(square);
    mesh_transform(square, glms_translate_make(v3(2, 0, 0)));
    begin();
    draw_mesh_with(square, glms_mat4_identity(), &unlit);
    assert_near(seen(0, 0, 0).x, 0, 0);
    assert_near(seen(2, 0, 0).x, 1, 0);

    upload_mesh(draw_stock(STOCK_BOX));
    mesh_free(square);
    assert_true(glIsBuffer(buffer));
    upload_mesh(draw_stock(STOCK_BOX));
    assert_false(glIsBuffer(buffer));
}

TEST(meshes_over_the_callers_arrays_do_not_mix)
{
    vec3s corners[] = {{{-1, -1, 0}}, {{1, -1, 0}}, {{0, 1, 0}}};
    Mesh plain = {.vertex_count = 3,
                  .positions = corners,
                  .index_count = 3,
                  .indices = (uint32_t[]){0, 1, 2}};
    Mesh coloured = plain;
    coloured.colours = (Colour[]){RED, RED, RED};
    begin();
    draw_mesh_with(&coloured, glms_translate_make(v3(-2, 0, 0)), &unlit);
    draw_mesh_with(&plain, glms_translate_make(v3(2, 0, 0)), &unlit);
    assert_vec3_near(seen(-2, 0, 0), v3(1, 0, 0), 0);
    assert_vec3_near(seen(2, 0, 0), v3(1, 1, 1), 0);
}

TEST(textures_are_upright_mipmapped_offset_and_kept_current)
{
    Image *image = image_checker(64, 2, RED, BLUE);
    Material material = {.texture = image, .unlit = true};
    mat4s large = glms_scale_make(v3(4, 4, 1));
    begin();
    draw_mesh_with(draw_stock(STOCK_SQUARE), large, &material);
    assert_vec3_near(seen(-1, -1, 0), v3(1, 0, 0), 0.01);
    material.texture_offset = v2(0.5f, 0);
    draw_mesh_with(draw_stock(STOCK_SQUARE), large, &material);
    assert_vec3_near(seen(1, -1, 0), v3(1, 0, 0), 0.01);

    for (int i = 0; i < 64 * 64; i++)
        image_set(image, i % 64, i / 64, i % 4 ? BLACK : WHITE);
    draw_mesh_with(draw_stock(STOCK_SQUARE), glms_scale_make(v3(0.2f, 0.2f, 1)), &material);
    assert_vec3_near(seen(0, 0, 0), v3(0.25f, 0.25f, 0.25f), 0.02);
    image_free(image);
}

TEST(a_cutoff_leaves_holes)
{
    Image *image = image_checker(64, 2, (Colour){1, 0, 0, 0.2f}, (Colour){0, 0, 1, 0.8f});
    begin();
    draw_mesh_with(draw_stock(STOCK_SQUARE), glms_scale_make(v3(4, 4, 1)),
                   &(Material){.texture = image, .unlit = true, .alpha_cutoff = 0.5f});
    assert_vec3_near(seen(-1, -1, 0), v3(0, 0, 0), 0);
    assert_vec3_near(seen(1, -1, 0), v3(0, 0, 1), 0);
    image_free(image);
}

TEST(a_face_is_lit_alike_when_mirrored_seen_from_behind_or_without_normals)
{
    begin();
    draw_box(glms_mat4_identity(), v3(1, 1, 1), COLOUR_SKY);
    vec3s expected = seen(0, 0, 0);
    assert_true(expected.z > 0.5f);

    Mesh faceted = *draw_stock(STOCK_BOX);
    faceted.normals = NULL;
    faceted.cache = NULL;
    const Mesh *meshes[] = {draw_stock(STOCK_BOX), draw_stock(STOCK_SQUARE), &faceted};
    const vec3s scales[] = {{{-1, 1, 1}}, {{-1, 1, -1}}, {{3, 1, -0.1f}}, {{1, 1, 0}}};
    for (int i = 0; i < 12; i++) {
        begin();
        draw_mesh(meshes[i % 3], glms_scale_make(scales[i / 3]), COLOUR_SKY);
        assert_vec3_near(seen(0, 0, 0), expected, 0.01);
    }
}

TEST(light_and_fog_follow_their_settings)
{
    const Material bare = {.black_ambient = true, .matte = true};
    begin();
    draw_set_lighting((Lighting){.key = BLACK});
    draw_mesh_with(draw_stock(STOCK_SQUARE), glms_mat4_identity(), &bare);
    assert_vec3_near(seen(0, 0, 0), v3(0, 0, 0), 0);
    draw_set_lighting((Lighting){.fog_start_m = 6, .fog_end_m = 14, .fog = BLUE});
    draw_mesh_with(draw_stock(STOCK_SQUARE), glms_mat4_identity(), &unlit);
    assert_vec3_near(seen(0, 0, 0), v3(0.75f, 0.75f, 1), 0.01);
}

TEST(a_graph_blends_alike_in_every_order_of_submission)
{
    const NodeDef panes[] = {{.position = {{0, 0, 1}}, .colour = {1, 0, 0, 0.5f}},
                             {.colour = {0, 0, 1, 0.5f}},
                             {.position = {{0, 0, -1}}, .colour = {0, 1, 0, 1}}};
    for (int order = 0; order < 6; order++) {
        Graph *graph = graph_new();
        for (int i = 0; i < 3; i++) {
            NodeDef def = panes[(order + (order < 3 ? i : 2 - i)) % 3];
            def.mesh = graph_keep_mesh(graph, shape_square(1));
            def.material = &unlit;
            node_add(graph->root, def);
        }
        graph_update(graph, 0);
        begin();
        draw_graph(graph, (GraphStyle){.sort = draw_order_sort});
        assert_vec3_near(seen(0, 0, 0), v3(0.5f, 0.25f, 0.25f), 2.0 / 255);
        graph_free(graph);
    }
}

TEST(copies_of_a_mesh_share_a_call_wherever_they_are_in_the_tree)
{
    Graph *graph = graph_new();
    Mesh *meshes[] = {graph_keep_mesh(graph, shape_square(0.5f)),
                      graph_keep_mesh(graph, shape_sphere(0.3f, 8))};
    for (int i = 0; i < 100; i++)
        node_add(graph->root, (NodeDef){.position = {{i - 2, 0, 0}},
                                        .mesh = meshes[i % 2],
                                        .material = &unlit,
                                        .colour = i % 3 ? BLUE : RED});
    graph_update(graph, 0);
    begin();
    DrawCounts counts = draw_graph(graph, (GraphStyle){0});
    assert_int_equal(counts.calls, 2);
    assert_int_equal(counts.drawn, 7); // The view reaches to x = 8 tan(20 deg) 4 / 3 = 3.9.
    assert_int_equal(counts.culled, 93);
    assert_vec3_near(seen(1, 0, 0), v3(1, 0, 0), 0);
    assert_vec3_near(seen(2, 0, 0), v3(0, 0, 1), 0);
    graph_free(graph);
}

TEST(each_of_a_crowd_is_drawn_once)
{
    enum { SIDE = 50 };
    static Instance crowd[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        mat4s place = glms_translate_make(v3(0.1f * (i % SIDE) - 2.5f, 0.1f * row - 2.5f, 0));
        crowd[i] = (Instance){glms_scale(place, v3(i == 1500 ? -0.1f : 0.1f, 0.1f, 0.001f)),
                              {1, 0, 0, 0.5f}};
    }
    begin();
    draw_instances(draw_stock(STOCK_BOX), &unlit, crowd, SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_near(seen(crowd[i].matrix.m30, crowd[i].matrix.m31, 0).x, 0.5, 0.01);
}

TEST(lines_hide_behind_solids_and_may_pass_the_eye)
{
    begin();
    draw_mesh_with(draw_stock(STOCK_SQUARE), glms_mat4_identity(), &unlit);
    draw_line(v3(-3, 0, -1), v3(3, 0, -1), 8, RED);
    draw_line(v3(0, -1, 0), v3(0, -1, 100), 8, BLUE);
    assert_vec3_near(seen(0, 0, -1), v3(1, 1, 1), 0);
    assert_vec3_near(seen(2, 0, -1), v3(1, 0, 0), 0);
    assert_vec3_near(seen(0, -1, 4), v3(0, 0, 1), 0);
    assert_vec3_near(seen(0, 1, 0), v3(0, 0, 0), 0);
}

TEST(a_shadow_darkens_the_ground_once)
{
    begin_from(v3(0, 6, 6));
    draw_ground((Ground){.spacing = 1});
    float open = seen(0.5f, 0, 0.5f).z, shaded[2];
    for (int balls = 1; balls <= 2; balls++) {
        begin_from(v3(0, 6, 6));
        draw_ground((Ground){.spacing = 1});
        draw_ground_shadows_begin();
        for (int i = 0; i < balls; i++)
            draw_sphere(v3(0.5f, 1, 0.5f), 1, WHITE);
        draw_shadows_end();
        shaded[balls - 1] = seen(0.5f, 0, 0.5f).z;
    }
    assert_true(shaded[0] < 0.7f * open);
    assert_near(shaded[1], shaded[0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_mesh_is_sent_again_and_a_freed_one_is_deleted),
        cmocka_unit_test(meshes_over_the_callers_arrays_do_not_mix),
        cmocka_unit_test(textures_are_upright_mipmapped_offset_and_kept_current),
        cmocka_unit_test(a_cutoff_leaves_holes),
        cmocka_unit_test(a_face_is_lit_alike_when_mirrored_seen_from_behind_or_without_normals),
        cmocka_unit_test(light_and_fog_follow_their_settings),
        cmocka_unit_test(a_graph_blends_alike_in_every_order_of_submission),
        cmocka_unit_test(copies_of_a_mesh_share_a_call_wherever_they_are_in_the_tree),
        cmocka_unit_test(each_of_a_crowd_is_drawn_once),
        cmocka_unit_test(lines_hide_behind_solids_and_may_pass_the_eye),
        cmocka_unit_test(a_shadow_darkens_the_ground_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
