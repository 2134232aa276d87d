#include "platform/audio/cards.h"

#include "base/count.h"

#include <alsa/asoundlib.h>
#include <glob.h>
#include <pthread.h>

// ALSA would print several lines for each failed try.
static void keep_quiet(const char *file, int line, const char *function, int error,
                       const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void silence_errors(void) {
    snd_lib_error_set_handler(keep_quiet);
}

static int first_playback_device(snd_ctl_t *control) {
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
    int device = -1;
    while (snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0) {
        snd_pcm_info_set_device(info, (unsigned)device);
        if (snd_ctl_pcm_info(control, info) == 0) {
            return device;
        }
    }
    return -1;
}

static audio_sink_t read_sink(snd_ctl_t *control, int device) {
    snd_ctl_elem_id_t *id;
    snd_ctl_elem_info_t *info;
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_id_alloca(&id);
    snd_ctl_elem_info_alloca(&info);
    snd_ctl_elem_value_alloca(&value);
    snd_ctl_elem_id_set_interface(id, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_id_set_device(id, (unsigned)device);
    snd_ctl_elem_id_set_name(id, "ELD");
    snd_ctl_elem_info_set_id(info, id);
    snd_ctl_elem_value_set_id(value, id);
    if (snd_ctl_elem_info(control, info) < 0 || snd_ctl_elem_read(control, value) < 0) {
        return AUDIO_SINK_NONE;
    }
    return audio_sink_of(snd_ctl_elem_value_get_bytes(value), snd_ctl_elem_info_get_count(info));
}

static bool describe(int number, audio_card_t *card) {
    char name[16];
    snprintf(name, sizeof name, "hw:%d", number);
    snd_ctl_t *control;
    if (snd_ctl_open(&control, name, SND_CTL_NONBLOCK) < 0) {
        return false;
    }
    snd_ctl_card_info_t *info;
    snd_ctl_card_info_alloca(&info);
    *card = (audio_card_t){.number = number, .device = -1};
    if (snd_ctl_card_info(control, info) == 0) {
        snprintf(card->id, sizeof card->id, "%s", snd_ctl_card_info_get_id(info));
        snprintf(card->title, sizeof card->title, "%s", snd_ctl_card_info_get_name(info));
        card->device = first_playback_device(control);
        card->usb = strcmp(snd_ctl_card_info_get_driver(info), "USB-Audio") == 0;
        card->sink = read_sink(control, card->device);
    }
    snd_ctl_close(control);
    return card->device >= 0;
}

static void explain_none(fault_t *fault) {
    glob_t nodes;
    if (glob("/dev/snd/controlC*", 0, NULL, &nodes) == 0 &&
        access(nodes.gl_pathv[0], R_OK | W_OK) != 0) {
        fault_set(fault,
                  "There is no permission to use %s. Add this user to the group audio, and log in "
                  "again.",
                  nodes.gl_pathv[0]);
    } else {
        fault_set(fault, "There is no sound card. Use an HDMI screen with speakers, or plug in a "
                         "USB speaker.");
    }
    globfree(&nodes);
}

int audio_cards_list(audio_card_t cards[AUDIO_MAX_CARDS], fault_t *fault) {
    // The handler is a plain global, which a playing stream's thread reads.
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, silence_errors);
    int count = 0, number = -1;
    while (count < AUDIO_MAX_CARDS && snd_card_next(&number) == 0 && number >= 0) {
        count += describe(number, &cards[count]);
    }
    if (!count) {
        explain_none(fault);
    }
    return count;
}

static void unmute_control(snd_mixer_elem_t *control) {
    long least, most, level;
    if (snd_mixer_selem_get_playback_volume_range(control, &least, &most) == 0 &&
        snd_mixer_selem_get_playback_volume(control, SND_MIXER_SCHN_MONO, &level) == 0 &&
        level == least && snd_mixer_selem_set_playback_dB_all(control, 0, -1) < 0) {
        snd_mixer_selem_set_playback_volume_all(control, most);
    }
    if (snd_mixer_selem_has_playback_switch(control)) {
        snd_mixer_selem_set_playback_switch_all(control, 1);
    }
}

void audio_cards_unmute(const audio_card_t *card) {
    static const char *const outputs[] = {"Master", "PCM", "Speaker", "Headphone", "Front"};
    char name[16];
    snprintf(name, sizeof name, "hw:%d", card->number);
    snd_mixer_t *mixer;
    if (snd_mixer_open(&mixer, 0) < 0) {
        return;
    }
    if (snd_mixer_attach(mixer, name) == 0 && snd_mixer_selem_register(mixer, NULL, NULL) == 0 &&
        snd_mixer_load(mixer) == 0) {
        for (snd_mixer_elem_t *control = snd_mixer_first_elem(mixer); control;
             control = snd_mixer_elem_next(control)) {
            for (int i = 0; i < COUNT_OF(outputs); i++) {
                if (strcmp(snd_mixer_selem_get_name(control), outputs[i]) == 0) {
                    unmute_control(control);
                }
            }
        }
    }
    snd_mixer_close(mixer);
}

void audio_cards_forget(void) {
    snd_config_update_free_global();
}
