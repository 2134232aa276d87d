#include "cabinet/ui/ui.h"

#include "base/count.h"
#include "gfx/draw.h"
#include "gfx/span.h"
#include "math/ease.h"

#include <stdio.h>
#include <string.h>

enum { BUTTON_WIDTH = 11, STICK_WIDTH = 12, STRIPE = 24, CORNER = 5 };

// Only what shows: a strip down the right, and one along the bottom.
static void draw_shadow(const ui_t *ui, rect_t area) {
    rect_t shadow = ui_pixels(ui, (rect_t){area.x + 2, area.y + 3, area.width, area.height});
    int right = (area.x + area.width - CORNER) * ui->unit;
    int bottom = (area.y + area.height - CORNER) * ui->unit;
    const rect_t strips[] = {{right, 0, ui->canvas->width - right, ui->canvas->height},
                             {0, bottom, right, ui->canvas->height - bottom}};
    for (int i = 0; i < COUNT_OF(strips); i++) {
        canvas_t strip = canvas_view(ui->canvas, strips[i]);
        draw_box(&strip,
                 (rect_t){shadow.x - int_max(strips[i].x, 0), shadow.y - int_max(strips[i].y, 0),
                          shadow.width, shadow.height},
                 CORNER * ui->unit, COLOUR_ALPHA(COLOUR_INK, 120));
    }
}

void ui_card(const ui_t *ui, rect_t area, colour_t rim) {
    draw_shadow(ui, area);
    draw_panel(ui->canvas, ui_pixels(ui, area), ui->unit, COLOUR_NIGHT, rim);
}

// The panel's two ends, and between them only its sides.
void ui_card_around(const ui_t *ui, rect_t area, colour_t rim, rect_t picture) {
    rect_t panel = ui_pixels(ui, area), hole = ui_pixels(ui, picture);
    rect_t inside = rect_inset(panel, ui->unit);
    int top = hole.y + CORNER * ui->unit, foot = hole.y + hole.height - CORNER * ui->unit;
    int right = hole.x + hole.width;
    canvas_t upper = canvas_rows(ui->canvas, 0, top), middle = canvas_rows(ui->canvas, top, foot);
    canvas_t lower = canvas_rows(ui->canvas, int_max(top, foot), ui->canvas->height);
    draw_shadow(ui, area);
    draw_panel(&upper, panel, ui->unit, COLOUR_NIGHT, rim);
    draw_panel(&lower, panel, ui->unit, COLOUR_NIGHT, rim);
    canvas_fill(&middle, (rect_t){inside.x, top, hole.x - inside.x, foot - top}, COLOUR_NIGHT);
    canvas_fill(&middle, (rect_t){right, top, inside.x + inside.width - right, foot - top},
                COLOUR_NIGHT);
    draw_panel(&middle, panel, ui->unit, 0, rim);
}

static void arrow_head(const ui_t *ui, vec2_t centre, vec2_t reach, colour_t colour) {
    vec2_t base = vec2_step(centre, reach, -0.5f);
    draw_triangle(ui->canvas, vec2_add(centre, reach), vec2_add(base, vec2_right(reach)),
                  vec2_sub(base, vec2_right(reach)), colour);
}

void ui_arrow(const ui_t *ui, vec2_t centre, vec2_t direction, colour_t colour) {
    float unit = (float)ui->unit;
    centre = vec2_scale(centre, unit);
    arrow_head(ui, centre, vec2_scale(direction, 7 * unit), COLOUR_INK);
    arrow_head(ui, centre, vec2_scale(direction, 4.5f * unit), colour);
}

void ui_arrows(const ui_t *ui, vec2_t centre, vec2_t direction, float reach) {
    ui_arrow(ui, vec2_step(centre, direction, -reach), vec2_scale(direction, -1), COLOUR_YELLOW);
    ui_arrow(ui, vec2_step(centre, direction, reach), direction, COLOUR_YELLOW);
}

void ui_bar(const ui_t *ui, rect_t area, float share, colour_t colour) {
    ui_box(ui, area, 2, COLOUR_INK);
    rect_t filled = rect_inset(area, 1);
    filled.width = float_round((float)filled.width * float_clamp(share, 0, 1));
    ui_fill(ui, filled, colour);
}

// Every other stripe of a row, from the one that begins at `x`, which may be left of the row.
static void paint_stripes(uint32_t *row, int width, int x, int stripe, colour_t colour) {
    if (x < 0) {
        span_set(row, int_min(x + stripe, width), colour);
        x += 2 * stripe;
    }
    const span_pixels_t four = span_four(colour);
    int pitch = 2 * stripe, whole = (width - x + stripe) / pitch;
    for (int part = 0; part < stripe && whole > 0; part += STRIPE) {
        uint32_t *at = row + x + part;
        for (int left = whole; left > 0; left--, at += pitch) {
            span_store_eight(at, four);
            span_store_eight(at + 8, four);
            span_store_eight(at + 16, four);
        }
    }
    x += whole * pitch;
    if (x < width) {
        span_set(row + x, width - x, colour);
    }
}

