#include "cabinet/ui/branding.h"

#include "math/ease.h"
#include "settings/money.h"

#include <stdio.h>

void branding_draw_logo(const ui_t *ui, const sprite_t *logo, rect_t area) {
    vec2_t size = vec2_sub(logo->high, logo->low), middle = ui_centre(area);
    float scale =
        float_min((float)area.width / size.x, (float)area.height / size.y) * (float)ui->unit;
    middle.y += ui_wave(ui, 200); // so that it cannot burn into a tube
    pose_t pose = {vec2_scale(middle, (float)ui->unit),
                   .scale = scale * float_max(0.05f, ease_pop(ui->age / 30))};
    sprite_draw_shadow(ui->canvas, logo, pose, vec2((float)ui->unit, 2 * (float)ui->unit));
    sprite_draw(ui->canvas, logo, pose);
}

void branding_draw_name(const ui_t *ui, int y, const char *name) {
    enum { PADDING = 8 };
    text_style_t style = ui_heading(ui->height >= 240 ? 2 : 1);
    style.max_width = ui->width - 4 * PADDING;
    int width = ui_text_width(ui, style, name) + 2 * PADDING,
        height = style.scale * (TEXT_LINE + 1) + 2;
    rect_t board = {(ui->width - width) / 2, y - height / 2, width, height};
    ui_box(ui, rect_inset(board, -1), 4, COLOUR_CREAM);
    ui_box(ui, board, 3, COLOUR_INK);
    ui_line(ui, rect_inset(board, PADDING - 1), board.y + 3 * style.scale, style, name);
}

void branding_draw_message(const ui_t *ui, const char *message) {
    enum { HEIGHT = TEXT_LINE + 4, GAP = 40 };
    rect_t strip = {0, 0, ui->width, HEIGHT};
    text_style_t style = {.colour = COLOUR_YELLOW};
    int width = ui_text_width(ui, style, message);
    ui_fill(ui, strip, COLOUR_INK);
    if (width <= ui->width - 8) {
        ui_line(ui, strip, 4, style, message);
        return;
    }
    // All of it passes in the ten seconds for which the title shows.
    float speed = float_max(0.5f, (float)(width - ui->width + GAP) / (7.0f * SECOND));
    int left = 4 - float_floor(float_max(0, ui->age - 2 * SECOND) * speed) % (width + GAP);
    for (int copy = 0; copy < 2; copy++) {
        text_draw(ui->canvas, (left + copy * (width + GAP)) * ui->unit, 4 * ui->unit,
                  (text_style_t){ui->unit, COLOUR_YELLOW}, message);
    }
}

bool branding_price(const settings_t *settings, char *text, size_t size) {
    int coins = settings->coins_per_credit, plays = settings->credits_per_coin;
    if (coins < 1 || plays < 1) {
        return false;
    }
    // In lowest terms: four coins for two plays is two for one.
    for (int factor = int_min(coins, plays); factor > 1; factor--) {
        if (coins % factor == 0 && plays % factor == 0) {
            coins /= factor;
            plays /= factor;
        }
    }
    money_t money;
    if (!money_of_coins(settings->coin_value, coins, &money)) {
        snprintf(money.text, sizeof money.text, "%d COIN%s", coins, coins > 1 ? "S" : "");
    }
    snprintf(text, size, "%s " TEXT_DOT " %d PLAY%s", money.text, plays, plays > 1 ? "S" : "");
    return true;
}
