#include "cabinet/screens/game_cards.h"

#include "cabinet/ui/prizes.h"

enum { FIRST_TICK = 16, LONGEST_PLAY = 1 << 20 }; // by the first, posters are in mid-action

int game_cards_count(const context_t *context) {
    const game_t *games[GAMES_MAX];
    return catalogue_offered_games(&context->catalogue, games) +
           party_on_offer(&context->catalogue);
}

const game_t *game_cards_game(const context_t *context, int card) {
    const game_t *games[GAMES_MAX + 1] = {0};
    catalogue_offered_games(&context->catalogue, games);
    return games[card];
}

void game_cards_play(context_t *context, int card) {
    context->posters.played[card] = (context->posters.played[card] + 1) % LONGEST_PLAY;
}

// Sizes are in units. The spare pixels are for ui_pixels, at the screen's edge.
static poster_order_t order(const context_t *context, const ui_t *ui, int game_card, rect_t size,
                            rect_t shown) {
    const game_t *game = game_cards_game(context, game_card);
    int spare = ui->canvas->width % ui->unit;
    return (poster_order_t){.look = {game, catalogue_art(&context->catalogue, game),
                                     size.width * ui->unit + spare, size.height * ui->unit},
                            .least_width = shown.width ? shown.width * ui->unit + spare : 0,
                            .least_height = shown.height * ui->unit};
}

// The Party's strips are only a background, so they keep one size and a smaller card crops them.
// Half of them make a turn.
static poster_order_t order_strip(context_t *context, const ui_t *ui, int strip, int strips,
                                  bool shown) {
    rect_t size = carousel_resting_picture(ui, true);
    size.width = (size.width + strips - 1) / strips;
    poster_order_t made = order(context, ui, strip, size, shown ? size : (rect_t){0});
    made.poster = &context->posters.strips[strip];
    made.look.tick = FIRST_TICK + context->posters.played[strips];
    made.turn = GAMES_MAX + strip % 2;
    made.look.wash = colour_fade(colour_darken(COLOUR_PINK, 0.6f), 0.5f);
    return made;
}

// A card that is growing is painted a tick ahead, so that it need not be painted in that one. One
// at the side is kept ready shaded.
static poster_order_t order_card(context_t *context, const ui_t *ui, const carousel_t *carousel,
                                 int card) {
    carousel_t later = *carousel;
    later.glide *= CAROUSEL_GLIDE_KEPT;
    rect_t shown = carousel_picture(ui, carousel, card), next = carousel_picture(ui, &later, card);
    rect_t side = carousel_resting_picture(ui, false);
    rect_t size = {0, 0, int_max(side.width, int_max(shown.width, next.width)),
                   int_max(side.height, int_max(shown.height, next.height))};
    poster_order_t made = order(context, ui, card, size, shown);
    made.poster = &context->posters.games[card];
    made.look.tick = FIRST_TICK + context->posters.played[card];
    made.look.wash = size.width == side.width && size.height == side.height ? carousel_shade(0) : 0;
    made.turn = card;
    return made;
}

void game_cards_prepare(context_t *context, const ui_t *ui, const carousel_t *carousel) {
    if (ui->frame->prepared) {
        return;
    }
    poster_order_t orders[2 * GAMES_MAX];
    bool has_party = party_on_offer(&context->catalogue);
    int games = game_cards_count(context) - has_party, count = 0;
    bool party_shown = has_party && carousel_picture(ui, carousel, games).width;
    for (int game = 0; game < games; game++) {
        orders[count++] = order_card(context, ui, carousel, game);
        if (has_party) {
            orders[count++] = order_strip(context, ui, game, games, party_shown);
        }
    }
    posters_refresh(orders, count, context->host.parallel);
}

void game_cards_warm(context_t *context, const ui_t *ui) {
    if (game_cards_count(context) > 1) {
        game_cards_prepare(context, ui, &(carousel_t){0});
    }
}

// A strip of each game's poster, behind the cup and the four players.
static void draw_party(context_t *context, const ui_t *ui, rect_t picture) {
    int count = game_cards_count(context) - 1;
    for (int game = 0; game < count; game++) {
        int left = picture.width * game / count, right = picture.width * (game + 1) / count;
        rect_t strip = {picture.x + left, picture.y, right - left, picture.height};
        posters_show(ui->canvas, ui_pixels(ui, strip), &context->posters.strips[game]);
    }
    vec2_t centre = ui_centre(picture);
    float height = (float)picture.height, pitch = float_min(40, (float)picture.width / 5);
    int scale = pitch >= 34 && height >= 110 ? 2 : 1;
    prizes_cup(ui, vec2(centre.x, centre.y + height * 0.13f), height / 62);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float hop = 3 * float_abs(ui_wave(ui, 56 + 8 * seat));
        ui_badge(ui, vec2(centre.x + ((float)seat - 1.5f) * pitch, centre.y + height * 0.33f - hop),
                 scale, seat);
    }
}

const char *game_cards_draw(void *context, const ui_t *ui, rect_t picture, int card,
                            colour_t shade) {
    const game_t *game = game_cards_game(context, card);
    if (!game) {
        draw_party(context, ui, picture);
        ui_fill(ui, picture, shade);
        return "Party";
    }
    poster_t *poster = &((context_t *)context)->posters.games[card];
    posters_show(ui->canvas, ui_pixels(ui, picture), poster);
    ui_fill(ui, picture, poster->look.wash ? 0 : shade);
    return game->title;
}
