#include "games/race/rules/rivals.h"

#include <float.h>

// It aims for one more pixel a tick for each CHASING_GAP that it is behind its place, and one fewer
// for each EASING_GAP ahead.
#define CHASING_GAP 105.0f
#define EASING_GAP 150.0f
// Each also surges and fades by this much, in its own time.
#define SURGE 260.0f
#define FLAT_OUT 9.5f
#define LEAST_DARING 0.72f
#define MOST_DARING 1.25f
#define DESPERATE_GAP 500.0f
#define COURTESY 110.0f
#define PASSENGER_CARE 0.85f

enum { SURGE_TICKS = 19 * RACE_SECOND, DECIDING_NODES = 40 };

const rival_t race_rivals[RIVAL_COUNT] = {
    [RIVAL_VI] = {"AUNT VI", "Never leaves the racing line", FLEET_COACH, 60, -80, .tidy = true},
    [RIVAL_DASH] = {"DASH", "Takes every short cut", FLEET_ROCKET, 160, 180, .cuts = true},
    [RIVAL_BRUNO] = {"BRUNO", "Barges past", FLEET_DECKER, 0, -320, .barges = true},
    [RIVAL_PIP] = {"PIP", "Starts fast and honks a lot", FLEET_CITY, 260, -400, .honks = true},
    [RIVAL_PROF] = {"PROF", "Saves it all for the last lap", FLEET_CITY, -240, 300},
};

// Rivals share themselves out among the players still in, so that each has company.
static const racer_t *marked_player(const race_t *race, int index) {
    const racer_t *in[SEAT_COUNT] = {0};
    int count = 0;
    for (int place = 1; place <= race->racer_count; place++) {
        for (int i = 0; i < race->player_count; i++) {
            if (race->play.racers[i].place == place && race->play.racers[i].fate != FATE_OUT) {
                in[count++] = &race->play.racers[i];
            }
        }
    }
    int rivals = race->racer_count - race->player_count;
    return count && rivals ? in[(index - race->player_count) * count / rivals] : NULL;
}

static bool races_for_position(const race_t *race) {
    return !race->mode->least_speed && !race->mode->passengers;
}

// How far it is behind where it likes to be.
static float shortfall(const race_t *race, int index, float lag) {
    const rival_t *rival = rivals_of(race, index);
    const racer_t *racer = &race->play.racers[index];
    const racer_t *player = marked_player(race, index);
    // Where the road order decides nothing, it just drives briskly.
    if (!player || !races_for_position(race)) {
        return CHASING_GAP;
    }
    float run = float_clamp(
        racer->progress.distance / (float)(race->play.laps * race_track(race)->node_count), 0, 1);
    int period = SURGE_TICKS + 97 * index;
    // Its habit is drawn afresh for each race, so the surges differ too.
    float surge = angle_sin(ANGLE_TURN * (float)(race->play.clock % period) / (float)period +
                            racer->driver.habit);
    float liked = float_lerp(rival->early, rival->late, run) + SURGE * surge;
    float lead =
        (racer->progress.distance - player->progress.distance) * race_waypoints(race)->spacing;
    // Friends are there to race each other.
    liked -= lag + COURTESY * (float)(race->player_count - 1);
    return (race->mode->one_view ? liked / 3 - 2 * COURTESY : liked) - lead;
}

float rivals_nerve(const race_t *race, int index) {
    if (races_for_position(race) || !rivals_of(race, index)) {
        return FLT_MAX;
    }
    const pace_t *pace = &race->rules->paces[race->options.difficulty];
    int rivals = race->racer_count - race->player_count;
    float nerve = float_lerp(pace->most_nerve, pace->least_nerve,
                             ((float)(index - race->player_count) + 0.5f) / (float)rivals);
    return race->mode->passengers ? PASSENGER_CARE * nerve : nerve;
}

void rivals_pace(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    const pace_t *pace = &race->rules->paces[race->options.difficulty];
    float behind = shortfall(race, index, pace->lag);
    racer->driver.cruise =
        float_clamp(pace->usual + behind / (behind > 0 ? CHASING_GAP : EASING_GAP), pace->slowest,
                    pace->fastest);
    racer->driver.daring = float_clamp(racer->driver.cruise / FLAT_OUT, LEAST_DARING, MOST_DARING);
    int to_entry = race_nodes_ahead(race, index, race_layout(race)->short_cut.from);
    if (to_entry > DECIDING_NODES && to_entry < 2 * DECIDING_NODES) {
        racer->wants_short_cut = rivals_of(race, index)->cuts || behind > DESPERATE_GAP;
    }
}
