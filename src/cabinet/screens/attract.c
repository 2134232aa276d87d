// The attract loop: the title, then for each game in turn how to play, a bot playing and a table.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/pages.h"
#include "cabinet/screens/table.h"
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "math/ease.h"

#include <string.h>

static void tick_attract(cabinet_t *cabinet) {
    int blank_after = cabinet->setup.settings->idle_blanking * 60 * SECOND;
    bool pressed = keys_press(&cabinet->keys, KEYS_ALL_SEATS).choose;
    if (lobby_welcome(cabinet)) {
        cabinet_wipe_to(cabinet, &screen_join);
    } else if (blank_after && cabinet->idle_ticks >= blank_after) {
        cabinet_wipe_to(cabinet, &screen_blank);
    } else if (pressed || cabinet->input.coins) {
        // The title says what is still to pay.
        if (cabinet->screen == &screen_title) {
            cabinet_restart_timer(cabinet);
        } else {
            cabinet_wipe_to(cabinet, &screen_title);
        }
    }
}

static void draw_footer(const cabinet_t *cabinet, const ui_t *ui) {
    ui_footer(ui, credits_spare(cabinet) ? "PLAY" : NULL, NULL, credits_note(cabinet).text);
    if (!credits_spare(cabinet) && cabinet->screen != &screen_title && ui_blink(ui)) {
        ui_text(ui, 6, ui->height - UI_FOOTER + 5, (text_style_t){0}, "%s",
                credits_invitation(cabinet).text);
    }
}

// It flashes without ever going out, so that a glance always finds it.
static text_style_t flashing(const ui_t *ui) {
    text_style_t style = ui_headline(2);
    float flash = float_max(0, ui_wave(ui, 60));
    style.colour = colour_lighten(style.colour, flash);
    style.lower = colour_lighten(style.lower, flash);
    return style;
}

// ---- Title

static void enter_title(cabinet_t *cabinet) {
    cabinet->party = (party_t){0};
    cabinet->setup.first_game = NULL;
}

static void leave_title(cabinet_t *cabinet) {
    int games[GAMES_MAX];
    int count = pick_offered_games(cabinet, games);
    if (!count) {
        cabinet_restart_timer(cabinet);
        return;
    }
    int next = 0;
    while (next < count && games[next] <= cabinet->shown.game) {
        next++;
    }
    cabinet->attract_round += next == count;
    int game = games[next % count];
    int mode = pick_playable_mode(cabinet, game, cabinet->attract_round);
    cabinet->shown = (pick_t){game, mode, rng_below(&cabinet->rng, cabinet->shelf_count)};
    match_order(cabinet, cabinet->shown);
    cabinet_wipe_to(cabinet, &screen_how_to);
}

static void draw_title(cabinet_t *cabinet, const ui_t *ui) {
    enum { WORDS_AFTER_TICKS = 50 };
    int roof = street_draw(&cabinet->street, ui);
    float size = float_min((float)(ui->width - 14) / LOGO_WIDTH, (float)roof * 0.5f / LOGO_HEIGHT);
    float middle = (float)roof * 0.33f;
    logo_draw(&cabinet->logo, ui->canvas,
              vec2((float)ui->canvas->width / 2, middle * (float)ui->unit), size * (float)ui->unit,
              ui->age);

    rect_t words = {6, float_round(middle + size * LOGO_HEIGHT / 2) + 4, ui->width - 12, 0};
    float shown = ease_out((ui->age - WORDS_AFTER_TICKS) / 20);
    if (shown > 0.02f) {
        ui_line(ui, words, words.y,
                (text_style_t){.colour = colour_fade(COLOUR_CREAM, shown), .outline = true},
                TEXT_STAR "  ALL ABOARD THE ARCADE  " TEXT_STAR);
    }
    if (ui->age > WORDS_AFTER_TICKS) {
        // A desktop window's keyboard is not known until its first key.
        bool deserted = !cabinet->plugged_seats && !cabinet->machine.can_quit;
        ui_line(ui, words, (words.y + roof) / 2 - 3, flashing(ui),
                deserted ? "PLUG IN A CONTROLLER" : credits_invitation(cabinet).text);
    }
    draw_footer(cabinet, ui);
}

const screen_t screen_title = {"title",      ZONE_ATTRACT, 10,        enter_title,
                               tick_attract, leave_title,  draw_title};

// ---- How to play

static void leave_how_to(cabinet_t *cabinet) {
    bool started = cabinet->match.supply == MATCH_LOADED && match_start_demo(cabinet);
    cabinet_wipe_to(cabinet, started ? &screen_demo : &screen_top_ten);
}

