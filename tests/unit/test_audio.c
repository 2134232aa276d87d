// The real alsa-lib on a pretend card, which plays one gulp of samples each time it is waited for.
#include "platform/audio/audio.h"
#include "tests/support/check.h"

#include <alsa/asoundlib.h>
#include <alsa/pcm_ioplug.h>
#include <stdatomic.h>

enum { PATIENCE_MS = 60000, SMALL_GULP = AUDIO_RATE / 100 };

#define await(condition)                                                                           \
    for (int waited = 0; !(condition); waited++) {                                                 \
        assert_true(waited < PATIENCE_MS);                                                         \
        usleep(1000);                                                                              \
    }

static struct {
    snd_pcm_ioplug_t plug;
    snd_pcm_uframes_t written, played; // since it was prepared
    int16_t next_made, next_heard;
    atomic_int gulp, hiccups, opens, underruns, gaps;
    atomic_llong unbroken; // frames played since the last underrun
    atomic_bool unplugged;
} card;

static int card_agree(snd_pcm_ioplug_t *plug) {
    (void)plug;
    return 0;
}

static int card_prepare(snd_pcm_ioplug_t *plug) {
    card.written = card.played = 0;
    return card_agree(plug);
}

static int card_close(snd_pcm_ioplug_t *plug) {
    return close(plug->poll_fd);
}

static snd_pcm_sframes_t card_pointer(snd_pcm_ioplug_t *plug) {
    (void)plug;
    return (snd_pcm_sframes_t)card.played;
}

static snd_pcm_sframes_t card_transfer(snd_pcm_ioplug_t *plug, const snd_pcm_channel_area_t *areas,
                                       snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    const int16_t *samples = areas->addr;
    for (snd_pcm_uframes_t frame = offset; frame < offset + frames; frame++) {
        card.gaps += samples[frame * plug->channels] != card.next_heard++;
    }
    card.written += frames;
    return (snd_pcm_sframes_t)frames;
}

static int card_play(snd_pcm_ioplug_t *plug, struct pollfd *sources, unsigned count,
                     unsigned short *events) {
    (void)sources, (void)count;
    snd_pcm_uframes_t gulp = (snd_pcm_uframes_t)card.gulp;
    bool hiccup = card.hiccups && card.unbroken >= AUDIO_RATE / 2;
    *events = POLLERR;
    if (card.unplugged) {
        return snd_pcm_ioplug_set_state(plug, SND_PCM_STATE_DISCONNECTED);
    }
    if (hiccup || card.written - card.played < gulp) {
        card.unbroken = 0;
        card.underruns++;
        card.hiccups -= hiccup;
        return snd_pcm_ioplug_set_state(plug, SND_PCM_STATE_XRUN);
    }
    card.played += gulp;
    card.unbroken += card.gulp;
    *events = POLLOUT;
    return 0;
}

__typeof__(snd_pcm_open) __wrap_snd_pcm_open;

// Only the named device exists, so that no real card is touched.
int __wrap_snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode) {
    static const snd_pcm_ioplug_callback_t calls = {.start = card_agree,
                                                    .stop = card_agree,
                                                    .prepare = card_prepare,
                                                    .close = card_close,
                                                    .pointer = card_pointer,
                                                    .transfer = card_transfer,
                                                    .poll_revents = card_play};
    if (card.unplugged || strcmp(name, "pretend") != 0) {
        return -ENODEV;
    }
    card.plug = (snd_pcm_ioplug_t){.version = SND_PCM_IOPLUG_VERSION,
                                   .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA,
                                   .poll_fd = open("/dev/null", O_WRONLY),
                                   .poll_events = POLLOUT,
                                   .callback = &calls};
    int result = snd_pcm_ioplug_create(&card.plug, name, stream, mode);
    *pcm = card.plug.pcm;
    card.opens++;
    return result;
}

static void count_up(void *context, int16_t *samples, int frames) {
    (void)context;
    while (frames--) {
        *samples++ = card.next_made++;
        *samples++ = 0;
    }
}

static audio_stream_t *start_stream(int gulp, int hiccups) {
    memset(&card, 0, sizeof card);
    card.gulp = gulp;
    card.hiccups = hiccups;
    fault_t fault;
    audio_stream_t *stream = audio_stream_open("pretend", &fault);
    assert_non_null(stream);
    audio_stream_start(stream, count_up, NULL);
    return stream;
}

static int buffer_once_steady(audio_stream_t *stream) {
    await((!card.hiccups && card.unbroken > AUDIO_RATE) || audio_stream_failed(stream));
    bool failed = audio_stream_failed(stream);
    int buffer = audio_stream_buffer_ms(stream);
    audio_stream_close(stream);
    assert_false(failed);
    assert_int_equal(card.gaps, 0);
    return buffer;
}

TEST(an_underrun_now_and_then_is_mended_and_adds_no_delay) {
    assert_int_equal(buffer_once_steady(start_stream(SMALL_GULP, 20)), 40);
    assert_int_equal(card.underruns, 20);
}

TEST(a_server_that_gulps_more_than_the_buffer_gets_a_longer_one) {
    assert_int_equal(buffer_once_steady(start_stream(2048, 0)), 80);
}

static bool is_playing(audio_t *audio) {
    audio_status_t status;
    audio_status(audio, &status);
    return status.playing[0];
}

static audio_t *start_audio(const audio_wish_t *wish) {
    memset(&card, 0, sizeof card);
    card.gulp = SMALL_GULP;
    audio_t *audio = audio_open(count_up, NULL);
    assert_non_null(audio);
    audio_wish(audio, wish);
    await(is_playing(audio));
    return audio;
}

TEST(sound_returns_to_a_card_that_was_unplugged) {
    audio_t *audio = start_audio(&(audio_wish_t){"pretend"});
    card.unplugged = true;
    await(!is_playing(audio));
    card.unbroken = 0;
    card.unplugged = false;
    await(card.unbroken > AUDIO_RATE);
    audio_close(audio);
    assert_int_equal(card.opens, 2);
}

TEST(a_new_screen_mode_opens_the_card_afresh_and_the_same_one_does_not) {
    audio_wish_t wish = {"pretend", .picture = 1};
    audio_t *audio = start_audio(&wish);
    wish.picture = 2;
    audio_wish(audio, &wish);
    await(card.opens == 2);
    audio_wish(audio, &wish);
    card.unbroken = 0;
    await(card.unbroken > 10LL * AUDIO_RATE);
    audio_close(audio);
    assert_int_equal(card.opens, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_underrun_now_and_then_is_mended_and_adds_no_delay),
        cmocka_unit_test(a_server_that_gulps_more_than_the_buffer_gets_a_longer_one),
        cmocka_unit_test(sound_returns_to_a_card_that_was_unplugged),
        cmocka_unit_test(a_new_screen_mode_opens_the_card_afresh_and_the_same_one_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
