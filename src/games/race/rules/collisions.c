#include "games/race/rules/collisions.h"

#include "games/race/rules/driving.h"
#include "games/race/rules/fence.h"
#include "games/race/rules/progress.h"
#include "math/angle.h"
#include "physics/contact.h"

#define BOUNCE 0.45f
#define SPIN_PER_TORQUE 0.0004f
#define GREATEST_BUMP_SPIN 0.03f
#define QUIETEST_BUMP 0.4f
#define LOUDEST_BUMP 4.0f
// The share of its angle to the road that a bus loses in each tick against the fence.
#define FENCE_GUIDANCE 0.08f

// A bus is a line with a rounded skin of FLEET_HALF_WIDTH.
typedef struct {
    vec2_t ends[2];
} spine_t;

static spine_t spine_of(const bus_t *bus) {
    vec2_t half = angle_polar(bus->heading, FLEET_HALF_LENGTH - FLEET_HALF_WIDTH);
    return (spine_t){{vec2_add(bus->body.position, half), vec2_sub(bus->body.position, half)}};
}

// Where two spines are closest, and how close.
typedef struct {
    vec2_t on_a, on_b;
    float distance;
} approach_t;

static approach_t closer(approach_t best, vec2_t on_a, vec2_t on_b) {
    float distance = vec2_distance(on_a, on_b);
    return distance < best.distance ? (approach_t){on_a, on_b, distance} : best;
}

static approach_t closest_approach(spine_t a, spine_t b) {
    approach_t best = {.distance = 1e9f};
    for (int end = 0; end < 2; end++) {
        best =
            closer(best, a.ends[end], vec2_nearest_on_segment(a.ends[end], b.ends[0], b.ends[1]));
        best =
            closer(best, vec2_nearest_on_segment(b.ends[end], a.ends[0], a.ends[1]), b.ends[end]);
    }
    return best;
}

typedef struct {
    vec2_t point, normal; // the way that the second bus is pushed
    float depth, impulse;
} shove_t;

static void note_bump(race_t *race, int index, shove_t shove) {
    if (shove.impulse > QUIETEST_BUMP) {
        race_note_at(race, (incident_t){INCIDENT_BUMP, index, shove.point,
                                        float_min(shove.impulse / LOUDEST_BUMP, 1)});
    }
}

// `share` is this bus's part of the shove, negative for the first bus.
static void give_way(race_t *race, int index, shove_t shove, float share) {
    racer_t *racer = &race->play.racers[index];
    body_t *body = &racer->bus.body;
    vec2_t kick = vec2_scale(shove.normal, shove.impulse * share);
    float torque = vec2_cross(vec2_sub(shove.point, body->position), kick);
    body->position = vec2_step(body->position, shove.normal, shove.depth * share);
    body->velocity = vec2_add(body->velocity, kick);
    racer->spin += float_clamp(torque * SPIN_PER_TORQUE, -GREATEST_BUMP_SPIN, GREATEST_BUMP_SPIN);
    note_bump(race, index, shove);
}

static void collide(race_t *race, int first, int second) {
    const bus_t *a = &race->play.racers[first].bus;
    const bus_t *b = &race->play.racers[second].bus;
    if (!contact_circles(a->body.position, FLEET_HALF_LENGTH, b->body.position,
                         FLEET_HALF_LENGTH)) {
        return;
    }
    approach_t approach = closest_approach(spine_of(a), spine_of(b));
    if (approach.distance >= 2 * FLEET_HALF_WIDTH) {
        return;
    }
    // Buses that land exactly on one another part sideways.
    vec2_t normal = approach.distance > 1e-3f
                        ? vec2_normalise(vec2_sub(approach.on_b, approach.on_a))
                        : vec2_right(angle_direction(a->heading));
    float closing = vec2_dot(vec2_sub(a->body.velocity, b->body.velocity), normal);
    shove_t shove = {.point = vec2_lerp(approach.on_a, approach.on_b, 0.5f),
                     .normal = normal,
                     .depth = 2 * FLEET_HALF_WIDTH - approach.distance,
                     .impulse = (1 + BOUNCE) * float_max(closing, 0)};
    float first_mass = driving_mass(race, first);
    float second_mass = driving_mass(race, second);
    give_way(race, first, shove, -second_mass / (first_mass + second_mass));
    give_way(race, second, shove, first_mass / (first_mass + second_mass));
}

// A bus has no reverse gear, so the fence also turns its nose along the road.
static void meet_fence(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    body_t *body = &racer->bus.body;
    for (int end = 0; end < 2; end++) {
        vec2_t centre = spine_of(&racer->bus).ends[end];
        shove_t shove = {0};
        shove.depth = fence_depth(race_layout(race), centre, FLEET_HALF_WIDTH, &shove.normal);
        if (shove.depth == 0) {
            continue;
        }
        shove.point = vec2_step(centre, shove.normal, -FLEET_HALF_WIDTH);
        shove.impulse = (1 + BOUNCE) * float_max(-vec2_dot(body->velocity, shove.normal), 0);
        body->position = vec2_step(body->position, shove.normal, shove.depth);
        body->velocity = vec2_step(body->velocity, shove.normal, shove.impulse);
        note_bump(race, index, shove);
        if (end == 0) {
            vec2_t along = progress_way(racer, race_layout(race));
            float turn = angle_between(racer->bus.heading, angle_of(vec2_add(along, shove.normal)));
            racer->bus.heading = angle_wrap(racer->bus.heading + FENCE_GUIDANCE * turn);
        }
    }
}

void collisions_resolve(race_t *race) {
    const racer_t *racers = race->play.racers;

    for (int first = 0; first < race->racer_count; first++) {
        for (int second = first + 1; !race->mode->against_clock && second < race->racer_count;
             second++) {
            if (racer_in_the_way(&racers[first]) && racer_in_the_way(&racers[second])) {
                collide(race, first, second);
            }
        }
        if (!race->reference && !racers[first].rescue) {
            meet_fence(race, first);
        }
    }
}
