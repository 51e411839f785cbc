#include "flight.h"

#include "anim/path.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/lines.h"
#include "math/location.h"
#include "math/rotation.h"
#include "math/transform.h"
#include "scene/node.h"
#include "ui/ghost.h"
#include "ui/notice.h"

// A longer path is drawn through some of its control points, and without their beads.
enum { MOST_DRAWN = 4096, MOST_BEADS = 256 };

void flight_start(Flight *flight)
{
    flight->graph = graph_new();
    flight->mover = node_add(flight->graph->root, (NodeDef){.name = "path"});
    flight->body = node_add(flight->mover, (NodeDef){0});
    path_callback_attach(&flight->callback, flight->mover);
}

void flight_stop(Flight *flight)
{
    graph_free(flight->graph);
    flight->graph = NULL;
}

void flight_changed(Flight *flight)
{
    flight->path.wrap = (Wrap)flight->loop;
    flight->callback =
        (PathCallback){&flight->path, flight->offset_s, flight->multiplier, flight->origin};

    vec3s base_rad = glms_vec3_scale(flight->base_deg, glm_rad(1));
    node_set_rotation(flight->body, rotation_from_euler(base_rad));
    node_set_scale(flight->body, glms_vec3_broadcast(flight->size));
}

void flight_update(Flight *flight, double time_s)
{
    graph_update(flight->graph, time_s);
    flight->now = path_callback_sample(&flight->callback, time_s);
}

Timing flight_timing(const Flight *flight)
{
    double lap_s = path_duration_s(&flight->path) * (flight->loop == WRAP_SWING ? 2 : 1);
    return (Timing){.length_s = flight->multiplier == 0 ? lap_s : lap_s / fabs(flight->multiplier)};
}

static vec3s drawn_position(const Flight *flight, int index)
{
    return location_offset(flight->path.points[index].position, flight->origin);
}

static void draw_beads(const Flight *flight)
{
    static Instance beads[MOST_BEADS];
    vec3s radius = glms_vec3_broadcast(0.08f * flight->size);
    for (int i = 0; i < flight->path.count; i++)
        beads[i] = (Instance){glms_scale(glms_translate_make(drawn_position(flight, i)), radius),
                              COLOUR_YELLOW};
    draw_instances(draw_stock(STOCK_BEAD), NULL, beads, flight->path.count);
}

static void draw_route(const Flight *flight)
{
    static vec3s line[MOST_DRAWN], below[MOST_DRAWN];
    int64_t last = flight->path.count - 1;
    int count = last < MOST_DRAWN ? flight->path.count : MOST_DRAWN;
    for (int i = 0; i < count; i++) {
        line[i] = drawn_position(flight, i == 0 ? 0 : (int)(i * last / (count - 1)));
        below[i] = v3(line[i].x, line[i].y, flight->ground.centre.z);
    }
    draw_path(below, count, 1, COLOUR_FAINT);
    draw_path(line, count, 2, COLOUR_SKY);
}

void flight_draw(const Flight *flight, const View *view, bool model)
{
    draw_begin(view);
    draw_ground(flight->ground);
    if (model) {
        draw_graph(flight->graph, (GraphStyle){.shadows = true});
        draw_axes(node_world(flight->mover), 1.55f * flight->size, "");
        if (flight->path.count <= MOST_BEADS)
            draw_beads(flight);
    }
    draw_route(flight);
}

void flight_draw_ghost(const Flight *flight, const Frame *frame)
{
    Transform ghost = flight->mover->transform;
    if (!ghost_position(frame->ghost, "path", frame->time_s, &ghost.position) ||
        !ghost_rotation(frame->ghost, "path", frame->time_s, &ghost.rotation))
        return;
    ghost.position = location_offset(location_add((Location){0}, ghost.position), flight->origin);

    // Moving the view, and not the model, leaves the graph as it is.
    mat4s undo = glms_mat4_inv(node_world(flight->mover));
    View view = frame->view;
    view.world_to_eye =
        glms_mat4_mul(view.world_to_eye, glms_mat4_mul(transform_matrix(ghost), undo));
    view.eye = glms_vec3(glms_mat4_inv(view.world_to_eye).col[3]);
    draw_begin(&view);
    draw_graph(flight->graph, (GraphStyle){.tint = {1, 1, 1, GHOST_ALPHA}});
}
