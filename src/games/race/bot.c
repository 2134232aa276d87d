#include "games/race/bot.h"

#include "games/race/rules/cab.h"
#include "games/race/rules/driver.h"
#include "games/race/rules/rush.h"
#include "math/angle.h"

#include <string.h>

// The clumsy bot stands in for a young player: it sees the road late, misjudges it, has a digital
// stick and two buttons, and often forgets the brake.
// The late bot is harsher. The engine delays all that it does by a quarter of a second; it decides
// twelve times a second, allows for only half of the steering still on its way, and never brakes
// for a corner.
enum { DELAY_TICKS = 14, HOLD_TICKS = 5, WHIM_TICKS = 40, TAP_TICKS = 4, MENU_STEP_TICKS = 20 };

#define MISJUDGEMENT (16 * ANGLE_DEGREE)
#define TOLERANCE (11 * ANGLE_DEGREE)
#define BRAKING_CHANCE 0.5f
#define PULL_UP_DISTANCE 700.0f

typedef struct {
    driver_t driver;
    driver_plan_t seen[DELAY_TICKS];
    float misjudgement;
    bool minds_brake;
    int8_t stick;
    int tap_button, tap_ticks;

    bool pulling_up;
    int favourite; // bus, counted from 1
} bot_state_t;

_Static_assert(sizeof(bot_state_t) <= sizeof((bot_t){0}.memory), "a bot's state must fit");

static controls_t choose_bus(const race_t *race, int index, bot_t *bot, bot_state_t *state) {
    if (!state->favourite) {
        state->favourite = 1 + rng_below(&bot->rng, FLEET_MODELS);
    }
    if (race->play.phase_ticks % MENU_STEP_TICKS != MENU_STEP_TICKS - 1) {
        return (controls_t){0};
    }
    return race->play.entrants[index].model == state->favourite - 1
               ? (controls_t){.buttons = BUTTON_A}
               : (controls_t){.x = CONTROLS_STICK_MAX};
}

// Lets go of the button, presses it, and does both again if the rules want a double tap.
static int tap(const race_t *race, bot_state_t *state, driver_plan_t plan, int buttons) {
    if (!state->tap_ticks && (plan.use_item || plan.sound_horn)) {
        bool twice = race->rules->double_taps;
        state->tap_button = plan.use_item && twice ? BUTTON_A : BUTTON_B;
        state->tap_ticks = (twice ? 4 : 2) * TAP_TICKS;
    }
    if (!state->tap_ticks) {
        return buttons;
    }
    state->tap_ticks--;
    bool down = state->tap_ticks / TAP_TICKS % 2 == 0;
    return down ? buttons | state->tap_button : buttons & ~state->tap_button;
}

static int8_t digital_stick(float error) {
    return (int8_t)(CONTROLS_STICK_MAX * ((error > TOLERANCE) - (error < -TOLERANCE)));
}

static controls_t press(const race_t *race, bot_state_t *state, driver_plan_t plan, bool braking) {
    bool b_brakes = race->rules->double_taps;
    return (controls_t){
        .x = state->stick,
        .y = braking && !b_brakes ? CONTROLS_STICK_MAX : 0,
        .buttons = (uint8_t)tap(race, state, plan, braking && b_brakes ? BUTTON_B : BUTTON_A)};
}

static controls_t drive_clumsily(const race_t *race, int index, bot_t *bot, bot_state_t *state,
                                 driver_plan_t fresh) {
    int clock = race->play.clock;
    driver_plan_t plan = clock < DELAY_TICKS ? fresh : state->seen[clock % DELAY_TICKS];
    state->seen[clock % DELAY_TICKS] = fresh;
    if (clock % WHIM_TICKS == 0) {
        state->misjudgement = rng_range(&bot->rng, -MISJUDGEMENT, MISJUDGEMENT);
        state->minds_brake = rng_chance(&bot->rng, BRAKING_CHANCE);
    }
    if (clock % HOLD_TICKS == 0) {
        float error =
            angle_between(race->play.racers[index].bus.heading, plan.heading + state->misjudgement);
        state->stick = digital_stick(error);
    }
    return press(race, state, plan,
                 (state->minds_brake || race->mode->passengers) && plan.brake > 0.9f);
}

static controls_t drive_late(const race_t *race, int index, const bot_t *bot, bot_state_t *state,
                             driver_plan_t plan) {
    const racer_t *racer = &race->play.racers[index];
    if (race->play.ticks % HOLD_TICKS == 0) {
        int pending = 0;
        for (int i = 0; i < BOT_LATE_TICKS; i++) {
            pending += bot->pending[i].x;
        }
        float coming = cab_turn_rate(race, index) * (float)pending / CONTROLS_STICK_MAX;
        state->stick = digital_stick(angle_between(racer->bus.heading + coming / 2, plan.heading));
        // Rush Hour cannot be played without stopping.
        state->pulling_up = race->mode->passengers && plan.brake > 0.5f &&
                            rush_distance_to_stop(race, index) < PULL_UP_DISTANCE;
    }

    return press(race, state, plan, state->pulling_up);
}

static controls_t drive(const race_t *race, int index, bot_t *bot, bot_state_t *state) {
    bool good = bot->skill == BOT_GOOD;
    if (state->driver.daring == 0) {
        state->driver = driver_create(race, good ? DIFFICULTY_HARD : DIFFICULTY_NORMAL, 0);
    }
    driver_plan_t plan = driver_plan(race, index, &state->driver, good, &bot->rng);
    if (good) {
        return driver_controls(race, index, plan);
    }
    return bot->skill == BOT_LATE ? drive_late(race, index, bot, state, plan)
                                  : drive_clumsily(race, index, bot, state, plan);
}

controls_t race_bot(const void *game, int seat, bot_t *bot) {
    const race_t *race = game;
    controls_t controls = {0};
    bot_state_t state;
    memcpy(&state, bot->memory, sizeof state);
    for (int i = 0; i < race->player_count; i++) {
        if (race->play.entrants[i].seat != seat) {
            continue;
        }
        if (race->play.phase == PHASE_CHOOSE) {
            controls = choose_bus(race, i, bot, &state);
        } else if (race->play.phase <= PHASE_RACING) {
            controls = drive(race, i, bot, &state);
        }
    }
    memcpy(bot->memory, &state, sizeof state);
    return controls;
}
