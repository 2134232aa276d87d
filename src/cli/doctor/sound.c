// The check of the sound cards, and of the one that the arcade would use. It plays nothing.
#include "cli/doctor/checkup.h"
#include "platform/audio/cards.h"
#include "platform/audio/stream.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_GOOD_BUFFER_MS = 50 };

static void list_cards(checkup_t *checkup, const audio_card_t *cards, int count) {
    json_t *list = json_add_list(checkup->json, "cards");
    for (int card = 0; card < count; card++) {
        audio_choice_t choice = audio_choice_of(cards, card);
        json_t *item = json_add_object(list, NULL);
        json_add_text(item, "name", cards[card].title);
        json_add_text(item, "device", choice.name);
        checkup_line(checkup, "%s: sound_device = %s", cards[card].title, choice.name);
    }
}

static bool try_device(checkup_t *checkup, const char *name) {
    fault_t fault;
    audio_stream_t *stream = audio_stream_open(name, &fault);
    if (!stream && errno == EBUSY) {
        checkup_find(checkup, FINDING_NOTE,
                     "%s is in use. Unless that is by the running cabinet, stop the other program.",
                     name);
        return true;
    }
    if (!stream) {
        checkup_find(checkup, FINDING_WARNING, "%s", fault.text);
        return false;
    }
    int buffer = audio_stream_buffer_ms(stream);
    audio_stream_close(stream);
    json_add_integer(checkup->json, "buffer_ms", buffer);
    checkup_line(checkup, "Plays on %s with %d ms of buffer.", name, buffer);
    if (buffer >= LONGEST_GOOD_BUFFER_MS) {
        checkup_find(checkup, FINDING_WARNING,
                     "Sound on %s will lag. Set sound_device to one of the cards listed.", name);
    }
    return true;
}

void check_sound(checkup_t *checkup) {
    audio_card_t cards[AUDIO_MAX_CARDS];
    fault_t why_none;
    int card_count = audio_cards_list(cards, &why_none);
    list_cards(checkup, cards, card_count);
    audio_wish_t wish = {.hdmi_port = checkup->hdmi_port, .desktop = checkup->desktop};
    snprintf(wish.device, sizeof wish.device, "%s", checkup->settings.sound_device);
    audio_choice_t choices[AUDIO_MAX_CHOICES];
    int count = audio_choose(cards, card_count, &wish, choices), chosen = 0;
    while (chosen < count && !try_device(checkup, choices[chosen].name)) {
        chosen++;
    }
    json_add_text(checkup->json, "device", chosen < count ? choices[chosen].name : NULL);
    if (chosen < count && choices[chosen].card >= 0 &&
        cards[choices[chosen].card].sink == AUDIO_SINK_SILENT) {
        checkup_find(checkup, FINDING_WARNING, AUDIO_SCREEN_IS_SILENT);
    }
    if (strcmp(wish.device, "off") == 0) {
        checkup_line(checkup, "Turned off by the sound_device setting.");
    } else if (!count) {
        checkup_find(checkup, FINDING_WARNING, "%s", card_count ? AUDIO_NONE_SUITS : why_none.text);
    }
    audio_cards_forget();
}
