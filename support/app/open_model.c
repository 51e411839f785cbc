#include "app/open_model.h"

#include "app/report_graph.h"
#include "base/memory.h"
#include "geom/bounds.h"
#include "gfx/canvas.h"
#include "import/borrow.h"
#include "import/model_file.h"
#include "io/reload.h"
#include "model/model.h"
#include "ui/report.h"

#include <stdio.h>
#include <stdlib.h>

Model *open_model_read(Files files, Problems *problems)
{
    if (files.count == 0)
        return model_read_asset(&asset_pip_glb, problems);
    return borrow_read_all(files.paths, files.count, problems);
}

void open_model_set(OpenModel *open, Model *model)
{
    open_model_close(open);
    open->model = model;
    open->clip_names = memory_new((size_t)model->clip_count + 2, sizeof(char *));
    open->clip_names[0] = "none";
    for (int i = 0; i < model->clip_count; i++)
        open->clip_names[i] = model->clips[i].name;
    for (int i = 0; i < model->side_file_count; i++)
        reload_follow(model->side_files[i]);
}

void open_model_close(OpenModel *open)
{
    model_free(open->model);
    free(open->clip_names);
    *open = (OpenModel){0};
}

void open_model_draw_absence(const OpenModel *open, Rect area)
{
    if (open->model->clip_count == 0)
        canvas_text(rect_point(rect_inset(area, 20), 0.5f, 1),
                    (TextStyle){.align = ALIGN_CENTRE, .backed = true}, "no animation");
}

const Clip *open_model_clip(const OpenModel *open, int index)
{
    return open->model && index < open->model->clip_count ? &open->model->clips[index] : NULL;
}

Timing open_model_timing(const Clip *clip, Wrap wrap)
{
    if (!clip || clip->last_s <= 0)
        return (Timing){0};
    double way_back_s = wrap == WRAP_SWING ? clip->last_s - clip->first_s : 0;
    return (Timing){.length_s = clip->last_s + way_back_s, .ends = wrap == WRAP_ONCE};
}

void open_model_report_weights(Report *report, const Model *model, Node *const *nodes,
                               const float *weights)
{
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        if (!node->name || node->weight_count == 0)
            continue;
        char room[REPORT_NAME_LENGTH];
        const char *owner =
            report_graph_label(graph_of(nodes[i]), graph_record(nodes[i])->first_occurrence, room);
        for (int t = 0; t < node->weight_count; t++) {
            char part[32];
            snprintf(part, sizeof part, "weight%d", t);
            report_value(report, owner, part, weights[node->first_weight + t]);
        }
    }
}

void open_model_report_bounds(Report *report, const Puppet *puppet)
{
    Bounds bounds = {0};
    for (int i = 0; i < puppet->model->node_count; i++)
        bounds = bounds_union(bounds, puppet_mesh_bounds(puppet, i));
    if (bounds.known) {
        report_position(report, "bounds.low", bounds.low);
        report_position(report, "bounds.high", bounds.high);
    }
}
