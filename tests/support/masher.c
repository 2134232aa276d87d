#include "tests/support/masher.h"

#include "cabinet/state.h"
#include "tests/support/tour.h"

#include <inttypes.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLOTS = 3, LARGEST_FLOCK = 2000 };

typedef struct {
    cabinet_fixture_t *arcade;
    uint64_t seed;
    int draw_every;
    rng_t rng;
    masher_report_t report;
    masher_screen_t *screen;
    bool plugged[SLOTS];
    cabinet_fixture_device_t kinds[SLOTS];
} masher_t;

// What one spell of mashing is like.
typedef struct {
    int seats;
    float pace;  // the chance that a seat changes its controls in a tick
    float back;  // that B is among them
    float start; // that START is
} mood_t;

static void require(const masher_t *masher, bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "masher: seed %" PRIu64 ", tick %" PRId64 ", screen %s: %s\n", masher->seed,
                masher->report.ticks, cabinet_screen(masher->arcade->cabinet), what);
        abort();
    }
}

static bool about_every(masher_t *masher, int seconds) {
    return rng_below(&masher->rng, seconds * SECOND) == 0;
}

// True if it is another than at the last tick.
static bool note_screen(masher_t *masher) {
    masher_report_t *report = &masher->report;
    const char *name = cabinet_screen(masher->arcade->cabinet);
    if (masher->screen && masher->screen->name == name) {
        return false;
    }
    int index = 0;
    while (index < report->screen_count && report->screens[index].name != name) {
        index++;
    }
    require(masher, index < MASHER_MAX_SCREENS, "raise MASHER_MAX_SCREENS");
    report->screen_count += index == report->screen_count;
    masher->screen = &report->screens[index];
    masher->screen->name = name;
    masher->screen->visits++;
    return true;
}

static void tick(masher_t *masher) {
    cabinet_fixture_t *arcade = masher->arcade;
    const context_t *context = arcade->context;
    // The menu offers millions, which would take all of the run's time.
    int *flock = &arcade->context->settings.flock_size;
    *flock = *flock ? int_min(*flock, LARGEST_FLOCK) : LARGEST_FLOCK;
    cabinet_fixture_wait(arcade, 1);
    masher->report.ticks++;
    if (arcade->output.started) {
        masher->report.games[catalogue_find_game(&context->catalogue, arcade->output.game)]++;
    }
    require(masher, arcade->games_started - arcade->games_ended == context->match.live,
            "a game did not end exactly once");
    require(masher, context->records.accounting.coins == arcade->coins, "a coin was miscounted");
    if (note_screen(masher) || rng_below(&masher->rng, masher->draw_every) == 0) {
        cabinet_draw(arcade->cabinet, &(game_frame_t){.canvas = arcade->canvas,
                                                      .rewind = rng_unit(&masher->rng),
                                                      .plain = masher->report.ticks % 3 == 0});
        masher->report.frames++;
    }
}

static void mash_seat(masher_t *masher, const mood_t *mood, int seat) {
    rng_t *rng = &masher->rng;
    controls_t controls = {0};
    if (rng_chance(rng, 0.6f)) {
        controls.x = (int8_t)((rng_below(rng, 3) - 1) * CONTROLS_STICK_MAX);
        controls.y = (int8_t)((rng_below(rng, 3) - 1) * CONTROLS_STICK_MAX);
    }
    controls.buttons |= rng_chance(rng, 0.4f) ? BUTTON_A : 0;
    controls.buttons |= rng_chance(rng, mood->back) ? BUTTON_B : 0;
    controls.buttons |= rng_chance(rng, mood->start) ? BUTTON_START : 0;
    controls.buttons |= rng_chance(rng, 0.05f) ? BUTTON_C | BUTTON_D : 0;
    masher->arcade->held.seats[seat] = controls;
    masher->arcade->held.active = true;
}

static void meddle_with_controller(masher_t *masher) {
    static const int keys[][4] = {
        [CABINET_FIXTURE_PAD] = {BTN_SOUTH, BTN_EAST, BTN_DPAD_LEFT, BTN_SELECT},
        [CABINET_FIXTURE_KEYBOARD] = {KEY_LEFTCTRL, KEY_DOWN, KEY_A, KEY_5},
        [CABINET_FIXTURE_UNKNOWN] = {BTN_TRIGGER, BTN_THUMB, BTN_TOP, BTN_BASE},
        [CABINET_FIXTURE_WHEEL] = {BTN_TRIGGER, BTN_THUMB, BTN_BASE3, BTN_BASE4},
    };
    rng_t *rng = &masher->rng;
    int slot = rng_below(rng, SLOTS);
    if (rng_chance(rng, 0.1f)) {
        masher->plugged[slot] = !masher->plugged[slot];
        if (masher->plugged[slot]) {
            masher->kinds[slot] = rng_chance(rng, 0.1f)   ? CABINET_FIXTURE_UNKNOWN
                                  : rng_chance(rng, 0.2f) ? CABINET_FIXTURE_WHEEL
                                                          : rng_below(rng, 2);
            cabinet_fixture_plug(masher->arcade, slot, masher->kinds[slot]);
        } else {
            cabinet_fixture_event(masher->arcade, slot, DEVICE_UNPLUGGED, 0, 0);
        }
    } else if (masher->plugged[slot]) {
        int key = keys[masher->kinds[slot]][rng_below(rng, COUNT_OF(keys[0]))];
        cabinet_fixture_event(masher->arcade, slot, DEVICE_KEY, key, 1);
        cabinet_fixture_event(masher->arcade, slot, DEVICE_KEY, key, rng_chance(rng, 0.03f));
    }
}

