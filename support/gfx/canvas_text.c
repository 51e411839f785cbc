// The canvas's text: breaking it into lines, and placing each character.
#include "gfx/canvas_batch.h"
#include "gfx/font.h"
#include "gfx/rect.h"
#include "gfx/screen.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_TEXT = 2048, MAX_PLACED = 1024, ELLIPSIS = 0x2026 };

// In multiples of the text's size.
static const float LINE_SPACING = 1.4f;
static const float BASELINE_BELOW_MIDDLE = 0.35f;
static const float BACKING_MARGIN = 0.35f;

static const float EDGE = 2; // The least room between text and the side of its clip, in points.

static struct {
    bool noting;
    PlacedText lines[MAX_PLACED];
    int count;
} placed;

static int bytes_that_follow(unsigned char first)
{
    if (first >= 0xF0)
        return 3;
    if (first >= 0xE0)
        return 2;
    return first >= 0xC0 ? 1 : 0;
}

// Turns UTF-8 into code points, and returns how many. Stray bytes come out as some character.
static int decode(const char *text, int code_points[MAX_TEXT])
{
    int count = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at && count < MAX_TEXT;) {
        int more = bytes_that_follow(*at);
        int code_point = more ? *at++ & (0x3F >> more) : *at++;
        for (; more > 0 && (*at & 0xC0) == 0x80; more--)
            code_point = code_point << 6 | (*at++ & 0x3F);
        code_points[count++] = code_point;
    }
    return count;
}

float canvas_text_width(const char *text, float size)
{
    int code_points[MAX_TEXT];
    int count = decode(text, code_points);
    int longest = 0;
    for (int i = 0, length = 0; i < count; i++) {
        length = code_points[i] == '\n' ? 0 : length + 1;
        longest = length > longest ? length : longest;
    }
    return (float)longest * FONT_ADVANCE * (size > 0 ? size : TEXT_NORMAL);
}

void canvas_note_text(bool noting)
{
    placed.noting = noting;
    if (noting)
        placed.count = 0;
}

const PlacedText *canvas_placed_text(int index)
{
    return index < placed.count ? &placed.lines[index] : NULL;
}

static bool overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_within_height(Rect box, Rect clip)
{
    return box.y >= clip.y - 0.5f && box.y + box.height <= clip.y + clip.height + 0.5f;
}

// The nearest place above or below that is clear, or else where it is.
static Rect give_way(Rect box, Rect clip)
{
    enum { STEP = 2, FURTHEST = 80 };
    for (int distance = 0; distance <= FURTHEST;
         distance = distance > 0 ? -distance : STEP - distance) {
        Rect moved = {box.x, box.y - (float)distance, box.width, box.height};
        Rect room = rect_inset(moved, -3);
        bool clear = is_within_height(room, clip);
        for (int i = 0; clear && placed.noting && i < placed.count; i++)
            clear = placed.lines[i].cut || !overlap(room, placed.lines[i].box);
        if (clear)
            return moved;
    }
    return box;
}

// Half a line of text is of no use, so one that the clip would cut along its length is left out.
static void draw_line(const int *code_points, int count, vec2s anchor, TextStyle style,
                      const char *text)
{
    Rect clip = canvas_clip();
    float advance = FONT_ADVANCE * style.size, width = (float)count * advance;
    Rect box = {anchor.x - width * (float)style.align / 2, anchor.y - style.size / 2, width,
                style.size};
    if (count == 0 || clip.height == 0 || !overlap(box, clip))
        return;
    box.x = fmaxf(fminf(box.x, clip.x + clip.width - width - EDGE), clip.x + EDGE);
    if (style.backed || style.gives_way)
        box = give_way(box, clip);
    bool fits = is_within_height(box, clip);
    if (placed.noting && placed.count < MAX_PLACED) {
        PlacedText *line = &placed.lines[placed.count++];
        *line = (PlacedText){
            .box = box, .size = style.size, .cut = !fits || code_points[count - 1] == ELLIPSIS};
        snprintf(line->start, sizeof line->start, "%.*s", (int)sizeof line->start - 1, text);
    }
    if (!fits)
        return;

    float middle = box.y + style.size / 2;
    if (style.backed)
        canvas_box((Rect){box.x - BACKING_MARGIN * style.size,
                          middle - LINE_SPACING * style.size / 2,
                          width + 2 * BACKING_MARGIN * style.size, LINE_SPACING * style.size},
                   3, colour_with_alpha(COLOUR_BACKGROUND, 0.92f * style.colour.a));
    float scale = screen_pixels_per_point();
    for (int i = 0; i < count; i++) {
        if (code_points[i] <= ' ')
            continue;
        vec2s pen = v2(box.x + (float)i * advance, middle + BASELINE_BELOW_MIDDLE * style.size);
        Glyph glyph = font_glyph(code_points[i], style.size * scale, glms_vec2_scale(pen, scale));
        Rect place = {glyph.place.x / scale, glyph.place.y / scale, glyph.place.width / scale,
                      glyph.place.height / scale};
        canvas_add_textured(PAINT_TEXT, font_texture(), place, glyph.source, style.colour);
    }
}

// How many characters of a line that is too long go before the break.
static int break_at(const int *code_points, int columns)
{
    for (int i = columns; i > 0; i--)
        if (code_points[i] == ' ')
            return i;
    return columns;
}

float canvas_text(vec2s anchor, TextStyle style, const char *format, ...)
{
    char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    Colour colour = style.colour;
    if (colour.r + colour.g + colour.b + colour.a == 0)
        style.colour = COLOUR_TEXT;
    if (style.size == 0)
        style.size = TEXT_NORMAL;
    if (style.max_width == 0) {
        style.max_width = canvas_clip().width - 2 * EDGE;
        style.wrap = true;
    }
    int columns = (int)glm_clamp(style.max_width / (FONT_ADVANCE * style.size), 1, MAX_TEXT);

    int code_points[MAX_TEXT];
    int count = decode(text, code_points);
    float height = 0;
    for (int start = 0; start < count;) {
        int *line = &code_points[start];
        int length = 0;
        while (start + length < count && line[length] != '\n')
            length++;

        int shown = length;
        start += length + 1;
        if (length > columns && style.wrap) {
            shown = break_at(line, columns);
            start = (int)(line - code_points) + shown;
            if (line[shown] == ' ')
                start++;
        } else if (length > columns) {
            shown = columns;
            line[shown - 1] = ELLIPSIS;
        }
        draw_line(line, shown, v2(anchor.x, anchor.y + height), style, text);
        height += LINE_SPACING * style.size;
    }
    return height;
}
