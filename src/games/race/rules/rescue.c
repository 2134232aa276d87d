#include "games/race/rules/rescue.h"

#include "math/angle.h"

enum { SHIELD_TICKS = RACE_SECOND };

#define ROLLING_START 2.0f

void rescue_consider(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    if (race->reference || racer_airborne(racer) ||
        (racer->progress.lost < RESCUE_LOST_TICKS &&
         racer->progress.wrong_way < RESCUE_WRONG_WAY_TICKS)) {
        return;
    }
    racer->rescue = RESCUE_TICKS;
    racer->bus.body.velocity = vec2(0, 0);
    racer->input = (bus_input_t){0};
    racer->spin = racer->wheel = 0;
    racer->boost = racer->skidding = racer->in_short_cut = racer->surface = 0;
    racer->progress.lost = racer->progress.wrong_way = 0;
    racer->progress.node = racer->progress.safe;
    racer->progress.distance = (float)racer->progress.safe;
    race_note(race, INCIDENT_RESCUE, index);
}

void rescue_carry(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    const track_node_t *home = waypoints_track_node(race_waypoints(race), racer->progress.safe);
    // Closing a growing share of what is left starts gently and arrives exactly.
    float done = (float)(RESCUE_TICKS - racer->rescue + 1) / RESCUE_TICKS;
    float share = float_min(3 * done / (float)racer->rescue, 1);
    bus_t *bus = &racer->bus;
    bus->body.position = vec2_lerp(bus->body.position, home->centre, share);
    bus->heading =
        angle_wrap(bus->heading + share * angle_between(bus->heading, angle_of(home->along)));
    if (--racer->rescue == 0) {
        bus->body.velocity =
            vec2_scale(home->along, float_max(ROLLING_START, race_least_speed(race)));
        racer->shielded = SHIELD_TICKS;
        race_note(race, INCIDENT_LAND, index);
    }
}
