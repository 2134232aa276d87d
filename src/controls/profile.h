// The built-in layouts: known devices by their IDs, and a guess from its codes for any other.
#pragma once

#include "controls/layout.h"

typedef enum {
    ROLE_IGNORED,   // motion sensors, touch screens, television remotes
    ROLE_SYSTEM,    // power, volume and media keys, which steer nothing
    ROLE_KEYBOARD,  // a PC's: it shares seats, and is often there only for the owner
    ROLE_KEY_PANEL, // keyboard encoders and GPIO keys: each player's keys have a fixed seat
    ROLE_POINTER,   // spinners, trackballs and mice, which add to a seat
    // The rest take a seat of their own.
    ROLE_GAMEPAD,
    ROLE_JOYSTICK,
    ROLE_WHEEL,
    ROLE_UNKNOWN,
} role_t;

typedef struct {
    const char *name;
    role_t role;
    bool guessed;
    bool likely;  // the guess is right for most wirings
    bool encoder; // built into a cabinet, where its port says which side it is
} profile_t;

profile_t profile_choose(const device_t *device, layout_t *layout);

// Its parts, each of which adds to the layout.
profile_t profile_keys(const device_t *device, layout_t *layout);
profile_t profile_pointer(const device_t *device, layout_t *layout);
profile_t profile_gamepad(const device_t *device, layout_t *layout);
// For buttons that the kernel only numbered. False, with nothing added, if no family fits.
bool profile_family(const device_t *device, layout_t *layout, profile_t *profile);
void profile_bind_aim(const device_t *device, layout_t *layout, int x, int y);
void profile_bind_gamepad_keys(const device_t *device, layout_t *layout);
void profile_bind_stick(const device_t *device, layout_t *layout);
void profile_bind_triggers(const device_t *device, layout_t *layout, int left, int right);

static inline bool profile_has_axes(const device_t *device, int first, int second) {
    return device_has_axis(device, first) && device_has_axis(device, second);
}

enum {
    VENDOR_DRAGONRISE = 0x0079,
    VENDOR_JUYAO = 0x0314,
    VENDOR_MICROSOFT = 0x045e,
    VENDOR_LOGITECH = 0x046d,
    VENDOR_KENSINGTON = 0x047d,
    VENDOR_SONY = 0x054c,
    VENDOR_NINTENDO = 0x057e,
    VENDOR_HAPP = 0x078b,
    VENDOR_TAITO = 0x0ae4,
    VENDOR_XIN_MO = 0x16c0,
    VENDOR_X_ARCADE = 0xaa55,
    VENDOR_ULTIMARC = 0xd209,
};

// From linux/input.h, which would bring the system's calls with it.
enum { DEVICE_BUS_PARALLEL = 0x15, DEVICE_BUS_BLUETOOTH = 0x05, DEVICE_BUS_HOST = 0x19 };
enum { DEVICE_BUS_USB = 0x03, DEVICE_BUS_CEC = 0x1e };
