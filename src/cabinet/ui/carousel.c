#include "cabinet/ui/carousel.h"

enum { NAME_BAND = 20, CAPTION = 26 };

// A picture costs as much with a sliver on the screen as whole, so a card that is gliding over the
// edge goes dark. From 0 for its usual look to 1 for no picture at all.
static float darkness_at_edge(const ui_t *ui, const carousel_t *carousel, rect_t card) {
    const float dark_below = 0.3f, lit_above = 0.55f; // shares of the card
    rect_t whole = ui_pixels(ui, card), seen = canvas_clip(ui->canvas, whole);
    float share = (float)(seen.width * seen.height) / (float)(whole.width * whole.height);
    return float_clamp((lit_above - share) / (lit_above - dark_below), 0, 1) *
           float_min(5 * float_abs(carousel->glide), 1);
}

static void draw_card(const ui_t *ui, const carousel_t *carousel, rect_t card, int index,
                      float focus) {
    int band = float_round(float_lerp(NAME_BAND - 6, NAME_BAND, focus));
    rect_t picture = rect_inset(card, 4);
    picture.height -= band;
    ui_card(ui, card, colour_mix(COLOUR_SLATE, COLOUR_CREAM, focus));
    float darkness = darkness_at_edge(ui, carousel, card);
    const char *name = darkness < 1 ? carousel->draw(carousel->user, ui, picture, index) : "";
    if (focus < 0.95f || darkness > 0) {
        ui_fill(ui, picture, colour_fade(COLOUR_INK, float_max(0.45f * (1 - focus), darkness)));
    }
    text_style_t style = focus > 0.5f ? ui_heading(2) : (text_style_t){1, COLOUR_MIST};
    ui_line(ui, picture, picture.y + picture.height + (band - style.scale * TEXT_HEIGHT) / 2 + 1,
            style, name);
}

static void draw_cards(const ui_t *ui, const carousel_t *carousel) {
    enum { REACH = 3, GAP = 8 };
    const float small = 0.68f;
    bool upright = ui->height > ui->width;
    int width = upright ? ui->width - 44 : int_min(ui->width * 11 / 20, ui->height * 5 / 4);
    int height = upright ? int_min(width * 4 / 5, ui->height * 11 / 20)
                         : int_min(width * 9 / 10 + NAME_BAND, ui->height - 8);
    vec2_t middle = vec2((float)ui->width / 2, (float)ui->height / 2);
    vec2_t along = upright ? vec2(0, 1) : vec2(1, 0);
    float length = (float)(upright ? height : width);
    for (int offset = -REACH; offset <= REACH; offset++) {
        int index = carousel->cursor + offset;
        if (carousel->count < 3 && (index < 0 || index >= carousel->count)) {
            continue;
        }
        float place = (float)offset + carousel->glide;
        float near = float_clamp(place, -1, 1);
        float focus = 1 - float_abs(near);
        float size = float_lerp(small, 1, focus);
        vec2_t at = vec2_step(middle, along,
                              place * (small * length + GAP) + near * (1 - small) * length / 2);
        rect_t card = {0, 0, float_round((float)width * size), float_round((float)height * size)};
        card.x = float_round(at.x) - card.width / 2;
        card.y = float_round(at.y) - card.height / 2 + ui_arrival(ui, int_max(offset, -offset));
        rect_t seen = canvas_clip(ui->canvas, ui_pixels(ui, card));
        if (seen.width > 0 && seen.height > 0) {
            draw_card(ui, carousel, card, int_wrap(index, carousel->count), focus);
        }
    }
    if (carousel->count > 1 && !ui_arrival(ui, 0)) {
        ui_arrows(ui, middle, along, length / 2 + 4 + 1.5f * ui_wave(ui, 40));
    }
}

void carousel_draw(const ui_t *ui, const carousel_t *carousel) {
    ui_backdrop(ui, carousel->tint);
    rect_t stage = {0, ui->header + 1, ui->width,
                    ui->height - ui->header - UI_FOOTER - CAPTION - 1};
    canvas_t view = canvas_view(ui->canvas, ui_pixels(ui, stage));
    ui_t staged = *ui;
    staged.canvas = &view;
    staged.height = stage.height;
    draw_cards(&staged, carousel);

    rect_t strip = {0, stage.y + stage.height, ui->width, CAPTION};
    rect_t words = rect_inset(strip, 4);
    ui_fill(ui, strip, COLOUR_ALPHA(COLOUR_INK, 170));
    if (carousel->record) {
        ui_line(ui, words, words.y, (text_style_t){0}, carousel->caption);
        ui_line(ui, words, words.y + TEXT_LINE, (text_style_t){.colour = COLOUR_YELLOW},
                carousel->record);
    } else {
        ui_words(ui, words, (text_style_t){0}, carousel->caption);
    }
    ui_header(ui, carousel->title);
}
