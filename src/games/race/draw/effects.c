#include "games/race/draw/effects.h"

#define SMOKING_SLIDE 2.6f
#define DARKEST_SLIDE 6.0f
#define DUSTY_SPEED 0.5f
#define SMOKE 0x90f4f4ffU
#define SOOT 0xb0383450U

enum { FIRST_REAR_WHEEL = 2, PUFF_TICKS = 2, CONFETTI = 8 };

static const colour_t sprays[SURFACE_KINDS] = {
    [SURFACE_ICE] = 0xb0e8fcffU, [SURFACE_MUD] = 0xe06a4224U, [SURFACE_WATER] = 0xd0d4f0ffU};

static void puff(particles_t *particles, body_t from, colour_t colour, float size, int life) {
    vec2_t scatter = angle_polar(rng_range(&particles->rng, -ANGLE_PI, ANGLE_PI), 0.5f);
    particles_add(particles, (particle_t){.kind = PARTICLE_PUFF,
                                          .colour = colour,
                                          .position = from.position,
                                          .velocity = vec2_step(scatter, from.velocity, 0.25f),
                                          .size = size,
                                          .drag = 0.06f,
                                          .life = life});
}

static void follow_tyres(scene_t *scene, const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    const track_t *track = race_track(race);
    vec2_t wheels[BUS_WHEELS];
    vec2_t before[BUS_WHEELS];
    bus_wheels(&racer->bus, FLEET_WHEEL_REACH, wheels);
    bus_wheels(&racer->before, FLEET_WHEEL_REACH, before);
    float slide = racer_slide(racer);
    int beat = race->play.clock + index;
    for (int i = FIRST_REAR_WHEEL; i < BUS_WHEELS; i++) {
        bool puffs = beat % (2 * PUFF_TICKS) == (i - FIRST_REAR_WHEEL) * PUFF_TICKS;
        body_t wheel = {wheels[i], racer->bus.body.velocity};
        if (race_layout_edge_distance(race_layout(race), wheels[i]) >= 0) {
            if (puffs && racer_speed(racer) > DUSTY_SPEED) {
                puff(&scene->particles, wheel, scenery_dust_colour(track->look), 14, 26);
            }
        } else if (sprays[racer->surface]) {
            if (racer_speed(racer) > DUSTY_SPEED && beat % PUFF_TICKS == 0) {
                puff(&scene->particles, wheel, sprays[racer->surface], 11, 16);
            }
        } else if (racer->skidding) {
            float strength = 0.08f + 0.3f * float_min(slide / DARKEST_SLIDE, 1);
            ground_lay_rubber(&scene->ground, (rubber_mark_t){before[i], wheels[i], strength});
            if (puffs && slide > SMOKING_SLIDE) {
                puff(&scene->particles, wheel, SMOKE, 6 + 1.6f * slide, 20);
            }
        }
    }
}

static void follow_bus(scene_t *scene, const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    body_t tail = racer->bus.body;
    tail.position = vec2_sub(tail.position, angle_polar(racer->bus.heading, FLEET_HALF_LENGTH));
    bool beat = race->play.ticks % (2 * PUFF_TICKS) == 0;
    if (racer->boost && race->play.ticks % PUFF_TICKS == 0) {
        puff(&scene->particles, tail, COLOUR_ALPHA(COLOUR_YELLOW, 190), 12, 16);
    } else if (beat && racer->fate == FATE_OUT && race->mode->leaves_wrecks) {
        puff(&scene->particles, (body_t){racer->bus.body.position, {2, -6}}, SOOT, 16, 36);
    } else if (beat && racer->stall) {
        puff(&scene->particles, (body_t){racer->bus.body.position, {2, -6}}, SOOT, 13, 24);
    } else if (beat && racer->input.throttle > 0.5f && racer_speed(racer) < 2) {
        tail.velocity = angle_polar(racer->bus.heading, -4);
        puff(&scene->particles, tail, SMOKE, 8, 18);
    }
    // Streaks of wind show a slipstream at work.
    if (racer->draft > 0.5f && race->play.ticks % 3 == 0) {
        vec2_t facing = angle_direction(racer->bus.heading);
        vec2_t nose = vec2_step(racer->bus.body.position, facing, 1.5f * FLEET_HALF_LENGTH);
        particles_add(&scene->particles,
                      (particle_t){.kind = PARTICLE_SPARK,
                                   .colour = 0xc0ffffffU,
                                   .position = vec2_step(nose, vec2_right(facing),
                                                         race->play.ticks % 2 ? 20 : -20),
                                   .velocity = vec2_scale(racer->bus.body.velocity, 0.5f),
                                   .size = 1.6f,
                                   .life = 14});
    }
    if (race->play.clock && !racer->rescue && !racer_airborne(racer)) {
        follow_tyres(scene, race, index);
    }
}

