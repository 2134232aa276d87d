#include "platform/audio/stream.h"

#include "platform/system/clock.h"
#include "platform/system/thread.h"

#include <alsa/asoundlib.h>
#include <pthread.h>
#include <stdatomic.h>

enum { CHANNELS = 2, PERIODS = 4, BUFFER = AUDIO_RATE / 25, LONGEST_BUFFER = 4 * BUFFER };
// An idle sound server can take two seconds to ask for its first samples.
enum { WAIT_MS = 100, STALLED_MS = 5000 };
// So many underruns in a row, each after less than a quarter of a second of sound, are no accident.
enum { STUTTERS = 12, STUTTER_FRAMES = AUDIO_RATE / 4 };
// The kernel's own ENOTSUPP, which the Pi's HDMI gives when the screen is absent or speaks DVI.
enum { NO_SPEAKERS = 524 };

struct audio_stream {
    snd_pcm_t *pcm;
    snd_pcm_uframes_t asked;
    _Atomic snd_pcm_uframes_t buffer;
    int64_t since_underrun; // frames
    int stutters;
    audio_render_fn *render;
    void *context;
    pthread_t thread;
    bool started;
    atomic_bool closing, failed;
};

static int set_format(audio_stream_t *stream) {
    snd_pcm_t *pcm = stream->pcm;
    snd_pcm_hw_params_t *format;
    snd_pcm_hw_params_alloca(&format);
    snd_pcm_uframes_t period = stream->asked / PERIODS, buffer = stream->asked;
    int result = snd_pcm_hw_params_any(pcm, format);
    result = result < 0 ? result
                        : snd_pcm_hw_params_set_access(pcm, format, SND_PCM_ACCESS_RW_INTERLEAVED);
    result = result < 0 ? result : snd_pcm_hw_params_set_format(pcm, format, SND_PCM_FORMAT_S16);
    result = result < 0 ? result : snd_pcm_hw_params_set_channels(pcm, format, CHANNELS);
    result = result < 0 ? result : snd_pcm_hw_params_set_rate(pcm, format, AUDIO_RATE, 0);
    result = result < 0 ? result : snd_pcm_hw_params_set_period_size_near(pcm, format, &period, 0);
    result = result < 0 ? result : snd_pcm_hw_params_set_buffer_size_near(pcm, format, &buffer);
    stream->buffer = buffer;
    return result < 0 ? result : snd_pcm_hw_params(pcm, format);
}

// Starting on a half-full buffer, rather than on the first samples, avoids a stutter.
static int set_start(audio_stream_t *stream) {
    snd_pcm_sw_params_t *rules;
    snd_pcm_sw_params_alloca(&rules);
    int result = snd_pcm_sw_params_current(stream->pcm, rules);
    result = result < 0
                 ? result
                 : snd_pcm_sw_params_set_start_threshold(stream->pcm, rules, stream->buffer / 2);
    return result < 0 ? result : snd_pcm_sw_params(stream->pcm, rules);
}

static int set_up(audio_stream_t *stream, snd_pcm_uframes_t buffer) {
    stream->asked = buffer;
    int result = set_format(stream);
    return result < 0 ? result : set_start(stream);
}

static const char *cure_for(const char *name, int error) {
    if (strcmp(name, "default") == 0 && error != EBUSY) {
        return "the desktop offers ALSA no sound. Check its sound settings, or install "
               "pipewire-alsa";
    }
    switch (error) {
    case EBUSY:
        return "another program is playing on it. Stop that program";
    case EACCES:
    case EPERM:
        return "there is no permission. Add this user to the group audio";
    case NO_SPEAKERS:
        return "the screen is off, is on DVI, or sent no EDID, as behind a forced video= mode. "
               "Check it, supply an EDID with drm.edid_firmware=, or plug in a USB speaker";
    case ENODEV:
        return "it is unplugged, or the screen is off or has no speakers. Check it, or plug in a "
               "USB speaker";
    case ENOENT:
        return "there is no such device. Set sound_device to auto, or to one that `omnibus doctor` "
               "lists";
    default:
        return "it refuses 48 kHz stereo or does not answer. Set sound_device to another that "
               "`omnibus doctor` lists";
    }
}

