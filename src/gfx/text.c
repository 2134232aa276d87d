#include "gfx/text.h"

#include "gfx/font.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SMOOTH_FROM_SCALE = 3 };

// One coat of paint over a line of text: the outline, or the letters on top of it.
typedef struct {
    const canvas_t *canvas;
    int scale;
    int grow, drop; // how far it spreads all round, and further downward
    colour_t colours[FONT_ROWS];
} coat_t;

static void coat_fill(const coat_t *coat, int row, rect_t area) {
    rect_t grown = {area.x - coat->grow, area.y - coat->grow, area.width + 2 * coat->grow,
                    area.height + 2 * coat->grow + coat->drop};
    canvas_fill(coat->canvas, grown, coat->colours[row]);
}

static unsigned row_of(const glyph_t *glyph, int y) {
    return y >= 0 && y < FONT_ROWS ? glyph->rows[y] : 0;
}

// Each cell's bit becomes that of its neighbour at `dx`.
static unsigned beside(unsigned bits, int dx) {
    return dx > 0 ? bits >> 1 : bits << 1;
}

// The empty cells of a row that sit in a stair's step, toward the corner (dx, dy), and not in a
// square corner such as an L's.
static unsigned steps_of(const glyph_t *glyph, int y, int dx, int dy) {
    unsigned own = glyph->rows[y], near = row_of(glyph, y + dy), far = row_of(glyph, y - dy);
    unsigned square = beside(near, dx) & beside(far, dx) & beside(near, -dx);
    return beside(own, dx) & near & ~(own | beside(own, -dx) | far | square);
}

static void smooth_steps(const coat_t *coat, const glyph_t *glyph, int left, int top, int y) {
    int scale = coat->scale;
    for (int corner = 0; corner < 4; corner++) {
        int dx = corner % 2 * 2 - 1, dy = corner / 2 * 2 - 1;
        for (unsigned steps = steps_of(glyph, y, dx, dy); steps; steps &= steps - 1) {
            int x = left + __builtin_ctz(steps) * scale;
            for (int width = scale - 1; width > 0; width--) {
                coat_fill(coat, y,
                          (rect_t){x + (dx > 0 ? scale - width : 0),
                                   top + (dy > 0 ? width : scale - 1 - width), width, 1});
            }
        }
    }
}

// How many rows from `y` can be painted as one.
static int rows_alike(const coat_t *coat, const glyph_t *glyph, int y) {
    int end = y + 1;
    while (end < FONT_ROWS && glyph->rows[end] == glyph->rows[y] &&
           coat->colours[end] == coat->colours[y] && coat->colours[y] >> 24 == 0xff) {
        end++;
    }
    return end - y;
}

static void coat_glyph(const coat_t *coat, const glyph_t *glyph, int left, int top) {
    int scale = coat->scale;
    top -= FONT_ABOVE * scale;
    for (int y = 0, rows; y < FONT_ROWS; y += rows) {
        rows = glyph->rows[y] ? rows_alike(coat, glyph, y) : 1;
        for (unsigned bits = glyph->rows[y]; bits;) {
            int first = __builtin_ctz(bits), length = __builtin_ctz(~(bits >> first));
            coat_fill(
                coat, y,
                (rect_t){left + first * scale, top + y * scale, length * scale, rows * scale});
            bits &= ~0U << (first + length);
        }
    }
    for (int y = 0; y < FONT_ROWS && scale >= SMOOTH_FROM_SCALE; y++) {
        if (glyph->rows[y]) {
            smooth_steps(coat, glyph, left, top + y * scale, y);
        }
    }
}

// The part of a text that is shown, and how.
typedef struct {
    const char *start, *end;
    bool bold, ellipsis;
    int scale;
    int width; // in the font's pixels
} line_t;

static glyph_t ellipsis(void) {
    const char *text = "\u2026";
    return font_next(&text, false);
}

// As much of the text from `start` to `end` as fits `limit` of the font's pixels.
static line_t line_within(const char *start, const char *end, bool bold, int limit) {
    line_t line = {.start = start, .end = start, .bold = bold, .width = -1};
    for (const char *next = start; next < end; line.end = next) {
        int advance = font_next(&next, bold).width + 1;
        if (line.width + advance > limit) {
            break;
        }
        line.width += advance;
    }
    line.width = int_max(line.width, 0);
    return line;
}

static line_t line_fit(text_style_t style, const char *text) {
    const char *end = text + strlen(text);
    line_t line = line_within(text, end, style.bold, 1 << 20);
    int scale = int_max(1, style.scale);
    if (style.max_width > 0 && line.width > style.max_width) {
        int advance = ellipsis().width + 1;
        line = line_within(text, end, style.bold, style.max_width - advance);
        line.width += advance;
        line.ellipsis = true;
    }
    line.scale =
        style.max_width > 0 ? int_clamp(style.max_width / int_max(1, line.width), 1, scale) : scale;
    return line;
}

