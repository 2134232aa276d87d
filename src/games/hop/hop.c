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
    world->mode = &hop_modes[options->mode];
    world->computer = HOP_NOBODY;
    game->party = options->party;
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
        world->turns[seat] = world->homes[seat] = seat;
        if (game_has_seat(options, seat)) {
            hop_frog_join(game, seat);
        }
    }
    world->mode->begin(game);
    return game;
}

// The computer plays its frog until somebody takes that seat.
static controls_t controls_of(hop_t *game, int seat, controls_t given) {
    static const int slowness[DIFFICULTY_COUNT] = {36, 22, 9};
    hop_world_t *world = &game->world;
    return seat != world->computer || given.buttons & BUTTON_SEATED
               ? given
               : hop_rival_controls(&world->rival, world, seat, slowness[game->difficulty],
                                    &game->rng);
}

static void tick(void *state, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    hop_t *game = state;
    hop_world_t *world = &game->world;
    game->events = events;
    world->tick++;
    hop_flow_draw_lots(game);
    hop_terrain_tick(game);
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int seat = world->turns[turn];
        hop_frog_tick(game, seat, controls_of(game, seat, seats[seat]));
    }
    world->mode->tick(game);
    particles_tick(&game->show.particles);
    events->sound.tune = world->phase == STAGE_OVER ? NULL : "hop";
    game->events = NULL;
}

static int place_of(const hop_world_t *world, int seat) {
    int place = 1;
    for (int other = 0; other < SEAT_COUNT; other++) {
        place += world->frogs[other].score > world->frogs[seat].score;
    }
    return place;
}

static game_status_t status(const void *state) {
    const hop_world_t *world = &((const hop_t *)state)->world;
    bool won = world->phase == STAGE_WON;
    game_status_t result = {.finished =
                                world->phase >= STAGE_OVER &&
                                world->phase_ticks >= (won ? HOP_WON_TICKS : HOP_OVER_TICKS)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seat != world->computer && world->frogs[seat].phase != FROG_ABSENT) {
            result.playing[seat] = hop_frog_playing(&world->frogs[seat]) && !won;
            result.scores[seat] = world->frogs[seat].score;
            // In Stages a player may have had a better score before joining afresh.
            result.places[seat] = world->mode->rivals ? place_of(world, seat) : 0;
        }
    }
    return result;
}

static controls_t bot(const void *state, int seat, bot_t *mind) {
    const hop_t *game = state;
    return game->world.mode->bot(game, seat, mind);
}

static uint64_t hash(const void *state) {
    const hop_t *game = state;
    return hash_number(hash_bytes(HASH_START, &game->world, game->world.rules->hashed),
                       game->rng.state);
}

static void report(const void *state, json_t *json) {
    json_add_integer(json, "stage", ((const hop_t *)state)->world.stage + 1);
    json_add_bool(json, "ending", ((const hop_t *)state)->world.phase == STAGE_WON);
}

static void summarise(const void *state, char *text, size_t size) {
    const hop_world_t *world = &((const hop_t *)state)->world;
    bool won = world->phase == STAGE_WON && !world->mode->rivals;
    snprintf(text, size, "Reached %s %d%s.\n", world->mode->rivals ? "round" : "stage",
             world->stage + 1, won ? " and beat the King" : "");
}

const game_t hop_game = {
    .name = "hop",
    .title = "Hop",
    .goal = "Jump on the balls to pop them all!",
    .hints = {{"STICK", "Run"}, {"A", "Jump; hold for higher"}, {"B", "Tongue, or spit"}},
    .colour = COLOUR_GREEN,
    .modes = hop_mode_menu,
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
    .bot = bot,
    .report = report,
    .summarise = summarise,
};
