// The kinds of tracker, and the forces that make each fly as it does.
#include "base/count.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

enum { SHIFT_TICKS = 210, RING_TICKS = 230, RING_HELD_TICKS = 150 };

#define RING_RADIUS 125.0f
#define WEAVE_RATE 0.085f

static const struct {
    float slowest, fastest;
    float widest, sharpest; // turns, in degrees a tick
    float lead;             // it makes for where a ship will be in this many ticks
    flock_manner_t manner;
    flock_dodge_t dodge;
} kinds[KIND_COUNT] = {
    [KIND_CHASERS] = {1.5f, 4, 0.8f, 3.8f},
    [KIND_FLANKERS] = {2.6f, 4.4f, 2.2f, 4.2f, 14, FLOCK_SWERVE},
    [KIND_RINGERS] = {4.2f, 6.4f, 4.5f, 8, 8, FLOCK_SWERVE},
    [KIND_DODGERS] = {2.8f, 4.6f, 4, 8, 0, FLOCK_DODGE, {0.42f, 0.15f, 1}},
    [KIND_SPLITTERS] = {2, 4.2f, 1.2f, 3.4f},
    [KIND_COMETS] = {5.2f, 6, 1.6f, 2, 16},
    [KIND_WEAVERS] = {3, 4.4f, 5, 7, 6, FLOCK_SWERVE},
    [KIND_CREEPERS] = {2.8f, 4.6f, 5, 9, 0, FLOCK_DODGE, {1.1f, -0.35f, 1}},
    [KIND_SHIFTERS] = {2.8f, 4.8f, 4, 7.5f},
};

swarm_kind_t swarm_kind_now(const swarm_t *game) {
    static const swarm_kind_t tricks[] = {KIND_FLANKERS, KIND_RINGERS, KIND_WEAVERS, KIND_DODGERS};
    swarm_kind_t kind = swarm_plan(game)->kind;
    return kind == KIND_SHIFTERS
               ? tricks[int_wrap(game->world.wave.ticks / SHIFT_TICKS - 1, COUNT_OF(tricks))]
               : kind;
}

static float tempo(const swarm_t *game) {
    static const float by_difficulty[DIFFICULTY_COUNT] = {0.88f, 1, 1.1f};
    float beyond = (float)(swarm_level(game) - SWARM_FULL_WAVE);
    return by_difficulty[game->options.difficulty] *
           float_min(1 + game->rules->quickening * beyond, 1.8f);
}

// Those that take turns steer half as often, so twice as hard.
static float steering_gain(const swarm_t *game) {
    return game->rules->take_turns ? 2 : 1;
}

void swarm_tracker_add(swarm_t *game, vec2_t position, vec2_t heading) {
    rng_t *rng = &game->flock_rng;
    swarm_kind_t kind = swarm_plan(game)->kind;
    flock_member_t member = {.heading = heading};
    float pace = tempo(game);
    member.speed = rng_range(rng, kinds[kind].slowest, kinds[kind].fastest) * pace;
    member.turn = rng_range(rng, kinds[kind].widest, kinds[kind].sharpest) * ANGLE_DEGREE * pace *
                  steering_gain(game);
    // Spread over a tick's travel, or each tick's batch would show as a band.
    member.position = vec2_step(position, member.heading, member.speed * rng_range(rng, 2, 5));
    flock_add(&game->flock, member);
}

void swarm_trackers_scatter(swarm_t *game, int count) {
    for (int i = 0; i < count; i++) {
        float x = rng_range(&game->flock_rng, 0, game->field.x);
        float y = rng_range(&game->flock_rng, 0, game->field.y);
        swarm_tracker_add(game, vec2(x, y),
                          angle_direction(rng_range(&game->flock_rng, -ANGLE_PI, ANGLE_PI)));
    }
}

static flock_swerve_t swerve_of(swarm_kind_t kind, int ticks) {
    const flock_slope_t straight = {1, 0, 1, 1};
    if (kind == KIND_RINGERS) {
        // They circle at a distance, then draw the ring shut.
        float closing = (float)(int_wrap(ticks, RING_TICKS) - RING_HELD_TICKS) / 45;
        float radius = RING_RADIUS * float_clamp(1 - closing, 0.05f, 1);
        return (flock_swerve_t){{-1.4f, 1.4f / (radius * radius), -1.4f, 3}, straight};
    }
    if (kind == KIND_WEAVERS) {
        float sway = 1.7f * angle_sin(WEAVE_RATE * (float)ticks);
        return (flock_swerve_t){
            straight, {0, sway / (130 * 130), -float_abs(sway), float_abs(sway)}, 0.5f};
    }
    // Flankers swing wide while they are far off.
    return (flock_swerve_t){straight, {-0.15f, 1.0f / (170 * 170), 0, 1.35f}, 0.5f};
}

static void add_targets(const swarm_t *game, float lead, flock_forces_t *forces) {
    for (int turn = 0; turn < SEAT_COUNT && swarm_fighting(game); turn++) {
        const swarm_ship_t *ship = &game->world.ships[game->order[turn]];
        if (swarm_ship_present(ship)) {
            forces->aims[forces->target_count] = angle_direction(ship->aim);
            forces->targets[forces->target_count++] =
                vec2_step(ship->body.position, ship->body.velocity, lead);
        }
    }
    if (forces->target_count == 0) {
        // With nobody to chase, it wheels about the field.
        vec2_t lure = angle_polar(0.025f * (float)game->world.tick, 0.3f * game->field.y);
        forces->targets[forces->target_count++] = vec2_step(lure, game->field, 0.5f);
    }
}

flock_forces_t swarm_kind_forces(const swarm_t *game) {
    const swarm_world_t *world = &game->world;
    swarm_kind_t kind = swarm_kind_now(game);
    flock_forces_t forces = {.manner = kinds[kind].manner,
                             .swerve = swerve_of(kind, world->wave.ticks - SWARM_WARNING_TICKS),
                             .dodge = kinds[kind].dodge,
                             .take_turns = game->rules->take_turns};
    add_targets(game, kinds[kind].lead, &forces);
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
                (flock_well_t){hole->position, swarm_hole_mass(hole) * steering_gain(game)};
        }
    }
    return forces;
}
