#include "games/swarm/rules/effects.h"

#include "gfx/badge.h"
#include "math/angle.h"

enum {
    HUM_SAMPLES = 32,
    LAST_PUSH_TICKS = 15 * GAME_TICKS_PER_SECOND,
    FLASH_GAP = 24, // ticks: more than three large flashes in a second can bring on a seizure
};

#define HUM_RANGE 220.0f

void swarm_sound(swarm_t *game, cue_kind_t kind, vec2_t position, float level, float pitch) {
    events_sound(game->events, kind, position.x / game->field.x, level, pitch);
}

void swarm_sparks(swarm_t *game, vec2_t position, colour_t colour, int count, float speed) {
    particle_t spark = {PARTICLE_SPARK, colour,        position,
                        .size = 1.3f,   .drag = 0.06f, .life = 14 + (int)(speed * 3)};
    particles_burst(&game->show.particles, spark, count, speed);
}

void swarm_ring(swarm_t *game, vec2_t position, colour_t colour, float radius) {
    particles_add(&game->show.particles,
                  (particle_t){PARTICLE_RING, colour, position, .size = radius, .life = 24});
}

void swarm_exhaust(swarm_t *game, vec2_t position, vec2_t velocity, colour_t colour) {
    particles_add(&game->show.particles,
                  (particle_t){PARTICLE_PUFF, COLOUR_ALPHA(colour, 170), position, velocity,
                               .size = 5.5f, .drag = 0.08f, .life = 18});
}

void swarm_trail(swarm_t *game, body_t body, colour_t colour) {
    if (game->world.tick % 2 == 0) {
        particles_add(&game->show.particles, (particle_t){PARTICLE_PUFF, COLOUR_ALPHA(colour, 200),
                                                          body.position, .size = 4, .life = 18});
    }
}

void swarm_ripple(swarm_t *game, vec2_t position, float strength) {
    swarm_show_t *show = &game->show;
    show->ripples[show->next_ripple] = (swarm_ripple_t){position, strength, 0};
    show->next_ripple = (show->next_ripple + 1) % SWARM_RIPPLES;
}

void swarm_explosion(swarm_t *game, vec2_t position, colour_t colour, float size) {
    particles_t *particles = &game->show.particles;
    bool large = size > 50;
    if (large && game->show.flash_wait > 0) {
        swarm_sparks(game, position, colour, 16, 2 + size * 0.07f);
        return;
    }
    particles_explode(particles,
                      (explosion_t){position, .radius = float_min(0.6f * size, 60), colour});
    if (large) {
        game->show.flash_wait = FLASH_GAP;
        swarm_ripple(game, position, size * 0.2f);
        particles_shake(particles, size * 0.06f);
    }
}

void swarm_firework(swarm_t *game, colour_t colour) {
    rng_t *rng = &game->show.particles.rng;
    vec2_t out = angle_direction(rng_range(rng, -ANGLE_PI, ANGLE_PI));
    vec2_t position =
        vec2(game->field.x * (0.5f + 0.38f * out.x), game->field.y * (0.5f + 0.38f * out.y));
    swarm_sparks(game, position, colour_lighten(colour, 0.3f), 46, 8);
    swarm_ring(game, position, colour, 70);
    swarm_sound(game, CUE_POP, position, 0.7f, 0.6f);
}

void swarm_show_points(swarm_t *game, vec2_t position, int seat, int points) {
    particles_add(&game->show.particles,
                  (particle_t){PARTICLE_SCORE, colour_lighten(badge_colour(seat), 0.5f), position,
                               vec2(0, 0), .life = 45, .number = points});
}

void swarm_notice(swarm_t *game, int seat, const char *text) {
    game->show.notices[seat] = text;
    game->show.notice_ticks[seat] = SWARM_NOTICE_TICKS;
}

void swarm_warn_of_shield(swarm_t *game, int seat) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    if (game->show.notice_ticks[seat] == 0) {
        swarm_notice(game, seat,
                     game->mode->unarmed ? "[B]: SHOO!"
                     : ship->bombs > 0   ? "[B]: BOMB!"
                                         : "LOW SHIELD");
        swarm_sound(game, CUE_WARNING, ship->body.position, 0.5f, 1.6f);
    }
}

// The share of a sample of the flock that is close to this ship.
static float flock_nearness(const flock_t *flock, const swarm_ship_t *ship) {
    int near = 0, samples = int_min(HUM_SAMPLES, flock->count);
    for (int i = 0; i < samples; i++) {
        vec2_t position = flock_position(flock, i * (flock->count / samples));
        near += contact_circles(position, 0, ship->body.position, HUM_RANGE);
    }
    return (float)near / HUM_SAMPLES;
}

void swarm_effects_drone(swarm_t *game) {
    cues_t *sound = &game->events->sound;
    drone_t *thrust = &sound->drones[DRONE_THRUST], *hum = &sound->drones[DRONE_FLOCK];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const swarm_ship_t *ship = &game->world.ships[seat];
        if (swarm_ship_present(ship)) {
            thrust->level = float_max(thrust->level, ship->thrust * 0.7f);
            thrust->rate = float_max(thrust->rate, 0.4f + 0.6f * ship->boost);
            hum->rate = float_max(hum->rate, flock_nearness(&game->flock, ship));
        }
    }
    float fullness = (float)game->flock.count / (float)int_max(1, game->world.wave.size);
    hum->level = float_min(1, fullness * (0.3f + 0.1f * (float)swarm_level(game)));
    sound->tune = game->world.ending_ticks ? NULL : "swarm";
    if (game->body.count > 0) {
        sound->lift = 0.7f + 0.15f * (float)game->arc.boss.phase;
    } else if (game->last_tick > 0 && game->last_tick - game->world.tick < LAST_PUSH_TICKS) {
        sound->lift = 1;
    }
}

static void locate(const void *context, const flock_t *flock, int begin, int end) {
    const swarm_t *game = context;
    const swarm_show_t *show = &game->show;
    glow_view_t lens = show->lens;
    lens.origin = vec2_step(lens.origin, show->particles.shake_offset, lens.zoom);
    glow_locate(show->glow, flock, &lens, begin, end,
                show->spots[flock->x == game->body.x] + begin);
}

void swarm_effects_follow_step(swarm_t *game, bool body) {
    swarm_show_t *show = &game->show;
    bool steady =
        show->lens.zoom > 0 && show->lens.rewind == 0 && show->drawn_tick == game->world.tick - 1;
    flock_hits_visit(game->hits, steady ? locate : NULL, game);
    show->spots_tick = steady ? game->world.tick : -1;
    show->spot_counts[body] = body ? game->body.count : game->flock.count;
}

void swarm_effects_age(swarm_t *game) {
    swarm_show_t *show = &game->show;
    if (game->art) {
        particles_tick(&show->particles);
    }
    for (int i = 0; i < SWARM_RIPPLES; i++) {
        show->ripples[i].age = int_min(show->ripples[i].age + 1, SWARM_RIPPLE_TICKS);
    }
    for (int i = 0; i < SWARM_HOLES; i++) {
        show->feasts[i] = float_approach(show->feasts[i], 0, 0.02f);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        show->notice_ticks[seat] = int_max(0, show->notice_ticks[seat] - 1);
    }
    show->flash_wait = int_max(0, show->flash_wait - 1);
    show->pouring = float_approach(show->pouring, 0, 0.03f);
}