static void coat_line(const coat_t *coat, const line_t *line, int x, int y) {
    for (const char *next = line->start;
         next < line->end && x - coat->grow < coat->canvas->width;) {
        glyph_t glyph = font_next(&next, line->bold);
        coat_glyph(coat, &glyph, x, y);
        x += (glyph.width + 1) * line->scale;
    }
    if (line->ellipsis) {
        glyph_t glyph = ellipsis();
        coat_glyph(coat, &glyph, x, y);
    }
}

static int line_draw(const canvas_t *canvas, int x, int y, text_style_t style, const line_t *line) {
    int width = line->width * line->scale;
    x -= style.align == TEXT_CENTRE ? width / 2 : style.align == TEXT_RIGHT ? width : 0;
    if (y + FONT_ROWS * line->scale < canvas->above ||
        y - (FONT_ABOVE + 2) * line->scale >= canvas_end_row(canvas)) {
        return width;
    }
    colour_t colour = style.colour ? style.colour : COLOUR_CREAM;
    coat_t coat = {.canvas = canvas, .scale = line->scale};
    if (style.outline) {
        // The outline's pieces overlap, which darkens it; so it fades ahead of the letters.
        float opacity = (float)(colour >> 24) / 255;
        coat.grow = (line->scale + 2) / 3 + (line->scale == 3);
        coat.drop = (line->scale + 1) / 3;
        for (int row = 0; row < FONT_ROWS; row++) {
            coat.colours[row] = colour_fade(COLOUR_INK, opacity * opacity * opacity);
        }
        coat_line(&coat, line, x, y);
    }
    coat.grow = coat.drop = 0;
    colour_t lower = style.lower ? COLOUR_ALPHA(style.lower, colour >> 24) : colour;
    for (int row = 0; row < FONT_ROWS; row++) {
        coat.colours[row] = colour_mix(colour, lower, (float)(row - FONT_ABOVE - 1) / 5);
    }
    coat_line(&coat, line, x, y);
    return width;
}

int text_draw(const canvas_t *canvas, int x, int y, text_style_t style, const char *text) {
    line_t line = line_fit(style, text);
    // Text that had to shrink stays centred in the room it was given.
    y += (int_max(1, style.scale) - line.scale) * TEXT_HEIGHT / 2;
    return line_draw(canvas, x, y, style, &line);
}

int text_print(const canvas_t *canvas, int x, int y, text_style_t style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, x, y, style, text);
}

int text_width(text_style_t style, const char *text) {
    line_t line = line_fit(style, text);
    return line.width * line.scale;
}

bool text_can_show(const char *text) {
    bool visible = false;
    while (*text) {
        glyph_t glyph = font_next(&text, false);
        if (glyph.missing) {
            return false;
        }
        for (int y = 0; y < FONT_ROWS; y++) {
            visible |= glyph.rows[y] != 0;
        }
    }
    return visible;
}

// Where the line that begins at `text` ends: at a space if it can, after one character at least.
static const char *line_break(const char *text, bool bold, int limit) {
    const char *end = text + strcspn(text, "\n");
    const char *fits = line_within(text, end, bold, limit).end;
    if (fits == end) {
        return end;
    }
    for (const char *space = fits; space > text; space--) {
        if (*space == ' ') {
            return space;
        }
    }
    if (fits == text) {
        font_next(&fits, bold);
    }
    return fits;
}

int text_wrap(const canvas_t *canvas, int x, int y, int width, text_style_t style,
              const char *text) {
    int scale = int_max(1, style.scale), height = 0;
    for (; *text; height += TEXT_LINE * scale) {
        const char *end = line_break(text, style.bold, width / scale);
        line_t line = line_within(text, end, style.bold, 1 << 20);
        line.scale = scale;
        if (canvas) {
            line_draw(canvas, x, y + height, style, &line);
        }
        text = end + (*end == ' ' || *end == '\n');
    }
    return height;
}

text_short_t text_time(int ticks) {
    text_short_t out;
    ticks = int_max(0, ticks);
    snprintf(out.text, sizeof out.text, "%d:%02d.%02d", ticks / 3600, ticks / 60 % 60,
             ticks % 60 * 100 / 60);
    return out;
}

text_short_t text_number(int number) {
    char digits[16];
    int length = snprintf(digits, sizeof digits, "%d", number), used = 0;
    text_short_t out = {0};
    for (int i = 0; i < length; i++) {
        if (i > (number < 0) && (length - i) % 3 == 0) {
            out.text[used++] = ',';
        }
        out.text[used++] = digits[i];
    }
    return out;
}

text_short_t text_place(int place) {
    static const char *const endings[] = {"TH", "ST", "ND", "RD"};
    int last = int_wrap(place, 10);
    text_short_t out;
    snprintf(out.text, sizeof out.text, "%d%s", place,
             endings[last > 3 || place / 10 % 10 == 1 ? 0 : last]);
    return out;
}
