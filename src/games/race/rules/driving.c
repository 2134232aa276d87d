#include "games/race/rules/driving.h"

#include "engine/buttons.h"
#include "games/race/rules/driver.h"
#include "games/race/rules/items.h"
#include "games/race/rules/pigeons.h"
#include "math/angle.h"
#include "physics/fall.h"

enum { DOUBLE_TAP_TICKS = 18 };

// The wheel takes a few ticks to reach full lock, so that a tap of a digital stick is a small
// correction, and comes back sooner.
#define WHEEL_WIND 0.16f
#define WHEEL_RETURN 0.4f
#define SETTLE_TICKS 5.0f
#define LOCK_LOST_PER_SPEED 0.025f
#define SPIN_KEPT 0.94f

#define HELP_STRENGTH 0.6f
#define POINT_DEAD_ZONE 0.4f
#define POINT_SNAP (40 * ANGLE_DEGREE)

#define BOOST_THRUST 2.6f
#define BOOST_TOP_SPEED 1.3f
#define BOOST_GRIP 0.025f
#define MOB_THRUST_LOST 0.25f
#define MOB_SPEED_LOST 0.25f

#define RAMP_LEAST_SPEED 2.5f
#define RAMP_LIFT 0.46f
#define RAMP_GREATEST_LIFT 4.4f
#define GRAVITY 0.25f

// Counts ticks since a button was pressed, and says whether this press follows closely on one.
static bool double_tapped(int32_t *since, bool pressed) {
    bool twice = pressed && *since > 0;
    *since = pressed && !twice ? DOUBLE_TAP_TICKS : int_max(*since - 1, 0);
    return twice;
}

static void press_buttons(race_t *race, int index, controls_t controls) {
    racer_t *racer = &race->play.racers[index];
    int pressed = buttons_pressed(&racer->buttons, controls);
    // Feathering a trigger presses its button over and over, and means nothing by it.
    bool go_twice = double_tapped(&racer->since_go, pressed & BUTTON_A && !controls.go);
    bool brake_twice = double_tapped(&racer->since_brake, pressed & BUTTON_B && !controls.brake);
    if (go_twice || pressed & BUTTON_C) {
        items_use(race, index);
    }
    if (brake_twice || pressed & BUTTON_D) {
        pigeons_sound_horn(race, index);
    }
}

float driving_turn_rate(const race_t *race, int index) {
    float speed = racer_speed(&race->play.racers[index]);
    return race_model(race, index)->turn_rate * (1 - LOCK_LOST_PER_SPEED * speed);
}

float driving_stick_toward(const race_t *race, int index, float heading) {
    float turn = angle_between(race->play.racers[index].bus.heading, heading);
    return float_clamp(turn / (SETTLE_TICKS * driving_turn_rate(race, index)), -1, 1);
}

// A digital stick has only eight directions, so one that is near the road's means the road's.
static float point_steering(const race_t *race, int index, vec2_t stick) {
    if (vec2_length(stick) < POINT_DEAD_ZONE) {
        return 0;
    }
    float pointed = angle_of(stick);
    float road = driver_road_heading(race, index);
    return driving_stick_toward(
        race, index, float_abs(angle_between(pointed, road)) < POINT_SNAP ? road : pointed);
}

static float wanted_lock(const race_t *race, int index, controls_t controls, int steering) {
    if (steering == STEERING_POINT) {
        return point_steering(race, index, controls_stick(controls));
    }
    if (steering == STEERING_HELPED && controls.x == 0 && controls.buttons & BUTTON_A) {
        return HELP_STRENGTH * driving_stick_toward(race, index, driver_road_heading(race, index));
    }
    return float_clamp((float)controls.x / CONTROLS_STICK_MAX, -1, 1);
}

static float steer(race_t *race, int index, float lock) {
    racer_t *racer = &race->play.racers[index];
    bool returning = (lock - racer->wheel) * racer->wheel < 0;
    racer->wheel = float_approach(racer->wheel, lock, returning ? WHEEL_RETURN : WHEEL_WIND);
    racer->spin = float_abs(racer->spin) > 1e-4f ? racer->spin * SPIN_KEPT : 0;
    return racer->wheel * driving_turn_rate(race, index) + racer->spin;
}

static int count_wheels_on_grass(const bus_t *bus, const track_t *track) {
    vec2_t wheels[BUS_WHEELS];
    bus_wheels(bus, FLEET_WHEEL_REACH, wheels);
    int count = 0;
    for (int i = 0; i < BUS_WHEELS; i++) {
        count += !track_on_road(track, wheels[i]);
    }
    return count;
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
    racer->input.wheels_on_grass = count_wheels_on_grass(&racer->bus, race_track(race));
    if (racer->boost) {
        racer->input.throttle = 1 - racer->input.brake;
    }
    bus_handling_t handling = present_handling(race, index);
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
    fall_step(&racer->flight, GRAVITY);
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
            fall_jump(&racer->flight, float_min(RAMP_LIFT * speed, RAMP_GREATEST_LIFT));
            race_note(race, INCIDENT_JUMP, index);
            return;
        }
    }
}

void driving_step(race_t *race, int index, controls_t controls, int steering) {
    racer_t *racer = &race->play.racers[index];
    press_buttons(race, index, controls);
    float turn = steer(race, index, wanted_lock(race, index, controls, steering));
    racer->input = (bus_input_t){
        .turn = turn,
        .throttle = controls_pedal(controls.go, controls.buttons & BUTTON_A),
        .brake = controls_pedal(controls.brake, controls.buttons & BUTTON_B),
    };
    racer->skidding = false;
    if (racer_airborne(racer)) {
        fly(race, index);
    } else {
        roll(race, index);
        if (!race->reference) {
            take_ramps(race, index);
        }
    }
    racer->boost = int_max(racer->boost - 1, 0);
    racer->horn_wait = int_max(racer->horn_wait - 1, 0);
    racer->shielded = int_max(racer->shielded - 1, 0);
}