static void draw_how_to(cabinet_t *cabinet, const ui_t *ui) {
    pages_how_to(cabinet, ui, cabinet->shown);
    draw_footer(cabinet, ui);
}

const screen_t screen_how_to = {"how-to",     ZONE_ATTRACT, 7,          NULL,
                                tick_attract, leave_how_to, draw_how_to};

// ---- A bot plays

static void leave_demo(cabinet_t *cabinet) {
    cabinet_wipe_to(cabinet, &screen_top_ten);
}

static void tick_demo(cabinet_t *cabinet) {
    game_events_t *events = &cabinet->output.events;
    cues_t own = events->sound;
    match_tick_demo(cabinet);
    memset(events->rumble, 0, sizeof events->rumble);
    if (!cabinet->setup.settings->attract_sound) {
        events->sound = own;
    }
    if (cabinet->match.status.finished) {
        leave_demo(cabinet);
    }
    tick_attract(cabinet);
}

static void draw_demo(cabinet_t *cabinet, const ui_t *ui) {
    match_draw(cabinet, ui, MATCH_BARE);
    // Below the middle of the action and above the games' own gauges. The words wander, so that
    // they cannot burn into a tube.
    rect_t words = {10 + float_round(4 * ui_wave(ui, 900)), 0, ui->width - 20, 0};
    int y = (ui->height > ui->width ? ui->height * 7 / 10 : ui->height - 38) +
            float_round(3 * ui_wave(ui, 700));
    bool inviting = cabinet->age / (2 * SECOND) % 2;
    ui_line(ui, words, y + 20, (text_style_t){.outline = true}, credits_note(cabinet).text);
    ui_line(ui, words, y, inviting ? flashing(ui) : ui_headline(2),
            inviting ? credits_invitation(cabinet).text
                     : pick_game(cabinet, cabinet->shown)->title);
}

const screen_t screen_demo = {"demo", ZONE_ATTRACT, 25, NULL, tick_demo, leave_demo, draw_demo};

// ---- A table

// Turns a table's key back into a pick. False if its tracks or laps are no longer on offer.
static bool find_pick(cabinet_t *cabinet, const scores_table_t *table, pick_t *pick) {
    pick->mode = games_find_mode(pick_game(cabinet, *pick), table->key.mode);
    if (pick->mode < 0) {
        return false;
    }
    int tracks = pick_mode(cabinet, *pick)->tracks ? cabinet->shelf_count : 1;
    for (pick->track = 0; pick->track < tracks; pick->track++) {
        scores_key_t key = pick_key(cabinet, *pick);
        if (key.course == table->key.course && key.laps == table->key.laps) {
            return true;
        }
    }
    return false;
}

// Takes turns among the game's latest tables, and shows an empty one only if it has no other.
static void enter_top_ten(cabinet_t *cabinet) {
    enum { LATEST = 8 };
    const scores_t *scores = &cabinet->records.scores;
    const char *name = pick_game(cabinet, cabinet->shown)->name;
    pick_t found[LATEST];
    int count = 0;
    for (int index = scores->count - 1, tried = 0; index >= 0 && tried < LATEST; index--) {
        if (strcmp(scores->tables[index].key.game, name) == 0) {
            found[count] = cabinet->shown;
            count += find_pick(cabinet, &scores->tables[index], &found[count]);
            tried++;
        }
    }
    if (count) {
        cabinet->shown = found[cabinet->attract_round % count];
    }
}

static void draw_top_ten(cabinet_t *cabinet, const ui_t *ui) {
    scores_key_t key = pick_key(cabinet, cabinet->shown);
    table_draw(cabinet, ui, cabinet->shown, &key, NULL);
    draw_footer(cabinet, ui);
}

const screen_t screen_top_ten = {"top-ten",    ZONE_ATTRACT, 7,           enter_top_ten,
                                 tick_attract, NULL,         draw_top_ten};

// ---- Blanked

// The press that wakes it does not join: the player cannot yet see what it would do.
static void tick_blank(cabinet_t *cabinet) {
    if (cabinet->idle_ticks < SECOND) {
        cabinet_wipe_to(cabinet, &screen_title);
    }
}

static void draw_blank(cabinet_t *cabinet, const ui_t *ui) {
    (void)cabinet;
    canvas_fill(ui->canvas, canvas_bounds(ui->canvas), COLOUR_ALPHA(0, 255));
}

const screen_t screen_blank = {"blank",    ZONE_ATTRACT,          60,        NULL,
                               tick_blank, cabinet_restart_timer, draw_blank};
