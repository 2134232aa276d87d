// Choosing a game, a mode and a track.
#include "cabinet/lobby.h"
#include "cabinet/pages.h"
#include "cabinet/state.h"
#include "cabinet/table.h"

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
    int step = 0;
    while (steps[step] != cabinet->screen) {
        step++;
    }
    do {
        step += direction;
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

// ---- A row of cards, or on an upright screen a column, with the chosen one large in the middle

typedef struct {
    int count;
    colour_t tint;
    const char *title;
    const char *caption, *record;
    // Fills the picture, and returns the name to go under it.
    const char *(*draw)(cabinet_t *cabinet, const ui_t *ui, rect_t picture, int index);
} carousel_t;

enum { NAME_BAND = 20, CAPTION = 26 };

static void draw_card(cabinet_t *cabinet, const ui_t *ui, const carousel_t *carousel, rect_t card,
                      int index, float focus) {
    int band = float_round(float_lerp(NAME_BAND - 6, NAME_BAND, focus));
    rect_t picture = ui_inset(card, 4);
    picture.height -= band;
    ui_card(ui, card, colour_mix(COLOUR_SLATE, COLOUR_CREAM, focus));
    const char *name = carousel->draw(cabinet, ui, picture, index);
    if (focus < 0.95f) {
        ui_fill(ui, picture, colour_fade(COLOUR_INK, 0.45f * (1 - focus)));
    }
    text_style_t style = focus > 0.5f ? ui_heading(2) : (text_style_t){1, COLOUR_MIST};
    ui_line(ui, picture, picture.y + picture.height + (band - style.scale * TEXT_HEIGHT) / 2 + 1,
            style, name);
}

static void draw_cards(cabinet_t *cabinet, const ui_t *ui, const carousel_t *carousel) {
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
        int index = cabinet->cursor + offset;
        if (carousel->count < 3 && (index < 0 || index >= carousel->count)) {
            continue;
        }
        float place = (float)offset + cabinet->glide;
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
            draw_card(cabinet, ui, carousel, card, int_wrap(index, carousel->count), focus);
        }
    }
    float reach = length / 2 + 4 + 1.5f * ui_wave(ui, 40);
    for (int side = -1; side <= 1 && carousel->count > 1 && !ui_arrival(ui, 0); side += 2) {
        ui_arrow(ui, vec2_step(middle, along, (float)side * reach), vec2_scale(along, (float)side),
                 COLOUR_YELLOW);
    }
}

static void draw_carousel(cabinet_t *cabinet, const ui_t *ui, const carousel_t *carousel) {
    ui_backdrop(ui, carousel->tint);
    rect_t stage = {0, ui->header + 1, ui->width,
                    ui->height - ui->header - UI_FOOTER - CAPTION - 1};
    canvas_t view = canvas_view(ui->canvas, ui_pixels(ui, stage));
    ui_t staged = *ui;
    staged.canvas = &view;
    staged.height = stage.height;
    draw_cards(cabinet, &staged, carousel);

    rect_t strip = {0, stage.y + stage.height, ui->width, CAPTION};
    rect_t words = ui_inset(strip, 4);
    ui_fill(ui, strip, COLOUR_ALPHA(COLOUR_INK, 170));
    if (carousel->record) {
        ui_line(ui, words, words.y, (text_style_t){0}, carousel->caption);
        ui_line(ui, words, words.y + TEXT_LINE, (text_style_t){.colour = COLOUR_YELLOW},
                carousel->record);
    } else {
        ui_words(ui, words, (text_style_t){0}, carousel->caption);
    }
    ui_header(ui, carousel->title);
    lobby_draw_frame(cabinet, ui, "PICK");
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
    draw_carousel(cabinet, ui, &carousel);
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
    int shown = int_min(game->mode_count, (list.height - BLURB) / TIGHTEST);
    int pitch = int_min(LOOSEST, (list.height - BLURB) / shown);
    int first = int_clamp(cabinet->cursor - shown / 2, 0, game->mode_count - shown);
    for (int row = 0; row < shown; row++) {
        bool chosen = first + row == cabinet->cursor;
        int indent = chosen ? float_round(8 * float_min(1, float_abs(cabinet->glide))) : 8;
        rect_t card = {list.x + indent, list.y + row * pitch + ui_arrival(ui, row + 1),
                       list.width - 2 * indent, pitch - GAP};
        ui_card(ui, card, chosen ? COLOUR_YELLOW : COLOUR_SLATE);
        text_style_t style = chosen ? ui_heading(2) : (text_style_t){2, COLOUR_MIST};
        ui_line(ui, ui_inset(card, 6), card.y + card.height / 2 - TEXT_HEIGHT, style,
                game->modes[first + row].title);
    }
    pick_t pick = {cabinet->pick.game, cabinet->cursor};
    const char *blurb =
        pick_playable(cabinet, pick) ? pick_mode(cabinet, pick)->blurb : "This needs a track.";
    rect_t box = {list.x, list.y + shown * pitch + ui_arrival(ui, shown + 1), list.width,
                  list.height - shown * pitch};
    ui_box(ui, box, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_words(ui, ui_inset(box, 5), (text_style_t){0}, blurb);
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
    draw_carousel(cabinet, ui, &carousel);
}

const screen_t screen_choose_track = {"choose-track", ZONE_LOBBY,  20,        enter_track,
                                      tick_track,     choose_next, draw_track};
