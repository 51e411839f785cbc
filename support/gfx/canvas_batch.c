#include "gfx/canvas_batch.h"

#include "base/memory.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "gl/render.h"
#include "gl/shader.h"

#include <assert.h>
#include <string.h>

extern const Asset asset_canvas_glsl;

enum { MAX_CLIPS = 8 };

// A run of triangles that GL can draw in one call.
typedef struct {
    Paint paint;
    GLuint texture;
    PixelRect scissor;
    int first, count;
} Batch;

static struct {
    CanvasVertex *vertices;
    int vertex_count, vertex_capacity;
    Batch *batches;
    int batch_count, batch_capacity;
    Rect clips[MAX_CLIPS];
    int clip_count;
    GLuint programs[PAINT_COUNT];
    GLuint vertex_array, vertex_buffer;
} canvas;

Rect canvas_clip(void)
{
    return canvas.clip_count ? canvas.clips[canvas.clip_count - 1] : screen_area();
}

void canvas_clip_begin(Rect rect)
{
    assert(canvas.clip_count < MAX_CLIPS);
    Rect outer = canvas_clip();
    float left = fmaxf(rect.x, outer.x);
    float top = fmaxf(rect.y, outer.y);
    float right = fminf(rect.x + rect.width, outer.x + outer.width);
    float bottom = fminf(rect.y + rect.height, outer.y + outer.height);
    canvas.clips[canvas.clip_count++] =
        (Rect){left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
}

void canvas_clip_end(void)
{
    assert(canvas.clip_count > 0);
    canvas.clip_count--;
}

static Batch *batch_for(Paint paint, GLuint texture)
{
    PixelRect scissor = screen_pixels(canvas_clip());
    if (canvas.batch_count > 0) {
        Batch *last = &canvas.batches[canvas.batch_count - 1];
        if (last->paint == paint && last->texture == texture &&
            memcmp(&last->scissor, &scissor, sizeof scissor) == 0)
            return last;
    }
    canvas.batches =
        memory_grow(canvas.batches, &canvas.batch_capacity, canvas.batch_count + 1, sizeof(Batch));
    canvas.batches[canvas.batch_count] = (Batch){paint, texture, scissor, canvas.vertex_count, 0};
    return &canvas.batches[canvas.batch_count++];
}

void canvas_add(Paint paint, unsigned texture, const CanvasVertex *corners, int count)
{
    static const int FAN[] = {0, 1, 2, 0, 2, 3};
    assert(count == 3 || count == 4);
    int added = count == 3 ? 3 : 6;
    batch_for(paint, texture)->count += added;
    canvas.vertices = memory_grow(canvas.vertices, &canvas.vertex_capacity,
                                  canvas.vertex_count + added, sizeof(CanvasVertex));
    for (int i = 0; i < added; i++) {
        CanvasVertex corner = corners[FAN[i]];
        corner.colour = theme_colour(corner.colour);
        canvas.vertices[canvas.vertex_count++] = corner;
    }
}

void canvas_add_textured(Paint paint, unsigned texture, Rect rect, Rect source, Colour colour)
{
    static const float ROUND[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (CanvasVertex){.position = rect_point(rect, ROUND[i][0], ROUND[i][1]),
                                    .local = rect_point(source, ROUND[i][0], ROUND[i][1]),
                                    .colour = colour};
    canvas_add(paint, texture, corners, 4);
}

static void upload_vertices(void)
{
    if (!canvas.vertex_array) {
        glGenVertexArrays(1, &canvas.vertex_array);
        glGenBuffers(1, &canvas.vertex_buffer);
    }
    glBindVertexArray(canvas.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(canvas.vertex_count * sizeof(CanvasVertex)),
                 canvas.vertices, GL_STREAM_DRAW);
    render_attribute(0, 2, sizeof(CanvasVertex), offsetof(CanvasVertex, position));
    render_attribute(1, 2, sizeof(CanvasVertex), offsetof(CanvasVertex, local));
    render_attribute(2, 4, sizeof(CanvasVertex), offsetof(CanvasVertex, shape));
    render_attribute(3, 4, sizeof(CanvasVertex), offsetof(CanvasVertex, colour));
}

static void use_program(Paint paint)
{
    static const char *const DEFINES[PAINT_COUNT] = {"", "#define TEXT", "#define IMAGE"};
    if (!canvas.programs[paint])
        canvas.programs[paint] = shader_build(&asset_canvas_glsl, DEFINES[paint]);
    GLuint program = canvas.programs[paint];
    glUseProgram(program);
    shader_set_vec2(program, "screen_size", rect_point(screen_area(), 1, 1));
    shader_set_float(program, "pixels_per_point", screen_pixels_per_point());
}

void canvas_flush(void)
{
    screen_viewport(screen_area());
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);

    upload_vertices();
    for (int i = 0; i < canvas.batch_count; i++) {
        Batch batch = canvas.batches[i];
        use_program(batch.paint);
        glBindTexture(GL_TEXTURE_2D, batch.texture);
        glScissor(batch.scissor.x, batch.scissor.y, batch.scissor.width, batch.scissor.height);
        glDrawArrays(GL_TRIANGLES, batch.first, batch.count);
    }
    canvas.vertex_count = 0;
    canvas.batch_count = 0;

    glBindTexture(GL_TEXTURE_2D, 0);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}
