// net_verlet.h: moving a net by step_verlet, with care for the digits that short substeps lose.
#pragma once

#include "sim/net.h"

// As net_step_xpbd, but it takes each link as a spring, and so blows up if the substep is too long
// for the stiffest. `forces` is room for one a particle. `first` is as for step_verlet.
void net_step_verlet(Net net, const Surroundings *around, float dt_s, int substeps, vec3s *forces,
                     bool first);
