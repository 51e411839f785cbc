#include "scene/path_callback.h"

ControlPoint path_callback_sample(const PathCallback *callback, double time_s)
{
    return path_sample(callback->path, (time_s - callback->offset_s) * callback->multiplier);
}

static void follow_path(Node *node, double time_s, void *context)
{
    const PathCallback *callback = context;
    ControlPoint point = path_callback_sample(callback, time_s);
    node_set_transform(node, control_point_transform(point, callback->origin));
}

void path_callback_attach(PathCallback *callback, Node *node)
{
    node_add_callback(node, follow_path, callback);
}
