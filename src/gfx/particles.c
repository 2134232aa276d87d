#include "gfx/particles.h"

#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/angle.h"
#include "math/ease.h"

void particles_add(particles_t *particles, particle_t particle) {
    ASSERT(particle.life > 0 && particle.drag >= 0 && particle.drag <= 1);
    particles->all[particles->next] = particle;
    particles->next = (particles->next + 1) % PARTICLES_MAX;
}

static vec2_t any_direction(rng_t *rng) {
    return angle_direction(rng_range(rng, -ANGLE_PI, ANGLE_PI));
}

void particles_burst(particles_t *particles, particle_t particle, int count, float speed) {
    rng_t *rng = &particles->rng;
    for (int i = 0; i < count; i++) {
        particle_t copy = particle;
        vec2_t direction = any_direction(rng);
        copy.velocity = vec2_step(copy.velocity, direction, speed * rng_range(rng, 0.3f, 1));
        copy.size *= rng_range(rng, 0.6f, 1.2f);
        copy.life = 1 + (int)((float)copy.life * rng_range(rng, 0.6f, 1));
        particles_add(particles, copy);
    }
}

void particles_shake(particles_t *particles, float distance) {
    particles->shake = float_max(particles->shake, distance);
}

void particles_tick(particles_t *particles) {
    for (int i = 0; i < PARTICLES_MAX; i++) {
        particle_t *particle = &particles->all[i];
        if (particle->age < particle->life) {
            particle->age++;
            particle->velocity = vec2_scale(particle->velocity, 1 - particle->drag);
            particle->velocity.y += particle->gravity;
            particle->position = vec2_add(particle->position, particle->velocity);
        }
    }
    particles->shake_offset = vec2_scale(any_direction(&particles->rng), particles->shake);
    particles->shake = particles->shake > 0.3f ? particles->shake * 0.85f : 0;
}

static void draw_one(const particle_t *particle, const canvas_t *canvas,
                     const particles_view_t *view) {
    vec2_t turn = vec2_scale(view->turn, view->zoom);
    vec2_t step = vec2_rotate(particle->velocity, turn);
    vec2_t at = vec2_add(view->origin, vec2_rotate(particle->position, turn));
    at = vec2_step(at, step, -view->rewind);
    float size = particle->size * view->zoom, margin = 2 * size + 40 * (float)view->unit;
    if (at.x < -margin || at.y < -margin || at.x > (float)canvas->width + margin ||
        at.y > (float)canvas->height + margin) {
        return;
    }
    float spent = (float)particle->age / (float)particle->life, left = 1 - spent;
    colour_t colour = particle->colour;
    switch (particle->kind) {
    case PARTICLE_DOT:
        draw_disc(canvas, at, size * ease_out(left), colour);
        break;
    case PARTICLE_PUFF:
        draw_disc(canvas, at, size * (0.45f + 0.55f * ease_out(spent)), colour_fade(colour, left));
        break;
    case PARTICLE_SPARK:
        draw_line(canvas, vec2_step(at, step, -2), at, 2 * size * ease_out(left), colour);
        break;
    case PARTICLE_LIGHT:
        draw_light(canvas, at, size, colour_fade(colour, left));
        break;
    case PARTICLE_RING:
        draw_ring(canvas, at, size * ease_out(spent), 1 + float_min(size / 6, 6) * left,
                  colour_fade(colour, 2 * left));
        break;
    case PARTICLE_SCORE: {
        text_style_t style = {.scale = view->unit,
                              .colour = colour_fade(colour, 4 * left),
                              .align = TEXT_CENTRE,
                              .bold = true,
                              .outline = true};
        text_draw(canvas, float_round(at.x), float_round(at.y) - TEXT_HEIGHT * view->unit / 2,
                  style, text_number(particle->number).text);
        break;
    }
    }
}

void particles_draw(const particles_t *particles, const canvas_t *canvas, particles_view_t view) {
    if (view.turn.x == 0 && view.turn.y == 0) {
        view.turn = vec2(1, 0);
    }
    // Twice round, so that scores lie over the bursts that earned them.
    for (int i = 0; i < 2 * PARTICLES_MAX; i++) {
        const particle_t *particle = &particles->all[(particles->next + i) % PARTICLES_MAX];
        if (particle->age < particle->life &&
            (particle->kind == PARTICLE_SCORE) == (i >= PARTICLES_MAX)) {
            draw_one(particle, canvas, &view);
        }
    }
}
