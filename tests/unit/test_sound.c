#include "base/assets.h"
#include "base/count.h"
#include "platform/audio/choice.h"
#include "sound/mixer.h"
#include "tests/support/check.h"

#include <math.h>
#include <stdio.h>

enum { TICK_FRAMES = SYNTH_RATE / 60, LONGEST_TICKS = 120 };

static mixer_t mixer;
static int16_t heard[LONGEST_TICKS * TICK_FRAMES][2];
static int heard_frames;

static const mixer_volume_t full = {100, 100};

// The cues themselves come only in the first tick, unless `again`.
static void listen(cues_t cues, mixer_volume_t volume, int ticks, bool again) {
    memset(&mixer, 0, sizeof mixer);
    for (int tick = 0; tick < ticks; tick++) {
        mixer_take(&mixer, &cues, volume);
        mixer_render(&mixer, heard[tick * TICK_FRAMES], TICK_FRAMES);
        cues.cue_count = again ? cues.cue_count : 0;
    }
    heard_frames = ticks * TICK_FRAMES;
}

static cues_t one_cue(cue_kind_t kind, float pan) {
    return (cues_t){{{kind, 1, pan, 1}}, 1};
}

static double peak(int channel, int from) {
    int most = 0;
    for (int i = from; i < heard_frames; i++) {
        most = abs(heard[i][channel]) > most ? abs(heard[i][channel]) : most;
    }
    return most / 32768.0;
}

// The amplitude of one frequency in the last fifth of a second.
static double strength(double hertz) {
    double re = 0, im = 0, frames = SYNTH_RATE / 5.0;
    for (int i = heard_frames - SYNTH_RATE / 5; i < heard_frames; i++) {
        re += heard[i][0] * cos(2 * M_PI * hertz * i / SYNTH_RATE);
        im += heard[i][0] * sin(2 * M_PI * hertz * i / SYNTH_RATE);
    }
    return 2 * hypot(re, im) / frames / 32768;
}

TEST(the_test_tone_has_its_pitch_level_and_side) {
    listen(one_cue(CUE_TEST_TONE, 0), full, 30, false);
    assert_near(strength(440), 0.5, 0.005);
    assert_near(strength(460), 0, 0.005);
    listen(one_cue(CUE_TEST_TONE, -1), (mixer_volume_t){50, 0}, 30, false);
    assert_near(strength(440), 0.125, 0.002);
    assert_near(peak(1, 0), 0, 0);
}

TEST(every_cue_is_heard_at_once_and_ends) {
    for (cue_kind_t kind = 0; kind < CUE_KINDS; kind++) {
        listen(one_cue(kind, 0), full, 2, false);
        assert_true(peak(0, 0) > 0.02);
        listen(one_cue(kind, 0), full, LONGEST_TICKS, false);
        assert_true(peak(0, 0) > 0.07);
        assert_near(peak(0, heard_frames - TICK_FRAMES), 0, 0);
    }
}

TEST(an_engine_rises_with_speed) {
    listen((cues_t){.drones[DRONE_ENGINE] = {1, 0}}, full, 30, false);
    assert_true(strength(52) > 0.08);
    listen((cues_t){.drones[DRONE_ENGINE] = {1, 1}}, full, 30, false);
    assert_true(strength(156) > 0.08);
    assert_true(strength(52) < 0.02);
}

TEST(drones_follow_their_level_and_stop_when_ticks_do) {
    for (int kind = 0; kind < DRONE_KINDS; kind++) {
        cues_t cues = {0};
        cues.drones[kind] = (drone_t){0.25f, 0.5f};
        listen(cues, full, 15, false);
        double quiet = peak(0, 0);
        cues.drones[kind].level = 1;
        listen(cues, full, 15, false);
        assert_near(peak(0, 0) / quiet, 4, 0.1);
        assert_true(peak(0, 0) > 0.1);
        heard_frames = SYNTH_RATE / 2;
        mixer_render(&mixer, heard[0], heard_frames);
        assert_near(peak(0, heard_frames - TICK_FRAMES), 0, 0);
    }
}

