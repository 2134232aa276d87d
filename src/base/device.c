#include "base/device.h"

#include <linux/input-event-codes.h>

int device_count_keys(const device_t *device, int first, int last) {
    int count = 0;
    for (int code = first; code <= last; code++) {
        count += device_has_key(device, code);
    }
    return count;
}

bool device_is_keyboard(const device_t *device) {
    // Escape, the digits and the top row of letters.
    return device_count_keys(device, KEY_ESC, KEY_P) == KEY_P - KEY_ESC + 1;
}

bool device_has_joystick_buttons(const device_t *device) {
    return device_count_keys(device, BTN_JOYSTICK, BTN_THUMBR) > 0 ||
           device_count_keys(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40) > 0;
}
