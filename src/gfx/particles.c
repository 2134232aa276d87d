#include "gfx/particles.h"

#include "base/count.h"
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

// The outer billows are small, quick and first to cool; the inner ones lie over them.
void particles_explode(particles_t *particles, explosion_t explosion) {
    rng_t *rng = &particles->rng;
    float radius = explosion.radius, angle = rng_range(rng, 0, ANGLE_TURN);
    particle_t base = {PARTICLE_LIGHT, explosion.colour, explosion.position, explosion.velocity,
                       1.1f * radius,  .drag = 0.13f,    .life = 10};
    particles_add(particles, base);
    int billows = int_clamp((int)(radius / 5), 5, 11), life = 20 + int_min((int)radius / 3, 18);
    for (int i = 0; i < billows; i++) {
        float inward = (float)i / (float)(billows - 1);
        particle_t fire = base;
        fire.kind = PARTICLE_FIRE;
        angle += rng_range(rng, 2, 2.8f);
        fire.velocity =
            vec2_add(fire.velocity, angle_polar(angle, radius * (0.13f - 0.095f * inward)));
        fire.size = radius * (0.22f + 0.1f * inward) * rng_range(rng, 0.85f, 1.2f);
        fire.life = (int)((float)life * (0.7f + 0.4f * inward));
        particles_add(particles, fire);
    }
    particle_t ring = base, ember = base;
    ring.kind = PARTICLE_RING;
    ring.colour = COLOUR_ALPHA(colour_lighten(explosion.colour, 0.4f), 130);
    ring.size = 1.5f * radius;
    ring.life = 14;
    particles_add(particles, ring);
    ember.kind = PARTICLE_SPARK;
    ember.colour = colour_mix(explosion.colour, COLOUR_CREAM, 0.6f);
    ember.size = 0.9f + radius / 100;
    ember.drag = 0.07f;
    ember.life = life;
    particles_burst(particles, ember, billows + 2, 1.5f + 0.14f * radius);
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

// `heat` runs from 1 down to 0.
static colour_t fire_colour(colour_t colour, float heat) {
    const colour_t shades[] = {
        0xff38324cU, colour_mix(0xff5a5270U, colour, 0.15f), colour_darken(colour, 0.35f),
        colour,      colour_mix(colour, 0xffffe870U, 0.75f), 0xfffffcf0U};
    float place = float_clamp(heat, 0, 0.999f) * (COUNT_OF(shades) - 1);
    return colour_mix(shades[(int)place], shades[(int)place + 1], place - (float)(int)place);
}

// It is hottest, and is first eaten away, on the side that faces the explosion.
static void draw_fire(const canvas_t *canvas, colour_t colour, vec2_t at, vec2_t outward,
                      float size, float spent) {
    float radius = size * (0.45f + 0.65f * ease_out(2 * spent));
    float eaten = float_max(0, spent - 0.4f) / 0.6f;
    draw_billow(
        canvas,
        &(billow_t){at, vec2_step(at, outward, -0.3f * radius),
                    vec2_step(at, outward, radius * (0.5f * eaten - 0.7f)), radius,
                    1.2f * radius * eaten, fire_colour(colour, 1.25f - 1.25f * spent),
                    colour_fade(fire_colour(colour, 0.78f - 1.1f * spent), 1.6f - 1.1f * spent)});
}

static void draw_one(const particle_t *particle, const camera_t *view) {
    const canvas_t *canvas = &view->canvas;
    vec2_t turn = vec2_scale(view->turn, view->zoom);
    vec2_t step = vec2_rotate(particle->velocity, turn);
    vec2_t at = vec2_add(view->origin, vec2_rotate(particle->position, turn));
    at = vec2_step(at, step, -view->rewind);
    float size = particle->size * view->zoom;
    float margin = particle->kind == PARTICLE_SCORE
                       ? 40 * (float)view->unit
                       : 1.5f * size + 2 * (float_abs(step.x) + float_abs(step.y)) + 2;
    if (at.x < -margin || at.y < (float)canvas->above - margin ||
        at.x > (float)canvas->width + margin || at.y > (float)canvas_end_row(canvas) + margin) {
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
    case PARTICLE_FIRE:
        draw_fire(canvas, colour, at, vec2_normalise(step), size, spent);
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

void particles_draw(const particles_t *particles, const camera_t *camera) {
    camera_t view = *camera;
    if (view.turn.x == 0 && view.turn.y == 0) {
        view.turn = vec2(1, 0);
    }
    // Scores come last, to lie over the bursts that earned them.
    uint16_t scores[PARTICLES_MAX];
    int score_count = 0;
    for (unsigned i = 0; i < PARTICLES_MAX; i++) {
        unsigned index = ((unsigned)particles->next + i) % PARTICLES_MAX;
        const particle_t *particle = &particles->all[index];
        if (particle->age < particle->life && particle->kind == PARTICLE_SCORE) {
            scores[score_count++] = (uint16_t)index;
        } else if (particle->age < particle->life) {
            draw_one(particle, &view);
        }
    }
    for (int i = 0; i < score_count; i++) {
        draw_one(&particles->all[scores[i]], &view);
    }
}
