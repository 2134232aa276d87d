#include "cabinet/state.h"

const game_t *pick_game(const cabinet_t *cabinet, pick_t pick) {
    return cabinet->setup.games[pick.game];
}

const game_mode_t *pick_mode(const cabinet_t *cabinet, pick_t pick) {
    return &pick_game(cabinet, pick)->modes[pick.mode];
}

int pick_track(const cabinet_t *cabinet, pick_t pick, int leg) {
    return (pick.track + leg) % cabinet->shelf_count;
}

scores_key_t pick_key(const cabinet_t *cabinet, pick_t pick) {
    uint64_t ids[GAME_MAX_TRACKS] = {0};
    for (int leg = 0; leg < pick_mode(cabinet, pick)->tracks; leg++) {
        ids[leg] = cabinet->shelf[pick_track(cabinet, pick, leg)].id;
    }
    return scores_key(pick_game(cabinet, pick), pick.mode, ids, cabinet->setup.settings->laps);
}

bool pick_playable(const cabinet_t *cabinet, pick_t pick) {
    return cabinet->art[pick.game] && (cabinet->shelf_count || !pick_mode(cabinet, pick)->tracks);
}

int pick_playable_mode(const cabinet_t *cabinet, int game, int mode) {
    int count = cabinet->setup.games[game]->mode_count;
    for (int tried = 0; tried < count; tried++) {
        pick_t pick = {.game = game, .mode = (mode + tried) % count};
        if (pick_playable(cabinet, pick)) {
            return pick.mode;
        }
    }
    return -1;
}

int pick_offered_games(const cabinet_t *cabinet, int games[GAMES_MAX]) {
    int count = 0;
    for (int game = 0; game < cabinet->setup.game_count; game++) {
        if (cabinet->setup.settings->games & 1 << game &&
            pick_playable_mode(cabinet, game, 0) >= 0) {
            games[count++] = game;
        }
    }
    return count;
}
