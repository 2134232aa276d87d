// Everything that an owner can set. One table describes it all, and drives the INI file, the stored
// copy of the menu's changes and the service menu itself.
#pragma once

#include "base/ini.h"

enum { SETTINGS_TEXT = 64, SETTINGS_LONG_TEXT = 121 };

typedef enum {
    CANVAS_SIZE_AUTO,
    CANVAS_SIZE_LARGE,
    CANVAS_SIZE_MEDIUM,
    CANVAS_SIZE_SMALL
} canvas_size_t;
typedef enum {
    PIXEL_SHAPE_AUTO,
    PIXEL_SHAPE_SQUARE,
    PIXEL_SHAPE_4_3,
    PIXEL_SHAPE_16_9
} pixel_shape_t;
typedef enum { EFFECTS_AUTO, EFFECTS_FULL, EFFECTS_PLAIN } effects_t;

typedef struct {
    int coins_per_credit;           // 0 is free play
    int credits_per_coin;           // with that: so many coins buy so many credits
    char coin_value[SETTINGS_TEXT]; // "none", or as in settings/money.h
    int difficulty;                 // a difficulty_t
    int laps;                       // 0 for each track's own
    int games;                      // a bit for each games_at() index that is on offer; never 0
    int flock_size;                 // trackers; 0 for as many as the board holds

    int volume; // 0 to 100
    int music_volume;
    bool attract_sound;
    bool mono;
    char sound_device[SETTINGS_TEXT]; // "auto", "off" or an ALSA name

    char screen_mode[SETTINGS_TEXT]; // "auto", "1280x720" or "720x576@50"
    char connector[SETTINGS_TEXT];   // "auto", "HDMI-A-1" ...
    int rotation;                    // quarter turns clockwise, 0 to 3
    int margin_left, margin_right;   // per cent of the picture, as the player sees it
    int margin_top, margin_bottom;
    int pixel_shape; // a pixel_shape_t: square pixels, or the shape of the tube that they fill
    bool scanlines;
    int canvas_size; // a canvas_size_t
    int effects;     // an effects_t

    int steering_lock;       // degrees of a wheel's turn, from full left to full right
    int spinner_sensitivity; // per cent
    bool spinner_reversed;
    bool rumble;
    bool hold_to_remap;

    bool service_combination; // the held combination opens the service menu
    int idle_blanking;        // minutes without a player before the screen goes dark; 0 for never
    bool frame_times;         // the overlay
    char name[SETTINGS_TEXT], message[SETTINGS_LONG_TEXT]; // on the title; may be empty
    bool rude_initials;                                    // are allowed

    // See settings/lock.h.
    bool locked;
    char service_pin[SETTINGS_TEXT]; // "none", or digits
    char coin_switches[SETTINGS_TEXT], service_switch[SETTINGS_TEXT];
} settings_t;

// The INI file's sections, and the service menu's pages.
typedef enum {
    SETTINGS_PLAY,
    SETTINGS_SOUND,
    SETTINGS_SCREEN,
    SETTINGS_CONTROLS,
    SETTINGS_CABINET,
    SETTINGS_LOCK,
    SETTINGS_GROUPS
} settings_group_t;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which rows are read
typedef struct {
    ini_key_t key;
    settings_group_t group;
    const char *label;    // for the menu: at most 18 characters
    const char *help;     // one sentence
    const char *standard; // the default, as the file would give it
    const char *unit;     // follows a number in the menu, or NULL
    int step;             // of a number in the menu; 0 steps through 1, 2, 5, 10, 20 ...
    bool risky;           // can leave the screen unreadable: revert unless confirmed
    bool typed;           // text that the menu has the owner type or show, and does not step
    int part;             // of the stored copy; see settings/sources.h
} setting_t;

// In menu order, group by group.
int settings_count(void);
const setting_t *settings_at(int index);
const char *settings_group_name(settings_group_t group);

settings_t settings_default(void);

// The value as the menu shows it: "80%", "free", "yes". A PIN is only "set".
void settings_show(const settings_t *settings, const setting_t *setting, char *text, size_t size);

// One press left (-1) or right (1). Numbers stop at their ends; switches and choices go round.
// Text goes round its default and `offers`, such as the modes of the screen in use; other kinds
// ignore them. The set of games steps through every selection that is not empty.
void settings_step(settings_t *settings, const setting_t *setting, int direction,
                   const char *const *offers, int offer_count);

bool settings_same(const settings_t *a, const settings_t *b, const setting_t *setting);
void settings_copy(settings_t *to, const settings_t *from, const setting_t *setting);

typedef struct {
    int width, height; // 0 for "auto"
    int hertz;         // 0 for any
} settings_mode_t;

settings_mode_t settings_screen_mode(const settings_t *settings);
