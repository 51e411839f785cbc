#include "cloth_view.h"

#include "cloth_solvers.h"
#include "diagram.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/normals.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "sim/net.h"
#include "sim/particle.h"
#include "ui/controls.h"

Mesh *fabric_new(Weave weave)
{
    return shape_sheet(1, 1, weave.columns - 1, weave.rows - 1);
}

void fabric_follow(Mesh *mesh, const Particle *particles)
{
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->positions[i] = particles[i].position;
    normals_compute(mesh->positions, mesh->vertex_count, mesh->indices, mesh->index_count,
                    mesh->normals);
    mesh->bounds = bounds_fit(mesh->positions, mesh->vertex_count);
    mesh_changed(mesh);
}

static const float FULL_STRAIN = 0.05f; // The top of the colour scale.
enum { HANDLES_ACROSS = 16 };

static Mesh *mesh;
static Colour colours[CLOTH_MAX_COUNT];

float cloth_view_update(Weave weave, const Particle *particles)
{
    static float strains[CLOTH_MAX_COUNT];
    int count = weave.columns * weave.rows;
    if (!mesh || mesh->vertex_count != count) {
        mesh_free(mesh);
        mesh = fabric_new(weave);
    }
    fabric_follow(mesh, particles);
    float mean = weave_stretch(weave, particles, strains);
    for (int i = 0; i < count; i++)
        colours[i] = diagram_heat(strains[i] / FULL_STRAIN);
    return mean;
}

void cloth_view_free(void)
{
    mesh_free(mesh);
    mesh = NULL;
}

static void draw_solids(const Obstacle *sphere, bool with_cloth)
{
    if (sphere)
        draw_sphere(sphere->centre, sphere->radius, COLOUR_MUTED);
    Mesh coloured = *mesh;
    coloured.colours = colours;
    coloured.cache = NULL;
    if (with_cloth)
        draw_mesh_with(&coloured, glms_mat4_identity(), &(Material){.matte = true});
}

static void draw_links(Net net)
{
    enum { PIECE = 2048 };
    vec3s ends[PIECE];
    Colour end_colours[PIECE];
    int count = 0;
    for (int i = 0; i < net.link_count; i++) {
        const Link *link = &net.links[i];
        end_colours[count] = end_colours[count + 1] =
            diagram_heat(fabsf(net_strain(net, link)) / FULL_STRAIN);
        ends[count++] = net.particles[link->a].position;
        ends[count++] = net.particles[link->b].position;
        if (count == PIECE || i == net.link_count - 1) {
            draw_coloured_segments(ends, end_colours, count, 1);
            count = 0;
        }
    }
}

// Every pin gets a handle that shows; a grid of other particles get hidden ones.
static void offer_handles(const View *view, Weave weave, const Particle *particles)
{
    int apart = (weave.columns + HANDLES_ACROSS - 1) / HANDLES_ACROSS;
    for (int i = 0; i < weave.columns * weave.rows; i++) {
        int column = i % weave.columns;
        int row = i / weave.columns;
        bool pinned = particle_is_pinned(&particles[i]);
        bool on_grid = (column % apart == 0 || column == weave.columns - 1) &&
                       (row % apart == 0 || row == weave.rows - 1);
        if (pinned || on_grid)
            controls_handle(i, view, particles[i].position, v3(0, 0, 0),
                            colour_with_alpha(COLOUR_TEXT, pinned ? 1 : 0));
    }
}

static void draw_scale(Rect stage)
{
    enum { BANDS = 40 };
    Rect bar = {stage.x + 16, stage.y + stage.height - 34, 4 * BANDS, 8};
    for (int i = 0; i < BANDS; i++) {
        Rect band = rect_cell(bar, BANDS, 1, i);
        band.width += 1;
        canvas_box(band, 0, diagram_heat(((float)i + 0.5f) / BANDS));
    }
    TextStyle style = {.size = TEXT_SMALL};
    canvas_text(rect_point(bar, 0, -1.2f), style, "strain");
    canvas_text(rect_point(bar, 0, 2.4f), style, "0");
    style.align = ALIGN_RIGHT;
    canvas_text(rect_point(bar, 1, 2.4f), style, "%g%% or more", 100 * FULL_STRAIN);
}

void cloth_view_draw(const Frame *frame, Weave weave, Net net, const Obstacle *sphere,
                     bool show_links)
{
    draw_begin(&frame->view);
    draw_ground((Ground){.radius = 4});
    draw_ground_shadows_begin();
    draw_solids(sphere, true);
    draw_shadows_end();
    draw_solids(sphere, !show_links);
    if (show_links)
        draw_links(net);
    offer_handles(&frame->view, weave, net.particles);
    draw_scale(frame->stage);
}
