// Versus: rounds of a minute, with points for landing on the other frogs.
#include "games/hop/rules/rules.h"

enum { ROUNDS = 3, ROUND_TICKS = 60 * GAME_TICKS_PER_SECOND };
// With its opening and its result, a Party round is over within the minute.
enum { PARTY_TICKS = 52 * GAME_TICKS_PER_SECOND };
enum { STOMP_POINTS = 100, ROUND_POINTS = 500, GIFT_TICKS = 560 };
enum { FLAT_TICKS = 45, SAFE_TICKS = 125, STUN_TICKS = 48, SLIPPERY_TICKS = 150, GRAB_REST = 70 };

static int rounds_of(const hop_t *game) {
    return game->party ? 1 : ROUNDS;
}

static void begin_round(hop_t *game, int number) {
    hop_world_t *world = &game->world;
    hop_flow_lay_out(game, number, &hop_arenas[(world->first_arena + number) % HOP_ARENAS]);
    world->clock = game->party ? PARTY_TICKS : ROUND_TICKS;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        world->extras[seat].round_points = world->extras[seat].power = 0;
    }
}

void hop_versus_begin(hop_t *game) {
    hop_world_t *world = &game->world;
    if (hop_count_frogs(world) == 1) {
        int seat = hop_frog_playing(&world->frogs[SEAT_COUNT - 1]) ? 0 : SEAT_COUNT - 1;
        hop_frog_join(game, seat);
        world->computer = seat;
    }
    world->first_arena = rng_below(&game->rng, HOP_ARENAS);
    begin_round(game, 0);
}

int hop_leader(const hop_world_t *world, bool of_round) {
    int leader = HOP_NOBODY, most = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int points = of_round ? world->extras[seat].round_points : world->frogs[seat].score;
        leader = points > most ? seat : points == most ? HOP_NOBODY : leader;
        most = int_max(most, points);
    }
    return leader;
}

bool hop_versus_can_flatten(const hop_world_t *world, int seat) {
    const hop_frog_t *frog = &world->frogs[seat];
    return world->mode->rivals && world->phase == STAGE_PLAY && frog->phase == FROG_ALIVE &&
           !frog->shield && world->extras[seat].power != FRUIT_STAR;
}

bool hop_versus_can_stun(const hop_world_t *world, int seat) {
    return hop_versus_can_flatten(world, seat) && !world->extras[seat].slippery;
}

void hop_versus_stun(hop_t *game, int seat, vec2_t velocity) {
    hop_legs_t *legs = &game->world.frogs[seat].legs;
    legs->body.velocity = velocity;
    legs->footing = HOP_IN_AIR;
    legs->rising = legs->grace = 0;
    game->world.extras[seat].stunned = STUN_TICKS;
    game->world.extras[seat].slippery = SLIPPERY_TICKS;
    hop_effect_dust(game, hop_legs_centre(legs), COLOUR_YELLOW);
    hop_effect_sound(game, CUE_HURT, legs->body.position, 0.8f, 1.5f);
    events_rumble(game->events, seat, 0.5f);
}

void hop_versus_grab(hop_t *game, int seat, int victim) {
    const hop_frog_t *frogs = game->world.frogs;
    vec2_t pull = vec2_sub(frogs[seat].legs.body.position, frogs[victim].legs.body.position);
    // Fast enough to come to rest just in front of the frog that pulled.
    float speed = float_sqrt(2 * HOP_AIR_GRIP * float_max(float_abs(pull.x) - 16, 0));
    hop_versus_stun(game, victim, vec2(pull.x < 0 ? -speed : speed, pull.y > 10 ? 3 : -3));
    game->world.extras[seat].rest = GRAB_REST;
}

static void flatten(hop_t *game, int seat, int victim, int leader) {
    hop_world_t *world = &game->world;
    hop_frog_t *below = &world->frogs[victim];
    vec2_t at = hop_legs_centre(&below->legs);
    int points =
        STOMP_POINTS * (victim == leader ? 2 : 1) * (world->clock <= HOP_DOUBLE_TICKS ? 2 : 1);
    hop_frog_score(game, seat, points, vec2(at.x, at.y - 30));
    world->extras[seat].round_points += points;
    world->extras[victim].flat = FLAT_TICKS;
    world->extras[victim].stunned = world->extras[victim].power = 0;
    below->shield = SAFE_TICKS;
    below->legs.body.velocity = vec2(0, 3);
    hop_effect_burst(game, at, 15, hop_effect_frog_colour(victim));
    hop_effect_sound(game, CUE_POP, at, 1, victim == leader ? 1.3f : 0.9f);
    particles_shake(&game->show.particles, 4);
    events_rumble(game->events, victim, 1);
    events_rumble(game->events, seat, 0.4f);
}