TEST(everything_at_once_does_not_clip_and_volume_zero_is_silent) {
    cues_t cues = {.tune = "race"};
    for (int i = 0; i < CUES_PER_TICK; i++) {
        cues_add(&cues, (cue_t){CUE_HORN + i / 2, i ? 9 : NAN, i ? 0 : NAN, i % 3 ? 1 : NAN});
    }
    for (int kind = 0; kind < DRONE_KINDS; kind++) {
        cues.drones[kind] = (drone_t){kind ? 9 : NAN, INFINITY};
    }
    listen(cues, full, 40, true);
    assert_near(peak(0, 0), MIXER_CEILING - 0.01, 0.011);
    listen(cues, (mixer_volume_t){0, 100}, 10, true);
    assert_near(peak(0, 0), 0, 0);
}

TEST(every_tune_reads_in_whole_bars_and_plays) {
    static tune_t tune;
    int count = 0;
    for (const asset_t *asset = assets; asset->name; asset++) {
        char name[32];
        if (sscanf(asset->name, "tunes/%31[a-z]", name) != 1) {
            continue;
        }
        fault_t fault;
        if (!tune_read(&tune, asset->name, (const char *)asset->bytes, &fault)) {
            fail_msg("%s", fault.text);
        }
        // A part of another length would drift away from the chords.
        for (int part = 0; part < INSTRUMENTS; part++) {
            assert_true(!tune.steps[part] || tune.chord_count * TUNE_BAR % tune.steps[part] == 0);
        }
        listen((cues_t){.tune = name}, full, 30, false);
        assert_true(peak(0, 0) > 0.2);
        listen((cues_t){.tune = name}, (mixer_volume_t){100, 0}, 5, false);
        assert_near(peak(0, 0), 0, 0);
        count++;
    }
    assert_true(count >= 4);
}

static bool same_melody(const tune_t *tune, int bar, int other, int bars) {
    for (int step = 0; step < bars * TUNE_BAR; step++) {
        for (instrument_t part = INSTRUMENT_LEAD; part <= INSTRUMENT_FLUTE; part++) {
            tune_note_t a = tune_note_at(tune, part, bar * TUNE_BAR + step);
            tune_note_t b = tune_note_at(tune, part, other * TUNE_BAR + step);
            if (a.steps != b.steps || (a.steps && a.pitch != b.pitch)) {
                return false;
            }
        }
    }
    return true;
}

// Not only is each tune that long: no four bars of its melody come twice in that time.
TEST(no_tune_repeats_within_ninety_seconds) {
    static tune_t tune;
    for (const asset_t *asset = assets; asset->name; asset++) {
        fault_t fault;
        if (strncmp(asset->name, "tunes/", 6) != 0) {
            continue;
        }
        assert_true(tune_read(&tune, asset->name, (const char *)asset->bytes, &fault));
        double pace = strstr(asset->name, "title") ? 1 : 1 + BAND_LIFT_PACE;
        int bars = (int)ceil(90 * pace * tune.tempo / 240);
        for (int bar = 0; bar < tune.chord_count; bar++) {
            for (int later = bar + 1; later < bar + bars; later++) {
                if (same_melody(&tune, bar, later, 4)) {
                    fail_msg("%s: bar %d comes again at bar %d", asset->name, bar + 1, later + 1);
                }
            }
        }
    }
}

static int step_after(const char *tune, float lift, int ticks) {
    while (ticks--) {
        mixer_take(&mixer, &(cues_t){.tune = tune, .lift = lift}, full);
        mixer_render(&mixer, heard[0], TICK_FRAMES);
    }
    return mixer.band.step;
}

TEST(a_tune_carries_on_after_a_silence_and_another_starts_afresh) {
    memset(&mixer, 0, sizeof mixer);
    assert_in_range(step_after("race", 0, 120), TUNE_BAR + 2, 2 * TUNE_BAR - 1);
    step_after(NULL, 0, 30);
    assert_int_equal(step_after("race", 0, 1), TUNE_BAR + 1);
    assert_int_equal(step_after("hop", 0, 1), 1);
}

TEST(lifted_music_is_quicker_and_a_tone_higher) {
    // Race opens on an E5.
    listen((cues_t){.tune = "race"}, full, 12, false);
    assert_true(strength(659.3) > 3 * strength(740));
    int plain = step_after("race", 0, 300);
    listen((cues_t){.tune = "race", .lift = 1}, full, 12, false);
    assert_true(strength(740) > 3 * strength(659.3));
    assert_near((double)step_after("race", 1, 300) / plain, 1.06, 0.025);
}

