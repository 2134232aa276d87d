// Pads and sticks on the kernel's plain HID driver. It gives buttons codes in a row, from
// BTN_TRIGGER or BTN_SOUTH, so a code's name says nothing. Makers keep to a few orders, which are
// told apart by who made the device and by what it has.
#include "base/count.h"
#include "controls/profile.h"

#include <linux/input-event-codes.h>

typedef enum {
    NO_FAMILY,
    PLAYSTATION,
    CLOCKWISE, // from the top button, as on most adapters for PlayStation 2 and SNES pads
    IN_ORDER,
    IN_ROWS,
    THRUSTMASTER,
    XBOX,
    ANDROID,
    ANDROID_NINTENDO, // with A on the right
    GAMECUBE,
    DUALSHOCK_3,
    SMALL_SNES,
    FOUR_BUTTONS,
    WISEGROUP,
    RAPHNET_GAMECUBE,
    RAPHNET_N64,
    LEFT_JOY_CON,
    RIGHT_JOY_CON,
} family_t;

// A, B, C and D are the bottom, right, left and top buttons. The shoulders repeat C and D.
static const action_t columns[] = {ACTION_A,     ACTION_B,     ACTION_C,    ACTION_D,
                                   ACTION_COIN,  ACTION_START, ACTION_D,    ACTION_C,
                                   ACTION_BRAKE, ACTION_GO,    ACTION_PAUSE};

// Buttons count from 1, and 0 is none.
static const struct {
    const char *name;
    uint8_t numbers[COUNT_OF(columns)];
} families[] = {
    [PLAYSTATION] = {"PlayStation-style pad", {2, 3, 1, 4, 9, 10, 5, 6, 7, 8, 13}},
    [CLOCKWISE] = {"USB pad", {3, 2, 4, 1, 9, 10, 5, 6, 7, 8, 13}},
    [IN_ORDER] = {"USB pad", {1, 2, 3, 4, 9, 10, 5, 6, 7, 8, 13}},
    [IN_ROWS] = {"USB pad", {3, 4, 1, 2, 9, 10}},
    [THRUSTMASTER] = {"Thrustmaster pad", {1, 3, 2, 4, 9, 10, 5, 7, 6, 8}},
    [XBOX] = {"Xbox pad", {1, 2, 3, 4, 7, 8, 5, 6}},
    [ANDROID] = {"Gamepad", {1, 2, 4, 5, 11, 12, 7, 8, 9, 10, 13}},
    [ANDROID_NINTENDO] = {"8BitDo pad", {2, 1, 5, 4, 11, 12, 7, 8, 9, 10}},
    [GAMECUBE] = {"GameCube pad", {2, 1, 3, 4, 8, 10}},
    [DUALSHOCK_3] = {"PlayStation pad", {15, 14, 16, 13, 1, 4, 11, 12, 9, 10}},
    [SMALL_SNES] = {"SNES-style pad", {2, 1, 4, 3, 7, 8, 5, 6}},
    [FOUR_BUTTONS] = {"Two-button pad", {1, 2, 0, 0, 3, 4}},
    [WISEGROUP] = {"PlayStation adapter", {3, 2, 4, 1, 10, 9, 7, 8, 5, 6}},
    [RAPHNET_GAMECUBE] = {"GameCube pad", {1, 8, 2, 9, 0, 4}},
    [RAPHNET_N64] = {"N64 pad", {1, 2, 0, 0, 0, 4}},
    [LEFT_JOY_CON] = {"Joy-Con", {1, 2, 3, 4, 14, 9, 5, 6}},
    [RIGHT_JOY_CON] = {"Joy-Con", {1, 2, 3, 4, 13, 10, 5, 6}},
};

typedef struct {
    uint16_t vendor, first, last; // of its products
    family_t family;
} maker_t;

#define ALL 0, 0xffff

