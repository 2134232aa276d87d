// Choosing a game or a Party, and for those who wish, a mode and a track.
#include "cabinet/screens/game_cards.h"
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/pages.h"
#include "cabinet/screens/table.h"
#include "cabinet/ui/carousel.h"

#include <stdio.h>

typedef struct {
    int cursor;
    float glide;   // how far the picture still lags behind it
    bool on_party; // the last of the games' cards
    uint64_t track_before;
} chooser_t;

// Moves the cursor among `count` things, and returns the press.
static press_t browse(context_t *context, int count) {
    chooser_t *own = context->own;
    press_t press = lobby_press(context);
    int before = own->cursor;
    screen_move_cursor(context, &own->cursor, press.step, count);
    own->glide = float_abs(own->glide) > 0.001f ? own->glide * CAROUSEL_GLIDE_KEPT : 0;
    own->glide += (float)(count > 2 ? press.step : own->cursor - before);
    return press;
}

static int count_players(const context_t *context) {
    return count_seats(context->visit.seats);
}

static outcome_t answer(context_t *context, press_t press) {
    return press.choose ? context->screen->expire(context)
           : press.back ? screen_back(context)
                        : OUTCOME_STAY;
}

// ---- Game

static bool has_one_card(const context_t *context) {
    return game_cards_count(context) == 1;
}

static const char *selected_game(const context_t *context) {
    const chooser_t *own = context->own;
    return own->on_party ? "Party" : context->visit.pick.game->title;
}

// Games may still be arriving, so the cursor is found afresh each time.
static void find_game(context_t *context) {
    chooser_t *own = context->own;
    own->on_party &= party_on_offer(&context->catalogue);
    own->cursor = own->on_party ? game_cards_count(context) - 1 : lobby_settle_game(context);
}

static void enter_game(context_t *context) {
    chooser_t *own = context->own;
    own->on_party = context->visit.party.count;
    context->visit.party = (party_t){0};
    find_game(context);
}

static outcome_t accept_game(context_t *context) {
    const chooser_t *own = context->own;
    if (own->on_party && count_players(context) >= PARTY_LEAST_PLAYERS) {
        context->visit.party = party_plan(&context->catalogue, &context->rng);
    } else if (own->on_party && context->time_left > 0) {
        screen_cue(context, CUE_REFUSE);
        return OUTCOME_STAY;
    }
    return game_cards_count(context) ? screen_done(context)
           : context->time_left > 0  ? OUTCOME_STAY
                                     : OUTCOME_TIME_UP;
}

static outcome_t tick_game(context_t *context) {
    chooser_t *own = context->own;
    pick_t *pick = &context->visit.pick;
    find_game(context);
    int count = game_cards_count(context);
    press_t press = browse(context, count);
    const game_t *game = game_cards_game(context, own->cursor);
    own->on_party = count && !game;
    game_cards_play(context, own->cursor);
    if (game && game != pick->game) {
        *pick = (pick_t){game, .track = pick->track};
        lobby_settle_game(context);
    }
    return answer(context, press);
}

static colour_t card_colour(const context_t *context, int card) {
    const game_t *game = game_cards_game(context, card);
    return game ? game->colour : COLOUR_PINK;
}

static void draw_game(context_t *context, const ui_t *ui) {
    const chooser_t *own = context->own;
    carousel_t carousel = {game_cards_count(context),
                           own->cursor,
                           own->glide,
                           COLOUR_VIOLET,
                           "PICK A GAME",
                           "The games are on their way...",
                           .draw = game_cards_draw,
                           context};
    if (carousel.count) {
        int last = int_wrap(own->cursor + (own->glide > 0 ? -1 : 1), carousel.count);
        carousel.tint = colour_mix(card_colour(context, own->cursor), card_colour(context, last),
                                   float_min(1, float_abs(own->glide)));
        carousel.caption = !own->on_party ? context->visit.pick.game->goal
                           : count_players(context) >= PARTY_LEAST_PLAYERS
                               ? PARTY_BLURB
                               : "A Party needs two players or more. Friends can join now.";
    }
    game_cards_prepare(context, ui, &carousel);
    carousel_draw(ui, &carousel);
    lobby_draw_frame(context, ui, "PICK", "BACK");
}