void ui_backdrop_rows(const ui_t *ui, colour_t tint, int first, int end, colour_t wash) {
    const canvas_t rows = canvas_rows(ui->canvas, first, end), *canvas = &rows;
    uint32_t weight = colour_weight(wash);
    int stripe = STRIPE * ui->unit;
    int drift = float_floor(ui->clock * (float)ui->unit / 4);
    colour_t top = colour_mix(COLOUR_NIGHT, tint, 0.16f);
    colour_t bottom = colour_mix(COLOUR_NIGHT, tint, 0.62f);
    for (int y = canvas->above; y < canvas_end_row(canvas); y++) {
        colour_t light = colour_mix(top, bottom, (float)y / (float)canvas->height);
        uint32_t *row = canvas_row(canvas, y);
        int shift = (y + drift) % (2 * stripe);
        paint_stripes(row, canvas->width, -shift, stripe, colour_blend(light, wash, weight));
        paint_stripes(row, canvas->width, stripe - shift, stripe,
                      colour_blend(colour_darken(light, 0.14f), wash, weight));
    }
}

void ui_backdrop(const ui_t *ui, colour_t tint) {
    ui_backdrop_rows(ui, tint, 0, ui->canvas->height, 0);
}

rect_t ui_dialog(const ui_t *ui, int width, int height, colour_t rim) {
    rect_t screen = {0, 0, ui->width, ui->height};
    ui_fill(ui, screen, colour_fade(COLOUR_INK, 0.4f + 0.2f * ease_out(ui->age / 10)));
    rect_t card = ui_middle(rect_inset(screen, 6), width, height);
    card.y += float_round(30 * (1 - ease_pop(ui->age / 14)));
    ui_card(ui, card, rim);
    return rect_inset(card, 8);
}

void ui_header(const ui_t *ui, const char *title) {
    enum { CORNER_ROOM = 31, ROOMY_HEADER = 32 };
    int rise = float_round((float)ui->header * (1 - ease_pop(ui->age / 16)));
    int top = ui->header < ROOMY_HEADER ? 1 : 4, height = ui->header - top - 1;
    text_style_t style = ui_heading(2);
    int width = int_min(ui_text_width(ui, style, title) + 24, ui->width - 2 * CORNER_ROOM);
    rect_t blind = {(ui->width - width) / 2, top - rise, width, height};
    draw_panel(ui->canvas, ui_pixels(ui, blind), ui->unit, COLOUR_INK, COLOUR_CREAM);
    ui_line(ui, rect_inset(blind, 4), blind.y + (height - 2 * TEXT_HEIGHT + 1) / 2, style, title);
}

