#include "app/speaker.h"

#include "platform/system/clock.h"
#include "sound/mixer.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)SYNTH_RATE == (int)AUDIO_RATE, "the card plays what the mixer makes");

enum { QUEUE_TICKS = 32, STALE_MS = 500 };

typedef struct {
    cues_t cues;
    mixer_volume_t volume;
    int64_t time;
} queued_tick_t;

struct speaker {
    audio_t *audio;
    audio_wish_t wish;
    queued_tick_t queue[QUEUE_TICKS];
    atomic_uint sent, taken;
    atomic_bool mono;
    mixer_t mixer;
};

static void render(void *context, int16_t *samples, int frames) {
    speaker_t *speaker = context;
    int64_t now = clock_now();
    for (; speaker->taken != speaker->sent; speaker->taken++) {
        const queued_tick_t *queued = &speaker->queue[speaker->taken % QUEUE_TICKS];
        // What happened while there was no card is not played when one comes.
        if (now - queued->time < STALE_MS * CLOCK_MILLISECOND) {
            mixer_take(&speaker->mixer, &queued->cues, queued->volume);
        }
    }
    mixer_render(&speaker->mixer, samples, frames);
    for (int16_t *pair = samples; speaker->mono && pair < samples + 2 * (size_t)frames; pair += 2) {
        pair[0] = pair[1] = (int16_t)((pair[0] + pair[1]) / 2);
    }
}

speaker_t *speaker_open(void) {
    speaker_t *speaker = calloc(1, sizeof *speaker);
    if (!speaker || !(speaker->audio = audio_open(render, speaker))) {
        free(speaker);
        return NULL;
    }
    speaker->wish.hdmi_port = -1;
    return speaker;
}

void speaker_close(speaker_t *speaker) {
    if (speaker) {
        audio_close(speaker->audio);
        free(speaker);
    }
}

static void follow_picture(speaker_t *speaker, const char *device, const display_status_t *screen) {
    audio_wish_t *wish = &speaker->wish;
    // A run that nobody watches is silent, unless a device is named.
    bool unwatched = screen->kind == DISPLAY_MEMORY && strcmp(device, "auto") == 0;
    snprintf(wish->device, sizeof wish->device, "%s", unwatched ? "off" : device);
    wish->desktop = screen->kind == DISPLAY_WINDOW;
    wish->asleep = !screen->showing && wish->hdmi_port >= 0;
    if (screen->showing) {
        wish->hdmi_port = screen->hdmi_port;
        wish->picture = screen->hdmi_port < 0 ? 0 : screen->generation;
    }
    audio_wish(speaker->audio, wish);
}

void speaker_play(speaker_t *speaker, const cues_t *cues, const settings_t *settings,
                  const display_status_t *screen) {
    speaker->mono = settings->mono;
    follow_picture(speaker, settings->sound_device, screen);
    if (speaker->sent - speaker->taken < QUEUE_TICKS) {
        speaker->queue[speaker->sent % QUEUE_TICKS] =
            (queued_tick_t){*cues, {settings->volume, settings->music_volume}, clock_now()};
        speaker->sent++;
    }
}

void speaker_status(speaker_t *speaker, audio_status_t *status) {
    audio_status(speaker->audio, status);
}
