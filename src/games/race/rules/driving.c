#include "games/race/rules/driving.h"

#include "games/race/rules/cab.h"
#include "games/race/rules/items.h"
#include "games/race/rules/surfaces.h"
#include "math/angle.h"
#include "physics/fall.h"

enum { STRIP_BOOST_TICKS = 24, HUMP_STALL_TICKS = 54 };

// The wheel takes a few ticks to reach full lock, so that a tap of a digital stick is a small
// correction, and comes back sooner.
#define WHEEL_WIND 0.16f
#define WHEEL_RETURN 0.4f

#define SPIN_KEPT 0.94f

#define DRAFT_REACH 300.0f
#define DRAFT_HALF_WIDTH 34.0f
#define DRAFT_LEAST_SPEED 4.0f
#define DRAFT_RATE 0.03f
#define DRAFT_THRUST 0.4f
#define DRAFT_TOP_SPEED 0.12f
#define RAIN_TOP_SPEED 0.62f
#define MASS_PER_RIDER 0.12f
#define DRAG_PER_RIDER 0.06f

#define BOOST_THRUST 2.6f
#define BOOST_TOP_SPEED 1.3f
#define BOOST_GRIP 0.025f
#define MOB_THRUST_LOST 0.25f
#define MOB_SPEED_LOST 0.25f

#define RAMP_LEAST_SPEED 2.5f
#define RAMP_LIFT 0.46f
#define RAMP_GREATEST_LIFT 4.4f
#define HUMP_FULL_EXCESS 2.0f
#define HUMP_LIFT 3.6f
#define HUMP_SPEED_LOST 0.62f
#define GRAVITY 0.25f
#define LOW_GRAVITY 0.14f
#define LOW_GRAVITY_LIFT 3.7f

static float steer(race_t *race, int index, float lock) {
    racer_t *racer = &race->play.racers[index];
    bool returning = (lock - racer->wheel) * racer->wheel < 0;
    racer->wheel = float_approach(racer->wheel, lock, returning ? WHEEL_RETURN : WHEEL_WIND);
    racer->spin = float_abs(racer->spin) > 1e-4f ? racer->spin * SPIN_KEPT : 0;
    return racer->wheel * cab_turn_rate(race, index) + racer->spin;
}

float driving_mass(const race_t *race, int index) {
    return race_model(race, index)->mass +
           MASS_PER_RIDER * (float)racer_load(&race->play.racers[index]);
}

float driving_lightness(const racer_t *racer) {
    return 1 / (1 + DRAG_PER_RIDER * (float)racer_load(racer));
}

static bool in_slipstream(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    for (int i = 0; i < race->racer_count; i++) {
        const racer_t *other = &race->play.racers[i];
        vec2_t gap = vec2_sub(other->bus.body.position, racer->bus.body.position);
        if (i == index || other->fate != FATE_RACING || vec2_length(gap) > DRAFT_REACH ||
            racer_speed(other) < DRAFT_LEAST_SPEED) {
            continue;
        }
        vec2_t way = vec2_normalise(vec2_add(other->bus.body.velocity, racer->bus.body.velocity));
        if (vec2_dot(gap, way) > FLEET_HALF_LENGTH &&
            float_abs(vec2_cross(gap, way)) < DRAFT_HALF_WIDTH) {
            return true;
        }
    }
    return false;
}

static bus_handling_t present_handling(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    bus_handling_t handling = race_model(race, index)->handling;
    if (racer->boost) {
        handling.thrust *= BOOST_THRUST;
        handling.top_speed *= BOOST_TOP_SPEED;
        handling.road.sideways -= BOOST_GRIP;
    } else {
        handling.thrust *= 1 - MOB_THRUST_LOST * racer->mobbed;
        handling.top_speed *= 1 - MOB_SPEED_LOST * racer->mobbed;
        handling.thrust *= (1 + DRAFT_THRUST * racer->draft) * driving_lightness(racer);
        handling.top_speed *=
            (1 + DRAFT_TOP_SPEED * racer->draft) * (items_raining(racer) ? RAIN_TOP_SPEED : 1);
        handling.brake_strength *= driving_lightness(racer);
    }
    // Speed left over from a boost drains away instead of being cut off.
    if (!race->reference) {
        handling.top_speed =
            float_max(handling.top_speed, racer_speed(racer) - handling.thrust / 2);
    }
    return handling;
}

