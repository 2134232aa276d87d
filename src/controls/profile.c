#include "controls/profile.h"

#include "base/count.h"

#include <linux/input-event-codes.h>
#include <string.h>

// Devices that the plain HID driver serves know their buttons only by number. Here they count from
// 1, as on their labels, and 0 is none.
typedef struct {
    uint8_t a, b, c, d, coin, start;
} numbers_t;

typedef struct {
    int vendor, product;
    profile_t profile;
    numbers_t buttons;
    int throttle, brake; // a wheel's axes, which rest at their maximum
} model_t;

#define WHEEL(product, throttle, brake)                                                            \
    {                                                                                              \
        VENDOR_LOGITECH, product, {"Logitech wheel", ROLE_WHEEL}, {1, 3, 5, 6, 9, 10}, throttle,   \
            brake                                                                                  \
    }

static const model_t models[] = {
    // Both of DragonRise's chips are sold in many shells, wired in many ways.
    {VENDOR_DRAGONRISE,
     0x0006,
     {"Zero Delay encoder", ROLE_JOYSTICK, true, true, true},
     {1, 2, 3, 4, 9, 10}},
    {VENDOR_DRAGONRISE, 0x0011, {"SNES-style pad", ROLE_GAMEPAD, true, true}, {3, 2, 4, 1, 9, 10}},
    WHEEL(0xc24f, ABS_Z, ABS_RZ), // G29
    WHEEL(0xc266, ABS_Z, ABS_RZ), // G923
    WHEEL(0xc29b, ABS_Z, ABS_RZ), // G27
    WHEEL(0xc262, ABS_Y, ABS_Z),  // G920
    WHEEL(0xc29a, ABS_Y, ABS_Z),  // Driving Force GT
};

static bool is_model(const device_t *device, int vendor, int product) {
    return device->vendor == vendor && device->product == product;
}

// Media keys have high codes too.
static bool is_button(const device_t *device, int code) {
    return device_has_key(device, code) && (code < KEY_OK || code >= BTN_TRIGGER_HAPPY ||
                                            (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT));
}

static int count_buttons(const device_t *device) {
    int count = 0;
    for (int code = BTN_MISC; code < DEVICE_KEYS; code++) {
        count += is_button(device, code);
    }
    return count;
}

static int button_code(const device_t *device, int number) {
    for (int code = BTN_MISC; code < DEVICE_KEYS; code++) {
        if (is_button(device, code) && --number == 0) {
            return code;
        }
    }
    return KEY_RESERVED;
}

// `before` buttons belong to earlier players.
static void bind_numbers(const device_t *device, layout_t *layout, int player, int before,
                         numbers_t buttons) {
    const uint8_t numbers[ACTION_COUNT] = {
        [ACTION_A] = buttons.a, [ACTION_B] = buttons.b,       [ACTION_C] = buttons.c,
        [ACTION_D] = buttons.d, [ACTION_COIN] = buttons.coin, [ACTION_START] = buttons.start,
    };
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (numbers[action]) {
            layout_bind_key(layout, device, player, (action_t)action,
                            button_code(device, before + numbers[action]));
        }
    }
}

static numbers_t guess_numbers(int buttons) {
    return buttons >= 10  ? (numbers_t){1, 2, 3, 4, 9, 10}
           : buttons >= 8 ? (numbers_t){1, 2, 3, 4, 7, 8}
                          : (numbers_t){1, 2, 3, 4};
}

static void bind_hat(const device_t *device, layout_t *layout) {
    layout_bind_axis(layout, device, 0, ACTION_LEFT, ABS_HAT0X);
    layout_bind_axis(layout, device, 0, ACTION_UP, ABS_HAT0Y);
}

void profile_bind_stick(const device_t *device, layout_t *layout) {
    layout_bind_axis(layout, device, 0, ACTION_LEFT, ABS_X);
    layout_bind_axis(layout, device, 0, ACTION_UP, ABS_Y);
    bind_hat(device, layout);
}

static void bind_pedal(const device_t *device, layout_t *layout, action_t action, int code,
                       bool rests_high) {
    const device_axis_t *axis = &device->axis[code];
    source_t pedal = {DEVICE_AXIS, code, rests_high ? axis->maximum : axis->minimum,
                      rests_high ? axis->minimum : axis->maximum};
    layout_bind(layout, device, (binding_t){pedal, action, 0});
}

