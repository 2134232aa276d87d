// The games and tracks that there are to choose from, and a choice among them.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/records/scores.h"

typedef struct {
    const game_t *game;
    int mode;
    // Its key, or any other for the first. A mode that needs more takes the rest of the series that
    // this one opens, or else the tracks that follow it.
    uint64_t track;
} pick_t;

static inline const game_mode_t *pick_mode(pick_t pick) {
    return &pick.game->modes[pick.mode];
}

typedef struct {
    const settings_t *settings;
    const game_t *games[GAMES_MAX];
    const void *art[GAMES_MAX];
    int game_count, track_count;
    cabinet_track_t tracks[CABINET_MAX_TRACKS]; // in menu order
} catalogue_t;

// As the events in cabinet.h.
void catalogue_add_track(catalogue_t *catalogue, const cabinet_track_t *track, uint64_t before);
void catalogue_remove_track(catalogue_t *catalogue, uint64_t key);

// Places in the lists, or -1.
int catalogue_find_track(const catalogue_t *catalogue, uint64_t key);
int catalogue_find_game(const catalogue_t *catalogue, const game_t *game);

// NULL until it has loaded.
const void *catalogue_art(const catalogue_t *catalogue, const game_t *game);

// The pick's `leg`th track. It is blank if there are no tracks.
const cabinet_track_t *catalogue_track(const catalogue_t *catalogue, pick_t pick, int leg);

scores_key_t catalogue_key(const catalogue_t *catalogue, pick_t pick);

// Turns a table's key back into a pick. False if its game, tracks or laps are no longer on offer.
bool catalogue_find_pick(const catalogue_t *catalogue, const scores_key_t *key, pick_t *pick);
// The same, whatever its laps. If only its tracks are missing, the pick has its game and mode.
bool catalogue_find_course(const catalogue_t *catalogue, const scores_key_t *key, pick_t *pick);

// The title of the pick's series, or of its track.
const char *catalogue_course_title(const catalogue_t *catalogue, pick_t pick);

// The title of the first track with that id, which one road in two looks shares. NULL for none.
const char *catalogue_track_title(const catalogue_t *catalogue, uint64_t id);

// Lists the keys that the pick's mode offers, and returns how many: every track, or each series'
// first and then the owner's tracks.
int catalogue_courses(const catalogue_t *catalogue, pick_t pick, uint64_t keys[CABINET_MAX_TRACKS]);

// Whether its art, and a track if it needs one, have arrived, and that many players are enough.
bool catalogue_playable(const catalogue_t *catalogue, pick_t pick, int players);

// The first playable mode of a game from `mode` on, going round; -1 if it has none.
int catalogue_playable_mode(const catalogue_t *catalogue, const game_t *game, int mode,
                            int players);

// Lists the games that the owner offers and that can be played now, and returns how many.
int catalogue_offered_games(const catalogue_t *catalogue, const game_t *games[GAMES_MAX]);