// The first row that fits counts. `make test-corpus` measures these against SDL's database.
static const maker_t makers[] = {
    {0x0079, 0x0122, 0x0122, IN_ORDER}, // DragonRise and Mayflash
    {0x0079, 0x0016, 0x0016, PLAYSTATION},
    {0x0079, 0x0126, 0x0126, CLOCKWISE},
    {0x0079, 0x1803, 0x1803, IN_ROWS},
    {0x0079, 0x181c, 0x181c, ANDROID},
    {0x0079, 0x1843, 0x1847, GAMECUBE},
    {0x0079, 0x1800, 0x18ff, PLAYSTATION},
    {0x044f, 0xb300, 0xb320, THRUSTMASTER},
    {0x044f, 0xb323, 0xb323, PLAYSTATION},
    {0x044f, 0xd000, 0xd0ff, PLAYSTATION},
    {VENDOR_LOGITECH, 0xc216, 0xc21a, PLAYSTATION},
    {VENDOR_LOGITECH, 0xcad1, 0xcad2, PLAYSTATION},
    {VENDOR_SONY, 0x0268, 0x0268, DUALSHOCK_3},
    {VENDOR_SONY, 0x0cda, 0x0cda, CLOCKWISE},
    {VENDOR_SONY, ALL, PLAYSTATION},
    {VENDOR_NINTENDO, 0x2006, 0x2006, LEFT_JOY_CON},
    {VENDOR_NINTENDO, 0x2007, 0x2007, RIGHT_JOY_CON},
    {VENDOR_NINTENDO, 0x2009, 0x2009, IN_ORDER},
    {0x0583, 0x2060, 0x2060, SMALL_SNES},  // Buffalo
    {0x05ac, 0x055b, 0x055b, CLOCKWISE},   // GameSir
    {0x06a3, 0xf500, 0xf6ff, PLAYSTATION}, // Saitek
    {0x0738, 0x3100, 0x34ff, PLAYSTATION}, // Mad Catz
    {0x0738, 0x8100, 0x88ff, PLAYSTATION},
    {0x07b5, 0x0000, 0x03ff, IN_ROWS}, // Mega World
    {0x0810, ALL, CLOCKWISE},          // PantherLord
    {0x081f, ALL, CLOCKWISE},          // SNES-style pads
    {0x0925, 0x0005, 0x0005, WISEGROUP},
    {0x0925, 0x8800, 0x88ff, WISEGROUP},
    {0x0c12, 0x0e00, 0x2fff, PLAYSTATION}, // Zeroplus and Brook
    {0x0ca3, ALL, CLOCKWISE},              // Sega's mini consoles
    {0x0e6f, ALL, PLAYSTATION},            // PDP
    {0x0e8f, 0x0003, 0x0008, CLOCKWISE},   // GreenAsia
    {0x0e8f, 0x3013, 0x31ff, PLAYSTATION},
    {0x0f0d, 0x00f6, 0x00f6, IN_ORDER}, // Hori
    {0x0f0d, 0x00aa, 0x00aa, CLOCKWISE},
    {0x0f0d, 0x00fb, 0x00fb, CLOCKWISE},
    {0x0f0d, ALL, PLAYSTATION},
    {0x0f30, 0x0110, 0x0112, IN_ROWS},          // Jess
    {0x1002, 0x9000, 0x9000, ANDROID_NINTENDO}, // 8BitDo, before it had a vendor's number
    {0x1235, 0xab21, 0xab21, ANDROID_NINTENDO},
    {0x2002, 0x9000, 0x9000, ANDROID_NINTENDO},
    {0x2810, 0x0009, 0x0009, ANDROID_NINTENDO},
    {0x2820, 0x0009, 0x0009, ANDROID_NINTENDO},
    {0x3820, 0x0009, 0x0009, ANDROID_NINTENDO},
    {0x10c4, 0x82c0, 0x82c0, PLAYSTATION}, // GP2040-CE
    {0x11c0, 0x9100, 0x91ff, CLOCKWISE},   // EasySMX and its like
    {0x11c1, 0x9100, 0x91ff, CLOCKWISE},
    {0x11c2, 0x9100, 0x91ff, CLOCKWISE},
    {0x11ff, 0x3331, 0x3341, CLOCKWISE},
    {0x12bd, 0xd000, 0xd0ff, CLOCKWISE},   // Tomee
    {0x145f, ALL, CLOCKWISE},              // Trust
    {0x146b, 0x0900, 0x09ff, PLAYSTATION}, // Bigben and Nacon
    {0x146b, 0x0c01, 0x0c01, IN_ORDER},
    {0x146b, 0x5500, 0x5500, IN_ORDER},
    {0x3285, 0x0c03, 0x0c03, CLOCKWISE},
    {0x146b, 0x0d00, 0x0dff, PLAYSTATION},
    {0x3285, 0x0d00, 0x0dff, PLAYSTATION},
    {0x1532, 0x0400, 0x04ff, PLAYSTATION}, // Razer
    {0x1532, 0x1000, 0x11ff, PLAYSTATION},
    {0x20d6, 0xa700, 0xcaff, PLAYSTATION}, // PowerA
    {0x20bc, 0x1264, 0x1264, CLOCKWISE},   // Betop
    {0x22ba, 0x1020, 0x1020, CLOCKWISE},   // Jess
    {0x2563, ALL, CLOCKWISE},              // ShanWan
    {0x25f0, 0x83c3, 0xc1ff, CLOCKWISE},   // Gioteck
    {0x289b, 0x0032, 0x0032, RAPHNET_GAMECUBE},
    {0x289b, 0x0060, 0x0060, RAPHNET_GAMECUBE},
    {0x289b, 0x0065, 0x0065, RAPHNET_GAMECUBE},
    {0x289b, 0x003c, 0x003c, RAPHNET_N64},
    {0x289b, 0x0061, 0x0064, RAPHNET_N64},
    {0x2c22, ALL, PLAYSTATION},          // Qanba
    {0x2f24, 0x002d, 0x002d, CLOCKWISE}, // Mayflash
    {0x7545, 0x1122, 0x1122, CLOCKWISE}, // SZMY
    {0x2dc8, 0x0000, 0x27ff, ANDROID},   // 8BitDo, by the lettering of each range
    {0x2dc8, 0x2869, 0x286a, ANDROID},
    {0x2dc8, 0x3011, 0x3100, ANDROID},
    {0x2dc8, 0x5000, 0x5101, ANDROID},
    {0x2dc8, 0x5107, 0x5108, ANDROID},
    {0x2dc8, 0x6012, 0x60ff, ANDROID},
    {0x2dc8, 0x9025, 0x90ff, ANDROID},
    {0x2dc8, ALL, ANDROID_NINTENDO},
    {0x3250, 0x1001, 0x1001, FOUR_BUTTONS}, // Atari
};

