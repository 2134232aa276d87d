#include "games/race/rules/flow.h"

#include "engine/buttons.h"
#include "games/race/rules/pigeons.h"
#include "games/race/rules/rivals.h"
#include "games/race/rules/round.h"
#include "games/race/rules/scores.h"

// How long each phase stays once it has nothing left to wait for.
enum {
    CHOSEN_TICKS = RACE_SECOND * 2 / 3,
    FLAG_TICKS = 5 * RACE_SECOND / 2,
    TABLE_TICKS = 6 * RACE_SECOND,
    PODIUM_TICKS = 8 * RACE_SECOND,
};

static void enter(race_t *race, int phase) {
    race->play.phase = phase;
    race->play.phase_ticks = race->play.linger = 0;
}

int flow_choice(const entrant_t *entrant) {
    return 1 + entrant->model + FLEET_MODELS * entrant->steering;
}

static entrant_t enrol_player(const race_t *race, int seat) {
    const race_rules_t *rules = race->rules;
    bool school = race->options.difficulty == DIFFICULTY_EASY &&
                  (race->play.phase == PHASE_CHOOSE || rules->school_on_easy);
    entrant_t entrant = {.seat = seat,
                         .livery = seat,
                         .model = school ? FLEET_SCHOOL : FLEET_CITY,
                         .steering = rules->steering[race->options.difficulty],
                         .buttons = BUTTONS_ALL_HELD};
    int choice = race->options.choices[seat] - 1;
    if (race->reference) {
        entrant.model = FLEET_CITY;
        entrant.steering = rules->help_drives ? entrant.steering : STEERING_CLASSIC;
    } else if (choice >= 0 && choice < FLEET_MODELS * STEERING_STYLES) {
        entrant.model = choice % FLEET_MODELS;
        entrant.steering = choice / FLEET_MODELS;
    }
    return entrant;
}

static void enrol(race_t *race) {
    int index = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game_has_seat(&race->options, seat)) {
            race->play.entrants[index++] = enrol_player(race, seat);
        }
    }
    _Static_assert((int)RIVAL_COUNT == (int)FLEET_MODELS, "one draw picks the first of either");
    int first = rng_below(&race->play.rng, FLEET_MODELS);
    for (int computer = 0; index < race->racer_count; computer++) {
        int pick = (first + computer) % FLEET_MODELS;
        bool named = race->rules->paces != NULL;
        race->play.entrants[index++] = (entrant_t){.seat = RACE_NOBODY,
                                                   .livery = SEAT_COUNT + (named ? pick : computer),
                                                   .model = named ? race_rivals[pick].model : pick};
    }
}

void flow_begin(race_t *race) {
    bool direct = race->options.skip_menus || race->options.party || race->reference;
    enter(race, direct ? PHASE_COUNTDOWN : PHASE_CHOOSE);
    enrol(race);
    round_line_up(race);
}

// What a player has newly done this tick.
typedef struct {
    int x, y, buttons;
} menu_input_t;

static menu_input_t read_menu_input(entrant_t *entrant, controls_t controls) {
    return (menu_input_t){buttons_pushed(&entrant->stick_x, controls.x),
                          buttons_pushed(&entrant->stick_y, controls.y),
                          buttons_pressed(&entrant->buttons, controls)};
}

static void choose(race_t *race, int index, menu_input_t input) {
    entrant_t *entrant = &race->play.entrants[index];
    if (entrant->ready) {
        if (input.buttons & BUTTON_B) {
            entrant->ready = false;
            race_note(race, INCIDENT_MOVE, index);
        }
    } else if (input.buttons & (BUTTON_A | BUTTON_START)) {
        entrant->ready = true;
        entrant->changed_at = race->play.ticks;
        race_note(race, INCIDENT_CHOOSE, index);
    } else if (input.x) {
        entrant->model = int_wrap(entrant->model + input.x, FLEET_MODELS);
        entrant->changed_at = race->play.ticks;
        race_note(race, INCIDENT_MOVE, index);
    } else if (input.y && !entrant->stick_x) {
        entrant->steering = int_wrap(entrant->steering + input.y, STEERING_STYLES);
        race_note(race, INCIDENT_MOVE, index);
    }
}

// Counts the ticks for which `done` has held, and says whether they have reached `ticks`.
static bool lingered(race_t *race, bool done, int ticks) {
    race->play.linger = done ? race->play.linger + 1 : 0;
    return race->play.linger >= ticks;
}