static void burst(particles_t *particles, body_t from, particle_kind_t kind, colour_t colour,
                  float size, int count, float speed) {
    particle_t particle = {.kind = kind,
                           .colour = colour,
                           .position = from.position,
                           .velocity = from.velocity,
                           .size = size,
                           .drag = count == 1 ? 0 : 0.08f,
                           .life = 26};
    if (count == 1) {
        particles_add(particles, particle);
    } else {
        particles_burst(particles, particle, count, speed);
    }
}

static void throw_confetti(particles_t *particles, body_t from) {
    for (int i = 0; i < CONFETTI; i++) {
        particles_burst(particles,
                        (particle_t){.kind = PARTICLE_DOT,
                                     .colour = colour_wheel((float)i / CONFETTI),
                                     .position = from.position,
                                     .velocity = from.velocity,
                                     .size = 5,
                                     .drag = 0.025f,
                                     .life = 80},
                        CONFETTI, 7);
    }
}

// Returns how far it shakes the camera of the player that it befell.
static float show_incident(particles_t *particles, const race_t *race, const incident_t *incident) {
    // It keeps up with the bus, or the camera would leave it behind at once.
    body_t at = {.position = incident->position};
    if (incident->racer != RACE_NOBODY) {
        at.velocity = race->play.racers[incident->racer].bus.body.velocity;
    }
    float strength = incident->strength;
    switch (incident->kind) {
    case INCIDENT_BUMP:
        burst(particles, at, PARTICLE_SPARK, COLOUR_YELLOW, 2, 2 + float_round(4 * strength), 7);
        return 6 * strength;
    case INCIDENT_LAND:
        burst(particles, at, PARTICLE_PUFF, SMOKE, 14, 6, 4);
        return 5;
    case INCIDENT_PICK_UP:
        burst(particles, at, PARTICLE_RING, COLOUR_YELLOW, 60, 1, 0);
        burst(particles, at, PARTICLE_DOT, COLOUR_YELLOW, 4, 8, 6);
        return 0;
    case INCIDENT_BLAST:
        particles_explode(particles,
                          (explosion_t){at.position, at.velocity, 62 * strength, COLOUR_ORANGE});
        return 14;
    case INCIDENT_JOLT:
        burst(particles, at, PARTICLE_SPARK, COLOUR_YELLOW, 2, 8, 8 * strength);
        return 10 * strength;
    case INCIDENT_SLIP:
        burst(particles, at, PARTICLE_DOT, COLOUR_INK, 6, 8, 6);
        return 6;
    case INCIDENT_BLOCK:
        burst(particles, at, PARTICLE_DOT, COLOUR_SKY, 5, 12, 8);
        burst(particles, at, PARTICLE_RING, COLOUR_SKY, 90, 1, 0);
        return 3;
    case INCIDENT_DELIVER:
        particles_add(particles, (particle_t){.kind = PARTICLE_SCORE,
                                              .colour = COLOUR_YELLOW,
                                              .position = vec2(at.position.x, at.position.y - 50),
                                              .velocity = {0, -1},
                                              .life = 50,
                                              .number = incident->points});
        return 0;
    case INCIDENT_HORN:
        burst(particles, at, PARTICLE_RING, COLOUR_CREAM, 90, 1, 0);
        return 0;
    case INCIDENT_SCATTER:
        burst(particles, at, PARTICLE_RING, COLOUR_ALPHA(COLOUR_WHITE, 110), 240, 1, 0);
        burst(particles, at, PARTICLE_DOT, COLOUR_WHITE, 3, 16, 12);
        return 3;
    case INCIDENT_FINISH:
    case INCIDENT_BOUT_WON:
        if (race_is_player(race, incident->racer)) {
            throw_confetti(particles, at);
        }
        return 0;
    default:
        return 0;
    }
}

void effects_follow(scene_t *scene, const race_t *race) {
    particles_tick(&scene->particles);
    for (int i = 0; i < race->racer_count; i++) {
        follow_bus(scene, race, i);
    }
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        const missile_t *missile = &race->play.missiles[i];
        if (missile->life) {
            puff(&scene->particles, (body_t){.position = missile->tracker.position},
                 race->play.ticks % 2 ? 0xd0ffffffU : 0xd0ffc060U, 10, 26);
        }
    }
    for (int i = 0; i < race->incident_count; i++) {
        const incident_t *incident = &race->incidents[i];
        float shake = show_incident(&scene->particles, race, incident);
        if (race_is_player(race, incident->racer)) {
            look_ahead_t *look = &scene->looks_ahead[incident->racer];
            look->shake = float_max(look->shake, shake);
        }
    }
}
