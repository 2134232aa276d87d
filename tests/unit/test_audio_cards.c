// Which of a Pi's cards is tried, as cards and screens come and go. No device is opened.
#include "platform/audio/audio.h"
#include "platform/audio/cards.h"
#include "tests/support/check.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { JACK, HDMI, HAT, USB };

static audio_card_t pi[] = {{"Headphones", "bcm2835 Headphones"},
                            {"vc4hdmi0", "vc4-hdmi-0"},
                            {"sndrpihifiberry", "snd_rpi_hifiberry_dac"},
                            {"Device", "USB Audio Device", .usb = true}};

static const char *choices_for(const audio_card_t *cards, int count, audio_wish_t wish) {
    static char text[256];
    audio_choice_t choices[AUDIO_MAX_CHOICES];
    count = audio_choose(cards, count, &wish, choices);
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s", i ? " " : "",
                 choices[i].card < 0 ? choices[i].name : cards[choices[i].card].id);
    }
    return text;
}

TEST(an_eld_says_whether_the_screen_has_speakers) {
    uint8_t eld[128] = {0};
    assert_int_equal(audio_sink_of(eld, sizeof eld), AUDIO_SINK_UNKNOWN);
    assert_int_equal(audio_sink_of(eld, 0), AUDIO_SINK_SILENT); // a PC's empty socket
    eld[0] = 2 << 3;
    eld[5] = 1 << 2; // DisplayPort, with no formats
    assert_int_equal(audio_sink_of(eld, sizeof eld), AUDIO_SINK_SILENT);
    eld[5] = 1 << 4;
    assert_int_equal(audio_sink_of(eld, sizeof eld), AUDIO_SINK_SPEAKERS);
}

TEST(sound_goes_where_there_is_a_speaker) {
    pi[HDMI].sink = AUDIO_SINK_SPEAKERS;
    assert_string_equal(choices_for(pi, 4, (audio_wish_t){"auto"}),
                        "sndrpihifiberry Device vc4hdmi0 Headphones");
    pi[HDMI].sink = AUDIO_SINK_SILENT;
    assert_string_equal(choices_for(pi, 2, (audio_wish_t){"auto"}), "Headphones vc4hdmi0");
}

TEST(on_another_board_its_own_socket_is_not_taken_for_a_hat) {
    const audio_card_t cards[] = {
        {"Codec", "H3 Audio Codec"}, {"HDMI", "hdmi-sound", .sink = AUDIO_SINK_SPEAKERS}, pi[USB]};
    assert_string_equal(choices_for(cards, 3, (audio_wish_t){"auto"}), "Device HDMI Codec");
}

TEST(a_sleeping_screens_card_is_closed_and_its_sound_does_not_move_to_the_jack) {
    pi[HDMI].sink = AUDIO_SINK_SPEAKERS;
    assert_string_equal(choices_for(pi, 2, (audio_wish_t){"auto", .asleep = true}), "");
    assert_string_equal(choices_for(pi, 2, (audio_wish_t){"hdmi:CARD=vc4hdmi0", .asleep = true}),
                        "");
    assert_string_equal(choices_for(pi, 3, (audio_wish_t){"auto", .asleep = true}),
                        "sndrpihifiberry");
}

// As alsa-lib does, the first open reads the configuration of the cards that are there then.
static atomic_int present, configured, tries, opened_hdmi;

__typeof__(audio_cards_list) __wrap_audio_cards_list;
__typeof__(audio_cards_forget) __wrap_audio_cards_forget;
__typeof__(audio_stream_open) __wrap_audio_stream_open;

int __wrap_audio_cards_list(audio_card_t cards[AUDIO_MAX_CARDS], fault_t *fault) {
    (void)fault;
    memcpy(cards, pi, sizeof pi);
    return present;
}

void __wrap_audio_cards_forget(void) {
    configured = 0;
}

audio_stream_t *__wrap_audio_stream_open(const char *name, fault_t *fault) {
    configured = configured ? configured : present;
    opened_hdmi += strstr(name, "vc4hdmi0") && configured > HDMI;
    tries++;
    fault_set(fault, "Nothing is really opened.");
    return NULL;
}

static void await(const atomic_int *counter) {
    for (int waited = 0; !*counter; waited++) {
        assert_true(waited < 20000);
        usleep(1000);
    }
}

TEST(a_named_card_that_comes_late_can_be_opened) {
    present = JACK + 1;
    audio_t *audio = audio_open(NULL, NULL);
    assert_non_null(audio);
    audio_wish(audio, &(audio_wish_t){"sysdefault:vc4hdmi0"});
    await(&tries);
    present = HDMI + 1;
    await(&opened_hdmi);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_eld_says_whether_the_screen_has_speakers),
        cmocka_unit_test(sound_goes_where_there_is_a_speaker),
        cmocka_unit_test(on_another_board_its_own_socket_is_not_taken_for_a_hat),
        cmocka_unit_test(a_sleeping_screens_card_is_closed_and_its_sound_does_not_move_to_the_jack),
        cmocka_unit_test(a_named_card_that_comes_late_can_be_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
