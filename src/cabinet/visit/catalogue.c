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

// NULL unless all of the series' tracks are there.
static const cabinet_track_t *series_track(const catalogue_t *catalogue, const game_mode_t *mode,
                                           const game_series_t *series, int leg) {
    const cabinet_track_t *found[GAME_MAX_TRACKS] = {0};
    for (int each = 0; each < mode->tracks; each++) {
        for (int place = 0; place < catalogue->track_count && !found[each]; place++) {
            if (strcmp(catalogue->tracks[place].built_in, series->tracks[each]) == 0) {
                found[each] = &catalogue->tracks[place];
            }
        }
        if (!found[each]) {
            return NULL;
        }
    }
    return found[leg];
}

static int first_place(const catalogue_t *catalogue, pick_t pick) {
    return int_max(0, catalogue_find_track(catalogue, pick.track));
}

// The series that the pick's track opens, or NULL.
static const game_series_t *find_series(const catalogue_t *catalogue, pick_t pick) {
    const game_mode_t *mode = pick_mode(pick);
    const cabinet_track_t *first = &catalogue->tracks[first_place(catalogue, pick)];
    for (int index = 0; index < mode->series_count && first->built_in[0]; index++) {
        if (series_track(catalogue, mode, &mode->series[index], 0) == first) {
            return &mode->series[index];
        }
    }
    return NULL;
}

const cabinet_track_t *catalogue_track(const catalogue_t *catalogue, pick_t pick, int leg) {
    const game_series_t *series = find_series(catalogue, pick);
    int place = (first_place(catalogue, pick) + leg) % int_max(1, catalogue->track_count);
    return series ? series_track(catalogue, pick_mode(pick), series, leg)
                  : &catalogue->tracks[place];
}

const char *catalogue_course_title(const catalogue_t *catalogue, pick_t pick) {
    const game_series_t *series = find_series(catalogue, pick);
    return series ? series->title : catalogue_track(catalogue, pick, 0)->title;
}

const char *catalogue_track_title(const catalogue_t *catalogue, uint64_t id) {
    for (int place = 0; place < catalogue->track_count; place++) {
        if (catalogue->tracks[place].id == id) {
            return catalogue->tracks[place].title;
        }
    }
    return NULL;
}

int catalogue_courses(const catalogue_t *catalogue, pick_t pick,
                      uint64_t keys[CABINET_MAX_TRACKS]) {
    const game_mode_t *mode = pick_mode(pick);
    int count = 0;
    for (int index = 0; index < mode->series_count; index++) {
        const cabinet_track_t *first = series_track(catalogue, mode, &mode->series[index], 0);
        if (first) {
            keys[count++] = first->key;
        }
    }
    bool has_series = count;
    for (int place = 0; place < catalogue->track_count && mode->tracks; place++) {
        if (!has_series || !catalogue->tracks[place].built_in[0]) {
            keys[count++] = catalogue->tracks[place].key;
        }
    }
    return count;
}

scores_key_t catalogue_key(const catalogue_t *catalogue, pick_t pick) {
    uint64_t ids[GAME_MAX_TRACKS] = {0};
    for (int leg = 0; leg < pick_mode(pick)->tracks; leg++) {
        ids[leg] = catalogue_track(catalogue, pick, leg)->id;
    }
    return scores_key(pick.game, pick.mode, ids, catalogue->settings->laps);
}

bool catalogue_find_course(const catalogue_t *catalogue, const scores_key_t *key, pick_t *pick) {
    *pick = (pick_t){.mode = -1};
    for (int place = 0; place < catalogue->game_count; place++) {
        if (strcmp(catalogue->games[place]->name, key->game) == 0) {
            *pick = (pick_t){catalogue->games[place],
                             games_find_mode(catalogue->games[place], key->mode)};
        }
    }
    int tracks = pick->mode < 0 ? 0 : pick_mode(*pick)->tracks ? catalogue->track_count : 1;
    for (int place = 0; place < tracks; place++) {
        pick->track = catalogue->tracks[place].key;
        if (catalogue_key(catalogue, *pick).course == key->course) {
            return true;
        }
    }
    return false;
}

bool catalogue_find_pick(const catalogue_t *catalogue, const scores_key_t *key, pick_t *pick) {
    return catalogue_find_course(catalogue, key, pick) &&
           catalogue_key(catalogue, *pick).laps == key->laps;
}

bool catalogue_playable(const catalogue_t *catalogue, pick_t pick, int players) {
    return catalogue_art(catalogue, pick.game) && players >= pick_mode(pick)->least_players &&
           (catalogue->track_count || !pick_mode(pick)->tracks);
}

int catalogue_playable_mode(const catalogue_t *catalogue, const game_t *game, int mode,
                            int players) {
    for (int tried = 0; tried < game->mode_count; tried++) {
        pick_t pick = {game, (mode + tried) % game->mode_count};
        if (catalogue_playable(catalogue, pick, players)) {
            return pick.mode;
        }
    }
    return -1;
}

int catalogue_offered_games(const catalogue_t *catalogue, const game_t *games[GAMES_MAX]) {
    int count = 0;
    for (int place = 0; place < catalogue->game_count; place++) {
        if (catalogue->settings->games & 1 << place &&
            catalogue_playable_mode(catalogue, catalogue->games[place], 0, 1) >= 0) {
            games[count++] = catalogue->games[place];
        }
    }
    return count;
}
