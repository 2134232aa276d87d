#include "cabinet/visit/credits.h"

#include <string.h>

enum {
    FLOCK_UNTIL_MEASURED = 10000,
    COUNT_EVERY_TICKS = 60 * SECOND, // the most play time that a power cut can leave uncounted
};

void visit_end(context_t *context) {
    context->visit =
        (visit_t){.pick = {context->visit.pick.game, .track = context->visit.pick.track}};
}

void visit_order(context_t *context, pick_t pick) {
    cabinet_order_t *order = &context->match.order;
    visit_end_game(context);
    context->visit.has_picked = false;
    if (match_order(&context->match, &context->catalogue, pick)) {
        context->output.order = order;
        uint64_t id = catalogue_track(&context->catalogue, pick, 0)->id;
        if (lap_records_find(&context->records.laps, id)) {
            lap_records_ghost_name(id, order->ghost, sizeof order->ghost);
        }
    }
}

// The owner's size is for the game with the largest flock; it only caps the others.
static int flock_size(const context_t *context, const game_t *game) {
    int wanted = context->settings.flock_size;
    int capacity = context->flock_capacity;
    if (!wanted) {
        return int_min(game->trackers, capacity ? capacity : FLOCK_UNTIL_MEASURED);
    }
    for (int other = 0; other < context->catalogue.game_count; other++) {
        if (context->catalogue.games[other]->trackers > game->trackers) {
            return int_min(game->trackers, wanted);
        }
    }
    return game->trackers ? wanted : 0;
}

static bool start(context_t *context, game_options_t options) {
    const game_t *game = context->match.pick.game;
    options.seed = rng_next(&context->rng);
    options.rules = game->rules;
    options.difficulty = (difficulty_t)context->settings.difficulty;
    options.shape = context->shape;
    options.trackers = flock_size(context, game);
    options.laps = options.party ? 0 : context->settings.laps;
    context->host.art = catalogue_art(&context->catalogue, game);
    return match_start(&context->match, options, context->host);
}

// A Party's round is made to show a mode's best in little time.
bool visit_start_demo(context_t *context) {
    const game_mode_t *mode = pick_mode(context->match.pick);
    int bots = int_max(mode->party ? PARTY_LEAST_PLAYERS : 1, mode->least_players);
    return start(context, (game_options_t){
                              .seats = (1 << bots) - 1, .skip_menus = true, .party = mode->party});
}

static void count(context_t *context, int plays, int seconds) {
    accounting_count(&context->records.accounting, context->match.pick.game->name, plays, seconds);
    context->records.accounting_changed = true;
}

static void count_time(context_t *context) {
    count(context, 0, (context->visit.uncounted_ticks + SECOND / 2) / SECOND);
    context->visit.uncounted_ticks = 0;
}

// A credit is taken only once the game has let the player in.
static void charge(context_t *context) {
    const match_t *match = &context->match;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(context->visit.seats, seat) && !match->seats[seat].joining) {
            context->visit.seats &= ~(1 << seat);
            if (has_seat(match->seated, seat)) {
                credits_spend(context);
                count(context, 1, 0);
            }
        }
    }
}

static bool start_game(context_t *context, game_options_t options) {
    visit_t *visit = &context->visit;
    int paid_already = count_seats(visit->party.seats);
    options.seats = visit_players(visit);
    options.party = visit->party.count;
    if (!start(context, options)) {
        return false;
    }
    count(context, paid_already, 0);
    charge(context);
    visit->party.seats = options.party ? options.seats : 0;
    visit->given = visit->menus = visit->eager = false;
    context->match.live = true;
    context->output.started = &context->match.options;
    return true;
}

bool visit_start_game(context_t *context) {
    results_close(&context->visit.results);
    return start_game(context, (game_options_t){.skip_menus = !context->visit.menus});
}

bool visit_rejoin(context_t *context, int seats) {
    if (!credits_cover(context, count_seats(seats))) {
        return false;
    }
    context->visit.seats = seats;
    return true;
}

// The tracks are still in memory, but their ghost may just have been beaten.
bool visit_start_rematch(context_t *context) {
    match_t *match = &context->match;
    game_lap_t lap = match->status.laps[0];
    if (lap.ghost && results_has_lap(&context->visit.results, lap.seat)) {
        match->ghost.ghost = *lap.ghost;
        match->ghost.ghost.lap_ticks = lap.lap_ticks;
        match->has_ghost = true;
    }
    game_options_t options = {.skip_menus = true};
    memcpy(options.choices, match->status.choices, sizeof options.choices);
    return start_game(context, options);
}

void visit_play(context_t *context) {
    match_t *match = &context->match;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (match_asks_to_join(match, seat, keys_press(&context->keys, 1 << seat)) &&
            credits_reserve(context, seat)) {
            match_join(match, seat);
        }
    }
    match_tick(match, context->input.seats, &context->output.events);
    context->output.played = match->controls;
    charge(context);
    if (++context->visit.uncounted_ticks == COUNT_EVERY_TICKS) {
        count_time(context);
    }
}

void visit_end_game(context_t *context) {
    visit_t *visit = &context->visit;
    if (!context->match.live) {
        return;
    }
    context->match.live = false;
    visit->seats = 0;
    context->output.ended = true;
    count_time(context);
    match_result_t result = match_result(&context->match);
    if (!visit->party.count) {
        results_enter(&visit->results, &context->records, result);
        tally_add(&context->tally, result.ranking.winners);
    } else if (context->match.status.finished) {
        party_score(&visit->party, &result.ranking);
    } else {
        visit->party.count = visit->party.played;
    }
}
