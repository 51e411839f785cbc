#include "gfx/draw.h"

#include "geom/shapes.h"
#include "gfx/screen.h"
#include "gfx/shadow_map.h"
#include "gfx/surface.h"
#include "gfx/theme.h"
#include "gfx/upload.h"
#include "math/transform.h"

#include <stddef.h>

enum { SMOOTH_SIDES = 32, ROD_SIDES = 16, COARSE_SIDES = 10 };

// Software GL fills no pixel until a flush. Flushing now and then lets its other threads fill these
// copies while this one transforms the next.
enum { COPIES_A_FLUSH = 1000 };

// An arrow's head, in radii of its shaft.
static const float HEAD_RADIUS = 2.6f;
static const float HEAD_LENGTH = 7;

// With no sky, the sun is a little off the vertical, or an upright sheet would have no shadow.
static const float SUN_SLANT = 0.25f;
static const Colour DARK_SHADE = {0.01f, 0.015f, 0.03f, 0.52f};
static const Colour LIGHT_SHADE = {0.05f, 0.1f, 0.25f, 0.23f};

static Setting setting;
static Measure *measure;

static struct {
    bool sunlit;       // From draw_sunlight_begin to draw_sunlight_end.
    Lighting lighting; // The default, which is {0} at other times.
    bool casting;      // Meshes go into the shadow map.
    int needless;      // How many draw_shadows_begin are open that the sunlight makes needless.
    vec3s point, normal;
} shadows;

void draw_begin(const View *view)
{
    setting = (Setting){.view = *view, .lighting = shadows.lighting};
    screen_viewport(view->area);
    if (measure && view->eye.z > MEASURE_FROM_M)
        measure->used = true;
#ifndef __EMSCRIPTEN__
    glEnable(GL_PROGRAM_POINT_SIZE);
#endif
}

const View *draw_view(void)
{
    return &setting.view;
}

void draw_set_lighting(Lighting lighting)
{
    setting.lighting = lighting;
}

void draw_set_blended(bool blended)
{
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(!blended);
    if (blended)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBlendEquation(GL_FUNC_ADD);
}

void draw_measure(Measure *into)
{
    measure = into;
}

bool draw_is_measuring(void)
{
    return measure != NULL;
}

void draw_measure_points(const vec3s *points, int count, mat4s matrix)
{
    for (int i = 0; measure && i < count && setting.view.eye.z > MEASURE_FROM_M; i++) {
        vec3s point = glms_mat4_mulv3(matrix, points[i], 1);
        if (glms_vec3_isvalid(point))
            measure->bounds = bounds_union(measure->bounds, bounds_around(point, 0));
    }
}

// Adds the instances to the bound vertex array, as attributes that step once a copy.
static void send_instances(const Instance *instances, int count)
{
    static GLuint buffer;
    if (!buffer)
        glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *instances * count, instances, GL_STREAM_DRAW);
    for (int column = 0; column < 4; column++)
        render_attribute(ATTRIBUTE_MATRIX + column, 4, sizeof *instances, column * sizeof(vec4s));
    render_attribute(ATTRIBUTE_TINT, 4, sizeof *instances, offsetof(Instance, colour));
    for (int location = ATTRIBUTE_MATRIX; location <= ATTRIBUTE_TINT; location++)
        glVertexAttribDivisor(location, 1);
}

static void draw_copies(const Mesh *mesh, const Instance *instances, int count)
{
    if (mesh->closed)
        glEnable(GL_CULL_FACE);

    // A mirror reverses the winding of every triangle, so mirrored copies go in calls of their own.
    for (int first = 0, end = 1; first < count; first = end++) {
        bool mirrored = transform_mirrors(&instances[first].matrix);
        while (end < count && end - first < COPIES_A_FLUSH &&
               transform_mirrors(&instances[end].matrix) == mirrored)
            end++;
        glFrontFace(mirrored ? GL_CW : GL_CCW);
        send_instances(instances + first, end - first);
        render_bound(mesh, end - first);
        if (end - first == COPIES_A_FLUSH)
            glFlush();
    }
    glFrontFace(GL_CCW);
    glDisable(GL_CULL_FACE);
}

static bool is_see_through(const Material *material, const Instance *instances, int count)
{
    bool see_through = material_is_translucent(material);
    for (int i = 0; i < count; i++)
        see_through |= instances[i].colour.a < 1;
    return see_through;
}

static void cast(const Mesh *mesh, const Material *material, const Instance *instances, int count)
{
    Setting sun = {.view.world_to_eye = shadow_map_world_to_sun(), .role = ROLE_CASTER};
    if (mesh->colours || is_see_through(material, instances, count))
        sun.role = ROLE_SEE_THROUGH_CASTER;
    Bounds bounds = {0};
    for (int i = 0; i < count; i++) {
        mat4s to_sun = glms_mat4_mul(sun.view.world_to_eye, instances[i].matrix);
        Bounds copy = bounds_transformed(upload_bounds(mesh), to_sun);
        if (glms_vec3_isvalid(copy.low) && glms_vec3_isvalid(copy.high))
            bounds = bounds_union(bounds, copy);
    }
    for (ShadowSheet sheet = 0; bounds.known && sheet < SHEET_COUNT; sheet++) {
        if (shadow_map_open(sheet, bounds, &sun.view.projection)) {
            surface_use(&sun, mesh, material);
            draw_copies(mesh, instances, count);
            shadow_map_close();
        }
    }
}

