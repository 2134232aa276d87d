#include "games/race/rules/rush.h"

#include "games/race/rules/round.h"
#include "physics/contact.h"

enum { FARE = 100, TIP_STEP = 10, OVERSHOOT_NODES = 5 };

#define PULLING_IN_DISTANCE 450.0f
// The tip runs out on the way to the next stop at this mean speed.
#define DAWDLING_SPEED 2.4f
#define ROUGH_RIDE_COST 4.0f // times as fast
#define ROUGH_SPIN 0.02f

// A stop stays ahead until the bus has run right through its bay.
static int nodes_to(const race_t *race, int index, int stop) {
    int end_of_bay = race_track(race)->stops[stop].node + OVERSHOOT_NODES;
    return race_nodes_ahead(race, index, end_of_bay) - OVERSHOOT_NODES;
}

int rush_next_stop(const race_t *race, int index) {
    int served = race->play.racers[index].last_stop - 1;
    int next = served == 0 ? 1 : 0;
    for (int stop = 0; stop < race_track(race)->stop_count; stop++) {
        if (stop != served && nodes_to(race, index, stop) < nodes_to(race, index, next)) {
            next = stop;
        }
    }
    return next;
}

float rush_distance_to_stop(const race_t *race, int index) {
    return (float)nodes_to(race, index, rush_next_stop(race, index)) *
           race_waypoints(race)->spacing;
}

// Half go one stop, and the rest further. Nothing is left to luck.
int rush_destination(const race_t *race, int stop, int passenger) {
    int stops = race_track(race)->stop_count;
    return (stop + int_clamp(passenger, 1, stops - 1)) % stops;
}

int rush_tip(const racer_t *racer) {
    return TIP_STEP * float_round(racer->tip * RUSH_FULL_TIP / TIP_STEP);
}

bool rush_ride_is_rough(const racer_t *racer) {
    return racer->input.wheels_on_grass || racer->stall || float_abs(racer->spin) > ROUGH_SPIN;
}

static void wear_tip(const track_t *track, racer_t *racer) {
    float wear = DAWDLING_SPEED * (float)track->stop_count / track->length;
    racer->tip =
        float_max(racer->tip - wear * (rush_ride_is_rough(racer) ? ROUGH_RIDE_COST : 1), 0);
}

static void call_at(race_t *race, int index, int stop) {
    racer_t *racer = &race->play.racers[index];
    int takings = (FARE + rush_tip(racer)) * racer->riders[stop];
    if (takings) {
        race_note_at(race,
                     (incident_t){INCIDENT_DELIVER, index, racer->bus.body.position, 1, takings});
    }
    racer->points += takings;
    racer->tip = 1;
    racer->riders[stop] = 0;

    for (int i = 0; i < RUSH_QUEUE && racer_load(racer) < RUSH_SEATS; i++) {
        racer->riders[rush_destination(race, stop, i)]++;
    }
    racer->last_stop = stop + 1;
    racer->boarding = RUSH_BOARDING_TICKS;
    race_note(race, INCIDENT_BOARD, index);
}

int rush_judge(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    int stop = rush_next_stop(race, index);
    const track_place_t *bay = &race_track(race)->stops[stop];
    racer->boarding = int_max(racer->boarding - 1, 0);
    racer->pulling_in = rush_distance_to_stop(race, index) < PULLING_IN_DISTANCE;
    if (!racer->boarding) {
        wear_tip(race_track(race), racer);
    }
    if (racer_speed(racer) < RUSH_HALT_SPEED &&
        contact_swept(vec2_step(bay->position, bay->along, -RUSH_BAY_HALF_LENGTH),
                      vec2_step(bay->position, bay->along, RUSH_BAY_HALF_LENGTH), RUSH_BAY_RADIUS,
                      racer->bus.body.position, FLEET_HALF_WIDTH)) {
        call_at(race, index, stop);
    }
    if (race->play.clock >= RUSH_TICKS) {
        racer->boarding = 0;
        return FATE_FINISHED;
    }
    return round_time_left(race, index) <= 0 ? FATE_OUT : FATE_RACING;
}

// Those still aboard at the end pay a tenth, which breaks most ties.
int32_t rush_points(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    return racer->points + (racer->fate == FATE_FINISHED ? racer_load(racer) * FARE / 10 : 0);
}
