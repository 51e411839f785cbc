#include "gfx/draw.h"

#include "geom/shapes.h"
#include "gfx/screen.h"
#include "gfx/surface.h"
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

static Setting setting;
static Measure *measure;

void draw_begin(const View *view)
{
    setting = (Setting){.view = *view};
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
    glDepthMask(!blended && !setting.shadows);
    if (blended || setting.shadows)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    // Keeping the darker colour, a shadow is no darker where two of its triangles overlap.
    glBlendEquation(setting.shadows ? GL_MIN : GL_FUNC_ADD);
}

void draw_shadows_begin(vec3s point, vec3s normal)
{
    normal = glms_vec3_normalize(normal);
    setting.ground = glms_vec4(normal, -glms_vec3_dot(normal, point));
    setting.shadows = true;
}

void draw_shadows_end(void)
{
    setting.shadows = false;
    draw_set_blended(false);
}

void draw_measure(Measure *into)
{
    measure = into;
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

void draw_instances_as_set(const Mesh *mesh, const Material *material, const Instance *instances,
                           int count)
{
    if (count == 0 || mesh->index_count == 0)
        return;
    bool is_floor = measure && material && material->unlit && glIsEnabled(GL_BLEND);
    for (int i = 0; measure && !is_floor && i < count; i++)
        draw_measure_points(mesh->positions, mesh->vertex_count, instances[i].matrix);
    upload_mesh(mesh);
    surface_use(&setting, mesh, material);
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

void draw_instances(const Mesh *mesh, const Material *material, const Instance *instances,
                    int count)
{
    bool blended = material_is_translucent(material);
    for (int i = 0; i < count; i++)
        blended |= instances[i].colour.a < 1;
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
