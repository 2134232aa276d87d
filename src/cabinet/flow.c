// The order of the cabinet's screens. No other file names a screen but the one that defines it.
#include "cabinet/flow.h"

#include "base/assert.h"

#include <string.h>

extern const screen_t screen_title, screen_how_to, screen_demo, screen_top_ten, screen_blank,
    screen_join, screen_choose_game, screen_choose_mode, screen_choose_track, screen_ready,
    screen_notice, screen_play, screen_pause, screen_unplugged, screen_resume, screen_game_over,
    screen_initials, screen_table, screen_track_advert, screen_party_advert, screen_standings,
    screen_podium;
extern const screen_t screen_service, screen_problems, screen_counters, screen_sound_test,
    screen_question, screen_goodbye, screen_pattern, screen_trial, screen_switch_test, screen_seats,
    screen_wizard, screen_takings, screen_scores, screen_service_stick, screen_typing, screen_pin,
    screen_new_pin, screen_lock, screen_coin_switches, screen_service_switch;
extern const screen_t screen_track_menu, screen_roller, screen_track_look, screen_track_name,
    screen_track_saving, screen_track_new, screen_import, screen_track_page, screen_track_rename,
    screen_track_delete;

// These stand for others in the map. Where there is no opener, it means the title.
static const screen_t any, any_attract = {.zone = ZONE_ATTRACT}, any_game = {.zone = ZONE_GAME},
                           any_service = {.zone = ZONE_SERVICE}, any_tracks = {.zone = ZONE_TRACKS},
                           opener;

typedef enum {
    CUT,
    WIPE,
    OPEN, // a cut, after which this screen waits with its state until a route leads to `opener`
    STEP, // a cut that keeps the opener
} transition_t;

struct route {
    const screen_t *from;
    outcome_t outcome;
    transition_t how;
    const screen_t *to;
    bool (*when)(const context_t *context); // optional
};

static bool game_waits(const context_t *context) {
    return context->match.live;
}

static bool was_given(const context_t *context) {
    return context->visit.given;
}

static bool has_picked(const context_t *context) {
    return context->visit.has_picked;
}

static bool in_party(const context_t *context) {
    return context->visit.party.seats;
}

static bool between_rounds(const context_t *context) {
    return in_party(context) && !game_waits(context);
}

