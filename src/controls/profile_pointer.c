// Spinners, trackballs and mice.
#include "base/count.h"
#include "controls/profile.h"

#include <linux/input-event-codes.h>
#include <string.h>

enum {
    PRODUCT_TAITO_PADDLE = 0x0701,
    VENDOR_X_ARCADE_BALL = 0x1241,
    PRODUCT_X_ARCADE_BALL = 0x1111
};

// Nothing but its maker and its name tells a trackball from a mouse.
static bool is_trackball(const device_t *device) {
    static const char *const words[] = {"trackball",    "track ball", "u-trak",
                                        "expert mouse", "slimblade",  "marble mouse",
                                        "mx ergo",      "m570",       "m575"};
    bool named = device->vendor == VENDOR_KENSINGTON && strcasestr(device->name, "orbit");
    for (int i = 0; i < COUNT_OF(words); i++) {
        named |= strcasestr(device->name, words[i]) != NULL;
    }
    return named || device->vendor == VENDOR_ULTIMARC || device->vendor == VENDOR_HAPP ||
           device->vendor == VENDOR_X_ARCADE ||
           (device->vendor == VENDOR_X_ARCADE_BALL && device->product == PRODUCT_X_ARCADE_BALL);
}

static void bind_motion(const device_t *device, layout_t *layout, action_t negative, int code) {
    layout_bind(layout, device, (binding_t){source_of_motion(code, -1), negative, 0});
    layout_bind(layout, device,
                (binding_t){source_of_motion(code, 1), (action_t)(negative + 1), 0});
}

// A mouse does nothing until the wizard has been through it: nudging it by accident must not steer.
profile_t profile_pointer(const device_t *device, layout_t *layout) {
    bool paddle = device->vendor == VENDOR_TAITO && device->product == PRODUCT_TAITO_PADDLE;
    bool spinner =
        paddle || strcasestr(device->name, "spintrak") || strcasestr(device->name, "spinner");
    if (!spinner && !is_trackball(device)) {
        return (profile_t){"Mouse", ROLE_POINTER};
    }
    bind_motion(device, layout, ACTION_LEFT, paddle ? REL_WHEEL : REL_X);
    if (!spinner) {
        bind_motion(device, layout, ACTION_UP, REL_Y);
    }
    layout_bind_key(layout, device, 0, ACTION_A, BTN_LEFT);
    layout_bind_key(layout, device, 0, ACTION_B, BTN_RIGHT);
    layout_bind_key(layout, device, 0, ACTION_START, BTN_MIDDLE);
    return (profile_t){spinner ? "Spinner" : "Trackball", ROLE_POINTER, .guessed = paddle};
}
