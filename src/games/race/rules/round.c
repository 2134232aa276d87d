#include "games/race/rules/round.h"

#include "games/race/rules/cab.h"
#include "games/race/rules/collisions.h"
#include "games/race/rules/driver.h"
#include "games/race/rules/driving.h"
#include "games/race/rules/hazards.h"
#include "games/race/rules/items.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/pick_ups.h"
#include "games/race/rules/pigeons.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/rescue.h"
#include "games/race/rules/rivals.h"
#include "games/race/rules/tally.h"
#include "math/angle.h"

#include <string.h>

#define WIDEST_HABIT 14.0f

// Players begin at the back, with the best of the computer on pole; in a cup the leader goes last.
// `turn` moves the players round among their places.
static int grid_place(const race_t *race, int index, int turn) {
    if (race->play.round > 0) {
        return race->racer_count - race->play.entrants[index].rank;
    }
    int slot = race_is_player(race, index) ? (index + turn) % race->player_count : index;
    return int_wrap(slot - race->player_count, race->racer_count);
}

// A player's own driver takes the wheel after the flag.
static driver_t choose_driver(race_t *race, int index) {
    if (race_is_player(race, index)) {
        return driver_create(race, DIFFICULTY_NORMAL, 0.5f);
    }
    int others = int_max(race->racer_count - race->player_count - 1, 1);
    driver_t driver = driver_create(race, race->options.difficulty,
                                    (float)(index - race->player_count) / (float)others);
    driver.habit = rng_range(&race->play.rng, -WIDEST_HABIT, WIDEST_HABIT);
    return driver;
}

void round_line_up(race_t *race) {
    play_t *play = &race->play;
    const waypoints_t *line = race_waypoints(race);
    int laps = race->options.party  ? 1
               : race->options.laps ? race->options.laps
                                    : line->track->laps;
    play->laps = int_clamp(laps ? laps : RACE_DEFAULT_LAPS, 1, GAME_MAX_LAPS);
    play->clock = play->deadline = 0;
    memset(play->missiles, 0, sizeof play->missiles);
    memset(play->stop_waits, 0, sizeof play->stop_waits);
    memset(play->slicks, 0, sizeof play->slicks);
    memset(play->hazards, 0, sizeof play->hazards);
    int turn = race->rules->shuffled_grid ? rng_below(&play->rng, race->player_count) : 0;
    for (int i = 0; i < race->racer_count; i++) {
        const track_place_t *place = &line->track->grid[grid_place(race, i, turn)];
        bus_t bus = {.body.position = place->position, .heading = angle_of(place->along)};
        play->racers[i] = (racer_t){.bus = bus,
                                    .before = bus,
                                    .fuse = 1,
                                    .progress = progress_start(line, place),
                                    .driver = choose_driver(race, i)};
        play->racers[i].driver.shift = waypoints_lane_of(line, place->node, place->position) -
                                       waypoints_node(line, place->node)->lane;
    }
    hazards_place(race);
    progress_rank(race);
    if (race->mode->line_up) {
        race->mode->line_up(race);
    }
    pigeons_release(race);
    tally_begin(race);
}

bool round_any_racing(const race_t *race, int count) {
    for (int i = 0; i < count; i++) {
        if (race->play.racers[i].fate == FATE_RACING) {
            return true;
        }
    }
    return false;
}

int round_time_left(const race_t *race, int index) {
    int left = ROUND_STALL_TICKS - race->play.racers[index].progress.stalled;
    if (race->play.deadline && race_is_player(race, index)) {
        left = int_min(left, race->play.deadline - race->play.clock);
    }
    return left;
}

static void move(race_t *race, int index, const controls_t seats[SEAT_COUNT]) {
    racer_t *racer = &race->play.racers[index];
    const entrant_t *entrant = &race->play.entrants[index];
    racer->before = racer->bus;
    if (racer->rescue || race->play.held) {
        if (race_is_player(race, index)) {
            cab_remember(race, index, seats[entrant->seat]);
        }
        if (racer->rescue) {
            rescue_carry(race, index);
        }
    } else if (racer->fate == FATE_OUT) {
        driving_step(race, index, (controls_t){.brake = CONTROLS_PEDAL_MAX}, STEERING_CLASSIC);
    } else if (racer->fate == FATE_RACING && race_is_player(race, index)) {
        driving_step(race, index, seats[entrant->seat], entrant->steering);
    } else {
        if (rivals_of(race, index)) {
            rivals_pace(race, index);
        }
        driver_plan_t plan =
            driver_plan(race, index, &racer->driver, racer->wants_short_cut, &race->play.rng);
        driving_step(race, index, driver_controls(race, index, plan), STEERING_CLASSIC);
    }
}

static void end_race_for(race_t *race, int index, int fate) {
    play_t *play = &race->play;
    racer_t *racer = &play->racers[index];
    racer->fate = fate;
    racer->ended_at = play->clock;
    racer->item = ITEM_NONE;
    if (fate == FATE_FINISHED && race_is_player(race, index) && !play->deadline) {
        play->deadline =
            play->clock + (race->options.party ? ROUND_PARTY_GRACE_TICKS
                                               : int_max(play->clock / 2, ROUND_GRACE_TICKS));
    }
    race_note(race, fate == FATE_FINISHED ? INCIDENT_FINISH : INCIDENT_OUT, index);
}

static void judge(race_t *race, int index) {
    laps_time(race, index);
    if (race->play.racers[index].progress.wrong_way % PROGRESS_WRONG_WAY_TICKS ==
        PROGRESS_WRONG_WAY_TICKS - 1) {
        race_note(race, INCIDENT_WARNING, index);
    }
    int fate = race->mode->judge(race, index);
    if (fate != FATE_RACING) {
        end_race_for(race, index, fate);
    }
}

int round_judge_laps(race_t *race, int index) {
    if (race->play.racers[index].timing.laps >= race->play.laps) {
        return FATE_FINISHED;
    }
    return round_time_left(race, index) <= 0 ? FATE_OUT : FATE_RACING;
}

void round_step(race_t *race, const controls_t seats[SEAT_COUNT]) {
    race->play.clock++;
    for (int i = 0; i < race->racer_count; i++) {
        move(race, i, seats);
    }
    collisions_resolve(race);
    hazards_step(race);
    pick_ups_step(race);
    items_step(race);
    for (int i = 0; i < race->racer_count; i++) {
        racer_t *racer = &race->play.racers[i];
        if (racer->fate != FATE_OUT && !racer->rescue) {
            progress_follow(racer, race_layout(race));
            if (racer->fate == FATE_RACING) {
                judge(race, i);
            }
            rescue_consider(race, i);
        } else if (racer->fate == FATE_RACING) {
            laps_time(race, i);
        }
    }
    progress_rank(race);
    if (race->mode->step) {
        race->mode->step(race);
    }
    tally_step(race);
}
