// A figure's life: it gathers from all round, goes through its phases, and flies apart.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

enum {
    GATHER_TICKS = 80,
    HARMLESS_TICKS = SWARM_WARNING_TICKS + 30,
    LONGEST_PHASE = 14 * GAME_TICKS_PER_SECOND,
    FADING_FROM = 40 * GAME_TICKS_PER_SECOND,
    LONGEST_FIGHT = 55 * GAME_TICKS_PER_SECOND,
};

#define REMNANT 0.4f // it is beaten when only this share of it is left
#define PULL_REACH 420.0f

void swarm_boss_begin(swarm_t *game, swarm_figure_t figure) {
    int size = figure == FIGURE_NONE ? 0 : game->world.wave.size * 3 / 4;
    game->body.count = 0;
    game->arc.boss = (swarm_boss_t){(int32_t)figure, .size = size, .to_come = size, .mirror = 1};
    if (figure != FIGURE_NONE) {
        swarm_figure_pose(game);
    }
}

bool swarm_boss_active(const swarm_t *game) {
    return swarm_fighting(game) && game->arc.boss.size > 0 &&
           game->arc.boss.ticks >= HARMLESS_TICKS;
}

float swarm_boss_health(const swarm_t *game) {
    const swarm_boss_t *boss = &game->arc.boss;
    float left = (float)(game->body.count + boss->to_come) / (float)boss->size;
    return (left - REMNANT) / (1 - REMNANT);
}

// Inward, and round with its spin.
vec2_t swarm_boss_pull(const swarm_t *game, vec2_t position) {
    const swarm_boss_t *boss = &game->arc.boss;
    vec2_t inward = vec2_sub(boss->body.position, position);
    float strength = boss->pull * float_max(0, 1 - vec2_length(inward) / PULL_REACH);
    return vec2_scale(vec2_rotate(vec2_normalise(inward), vec2(0.8f, -0.6f)), strength);
}

static void gather(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    rng_t *rng = &game->flock_rng;
    int count = boss->to_come / int_max(1, GATHER_TICKS - boss->ticks);
    boss->to_come -= count;
    // They take the place of loose ones, if the board has no room for both.
    game->flock.count =
        int_min(game->flock.count, game->options.trackers - game->body.count - count);
    for (int i = 0; i < count; i++) {
        flock_place_t place = swarm_figure_place((swarm_figure_t)boss->figure, rng);
        // In a few streams, which wheel round.
        float angle =
            (float)(i % 7) * (ANGLE_TURN / 7) + 0.03f * ((float)boss->ticks + rng_unit(rng));
        vec2_t from = vec2_add(boss->body.position, angle_polar(angle, rng_range(rng, 380, 400)));
        flock_add_to_formation(&game->body, place, from, rng_range(rng, 0.7f, 1.15f));
    }
}

// It changes its ways as it is worn down, or if the players take too long.
static void follow_phase(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    float worn = (1 - swarm_boss_health(game)) * SWARM_BOSS_PHASES;
    if (boss->phase + 1 < SWARM_BOSS_PHASES &&
        (worn >= (float)(boss->phase + 1) || boss->phase_ticks >= LONGEST_PHASE)) {
        boss->phase++;
        boss->phase_ticks = 0;
        swarm_ripple(game, boss->body.position, 30);
        swarm_sound(game, CUE_HORN, boss->body.position, 1, 0.5f);
        particles_shake(&game->show.particles, 7);
    }
}

// Or a player who never fired could dodge it, and earn points, for ever.
static void fade(swarm_t *game) {
    const swarm_boss_t *boss = &game->arc.boss;
    float late = (float)(boss->ticks - FADING_FROM) / (LONGEST_FIGHT - FADING_FROM);
    float most = float_lerp(1, REMNANT, float_max(0, late));
    game->body.count = int_min(game->body.count, (int)(float_max(0, most) * (float)boss->size));
}

static void fly_apart(swarm_boss_t *boss) {
    for (int i = 0; i < FLOCK_MAX_BONES; i++) {
        boss->bones[i].axis = vec2_rotate(boss->bones[i].axis, vec2(1.05f, 0.01f));
    }
    boss->pull = 0;
}

void swarm_boss_tick(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    bool fading = game->arc.stage == STAGE_VICTORY &&
                  game->arc.stage_ticks > SWARM_VICTORY_TICKS - SWARM_BEATEN_TICKS;
    if (boss->size == 0 || game->arc.stage == STAGE_CHOICE) {
        return;
    }
    if (game->arc.stage == STAGE_BEATEN || fading) {
        fly_apart(boss);
        return;
    }
    boss->ticks++;
    boss->phase_ticks++;
    swarm_figure_pose(game);
    gather(game);
    if (swarm_boss_active(game)) {
        fade(game);
        follow_phase(game);
    }
}
