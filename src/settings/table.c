// Every setting: its name in the file, its limits, its default and its words in the menu.
#include "settings/settings.h"

#include "base/count.h"
#include "games/games.h"
#include "gfx/present.h"
#include "gfx/text.h"
#include "settings/lock.h"
#include "settings/money.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SMALLEST_SIDE = 200, LARGEST_SIDE = 4096, LEAST_HERTZ = 20, MOST_HERTZ = 250 };

static const char *game_name(int index) {
    return index < games_count() ? games_at(index)->name : NULL;
}

// Steps past one of `marks` and the spaces round it.
static bool skip_mark(char **text, const char *marks) {
    *text += strspn(*text, " ");
    bool found = **text && strchr(marks, **text);
    *text += found;
    return found;
}

static bool within(long number, int least, int most) {
    return number >= least && number <= most;
}

static bool read_mode(const char *text, settings_mode_t *mode) {
    char *rest;
    long width = strtol(text, &rest, 10);
    long height = skip_mark(&rest, "xX*") ? strtol(rest, &rest, 10) : 0;
    bool has_rate = skip_mark(&rest, "@");
    double hertz = has_rate ? strtod(rest, &rest) : 0;
    rest += strspn(rest, " ");
    if ((*rest && strcasecmp(rest, "Hz") != 0) || !within(width, SMALLEST_SIDE, LARGEST_SIDE) ||
        !within(height, SMALLEST_SIDE, LARGEST_SIDE) ||
        (has_rate && !(hertz >= LEAST_HERTZ && hertz <= MOST_HERTZ))) {
        return false;
    }
    *mode = (settings_mode_t){(int)width, (int)height, (int)(hertz + 0.5)};
    return true;
}

settings_mode_t settings_screen_mode(const settings_t *settings) {
    settings_mode_t mode = {0};
    read_mode(settings->screen_mode, &mode);
    return mode;
}

static bool spell_as(char *text, size_t size, const char *word, const char *spelling) {
    bool same = strcasecmp(text, word) == 0;
    if (same) {
        snprintf(text, size, "%s", spelling);
    }
    return same;
}

static const char *check_mode(char *text, size_t size) {
    if (spell_as(text, size, "auto", "auto") || spell_as(text, size, "720p", "1280x720") ||
        spell_as(text, size, "1080p", "1920x1080")) {
        return NULL;
    }
    settings_mode_t mode;
    if (!read_mode(text, &mode)) {
        return "auto, or a mode such as 1280x720 or 720x576@50";
    }
    int length = snprintf(text, size, "%dx%d", mode.width, mode.height);
    if (mode.hertz) {
        snprintf(text + length, size - (size_t)length, "@%d", mode.hertz);
    }
    return NULL;
}

static const char *check_connector(char *text, size_t size) {
    const char *dash = strrchr(text, '-');
    if (spell_as(text, size, "auto", "auto") ||
        (dash && isdigit((unsigned char)dash[1]) && !strchr(text, ' '))) {
        return NULL;
    }
    return "auto, or a name that `omnibus doctor` lists, such as HDMI-A-1";
}

static const char *check_sound_device(char *text, size_t size) {
    static const char *const silent[] = {"off", "no", "none", "false"};
    for (int i = 0; i < COUNT_OF(silent); i++) {
        spell_as(text, size, silent[i], "off");
    }
    spell_as(text, size, "auto", "auto");
    return *text ? NULL : "auto, off, or a device that `omnibus doctor` lists";
}

static bool spell_as_none(char *text, size_t size) {
    return spell_as(text, size, "none", "none") || spell_as(text, size, "", "none") ||
           spell_as(text, size, "off", "none") || spell_as(text, size, "no", "none");
}

static const char *check_coin_value(char *text, size_t size) {
    money_t money;
    return spell_as_none(text, size) || money_of_coins(text, 1, &money)
               ? NULL
               : "none, or an amount such as $0.25, 0,50 EUR or 1000";
}

static const char *check_pin(char *text, size_t size) {
    size_t digits = strspn(text, "0123456789");
    return spell_as_none(text, size) ||
                   (!text[digits] && digits >= LOCK_LEAST_DIGITS && digits <= LOCK_MOST_DIGITS)
               ? NULL
               : "none, or 4 to 8 digits";
}

