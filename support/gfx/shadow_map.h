// shadow_map.h: a picture of how far the sunlight gets before it meets something. A point that is
// further than that from the sun is in shadow. Scenes use gfx/draw.h; docs/picture.md has the
// method.
#pragma once

#include "geom/bounds.h"
#include "gl/gl.h"
#include "math/view.h"

// The map has a fine sheet for what the view is aimed at, and a coarse one for the background.
typedef enum { SHEET_FINE, SHEET_COARSE, SHEET_COUNT } ShadowSheet;

// Empties the map and fits it to a view. Until shadow_map_end, GL draws nothing, anywhere, except
// between shadow_map_open and shadow_map_close. Whoever draws afterwards sets their own viewport.
void shadow_map_begin(const View *view, vec3s towards_sun);
void shadow_map_end(void);

// The sun's own axes. It looks along their -z.
mat4s shadow_map_world_to_sun(void);

// Starts drawing on a sheet, with this `projection`, something that has these bounds in the sun's
// axes. False, with nothing to close, if the sheet has no need of it.
bool shadow_map_open(ShadowSheet sheet, Bounds bounds, mat4s *projection);
void shadow_map_close(void);

// The corners of a patch of a plane that holds every shadow on it. False if there are none.
bool shadow_map_patch(vec3s point, vec3s normal, vec3s corners[4]);

// Gives the map to a program of surface.glsl, which must be in use.
void shadow_map_use(GLuint program);
