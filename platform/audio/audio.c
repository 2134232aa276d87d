#include "platform/audio/audio.h"

#include "platform/audio/cards.h"
#include "platform/system/clock.h"
#include "platform/system/device_watch.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct audio {
    audio_render_fn *render;
    void *context;
    device_watch_t *watch;

    // The thread's own.
    audio_stream_t *stream;
    char stream_name[AUDIO_NAME_SIZE];
    char known_cards[AUDIO_MAX_CARDS][AUDIO_NAME_SIZE];

    pthread_mutex_t lock; // for all below
    audio_wish_t wish;
    bool wished;
    audio_status_t status;
};

static void stop(audio_t *audio) {
    audio_stream_close(audio->stream);
    audio->stream = NULL;
    audio->stream_name[0] = '\0';
}

// What is playing goes on until its replacement is open.
static bool play_on(audio_t *audio, const char *name, const audio_card_t *unmute, fault_t *fault) {
    if (strcmp(name, audio->stream_name) == 0) {
        return true;
    }
    audio_stream_t *stream = audio_stream_open(name, fault);
    if (!stream) {
        return false;
    }
    stop(audio);
    if (unmute) {
        audio_cards_unmute(unmute);
    }
    audio->stream = stream;
    snprintf(audio->stream_name, sizeof audio->stream_name, "%s", name);
    audio_stream_start(stream, audio->render, audio->context);
    return true;
}

static void play_on_best(audio_t *audio, const audio_wish_t *wish, bool afresh,
                         audio_status_t *status) {
    audio_card_t cards[AUDIO_MAX_CARDS];
    fault_t why_none = {AUDIO_NONE_SUITS};
    int card_count = audio_cards_list(cards, &why_none);
    for (int card = 0; card < card_count; card++) {
        memcpy(status->offers[card], audio_choice_of(cards, card).name, AUDIO_NAME_SIZE);
        // The ELD may describe the screen before this one until the card has been opened.
        if (afresh && cards[card].sink == AUDIO_SINK_SILENT && !wish->asleep) {
            cards[card].sink = AUDIO_SINK_UNKNOWN;
        }
    }
    // ALSA reads the cards' configuration once, and cannot open a later card by most of its names.
    if (memcmp(audio->known_cards, status->offers, sizeof audio->known_cards) != 0) {
        memcpy(audio->known_cards, status->offers, sizeof audio->known_cards);
        audio_cards_forget();
    }
    audio_choice_t choices[AUDIO_MAX_CHOICES];
    int count = audio_choose(cards, card_count, wish, choices);
    for (int i = 0; i < count; i++) {
        const audio_card_t *card = choices[i].card >= 0 ? &cards[choices[i].card] : NULL;
        fault_t fault;
        if (play_on(audio, choices[i].name, wish->desktop ? NULL : card, &fault)) {
            snprintf(status->playing, sizeof status->playing, "%s%s%s, %d ms",
                     card ? card->title : "", card ? ", " : "", choices[i].name,
                     audio_stream_buffer_ms(audio->stream));
            if (strcmp(wish->device, "auto") == 0) {
                status->fault.text[0] = '\0';
            }
            if (card && card->sink == AUDIO_SINK_SILENT && !status->fault.text[0]) {
                fault_set(&status->fault, AUDIO_SCREEN_IS_SILENT);
            }
            return;
        }
        if (i == 0) {
            status->fault = fault;
        }
    }
    stop(audio);
    if (!count && !wish->asleep && strcmp(wish->device, "off") != 0) {
        status->fault = why_none;
    }
}

static int64_t follow_wish(void *context, int64_t now, bool announced) {
    (void)announced;
    audio_t *audio = context;
    pthread_mutex_lock(&audio->lock);
    audio_wish_t wish = audio->wish;
    // A new wish may name the card that is playing in another way, and find it busy.
    bool afresh = audio->wished;
    audio->wished = false;
    pthread_mutex_unlock(&audio->lock);
    if (audio->stream && (afresh || audio_stream_failed(audio->stream))) {
        stop(audio);
    }
    audio_status_t status = {0};
    if (wish.device[0]) {
        play_on_best(audio, &wish, afresh, &status);
    }
    pthread_mutex_lock(&audio->lock);
    audio->status = status;
    pthread_mutex_unlock(&audio->lock);
    return now + CLOCK_SECOND;
}

audio_t *audio_open(audio_render_fn *render, void *context) {
    audio_t *audio = malloc(sizeof *audio);
    if (!audio) {
        return NULL;
    }
    *audio = (audio_t){render, context, .lock = PTHREAD_MUTEX_INITIALIZER};
    audio->watch = device_watch_start("sound", follow_wish, audio);
    if (!audio->watch) {
        free(audio);
        return NULL;
    }
    return audio;
}

void audio_close(audio_t *audio) {
    device_watch_stop(audio->watch);
    stop(audio);
    audio_cards_forget();
    free(audio);
}

void audio_wish(audio_t *audio, const audio_wish_t *wish) {
    pthread_mutex_lock(&audio->lock);
    if (strcmp(wish->device, audio->wish.device) != 0 || wish->hdmi_port != audio->wish.hdmi_port ||
        wish->asleep != audio->wish.asleep || wish->picture != audio->wish.picture ||
        wish->desktop != audio->wish.desktop) {
        audio->wish = *wish;
        audio->wished = true;
        device_watch_wake(audio->watch);
    }
    pthread_mutex_unlock(&audio->lock);
}

void audio_status(audio_t *audio, audio_status_t *status) {
    pthread_mutex_lock(&audio->lock);
    *status = audio->status;
    pthread_mutex_unlock(&audio->lock);
}
