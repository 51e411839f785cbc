#include "thumbnail.h"

#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/rect.h"

void thumbnail_draw(Rect area, Camera camera, const Mesh *mesh, Colour tint, Share share)
{
    Rect foot = rect_cut_bottom(&area, 34);
    View view = view_from_camera(camera, area);
    draw_begin(&view);
    draw_mesh(mesh, glms_mat4_identity(), tint);

    vec2s middle = rect_point(foot, 0.5f, 0.2f);
    canvas_text(middle, (TextStyle){.size = TEXT_SMALL, .align = ALIGN_CENTRE},
                foot.width < 85 ? "%s" : "%s %.2f", share.name, share.weight);
    float width = fminf(0.8f * foot.width, 100);
    Rect bar = {middle.x - width / 2, middle.y + 11, width, 5};
    canvas_box(bar, 2, COLOUR_GRID);
    bar.width *= glm_clamp_zo(share.weight);
    if (bar.width > 0)
        canvas_box(bar, 2, share.colour);
}
