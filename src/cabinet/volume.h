// The volume and mute keys, which work on every screen, and the bar that answers them.
#pragma once

#include "cabinet/screen.h"

// Ready when zeroed. Muting is not stored, so that a cabinet never starts silent.
typedef struct {
    bool muted;
    int shown_ticks; // left
} volume_t;

void volume_tick(volume_t *volume, context_t *context);
void volume_draw(const volume_t *volume, const ui_t *ui, int percent);
