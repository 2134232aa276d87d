// How far round each bus has come, and who is ahead. A bus is followed node by node along its own
// stretch of road and through the checkpoints in order, so that neither cutting across nor
// reversing over the line gains anything. A track's own short cut counts as the road it passes by.
#pragma once

#include "games/race/rules/state.h"

enum { PROGRESS_WRONG_WAY_TICKS = 40 }; // before the warning shows

// For a bus standing on `place` of the grid.
progress_t progress_start(const waypoints_t *line, const track_place_t *place);

// Call after the bus has moved.
void progress_follow(racer_t *racer, const race_layout_t *layout);

// The direction of the race where the bus is.
vec2_t progress_way(const racer_t *racer, const race_layout_t *layout);

// Sets every racer's place, and the leader.
void progress_rank(race_t *race);

// The racer in `place`, counted from 1, or RACE_NOBODY.
int progress_racer_in(const race_t *race, int place);
