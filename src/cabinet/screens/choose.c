// Choosing a game, a mode and a track.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/pages.h"
#include "cabinet/screens/table.h"
#include "cabinet/ui/carousel.h"

#include <stdio.h>

typedef struct {
    int cursor;
    float glide; // how far the picture still lags behind it
} chooser_t;

// Moves the cursor among `count` things, and returns the press.
static press_t browse(context_t *context, int count) {
    const float glide_kept = 0.78f;
    chooser_t *own = context->own;
    press_t press = lobby_press(context);
    int before = own->cursor;
    screen_move_cursor(context, &own->cursor, press.step, count);
    own->glide = float_abs(own->glide) > 0.001f ? own->glide * glide_kept : 0;
    own->glide += (float)(count > 2 ? press.step : own->cursor - before);
    return press;
}

static outcome_t answer(context_t *context, press_t press) {
    return press.choose ? context->screen->expire(context)
           : press.back ? screen_back(context)
                        : OUTCOME_STAY;
}

// ---- Game

static int count_games(const context_t *context) {
    const game_t *games[GAMES_MAX];
    return catalogue_offered_games(&context->catalogue, games);
}

static const game_t *game_at(const context_t *context, int place) {
    const game_t *games[GAMES_MAX] = {0};
    catalogue_offered_games(&context->catalogue, games);
    return games[place];
}

static bool has_one_game(const context_t *context) {
    return count_games(context) == 1;
}

static const char *selected_game(const context_t *context) {
    return context->visit.pick.game->title;
}

// Games may still be arriving, so the cursor is found afresh each time.
static void find_game(context_t *context) {
    chooser_t *own = context->own;
    own->cursor = lobby_settle_game(context);
}

static outcome_t accept_game(context_t *context) {
    return count_games(context)     ? screen_done(context)
           : context->time_left > 0 ? OUTCOME_STAY
                                    : OUTCOME_TIME_UP;
}

static outcome_t tick_game(context_t *context) {
    const chooser_t *own = context->own;
    pick_t *pick = &context->visit.pick;
    find_game(context);
    press_t press = browse(context, count_games(context));
    const game_t *game = game_at(context, own->cursor);
    if (game && game != pick->game) {
        *pick = (pick_t){game, catalogue_playable_mode(&context->catalogue, game, 0), pick->track};
    }
    return answer(context, press);
}

static const char *draw_game_card(void *context, const ui_t *ui, rect_t picture, int index) {
    pages_poster(context, ui, picture, game_at(context, index));
    return game_at(context, index)->title;
}

static void draw_game(context_t *context, const ui_t *ui) {
    const chooser_t *own = context->own;
    carousel_t carousel = {count_games(context),   own->cursor,   own->glide,
                           COLOUR_VIOLET,          "PICK A GAME", "The games are on their way...",
                           .draw = draw_game_card, context};
    if (carousel.count) {
        int last = int_wrap(own->cursor + (own->glide > 0 ? -1 : 1), carousel.count);
        carousel.tint = colour_mix(context->visit.pick.game->colour, game_at(context, last)->colour,
                                   float_min(1, float_abs(own->glide)));
        carousel.caption = context->visit.pick.game->goal;
    }
    carousel_draw(ui, &carousel);
    lobby_draw_frame(context, ui, "PICK");
}

const screen_t screen_choose_game = {"choose-game",
                                     ZONE_LOBBY,
                                     20,
                                     tick_game,
                                     accept_game,
                                     draw_game,
                                     sizeof(chooser_t),
                                     .enter = find_game,
                                     .skip = has_one_game,
                                     .selected = selected_game};

// ---- Mode

static bool has_one_mode(const context_t *context) {
    return context->visit.pick.game->mode_count == 1;
}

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
    if (catalogue_playable(&context->catalogue, mode_under_cursor(context))) {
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
                                      BLURB + int_min(game->mode_count, 4) * (TIGHTEST + GAP));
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
    pick_t pick = mode_under_cursor(context);
    const char *blurb = catalogue_playable(&context->catalogue, pick) ? pick_mode(pick)->blurb
                                                                      : "This needs a track.";
    rect_t box = {list.x, list.y + shown * pitch + ui_arrival(ui, shown + 1), list.width,
                  list.height - shown * pitch};
    ui_box(ui, box, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_words(ui, rect_inset(box, 5), (text_style_t){0}, blurb);
    ui_header(ui, "PICK A MODE");
    lobby_draw_frame(context, ui, "PICK");
}

const screen_t screen_choose_mode = {"choose-mode",
                                     ZONE_LOBBY,
                                     20,
                                     tick_mode,
                                     accept_mode,
                                     draw_mode,
                                     sizeof(chooser_t),
                                     .enter = enter_mode,
                                     .skip = has_one_mode,
                                     .selected = selected_mode};

// ---- Track

static bool has_one_track(const context_t *context) {
    return !pick_mode(context->visit.pick)->tracks || context->catalogue.track_count <= 1;
}

static const char *selected_track(const context_t *context) {
    return catalogue_track(&context->catalogue, context->visit.pick, 0)->title;
}

// Tracks come and go, so the cursor is found afresh each time.
static void find_track(context_t *context) {
    chooser_t *own = context->own;
    own->cursor = int_max(0, catalogue_find_track(&context->catalogue, context->visit.pick.track));
}

static outcome_t tick_track(context_t *context) {
    const chooser_t *own = context->own;
    find_track(context);
    press_t press = browse(context, context->catalogue.track_count);
    context->visit.pick.track = context->catalogue.tracks[own->cursor].key;
    return answer(context, press);
}

static const char *draw_track_card(void *tracks, const ui_t *ui, rect_t picture, int index) {
    const cabinet_track_t *track = (cabinet_track_t *)tracks + index;
    pages_thumbnail(ui, picture, track->thumbnail);
    return track->title;
}

static void draw_track(context_t *context, const ui_t *ui) {
    const chooser_t *own = context->own;
    pick_t pick = context->visit.pick;
    char caption[256];
    char record[64] = "No lap record yet";
    snprintf(caption, sizeof caption, "Track %d of %d", own->cursor + 1,
             context->catalogue.track_count);
    for (int leg = 1, used = 0; leg < pick_mode(pick)->tracks; leg++) {
        used += snprintf(caption + used, sizeof caption - (size_t)used, "%s %s",
                         leg == 1 ? "Then" : " and",
                         catalogue_track(&context->catalogue, pick, leg)->title);
    }
    table_lap_record(context, pick, record, sizeof record);
    carousel_t carousel = {context->catalogue.track_count,
                           own->cursor,
                           own->glide,
                           pick.game->colour,
                           "PICK A TRACK",
                           caption,
                           record,
                           draw_track_card,
                           context->catalogue.tracks};
    carousel_draw(ui, &carousel);
    lobby_draw_frame(context, ui, "PICK");
}

const screen_t screen_choose_track = {"choose-track",
                                      ZONE_LOBBY,
                                      20,
                                      tick_track,
                                      screen_done,
                                      draw_track,
                                      sizeof(chooser_t),
                                      .enter = find_track,
                                      .skip = has_one_track,
                                      .selected = selected_track};
