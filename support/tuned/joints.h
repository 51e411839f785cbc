// joints.h: moving all the joints of a character at once.
#pragma once

#include "scene/node.h"

// The same, to the last bit, as node_set_transform(nodes[i], transforms[i]) wherever moves[i].
void joints_set_transforms(Node *const *nodes, const Transform *transforms, const bool *moves,
                           int count);
