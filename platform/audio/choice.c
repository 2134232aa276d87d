#include "platform/audio/choice.h"

#include "base/assert.h"

#include <stdio.h>
#include <string.h>

#define PI_HDMI "vc4hdmi"

// Somebody took the trouble to fit a USB speaker or a HAT. A screen that lists no sound is still
// better than nothing, since some list none and play all the same.
typedef enum { FITTED, WITH_PICTURE, BUILT_IN, SILENT_SCREEN, NEVER } rank_t;

enum { ELD_VERSION = 0, ELD_FORMAT_COUNT = 5 }; // bytes, in whose high bits these are

audio_sink_t audio_sink_of(const uint8_t *eld, size_t size) {
    if (size > ELD_FORMAT_COUNT && eld[ELD_VERSION] == 0) {
        return AUDIO_SINK_UNKNOWN;
    }
    return size > ELD_FORMAT_COUNT && eld[ELD_FORMAT_COUNT] >> 4 ? AUDIO_SINK_SPEAKERS
                                                                 : AUDIO_SINK_SILENT;
}

static bool is_pi_hdmi(const audio_card_t *card) {
    return strncmp(card->id, PI_HDMI, strlen(PI_HDMI)) == 0;
}

static bool is_pis_own(const audio_card_t *card) {
    return is_pi_hdmi(card) || strcmp(card->id, "Headphones") == 0 ||
           strstr(card->title, "bcm2835");
}

static bool feeds_screen(const audio_card_t *card) {
    return is_pi_hdmi(card) || card->sink != AUDIO_SINK_NONE;
}

static rank_t rank_of(const audio_card_t *card, int hdmi_port, bool on_pi) {
    // A board with one port leaves out the digit. A port with no picture carries no sound.
    if (is_pi_hdmi(card) && (card->id[strlen(PI_HDMI)] == '1') != hdmi_port) {
        return NEVER;
    }
    if (feeds_screen(card)) {
        return card->sink == AUDIO_SINK_SILENT ? SILENT_SCREEN : WITH_PICTURE;
    }
    // A PlayStation pad's headphone socket is a USB sound card.
    if (strstr(card->title, "Wireless Control")) {
        return NEVER;
    }
    // On other boards, a card that is not on USB is most likely the board's own socket.
    bool hat = on_pi && !is_pis_own(card) && strcmp(card->id, "Loopback") != 0 &&
               strcmp(card->id, "Dummy") != 0;
    return card->usb || hat ? FITTED : BUILT_IN;
}

audio_choice_t audio_choice_of(const audio_card_t *cards, int card) {
    audio_choice_t choice = {.card = card};
    // The Pi's HDMI takes only IEC958 frames, which its sysdefault packs. Elsewhere sysdefault is
    // a mixer with a long buffer of its own.
    if (is_pi_hdmi(&cards[card])) {
        snprintf(choice.name, sizeof choice.name, "sysdefault:%s", cards[card].id);
    } else {
        snprintf(choice.name, sizeof choice.name, "plughw:%s,%d", cards[card].id,
                 cards[card].device);
    }
    return choice;
}

int audio_choose(const audio_card_t *cards, int card_count, const audio_wish_t *wish,
                 audio_choice_t choices[AUDIO_MAX_CHOICES]) {
    ASSERT(card_count <= AUDIO_MAX_CARDS);
    int count = 0;
    if (strcmp(wish->device, "off") == 0) {
        return 0;
    }
    int named_card = -1;
    if (strcmp(wish->device, "auto") != 0) {
        for (int card = 0; card < card_count; card++) {
            if (strcmp(audio_choice_of(cards, card).name, wish->device) == 0) {
                named_card = card;
            }
        }
        if (wish->asleep && (strcasestr(wish->device, "hdmi") ||
                             (named_card >= 0 && feeds_screen(&cards[named_card])))) {
            return 0;
        }
        choices[count] = (audio_choice_t){.card = named_card};
        memcpy(choices[count++].name, wish->device, AUDIO_NAME_SIZE);
    }
    if (wish->desktop) {
        choices[count++] = (audio_choice_t){"default", -1};
        return count;
    }
    bool on_pi = false;
    for (int card = 0; card < card_count; card++) {
        on_pi |= is_pis_own(&cards[card]);
    }
    for (rank_t rank = FITTED; rank < NEVER; rank++) {
        for (int card = 0; card < card_count; card++) {
            if (card == named_card || rank_of(&cards[card], wish->hdmi_port, on_pi) != rank) {
                continue;
            }
            if (wish->asleep && feeds_screen(&cards[card])) {
                return count;
            }
            choices[count++] = audio_choice_of(cards, card);
        }
    }
    return count;
}
