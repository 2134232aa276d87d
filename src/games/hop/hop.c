// Hop's entry in the table of games.
#include "base/hash.h"
#include "games/hop/draw/draw.h"
#include "games/hop/rules/rules.h"

#include <stdio.h>

#define FIELD_AREA (560.0f * HOP_LEAST_HEIGHT)
#define NARROWEST_FIELD 360.0f

static size_t memory(const game_options_t *options) {
    (void)options;
    return sizeof(hop_t) + CANVAS_MAX_PIXELS * sizeof(uint32_t) + 128;
}

static void *start(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    hop_t *game = ARENA_NEW(arena, hop_t, 1);
    hop_world_t *world = &game->world;
    world->rules = hop_rules(options->rules);
    game->rng = rng_seed(options->seed, 0);
    game->difficulty = options->difficulty;
    game->art = host->art;
    if (host->art) {
        game->show.backdrop.pixels = ARENA_NEW(arena, uint32_t, CANVAS_MAX_PIXELS);
    }
    float shape = (float)options->shape / 1000;
    world->width = float_max(float_sqrt(FIELD_AREA * shape), NARROWEST_FIELD);
    world->width = float_max(world->width, HOP_LEAST_HEIGHT * shape);
    world->sky = world->width / shape - hop_bank_depth(world->width / shape);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game_has_seat(options, seat)) {
            hop_frog_join(game, seat);
        }
    }
    hop_flow_begin_stage(game, 0);
    return game;
}

static void tick(void *state, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    hop_t *game = state;
    game->events = events;
    game->world.tick++;
    hop_terrain_tick(game);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        hop_frog_tick(game, seat, seats[seat]);
    }
    if (game->world.phase != STAGE_READY) {
        hop_balls_tick(game);
    }
    hop_fruit_tick(game);
    hop_insects_tick(game);
    hop_flow_tick(game);
    particles_tick(&game->show.particles);
    events->sound.tune = game->world.phase <= STAGE_PLAY ? "hop" : NULL;
    game->events = NULL;
}

static game_status_t status(const void *state) {
    const hop_world_t *world = &((const hop_t *)state)->world;
    game_status_t result = {.finished =
                                world->phase == STAGE_OVER && world->phase_ticks >= HOP_OVER_TICKS};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        result.playing[seat] = hop_frog_playing(&world->frogs[seat]);
        result.scores[seat] = world->frogs[seat].score;
    }
    return result;
}

static uint64_t hash(const void *state) {
    const hop_t *game = state;
    return hash_number(hash_bytes(HASH_START, &game->world, offsetof(hop_world_t, end_of_hash)),
                       game->rng.state);
}

static void report(const void *state, json_t *json) {
    json_add_integer(json, "stage", ((const hop_t *)state)->world.stage + 1);
}

static void summarise(const void *state, char *text, size_t size) {
    snprintf(text, size, "Reached stage %d.\n", ((const hop_t *)state)->world.stage + 1);
}

const game_t hop_game = {
    .name = "hop",
    .title = "Hop",
    .goal = "Jump on the balls to pop them all!",
    .hints = {{"STICK", "Run"}, {"A", "Jump; hold for higher"}, {"B", "Tongue"}},
    .colour = COLOUR_GREEN,
    .modes = hop_modes,
    .mode_count = HOP_MODES,
    .rules = HOP_RULES,
    .joinable = true,
    .load = hop_art_load,
    .draw_poster = hop_draw_poster,
    .memory = memory,
    .start = start,
    .tick = tick,
    .prepare = hop_prepare,
    .draw = hop_draw,
    .status = status,
    .hash = hash,
    .bot = hop_bot,
    .report = report,
    .summarise = summarise,
};
