// Carries each tick's cues from the frame thread to the mixer, which runs on the sound card's.
#pragma once

#include "platform/audio/audio.h"
#include "platform/display/display.h"
#include "settings/settings.h"
#include "sound/cues.h"

typedef struct speaker speaker_t;

// NULL if the system refuses memory or a thread.
speaker_t *speaker_open(void);
// Takes NULL.
void speaker_close(speaker_t *speaker);

// Once a tick; it never waits. Sound follows the settings and the picture.
void speaker_play(speaker_t *speaker, const cues_t *cues, const settings_t *settings,
                  const display_status_t *screen);

void speaker_status(speaker_t *speaker, audio_status_t *status);
