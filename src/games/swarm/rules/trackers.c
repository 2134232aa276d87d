// Joins the game to its flock: what destroys it, and what that is worth. Harm and
// points go by the share of the wave caught, never by the count.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "math/angle.h"

enum { WAVE_POINTS = 1000, HERD_POINTS = 10000, BOSS_SCATTER_TICKS = 24, BOSS_TIRING_TICKS = 1200 };
enum { BITES = 1000, BITE_DRAWS = 16 };

#define STRAY_CREDIT 0.2f // for a shepherd who did not whistle
#define MISSILE_RADIUS 5.0f
#define MISSILE_FUSE 0.002f  // the share of the wave in one tick that sets a missile off
#define FEED_FOR_DOUBLE 0.2f // the share of a wave that a hole must eat; each step takes more
// A boss is tough: a shot is spent this many times sooner in it, and cuts and bites are this fine.
#define BOSS_TOUGHNESS 18.0f
#define BOSS_CUT 0.5f
#define BOSS_BITE 0.22f
#define BOSS_HARM 2.0f
#define BOSS_POINTS 5.0f

typedef enum { BY_SHOT, BY_MISSILE, BY_BLAST, BY_HOLE, BY_ROCK, BY_SHIP } catcher_kind_t;

typedef struct {
    catcher_kind_t kind;
    int seat, index;
} catcher_t;

typedef struct {
    flock_trap_t traps[FLOCK_MAX_TRAPS];
    catcher_t catchers[FLOCK_MAX_TRAPS];
    int count;
    bool in_boss;
} traps_t;

_Static_assert(SEAT_COUNT *(SWARM_SHOTS + SWARM_MISSILES + 1) + SWARM_BLASTS + SWARM_HOLES +
                       SWARM_ROCKS <=
                   FLOCK_MAX_TRAPS,
               "everything that catches needs a trap");

// The shields that a whole flock would wear out. Each further player draws off some of it.
static float menace(const swarm_t *game) {
    float alone = game->rules->menace + game->rules->menace_growth * (float)swarm_level(game);
    float late = (float)int_clamp(swarm_level(game) - SWARM_FULL_WAVE, 0, 30);
    alone += game->rules->late_menace * late * late;
    return alone * (0.65f + 0.35f * (float)swarm_players(game));
}

static void add_trap(traps_t *list, body_t body, float radius, catcher_t catcher) {
    if (radius > 0) {
        vec2_t from = vec2_sub(body.position, body.velocity);
        list->traps[list->count] = (flock_trap_t){from, body.position, radius};
        list->catchers[list->count++] = catcher;
    }
}

static void add_weapons(const swarm_ship_t *ship, int seat, float width, traps_t *list) {
    for (int i = 0; i < SWARM_SHOTS; i++) {
        const swarm_shot_t *shot = &ship->shots[i];
        add_trap(list, shot->body, shot->life ? width * swarm_weapons[shot->weapon].radius : 0,
                 (catcher_t){BY_SHOT, seat, i});
    }
    for (int i = 0; i < SWARM_MISSILES; i++) {
        add_trap(list, swarm_missile_body(&ship->missiles[i]),
                 ship->missiles[i].life ? MISSILE_RADIUS : 0, (catcher_t){BY_MISSILE, seat, i});
    }
}

// A boss is softer the longer it has fought, so that poor guns do not make a fight drag; and harder
// against more players, so that it lasts as long.
static float boss_softness(const swarm_t *game) {
    float age = float_min((float)game->arc.boss.ticks / BOSS_TIRING_TICKS, 2);
    return (0.8f + age * age * age) / (0.4f + 0.6f * (float)int_max(1, swarm_players(game)));
}