// Its feet came down through the other's head in the last step.
static bool lands_on(const hop_legs_t *upper, const hop_legs_t *lower) {
    vec2_t gap = vec2_sub(lower->body.position, upper->body.position);
    float closing = upper->body.velocity.y - lower->body.velocity.y;
    return upper->footing == HOP_IN_AIR && closing > 0.5f && float_abs(gap.x) < 17 && gap.y < 23 &&
           gap.y + closing > 12;
}

static void meet(hop_t *game, int seat, int other, int leader) {
    hop_world_t *world = &game->world;
    const hop_legs_t *legs = &world->frogs[seat].legs, *others = &world->frogs[other].legs;
    bool landed = lands_on(legs, others);
    bool rammed =
        world->extras[seat].power == FRUIT_STAR &&
        vec2_distance(legs->body.position, others->body.position) < 2.2f * HOP_FROG_RADIUS;
    if (landed) {
        hop_frog_rebound(game, seat);
    }
    if ((landed || rammed) && !world->extras[seat].flat && hop_versus_can_flatten(world, other)) {
        flatten(game, seat, other, leader);
    } else if (landed) {
        hop_effect_sound(game, CUE_BOUNCE, others->body.position, 0.8f, 1.5f);
    }
}

static void meet_all(hop_t *game) {
    const hop_world_t *world = &game->world;
    int leader = hop_leader(world, true);
    for (int pair = 0; pair < SEAT_COUNT * SEAT_COUNT; pair++) {
        int seat = world->turns[pair / SEAT_COUNT], other = world->turns[pair % SEAT_COUNT];
        if (seat != other && world->frogs[seat].phase == FROG_ALIVE &&
            world->frogs[other].phase == FROG_ALIVE) {
            meet(game, seat, other, leader);
        }
    }
}

static void end_round(hop_t *game) {
    hop_world_t *world = &game->world;
    int winner = hop_leader(world, true);
    if (winner != HOP_NOBODY) {
        hop_frog_score(game, winner, ROUND_POINTS, hop_legs_centre(&world->frogs[winner].legs));
        world->extras[winner].rounds_won++;
    }
    hop_flow_enter(world, world->stage + 1 < rounds_of(game) ? STAGE_CLEAR : STAGE_WON);
    cues_play(&game->events->sound, CUE_FANFARE);
}

static void play(hop_t *game) {
    hop_world_t *world = &game->world;
    if (world->phase_ticks % GIFT_TICKS == GIFT_TICKS / 2) {
        hop_gift_drop(game, world->width * rng_range(&game->rng, 0.15f, 0.85f), FRUIT_STAR);
    }
    if (--world->clock == 0) {
        end_round(game);
    } else if (world->clock == HOP_DOUBLE_TICKS) {
        cues_play(&game->events->sound, CUE_WARNING);
    } else if (world->clock <= 3 * GAME_TICKS_PER_SECOND &&
               world->clock % GAME_TICKS_PER_SECOND == 0) {
        cues_play(&game->events->sound, CUE_COUNT_DOWN);
    }
    game->events->sound.lift = world->clock <= HOP_DOUBLE_TICKS;
}

void hop_versus_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    // The computer makes way for a second player.
    if (world->computer != HOP_NOBODY && hop_count_frogs(world) > 2) {
        hop_effect_burst(game, hop_legs_centre(&world->frogs[world->computer].legs), 15,
                         COLOUR_MIST);
        world->frogs[world->computer] = (hop_frog_t){0};
        world->extras[world->computer] = (hop_extra_t){0};
        world->computer = HOP_NOBODY;
    }
    meet_all(game);
    hop_spits_tick(game);
    hop_fruit_tick(game);
    world->phase_ticks++;
    if (world->phase == STAGE_READY && world->phase_ticks == HOP_READY_TICKS) {
        hop_flow_go(game);
    } else if (world->phase == STAGE_PLAY) {
        play(game);
    } else if (world->phase == STAGE_CLEAR && world->phase_ticks == HOP_CLEAR_TICKS) {
        begin_round(game, world->stage + 1);
    } else if (world->phase != STAGE_READY) {
        hop_effect_celebrate(game);
    }
}
