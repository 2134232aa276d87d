#include "games/hop/rules/rules.h"

#include <string.h>

enum { FULL_BONUS = 3000, LEAST_BONUS = 500, STAGES_FOR_A_LIFE = 3 };

#define FASTEST_TEMPO 4.0f

static float tempo_of(difficulty_t difficulty, int stage) {
    static const float starts[DIFFICULTY_COUNT] = {0.8f, 1, 1.2f};
    int round = stage / HOP_STAGES;
    return float_min(starts[difficulty] + 0.015f * (float)stage + 0.35f * (float)round,
                     FASTEST_TEMPO);
}

static void enter(hop_world_t *world, hop_phase_t phase) {
    world->phase = phase;
    world->phase_ticks = 0;
}

static void add_ball(hop_t *game, int place, int size, int coat) {
    float x = game->world.width * (float)place / 100 + rng_range(&game->rng, -12, 12);
    hop_ball_add(&game->world, vec2(x, 0), size, coat, place < 50 ? 1 : -1);
}

void hop_flow_begin_stage(hop_t *game, int number) {
    hop_world_t *world = &game->world;
    const hop_stage_t *stage = hop_stage(number);
    world->stage = number;
    world->tempo = tempo_of(game->difficulty, number);
    world->ball_count = world->dawdling = 0;
    world->bonus = FULL_BONUS;
    world->wasp = (hop_wasp_t){0};
    memset(world->fruit, 0, sizeof world->fruit);
    hop_terrain_build(world);
    for (int i = 0; i < HOP_STAGE_BALLS && stage->balls[i].place; i++) {
        add_ball(game, stage->balls[i].place, stage->balls[i].size, stage->balls[i].coat);
    }
    // One more ball for each further frog, and for each round.
    int extra = number / HOP_STAGES - 1;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (hop_frog_playing(&world->frogs[seat]) && world->frogs[seat].lives > 0) {
            hop_frog_place(game, seat);
            extra++;
        }
    }
    for (int i = 0; i < int_min(extra, 6); i++) {
        add_ball(game, i % 2 ? 20 + 2 * i : 82 - 2 * i, HOP_MEDIUM, HOP_PLAIN);
    }
    enter(world, STAGE_READY);
}

bool hop_flow_earns_life(int stage) {
    return stage < HOP_STAGES && (stage + 1) % STAGES_FOR_A_LIFE == 0;
}

static void clear_stage(hop_t *game) {
    hop_world_t *world = &game->world;
    enter(world, STAGE_CLEAR);
    cues_play(&game->events->sound, CUE_FANFARE);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        hop_frog_t *frog = &world->frogs[seat];
        if (hop_frog_playing(frog)) {
            hop_frog_score(game, seat, world->bonus, hop_legs_centre(&frog->legs));
            frog->lives = int_min(frog->lives + hop_flow_earns_life(world->stage), HOP_MAX_LIVES);
        }
    }
}

static void celebrate(hop_t *game) {
    rng_t *rng = &game->show.particles.rng;
    float x = game->world.width * rng_range(rng, 0.1f, 0.9f);
    float y = rng_range(rng, -190, -70);
    hop_effect_burst(game, vec2(x, y), 14, colour_wheel(rng_unit(rng)));
}

void hop_flow_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    bool anyone = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        anyone |= hop_frog_playing(&world->frogs[seat]);
    }
    world->phase_ticks++;
    if (!anyone && world->phase != STAGE_OVER) {
        enter(world, STAGE_OVER);
        cues_play(&game->events->sound, CUE_GAME_OVER);
    } else if ((world->phase == STAGE_OVER && anyone) ||
               (world->phase == STAGE_READY && world->phase_ticks == HOP_READY_TICKS)) {
        enter(world, STAGE_PLAY);
        cues_add(&game->events->sound, (cue_t){CUE_GO, 0.6f, 0, 1});
    } else if (world->phase == STAGE_PLAY) {
        world->bonus = int_max(world->bonus - (world->phase_ticks % 10 ? 0 : 10), LEAST_BONUS);
        if (world->ball_count == 0) {
            clear_stage(game);
        }
    } else if (world->phase == STAGE_CLEAR) {
        if (world->phase_ticks % 9 == 0 && world->phase_ticks < HOP_CLEAR_TICKS - 50) {
            celebrate(game);
        } else if (world->phase_ticks == HOP_CLEAR_TICKS) {
            hop_flow_begin_stage(game, world->stage + 1);
        }
    }
}