// The first row that fits is taken. A screen that asks to be skipped passes the outcome on.
static const route_t map[] = {
    // Attract mode
    {&screen_title, OUTCOME_DONE, WIPE, &screen_how_to},
    {&screen_how_to, OUTCOME_DONE, WIPE, &screen_demo},
    {&screen_how_to, OUTCOME_FAILED, WIPE, &screen_top_ten},
    {&screen_demo, OUTCOME_TIME_UP, WIPE, &screen_top_ten},
    {&screen_top_ten, OUTCOME_TIME_UP, WIPE, &screen_track_advert},
    {&screen_track_advert, OUTCOME_TIME_UP, WIPE, &screen_party_advert},
    {&any_attract, OUTCOME_IDLE, WIPE, &screen_blank},
    {&any, OUTCOME_JOINED, WIPE, &screen_join},

    // The way to a game, and back
    {&screen_join, OUTCOME_DONE, CUT, &screen_ready, has_picked},
    {&screen_join, OUTCOME_DONE, CUT, &screen_choose_game},
    {&screen_choose_game, OUTCOME_BACK, CUT, &screen_join},
    {&screen_choose_game, OUTCOME_DONE, CUT, &screen_ready},
    {&screen_ready, OUTCOME_BACK, CUT, &screen_choose_game},
    {&screen_ready, OUTCOME_DONE, WIPE, &screen_play},
    {&screen_ready, OUTCOME_MODES, CUT, &screen_choose_mode},
    {&screen_choose_mode, OUTCOME_DONE, CUT, &screen_ready},
    {&screen_choose_mode, OUTCOME_BACK, CUT, &screen_ready},
    {&screen_ready, OUTCOME_TRACKS, CUT, &screen_choose_track},
    {&screen_choose_track, OUTCOME_DONE, CUT, &screen_ready},
    {&screen_choose_track, OUTCOME_BACK, CUT, &screen_ready},
    {&screen_ready, OUTCOME_FAILED, WIPE, &screen_standings, in_party},
    {&screen_ready, OUTCOME_FAILED, CUT, &screen_notice},
    {&screen_notice, OUTCOME_DONE, WIPE, &screen_title, was_given},
    {&screen_notice, OUTCOME_DONE, WIPE, &screen_join},

    // A game and its results
    {&any_game, OUTCOME_PAUSED, CUT, &screen_pause},
    {&any_game, OUTCOME_UNPLUGGED, CUT, &screen_unplugged},
    {&screen_pause, OUTCOME_DONE, CUT, &screen_resume},
    {&screen_unplugged, OUTCOME_DONE, CUT, &screen_resume},
    {&screen_resume, OUTCOME_DONE, CUT, &screen_play},
    {&any_game, OUTCOME_GAME_OVER, WIPE, &screen_standings, in_party},
    {&any_game, OUTCOME_GAME_OVER, CUT, &screen_game_over},
    {&screen_game_over, OUTCOME_REMATCH, CUT, &screen_play},
    {&screen_game_over, OUTCOME_DONE, WIPE, &screen_initials},
    {&screen_initials, OUTCOME_DONE, WIPE, &screen_table},

    // Between the rounds of a Party, and after the last
    {&screen_standings, OUTCOME_TIME_UP, WIPE, &screen_ready},
    {&screen_standings, OUTCOME_GAME_OVER, WIPE, &screen_podium},
    {&screen_podium, OUTCOME_REMATCH, CUT, &screen_ready},

    // Drawing, importing and changing tracks
    {&any, OUTCOME_TRACK_MENU, OPEN, &screen_track_menu},
    {&screen_track_menu, OUTCOME_DRAW, OPEN, &screen_roller},
    {&screen_roller, OUTCOME_DONE, STEP, &screen_track_look},
    {&screen_track_look, OUTCOME_BACK, STEP, &screen_roller},
    {&screen_track_look, OUTCOME_DONE, STEP, &screen_track_name},
    {&screen_track_name, OUTCOME_BACK, STEP, &screen_track_look},
    {&screen_track_name, OUTCOME_DONE, STEP, &screen_track_saving},
    {&screen_track_saving, OUTCOME_BACK, STEP, &screen_track_name},
    {&screen_track_saving, OUTCOME_DONE, STEP, &screen_track_new},
    {&screen_track_menu, OUTCOME_IMPORT, OPEN, &screen_import},
    {&any_attract, OUTCOME_IMPORT, WIPE, &screen_import},
    {&screen_import, OUTCOME_DONE, STEP, &screen_track_new},
    {&screen_track_new, OUTCOME_RACE, WIPE, &screen_ready},
    {&screen_track_menu, OUTCOME_TRACK_PAGE, OPEN, &screen_track_page},
    {&screen_track_page, OUTCOME_RENAME, OPEN, &screen_track_rename},
    {&screen_track_page, OUTCOME_DELETE, OPEN, &screen_track_delete},
    {&any_tracks, OUTCOME_DONE, CUT, &opener},
    {&any_tracks, OUTCOME_BACK, CUT, &opener},
    {&any_tracks, OUTCOME_TIME_UP, WIPE, &screen_pause, game_waits},
    {&any_tracks, OUTCOME_TIME_UP, WIPE, &screen_standings, in_party},

    // The owner's screens
    {&screen_pin, OUTCOME_SERVICE, WIPE, &screen_service},
    {&any, OUTCOME_SERVICE, WIPE, &screen_pin},
    {&screen_service, OUTCOME_TAKINGS, OPEN, &screen_takings},
    {&screen_service, OUTCOME_SCORES, OPEN, &screen_scores},
    {&screen_service, OUTCOME_STICK_JOB, OPEN, &screen_service_stick},
    {&any_attract, OUTCOME_STICK_JOB, WIPE, &screen_service_stick},
    {&screen_service, OUTCOME_TYPE, OPEN, &screen_typing},
    {&screen_service, OUTCOME_LOCK, OPEN, &screen_lock},
    {&any_service, OUTCOME_NEW_PIN, OPEN, &screen_new_pin},
    {&any_service, OUTCOME_COIN_SWITCHES, OPEN, &screen_coin_switches},
    {&screen_service, OUTCOME_SERVICE_SWITCH, OPEN, &screen_service_switch},
    {&screen_service, OUTCOME_PROBLEMS, OPEN, &screen_problems},
    {&screen_service, OUTCOME_COUNTERS, OPEN, &screen_counters},
    {&screen_service, OUTCOME_SOUND_TEST, OPEN, &screen_sound_test},
    {&screen_service, OUTCOME_TEST_PATTERN, OPEN, &screen_pattern},
    {&screen_service, OUTCOME_SWITCH_TEST, OPEN, &screen_switch_test},
    {&screen_service, OUTCOME_SEATS, OPEN, &screen_seats},
    {&screen_service, OUTCOME_TRIAL, OPEN, &screen_trial},
    {&screen_service, OUTCOME_WIZARD, OPEN, &screen_wizard},
    {&screen_trial, OUTCOME_DONE, CUT, &opener},
    {&screen_trial, OUTCOME_BACK, CUT, &opener},
    {&any_service, OUTCOME_DONE, CUT, &opener},
    {&any_service, OUTCOME_BACK, CUT, &opener},
    {&any_service, OUTCOME_LEAVE_SERVICE, WIPE, &screen_pause, game_waits},
    {&any_service, OUTCOME_TIME_UP, WIPE, &screen_pause, game_waits},
    {&any_service, OUTCOME_LEAVE_SERVICE, WIPE, &screen_standings, in_party},
    {&any, OUTCOME_ASK, OPEN, &screen_question},
    {&any, OUTCOME_WIZARD, CUT, &screen_wizard},
    {&screen_wizard, OUTCOME_DONE, WIPE, &screen_standings, between_rounds},
    {&screen_wizard, OUTCOME_DONE, WIPE, &opener},
    {&any, OUTCOME_GOODBYE, CUT, &screen_goodbye},

    // All else ends the visit
    {&any_service, OUTCOME_LEAVE_SERVICE, WIPE, &screen_title},
    {&any, OUTCOME_BACK, WIPE, &screen_title},
    {&any, OUTCOME_TIME_UP, WIPE, &screen_title},
};

