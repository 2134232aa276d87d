// Joins the game to its flock: what steers it, what destroys it, and what that is worth. Harm and
// points go by the share of the wave caught, never by the count.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "math/angle.h"

enum { WAVE_POINTS = 1000, SPIRAL_ARMS = 3 };

#define SHOT_RADIUS 5.0f
#define MISSILE_RADIUS 5.0f
#define MISSILE_FUSE 0.002f  // the share of the wave in one tick that sets a missile off
#define FEED_FOR_DOUBLE 0.2f // the share of a wave that a hole must eat; each step takes more

typedef enum { BY_SHOT, BY_MISSILE, BY_BLAST, BY_HOLE, BY_ROCK, BY_SHIP } catcher_kind_t;

typedef struct {
    catcher_kind_t kind;
    int seat, index;
} catcher_t;

typedef struct {
    flock_trap_t traps[FLOCK_MAX_TRAPS];
    catcher_t catchers[FLOCK_MAX_TRAPS];
    int count;
} traps_t;

_Static_assert(SEAT_COUNT *(SWARM_SHOTS + SWARM_MISSILES + 1) + SWARM_BLASTS + SWARM_HOLES +
                       SWARM_ROCKS <=
                   FLOCK_MAX_TRAPS,
               "everything that catches needs a trap");

static float tempo(const swarm_t *game) {
    static const float by_difficulty[DIFFICULTY_COUNT] = {0.88f, 1, 1.1f};
    float beyond = (float)(game->world.wave.number - SWARM_FULL_WAVE);
    return by_difficulty[game->options.difficulty] * float_min(1 + 0.04f * beyond, 1.8f);
}

// The shields that a whole flock would wear out. Each further player draws off some of it.
static float menace(const swarm_t *game) {
    float alone = 2.2f + 0.4f * (float)game->world.wave.number;
    return alone * (0.65f + 0.35f * (float)swarm_players(game));
}

static void add_tracker(swarm_t *game, vec2_t position, vec2_t heading) {
    rng_t *rng = &game->flock_rng;
    flock_member_t member = {.heading = heading};
    float pace = tempo(game);
    member.speed = rng_range(rng, 1.5f, 4) * pace;
    member.turn = rng_range(rng, 0.8f, 3.8f) * ANGLE_DEGREE * pace;
    // Spread over a tick's travel, or each tick's batch would show as a band.
    member.position = vec2_step(position, member.heading, member.speed * rng_range(rng, 2, 5));
    flock_add(&game->flock, member);
}

// Each gate is a turning sprinkler.
void swarm_trackers_pour(swarm_t *game, int count) {
    const swarm_wave_t *wave = &game->world.wave;
    int jets = wave->gate_count * SPIRAL_ARMS, lucky = rng_below(&game->flock_rng, jets);
    for (int jet = 0; jet < jets; jet++) {
        vec2_t aim = angle_direction((float)(jet % SPIRAL_ARMS) * (ANGLE_TURN / SPIRAL_ARMS) +
                                     0.07f * (float)wave->ticks);
        for (int left = (count + (jet + lucky) % jets) / jets; left > 0; left--) {
            vec2_t spray = vec2_step(aim, vec2_right(aim), rng_range(&game->flock_rng, 0, 0.3f));
            add_tracker(game, wave->gates[jet / SPIRAL_ARMS], vec2_normalise(spray));
        }
    }
}

void swarm_trackers_scatter(swarm_t *game, int count) {
    for (int i = 0; i < count; i++) {
        float x = rng_range(&game->flock_rng, 0, game->field.x);
        float y = rng_range(&game->flock_rng, 0, game->field.y);
        add_tracker(game, vec2(x, y),
                    angle_direction(rng_range(&game->flock_rng, -ANGLE_PI, ANGLE_PI)));
    }
}

static flock_forces_t gather_forces(const swarm_t *game) {
    const swarm_world_t *world = &game->world;
    flock_forces_t forces = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (swarm_ship_present(&world->ships[seat])) {
            forces.targets[forces.target_count++] = world->ships[seat].body.position;
        }
    }
    if (forces.target_count == 0) {
        // With nobody to chase, it wheels about the field.
        vec2_t lure = angle_polar(0.025f * (float)world->tick, 0.3f * game->field.y);
        forces.targets[forces.target_count++] = vec2_step(lure, game->field, 0.5f);
    }
    for (int i = 0; i < SWARM_BLASTS && forces.scare_count < FLOCK_MAX_SCARES; i++) {
        const swarm_blast_t *blast = &world->blasts[i];
        if (blast->age < blast->life && blast->scare_radius > 0) {
            forces.scares[forces.scare_count++] =
                (flock_scare_t){blast->position, blast->scare_radius};
        }
    }
    for (int i = 0; i < SWARM_HOLES; i++) {
        const swarm_hole_t *hole = &world->holes[i];
        if (hole->size > 0) {
            forces.wells[forces.well_count++] =
                (flock_well_t){hole->position, swarm_hole_mass(hole)};
        }
    }
    return forces;
}

