// The pigeons: a see-through cloud of specks, and a few near enough to show their wings.
#pragma once

#include "games/race/draw/stage.h"

glow_ramp_t birds_ramp(void);

// The cloud goes under the buses, so that it never hides one.
void birds_draw_cloud(stage_t *stage, const race_t *race, const view_t *view);
void birds_draw_near(const stage_t *stage, const race_t *race, const view_t *view);
