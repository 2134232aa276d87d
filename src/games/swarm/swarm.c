// Swarm's entry in the table of games.
#include "base/hash.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"

#include <stdio.h>

// Every shape of field has the area of 960 by 540.
#define FIELD_AREA (960.0f * 540)

static size_t spots_memory(const game_options_t *options) {
    return (size_t)(options->trackers + KERNEL_MAX_STRIDE) * sizeof(glow_spot_t);
}

static size_t memory(const game_options_t *options) {
    int trackers = options->trackers;
    return sizeof(swarm_t) + 64 + 2 * flock_memory(trackers) + flock_hits_memory(trackers) +
           glow_memory(trackers) + 2 * (spots_memory(options) + 64);
}

// The scores take one row across a wide screen, and two across a narrow one.
static vec2_t field_of(const swarm_t *game) {
    float area = FIELD_AREA * (float)game->options.shape / 1000;
    if (game->rules->room_for_scores) {
        area /= 1 - swarm_strip_share(game->options.shape);
    }
    return vec2(float_sqrt(area), FIELD_AREA / float_sqrt(area));
}

static void shuffle_seats(swarm_t *game) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int other = game->rules->shuffled_seats ? rng_below(&game->rng, seat + 1) : seat;
        game->order[seat] = game->order[other];
        game->order[other] = seat;
    }
}

static void *start(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    ASSERT(options->rules >= 1 && options->rules <= SWARM_RULES);
    swarm_t *game = ARENA_NEW(arena, swarm_t, 1);
    const swarm_mode_t *mode = &swarm_modes[options->mode];
    game->options = *options;
    game->mode = mode;
    game->rules = &swarm_rules[options->rules - 1];
    game->field = field_of(game);
    game->rng = rng_seed(options->seed, 0);
    game->flock_rng = rng_seed(options->seed, 1);
    game->flock = flock_create(arena, options->trackers, host->kernel, host->parallel);
    game->body = flock_create(arena, options->trackers, host->kernel, host->parallel);
    game->hits = flock_hits_create(arena, options->trackers, game->field);
    game->art = host->art;
    if (host->art) {
        game->show.glow = glow_create(arena, options->trackers, host->kernel, host->parallel);
        for (int i = 0; i < COUNT_OF(game->show.spots); i++) {
            game->show.spots[i] = arena_take(arena, spots_memory(options));
        }
    }
    game->last_tick =
        (options->party ? SWARM_PARTY_SECONDS : mode->seconds) * GAME_TICKS_PER_SECOND;
    game->first_wave = mode->first_wave;
    game->level = mode->level;
    if (options->party) {
        game->first_wave = mode->party_waves[rng_below(&game->rng, COUNT_OF(mode->party_waves))];
        game->level = SWARM_FULL_WAVE;
    }
    shuffle_seats(game);
    swarm_wave_begin(game, game->first_wave);
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        if (game_has_seat(options, game->order[turn])) {
            swarm_ship_join(game, game->order[turn]);
        }
    }
    if (options->hold_flock) {
        swarm_trackers_scatter(game, options->trackers);
    }
    return game;
}

static void follow_ending(swarm_t *game) {
    bool timed_out = game->arc.stage == STAGE_TIME_UP;
    game->world.ending_ticks = swarm_players(game) && !timed_out ? 0 : game->world.ending_ticks + 1;
    if (game->world.ending_ticks == 1) {
        cues_play(&game->events->sound, timed_out ? CUE_FANFARE : CUE_GAME_OVER);
    }
}

static void tick(void *state, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    swarm_t *game = state;
    game->events = events;
    game->world.tick++;
    swarm_effects_age(game);
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        swarm_ship_tick(game, game->order[turn], seats[game->order[turn]]);
    }
    if (game->rules->jostling) {
        swarm_ships_jostle(game);
    }
    if (game->arc.stage != STAGE_TIME_UP) {
        swarm_holes_tick(game);
        swarm_enemies_tick(game);
        swarm_weapons_tick(game);
    }
    swarm_boss_tick(game);
    swarm_trackers_tick(game);
    if (game->world.tick == game->last_tick) {
        swarm_stage_enter(game, STAGE_TIME_UP);
    } else if (swarm_fighting(game)) {
        swarm_wave_tick(game);
    } else {
        swarm_stage_tick(game, seats);
    }
    follow_ending(game);
    swarm_effects_drone(game);
    game->peak_trackers = int_max(game->peak_trackers, swarm_trackers_alive(game));
    game->events = NULL;
}

// By score, among all who have taken part.
static int place_of(const swarm_t *game, int seat) {
    const swarm_ship_t *ships = game->world.ships;
    int place = 1;
    for (int other = 0; other < SEAT_COUNT; other++) {
        place += ships[other].score > ships[seat].score;
    }
    return ships[seat].phase == SHIP_ABSENT ? 0 : place;
}

static game_status_t status(const void *state) {
    const swarm_t *game = state;
    game_status_t result = {.finished = game->world.ending_ticks >= SWARM_ENDING_TICKS,
                            .trackers = swarm_trackers_alive(game)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        result.playing[seat] = swarm_ship_playing(&game->world.ships[seat]);
        result.scores[seat] = game->world.ships[seat].score;
        result.places[seat] = place_of(game, seat);
    }
    return result;
}

static uint64_t hash(const void *state) {
    const swarm_t *game = state;
    uint64_t sum = hash_bytes(HASH_START, &game->world, sizeof game->world);
    sum = hash_number(hash_number(sum, game->rng.state), game->flock_rng.state);
    if (game->rules->hashes_arc) {
        sum = flock_hash(hash_bytes(sum, &game->arc, sizeof game->arc), &game->body);
    }
    return flock_hash(sum, &game->flock);
}

static void report(const void *state, json_t *json) {
    const swarm_t *game = state;
    json_add_integer(json, "wave", game->world.wave.number);
    json_add_bool(json, "won", game->arc.won);
    json_add_integer(json, "peak_trackers", game->peak_trackers);
}

static void summarise(const void *state, char *text, size_t size) {
    const swarm_t *game = state;
    snprintf(text, size, "Reached wave %d; the flock peaked at %d.\n", game->world.wave.number,
             game->peak_trackers);
}

const game_t swarm_game = {
    .name = "swarm",
    .title = "Swarm",
    .goal = "Shoot the swarm. Never let it catch you!",
    .hints = {{"STICK", "Fly"}, {"A", "Fire"}, {"B", "Bomb"}},
    .colour = COLOUR_VIOLET,
    .modes = swarm_mode_list,
    .mode_count = SWARM_MODES,
    .rules = SWARM_RULES,
    .trackers = SWARM_FULL_FLOCK,
    .joinable = true,
    .load = swarm_art_load,
    .draw_poster = swarm_draw_poster,
    .memory = memory,
    .start = start,
    .tick = tick,
    .prepare = swarm_prepare,
    .draw = swarm_draw,
    .status = status,
    .hash = hash,
    .bot = swarm_bot,
    .report = report,
    .summarise = summarise,
};