void profile_bind_triggers(const device_t *device, layout_t *layout, int left, int right) {
    bind_pedal(device, layout, ACTION_BRAKE, left, false);
    bind_pedal(device, layout, ACTION_GO, right, false);
}

void profile_bind_aim(const device_t *device, layout_t *layout, int x, int y) {
    layout_bind_axis(layout, device, 0, ACTION_AIM_LEFT, x);
    layout_bind_axis(layout, device, 0, ACTION_AIM_UP, y);
}

// Y is left alone: on a wheel it is a pedal.
static void bind_steering(const device_t *device, layout_t *layout) {
    layout_bind_axis(layout, device, 0, ACTION_LEFT,
                     device_has_axis(device, ABS_WHEEL) ? ABS_WHEEL : ABS_X);
    bind_hat(device, layout);
}

static profile_t known_model(const model_t *model, const device_t *device, layout_t *layout) {
    bind_numbers(device, layout, 0, 0, model->buttons);
    if (model->profile.role == ROLE_WHEEL) {
        bind_steering(device, layout);
        bind_pedal(device, layout, ACTION_GO, model->throttle, true);
        bind_pedal(device, layout, ACTION_BRAKE, model->brake, true);
    } else {
        profile_bind_stick(device, layout);
    }
    return model->profile;
}

static bool is_dual_encoder(const device_t *device) {
    return is_model(device, VENDOR_XIN_MO, 0x05e1) || is_model(device, VENDOR_XIN_MO, 0x75e1) ||
           is_model(device, VENDOR_JUYAO, 0x0328);
}

// It is one node for both players, or one each if the kernel has been told to split it.
static profile_t dual_encoder(const device_t *device, layout_t *layout) {
    bool merged = profile_has_axes(device, ABS_Z, ABS_RX);
    int each = count_buttons(device) / (merged ? 2 : 1);
    profile_bind_stick(device, layout);
    bind_numbers(device, layout, 0, 0, guess_numbers(each));
    if (merged) {
        layout_bind_axis(layout, device, 1, ACTION_LEFT, ABS_Z);
        layout_bind_axis(layout, device, 1, ACTION_UP, ABS_RX);
        bind_numbers(device, layout, 1, each, guess_numbers(each));
    }
    return (profile_t){"Xin-Mo encoder", ROLE_JOYSTICK, .guessed = true, .likely = true,
                       .encoder = true};
}

// Many touch drivers set no property. An encoder whose buttons the kernel numbered into a pen's
// codes has them all in a row.
static bool is_touched(const device_t *device) {
    bool pointed =
        device_count_keys(device, BTN_TOOL_PEN, BTN_STYLUS2) % (BTN_STYLUS2 - BTN_TOOL_PEN + 1) ||
        device_has_axis(device, ABS_MT_POSITION_X) ||
        (device_has_key(device, BTN_MOUSE) && !device_has_motion(device, REL_X));
    return device_has_property(device, INPUT_PROP_BUTTONPAD) ||
           device_has_property(device, INPUT_PROP_DIRECT) ||
           (device_has_property(device, INPUT_PROP_POINTER) && device->axes) ||
           (pointed && device_has_axis(device, ABS_X) && !device_has_joystick_buttons(device) &&
            !device_is_keyboard(device));
}

static bool is_no_controller(const device_t *device) {
    bool television = device->bus == DEVICE_BUS_CEC || strncmp(device->name, "vc4-hdmi", 8) == 0;
    bool empty = !device->axes && !device->motions && !device_count_keys(device, 0, KEY_MAX);
    return is_touched(device) || television || empty ||
           device_has_property(device, INPUT_PROP_ACCELEROMETER);
}

static bool has_stick(const device_t *device) {
    return profile_has_axes(device, ABS_X, ABS_Y) || profile_has_axes(device, ABS_HAT0X, ABS_HAT0Y);
}

static bool is_encoder(const device_t *device) {
    return device->vendor == VENDOR_ULTIMARC || device->vendor == VENDOR_HAPP ||
           device->vendor == VENDOR_JUYAO || strcasestr(device->name, "encoder") ||
           strcasestr(device->name, "dual arcade") || strcasestr(device->name, "GamepadBlock");
}