audio_stream_t *audio_stream_open(const char *name, fault_t *fault) {
    audio_stream_t *stream = calloc(1, sizeof *stream);
    int result = stream
                     ? snd_pcm_open(&stream->pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK)
                     : -ENOMEM;
    if (result < 0) {
        free(stream);
    } else if ((result = set_up(stream, BUFFER)) < 0) {
        audio_stream_close(stream);
    } else {
        return stream;
    }
    fault_set(fault, "Sound cannot be played on %s: %s.", name, cure_for(name, -result));
    errno = -result;
    return NULL;
}

void audio_stream_close(audio_stream_t *stream) {
    if (!stream) {
        return;
    }
    stream->closing = true;
    if (stream->started) {
        pthread_join(stream->thread, NULL);
    }
    snd_pcm_drop(stream->pcm);
    snd_pcm_close(stream->pcm);
    free(stream);
}

int audio_stream_buffer_ms(const audio_stream_t *stream) {
    return (int)((stream->buffer * 1000 + AUDIO_RATE - 1) / AUDIO_RATE);
}

// Samples are made only once there is room for them, so that none waits outside the card's buffer.
// Returns how many frames were written, or an error.
static snd_pcm_sframes_t top_up(audio_stream_t *stream) {
    int ready = snd_pcm_wait(stream->pcm, WAIT_MS);
    snd_pcm_sframes_t room = ready < 0 ? ready : snd_pcm_avail_update(stream->pcm);
    if (room <= 0) {
        return room;
    }
    int16_t samples[BUFFER * CHANNELS];
    int frames = room < BUFFER ? (int)room : BUFFER;
    stream->render(stream->context, samples, frames);
    return snd_pcm_writei(stream->pcm, samples, (snd_pcm_uframes_t)frames);
}

static bool is_server(snd_pcm_t *pcm) {
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    return snd_pcm_info(pcm, info) == 0 && snd_pcm_info_get_card(info) < 0;
}

// A sound server that takes more at a time than the buffer holds underruns for ever, and late sound
// is better than that. A card keeps to the period that it granted, so its underruns pass.
static bool mend_underrun(audio_stream_t *stream) {
    stream->stutters = stream->since_underrun < STUTTER_FRAMES ? stream->stutters + 1 : 0;
    stream->since_underrun = 0;
    if (stream->stutters < STUTTERS || stream->asked >= LONGEST_BUFFER || !is_server(stream->pcm)) {
        return snd_pcm_prepare(stream->pcm) == 0;
    }
    stream->stutters = 0;
    snd_pcm_drop(stream->pcm);
    return set_up(stream, 2 * stream->asked) == 0;
}

static void *feed(void *context) {
    audio_stream_t *stream = context;
    int64_t last_written = clock_now();
    while (!stream->closing && !stream->failed) {
        snd_pcm_sframes_t written = top_up(stream);
        if (written > 0) {
            last_written = clock_now();
            stream->since_underrun += written;
        }
        // Only an underrun is mended in place: snd_pcm_recover can block for ever after a suspend.
        bool usable = written >= 0 || written == -EAGAIN || written == -EINTR ||
                      (written == -EPIPE && mend_underrun(stream));
        stream->failed = !usable || clock_now() - last_written > STALLED_MS * CLOCK_MILLISECOND;
        // A device with no clock of its own, such as a file, always has room.
        if (written <= 0 ||
            snd_pcm_avail_update(stream->pcm) >= (snd_pcm_sframes_t)stream->buffer) {
            usleep(written > 0 ? (useconds_t)(written * 1000 / (AUDIO_RATE / 1000)) : 1000);
        }
    }
    return NULL;
}

void audio_stream_start(audio_stream_t *stream, audio_render_fn *render, void *context) {
    stream->render = render;
    stream->context = context;
    stream->started = thread_start(&stream->thread, feed, stream) == 0;
    if (!stream->started) {
        stream->failed = true;
    }
}

bool audio_stream_failed(const audio_stream_t *stream) {
    return stream->failed;
}
