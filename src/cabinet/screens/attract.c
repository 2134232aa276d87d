// The attract loop: the title, then for each game in turn how to play, a bot playing and a table.
#include "cabinet/screens/attract.h"

#include "cabinet/screens/lobby.h"
#include "cabinet/screens/pages.h"
#include "cabinet/screens/table.h"
#include "cabinet/ui/branding.h"
#include "cabinet/visit/credits.h"
#include "math/ease.h"

#include <string.h>

static bool is_asked_the_price(const context_t *context) {
    return keys_press(&context->keys, KEYS_ALL_SEATS).choose || context->input.coins;
}

static outcome_t watch_for_players(context_t *context) {
    int blank_after = context->settings.idle_blanking * 60 * SECOND;
    if (lobby_welcome(context)) {
        return OUTCOME_JOINED;
    }
    return blank_after && context->idle_ticks >= blank_after ? OUTCOME_IDLE : OUTCOME_STAY;
}

outcome_t attract_tick(context_t *context) {
    outcome_t outcome = watch_for_players(context);
    return !outcome && is_asked_the_price(context) ? OUTCOME_BACK : outcome;
}

void attract_draw_footer(const context_t *context, const ui_t *ui, bool invite) {
    ui_footer(ui, credits_spare(context) ? "PLAY" : NULL, NULL, credits_note(context).text);
    if (!credits_spare(context) && invite && ui_blink(ui)) {
        ui_text(ui, 6, ui->height - UI_FOOTER + 5, (text_style_t){0}, "%s",
                credits_invitation(context).text);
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

static outcome_t tick_title(context_t *context) {
    if (is_asked_the_price(context)) {
        screen_restart_timer(context);
    }
    return watch_for_players(context);
}

static outcome_t leave_title(context_t *context) {
    const catalogue_t *catalogue = &context->catalogue;
    const game_t *games[GAMES_MAX];
    int count = catalogue_offered_games(catalogue, games);
    if (!count) {
        screen_restart_timer(context);
        return OUTCOME_STAY;
    }
    int last = catalogue_find_game(catalogue, context->attract.shown.game), next = 0;
    while (next < count && catalogue_find_game(catalogue, games[next]) <= last) {
        next++;
    }
    context->attract.round += next == count;
    const game_t *game = games[next % count];
    // The newest modes are last in a game's list, and are shown first.
    int mode = int_wrap(-1 - context->attract.round, game->mode_count);
    context->attract.shown =
        (pick_t){game, catalogue_playable_mode(catalogue, game, mode, SEAT_COUNT),
                 catalogue->tracks[rng_below(&context->rng, catalogue->track_count)].key};
    lobby_settle_course(catalogue, &context->attract.shown);
    visit_order(context, context->attract.shown);
    return OUTCOME_DONE;
}

static void draw_title(context_t *context, const ui_t *ui) {
    enum { WORDS_AFTER_TICKS = 50 };
    int roof = street_draw(&context->street, ui);
    float size = float_min((float)(ui->width - 14) / LOGO_WIDTH, (float)roof * 0.5f / LOGO_HEIGHT);
    float middle = (float)roof * 0.33f;
    rect_t words = {6, float_round(middle + size * LOGO_HEIGHT / 2) + 4, ui->width - 12, 0};
    const settings_t *settings = &context->settings;
    if (context->owner_logo) {
        int top = settings->message[0] ? UI_FOOTER + 3 : 5;
        branding_draw_logo(ui, context->owner_logo,
                           (rect_t){8, top, ui->width - 16, words.y - top - 6});
    } else {
        logo_draw_stamped(&context->logo, ui->canvas,
                          vec2((float)ui->canvas->width / 2, middle * (float)ui->unit),
                          size * (float)ui->unit, ui->age);
    }
    if (settings->message[0]) {
        branding_draw_message(ui, settings->message);
    }
    float shown = ease_out((ui->age - WORDS_AFTER_TICKS) / 20);
    if (settings->name[0]) {
        branding_draw_name(ui, words.y + 9, settings->name);
        words.y += 12;
    } else if (shown > 0.02f) {
        ui_line(ui, words, words.y,
                (text_style_t){.colour = colour_fade(COLOUR_CREAM, shown), .outline = true},
                TEXT_STAR "  ALL ABOARD THE ARCADE  " TEXT_STAR);
    }
    char price[96];
    if (ui->age > WORDS_AFTER_TICKS && branding_price(settings, price, sizeof price)) {
        words.y -= 6;
        ui_line(ui, words, (words.y + roof) / 2 + 15, (text_style_t){.bold = true, .outline = true},
                price);
    }
    if (ui->age > WORDS_AFTER_TICKS) {
        // A desktop window's keyboard is not known until its first key.
        bool deserted = !context->plugged_seats && !context->can_quit;
        ui_line(ui, words, (words.y + roof) / 2 - 3, flashing(ui),
                deserted ? "PLUG IN A CONTROLLER" : credits_invitation(context).text);
    }
    attract_draw_footer(context, ui, false);
}

const screen_t screen_title = {
    "title",    ZONE_ATTRACT,       10,           tick_title, leave_title,
    draw_title, .enter = visit_end, .music = true};

// ---- How to play

static outcome_t leave_how_to(context_t *context) {
    bool started = context->match.supply == MATCH_LOADED && visit_start_demo(context);
    return started ? OUTCOME_DONE : OUTCOME_FAILED;
}

static void draw_how_to(context_t *context, const ui_t *ui) {
    pages_how_to(context, ui, context->attract.shown);
    ui_header(ui, context->attract.shown.game->title);
    attract_draw_footer(context, ui, true);
}

const screen_t screen_how_to = {"how-to",    ZONE_ATTRACT, 7, attract_tick, leave_how_to,
                                draw_how_to, .music = true};

// ---- A bot plays

static outcome_t tick_demo(context_t *context) {
    game_events_t *events = &context->output.events;
    cues_t own = events->sound;
    match_tick_demo(&context->match, events);
    memset(events->rumble, 0, sizeof events->rumble);
    if (!context->settings.attract_sound) {
        events->sound = own;
    }
    outcome_t outcome = attract_tick(context);
    return !outcome && context->match.status.finished ? OUTCOME_TIME_UP : outcome;
}

static void draw_demo(context_t *context, const ui_t *ui) {
    match_draw(&context->match, ui, MATCH_BARE);
    // Below the middle of the action and above the games' own gauges. The words wander, so that
    // they cannot burn into a tube.
    rect_t words = {10 + float_round(4 * ui_wave(ui, 900)), 0, ui->width - 20, 0};
    int y = (ui->height > ui->width ? ui->height * 7 / 10 : ui->height - 38) +
            float_round(3 * ui_wave(ui, 700));
    pick_t shown = context->attract.shown;
    int turn = context->age / (2 * SECOND) % 3;
    bool inviting = turn == 2;
    ui_line(ui, words, y + 20, (text_style_t){.outline = true}, credits_note(context).text);
    ui_line(ui, words, y, inviting ? flashing(ui) : ui_headline(2),
            inviting             ? credits_invitation(context).text
            : turn && shown.mode ? pick_mode(shown)->title
                                 : shown.game->title);
}

const screen_t screen_demo = {"demo", ZONE_ATTRACT, 25, tick_demo, NULL, draw_demo};

// ---- A table

// Takes turns among the game's latest tables, and shows an empty one only if it has no other.
static void enter_top_ten(context_t *context) {
    enum { LATEST = 8 };
    const scores_t *scores = &context->records.scores;
    const char *name = context->attract.shown.game->name;
    pick_t found[LATEST];
    int count = 0;
    for (int index = scores->count - 1, tried = 0; index >= 0 && tried < LATEST; index--) {
        if (strcmp(scores->tables[index].key.game, name) == 0) {
            count +=
                catalogue_find_pick(&context->catalogue, &scores->tables[index].key, &found[count]);
            tried++;
        }
    }
    if (count) {

        context->attract.shown = found[context->attract.round % count];
    }
}

static void draw_top_ten(context_t *context, const ui_t *ui) {
    scores_key_t key = catalogue_key(&context->catalogue, context->attract.shown);
    table_draw(context, ui, context->attract.shown, &key, NULL);
    attract_draw_footer(context, ui, true);
}

const screen_t screen_top_ten = {
    "top-ten",    ZONE_ATTRACT, 7, attract_tick, NULL, draw_top_ten, .enter = enter_top_ten,
    .music = true};

// ---- Blanked

// The press that wakes it does not join: the player cannot yet see what it would do.
static outcome_t tick_blank(context_t *context) {
    screen_restart_timer(context);
    return context->idle_ticks < SECOND ? OUTCOME_BACK : OUTCOME_STAY;
}

static void draw_blank(context_t *context, const ui_t *ui) {
    (void)context;
    canvas_fill(ui->canvas, canvas_bounds(ui->canvas), COLOUR_ALPHA(0, 255));
}

const screen_t screen_blank = {"blank", ZONE_ATTRACT, 60, tick_blank, NULL, draw_blank};
