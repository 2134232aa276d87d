// The pigeons: a see-through cloud of specks, and a few near enough to show their wings.
#pragma once

#include "games/race/draw/scene.h"

glow_ramp_t birds_ramp(void);

// The cloud goes under the buses, so that it never hides one.
void birds_draw_cloud(scene_t *scene, const race_t *race, const view_t *view);
void birds_draw_near(const scene_t *scene, const race_t *race, const view_t *view);
