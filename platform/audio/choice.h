// Which sound device to use: a pure function of the cards that are there and where the picture is.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { AUDIO_MAX_CARDS = 8, AUDIO_MAX_CHOICES = AUDIO_MAX_CARDS + 2, AUDIO_NAME_SIZE = 64 };

typedef enum {
    AUDIO_SINK_NONE,    // the card does not feed a screen
    AUDIO_SINK_UNKNOWN, // some drivers learn what the screen can do only when they are opened
    AUDIO_SINK_SILENT,
    AUDIO_SINK_SPEAKERS,
} audio_sink_t;

typedef struct {
    char id[32]; // unlike the card's number, it is the same at every boot
    char title[48];
    int number;
    int device; // its first that can play
    bool usb;
    audio_sink_t sink;
} audio_card_t;

typedef struct {
    char device[AUDIO_NAME_SIZE]; // "auto", "off" or an ALSA name
    int hdmi_port;                // that has the picture; -1 if none has
    bool desktop;                 // its sound server comes first, and its volume is left alone
    // Changes when that port wakes or takes a new mode, which opens the card afresh: the Pi derives
    // HDMI's sound clock from the mode only when a stream is prepared.
    int picture;
    bool asleep; // that port sends nothing just now, and HDMI has no sound without a picture
} audio_wish_t;

typedef struct {
    char name[AUDIO_NAME_SIZE]; // for ALSA
    int card;                   // an index into the cards; -1 if it is not known
} audio_choice_t;

// Why there are cards but no choices.
#define AUDIO_NONE_SUITS                                                                           \
    "No sound card suits: HDMI has sound only on the port with the picture. Plug in a USB "        \
    "speaker, or set sound_device."

#define AUDIO_SCREEN_IS_SILENT                                                                     \
    "The screen says that it has no speakers. If you hear nothing, plug in a USB speaker."

// From a card's ELD control, the kernel's digest of what the screen says it can play.
audio_sink_t audio_sink_of(const uint8_t *eld, size_t size);

audio_choice_t audio_choice_of(const audio_card_t *cards, int card);

// The devices worth trying, best first. Returns how many. While the screen sleeps they stop
// short of its card, so that its sound does not move to a lesser one.
int audio_choose(const audio_card_t *cards, int card_count, const audio_wish_t *wish,
                 audio_choice_t choices[AUDIO_MAX_CHOICES]);