static bool stands_for(const screen_t *from, const screen_t *screen) {
    return from == screen || from == &any || (!from->name && from->zone == screen->zone);
}

static const route_t *find_route(const context_t *context, const screen_t *from,
                                 outcome_t outcome) {
    for (const route_t *route = map; route < map + COUNT_OF(map); route++) {
        if (route->outcome == outcome && stands_for(route->from, from) &&
            (!route->when || route->when(context))) {
            bool skip = route->to->skip && route->to->skip(context);
            return skip ? find_route(context, route->to, outcome) : route;
        }
    }
    ASSERT(!"the map has a row for every outcome");
    return &map[COUNT_OF(map) - 1];
}

static void show_top(flow_t *flow, context_t *context) {
    context->screen = flow->open[flow->top];
    context->own = flow->states[flow->top];
    context->age = 0;
    screen_restart_timer(context);
}

static void enter(flow_t *flow, context_t *context, const screen_t *screen, int level) {
    ASSERT(level < FLOW_DEPTH && screen->state_size <= SCREEN_STATE_BYTES);
    flow->top = level;
    flow->open[level] = screen;
    show_top(flow, context);
    memset(context->own, 0, screen->state_size);
    if (screen->enter) {
        screen->enter(context);
    }
}

// Returns what an opener makes of the outcome.
static outcome_t arrive(flow_t *flow, context_t *context, const route_t *route) {
    flow->pending = NULL;
    if (route->to != &opener || !flow->top) {
        enter(flow, context, route->to == &opener ? &screen_title : route->to,
              route->how == OPEN   ? flow->top + 1
              : route->how == STEP ? flow->top
                                   : 0);
        return OUTCOME_STAY;
    }
    flow->top--;
    show_top(flow, context);
    const screen_t *screen = context->screen;
    return screen->resume ? screen->resume(context, route->outcome) : OUTCOME_STAY;
}

static void follow(flow_t *flow, context_t *context, outcome_t outcome) {
    while (outcome) {
        const route_t *route = find_route(context, context->screen, outcome);
        if (route->how == WIPE) {
            // One that is still opening closes again from as far as it has come.
            flow->wipe = int_max(1, int_min(flow->wipe, 2 * WIPE_TICKS - flow->wipe));
            flow->pending = route;
            break;
        }
        outcome = arrive(flow, context, route);
    }
    context->leaving = flow->pending;
}

static outcome_t run_screen(context_t *context) {
    const screen_t *screen = context->screen;
    outcome_t outcome = screen->tick ? screen->tick(context) : OUTCOME_STAY;
    if (outcome || --context->time_left > 0) {
        return outcome;
    }
    return screen->expire ? screen->expire(context) : OUTCOME_TIME_UP;
}

void flow_start(flow_t *flow, context_t *context) {
    enter(flow, context, context->visit.seats ? &screen_ready : &screen_title, 0);
}

void flow_tick(flow_t *flow, context_t *context, outcome_t interruption) {
    if (flow->pending) {
        flow->wipe = int_min(flow->wipe + 1, WIPE_TICKS);
    } else if (flow->wipe) {
        flow->wipe = (flow->wipe + 1) % (2 * WIPE_TICKS);
    }
    if (interruption) {
        follow(flow, context, interruption);
    } else if (!flow->pending) {
        follow(flow, context, run_screen(context));
    } else if (flow->wipe >= WIPE_TICKS) {
        follow(flow, context, arrive(flow, context, flow->pending));
    }
    context->output.blanked = context->screen == &screen_blank && !flow->wipe;
}