// Ships come last, so that a tracker which is both shot and touched does no harm. Holes and rocks
// leave a boss alone.
static void gather_traps(const swarm_t *game, traps_t *list) {
    const swarm_world_t *world = &game->world;
    float width = list->in_boss ? float_min(BOSS_CUT * boss_softness(game), 2) : 1;
    for (int i = 0; i < SWARM_BLASTS; i++) {
        const swarm_blast_t *blast = &world->blasts[i];
        add_trap(list, (body_t){blast->position},
                 swarm_blast_reach(blast) *
                     (list->in_boss ? BOSS_BITE * float_sqrt(boss_softness(game)) : 1),
                 (catcher_t){BY_BLAST, blast->seat, i});
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        add_weapons(&world->ships[game->order[turn]], game->order[turn], width, list);
    }
    for (int i = 0; i < SWARM_HOLES && !list->in_boss; i++) {
        add_trap(list, (body_t){world->holes[i].position}, SWARM_HOLE_RADIUS * world->holes[i].size,
                 (catcher_t){BY_HOLE, .index = i});
    }
    for (int i = 0; i < SWARM_ROCKS && !list->in_boss; i++) {
        add_trap(list, world->rocks[i].body, world->rocks[i].radius,
                 (catcher_t){BY_ROCK, .index = i});
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        const swarm_ship_t *ship = &world->ships[game->order[turn]];
        add_trap(list, ship->body, swarm_ship_present(ship) ? SWARM_SHIP_RADIUS : 0,
                 (catcher_t){BY_SHIP, game->order[turn]});
    }
}

static void feed(swarm_t *game, int index, int seat, float share) {
    vec2_t position = game->world.holes[index].position;
    swarm_ship_t *ship = &game->world.ships[seat];
    if (game->mode->unarmed) {
        swarm_ship_earn(ship, share * HERD_POINTS);
    }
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

// Those who whistle near it share the credit. Failing them it goes to the nearest ship, since that
// is the one they were chasing.
static void feed_hole(swarm_t *game, int index, float share) {
    int whistlers = swarm_hole_whistlers(game, index);
    int nearest = swarm_nearest_ship(game, game->world.holes[index].position);
    game->show.feasts[index] = float_min(1, game->show.feasts[index] + share * 15);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (whistlers >> seat & 1) {
            feed(game, index, seat, share / (float)__builtin_popcount((unsigned)whistlers));
        }
    }
    if (!whistlers && nearest >= 0) {
        feed(game, index, nearest, game->mode->unarmed ? STRAY_CREDIT * share : share);
    }
}

static void score_kills(swarm_t *game, int seat, const flock_trap_t *trap, float share) {
    swarm_ship_earn(&game->world.ships[seat], share * (float)(WAVE_POINTS * swarm_level(game)));
    // A tracker in a small wave dies with a pop; a large wave only crackles.
    if (share >= 0.005f || (game->world.tick + trap->caught) % 8 == 0) {
        swarm_sparks(game, trap->sample, COLOUR_CREAM, share >= 0.005f ? 4 : 2, 3);
    }
}

// Each becomes two, which fly out to either side of the shot.
static void split(swarm_t *game, const flock_trap_t *trap) {
    int room = game->world.wave.size - swarm_trackers_alive(game);
    int count = int_clamp(2 * trap->caught, 0, int_min(room, game->arc.shards));
    vec2_t along = angle_direction(angle_of(vec2_sub(trap->to, trap->from)));
    game->arc.shards -= count;
    for (int i = 0; i < count; i++) {
        vec2_t out = vec2_scale(vec2_right(along), i % 2 ? 1 : -1);
        out = vec2_normalise(vec2_step(out, along, rng_range(&game->flock_rng, 0.3f, 0.6f)));
        swarm_tracker_add(game, vec2_step(trap->sample, out, 14), out);
    }
}

// A shot's hunger is only a few trackers of a small flock, and less than one in a boss, so always
// rounding it up would make a small flock the easier.
static void sate(swarm_t *game, swarm_shot_t *shot, float share, bool in_boss) {
    float toughness = in_boss ? BOSS_TOUGHNESS / boss_softness(game) : 1;
    float half_a_tracker = 0.5f * toughness / (float)game->world.wave.size;
    shot->hunger -= share * toughness;
    if (shot->hunger <= (game->rules->evens_flocks ? half_a_tracker : 0)) {
        shot->life = 0;
        swarm_sound(game, CUE_POP, shot->body.position, 0.25f, 1.5f);
    }
}

