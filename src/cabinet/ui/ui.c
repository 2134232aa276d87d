#include "cabinet/ui/ui.h"

#include "gfx/badge.h"
#include "gfx/draw.h"
#include "math/angle.h"
#include "math/ease.h"

#include <stdarg.h>
#include <stdio.h>

enum { NARROWEST = 200, ROOMIEST = 340, WIDEST_BODY = 420, SHORT_SCREEN = 220 };

// A canvas just short of the next unit, such as 640x360, would have tiny text: round that up.
static int choose_unit(const canvas_t *canvas) {
    int unit = canvas_unit(canvas);
    bool roomy = int_min(canvas->width, canvas->height) / unit >= ROOMIEST;
    return unit + (roomy && canvas->width / (unit + 1) >= NARROWEST);
}

ui_t ui_make(const game_frame_t *frame, int age, int clock) {
    ui_t ui = {.frame = frame, .canvas = &frame->canvas, .unit = choose_unit(&frame->canvas)};
    ui.keys = (ui_keys_t){{"A", "B", "C", "D"}, "START", "STICK"};
    ui.width = frame->canvas.width / ui.unit;
    ui.height = frame->canvas.height / ui.unit;
    ui.header = ui.height < SHORT_SCREEN ? 24 : 32;
    int width = int_min(ui.width - 12, WIDEST_BODY);
    ui.body = (rect_t){(ui.width - width) / 2, ui.header + 3, width,
                       ui.height - ui.header - UI_FOOTER - 7};
    ui.age = float_max(0, (float)age - frame->rewind);
    ui.clock = float_max(0, (float)clock - frame->rewind);
    return ui;
}

rect_t ui_middle(rect_t area, int width, int height) {
    width = int_min(width, area.width);
    height = int_min(height, area.height);
    return (rect_t){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                    height};
}

rect_t ui_pixels(const ui_t *ui, rect_t area) {
    int unit = ui->unit;
    rect_t pixels = {area.x * unit, area.y * unit, area.width * unit, area.height * unit};
    // What reaches an edge also takes the pixels left over from dividing the canvas into units.
    if (area.x + area.width == ui->width) {
        pixels.width = ui->canvas->width - pixels.x;
    }
    if (area.y + area.height == ui->height) {
        pixels.height = ui->canvas->height - pixels.y;
    }
    return pixels;
}

int ui_arrival(const ui_t *ui, int order) {
    enum { STAGGER = 2, TICKS = 18, DISTANCE = 48 };
    float left = 1 - ease_out((ui->age - (float)(order * STAGGER)) / TICKS);
    return float_round(left * DISTANCE);
}

float ui_wave(const ui_t *ui, int period) {
    float turns = ui->clock / (float)period;
    return angle_sin((turns - (float)float_floor(turns)) * ANGLE_TURN);
}

bool ui_blink(const ui_t *ui) {
    return float_floor(ui->age) % 60 < 42;
}

static text_style_t in_pixels(const ui_t *ui, text_style_t style) {
    style.scale = int_max(1, style.scale) * ui->unit;
    style.max_width *= ui->unit;
    return style;
}

static int in_units(const ui_t *ui, int pixels) {
    return (pixels + ui->unit - 1) / ui->unit;
}

int ui_text(const ui_t *ui, int x, int y, text_style_t style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return in_units(ui,
                    text_draw(ui->canvas, x * ui->unit, y * ui->unit, in_pixels(ui, style), text));
}

int ui_text_width(const ui_t *ui, text_style_t style, const char *text) {
    return in_units(ui, text_width(in_pixels(ui, style), text));
}

int ui_paragraph(const ui_t *ui, int x, int y, int width, text_style_t style, const char *text) {
    return in_units(ui, text_wrap(ui->canvas, x * ui->unit, y * ui->unit, width * ui->unit,
                                  in_pixels(ui, style), text));
}

int ui_paragraph_height(const ui_t *ui, int width, const char *text) {
    text_style_t style = {.scale = ui->unit};
    return in_units(ui, text_wrap(NULL, 0, 0, width * ui->unit, style, text));
}

void ui_words(const ui_t *ui, rect_t area, text_style_t style, const char *text) {
    rect_t room = ui_pixels(ui, area);
    style = in_pixels(ui, style);
    style.align = TEXT_CENTRE;
    int height;
    for (;; style.scale--) {
        height = text_wrap(NULL, 0, 0, room.width, style, text) -
                 (TEXT_LINE - TEXT_HEIGHT) * style.scale;
        if (height <= room.height || style.scale == ui->unit) {
            break;
        }
    }
    text_wrap(ui->canvas, room.x + room.width / 2, room.y + (room.height - height) / 2, room.width,
              style, text);
}

void ui_fill(const ui_t *ui, rect_t area, colour_t colour) {
    canvas_fill(ui->canvas, ui_pixels(ui, area), colour);
}

void ui_box(const ui_t *ui, rect_t area, int corner, colour_t colour) {
    draw_box(ui->canvas, ui_pixels(ui, area), corner * ui->unit, colour);
}

void ui_disc(const ui_t *ui, vec2_t centre, float radius, colour_t colour) {
    draw_disc(ui->canvas, vec2_scale(centre, (float)ui->unit), radius * (float)ui->unit, colour);
}

void ui_badge(const ui_t *ui, vec2_t centre, int scale, int seat) {
    badge_draw(ui->canvas, vec2_scale(centre, (float)ui->unit), scale * ui->unit, seat);
}

void ui_line(const ui_t *ui, rect_t area, int y, text_style_t style, const char *text) {
    style.align = TEXT_CENTRE;
    style.max_width = area.width;
    ui_text(ui, area.x + area.width / 2, y, style, "%s", text);
}

text_style_t ui_heading(int scale) {
    return (text_style_t){.scale = scale,
                          .colour = colour_lighten(COLOUR_YELLOW, 0.4f),
                          .lower = COLOUR_ORANGE,
                          .bold = true};
}

text_style_t ui_headline(int scale) {
    text_style_t style = ui_heading(scale);
    style.outline = true;
    return style;
}

text_short_t ui_score(score_unit_t unit, int32_t score) {
    return unit == SCORE_POINTS ? text_number(score) : text_time(score);
}
