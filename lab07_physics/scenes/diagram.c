#include "diagram.h"

#include "base/memory.h"
#include "gfx/draw.h"
#include "gfx/rect.h"

View diagram_wide_view(Camera camera, Rect area, float aspect)
{
    camera.radius *= fmaxf(1, aspect * fminf(area.height / area.width, 1));
    return view_from_camera(camera, area);
}

void diagram_arrow(const View *view, vec3s from, vec3s vector, float radius, Colour colour,
                   const char *label)
{
    if (glms_vec3_norm(vector) < 4 * radius)
        return;
    vec3s to = glms_vec3_add(from, vector);
    draw_arrow(from, to, radius, colour);

    vec2s tip = view_project(view, to);
    vec2s onward = glms_vec2_normalize(glms_vec2_sub(tip, view_project(view, from)));
    vec2s clearance = v2(canvas_text_width(label, TEXT_SMALL) / 2 + 10, 14);
    vec2s anchor = glms_vec2_add(tip, glms_vec2_mul(onward, clearance));
    if (rect_contains(view->area, tip))
        canvas_text(
            anchor,
            (TextStyle){
                .size = TEXT_SMALL, .colour = colour, .align = ALIGN_CENTRE, .backed = true},
            "%s", label);
}

Colour diagram_mix(Colour from, Colour to, float u)
{
    return (Colour){glm_lerp(from.r, to.r, u), glm_lerp(from.g, to.g, u), glm_lerp(from.b, to.b, u),
                    1};
}

Colour diagram_heat(float u)
{
    const Colour stops[] = {COLOUR_BLUE, COLOUR_SKY, COLOUR_YELLOW, COLOUR_ORANGE, COLOUR_RED};
    float along = fminf(fmaxf(u, 0), 0.999f) * (float)(COUNT_OF(stops) - 1);
    int stop = (int)along;
    return diagram_mix(stops[stop], stops[stop + 1], along - (float)stop);
}
