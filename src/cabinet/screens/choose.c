// Choosing a game, a mode and a track.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/pages.h"
#include "cabinet/screens/table.h"
#include "cabinet/state.h"
#include "cabinet/ui/carousel.h"

#include <stdio.h>

// In order; the first and the last are never passed over.
static const screen_t *const steps[] = {&screen_join, &screen_choose_game, &screen_choose_mode,
                                        &screen_choose_track, &screen_ready};

static bool has_choice(const cabinet_t *cabinet, const screen_t *screen) {
    int games[GAMES_MAX];
    if (screen == &screen_choose_game) {
        return pick_offered_games(cabinet, games) != 1;
    }
    if (screen == &screen_choose_mode) {
        return pick_game(cabinet, cabinet->pick)->mode_count > 1;
    }
    if (screen == &screen_choose_track) {
        return pick_mode(cabinet, cabinet->pick)->tracks && cabinet->shelf_count > 1;
    }
    return true;
}

static void move_on(cabinet_t *cabinet, int direction) {
    enum { LAST = COUNT_OF(steps) - 1 };
    int step = 0;
    while (step < LAST && steps[step] != cabinet->screen) {
        step++;
    }
    do {
        step = int_clamp(step + direction, 0, LAST);
    } while (!has_choice(cabinet, steps[step]));
    cabinet_cue(cabinet, direction > 0 ? CUE_CHOOSE : CUE_BACK);
    cabinet_show(cabinet, steps[step]);
}

static void choose_next(cabinet_t *cabinet) {
    move_on(cabinet, 1);
}

void choose_again(cabinet_t *cabinet) {
    move_on(cabinet, -1);
}

static void set_game(cabinet_t *cabinet, int game) {
    int mode = game == cabinet->pick.game ? cabinet->pick.mode : 0;
    cabinet->pick.game = game;
    cabinet->pick.mode = pick_playable_mode(cabinet, game, mode);
}

// Returns where the picked game is among those on offer, after making sure that it is one of them.
static int settle_game(cabinet_t *cabinet, const int *games, int count) {
    int place = count - 1;
    while (place > 0 && games[place] != cabinet->pick.game) {
        place--;
    }
    if (count) {
        set_game(cabinet, games[place]);
    }
    return place;
}

void choose_first(cabinet_t *cabinet) {
    int games[GAMES_MAX];
    settle_game(cabinet, games, pick_offered_games(cabinet, games));
    choose_next(cabinet);
}

// Moves the cursor among `count` things, and returns the press.
static press_t browse(cabinet_t *cabinet, int count) {
    press_t press = lobby_press(cabinet);
    int before = cabinet->cursor;
    cabinet_move_cursor(cabinet, press.step, count);
    cabinet->glide += (float)(count > 2 ? press.step : cabinet->cursor - before);
    return press;
}

static void answer(cabinet_t *cabinet, press_t press, void (*accept)(cabinet_t *cabinet)) {
    if (press.choose) {
        accept(cabinet);
    } else if (press.back) {
        choose_again(cabinet);
    }
}

// ---- Game

// Games may still be arriving, so the cursor is found afresh each time.
static void enter_game(cabinet_t *cabinet) {
    int games[GAMES_MAX];
    cabinet->cursor = settle_game(cabinet, games, pick_offered_games(cabinet, games));
}

static void accept_game(cabinet_t *cabinet) {
    int games[GAMES_MAX];
    if (pick_offered_games(cabinet, games)) {
        choose_next(cabinet);
    } else if (cabinet->time_left <= 0) {
        cabinet_wipe_to(cabinet, &screen_title);
    }
}

static void tick_game(cabinet_t *cabinet) {
    int games[GAMES_MAX];
    int count = pick_offered_games(cabinet, games);
    enter_game(cabinet);
    press_t press = browse(cabinet, count);
    if (count) {
        set_game(cabinet, games[cabinet->cursor]);
    }
    answer(cabinet, press, accept_game);
}

static const char *draw_game_card(cabinet_t *cabinet, const ui_t *ui, rect_t picture, int index) {
    int games[GAMES_MAX] = {0};
    pick_offered_games(cabinet, games);
    pages_poster(cabinet, ui, picture, games[index]);
    return cabinet->setup.games[games[index]]->title;
}

static void draw_game(cabinet_t *cabinet, const ui_t *ui) {
    int games[GAMES_MAX];
    carousel_t carousel = {pick_offered_games(cabinet, games), COLOUR_VIOLET, "PICK A GAME",
                           "The games are on their way...", .draw = draw_game_card};
    if (carousel.count) {
        int last = int_wrap(cabinet->cursor + (cabinet->glide > 0 ? -1 : 1), carousel.count);
        carousel.tint = colour_mix(pick_game(cabinet, cabinet->pick)->colour,
                                   cabinet->setup.games[games[last]]->colour,
                                   float_min(1, float_abs(cabinet->glide)));
        carousel.caption = pick_game(cabinet, cabinet->pick)->goal;
    }
    carousel_draw(cabinet, ui, &carousel);
}

