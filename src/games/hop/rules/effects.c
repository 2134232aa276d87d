#include "base/count.h"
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

colour_t hop_effect_ball_colour(const hop_ball_t *ball) {
    // No green: that is for frogs, apples and the scenery.
    static const colour_t colours[] = {COLOUR_RED,    COLOUR_ORANGE, COLOUR_PINK,
                                       COLOUR_VIOLET, COLOUR_BLUE,   COLOUR_YELLOW};
    return colours[ball->bounces % COUNT_OF(colours)];
}