void draw_instances_as_set(const Mesh *mesh, const Material *material, const Instance *instances,
                           int count)
{
    if (count == 0 || mesh->index_count == 0 || shadows.needless > 0)
        return;
    bool is_floor = measure && material && material->unlit && glIsEnabled(GL_BLEND);
    for (int i = 0; measure && !is_floor && i < count; i++)
        draw_measure_points(mesh->positions, mesh->vertex_count, instances[i].matrix);
    upload_mesh(mesh);
    if (shadows.casting) {
        cast(mesh, material, instances, count);
        return;
    }
    setting.role = shadows.sunlit ? ROLE_SUNLIT : ROLE_PLAIN;
    surface_use(&setting, mesh, material);
    draw_copies(mesh, instances, count);
}

// Darkens whatever has been drawn on a plane, where the map's shadows fall on it.
static void shade(vec3s point, vec3s normal)
{
    vec3s corners[4];
    if (!shadow_map_patch(point, normal, corners))
        return;
    Mesh patch = {.vertex_count = 4,
                  .positions = corners,
                  .index_count = 6,
                  .indices = (uint32_t[]){0, 1, 2, 0, 2, 3}};
    upload_mesh(&patch);
    surface_use(&(Setting){.view = setting.view, .role = ROLE_SHADE}, &patch, NULL);
    draw_set_blended(true);
    glEnable(GL_POLYGON_OFFSET_FILL); // In front of a floor that lies in the same plane.
    glPolygonOffset(-1, -4);
    draw_copies(&patch, &(Instance){glms_mat4_identity(), theme_either(DARK_SHADE, LIGHT_SHADE)},
                1);
    glDisable(GL_POLYGON_OFFSET_FILL);
    draw_set_blended(false);
}

void draw_shadows_begin(vec3s point, vec3s normal)
{
    if (shadows.sunlit || shadows.casting) {
        shadows.needless++;
        return;
    }
    vec3s up = glms_vec3_normalize(normal), across = transform_perpendicular(up);
    vec3s slant = glms_vec3_sub(glms_vec3_cross(across, up), across);
    shadow_map_begin(&setting.view, glms_vec3_muladds(slant, SUN_SLANT, up));
    shadows.casting = true;
    shadows.point = point;
    shadows.normal = up;
}

void draw_shadows_end(void)
{
    if (shadows.needless > 0) {
        shadows.needless--;
    } else if (shadows.casting) {
        shadows.casting = false;
        shadow_map_end();
        screen_viewport(setting.view.area);
        if (!shadows.sunlit)
            shade(shadows.point, shadows.normal);
    }
}

bool draw_is_casting(void)
{
    return shadows.casting || shadows.needless > 0;
}

void draw_sunlight_begin(const View *view, Lighting lighting)
{
    shadows.sunlit = shadows.casting = true;
    shadows.lighting = lighting;
    draw_begin(view);
    shadow_map_begin(view, lighting.towards_key);
}

void draw_sunlight_end(void)
{
    shadows.needless = 0;
    draw_shadows_end(); // In case the scene forgot to.
    shadows.sunlit = false;
    shadows.lighting = (Lighting){0};
}

void draw_sunlight_on(vec3s point, vec3s normal)
{
    if (shadows.sunlit && !draw_is_casting())
        shade(point, normal);
}

void draw_instances(const Mesh *mesh, const Material *material, const Instance *instances,
                    int count)
{
    bool blended = is_see_through(material, instances, count);
    draw_set_blended(blended);
    draw_instances_as_set(mesh, material, instances, count);
    if (blended)
        draw_set_blended(false);
}

void draw_mesh(const Mesh *mesh, mat4s matrix, Colour colour)
{
    draw_instances(mesh, NULL, &(Instance){matrix, colour}, 1);
}

void draw_mesh_with(const Mesh *mesh, mat4s matrix, const Material *material)
{
    draw_instances(mesh, material, &(Instance){matrix, {1, 1, 1, 1}}, 1);
}

const Mesh *draw_stock(Stock stock)
{
    static Mesh *meshes[STOCK_COUNT];
    if (!meshes[stock]) {
        meshes[STOCK_BOX] = shape_box(v3(1, 1, 1));
        meshes[STOCK_BALL] = shape_sphere(1, SMOOTH_SIDES);
        meshes[STOCK_BEAD] = shape_sphere(1, COARSE_SIDES);
        meshes[STOCK_CYLINDER] = shape_cylinder(1, 1, ROD_SIDES);
        meshes[STOCK_CONE] = shape_cone(1, 1, ROD_SIDES);
        meshes[STOCK_SQUARE] = shape_square(1);
    }
    return meshes[stock];
}

void draw_sphere(vec3s centre, float radius, Colour colour)
{
    draw_mesh(draw_stock(STOCK_BALL), glms_scale_uni(glms_translate_make(centre), radius), colour);
}

void draw_box(mat4s matrix, vec3s size, Colour colour)
{
    draw_mesh(draw_stock(STOCK_BOX), glms_scale(matrix, size), colour);
}

void draw_rod(vec3s from, vec3s to, float radius, Colour colour)
{
    draw_mesh(draw_stock(STOCK_CYLINDER), transform_between(from, to, radius), colour);
}

void draw_arrow(vec3s from, vec3s to, float radius, Colour colour)
{
    float length = glms_vec3_distance(from, to);
    if (!(length > 0))
        return;
    radius = fminf(radius, 0.6f * length / HEAD_LENGTH); // A short arrow shrinks as a whole.
    vec3s neck = glms_vec3_lerp(to, from, HEAD_LENGTH * radius / length);
    draw_rod(from, neck, radius, colour);
    draw_mesh(draw_stock(STOCK_CONE), transform_between(neck, to, HEAD_RADIUS * radius), colour);
}