const screen_t screen_choose_game = {"choose-game",
                                     ZONE_LOBBY,
                                     20,
                                     tick_game,
                                     accept_game,
                                     draw_game,
                                     sizeof(chooser_t),
                                     .enter = enter_game,
                                     .skip = has_one_card,
                                     .selected = selected_game};

// ---- Mode

static void enter_mode(context_t *context) {
    chooser_t *own = context->own;
    own->cursor = context->visit.pick.mode;
}

static pick_t mode_under_cursor(const context_t *context) {
    const chooser_t *own = context->own;
    return (pick_t){context->visit.pick.game, own->cursor, context->visit.pick.track};
}

static const char *selected_mode(const context_t *context) {
    return pick_mode(mode_under_cursor(context))->title;
}

static outcome_t accept_mode(context_t *context) {
    if (catalogue_playable(&context->catalogue, mode_under_cursor(context),
                           count_players(context))) {
        context->visit.pick = mode_under_cursor(context);
    } else if (context->time_left > 0) {
        screen_cue(context, CUE_REFUSE);
        return OUTCOME_STAY;
    }
    return screen_done(context);
}

static outcome_t tick_mode(context_t *context) {
    return answer(context, browse(context, context->visit.pick.game->mode_count));
}

static void draw_mode(context_t *context, const ui_t *ui) {
    const chooser_t *own = context->own;
    enum { BLURB = 44, TIGHTEST = 24, LOOSEST = 38, GAP = 4 };
    const game_t *game = context->visit.pick.game;
    ui_backdrop(ui, game->colour);
    rect_t list = pages_beside_poster(context, ui, context->visit.pick.game,
                                      BLURB + game->mode_count * TIGHTEST);
    // The blurb gives way before a mode has to scroll out of sight.
    int room = list.height - int_clamp(list.height - game->mode_count * TIGHTEST, 32, BLURB);
    int shown = int_min(game->mode_count, room / TIGHTEST);
    int pitch = int_min(LOOSEST, room / shown);
    int first = int_clamp(own->cursor - shown / 2, 0, game->mode_count - shown);
    for (int row = 0; row < shown; row++) {
        bool chosen = first + row == own->cursor;
        int indent = chosen ? float_round(8 * float_min(1, float_abs(own->glide))) : 8;
        rect_t card = {list.x + indent, list.y + row * pitch + ui_arrival(ui, row + 1),
                       list.width - 2 * indent, pitch - GAP};
        ui_card(ui, card, chosen ? COLOUR_YELLOW : COLOUR_SLATE);
        text_style_t style = chosen ? ui_heading(2) : (text_style_t){2, COLOUR_MIST};
        ui_line(ui, rect_inset(card, 6), card.y + card.height / 2 - TEXT_HEIGHT, style,
                game->modes[first + row].title);
    }
    for (int side = -1; side <= 1; side += 2) {
        if (side < 0 ? first > 0 : first + shown < game->mode_count) {
            int y = list.y + (side < 0 ? pitch / 2 : shown * pitch - pitch / 2) - GAP / 2;
            ui_arrow(ui, vec2((float)(list.x + list.width - 4), (float)y), vec2(0, (float)side),
                     COLOUR_YELLOW);
        }
    }
    pick_t pick = mode_under_cursor(context);
    const char *blurb = catalogue_playable(&context->catalogue, pick, count_players(context))
                            ? pick_mode(pick)->blurb
                        : count_players(context) < pick_mode(pick)->least_players
                            ? "This needs more players. Friends can join now."
                            : "This needs a track.";
    rect_t box = {list.x, list.y + shown * pitch + ui_arrival(ui, shown + 1), list.width,
                  list.height - shown * pitch};
    ui_box(ui, box, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_words(ui, rect_inset(box, 5), (text_style_t){0}, blurb);
    ui_header(ui, "PICK A MODE");
    lobby_draw_frame(context, ui, "PICK", "BACK");
}

const screen_t screen_choose_mode = {"choose-mode",
                                     ZONE_LOBBY,
                                     20,
                                     tick_mode,
                                     accept_mode,
                                     draw_mode,
                                     sizeof(chooser_t),
                                     .enter = enter_mode,

                                     .selected = selected_mode};

// ---- Track

static const char *selected_track(const context_t *context) {
    return catalogue_course_title(&context->catalogue, context->visit.pick);
}

static void enter_track(context_t *context) {
    chooser_t *own = context->own;
    own->cursor = lobby_settle_course(&context->catalogue, &context->visit.pick);
    own->track_before = context->visit.pick.track;
}

// Tracks come and go, so the cursor is found afresh each time.
static outcome_t tick_track(context_t *context) {
    chooser_t *own = context->own;
    pick_t *pick = &context->visit.pick;
    uint64_t keys[CABINET_MAX_TRACKS];
    int count = catalogue_courses(&context->catalogue, *pick, keys);
    own->cursor = lobby_settle_course(&context->catalogue, pick);
    press_t press = browse(context, count);
    pick->track = count && !press.back ? keys[own->cursor] : own->track_before;
    return answer(context, press);
}

typedef struct {
    const context_t *context;
    uint64_t keys[CABINET_MAX_TRACKS];
} course_cards_t;

// The first of several tracks is large, with the rest in a row below it.
static const char *draw_track_card(void *user, const ui_t *ui, rect_t picture, int index,
                                   colour_t shade) {
    const course_cards_t *cards = user;
    const catalogue_t *catalogue = &cards->context->catalogue;
    pick_t pick = cards->context->visit.pick;
    pick.track = cards->keys[index];
    int rest = pick_mode(pick)->tracks - 1;
    rect_t small = picture;
    ui_fill(ui, picture, rest ? COLOUR_NIGHT : 0); // for the gaps
    picture.height = rest ? picture.height * 3 / 5 : picture.height;
    pages_thumbnail(ui, picture, catalogue_track(catalogue, pick, 0)->thumbnail);
    for (int leg = 0; leg < rest; leg++) {
        int left = (small.width + 1) * leg / rest, right = (small.width + 1) * (leg + 1) / rest - 1;
        pages_thumbnail(ui,
                        (rect_t){small.x + left, small.y + picture.height + 1, right - left,
                                 small.height - picture.height - 1},
                        catalogue_track(catalogue, pick, leg + 1)->thumbnail);
    }
    ui_fill(ui, small, shade);
    return catalogue_course_title(catalogue, pick);
}

static void draw_track(context_t *context, const ui_t *ui) {
    const chooser_t *own = context->own;
    pick_t pick = context->visit.pick;
    course_cards_t cards = {context};
    int count = catalogue_courses(&context->catalogue, pick, cards.keys);
    int legs = pick_mode(pick)->tracks;
    char caption[256];
    char record[64] = "No lap record yet";
    snprintf(caption, sizeof caption, "Track %d of %d", own->cursor + 1, count);
    for (int leg = 0, used = 0; leg < legs && legs > 1; leg++) {
        used += snprintf(caption + used, sizeof caption - (size_t)used, "%s%s",
                         !leg             ? ""
                         : leg + 1 < legs ? ", "
                                          : " and ",
                         catalogue_track(&context->catalogue, pick, leg)->title);
    }
    table_lap_record(context, pick, record, sizeof record);
    carousel_draw(ui, &(carousel_t){count, own->cursor, own->glide, pick.game->colour,
                                    pick_mode(pick)->series_count ? "PICK A CUP" : "PICK A TRACK",
                                    caption, legs > 1 ? NULL : record, draw_track_card, &cards});
    lobby_draw_frame(context, ui, "PICK", "BACK");
}

const screen_t screen_choose_track = {
    "choose-track",    ZONE_LOBBY,           20,
    tick_track,        screen_done,          draw_track,
    sizeof(chooser_t), .enter = enter_track, .selected = selected_track};
