// The pigeons: a see-through cloud of specks, and a few near enough to show their wings.
#pragma once

#include "games/race/draw/scene.h"

glow_ramp_t birds_ramp(void);

// Plots the cloud in the view's glow.
void birds_prepare(scene_t *scene, const race_t *race, const race_view_t *view);
void birds_draw_near(const scene_t *scene, const race_t *race, const race_view_t *view);
