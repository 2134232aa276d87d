#include "games/race/rules/laps.h"

#include "math/angle.h"

#include <string.h>

// The node at which sector number `sector`, counted over all laps, begins.
static int sector_start(const waypoints_t *line, int sector) {
    int count = line->track->node_count;
    return sector / RACE_SECTORS * count + sector % RACE_SECTORS * count / RACE_SECTORS;
}

static void record_point(race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    ghost_t *ghost = &race->best_laps->driving[index];
    int ticks = race->play.clock - racer->timing.lap_start;
    if (ticks % GHOST_STRIDE == 0 && ticks / GHOST_STRIDE < GHOST_MAX_POINTS) {
        vec2_t position = racer->bus.body.position;
        ghost->count = ticks / GHOST_STRIDE + 1;
        ghost->points[ghost->count - 1] =
            (ghost_point_t){position.x, position.y, racer->bus.heading};
    }
}

static void offer_lap(race_t *race, int index, int ticks) {
    laps_t *laps = race->best_laps;
    game_lap_t *best = &laps->best[race->play.round];
    if (best->lap_ticks && best->lap_ticks <= ticks) {
        return;
    }
    ghost_t *kept = &laps->ghosts[race->play.round];
    *kept = laps->driving[index];
    kept->lap_ticks = ticks;
    kept->vehicle = race->play.entrants[index].model;
    *best = (game_lap_t){.lap_ticks = ticks,
                         .seat = race->play.entrants[index].seat,
                         .ghost = ticks <= GHOST_STRIDE * GHOST_MAX_POINTS ? kept : NULL};
}

static void end_lap(race_t *race, int index) {
    timing_t *timing = &race->play.racers[index].timing;
    timing->laps++;
    timing->lap_total += timing->split;
    timing->lap_start = race->play.clock;
    if (!timing->best_lap || timing->split < timing->best_lap) {
        timing->best_lap = timing->split;
        memcpy(timing->best_splits, timing->splits, sizeof timing->splits);
    }
    if (race_is_player(race, index) && !race->mode->points) {
        offer_lap(race, index, timing->split);
    }
    race_note(race, INCIDENT_LAP, index);
}

static void end_sector(race_t *race, int index, int sector) {
    timing_t *timing = &race->play.racers[index].timing;
    timing->split = timing->splits[sector] = race->play.clock - timing->lap_start;
    timing->split_at = race->play.clock;
    timing->split_compared = timing->best_lap != 0;
    timing->split_gap = timing->split - timing->best_splits[sector];
    if (sector == RACE_SECTORS - 1) {
        end_lap(race, index);
    }
}

void laps_time(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    timing_t *timing = &racer->timing;
    if (racer->progress.distance >= (float)sector_start(race_waypoints(race), timing->sectors)) {
        if (timing->sectors == 0) {
            timing->lap_start = race->play.clock;
        } else {
            end_sector(race, index, (timing->sectors - 1) % RACE_SECTORS);
        }
        timing->sectors++;
    }
    if (timing->sectors > 0 && race_is_player(race, index)) {
        record_point(race, index);
    }
}

const ghost_t *laps_rival(const race_t *race) {
    const ghost_t *record = race->host.ghost;
    const ghost_t *own = race->best_laps->best[0].ghost;
    if (!race->mode->against_clock) {
        return NULL;
    }
    return own && (!record || own->lap_ticks < record->lap_ticks) ? own : record;
}

bool laps_ghost_at(const ghost_t *ghost, float ticks, ghost_point_t *point) {
    float step = ticks / GHOST_STRIDE;
    int index = float_floor(step);
    if (index < 0 || index + 1 >= int_min(ghost->count, GHOST_MAX_POINTS)) {
        return false;
    }
    ghost_point_t from = ghost->points[index];
    ghost_point_t to = ghost->points[index + 1];
    float t = step - (float)index;
    *point = (ghost_point_t){float_lerp(from.x, to.x, t), float_lerp(from.y, to.y, t),
                             from.heading + angle_between(from.heading, to.heading) * t};
    return true;
}

bool laps_rival_at(const race_t *race, int index, float rewind, ghost_point_t *point) {
    const ghost_t *ghost = laps_rival(race);
    const racer_t *racer = &race->play.racers[index];
    return ghost && racer->timing.sectors > 0 && racer->fate == FATE_RACING &&
           laps_ghost_at(ghost, (float)(race->play.clock - racer->timing.lap_start) - rewind,
                         point);
}
