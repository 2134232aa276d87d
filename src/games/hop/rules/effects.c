#include "games/hop/rules/rules.h"

void hop_effect_sound(hop_t *game, cue_kind_t kind, vec2_t at, float level, float pitch) {
    events_sound(game->events, kind, at.x / game->world.width, level, pitch);
}

void hop_effect_dust(hop_t *game, vec2_t at, colour_t colour) {
    particles_burst(&game->show.particles,
                    (particle_t){PARTICLE_DOT, colour, at, vec2(0, -0.9f), 2.6f, 0.1f, 0.04f, 20},
                    6, 1.5f);
}

void hop_effect_burst(hop_t *game, vec2_t at, float radius, colour_t colour) {
    particles_t *particles = &game->show.particles;
    particles_add(particles,
                  (particle_t){PARTICLE_LIGHT, COLOUR_CREAM, at, .size = 2 * radius, .life = 8});
    particles_add(particles,
                  (particle_t){PARTICLE_RING, COLOUR_WHITE, at, .size = 2 * radius, .life = 16});
    particles_burst(
        particles,
        (particle_t){PARTICLE_DOT, colour, at, vec2(0, -1), 2.5f + radius / 9, 0.12f, 0.04f, 36},
        8 + (int)radius / 2, 2.4f + radius / 10);
    particles_burst(
        particles,
        (particle_t){PARTICLE_SPARK, COLOUR_CREAM, at, .size = 1.2f, .drag = 0.1f, .life = 14}, 6,
        4 + radius / 6);
}

void hop_effect_trail(hop_t *game, vec2_t at, colour_t colour) {
    particles_burst(&game->show.particles,
                    (particle_t){PARTICLE_DOT, colour, at, .size = 3.6f, .life = 14}, 1, 0.7f);
}

void hop_effect_confetti(hop_t *game, vec2_t at, int count, float speed) {
    particles_t *particles = &game->show.particles;
    for (int i = 0; i < count; i++) {
        colour_t colour = colour_wheel(rng_unit(&particles->rng));
        particles_burst(
            particles,
            (particle_t){PARTICLE_DOT, colour, at, vec2(0, -1.5f), 3.2f, 0.06f, 0.05f, 90}, 1,
            speed);
    }
}

void hop_effect_celebrate(hop_t *game) {
    const hop_world_t *world = &game->world;
    int length = world->phase == STAGE_WON ? HOP_WON_TICKS : HOP_CLEAR_TICKS;
    if (world->phase_ticks % 12 == 0 && world->phase_ticks < length - 50) {
        rng_t *rng = &game->show.particles.rng;
        float x = world->width * rng_range(rng, 0.1f, 0.9f);
        float y = rng_range(rng, -190, -70);
        hop_effect_burst(game, vec2(x, y), 14, colour_wheel(rng_unit(rng)));
        hop_effect_confetti(game, vec2(x, y), world->phase == STAGE_WON ? 14 : 0, 4);
    }
}

void hop_effect_notice(hop_t *game, int seat, const char *text) {
    game->show.notices[seat] = text;
    game->show.noticed[seat] = game->world.tick;
}

// The badges' colours, bright enough to stand out against leaves and sky.
colour_t hop_effect_frog_colour(int seat) {
    static const colour_t colours[SEAT_COUNT] = {0xffff5a50U, 0xff4c9cffU, 0xffffd83eU,
                                                 0xff7fd83cU};
    return colours[seat];
}

colour_t hop_effect_ball_colour(const hop_ball_t *ball) {
    // None is a frog's.
    static const colour_t colours[HOP_BALL_COLOURS] = {COLOUR_VIOLET, COLOUR_ORANGE, COLOUR_PINK,
                                                       COLOUR_TEAL};
    return colours[ball->bounces % HOP_BALL_COLOURS];
}
