// transform_matrix for four joints at a time. Each Four holds one number of each joint, and the
// arithmetic is in the plain order.
#include "tuned/joints.h"

#include "graph/graph.h"
#include "tuned/four.h"

// Joints that wait until there are four.
typedef struct {
    Node *nodes[4];
    const Transform *transforms[4];
    int count;
} Waiting;

// 2 / length, or 0 where there is no length.
static Four doubling(Four length_squared)
{
    Four length;
    for (int i = 0; i < 4; i++)
        length[i] = sqrtf(length_squared[i]);
    return (Four)((FourBits)(2 / length) & (length > 0));
}

// One column of each of the four matrices.
static void find_columns(const Waiting *waiting, int axis, Four x, Four y, Four z, Four columns[4])
{
    const Transform *const *t = waiting->transforms;
    Four size = {t[0]->scale.raw[axis], t[1]->scale.raw[axis], t[2]->scale.raw[axis],
                 t[3]->scale.raw[axis]};
    four_transpose(x * size, y * size, z * size, (Four){0}, columns);
}

static void move_four(const Waiting *waiting)
{
    const Transform *const *t = waiting->transforms;
    Four q[4];
    four_transpose(four_at(t[0]->rotation.raw), four_at(t[1]->rotation.raw),
                   four_at(t[2]->rotation.raw), four_at(t[3]->rotation.raw), q);
    Four x = q[0], y = q[1], z = q[2], w = q[3];
    Four s = doubling(x * x + y * y + z * z + w * w);

    Four xx = s * x * x, xy = s * x * y, wx = s * w * x;
    Four yy = s * y * y, yz = s * y * z, wy = s * w * y;
    Four zz = s * z * z, xz = s * x * z, wz = s * w * z;

    Four axes[3][4];
    find_columns(waiting, 0, 1 - yy - zz, xy + wz, xz - wy, axes[0]);
    find_columns(waiting, 1, xy - wz, 1 - xx - zz, yz + wx, axes[1]);
    find_columns(waiting, 2, xz + wy, yz - wx, 1 - xx - yy, axes[2]);

    for (int i = 0; i < 4; i++) {
        Node *node = waiting->nodes[i];
        vec3s at = t[i]->position;
        Four columns[4] = {axes[0][i], axes[1][i], axes[2][i], {at.x, at.y, at.z, 1}};
        node->transform = *t[i];
        memcpy(node->matrix.raw, columns, sizeof columns);
        if (node->listener)
            graph_copy_matrix(node);
    }
}

void joints_set_transforms(Node *const *nodes, const Transform *transforms, const bool *moves,
                           int count)
{
    Waiting waiting = {0};
    for (int i = 0; i < count; i++) {
        if (!moves[i])
            continue;
        waiting.nodes[waiting.count] = nodes[i];
        waiting.transforms[waiting.count] = &transforms[i];
        if (++waiting.count == 4) {
            move_four(&waiting);
            waiting.count = 0;
        }
    }
    for (int i = 0; i < waiting.count; i++)
        node_set_transform(waiting.nodes[i], *waiting.transforms[i]);
}
