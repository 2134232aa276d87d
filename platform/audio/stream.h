// One open ALSA device, and the thread that keeps it fed.
#pragma once

#include "base/fault.h"

#include <stdint.h>

enum { AUDIO_RATE = 48000 };

// Fills `frames` pairs of samples, left then right.
typedef void audio_render_fn(void *context, int16_t *samples, int frames);

typedef struct audio_stream audio_stream_t;

// NULL if the device cannot be had, with the error in errno too.
audio_stream_t *audio_stream_open(const char *name, fault_t *fault);
// Takes NULL. No call of `render` follows it.
void audio_stream_close(audio_stream_t *stream);

// How much the card granted; it is asked for 40 ms. A sound server may come to have up to 160.
int audio_stream_buffer_ms(const audio_stream_t *stream);

void audio_stream_start(audio_stream_t *stream, audio_render_fn *render, void *context);

// The card has gone, or has stopped taking samples. Close it, and look for one again.
bool audio_stream_failed(const audio_stream_t *stream);