static void cut_power(masher_t *masher) {
    cabinet_fixture_cut_power(masher->arcade);
    masher->report.power_cuts++;
    for (int slot = 0; slot < SLOTS; slot++) {
        masher->plugged[slot] = false;
    }
}

static void meddle(masher_t *masher) {
    cabinet_fixture_t *arcade = masher->arcade;
    arcade->held.coins = about_every(masher, 15);
    arcade->held.service_credits = about_every(masher, 300);
    arcade->held.service = about_every(masher, 150);
    arcade->held.pause = about_every(masher, 200);
    arcade->held.power = about_every(masher, 2000);
    if (about_every(masher, 2)) {
        meddle_with_controller(masher);
    }
    if (about_every(masher, 60)) {
        const tour_size_t *size = &tour_sizes[rng_below(&masher->rng, TOUR_SIZES)];
        cabinet_fixture_resize(arcade, size->width, size->height);
        arcade->context->machine.problem_count = rng_below(&masher->rng, 3);
    }
    if (about_every(masher, 1200)) {
        cut_power(masher);
    }
    if (about_every(masher, 3)) {
        cabinet_fixture_load(arcade);
    }
}

static void mash(masher_t *masher) {
    rng_t *rng = &masher->rng;
    mood_t mood = {.seats = 1 + rng_below(rng, KEYS_ALL_SEATS)};
    mood.pace = rng_chance(rng, 0.3f) ? 0.5f : 0.08f;
    mood.back = rng_chance(rng, 0.3f) ? 0.3f : 0.02f;
    mood.start = rng_chance(rng, 0.2f) ? 0.1f : 0;
    masher->arcade->broken_disk = rng_chance(rng, 0.05f);
    masher->arcade->slow_disk = rng_chance(rng, 0.05f);
    masher->arcade->held = (panel_tick_t){0};
    int visits_left = rng_chance(rng, 0.5f) ? 1 + rng_below(rng, 12) : INT32_MAX;
    for (int left = rng_below(rng, 240 * SECOND); left > 0 && visits_left > 0; left--) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (has_seat(mood.seats, seat) && rng_chance(rng, mood.pace)) {
                mash_seat(masher, &mood, seat);
            }
        }
        meddle(masher);
        const masher_screen_t *before = masher->screen;
        tick(masher);
        // Stopping by screens as well as by time gives the short-lived ones their turn.
        visits_left -= masher->screen != before;
    }
}

static bool attracting(const context_t *context) {
    return context->screen->zone == ZONE_ATTRACT && !context->leaving;
}

static void walk_away(masher_t *masher) {
    enum { SETTLE_TICKS = 7 * SECOND }; // longer than any hold that opens something
    cabinet_fixture_t *arcade = masher->arcade;
    const context_t *context = arcade->context;
    masher_screen_t *left_on = masher->screen;
    if (rng_chance(&masher->rng, 0.7f)) {
        arcade->held = (panel_tick_t){0};
    }
    int arrived = 0;
    for (int ticks = 1; ticks <= arrived + SETTLE_TICKS; ticks++) {
        tick(masher);
        arrived = attracting(context) ? arrived : ticks;
        require(masher, arrived < MASHER_PATIENCE * SECOND, "attract mode did not return");
    }
    left_on->walk_aways++;
    left_on->longest_return = int_max(left_on->longest_return, arrived);

    int writes = arcade->saves + arcade->settings_saves;
    for (int ticks = rng_below(&masher->rng, 30 * SECOND); ticks > 0; ticks--) {
        tick(masher);
        require(masher, context->screen->zone == ZONE_ATTRACT, "attract mode did not last");
    }
    require(masher, writes == arcade->saves + arcade->settings_saves, "it wrote while idle");
    require(masher, !context->match.live && !context->changes.on_trial, "something was left open");
}

masher_report_t masher_run(cabinet_fixture_t *arcade, uint64_t seed, int seconds, int draw_every) {
    masher_t masher = {arcade, seed, draw_every, rng_seed(seed, 1)};
    arcade->setup.seed = seed;
    cabinet_fixture_reset(arcade);
    note_screen(&masher);
    while (masher.report.ticks < (int64_t)seconds * SECOND) {
        mash(&masher);
        if (rng_chance(&masher.rng, 0.5f)) {
            walk_away(&masher);
        }
    }
    cut_power(&masher);
    tick(&masher);
    return masher.report;
}
