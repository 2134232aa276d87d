// Words and signals laid over the race: the start lights, warnings, prompts and the flag.
#pragma once

#include "games/race/draw/scene.h"

// Once, across the whole screen.
void signs_draw_start(const race_t *race, const canvas_t *screen);

void signs_draw_for_player(const race_t *race, const race_view_t *view);

// For a view that all share: the prompt of the first player who needs one.
void signs_draw_shared_prompt(const race_t *race, const race_view_t *view);
