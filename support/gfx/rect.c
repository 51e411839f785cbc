#include "gfx/rect.h"

Rect rect_cut_top(Rect *rect, float height)
{
    Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect rect_cut_left(Rect *rect, float width)
{
    Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

Rect rect_cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

Rect rect_inset(Rect rect, float margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

Rect rect_cell(Rect rect, int columns, int rows, int index)
{
    int column = index % columns;
    int row = index / columns;
    float width = rect.width / (float)columns;
    float height = rect.height / (float)rows;
    return (Rect){rect.x + (float)column * width, rect.y + (float)row * height, width, height};
}

vec2s rect_point(Rect rect, float across, float down)
{
    return v2(rect.x + across * rect.width, rect.y + down * rect.height);
}

Rect rect_around(vec2s centre, float radius)
{
    return (Rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

bool rect_contains(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
