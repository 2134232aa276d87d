#include "base/count.h"
#include "games/hop/rules/rules.h"

#include <string.h>

enum { FULL_BONUS = 3000, LEAST_BONUS = 500, STAGES_FOR_A_LIFE = 3 };
enum { HELMET_STAGE = 5, PRICKLY_STAGE = 10 }; // counted from 0

#define FASTEST_TEMPO 4.0f

static float tempo_of(difficulty_t difficulty, int stage) {
    static const float starts[DIFFICULTY_COUNT] = {0.8f, 1, 1.2f};
    int round = stage / HOP_STAGES;
    return float_min(starts[difficulty] + 0.015f * (float)stage + 0.35f * (float)round,
                     FASTEST_TEMPO);
}

void hop_flow_enter(hop_world_t *world, hop_phase_t phase) {
    world->phase = phase;
    world->phase_ticks = 0;
}

void hop_flow_go(hop_t *game) {
    hop_flow_enter(&game->world, STAGE_PLAY);
    cues_add(&game->events->sound, (cue_t){CUE_GO, 0.6f, 0, 1});
}

void hop_flow_draw_lots(hop_t *game) {
    int32_t *turns = game->world.turns;
    for (int last = SEAT_COUNT - 1; last > 0 && game->world.rules->shuffles; last--) {
        int other = rng_below(&game->rng, last + 1), seat = turns[other];
        turns[other] = turns[last];
        turns[last] = seat;
    }
}

// Those who are playing get the places in the middle.
static void shuffle_homes(hop_t *game) {
    hop_world_t *world = &game->world;
    hop_flow_draw_lots(game);
    for (int turn = 0, inner = 0, outer = SEAT_COUNT - 1; turn < SEAT_COUNT; turn++) {
        int seat = world->turns[turn];
        world->homes[seat] = hop_frog_standing(&world->frogs[seat]) ? inner++ : outer--;
    }
}

int hop_flow_lay_out(hop_t *game, int number, const hop_stage_t *layout) {
    hop_world_t *world = &game->world;
    world->stage = number;
    world->layout = layout;
    world->ball_count = world->dawdling = world->frozen = 0;
    world->fruit_grown = world->swats = world->rescues = 0;
    world->wasp = (hop_wasp_t){0};
    // A gift from the last pop of a stage waits for the next.
    for (hop_fruit_t *fruit = world->fruit; fruit < world->fruit + HOP_MAX_FRUIT; fruit++) {
        *fruit = hop_is_gift(fruit->kind) && !world->mode->rivals ? *fruit : (hop_fruit_t){0};
    }
    memset(world->spits, 0, sizeof world->spits);
    hop_terrain_build(world);
    if (world->rules->shuffles) {
        shuffle_homes(game);
    }
    int frogs = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (hop_frog_standing(&world->frogs[seat])) {
            hop_frog_place(game, seat);
            frogs++;
        }
    }
    hop_flow_enter(world, STAGE_READY);
    return frogs;
}

static const hop_stage_t *layout_of(const hop_rules_t *rules, int number) {
    return rules->opening && number < HOP_OPENING_STAGES ? &rules->opening[number]
           : rules->finale && number == HOP_STAGES       ? rules->finale
                                                         : &hop_stages[number % HOP_STAGES];
}

static void add_ball(hop_t *game, int place, int size, int coat) {
    float x = game->world.width * (float)place / 100 + rng_range(&game->rng, -12, 12);
    hop_ball_add(&game->world, vec2(x, 0), size, coat, place < 50 ? 1 : -1);
}

// How many small balls those in play will become.
static int count_to_come(const hop_world_t *world) {
    int count = 0;
    for (int i = 0; i < world->ball_count; i++) {
        count += 1 << world->balls[i].size;
    }
    return count;
}

// Friends meet each coat on more balls, once a stage has introduced it.
static int coat_for_friends(int stage) {
    return stage >= PRICKLY_STAGE ? HOP_PRICKLY : stage >= HELMET_STAGE ? HOP_HELMET : HOP_PLAIN;
}

static void add_large_balls(hop_t *game, int frogs) {
    static const int places[] = {31, 69, 21, 79, 41, 59};
    const hop_world_t *world = &game->world;
    int wanted =
        int_min(world->stage / world->rules->stages_per_ball + frogs / 2, COUNT_OF(places));
    for (int i = 0; i < wanted && count_to_come(world) + (1 << HOP_LARGE) <= HOP_MAX_BALLS; i++) {
        add_ball(game, places[i], HOP_LARGE,
                 i < frogs - 1 ? coat_for_friends(world->stage) : HOP_PLAIN);
    }
}