static int first_code(const device_t *device) {
    return device_has_key(device, BTN_JOYSTICK) ? BTN_JOYSTICK : BTN_GAMEPAD;
}

// A driver that names buttons leaves out BTN_C. Nintendo's uses it, and marks the version.
static bool is_numbered(const device_t *device) {
    bool hid = device->bus == DEVICE_BUS_USB || device->bus == DEVICE_BUS_BLUETOOTH;
    bool named = device->vendor == VENDOR_NINTENDO && device->version & 0x8000;
    return hid && !named &&
           device_count_keys(device, first_code(device), first_code(device) + 2) == 3;
}

static family_t family_of_maker(const device_t *device) {
    for (const maker_t *maker = makers; maker < makers + COUNT_OF(makers); maker++) {
        if (maker->vendor == device->vendor && device->product >= maker->first &&
            device->product <= maker->last) {
            return maker->family;
        }
    }
    return NO_FAMILY;
}

static family_t choose_family(const device_t *device, bool *guessed) {
    family_t family = family_of_maker(device);
    bool gamepad = first_code(device) == BTN_GAMEPAD;
    int buttons = device_count_keys(device, first_code(device), first_code(device) + 15);
    bool two_sticks = profile_has_axes(device, ABS_Z, ABS_RZ),
         six_axes = two_sticks && profile_has_axes(device, ABS_RX, ABS_RY);
    *guessed = false;
    // These shapes are the work of a mode switch, whoever made the pad.
    if (profile_has_axes(device, ABS_GAS, ABS_BRAKE) && buttons >= 15 &&
        family != ANDROID_NINTENDO) {
        return ANDROID;
    }
    if (gamepad && six_axes && (buttons == 10 || buttons == 11) && family != GAMECUBE) {
        return XBOX;
    }
    if (family != NO_FAMILY && (buttons >= 10 || family == SMALL_SNES || family == FOUR_BUTTONS)) {
        return family;
    }
    if (device->vendor == VENDOR_MICROSOFT && gamepad && buttons >= 15) {
        return ANDROID;
    }
    // Android's layout has fifteen buttons, and sixteen are a Switch's.
    bool console = buttons == 13 || buttons == 14 || (buttons == 15 && six_axes) ||
                   (buttons == 16 && device->bus == DEVICE_BUS_USB);
    if (console && device_has_axis(device, ABS_HAT0X) &&
        (gamepad || (two_sticks && buttons <= 14))) {
        *guessed = !gamepad;
        return PLAYSTATION;
    }
    *guessed = true;
    if (!gamepad) {
        return NO_FAMILY;
    }
    if (buttons >= 12) {
        bool phone = device->bus == DEVICE_BUS_BLUETOOTH || buttons == 15;
        return phone && !six_axes ? ANDROID : PLAYSTATION;
    }
    return buttons >= 10 ? IN_ORDER : buttons >= 8 ? XBOX : buttons == 4 ? FOUR_BUTTONS : IN_ORDER;
}

