// Sound through ALSA. A thread finds the best device, and looks again every second, so a card may
// be missing, late or unplugged. No call here but the close waits for a card.
#pragma once

#include "platform/audio/choice.h"
#include "platform/audio/stream.h"

typedef struct {
    char playing[96]; // the card, its name for ALSA and its buffer; empty if there is none
    fault_t fault;    // why not, or why not the device that the owner named; otherwise empty
    char offers[AUDIO_MAX_CARDS][AUDIO_NAME_SIZE]; // each card's name for ALSA; then empty ones
} audio_status_t;

typedef struct audio audio_t;

// Silent until the first wish. `render` is called from one other thread at a time. NULL if the
// system refuses memory or a thread.
audio_t *audio_open(audio_render_fn *render, void *context);
void audio_close(audio_t *audio);

void audio_wish(audio_t *audio, const audio_wish_t *wish);
void audio_status(audio_t *audio, audio_status_t *status);
