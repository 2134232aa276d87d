#include "cabinet/visit/credits.h"

enum {
    FLOCK_UNTIL_MEASURED = 10000,
    COUNT_EVERY_TICKS = 60 * SECOND, // the most play time that a power cut can leave uncounted
};

void visit_end(context_t *context) {
    context->visit = (visit_t){.pick = context->visit.pick};
}

void visit_order(context_t *context, pick_t pick) {
    cabinet_order_t *order = &context->match.order;
    visit_end_game(context);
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

static bool start(context_t *context, int seats, bool demo) {
    const game_t *game = context->match.pick.game;
    game_options_t options = {.seed = rng_next(&context->rng),
                              .rules = game->rules,
                              .difficulty = (difficulty_t)context->settings.difficulty,
                              .seats = seats,
                              .shape = context->shape,
                              .trackers = flock_size(context, game),
                              .skip_menus = demo,
                              .laps = context->settings.laps};
    context->host.art = catalogue_art(&context->catalogue, game);
    return match_start(&context->match, options, context->host);
}

bool visit_start_demo(context_t *context) {
    return start(context, 1, true);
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

bool visit_start_game(context_t *context) {
    if (!start(context, context->visit.seats, false)) {
        return false;
    }
    charge(context);
    context->match.live = true;
    context->visit.given = false;
    context->output.started = &context->match.options;
    return true;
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
    if (context->match.live) {
        context->match.live = false;
        context->visit.seats = 0;
        context->output.ended = true;
        count_time(context);
        results_enter(&context->visit.results, &context->records, match_result(&context->match));
    }
}
