#include "cabinet/visit/catalogue.h"

#include <string.h>

int catalogue_find_track(const catalogue_t *catalogue, uint64_t key) {
    int place = catalogue->track_count - 1;
    while (place >= 0 && catalogue->tracks[place].key != key) {
        place--;
    }
    return place;
}

int catalogue_find_game(const catalogue_t *catalogue, const game_t *game) {
    int place = catalogue->game_count - 1;
    while (place >= 0 && catalogue->games[place] != game) {
        place--;
    }
    return place;
}

void catalogue_add_track(catalogue_t *catalogue, const cabinet_track_t *track, uint64_t before) {
    int place = catalogue_find_track(catalogue, track->key);
    if (place < 0 && catalogue->track_count < CABINET_MAX_TRACKS) {
        place = catalogue_find_track(catalogue, before);
        place = place < 0 ? catalogue->track_count : place;
        memmove(catalogue->tracks + place + 1, catalogue->tracks + place,
                (size_t)(catalogue->track_count++ - place) * sizeof *track);
    }
    if (place >= 0) {
        catalogue->tracks[place] = *track;
    }
}

void catalogue_remove_track(catalogue_t *catalogue, uint64_t key) {
    int place = catalogue_find_track(catalogue, key);
    if (place >= 0) {
        memmove(catalogue->tracks + place, catalogue->tracks + place + 1,
                (size_t)(--catalogue->track_count - place) * sizeof *catalogue->tracks);
        catalogue->tracks[catalogue->track_count] = (cabinet_track_t){0};
    }
}

const void *catalogue_art(const catalogue_t *catalogue, const game_t *game) {
    int place = catalogue_find_game(catalogue, game);
    return place < 0 ? NULL : catalogue->art[place];
}

const cabinet_track_t *catalogue_track(const catalogue_t *catalogue, pick_t pick, int leg) {
    int first = int_max(0, catalogue_find_track(catalogue, pick.track));
    return &catalogue->tracks[(first + leg) % int_max(1, catalogue->track_count)];
}

scores_key_t catalogue_key(const catalogue_t *catalogue, pick_t pick) {
    uint64_t ids[GAME_MAX_TRACKS] = {0};
    for (int leg = 0; leg < pick_mode(pick)->tracks; leg++) {
        ids[leg] = catalogue_track(catalogue, pick, leg)->id;
    }
    return scores_key(pick.game, pick.mode, ids, catalogue->settings->laps);
}

bool catalogue_playable(const catalogue_t *catalogue, pick_t pick) {
    return catalogue_art(catalogue, pick.game) &&
           (catalogue->track_count || !pick_mode(pick)->tracks);
}

int catalogue_playable_mode(const catalogue_t *catalogue, const game_t *game, int mode) {
    for (int tried = 0; tried < game->mode_count; tried++) {
        pick_t pick = {game, (mode + tried) % game->mode_count};
        if (catalogue_playable(catalogue, pick)) {
            return pick.mode;
        }
    }
    return -1;
}

int catalogue_offered_games(const catalogue_t *catalogue, const game_t *games[GAMES_MAX]) {
    int count = 0;
    for (int place = 0; place < catalogue->game_count; place++) {
        if (catalogue->settings->games & 1 << place &&
            catalogue_playable_mode(catalogue, catalogue->games[place], 0) >= 0) {
            games[count++] = catalogue->games[place];
        }
    }
    return count;
}
