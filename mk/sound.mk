# Sound.

$(BUILD)/tests/unit/test_audio: EXTRA_LDFLAGS := -Wl,--wrap=snd_pcm_open
