// canvas.h: flat drawing over the picture: lines, shapes, text and images, with smooth edges.
//
// Positions and sizes are in points (see gfx/rect.h); view_project() puts a label on a 3D thing.
// Shapes are collected and drawn in order when the frame ends, so they lie on top of all 3D
// drawing.
#pragma once

#include "base/problems.h"
#include "gfx/rect.h"
#include "math/colour.h"

void canvas_line(vec2s from, vec2s to, float width, Colour colour);
void canvas_dashed_line(vec2s from, vec2s to, float width, Colour colour);
void canvas_arrow(vec2s from, vec2s to, float width, Colour colour);

// Lines from each point to the next. A point that is not finite leaves a gap.
void canvas_path(const vec2s *points, int count, float width, Colour colour);
void canvas_dashed_path(const vec2s *points, int count, float width, Colour colour);

void canvas_disc(vec2s centre, float radius, Colour colour);
void canvas_ring(vec2s centre, float radius, float width, Colour colour);

// Part of a ring. Angles go counter-clockwise from the right, as seen.
void canvas_arc(vec2s centre, float radius, float from_rad, float to_rad, float width,
                Colour colour);

// A filled rectangle, and its outline. `corner` is the radius of the corners, or 0.
void canvas_box(Rect rect, float corner, Colour colour);
void canvas_outline(Rect rect, float corner, float width, Colour colour);

// A filled convex polygon; and a triangle with a colour at each corner.
void canvas_polygon(const vec2s *points, int count, Colour colour);
void canvas_triangle(const vec2s corners[3], const Colour colours[3]);

// A GL texture whose first row is its bottom one, multiplied by `tint`.
void canvas_image(Rect rect, unsigned texture, Colour tint);

// Sizes of text. Every character is canvas_text_width("x", size) wide; lines are 1.4 sizes apart.
enum { TEXT_SMALL = 11, TEXT_NORMAL = 13, TEXT_LARGE = 18 };
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;      // 0 is TEXT_NORMAL.
    Colour colour;   // {0} is COLOUR_TEXT.
    Align align;     // Which part of each line stands at the anchor.
    float max_width; // If set, a longer line ends in an ellipsis...
    bool wrap;       // ...or is broken between words.
    bool backed;     // On a box, to stand out from a busy picture. Such a label gives way.
    bool gives_way;  // It moves up or down, clear of the text that is there already.
} TextStyle;

// UTF-8 text, of which the first line is vertically centred on `anchor`. "\n" starts a new line.
// It is moved sideways, and if need be broken, to stay within the clip. Returns its height.
PRINTF_LIKE(3) float canvas_text(vec2s anchor, TextStyle style, const char *format, ...);
float canvas_text_width(const char *text, float size);

// What is drawn between these two is cut off at the edges of `rect`. Pairs may nest.
void canvas_clip_begin(Rect rect);
void canvas_clip_end(void);
Rect canvas_clip(void);

// A line of text as it was drawn. They are noted from one call of the first function to the next.
typedef struct {
    Rect box;
    float size;
    bool cut;       // Some or all of it does not show.
    char start[32]; // Of the text that it is a line of.
} PlacedText;
void canvas_note_text(bool noting);
const PlacedText *canvas_placed_text(int index); // NULL past the last.

// Draws what has been collected, now: before 3D drawing that must cover it, or before reading
// pixels. Leaves the viewport on the whole screen and depth test, blending and scissor off.
void canvas_flush(void);