static bool tidy_switches(char *text, int most) {
    panel_switch_t switches[PANEL_COIN_SWITCHES];
    int count = lock_read_switches(text, switches, most);
    if (count >= 0) {
        lock_write_switches(switches, count, text);
    }
    return count >= 0;
}

static const char *check_coin_switches(char *text, size_t size) {
    (void)size;
    return tidy_switches(text, PANEL_COIN_SWITCHES) ? NULL
                                                    : "auto, or up to four switches as the service "
                                                      "menu names them, such as 3fa9c2d1:296";
}

static const char *check_service_switch(char *text, size_t size) {
    (void)size;
    return tidy_switches(text, 1)
               ? NULL
               : "auto, or a switch as the service menu names it, such as 3fa9c2d1:297";
}

// NOLINTNEXTLINE(readability-non-const-parameter): other checks tidy their text
static const char *check_letters(char *text, size_t size) {
    (void)size;
    return !*text || text_can_show(text)
               ? NULL
               : "Latin, Greek or Cyrillic letters; other scripts can go in the logo";
}

#define KEY(field, ...)                                                                            \
    { .name = #field, .offset = offsetof(settings_t, field), __VA_ARGS__ }
#define SWITCH(field) KEY(field, .kind = INI_SWITCH)
#define CHOICE(field, list) KEY(field, .kind = INI_CHOICE, .words = (list))
#define NUMBER(field, from, to, zero)                                                              \
    KEY(field, .kind = INI_NUMBER, .least = (from), .most = (to), .words = (zero))
#define TEXT(field, tidy)                                                                          \
    KEY(field, .kind = INI_TEXT, .most = sizeof((settings_t){0}.field) - 1, .check = (tidy))
#define MARGIN(field, label, side)                                                                 \
    {                                                                                              \
        NUMBER(field, 0, PRESENT_MAX_MARGIN, NULL), SETTINGS_SCREEN, label,                        \
            "Per cent left black at the " side ", for a TV that crops the picture.", "0", "%", 1,  \
            true                                                                                   \
    }

static const setting_t table[] = {
    {NUMBER(coins_per_credit, 1, 20, "free|off|none"), SETTINGS_PLAY, "Coins per credit",
     "The price of one player's game.", "free", NULL, 1},
    {NUMBER(credits_per_coin, 1, 20, NULL), SETTINGS_PLAY, "Credits per coin",
     "For several games for one coin. With 2 coins per credit, 3 sells three games for two coins.",
     "1", NULL, 1, .part = 1},
    {TEXT(coin_value, check_coin_value), SETTINGS_PLAY, "Coin value",
     "What one coin is worth, such as $0.25, for the price and the takings.", "none", .part = 1},
    {CHOICE(difficulty, "easy|normal|hard"), SETTINGS_PLAY, "Difficulty", "How hard every game is.",
     "normal"},
    {NUMBER(laps, 1, GAME_MAX_LAPS, "auto"), SETTINGS_PLAY, "Laps",
     "Laps in a race; auto leaves it to the track.", "auto", NULL, 1},
    {KEY(games, .kind = INI_SET, .word_at = game_name), SETTINGS_PLAY, "Games offered",
     "The games that players can choose.", "all"},
    {NUMBER(flock_size, 100, GAME_MAX_TRACKERS, "auto"), SETTINGS_PLAY, "Flock size",
     "Trackers in the flock; auto takes what this board can hold.", "auto"},

    {NUMBER(volume, 0, 100, NULL), SETTINGS_SOUND, "Volume", "The loudness of everything.", "80",
     "%", 5},
    {NUMBER(music_volume, 0, 100, NULL), SETTINGS_SOUND, "Music volume",
     "The loudness of the tunes beside the other sounds.", "70", "%", 5},
    {SWITCH(attract_sound), SETTINGS_SOUND, "Attract sound", "Make sound while nobody is playing.",
     "yes"},
    {SWITCH(mono), SETTINGS_SOUND, "Mono",
     "Both channels play everything, for a cabinet with one speaker.", "no", .part = 1},
    {TEXT(sound_device, check_sound_device), SETTINGS_SOUND, "Sound device",
     "An ALSA device, or off; auto follows the picture.", "auto"},

    {TEXT(screen_mode, check_mode), SETTINGS_SCREEN, "Mode",
     "Such as 1280x720 or 720x576@50; auto prefers 60 Hz and at most 1080p.", "auto",
     .risky = true},
    {TEXT(connector, check_connector), SETTINGS_SCREEN, "Connector",
     "Such as HDMI-A-2 or Composite-1, where there are several screens.", "auto", .risky = true},
    {CHOICE(rotation, "0|90|180|270"), SETTINGS_SCREEN, "Rotation",
     "Degrees clockwise by which the picture is turned.", "0", .risky = true},
    MARGIN(margin_left, "Left margin", "left"),
    MARGIN(margin_right, "Right margin", "right"),
    MARGIN(margin_top, "Top margin", "top"),
    MARGIN(margin_bottom, "Bottom margin", "bottom"),
    {CHOICE(pixel_shape, "auto|square|4:3|16:9"), SETTINGS_SCREEN, "Pixel shape",
     "Square pixels, or the shape of the screen that they are stretched to fill.", "auto",
     .risky = true},
    {SWITCH(scanlines), SETTINGS_SCREEN, "Scanlines", "Dark lines between rows, as on a tube.",
     "no", .risky = true},
    {CHOICE(canvas_size, "auto|large|medium|small"), SETTINGS_SCREEN, "Canvas size",
     "Smaller is coarser and quicker; auto shrinks it when the board is slow.", "auto",
     .risky = true},
    {CHOICE(effects, "auto|full|plain"), SETTINGS_SCREEN, "Effects",
     "Plain leaves out costly decoration; auto does so when the board is slow.", "auto"},

    {NUMBER(steering_lock, 90, 900, NULL), SETTINGS_CONTROLS, "Steering lock",
     "Degrees of a 900-degree wheel between full left and full right.", "270", NULL, 45},
    {NUMBER(spinner_sensitivity, 10, 1000, NULL), SETTINGS_CONTROLS, "Spinner speed",
     "How far a spinner steers for one turn, in per cent.", "100", "%", 10},
    {SWITCH(spinner_reversed), SETTINGS_CONTROLS, "Spinner reversed",
     "For a spinner that steers the wrong way.", "no"},
    {SWITCH(rumble), SETTINGS_CONTROLS, "Rumble", "Shake the pads that can.", "yes"},
    {SWITCH(hold_to_remap), SETTINGS_CONTROLS, "Hold to remap",
     "Holding one button outside a game sets up its controller afresh.", "yes"},

    {TEXT(name, check_letters), SETTINGS_CABINET, "Name", "The cabinet's own name, on the title.",
     "", .typed = true, .part = 1},
    {TEXT(message, check_letters), SETTINGS_CABINET, "Message", "A line of your own on the title.",
     "", .typed = true, .part = 1},
    {SWITCH(rude_initials), SETTINGS_CABINET, "Rude initials", "Let players sign with rude words.",
     "no", .part = 1},
    {SWITCH(service_combination), SETTINGS_CABINET, "Service buttons",
     "Let held buttons open the service menu; the service key always does.", "yes"},
    {NUMBER(idle_blanking, 1, 1000, "never|off|no"), SETTINGS_CABINET, "Idle blanking",
     "Minutes without a player before the screen goes dark.", "never", " min"},
    {SWITCH(frame_times), SETTINGS_CABINET, "Frame times", "Show a graph of frame times.", "no"},

    {SWITCH(locked), SETTINGS_LOCK, "Locked",
     "Players can only pay and play: no remapping, importing, quitting or free credit.", "no",
     .part = 1},
    {TEXT(service_pin, check_pin), SETTINGS_LOCK, "PIN",
     "4 to 8 digits that the service menu asks for.", "none", .typed = true, .part = 1},
    {TEXT(coin_switches, check_coin_switches), SETTINGS_LOCK, "Coin switches",
     "When locked, only these count as coins. The service menu learns them.", "auto", .typed = true,
     .part = 1},
    {TEXT(service_switch, check_service_switch), SETTINGS_LOCK, "Service switch",
     "When locked, the only key that opens the service menu, which learns it.", "auto",
     .typed = true, .part = 1},
};

_Static_assert(COUNT_OF(table) <= INI_MAX_KEYS, "raise INI_MAX_KEYS");

int settings_count(void) {
    return COUNT_OF(table);
}

const setting_t *settings_at(int index) {
    return &table[index];
}

const char *settings_group_name(settings_group_t group) {
    static const char *const names[SETTINGS_GROUPS] = {"play",     "sound",   "screen",
                                                       "controls", "cabinet", "lock"};
    return names[group];
}
