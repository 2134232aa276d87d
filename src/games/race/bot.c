#include "games/race/bot.h"

#include "games/race/rules/driver.h"
#include "math/angle.h"

#include <string.h>

// The clumsy bot stands in for a young player: it sees the road late, misjudges it, has a digital
// stick and two buttons, and often forgets the brake.
enum { DELAY_TICKS = 14, HOLD_TICKS = 5, WHIM_TICKS = 40, TAP_TICKS = 4, MENU_STEP_TICKS = 20 };

#define MISJUDGEMENT (16 * ANGLE_DEGREE)
#define TOLERANCE (11 * ANGLE_DEGREE)
#define BRAKING_CHANCE 0.5f

typedef struct {
    driver_t driver;
    driver_plan_t seen[DELAY_TICKS];
    float misjudgement;
    bool minds_brake;
    int8_t stick;
    int tap_button, tap_ticks;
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

// Lets go of the button, presses it, and does both again.
static int double_tap(bot_state_t *state, driver_plan_t plan, int buttons) {
    if (!state->tap_ticks && (plan.use_item || plan.sound_horn)) {
        state->tap_button = plan.use_item ? BUTTON_A : BUTTON_B;
        state->tap_ticks = 4 * TAP_TICKS;
    }
    if (!state->tap_ticks) {
        return buttons;
    }
    state->tap_ticks--;
    bool down = state->tap_ticks / TAP_TICKS % 2 == 0;
    return down ? buttons | state->tap_button : buttons & ~state->tap_button;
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
        state->stick = (int8_t)(CONTROLS_STICK_MAX * ((error > TOLERANCE) - (error < -TOLERANCE)));
    }
    int buttons = state->minds_brake && plan.brake > 0.9f ? BUTTON_B : BUTTON_A;
    return (controls_t){.x = state->stick, .buttons = (uint8_t)double_tap(state, plan, buttons)};
}

static controls_t drive(const race_t *race, int index, bot_t *bot, bot_state_t *state) {
    bool clumsy = bot->skill == BOT_CLUMSY;
    if (state->driver.daring == 0) {
        state->driver = driver_create(race, clumsy ? DIFFICULTY_NORMAL : DIFFICULTY_HARD, 0);
    }
    driver_plan_t plan = driver_plan(race, index, &state->driver, &bot->rng);
    return clumsy ? drive_clumsily(race, index, bot, state, plan)
                  : driver_controls(race, index, plan);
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
