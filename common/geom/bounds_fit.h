// bounds_fit.h: finding the box round some points.
#pragma once

#include "geom/bounds.h"

// The smallest box along the axes that holds every point. With no points it is not known.
Bounds bounds_fit(const vec3s *points, int count);
