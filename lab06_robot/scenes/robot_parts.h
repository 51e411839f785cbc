// robot_parts.h: the shapes of the robot and of the Earth beside it.
#pragma once

#include "graph/graph.h"
#include "robot.h"

// Adds every part to the graph, each as a child of the root.
Robot robot_parts_add(Graph *graph);
