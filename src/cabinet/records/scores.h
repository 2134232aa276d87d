// The top ten for each game, mode and track.
#pragma once

#include "base/bytes.h"
#include "engine/game.h"

enum {
    SCORES_PLACES = 10,
    SCORES_INITIALS = 3,
    SCORES_MAX_TABLES = 1536, // beyond this, the one left alone for longest is dropped
    SCORES_NAME_SIZE = 16,
};

typedef struct {
    char letters[SCORES_INITIALS + 1];
} initials_t;

// What makes scores comparable.
typedef struct {
    char game[SCORES_NAME_SIZE], mode[SCORES_NAME_SIZE];
    uint64_t course; // a hash of the tracks' ids in order; 0 without tracks
    int32_t laps;    // as the owner set them
    int32_t rules;   // the version of the game's, from 1
} scores_key_t;

typedef struct {
    int32_t score;
    initials_t initials;
} scores_entry_t;

typedef struct {
    scores_key_t key;
    int32_t count;
    scores_entry_t entries[SCORES_PLACES]; // best first
} scores_table_t;

// Ready when zeroed.
typedef struct {
    int32_t count;
    scores_table_t tables[SCORES_MAX_TABLES]; // the latest to change is last
} scores_t;

// The rules that a new score in that mode counts under. Tables under earlier ones are classic: they
// stay on show, and nobody has to beat them.
int scores_rules(const game_t *game, const game_mode_t *mode);

// `track_ids` holds as many as the mode needs.
scores_key_t scores_key(const game_t *game, int mode, const uint64_t *track_ids, int laps);

// NULL if nobody has scored there.
scores_table_t *scores_find(scores_t *scores, const scores_key_t *key);

// The same table under the latest earlier rules that have one, or NULL.
scores_table_t *scores_find_classic(scores_t *scores, const scores_key_t *key);

// Which way a table goes. That of a mode which these games lack shows it by its own order.
score_unit_t scores_unit(const scores_table_t *table, const game_t *const *games, int count);

// A table goes with its last score.
void scores_remove(scores_t *scores, scores_table_t *table, int place);
void scores_remove_table(scores_t *scores, scores_table_t *table);

// Whether `score` is strictly the better. A score of 0 or less is no score.
bool scores_beats(score_unit_t unit, int32_t score, int32_t other);

// Returns its place from 0, or -1 if it earns none. Of equal scores the earlier stays ahead.
int scores_add(scores_t *scores, const scores_key_t *key, score_unit_t unit, scores_entry_t entry);

// Adds the entries of `found`, but for those that are there already, and those that `before` had
// and the owner has since removed. `before` may be NULL.
void scores_merge(scores_t *scores, const scores_table_t *before, const scores_table_t *found,
                  score_unit_t unit);

// Packs or unpacks.
void scores_carry(bytes_t *bytes, scores_t *scores);
