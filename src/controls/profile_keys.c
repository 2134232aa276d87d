// Keyboards, keyboard encoders and GPIO keys. All start from MAME's keys.
#include "base/count.h"
#include "controls/profile.h"

#include <linux/input-event-codes.h>
#include <string.h>

enum { PRODUCT_IPAC_2 = 0x0420, PRODUCT_JPAC = 0x0450 };

static const action_t columns[] = {ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN,  ACTION_A,
                                   ACTION_B,    ACTION_C,     ACTION_D,  ACTION_START, ACTION_COIN};

static const uint16_t mame_keys[LAYOUT_PLAYERS][COUNT_OF(columns)] = {
    {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT,
     KEY_1, KEY_5},
    {KEY_D, KEY_G, KEY_R, KEY_F, KEY_A, KEY_S, KEY_Q, KEY_W, KEY_2, KEY_6},
    {KEY_J, KEY_L, KEY_I, KEY_K, KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_ENTER, 0, KEY_3, KEY_7},
    {KEY_KP4, KEY_KP6, KEY_KP8, KEY_KP2, KEY_KP0, KEY_KPDOT, KEY_KPENTER, 0, KEY_4, KEY_8},
};

typedef struct {
    uint16_t code;
    action_t action;
} extra_key_t;

// Each list ends with a zero. A key keeps the first meaning that it is given.
static const extra_key_t desktop_keys[] = {
    {KEY_SPACE, ACTION_A}, {KEY_ENTER, ACTION_START}, {KEY_V, ACTION_C}, {0}};
static const extra_key_t picade_keys[] = {{KEY_I, ACTION_COIN}, {KEY_O, ACTION_START}, {0}};
static const extra_key_t panel_keys[] = {{KEY_ENTER, ACTION_START}, {KEY_TAB, ACTION_SERVICE}, {0}};
// Player 1's stick is the keypad, and the buttons on the two sides are the coins.
static const extra_key_t x_arcade_keys[] = {{KEY_KP4, ACTION_LEFT}, {KEY_KP6, ACTION_RIGHT},
                                            {KEY_KP8, ACTION_UP},   {KEY_KP2, ACTION_DOWN},
                                            {KEY_3, ACTION_COIN},   {0}};
static const extra_key_t common_keys[] = {
    {KEY_Z, ACTION_A},        {KEY_X, ACTION_B},
    {KEY_F2, ACTION_SERVICE}, {KEY_9, ACTION_SERVICE_CREDIT},
    {KEY_P, ACTION_PAUSE},    {KEY_F5, ACTION_PAUSE},
    {KEY_ESC, ACTION_ESCAPE}, {0},
};

static void bind_unless_taken(const device_t *device, layout_t *layout, int player, action_t action,
                              int code) {
    if (!layout_find(layout, DEVICE_KEY, code)) {
        layout_bind_key(layout, device, player, action, code);
    }
}

static void bind_extras(const device_t *device, layout_t *layout, const extra_key_t *keys) {
    for (; keys->code; keys++) {
        bind_unless_taken(device, layout, 0, keys->action, keys->code);
    }
}

static void bind_mame(const device_t *device, layout_t *layout, int players) {
    for (int player = 0; player < players; player++) {
        for (int i = 0; i < COUNT_OF(columns); i++) {
            bind_unless_taken(device, layout, player, columns[i], mame_keys[player][i]);
        }
    }
    bind_extras(device, layout, common_keys);
}

// Such nodes declare arrows and Enter too, for menus that they have no keys for.
static bool has_only_system_keys(const device_t *device) {
    bool system = device_has_key(device, KEY_SLEEP) || device_has_key(device, KEY_PLAYPAUSE) ||
                  device_count_keys(device, KEY_MUTE, KEY_VOLUMEUP) > 0;
    return system && device->bus != DEVICE_BUS_HOST && !device_has_key(device, KEY_LEFTCTRL) &&
           !device_count_keys(device, KEY_Q, KEY_P);
}

profile_t profile_keys(const device_t *device, layout_t *layout) {
    if (has_only_system_keys(device)) {
        return (profile_t){"System keys", ROLE_SYSTEM};
    }
    if (device->vendor == VENDOR_X_ARCADE || strcasestr(device->name, "X-Arcade")) {
        bind_extras(device, layout, x_arcade_keys);
        layout_bind_key(layout, device, 1, ACTION_COIN, KEY_4);
        bind_mame(device, layout, 2);
        return (profile_t){"X-Arcade", ROLE_KEY_PANEL};
    }
    if (device->vendor == VENDOR_ULTIMARC) {
        // On these, player 2's last four buttons send the keys of player 3's stick.
        bool two_players = device->product == PRODUCT_IPAC_2 || device->product == PRODUCT_JPAC;
        bind_mame(device, layout, two_players ? 2 : LAYOUT_PLAYERS);
        bind_extras(device, layout, panel_keys);
        return (profile_t){"Keyboard encoder", ROLE_KEY_PANEL};
    }
    if (device_is_keyboard(device)) {
        bind_extras(device, layout, desktop_keys);
        bind_mame(device, layout, LAYOUT_PLAYERS);
        return (profile_t){"Keyboard", ROLE_KEYBOARD};
    }
    bind_extras(device, layout, picade_keys);
    bind_mame(device, layout, 2);
    bind_extras(device, layout, panel_keys);
    profile_bind_gamepad_keys(device, layout);
    if (layout->count == 0) {
        return (profile_t){device_has_key(device, KEY_POWER) ? "Power button" : "Other keys",
                           ROLE_KEYBOARD};
    }
    // Elsewhere, a few keys are most often the media keys of a mouse or a remote control.
    return device->bus == DEVICE_BUS_HOST ? (profile_t){"GPIO keys", ROLE_KEY_PANEL}
                                          : (profile_t){"Keys", ROLE_KEYBOARD, .guessed = true};
}