static void roll(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    if (race->rules->slipstream && !race->mode->against_clock) {
        racer->draft = float_approach(racer->draft, in_slipstream(race, index) ? 1 : 0, DRAFT_RATE);
    }
    if (racer->boost) {
        racer->input.throttle = 1 - racer->input.brake;
    } else if (racer->stall) {
        racer->input.throttle = 0;
    }
    racer->stall = int_max(racer->stall - 1, 0);
    bus_handling_t handling = present_handling(race, index);
    int before = racer->surface;
    surfaces_feel(race, index, &handling);
    if (racer->surface == SURFACE_BOOST) {
        racer->boost = int_max(racer->boost, STRIP_BOOST_TICKS);
    }
    if (racer->surface != before && racer->surface != SURFACE_ROAD &&
        racer->surface != SURFACE_ICE) {
        race_note(race, racer->surface == SURFACE_BOOST ? INCIDENT_BOOST : INCIDENT_SPLASH, index);
    }
    racer->skidding = bus_step(&racer->bus, &handling, racer->input);
    if (racer->fate == FATE_RACING) {
        racer->wheel_samples += BUS_WHEELS;
        racer->grass_samples += (uint32_t)racer->input.wheels_on_grass;
    }
}

// A bus in the air can turn, ready to land, but nothing changes its path.
static void fly(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    racer->bus.heading = angle_wrap(racer->bus.heading + racer->input.turn);
    body_step(&racer->bus.body, vec2(0, 0));
    fall_step(&racer->flight, race_layout(race)->low_gravity ? LOW_GRAVITY : GRAVITY);
    if (fall_land(&racer->flight, 0)) {
        race_note(race, INCIDENT_LAND, index);
    }
}

static void take_ramps(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    const track_t *track = race_track(race);
    for (int i = 0; i < track->ramp_count; i++) {
        const track_place_t *ramp = &track->ramps[i];
        vec2_t offset = vec2_sub(racer->bus.body.position, ramp->position);
        float along = vec2_dot(offset, ramp->along);
        float speed = vec2_dot(racer->bus.body.velocity, ramp->along);
        if (along >= 0 && along < DRIVING_RAMP_HALF_LENGTH && speed > RAMP_LEAST_SPEED &&
            float_abs(vec2_cross(offset, ramp->along)) < DRIVING_RAMP_HALF_WIDTH) {
            float most = race_layout(race)->low_gravity ? LOW_GRAVITY_LIFT : RAMP_GREATEST_LIFT;
            fall_jump(&racer->flight, float_min(RAMP_LIFT * speed, most));
            race_note(race, INCIDENT_JUMP, index);
            return;
        }
    }
}

static void take_humps(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    const race_layout_t *layout = race_layout(race);
    float excess = racer_speed(racer) - LAYOUT_HUMP_SPEED;
    for (int i = 0; i < layout->hump_count && excess > 0; i++) {
        if (race_layout_crosses(layout, layout->humps[i], racer->before.body.position,
                                racer->bus.body.position)) {
            float jolt = float_min(excess / HUMP_FULL_EXCESS, 1);
            fall_jump(&racer->flight, jolt * (layout->low_gravity ? HUMP_LIFT * 0.7f : HUMP_LIFT));
            racer->bus.body.velocity =
                vec2_scale(racer->bus.body.velocity, 1 - jolt * HUMP_SPEED_LOST);
            racer->stall = float_round(jolt * HUMP_STALL_TICKS);
            racer->boost = 0;
            race_note_at(race, (incident_t){INCIDENT_JOLT, index, racer->bus.body.position, jolt});
        }
    }
}

void driving_step(race_t *race, int index, controls_t controls, int steering) {
    racer_t *racer = &race->play.racers[index];
    cab_wish_t wish = cab_read(race, index, controls, steering);
    if (racer->boarding) {
        wish = (cab_wish_t){.brake = 1};
        racer->boost = 0;
    }
    racer->input = (bus_input_t){steer(race, index, wish.lock), wish.throttle, wish.brake};
    racer->has_driven |= wish.throttle > 0;
    racer->skidding = false;
    if (racer_airborne(racer)) {
        fly(race, index);
    } else {
        roll(race, index);
        if (!race->reference) {
            take_ramps(race, index);
            take_humps(race, index);
        }
    }
    racer->boost = int_max(racer->boost - 1, 0);
    racer->horn_wait = int_max(racer->horn_wait - 1, 0);
    racer->shielded = int_max(racer->shielded - 1, 0);
}
