// rect.h: laying things out on the screen by cutting up rectangles.
//
// At 960 x 600 pixels a point is a pixel. Only a phone, or large text, leaves fewer than 800 x 600
// points.
#pragma once

#include "math/view.h"

// Each cuts a strip off one side of `*rect`, which shrinks, and returns the strip.
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);

// Smaller by `margin` on every side; a negative margin grows it.
Rect rect_inset(Rect rect, float margin);

// Cell number `index` of a grid that fills `rect`, counted along the rows.
Rect rect_cell(Rect rect, int columns, int rows, int index);

// The point that is the fraction `across` from the left and `down` from the top.
vec2s rect_point(Rect rect, float across, float down);

// The square that reaches `radius` to each side of `centre`.
Rect rect_around(vec2s centre, float radius);

bool rect_contains(Rect rect, vec2s point);
