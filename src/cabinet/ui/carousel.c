#include "cabinet/ui/carousel.h"

enum { NAME_BAND = 20, CAPTION = 26, REACH = 3, MOST_CARDS = 2 * REACH + 1, GAP = 8 };

#define SMALL 0.68f

typedef struct {
    int index;
    rect_t area, picture;
    float focus; // 1 in the middle, 0 at the sides
} card_t;

// The part of the screen that the cards glide in.
typedef struct {
    rect_t area;
    int width, height; // of the chosen card
    vec2_t middle, along;
    float length; // of that card along the row
} stage_t;

static stage_t stage_of(const ui_t *ui) {
    rect_t area = {0, ui->header + 1, ui->width, ui->height - ui->header - UI_FOOTER - CAPTION - 1};
    bool upright = area.height > area.width;
    int width = upright ? area.width - 44 : int_min(area.width * 11 / 20, area.height * 5 / 4);
    int height = upright ? int_min(width * 4 / 5, area.height * 11 / 20)
                         : int_min(width * 9 / 10 + NAME_BAND, area.height - 8);
    return (stage_t){area,
                     width,
                     height,
                     vec2((float)area.width / 2, (float)area.height / 2),
                     upright ? vec2(0, 1) : vec2(1, 0),
                     (float)(upright ? height : width)};
}

// `place` counts cards from the middle.
static card_t card_at(const stage_t *stage, float place, int drop) {
    float near = float_clamp(place, -1, 1);
    card_t card = {.focus = 1 - float_abs(near)};
    float size = float_lerp(SMALL, 1, card.focus);
    vec2_t at =
        vec2_step(stage->middle, stage->along,
                  place * (SMALL * stage->length + GAP) + near * (1 - SMALL) * stage->length / 2);
    card.area.width = float_round((float)stage->width * size);
    card.area.height = float_round((float)stage->height * size);
    card.area.x = float_round(at.x) - card.area.width / 2;
    card.area.y = float_round(at.y) - card.area.height / 2 + drop;
    card.picture = rect_inset(card.area, 4);
    card.picture.height -= float_round(float_lerp(NAME_BAND - 6, NAME_BAND, card.focus));
    return card;
}

// Those that are in sight.
static int list_cards(const ui_t *ui, const carousel_t *carousel, card_t cards[MOST_CARDS]) {
    stage_t stage = stage_of(ui);
    int count = 0;
    for (int offset = -REACH; offset <= REACH; offset++) {
        int index = carousel->cursor + offset;
        if (carousel->count < 3 && (index < 0 || index >= carousel->count)) {
            continue;
        }
        cards[count] = card_at(&stage, (float)offset + carousel->glide,
                               ui_arrival(ui, int_max(offset, -offset)));
        cards[count].index = int_wrap(index, carousel->count);
        canvas_t bounds = {.width = stage.area.width, .height = stage.area.height};
        count += canvas_clip(&bounds, cards[count].area).width > 0;
    }
    return count;
}

rect_t carousel_picture(const ui_t *ui, const carousel_t *carousel, int index) {
    card_t cards[MOST_CARDS];
    rect_t largest = {0};
    for (int i = 0, count = list_cards(ui, carousel, cards); i < count; i++) {
        if (cards[i].index == index) {
            largest.width = int_max(largest.width, cards[i].picture.width);
            largest.height = int_max(largest.height, cards[i].picture.height);
        }
    }
    return largest;
}

rect_t carousel_resting_picture(const ui_t *ui, bool chosen) {
    stage_t stage = stage_of(ui);
    return card_at(&stage, !chosen, 0).picture;
}

colour_t carousel_shade(float focus) {
    return focus < 0.95f ? colour_fade(COLOUR_INK, 0.45f * (1 - focus)) : 0;
}

static void draw_card(const ui_t *ui, const carousel_t *carousel, const card_t *card) {
    rect_t picture = card->picture;
    int band = card->area.height - 8 - picture.height;
    ui_card_around(ui, card->area, colour_mix(COLOUR_SLATE, COLOUR_CREAM, card->focus), picture);
    const char *name =
        carousel->draw(carousel->user, ui, picture, card->index, carousel_shade(card->focus));
    text_style_t style = card->focus > 0.5f ? ui_heading(2) : (text_style_t){1, COLOUR_MIST};
    ui_line(ui, picture, picture.y + picture.height + (band - style.scale * TEXT_HEIGHT) / 2 + 1,
            style, name);
}

static void draw_stage(const ui_t *ui, const carousel_t *carousel, const stage_t *stage) {
    canvas_t view = canvas_view(ui->canvas, ui_pixels(ui, stage->area));
    ui_t staged = *ui;
    staged.canvas = &view;
    staged.height = stage->area.height;
    card_t cards[MOST_CARDS];
    for (int i = 0, count = list_cards(ui, carousel, cards); i < count; i++) {
        draw_card(&staged, carousel, &cards[i]);
    }
    if (carousel->count > 1 && !ui_arrival(ui, 0)) {
        ui_arrows(&staged, stage->middle, stage->along,
                  stage->length / 2 + 4 + 1.5f * ui_wave(ui, 40));
    }
}

void carousel_draw(const ui_t *ui, const carousel_t *carousel) {
    stage_t stage = stage_of(ui);
    rect_t strip = {0, stage.area.y + stage.area.height, ui->width, CAPTION};
    rect_t words = rect_inset(strip, 4);
    int top = strip.y * ui->unit;
    ui_backdrop_rows(ui, carousel->tint, 0, top, 0);
    ui_backdrop_rows(ui, carousel->tint, top, top + CAPTION * ui->unit,
                     COLOUR_ALPHA(COLOUR_INK, 170));
    draw_stage(ui, carousel, &stage);
    if (carousel->record) {
        ui_line(ui, words, words.y, (text_style_t){0}, carousel->caption);
        ui_line(ui, words, words.y + TEXT_LINE, (text_style_t){.colour = COLOUR_YELLOW},
                carousel->record);
    } else {
        ui_words(ui, words, (text_style_t){0}, carousel->caption);
    }
    ui_header(ui, carousel->title);
}