static void step_choosing(race_t *race, const menu_input_t inputs[SEAT_COUNT]) {
    bool all_ready = true;
    for (int i = 0; i < race->player_count; i++) {
        choose(race, i, inputs[i]);
        all_ready &= race->play.entrants[i].ready != 0;
    }
    if (lingered(race, all_ready, CHOSEN_TICKS) || race->play.phase_ticks >= FLOW_CHOOSE_TICKS) {
        enter(race, PHASE_COUNTDOWN);
    }
}

static void step_countdown(race_t *race, const controls_t seats[SEAT_COUNT]) {
    for (int i = 0; i < race->player_count; i++) {
        controls_t controls = seats[race->play.entrants[i].seat];
        // The engine revs, though the bus stays put.
        race->play.racers[i].input.throttle =
            controls_pedal(controls.go, controls.buttons & BUTTON_A);
        race->play.racers[i].buttons = controls.buttons;
    }
    if (race->play.phase_ticks >= FLOW_COUNTDOWN_TICKS) {
        race_note(race, INCIDENT_GO, RACE_NOBODY);
        enter(race, PHASE_RACING);
    } else if (race->play.phase_ticks % FLOW_BEAT_TICKS == 0) {
        race_note(race, INCIDENT_COUNT, RACE_NOBODY);
    }
}

static bool any_player_finished(const race_t *race) {
    return race->play.deadline != 0;
}

// The table fills in as the rest of the field comes home.
static void step_results(race_t *race, bool skipped) {
    bool waiting = any_player_finished(race) && round_any_racing(race, race->racer_count);
    bool party = race->options.party;
    if (!lingered(race, party || !waiting, party ? TABLE_TICKS / 2 : TABLE_TICKS) && !skipped) {
        return;
    }
    if (race->rounds > 1) {
        race_score_award_points(race);
        enter(race, PHASE_STANDINGS);
    } else {
        enter(race, PHASE_OVER);
    }
}

static bool any_player_drove(const race_t *race) {
    for (int i = 0; i < race->player_count; i++) {
        if (race->play.racers[i].timing.sectors > 1) {
            return true;
        }
    }
    return false;
}

static void step_standings(race_t *race, bool skipped) {
    if (!lingered(race, true, TABLE_TICKS) && !skipped) {
        return;
    }
    // A cup that everyone has walked away from need not run its course.
    if (race->play.round + 1 < race->rounds && any_player_drove(race)) {
        race->play.round++;
        round_line_up(race);
        enter(race, PHASE_COUNTDOWN);
    } else if (race->rules->podium && any_player_drove(race)) {
        enter(race, PHASE_PODIUM);
        race_note(race, INCIDENT_BOUT_WON, RACE_NOBODY);
    } else {
        enter(race, PHASE_OVER);
    }
}

void flow_step(race_t *race, const controls_t seats[SEAT_COUNT]) {
    play_t *play = &race->play;
    if (play->phase == PHASE_OVER) {
        return;
    }
    play->ticks++;
    play->phase_ticks++;
    menu_input_t inputs[SEAT_COUNT] = {0};
    bool skipped = false;
    for (int i = 0; i < race->player_count; i++) {
        inputs[i] = read_menu_input(&play->entrants[i], seats[play->entrants[i].seat]);
        skipped |= (inputs[i].buttons & (BUTTON_A | BUTTON_START)) != 0;
    }
    skipped &= play->phase_ticks > FLOW_UNSKIPPABLE_TICKS;
    if (play->phase >= PHASE_RACING) {
        round_step(race, seats);
    }
    pigeons_step(race);

    if (play->phase == PHASE_CHOOSE) {
        step_choosing(race, inputs);
    } else if (play->phase == PHASE_COUNTDOWN) {
        step_countdown(race, seats);
    } else if (play->phase == PHASE_RESULTS) {
        step_results(race, skipped);
    } else if (play->phase == PHASE_STANDINGS) {
        step_standings(race, skipped);
    } else if (play->phase == PHASE_PODIUM) {
        if (lingered(race, true, PODIUM_TICKS) || skipped) {
            enter(race, PHASE_OVER);
        }
    } else if (lingered(race, !round_any_racing(race, race->player_count), FLAG_TICKS)) {
        enter(race, PHASE_RESULTS);
    }
}
