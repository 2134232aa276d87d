// Swarm's entry in the table of games.
#include "base/hash.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"

#include <stdio.h>

// Every shape of field has the area of 960 by 540.
#define FIELD_AREA (960.0f * 540)

static size_t memory(const game_options_t *options) {
    int trackers = options->trackers;
    return sizeof(swarm_t) + 64 + flock_memory(trackers) + flock_hits_memory(trackers) +
           glow_memory(trackers);
}

static void *start(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    swarm_t *game = ARENA_NEW(arena, swarm_t, 1);
    game->options = *options;
    game->mode = &swarm_modes[options->mode];
    game->field.x = float_sqrt(FIELD_AREA * (float)options->shape / 1000);
    game->field.y = FIELD_AREA / game->field.x;
    game->rng = rng_seed(options->seed, 0);
    game->flock_rng = rng_seed(options->seed, 1);
    game->flock = flock_create(arena, options->trackers, host->kernel, host->parallel);
    game->hits = flock_hits_create(arena, options->trackers, game->field);
    game->art = host->art;
    if (host->art) {
        game->show.glow = glow_create(arena, options->trackers, host->kernel, host->parallel);
    }
    swarm_wave_begin(game, game->mode->first_wave);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game_has_seat(options, seat)) {
            swarm_ship_join(game, seat);
        }
    }
    if (options->hold_flock) {
        swarm_trackers_scatter(game, options->trackers);
    }
    return game;
}

static void follow_ending(swarm_t *game) {
    game->world.ending_ticks = swarm_players(game) ? 0 : game->world.ending_ticks + 1;
    if (game->world.ending_ticks == 1) {
        cues_play(&game->events->sound, CUE_GAME_OVER);
    }
}

static void tick(void *state, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    swarm_t *game = state;
    game->events = events;
    game->world.tick++;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        swarm_ship_tick(game, seat, seats[seat]);
    }
    swarm_holes_tick(game);
    swarm_enemies_tick(game);
    swarm_weapons_tick(game);
    swarm_trackers_tick(game);
    swarm_wave_tick(game);
    follow_ending(game);
    swarm_effects_tick(game);
    game->peak_trackers = int_max(game->peak_trackers, game->flock.count);
    game->events = NULL;
}

static game_status_t status(const void *state) {
    const swarm_t *game = state;
    game_status_t result = {.finished = game->world.ending_ticks >= SWARM_ENDING_TICKS,
                            .trackers = game->flock.count};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        result.playing[seat] = swarm_ship_playing(&game->world.ships[seat]);
        result.scores[seat] = game->world.ships[seat].score;
    }
    return result;
}

static uint64_t hash(const void *state) {
    const swarm_t *game = state;
    uint64_t sum = hash_bytes(HASH_START, &game->world, sizeof game->world);
    sum = hash_number(hash_number(sum, game->rng.state), game->flock_rng.state);
    return flock_hash(sum, &game->flock);
}

static void report(const void *state, json_t *json) {
    const swarm_t *game = state;
    json_add_integer(json, "wave", game->world.wave.number);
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
    .rules = 1,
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
