// A choice of game, mode and track, and what there is to choose from.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/records/scores.h"

typedef struct {
    int game;  // in the setup's list
    int mode;  // in the game's
    int track; // on the shelf; a mode that needs more takes those that follow
} pick_t;

const game_t *pick_game(const cabinet_t *cabinet, pick_t pick);
const game_mode_t *pick_mode(const cabinet_t *cabinet, pick_t pick);

// The place on the shelf of its `leg`th track. The shelf must not be empty.
int pick_track(const cabinet_t *cabinet, pick_t pick, int leg);

scores_key_t pick_key(const cabinet_t *cabinet, pick_t pick);

// Whether its art, and a track if it needs one, have arrived.
bool pick_playable(const cabinet_t *cabinet, pick_t pick);

// The first playable mode of a game from `mode` on, going round; -1 if it has none.
int pick_playable_mode(const cabinet_t *cabinet, int game, int mode);

// Lists the games that the owner offers and that can be played now, and returns how many.
int pick_offered_games(const cabinet_t *cabinet, int games[GAMES_MAX]);