const screen_t screen_choose_game = {"choose-game", ZONE_LOBBY,  20,       enter_game,
                                     tick_game,     accept_game, draw_game};

// ---- Mode

static void enter_mode(cabinet_t *cabinet) {
    cabinet->cursor = cabinet->pick.mode;
}

static void accept_mode(cabinet_t *cabinet) {
    pick_t pick = cabinet->pick;
    pick.mode = cabinet->cursor;
    if (pick_playable(cabinet, pick)) {
        cabinet->pick = pick;
        choose_next(cabinet);
    } else if (cabinet->time_left <= 0) {
        choose_next(cabinet);
    } else {
        cabinet_cue(cabinet, CUE_REFUSE);
    }
}

static void tick_mode(cabinet_t *cabinet) {
    answer(cabinet, browse(cabinet, pick_game(cabinet, cabinet->pick)->mode_count), accept_mode);
}

static void draw_mode(cabinet_t *cabinet, const ui_t *ui) {
    enum { BLURB = 44, TIGHTEST = 24, LOOSEST = 38, GAP = 4 };
    const game_t *game = pick_game(cabinet, cabinet->pick);
    ui_backdrop(ui, game->colour);
    rect_t list = pages_beside_poster(cabinet, ui, cabinet->pick.game,
                                      BLURB + int_min(game->mode_count, 4) * (TIGHTEST + GAP));
    // The blurb gives way before a mode has to scroll out of sight.
    int room = list.height - int_clamp(list.height - game->mode_count * TIGHTEST, 32, BLURB);
    int shown = int_min(game->mode_count, room / TIGHTEST);
    int pitch = int_min(LOOSEST, room / shown);
    int first = int_clamp(cabinet->cursor - shown / 2, 0, game->mode_count - shown);
    for (int row = 0; row < shown; row++) {
        bool chosen = first + row == cabinet->cursor;
        int indent = chosen ? float_round(8 * float_min(1, float_abs(cabinet->glide))) : 8;
        rect_t card = {list.x + indent, list.y + row * pitch + ui_arrival(ui, row + 1),
                       list.width - 2 * indent, pitch - GAP};
        ui_card(ui, card, chosen ? COLOUR_YELLOW : COLOUR_SLATE);
        text_style_t style = chosen ? ui_heading(2) : (text_style_t){2, COLOUR_MIST};
        ui_line(ui, rect_inset(card, 6), card.y + card.height / 2 - TEXT_HEIGHT, style,
                game->modes[first + row].title);
    }
    pick_t pick = {cabinet->pick.game, cabinet->cursor};
    const char *blurb =
        pick_playable(cabinet, pick) ? pick_mode(cabinet, pick)->blurb : "This needs a track.";
    rect_t box = {list.x, list.y + shown * pitch + ui_arrival(ui, shown + 1), list.width,
                  list.height - shown * pitch};
    ui_box(ui, box, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_words(ui, rect_inset(box, 5), (text_style_t){0}, blurb);
    ui_header(ui, "PICK A MODE");
    lobby_draw_frame(cabinet, ui, "PICK");
}

const screen_t screen_choose_mode = {"choose-mode", ZONE_LOBBY,  20,       enter_mode,
                                     tick_mode,     accept_mode, draw_mode};

// ---- Track

static void enter_track(cabinet_t *cabinet) {
    cabinet->cursor = cabinet->pick.track;
}

static void tick_track(cabinet_t *cabinet) {
    press_t press = browse(cabinet, cabinet->shelf_count);
    cabinet->pick.track = cabinet->cursor;
    answer(cabinet, press, choose_next);
}

static const char *draw_track_card(cabinet_t *cabinet, const ui_t *ui, rect_t picture, int index) {
    pages_thumbnail(cabinet, ui, picture, index);
    return cabinet->shelf[index].title;
}

static void draw_track(cabinet_t *cabinet, const ui_t *ui) {
    pick_t pick = cabinet->pick;
    char caption[256];
    char record[64] = "No lap record yet";
    snprintf(caption, sizeof caption, "Track %d of %d", pick.track + 1, cabinet->shelf_count);
    for (int leg = 1, used = 0; leg < pick_mode(cabinet, pick)->tracks; leg++) {
        used += snprintf(caption + used, sizeof caption - (size_t)used, "%s %s",
                         leg == 1 ? "Then" : " and",
                         cabinet->shelf[pick_track(cabinet, pick, leg)].title);
    }
    table_lap_record(cabinet, pick.track, record, sizeof record);
    carousel_t carousel = {
        cabinet->shelf_count, pick_game(cabinet, pick)->colour, "PICK A TRACK", caption, record,
        draw_track_card};
    carousel_draw(cabinet, ui, &carousel);
}

const screen_t screen_choose_track = {"choose-track", ZONE_LOBBY,  20,        enter_track,
                                      tick_track,     choose_next, draw_track};