static void add_trap(traps_t *list, body_t body, float radius, catcher_t catcher) {
    if (radius > 0) {
        vec2_t from = vec2_sub(body.position, body.velocity);
        list->traps[list->count] = (flock_trap_t){from, body.position, radius};
        list->catchers[list->count++] = catcher;
    }
}

// Ships come last, so that a tracker which is both shot and touched does no harm.
static void gather_traps(const swarm_world_t *world, traps_t *list) {
    for (int i = 0; i < SWARM_BLASTS; i++) {
        const swarm_blast_t *blast = &world->blasts[i];
        add_trap(list, (body_t){blast->position}, swarm_blast_reach(blast),
                 (catcher_t){BY_BLAST, blast->seat, i});
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const swarm_ship_t *ship = &world->ships[seat];
        for (int i = 0; i < SWARM_SHOTS; i++) {
            add_trap(list, ship->shots[i].body, ship->shots[i].life ? SHOT_RADIUS : 0,
                     (catcher_t){BY_SHOT, seat, i});
        }
        for (int i = 0; i < SWARM_MISSILES; i++) {
            add_trap(list, swarm_missile_body(&ship->missiles[i]),
                     ship->missiles[i].life ? MISSILE_RADIUS : 0, (catcher_t){BY_MISSILE, seat, i});
        }
    }
    for (int i = 0; i < SWARM_HOLES; i++) {
        add_trap(list, (body_t){world->holes[i].position}, SWARM_HOLE_RADIUS * world->holes[i].size,
                 (catcher_t){BY_HOLE, .index = i});
    }
    for (int i = 0; i < SWARM_ROCKS; i++) {
        add_trap(list, world->rocks[i].body, world->rocks[i].radius,
                 (catcher_t){BY_ROCK, .index = i});
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const swarm_ship_t *ship = &world->ships[seat];
        add_trap(list, ship->body, swarm_ship_present(ship) ? SWARM_SHIP_RADIUS : 0,
                 (catcher_t){BY_SHIP, seat});
    }
}

// The credit goes to the nearest ship, since that is the one they were chasing.
static void feed_hole(swarm_t *game, int index, float share) {
    vec2_t position = game->world.holes[index].position;
    game->show.feasts[index] = float_min(1, game->show.feasts[index] + share * 15);
    int seat = swarm_nearest_ship(game, position);
    if (seat < 0) {
        return;
    }
    swarm_ship_t *ship = &game->world.ships[seat];
    ship->feed = float_min(1, ship->feed + share / (FEED_FOR_DOUBLE * (float)ship->multiplier));
    if (ship->feed >= 1 && ship->multiplier < SWARM_MAX_MULTIPLIER) {
        ship->feed = 0;
        ship->multiplier++;
        swarm_notice(game, seat, "MULTIPLIER UP");
        swarm_ring(game, position, badge_colour(seat), 110);
        swarm_ripple(game, position, -14);
        swarm_sound(game, CUE_SWALLOW, position, 1, 0.9f + 0.05f * (float)ship->multiplier);
    }
}

static void score_kills(swarm_t *game, int seat, const flock_trap_t *trap, float share) {
    swarm_ship_earn(&game->world.ships[seat],
                    share * (float)(WAVE_POINTS * game->world.wave.number));
    // A tracker in a small wave dies with a pop; a large wave only crackles.
    if (share >= 0.005f || (game->world.tick + trap->caught) % 8 == 0) {
        swarm_sparks(game, trap->sample, COLOUR_CREAM, share >= 0.005f ? 4 : 2, 3);
    }
}

static void settle(swarm_t *game, catcher_t catcher, const flock_trap_t *trap, float share) {
    swarm_ship_t *ship = &game->world.ships[catcher.seat];
    switch (catcher.kind) {
    case BY_SHOT:
        ship->shots[catcher.index].hunger -= share;
        if (ship->shots[catcher.index].hunger <= 0) {
            ship->shots[catcher.index].life = 0;
            swarm_sound(game, CUE_POP, trap->to, 0.25f, 1.5f);
        }
        score_kills(game, catcher.seat, trap, share);
        break;
    case BY_MISSILE:
        if (share >= MISSILE_FUSE) {
            swarm_missile_burst(game, catcher.seat, &ship->missiles[catcher.index]);
        }
        score_kills(game, catcher.seat, trap, share);
        break;
    case BY_BLAST:
        score_kills(game, catcher.seat, trap, share);
        break;
    case BY_HOLE:
        feed_hole(game, catcher.index, share);
        break;
    case BY_SHIP:
        swarm_ship_hurt(game, catcher.seat, share * menace(game));
        break;
    case BY_ROCK:
        break;
    }
}

void swarm_trackers_tick(swarm_t *game) {
    flock_forces_t forces = gather_forces(game);
    traps_t list;
    list.count = 0;
    gather_traps(&game->world, &list);
    flock_hits_step(game->hits, &game->flock, &forces, list.traps, list.count);
    for (int i = 0; i < list.count; i++) {
        if (list.traps[i].caught > 0) {
            float share = (float)list.traps[i].caught / (float)game->world.wave.size;
            settle(game, list.catchers[i], &list.traps[i], share);
        }
    }
}
