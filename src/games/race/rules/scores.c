#include "games/race/rules/scores.h"

// A cup scores this much for each point, and less than this for pace, which so only breaks ties.
enum { SCORE_PER_POINT = 100 };

#define SCORE_PER_SPEED 3.0f

static const int32_t points_for_place[GAME_MAX_BUSES] = {10, 7, 5, 3, 2, 1};

int32_t race_score_mean_lap(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    return racer->fate == FATE_FINISHED ? racer->timing.lap_total / racer->timing.laps : 0;
}

int32_t race_score_best_lap(const race_t *race, int index) {
    return race->play.racers[index].timing.best_lap;
}

// Ties go to whoever did better in the last race.
static bool ranks_above(const play_t *play, int a, int b) {
    int lead = play->entrants[a].points - play->entrants[b].points;
    return lead ? lead > 0 : play->racers[a].place < play->racers[b].place;
}

void race_score_award_points(race_t *race) {
    play_t *play = &race->play;
    for (int i = 0; i < race->racer_count; i++) {
        const racer_t *racer = &play->racers[i];
        entrant_t *entrant = &play->entrants[i];
        entrant->gained = racer->fate == FATE_OUT ? 0 : points_for_place[racer->place - 1];
        entrant->points += entrant->gained;
        if (race_score_mean_lap(race, i)) {
            entrant->pace += race_track(race)->length / (float)race_score_mean_lap(race, i);
        }
    }
    for (int i = 0; i < race->racer_count; i++) {
        play->entrants[i].rank = 1;
        for (int other = 0; other < race->racer_count; other++) {
            play->entrants[i].rank += ranks_above(play, other, i);
        }
    }
}

int32_t race_score_cup(const race_t *race, int index) {
    const entrant_t *entrant = &race->play.entrants[index];
    return entrant->points * SCORE_PER_POINT +
           int_min(float_round(entrant->pace * SCORE_PER_SPEED), SCORE_PER_POINT - 1);
}

static bool did_better(const race_t *race, int a, int b) {
    const play_t *play = &race->play;
    int32_t score = race->mode->score(race, a);
    bool by_score = race->mode->endless || race->mode->against_clock || score == 0;
    if (by_score && score == race->mode->score(race, b)) {
        return false;
    }
    return race->rounds > 1 ? play->entrants[a].rank < play->entrants[b].rank
                            : play->racers[a].place < play->racers[b].place;
}

int race_score_place(const race_t *race, int index) {
    int place = 1;
    for (int other = 0; other < race->player_count; other++) {
        place += did_better(race, other, index);
    }
    return place;
}