// True if the triggers are axes.
static bool bind_axes(const device_t *device, layout_t *layout, family_t family) {
    bool six_axes =
        profile_has_axes(device, ABS_Z, ABS_RZ) && profile_has_axes(device, ABS_RX, ABS_RY);
    int left = ABS_BRAKE, right = ABS_GAS;
    profile_bind_stick(device, layout);
    if (family == XBOX && six_axes) {
        profile_bind_aim(device, layout, ABS_RX, ABS_RY);
        left = ABS_Z;
        right = ABS_RZ;
    } else if (profile_has_axes(device, ABS_Z, ABS_RZ) &&
               (family == PLAYSTATION || !device_has_axis(device, ABS_RX))) {
        // In other families that have RX too, Z may be a trigger or only echo the left stick.
        profile_bind_aim(device, layout, ABS_Z, ABS_RZ);
    }
    if (family == PLAYSTATION && six_axes && device->vendor == VENDOR_SONY) {
        left = ABS_RX;
        right = ABS_RY;
    }
    profile_bind_triggers(device, layout, left, right);
    return profile_has_axes(device, left, right);
}

bool profile_family(const device_t *device, layout_t *layout, profile_t *profile) {
    bool guessed;
    family_t family = is_numbered(device) ? choose_family(device, &guessed) : NO_FAMILY;
    if (family == NO_FAMILY) {
        return false;
    }
    bool analogue = bind_axes(device, layout, family);
    for (int i = 0; i < COUNT_OF(columns); i++) {
        int number = families[family].numbers[i];
        if (number && !(analogue && (columns[i] == ACTION_GO || columns[i] == ACTION_BRAKE))) {
            layout_bind_key(layout, device, 0, columns[i], first_code(device) + number - 1);
        }
    }
    // Over Bluetooth, Back and Home are often sent as a browser's keys.
    layout_bind_key(layout, device, 0, ACTION_COIN, KEY_BACK);
    layout_bind_key(layout, device, 0, ACTION_PAUSE, KEY_HOMEPAGE);
    layout_bind_key(layout, device, 0, ACTION_PAUSE, KEY_MENU);
    bool xbox = device->vendor == VENDOR_MICROSOFT && !guessed;
    *profile = (profile_t){xbox      ? "Xbox pad"
                           : guessed ? "Gamepad"
                                     : families[family].name,
                           ROLE_GAMEPAD, guessed};
    return true;
}