static profile_t guess_controller(const device_t *device, layout_t *layout) {
    int buttons = count_buttons(device);
    if (buttons >= 2 && (device_has_axis(device, ABS_WHEEL) || strstr(device->name, "Wheel"))) {
        bind_steering(device, layout);
        bind_numbers(device, layout, 0, 0, guess_numbers(buttons));
        return (profile_t){"Wheel", ROLE_WHEEL, .guessed = true};
    }
    profile_t family;
    if (has_stick(device) && profile_family(device, layout, &family)) {
        return family;
    }
    // A joystick with many buttons runs on into the gamepad's codes.
    if (device_has_key(device, BTN_GAMEPAD) && !device_has_key(device, BTN_JOYSTICK) &&
        (has_stick(device) || device_has_key(device, BTN_DPAD_LEFT))) {
        return profile_gamepad(device, layout);
    }
    if (buttons >= 2 && has_stick(device)) {
        profile_bind_stick(device, layout);
        bind_numbers(device, layout, 0, 0, guess_numbers(buttons));
        return (profile_t){"Joystick", ROLE_JOYSTICK, .guessed = true};
    }
    return (profile_t){"Unknown", ROLE_UNKNOWN};
}

// Half a pad, held sideways with its rail away from the player. Nintendo's driver gives the left
// half's face buttons a d-pad's codes.
static profile_t joy_con(const device_t *device, layout_t *layout) {
    static const action_t actions[] = {ACTION_A, ACTION_B, ACTION_C,     ACTION_D,
                                       ACTION_C, ACTION_D, ACTION_START, ACTION_COIN};
    static const uint16_t keys[2][COUNT_OF(actions)] = {
        {BTN_EAST, BTN_NORTH, BTN_SOUTH, BTN_WEST, BTN_TL2, BTN_TL, BTN_START, BTN_MODE},
        {BTN_DPAD_LEFT, BTN_DPAD_DOWN, BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_TR2, BTN_TR, BTN_SELECT,
         BTN_Z},
    };
    bool left = device_has_axis(device, ABS_X);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        layout_bind_key(layout, device, 0, actions[i], keys[left][i]);
    }
    int first = layout->count;
    layout_bind_axis(layout, device, 0, ACTION_LEFT, left ? ABS_Y : ABS_RY);
    layout_bind_axis(layout, device, 0, ACTION_UP, left ? ABS_X : ABS_RX);
    // The quarter turn reverses one of the two axes.
    for (binding_t *at = layout->bindings + first; at < layout->bindings + layout->count; at++) {
        if ((at->action >= ACTION_UP) == left) {
            at->action ^= 1;
        }
    }
    return (profile_t){"Joy-Con", ROLE_GAMEPAD};
}

static bool is_joy_con(const device_t *device) {
    bool left = device_has_key(device, BTN_DPAD_LEFT) && !device_has_key(device, BTN_SOUTH);
    bool right = device_has_axis(device, ABS_RX) && !device_has_axis(device, ABS_X);
    return device->vendor == VENDOR_NINTENDO && device_has_key(device, BTN_TL2) && (left || right);
}

static profile_t choose(const device_t *device, layout_t *layout) {
    bool joystick = device_has_joystick_buttons(device);
    if (device_is_keyboard(device) && !(joystick && has_stick(device))) {
        return profile_keys(device, layout);
    }
    if (!joystick && device_has_key(device, BTN_MOUSE)) {
        return profile_pointer(device, layout);
    }
    if (is_joy_con(device)) {
        return joy_con(device, layout);
    }
    for (int i = 0; i < COUNT_OF(models) && device_has_key(device, BTN_JOYSTICK); i++) {
        if (is_model(device, models[i].vendor, models[i].product)) {
            return known_model(&models[i], device, layout);
        }
    }
    if (joystick && is_dual_encoder(device)) {
        return dual_encoder(device, layout);
    }
    // A keyboard's nodes for media and system keys often have axes, a hat and a scroll wheel.
    bool has_keys = device_count_keys(device, 0, KEY_MAX) > 0;
    bool has_axes = (device->axes & ~(UINT64_C(1) << ABS_VOLUME)) != 0;
    if ((has_axes && (count_buttons(device) >= 2 || !has_keys)) ||
        (joystick && (has_axes || device->bus != DEVICE_BUS_HOST))) {
        profile_t profile = guess_controller(device, layout);
        profile.encoder |= is_encoder(device);
        return profile;
    }
    return has_keys ? profile_keys(device, layout) : profile_pointer(device, layout);
}

profile_t profile_choose(const device_t *device, layout_t *layout) {
    layout->count = 0;
    if (is_no_controller(device)) {
        return (profile_t){"Not a controller", ROLE_IGNORED};
    }
    profile_t profile = choose(device, layout);
    layout_bind_key(layout, device, 0, ACTION_POWER, KEY_POWER);
    return profile;
}
