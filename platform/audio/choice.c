#include "platform/audio/choice.h"

#include "base/assert.h"

#include <stdio.h>
#include <string.h>

#define PI_HDMI "vc4hdmi"

typedef enum { WITH_PICTURE, ADDED, JACK, NEVER } rank_t;

static bool is_pi_hdmi(const audio_card_t *card) {
    return strncmp(card->id, PI_HDMI, strlen(PI_HDMI)) == 0;
}

static rank_t rank_of(const audio_card_t *card, int hdmi_port) {
    if (is_pi_hdmi(card)) {
        // A board with one port leaves out the digit. A port with no picture carries no sound.
        int port = card->id[strlen(PI_HDMI)] == '1';
        return port == hdmi_port ? WITH_PICTURE : NEVER;
    }
    // A PlayStation pad's headphone socket is a USB sound card.
    if (strstr(card->title, "Wireless Control")) {
        return NEVER;
    }
    return strcmp(card->id, "Headphones") == 0 ? JACK : ADDED;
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
        choices[count] = (audio_choice_t){.card = named_card};
        memcpy(choices[count++].name, wish->device, AUDIO_NAME_SIZE);
    }
    if (wish->desktop) {
        choices[count++] = (audio_choice_t){"default", -1};
        return count;
    }
    for (rank_t rank = WITH_PICTURE; rank < NEVER; rank++) {
        for (int card = 0; card < card_count; card++) {
            if (card != named_card && rank_of(&cards[card], wish->hdmi_port) == rank) {
                choices[count++] = audio_choice_of(cards, card);
            }
        }
    }
    return count;
}