TEST(parts_follow_the_chords) {
    static tune_t tune;
    fault_t fault;
    assert_true(tune_read(&tune, "t",
                          "tempo 120 ; brisk\r\nchords C Am\nbass 3/8 r |\nlead Bb4/2 A4", &fault));
    assert_int_equal(tune_note_at(&tune, INSTRUMENT_BASS, 0).pitch, 40);
    assert_int_equal(tune_note_at(&tune, INSTRUMENT_BASS, 8).steps, 0);
    assert_int_equal(tune_note_at(&tune, INSTRUMENT_BASS, 16).pitch, 36);
    assert_int_equal(tune_note_at(&tune, INSTRUMENT_LEAD, 4).pitch, 70);
    assert_near(synth_note_hertz(tune_note_at(&tune, INSTRUMENT_LEAD, 2).pitch), 440, 0.01);
}

TEST(a_bad_tune_is_explained) {
    static const char *const cases[][2] = {
        {"tempo 120\nchords C\nlead C4/3 |", "line 3, at '|': expected 16 steps"},
        {"tempo 120\nchords H", "line 2, at 'H'"},
        {"kick x/16 |*65", "at most 64 bars"},
        {"kick |*2", "a whole bar"},
        {"tuba C4", "an instrument"},
        {"lead C9", "a note such as"},
        {"lead C4/0", "a length"},
        {"tempo 9", "40 to 240"},
        {"tempo 120", "needs a tempo line and a chords line"},
    };
    static tune_t tune;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fault_t fault;
        assert_false(tune_read(&tune, "t", cases[i][0], &fault));
        assert_contains(fault.text, cases[i][1]);
    }
}

static const char *choices_for(const audio_card_t *cards, int count, audio_wish_t wish) {
    static char text[256];
    audio_choice_t choices[AUDIO_MAX_CHOICES];
    count = audio_choose(cards, count, &wish, choices);
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", choices[i].name);
    }
    return text;
}

TEST(sound_follows_the_picture) {
    const audio_card_t cards[] = {{"Headphones", "bcm2835 Headphones"},
                                  {"vc4hdmi0", "vc4-hdmi-0"},
                                  {"vc4hdmi1", "vc4-hdmi-1"},
                                  {"Controller", "DualSense Wireless Controller"},
                                  {"Device", "USB Audio Device", .usb = true}};
    assert_string_equal(choices_for(cards, 5, (audio_wish_t){"auto", 1}),
                        "plughw:Device,0 sysdefault:vc4hdmi1 plughw:Headphones,0 ");
    assert_string_equal(choices_for(cards, 4, (audio_wish_t){"auto", 0}),
                        "sysdefault:vc4hdmi0 plughw:Headphones,0 ");
    assert_string_equal(choices_for(cards, 4, (audio_wish_t){"auto", -1}), "plughw:Headphones,0 ");
    assert_string_equal(choices_for(cards, 3, (audio_wish_t){"plughw:Headphones,0", 0}),
                        "plughw:Headphones,0 sysdefault:vc4hdmi0 ");
    assert_string_equal(choices_for(cards, 5, (audio_wish_t){"auto", 0, true}), "default ");
    assert_string_equal(choices_for(cards, 5, (audio_wish_t){"off", 0}), "");
    const audio_card_t one_port = {"vc4hdmi", "vc4-hdmi"};
    assert_string_equal(choices_for(&one_port, 1, (audio_wish_t){"auto", 0}),
                        "sysdefault:vc4hdmi ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_test_tone_has_its_pitch_level_and_side),
        cmocka_unit_test(every_cue_is_heard_at_once_and_ends),
        cmocka_unit_test(an_engine_rises_with_speed),
        cmocka_unit_test(drones_follow_their_level_and_stop_when_ticks_do),
        cmocka_unit_test(everything_at_once_does_not_clip_and_volume_zero_is_silent),
        cmocka_unit_test(every_tune_reads_in_whole_bars_and_plays),
        cmocka_unit_test(no_tune_repeats_within_ninety_seconds),
        cmocka_unit_test(a_tune_carries_on_after_a_silence_and_another_starts_afresh),
        cmocka_unit_test(lifted_music_is_quicker_and_a_tone_higher),
        cmocka_unit_test(parts_follow_the_chords),
        cmocka_unit_test(a_bad_tune_is_explained),
        cmocka_unit_test(sound_follows_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
