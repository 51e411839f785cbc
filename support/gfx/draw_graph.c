#include "gfx/draw_graph.h"

#include "base/memory.h"
#include "gfx/ground.h"

// How many kinds of opaque item are gathered at once. A scene with more just takes more calls.
enum { MAX_BATCHES = 32 };

static const float HIGHLIGHT_GLOW = 0.5f;

// Items that can go in one call.
typedef struct {
    const Mesh *mesh;
    const Material *material;
    bool highlighted;
    Instance *instances;
    int count, capacity;
} Batch;

static struct {
    DrawList list;
    Batch batches[MAX_BATCHES];
    int batch_count;
    int calls;
} room;

static void draw_batch(const Batch *batch)
{
    Material material = batch->material ? *batch->material : (Material){0};
    if (batch->highlighted) {
        Colour glow = COLOUR_YELLOW;
        material.colour = colour_tinted(material_colour(&material), (Colour){0.55f, 0.5f, 0.4f, 1});
        material.emission =
            colour_tinted(glow, (Colour){HIGHLIGHT_GLOW, HIGHLIGHT_GLOW, HIGHLIGHT_GLOW, 1});
    }
    draw_instances_as_set(batch->mesh, &material, batch->instances, batch->count);
}

static void flush(void)
{
    for (int i = 0; i < room.batch_count; i++)
        draw_batch(&room.batches[i]);
    room.calls += room.batch_count;
    room.batch_count = 0;
}

// With room for one batch, items keep their order. With more, an item may join an earlier one.
static void add(const DrawItem *item, bool highlighted, int max_batches)
{
    Batch *batch = room.batches, *end = room.batches + room.batch_count;
    while (batch < end && (batch->mesh != item->mesh || batch->material != item->material ||
                           batch->highlighted != highlighted))
        batch++;
    if (batch == end) {
        if (room.batch_count == max_batches)
            flush();
        batch = &room.batches[room.batch_count++];
        batch->mesh = item->mesh;
        batch->material = item->material;
        batch->highlighted = highlighted;
        batch->count = 0;
    }
    batch->instances =
        memory_grow(batch->instances, &batch->capacity, batch->count + 1, sizeof(Instance));
    batch->instances[batch->count++] = (Instance){item->matrix, item->colour};
}

int draw_items(const DrawItem *items, int count)
{
    room.calls = 0;
    for (int i = 0; i < count; i++)
        add(&items[i], false, 1);
    flush();
    return room.calls;
}

// Returns how many meshes are out of view.
static int collect(const Graph *graph, GraphStyle style, const View *view)
{
    int culled = draw_list_collect(&room.list, graph, style.from, view);
    Colour tint = colour_or_white(style.tint);
    for (int i = 0; i < room.list.count; i++) {
        DrawItem *item = &room.list.items[i];
        item->colour = colour_tinted(item->colour, tint);
        item->bin = tint.a < 1 ? BIN_TRANSPARENT : item->bin;
    }
    return culled;
}

static void draw_bin(const Graph *graph, int highlight, Bin bin)
{
    int highlight_end =
        highlight > 0 && highlight < graph->count ? graph->occurrences[highlight].end : 0;
    draw_set_blended(bin == BIN_TRANSPARENT);
    for (int i = 0; i < room.list.count; i++) {
        const DrawItem *item = &room.list.items[i];
        if (item->bin == bin)
            add(item, item->at >= highlight && item->at < highlight_end,
                bin == BIN_OPAQUE ? MAX_BATCHES : 1);
    }
    flush();
}

static void cast(const Graph *graph, GraphStyle style)
{
    collect(graph, style, NULL); // What is out of view may still cast a shadow into it.
    draw_bin(graph, 0, BIN_OPAQUE);
    draw_bin(graph, 0, BIN_TRANSPARENT);
}

DrawCounts draw_graph(const Graph *graph, GraphStyle style)
{
    if (draw_is_casting()) {
        cast(graph, style);
        return (DrawCounts){0};
    }
    if (style.shadows) {
        draw_ground_shadows_begin();
        cast(graph, style);
        draw_shadows_end();
    }
    room.calls = 0;
    int culled = collect(graph, style, draw_view());
    if (style.sort)
        style.sort(&room.list, draw_view());
    draw_bin(graph, style.highlight, BIN_OPAQUE);
    draw_bin(graph, style.highlight, BIN_TRANSPARENT);
    draw_set_blended(false);
    return (DrawCounts){.drawn = room.list.count, .culled = culled, .calls = room.calls};
}
