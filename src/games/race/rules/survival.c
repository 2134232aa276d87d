#include "games/race/rules/survival.h"

enum { REGROW_TICKS = 10 * RACE_SECOND, WARNING_TICKS = 20 };

#define FIRST_SPEED 1.5f
#define RISE_PER_TICK (0.07f / RACE_SECOND)

float survival_least_speed(const race_t *race) {
    int ticks = race->play.clock - SURVIVAL_GRACE_TICKS;
    return ticks < 0 ? 0 : FIRST_SPEED + RISE_PER_TICK * (float)ticks;
}

int survival_judge(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    if (racer_speed(racer) >= survival_least_speed(race)) {
        racer->fuse = float_min(racer->fuse + 1.0f / REGROW_TICKS, 1);
        return FATE_RACING;
    }
    racer->fuse = float_max(racer->fuse - 1.0f / SURVIVAL_FUSE_TICKS, 0);
    if (race->play.clock % WARNING_TICKS == 0) {
        race_note(race, INCIDENT_WARNING, index);
    }
    if (racer->fuse > 0) {
        return FATE_RACING;
    }
    race_note(race, INCIDENT_BLAST, index);
    return FATE_OUT;
}

int32_t survival_score(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    int ticks = racer->fate == FATE_RACING ? race->play.clock : racer->ended_at;
    // Sitting on the grid, or being shoved off it, is no achievement.
    return racer->timing.sectors && racer->has_driven ? ticks : 0;
}
