#include "games/race/rules/cab.h"

#include "engine/buttons.h"
#include "games/race/rules/driver.h"
#include "games/race/rules/hazards.h"
#include "games/race/rules/items.h"
#include "games/race/rules/pigeons.h"

enum { DOUBLE_TAP_TICKS = 18, PATIENT_TICKS = 24 };

#define SETTLE_TICKS 5.0f
#define LOCK_LOST_PER_SPEED 0.025f

#define HELP_STRENGTH 0.6f
// Helped steering lets the nose go this far past the road's direction, and further for each tick
// that the stick insists beyond PATIENT_TICKS. It always leaves a little lock.
#define HELP_MARGIN (10 * ANGLE_DEGREE)
#define HELP_YIELD (1.5f * ANGLE_DEGREE)
#define HELP_LEAST_LOCK 0.1f
#define POINT_DEAD_ZONE 0.4f
#define POINT_SNAP (40 * ANGLE_DEGREE)

// The stick brakes from this far back, and fully at the second.
#define BRAKE_FROM 0.45f
#define BRAKE_FULL 0.7f

// Counts ticks since a button was pressed, and says whether this press follows closely on one.
static bool double_tapped(int32_t *since, bool pressed) {
    bool twice = pressed && *since > 0;
    *since = pressed && !twice ? DOUBLE_TAP_TICKS : int_max(*since - 1, 0);
    return twice;
}

static void sound_horn(race_t *race, int index) {
    pigeons_sound_horn(race, index);
    items_hear_horn(race, index);
    hazards_hear_horn(race, race->play.racers[index].bus.body.position);
}

// A brake pedal that passes half way presses B too, and means nothing by it.
static int presses(racer_t *racer, controls_t controls) {
    int pressed = buttons_pressed(&racer->buttons, controls);
    return controls.brake > CONTROLS_PEDAL_MAX / 3 ? pressed & ~BUTTON_B : pressed;
}

void cab_remember(race_t *race, int index, controls_t controls) {
    if (!race->rules->double_taps) {
        race->play.racers[index].pressed_aloft |= presses(&race->play.racers[index], controls);
    }
}

static void press_buttons(race_t *race, int index, controls_t controls) {
    racer_t *racer = &race->play.racers[index];
    int pressed = presses(racer, controls) | racer->pressed_aloft;
    racer->pressed_aloft = 0;
    bool use, honk;
    if (race->rules->double_taps) {
        use = double_tapped(&racer->since_go, pressed & BUTTON_A && !controls.go);
        honk = double_tapped(&racer->since_brake, pressed & BUTTON_B && !controls.brake);
    } else {
        use = pressed & BUTTON_B && racer->item != ITEM_NONE;
        honk = pressed & BUTTON_B && !use;
    }
    if (use || pressed & BUTTON_C) {
        items_use(race, index);
    }
    if (honk || pressed & BUTTON_D) {
        sound_horn(race, index);
    }
}

float cab_turn_rate(const race_t *race, int index) {
    float speed = racer_speed(&race->play.racers[index]);
    return race_model(race, index)->turn_rate * (1 - LOCK_LOST_PER_SPEED * speed);
}

float cab_stick_toward(const race_t *race, int index, float heading) {
    float turn = angle_between(race->play.racers[index].bus.heading, heading);
    return float_clamp(turn / (SETTLE_TICKS * cab_turn_rate(race, index)), -1, 1);
}

// A digital stick has only eight directions, so one that is near the road's means the road's.
static float point_steering(const race_t *race, int index, vec2_t stick) {
    if (vec2_length(stick) < POINT_DEAD_ZONE) {
        return 0;
    }
    float pointed = angle_of(stick);
    float road = driver_road_heading(race, index);
    return cab_stick_toward(race, index,
                            float_abs(angle_between(pointed, road)) < POINT_SNAP ? road : pointed);
}

// Only ever takes lock away, so a bus whose stick is at rest goes straight on.
static float limit_lock(race_t *race, int index, float lock) {
    racer_t *racer = &race->play.racers[index];
    if (lock == 0) {
        racer->overruled = 0;
        return 0;
    }
    float side = lock < 0 ? -1.0f : 1.0f;
    float margin = HELP_MARGIN + HELP_YIELD * (float)int_max(racer->overruled - PATIENT_TICKS, 0);
    float room =
        side * angle_between(racer->bus.heading, driver_lane_heading(race, index)) + margin;
    float most = float_max(room / (SETTLE_TICKS * cab_turn_rate(race, index)), HELP_LEAST_LOCK);
    racer->overruled = lock * racer->wheel < 0 ? 0 : racer->overruled + (side * lock > 2 * most);
    return side * float_min(side * lock, most);
}

static float wanted_lock(race_t *race, int index, controls_t controls, int steering) {
    float lock = float_clamp((float)controls.x / CONTROLS_STICK_MAX, -1, 1);
    if (steering == STEERING_POINT) {
        return point_steering(race, index, controls_stick(controls));
    }
    if (steering == STEERING_HELPED && !race->rules->help_drives) {
        return limit_lock(race, index, lock);
    }
    if (steering == STEERING_HELPED && controls.x == 0 && controls.buttons & BUTTON_A) {
        return HELP_STRENGTH * cab_stick_toward(race, index, driver_road_heading(race, index));
    }
    return lock;
}

// Back is down the screen, or for point-and-go against the way that the bus is moving.
static float stick_brake(const racer_t *racer, controls_t controls, int steering) {
    float back = (float)controls.y / CONTROLS_STICK_MAX;
    if (steering == STEERING_POINT) {
        back = racer_speed(racer) > 1
                   ? -vec2_dot(controls_stick(controls), vec2_normalise(racer->bus.body.velocity))
                   : 0;
    }
    return float_clamp((back - BRAKE_FROM) / (BRAKE_FULL - BRAKE_FROM), 0, 1);
}

cab_wish_t cab_read(race_t *race, int index, controls_t controls, int steering) {
    press_buttons(race, index, controls);
    bool b_brakes = race->rules->double_taps;
    cab_wish_t wish = {wanted_lock(race, index, controls, steering),
                       controls_pedal(controls.go, controls.buttons & BUTTON_A),
                       controls_pedal(controls.brake, b_brakes && controls.buttons & BUTTON_B)};
    if (!b_brakes) {
        // It lifts the throttle too: children never let go of A, and the engine matches the brake.
        float brake = stick_brake(&race->play.racers[index], controls, steering);
        wish.throttle *= 1 - brake;
        wish.brake = float_max(wish.brake, brake);
    }
    return wish;
}