// The share of the wave that bites when that many touch a ship. It goes in whole thousandths,
// drawn by chance so that they bunch as those of a flock of a thousand do. A large flock would
// otherwise wear a shield away too smoothly to be noticed in time to bomb it, where a small one
// gives sharp warnings.
static float bite(swarm_t *game, int caught) {
    int size = game->world.wave.size;
    if (!game->rules->evens_flocks || size <= BITES) {
        return (float)caught / (float)size;
    }
    float each = (float)caught * BITES / BITE_DRAWS / (float)size;
    int bites = 0;
    for (int i = 0; i < BITE_DRAWS; i++) {
        bites += (int)(each + rng_unit(&game->flock_rng));
    }
    return (float)bites / BITES;
}

static void settle(swarm_t *game, catcher_t catcher, const flock_trap_t *trap, bool in_boss) {
    swarm_ship_t *ship = &game->world.ships[catcher.seat];
    float share = (float)trap->caught / (float)game->world.wave.size;
    float worth = in_boss ? BOSS_POINTS * share : share;
    switch (catcher.kind) {
    case BY_SHOT:
        sate(game, &ship->shots[catcher.index], share, in_boss);
        score_kills(game, catcher.seat, trap, worth);
        if (game->arc.shards > 0) {
            split(game, trap);
        }
        break;
    case BY_MISSILE:
        if (share >= MISSILE_FUSE / (in_boss ? BOSS_TOUGHNESS : 1)) {
            swarm_missile_burst(game, catcher.seat, &ship->missiles[catcher.index]);
        }
        score_kills(game, catcher.seat, trap, worth);
        break;
    case BY_BLAST:
        score_kills(game, catcher.seat, trap, worth);
        break;
    case BY_HOLE:
        feed_hole(game, catcher.index, share);
        break;
    case BY_SHIP:
        swarm_ship_hurt(game, catcher.seat,
                        bite(game, trap->caught) * menace(game) * (in_boss ? BOSS_HARM : 1));
        break;
    case BY_ROCK:
        break;
    }
}

static void step(swarm_t *game, flock_t *flock, const flock_forces_t *forces, bool caught) {
    traps_t list;
    list.count = 0;
    list.in_boss = flock == &game->body;
    if (caught) {
        gather_traps(game, &list);
    }
    swarm_effects_follow_step(game, list.in_boss);
    flock_hits_step(game->hits, flock, forces, list.traps, list.count);
    for (int i = 0; i < list.count; i++) {
        if (list.traps[i].caught > 0) {
            settle(game, list.catchers[i], &list.traps[i], list.in_boss);
        }
    }
}

// A bomb blows a crater in a boss, which soon closes.
static flock_forces_t boss_forces(const swarm_t *game) {
    flock_forces_t forces = {.bones = game->arc.boss.bones, .mirror = game->arc.boss.mirror};
    for (int i = 0; i < SWARM_BLASTS && forces.scare_count < FLOCK_MAX_SCARES; i++) {
        const swarm_blast_t *blast = &game->world.blasts[i];
        if (blast->age < int_min(blast->life, BOSS_SCATTER_TICKS) && blast->scare_radius > 0) {
            forces.scares[forces.scare_count++] =
                (flock_scare_t){blast->position, 0.4f * blast->scare_radius};
        }
    }
    return forces;
}

void swarm_trackers_tick(swarm_t *game) {
    flock_forces_t forces = swarm_kind_forces(game);
    game->show.spot_counts[1] = 0;
    step(game, &game->flock, &forces, swarm_fighting(game));
    if (game->body.count > 0) {
        forces = boss_forces(game);
        step(game, &game->body, &forces, swarm_boss_active(game));
    }
}
