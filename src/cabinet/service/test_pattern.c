// The test pattern, and the trial of a screen setting over it.
#include "cabinet/service/service.h"
#include "gfx/draw.h"

#include <stdio.h>

static void draw_grid(const ui_t *ui) {
    const canvas_t *canvas = ui->canvas;
    int pitch = 20 * ui->unit;
    canvas_fill(canvas, canvas_bounds(canvas), 0xff101010U);
    for (int x = canvas->width / 2 % pitch; x < canvas->width; x += pitch) {
        canvas_fill(canvas, (rect_t){x, 0, 1, canvas->height}, 0xff707070U);
    }
    for (int y = canvas->height / 2 % pitch; y < canvas->height; y += pitch) {
        canvas_fill(canvas, (rect_t){0, y, canvas->width, 1}, 0xff707070U);
    }
    draw_ring(canvas, ui_centre(canvas_bounds(canvas)),
              (float)int_min(canvas->width, canvas->height) / 2 - 14 * (float)ui->unit,
              1.5f * (float)ui->unit, COLOUR_WHITE);
}

// Margins are right when all of this border, and the tip of each arrow, can just be seen.
static void draw_border(const ui_t *ui) {
    const rect_t edges[] = {{0, 0, ui->width, 2},
                            {0, ui->height - 2, ui->width, 2},
                            {0, 0, 2, ui->height},
                            {ui->width - 2, 0, 2, ui->height}};
    const vec2_t outward[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    for (int edge = 0; edge < COUNT_OF(edges); edge++) {
        ui_arrow(ui, vec2_step(ui_centre(edges[edge]), outward[edge], -6), outward[edge],
                 COLOUR_YELLOW);
        ui_fill(ui, edges[edge], COLOUR_YELLOW);
    }
}

static void draw_bars(const ui_t *ui, int y, const colour_t *colours, int count) {
    int width = ui->width * 3 / 4 / count;
    for (int bar = 0; bar < count; bar++) {
        ui_fill(ui, (rect_t){(ui->width - count * width) / 2 + bar * width, y, width, 16},
                colours[bar]);
    }
}

// Returns the inside of the card in its middle.
static rect_t draw_test_card(const ui_t *ui) {
    enum { BARS = 8, WIDTH = 176, HEIGHT = 82 };
    static const colour_t hues[BARS] = {0xffffffffU, 0xffffff00U, 0xff00ffffU, 0xff00ff00U,
                                        0xffff00ffU, 0xffff0000U, 0xff0000ffU, 0xff000000U};
    colour_t greys[BARS];
    for (int bar = 0; bar < BARS; bar++) {
        greys[bar] = colour_mix(0xff000000U, COLOUR_WHITE, (float)bar / (BARS - 1));
    }
    rect_t card = ui_middle((rect_t){0, 0, ui->width, ui->height}, WIDTH, HEIGHT);
    draw_grid(ui);
    draw_border(ui);
    draw_bars(ui, card.y - 22, hues, BARS);
    draw_bars(ui, card.y + HEIGHT + 6, greys, BARS);
    ui_card(ui, card, COLOUR_CREAM);
    return rect_inset(card, 7);
}

// The footer would hide the border, so hints go on the card.
static void draw_hint(const ui_t *ui, rect_t inside, int x, const char *button, const char *text) {
    int y = inside.y + inside.height - TEXT_HEIGHT - 1;
    ui_text(ui, x + ui_control(ui, x, y, button, true) + 4, y, (text_style_t){0}, "%s", text);
}

// ---- Pattern

static void draw_pattern(context_t *context, const ui_t *ui) {
    rect_t inside = draw_test_card(ui);
    char size[48];
    snprintf(size, sizeof size, "Drawn at %d" TEXT_TIMES "%d", ui->canvas->width,
             ui->canvas->height);
    ui_line(ui, inside, inside.y, (text_style_t){.colour = COLOUR_YELLOW}, context->machine.screen);
    ui_line(ui, inside, inside.y + TEXT_LINE, (text_style_t){.colour = COLOUR_YELLOW}, size);
    ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 2 * TEXT_LINE + 4, inside.width,
                 (text_style_t){.align = TEXT_CENTRE},
                 "The yellow edge should show, and the ring should be round.");
    draw_hint(ui, inside, inside.x + inside.width / 2 - 20, "B", "BACK");
}

const screen_t screen_pattern = {"test-pattern",    ZONE_SERVICE, SERVICE_PATIENCE,
                                 service_tick_page, NULL,         draw_pattern};

// ---- Trial. Someone facing a black screen presses things, so only holding A keeps the setting,
// and only changing it buys more time.

enum { TRIAL_SECONDS = 15, KEEP_TICKS = SECOND };

static outcome_t undo_trial(context_t *context) {
    service_revert(context);
    return screen_back(context);
}

static outcome_t tick_trial(context_t *context) {
    const setting_t *setting = context->changes.on_trial;
    press_t press = service_press(context);
    int *held = context->own;
    *held = keys_held(&context->keys, BUTTON_A) && (*held || press.choose) ? *held + 1 : 0;
    if (*held >= KEEP_TICKS) {
        service_keep_settings(context);
        screen_cue(context, CUE_POWER_UP);
        return OUTCOME_DONE;
    }
    if (press.back || context->input.service) {
        return undo_trial(context);
    }
    if (press.x && (!press.repeat || setting->key.kind == INI_NUMBER)) {
        service_step(context, setting, press.x);
        if (!press.repeat) {
            screen_restart_timer(context);
        }
    }
    return OUTCOME_STAY;
}

static void draw_trial(context_t *context, const ui_t *ui) {
    const int *held = context->own;
    const setting_t *setting = context->changes.on_trial;
    rect_t inside = draw_test_card(ui);
    char text[SETTINGS_TEXT + 16];
    settings_show(&context->settings, setting, text, sizeof text);
    ui_line(ui, inside, inside.y, (text_style_t){.bold = true}, setting->label);
    ui_line(ui, rect_inset(inside, 12), inside.y + 14, (text_style_t){2, COLOUR_YELLOW}, text);
    ui_arrows(ui, vec2(ui_centre(inside).x, (float)inside.y + 21), vec2(1, 0),
              (float)(inside.width - 12) / 2);
    snprintf(text, sizeof text, "Goes back in %d s", (context->time_left + SECOND - 1) / SECOND);
    ui_line(ui, inside, inside.y + 35, (text_style_t){.colour = COLOUR_MIST}, text);
    bool keeping = *held > 0;
    ui_bar(ui, (rect_t){inside.x, inside.y + 47, inside.width, 6},
           keeping ? (float)*held / KEEP_TICKS
                   : (float)context->time_left / (TRIAL_SECONDS * SECOND),
           keeping ? COLOUR_LIME : COLOUR_ORANGE);
    draw_hint(ui, inside, inside.x, "A", "HOLD TO KEEP");
    draw_hint(ui, inside, inside.x + inside.width - 44, "B", "UNDO");
}

const screen_t screen_trial = {"trial",    ZONE_ASIDE, TRIAL_SECONDS, tick_trial,
                               undo_trial, draw_trial, sizeof(int)};
