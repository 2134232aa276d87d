#include "games/race/rules/tally.h"

// Half of what one player sees at 1080p.
#define VIEW ((vec2_t){585, 329})

// A lead counts once it has been held this long, so that buses side by side do not run it up.
enum { LEAD_TICKS = RACE_SECOND };

void tally_begin(race_t *race) {
    race->tally = (race_tally_t){.leader = race->play.leader, .first_lap_leader = RACE_NOBODY};
}

static bool is_alone(const race_t *race, int index) {
    for (int i = 0; i < race->racer_count; i++) {
        vec2_t apart = vec2_sub(race->play.racers[i].bus.body.position,
                                race->play.racers[index].bus.body.position);
        if (i != index && race->play.racers[i].fate != FATE_OUT && float_abs(apart.x) < VIEW.x &&
            float_abs(apart.y) < VIEW.y) {
            return false;
        }
    }
    return true;
}

void tally_step(race_t *race) {
    race_tally_t *tally = &race->tally;
    const play_t *play = &race->play;
    for (int i = 0; i < race->racer_count; i++) {
        if (play->racers[i].fate == FATE_RACING) {
            tally->buses[i].ticks++;
            tally->buses[i].alone_ticks += is_alone(race, i);
        }
    }
    for (int i = 0; i < race->incident_count; i++) {
        const incident_t *incident = &race->incidents[i];
        if (incident->kind == INCIDENT_PICK_UP) {
            tally->buses[incident->racer].pick_ups++;
        } else if (incident->kind == INCIDENT_LAP && tally->first_lap_leader == RACE_NOBODY) {
            tally->first_lap_leader = incident->racer;
        }
    }
    tally->challenger_ticks = play->leader == tally->leader ? 0 : tally->challenger_ticks + 1;
    if (tally->challenger_ticks >= LEAD_TICKS) {
        tally->leader = play->leader;
        tally->lead_changes++;
    }
}

double tally_alone_share(const race_t *race, int index) {
    int ticks = race->tally.buses[index].ticks;
    return ticks ? (double)race->tally.buses[index].alone_ticks / ticks : 0;
}