void hop_flow_begin_stage(hop_t *game, int number) {
    hop_world_t *world = &game->world;
    const hop_stage_t *stage = layout_of(world->rules, number);
    int frogs = hop_flow_lay_out(game, number, stage);
    world->bonus = FULL_BONUS;
    // A frog may be playing among the balls when they begin to move.
    for (int seat = 0; seat < SEAT_COUNT && number > 0 && world->rules->start_shield; seat++) {
        world->frogs[seat].shield =
            hop_frog_standing(&world->frogs[seat]) ? world->rules->start_shield : 0;
    }
    if (stage->features & HOP_KING) {
        world->tempo = tempo_of(game->difficulty, number - 1);
        hop_king_begin(world, int_max(frogs, 1));
        return;
    }
    world->tempo = tempo_of(game->difficulty, number);
    for (int i = 0; i < HOP_STAGE_BALLS && stage->balls[i].place; i++) {
        add_ball(game, stage->balls[i].place, stage->balls[i].size, stage->balls[i].coat);
    }
    // One more ball for each further frog, and for each round.
    int coat = stage->balls[0].coat == HOP_SOFT ? HOP_SOFT : HOP_PLAIN;
    for (int i = 0; i < int_min(frogs - 1 + number / HOP_STAGES, 6); i++) {
        add_ball(game, i % 2 ? 20 + 2 * i : 82 - 2 * i, HOP_MEDIUM, coat);
    }
    if (world->rules->stages_per_ball && number >= HOP_OPENING_STAGES) {
        add_large_balls(game, frogs);
    }
}

void hop_flow_begin(hop_t *game) {
    hop_flow_begin_stage(game, 0);
}

bool hop_flow_earns_life(int stage) {
    return stage < HOP_STAGES && (stage + 1) % STAGES_FOR_A_LIFE == 0;
}

// Of those that have a life; a frog in a bubble is about to get one anyway.
static int frog_with_fewest_lives(const hop_world_t *world) {
    int found = HOP_NOBODY;
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        const hop_frog_t *frog = &world->frogs[world->turns[turn]];
        if (hop_frog_standing(frog) &&
            (found == HOP_NOBODY || frog->lives < world->frogs[found].lives)) {
            found = world->turns[turn];
        }
    }
    return found;
}

static void give_lives(hop_t *game) {
    hop_world_t *world = &game->world;
    int neediest = world->rules->share_lives ? frog_with_fewest_lives(world) : HOP_NOBODY;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        hop_frog_t *frog = &world->frogs[seat];
        if (neediest == HOP_NOBODY ? hop_frog_playing(frog) : seat == neediest) {
            frog->lives = int_min(frog->lives + 1, HOP_MAX_LIVES);
        }
    }
    if (neediest != HOP_NOBODY) {
        hop_effect_notice(game, neediest, "EXTRA LIFE");
    }
}

static void clear_stage(hop_t *game) {
    hop_world_t *world = &game->world;
    bool last = hop_has(world, HOP_KING);
    hop_flow_enter(world, last ? STAGE_WON : STAGE_CLEAR);
    cues_play(&game->events->sound, CUE_FANFARE);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        hop_frog_t *frog = &world->frogs[seat];
        if (hop_frog_playing(frog)) {
            int points = world->bonus + (last ? HOP_LIFE_POINTS * frog->lives : 0);
            hop_frog_score(game, seat, points, hop_legs_centre(&frog->legs));
        }
    }
    if (hop_flow_earns_life(world->stage)) {
        give_lives(game);
    }
}

static void follow_phase(hop_t *game) {
    hop_world_t *world = &game->world;
    bool anyone = hop_count_frogs(world) > 0;
    world->phase_ticks++;
    if (!anyone && world->phase < STAGE_OVER) {
        hop_flow_enter(world, STAGE_OVER);
        cues_play(&game->events->sound, CUE_GAME_OVER);
    } else if ((world->phase == STAGE_OVER && anyone) ||
               (world->phase == STAGE_READY && world->phase_ticks == HOP_READY_TICKS)) {
        hop_flow_go(game);
    } else if (world->phase == STAGE_PLAY) {
        world->bonus = int_max(world->bonus - (world->phase_ticks % 10 ? 0 : 10), LEAST_BONUS);
        if (world->ball_count == 0 && world->king.phase == KING_AWAY) {
            clear_stage(game);
        }
    } else if (world->phase == STAGE_CLEAR && world->phase_ticks == HOP_CLEAR_TICKS) {
        hop_flow_begin_stage(game, world->stage + 1);
    } else if (world->phase == STAGE_CLEAR || world->phase == STAGE_WON) {
        hop_effect_celebrate(game);
    }
}

void hop_flow_tick(hop_t *game) {
    const hop_king_t *king = &game->world.king;
    if (game->world.phase != STAGE_READY) {
        hop_balls_tick(game);
        hop_king_tick(game);
    }
    hop_spits_tick(game);
    hop_fruit_tick(game);
    hop_insects_tick(game);
    follow_phase(game);
    if (king->phase != KING_AWAY) {
        game->events->sound.lift = 1 - 0.4f * (float)king->health / (float)king->full_health;
    }
}