void ui_timer(const ui_t *ui, int ticks_left) {
    enum { HURRY_SECONDS = 5 };
    int seconds = (int_max(0, ticks_left) + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS;
    float beat = hurry ? ease_out((float)(ticks_left % GAME_TICKS_PER_SECOND - 45) / 15) : 0;
    int x = ui->width - 14;
    int y = ui->header / 2 + 2;
    vec2_t centre = vec2((float)x, (float)y - 0.5f);
    ui_disc(ui, centre, 11 + beat, COLOUR_INK);
    ui_disc(ui, centre, 10 + beat, hurry ? COLOUR_RED : COLOUR_CREAM);
    ui_disc(ui, centre, 8.5f, hurry ? COLOUR_RED : COLOUR_INK);
    ui_text(ui, x, y - 4, (text_style_t){.align = TEXT_CENTRE}, "%d", seconds);
}

static void draw_stick(const ui_t *ui, int x, int y) {
    vec2_t foot = vec2((float)x + 6, (float)y + 7);
    vec2_t ball = vec2(foot.x + 2.5f * ui_wave(ui, 70), (float)y + 0.5f);
    float unit = (float)ui->unit;
    ui_box(ui, (rect_t){x, y + 6, 12, 3}, 1, COLOUR_MIST);
    draw_line(ui->canvas, vec2_scale(foot, unit), vec2_scale(ball, unit), 2 * unit, COLOUR_CREAM);
    ui_disc(ui, ball, 3.5f, COLOUR_RED);
    ui_disc(ui, vec2(ball.x - 1, ball.y - 1), 1, COLOUR_CREAM);
}

static int key_width(const ui_t *ui, const char *label) {
    return int_max(BUTTON_WIDTH, ui_text_width(ui, (text_style_t){0}, label) + 5);
}

static void draw_key(const ui_t *ui, vec2_t centre, int scale, const char *label, colour_t colour) {
    int width = key_width(ui, label) * scale, height = BUTTON_WIDTH * scale;
    rect_t cap = {float_round(centre.x - (float)width / 2),
                  float_round(centre.y - (float)height / 2), width, height};
    ui_box(ui, (rect_t){cap.x, cap.y + 1, width, height}, 2, colour_darken(colour, 0.5f));
    ui_box(ui, cap, 2, colour);
    ui_text(ui, cap.x + (width - ui_text_width(ui, (text_style_t){scale}, label) + 1) / 2,
            cap.y + 2 * scale, (text_style_t){scale, COLOUR_INK}, "%s", label);
}

void ui_button(const ui_t *ui, vec2_t centre, int scale, char name) {
    static const colour_t colours[] = {COLOUR_LIME, COLOUR_PINK, COLOUR_SKY, COLOUR_YELLOW};
    if (ui->keys.on_keyboard) {
        const char *label = ui->keys.buttons[name - 'A'];
        draw_key(ui, centre, strlen(label) > 3 ? 1 : scale, label, colours[name - 'A']);
        return;
    }
    vec2_t at = vec2_scale(centre, (float)ui->unit);
    text_style_t style = {.scale = scale * ui->unit, .colour = COLOUR_INK, .align = TEXT_CENTRE};
    ui_disc(ui, centre, 5.8f * (float)scale, colours[name - 'A']);
    text_draw(ui->canvas, float_floor(at.x), float_floor(at.y) - TEXT_HEIGHT * style.scale / 2,
              style, (char[]){name, 0});
}

static int control_word(const ui_t *ui, int x, int y, const char *word, bool draw) {
    if (strcmp(word, "STICK") == 0 && ui->keys.on_keyboard) {
        int width = key_width(ui, ui->keys.stick);
        if (draw) {
            draw_key(ui, vec2((float)x + (float)width / 2, (float)y + 3.5f), 1, ui->keys.stick,
                     COLOUR_CREAM);
        }
        return width;
    }
    if (strcmp(word, "STICK") == 0) {
        if (draw) {
            draw_stick(ui, x, y);
        }
        return STICK_WIDTH;
    }
    if (!word[1] && word[0] >= 'A' && word[0] <= 'D') {
        int width =
            ui->keys.on_keyboard ? key_width(ui, ui->keys.buttons[word[0] - 'A']) : BUTTON_WIDTH;
        if (draw) {
            ui_button(ui, vec2((float)x + (float)width / 2, (float)y + 3.5f), 1, word[0]);
        }
        return width;
    }
    text_style_t style = {.colour = COLOUR_MIST};
    return draw ? ui_text(ui, x, y, style, "%s", word) : ui_text_width(ui, style, word);
}

int ui_control(const ui_t *ui, int x, int y, const char *control, bool draw) {
    enum { GAP = 3 };
    int width = 0;
    while (*control) {
        char word[24];
        int length = *control == '+' ? 1 : (int)strcspn(control, " +");
        snprintf(word, sizeof word, "%.*s", length, control);
        if (length) {
            width += control_word(ui, x + width, y, word, draw) + GAP;
        }
        control += int_max(1, length);
    }
    return int_max(0, width - GAP);
}

void ui_footer(const ui_t *ui, const char *a_does, const char *b_does, const char *note) {
    int top = ui->height - UI_FOOTER;
    int y = top + 5;
    int x = 6;
    ui_fill(ui, (rect_t){0, top, ui->width, UI_FOOTER}, COLOUR_INK);
    const char *controls[] = {"A", "B"};
    const char *actions[] = {a_does, b_does};
    for (int button = 0; button < 2; button++) {
        if (actions[button]) {
            x += ui_control(ui, x, y, controls[button], true) + 4;
            x += ui_text(ui, x, y, (text_style_t){0}, "%s", actions[button]) + 8;
        }
    }
    if (note) {
        text_style_t style = {.colour = COLOUR_YELLOW,
                              .align = TEXT_RIGHT,
                              .max_width = int_max(1, ui->width - 6 - x)};
        ui_text(ui, ui->width - 6, y, style, "%s", note);
    }
}

void ui_choice(const ui_t *ui, rect_t area, const char *text, bool chosen) {
    ui_box(ui, rect_inset(area, chosen ? -float_round(2 * ui->nudge) : 0), 4,
           chosen ? COLOUR_YELLOW : COLOUR_INK);
    text_style_t style = {.colour = chosen ? COLOUR_INK : COLOUR_MIST, .bold = chosen};
    ui_line(ui, rect_inset(area, 3), area.y + (area.height - TEXT_HEIGHT) / 2, style, text);
}

void ui_wipe(const ui_t *ui, float progress) {
    const float spread = 0.6f; // the share of the time that the flag takes to cross the screen
    const canvas_t *canvas = ui->canvas;
    int side = 20 * ui->unit;
    bool opening = progress > 1;
    float time = opening ? progress - 1 : progress;
    for (int y = 0; y < canvas->height; y += side) {
        for (int x = 0; x < canvas->width; x += side) {
            float delay = spread * (float)(x + y) / (float)(canvas->width + canvas->height);
            float grown = ease_smoothstep((time - delay) / (1 - spread));
            int inset = float_round((opening ? grown : 1 - grown) * (float)side / 2);
            colour_t colour = (x + y) / side % 2 ? COLOUR_NIGHT : COLOUR_INK;
            canvas_fill(canvas, rect_inset((rect_t){x, y, side, side}, inset), colour);
        }
    }
}
