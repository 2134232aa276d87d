#include "tests/support/specimens.h"

#include "base/count.h"

#include <linux/input.h>
#include <stdio.h>
#include <string.h>

// clang-format off
#define KEY(code) {DEVICE_KEY, code, 1}
#define AXIS(code, value) {DEVICE_AXIS, code, value}
#define STICK(low, high) AXIS(0, low), AXIS(0, high), AXIS(1, low), AXIS(1, high)
#define ARROWS KEY(105), KEY(106), KEY(103), KEY(108)
#define PAD_BUTTONS KEY(304), KEY(305), KEY(315), KEY(314)
#define WHEEL_CONTROLS(end, go, brake) \
    {AXIS(0, 0), AXIS(0, end), AXIS(17, -1), AXIS(17, 1), AXIS(go, 0), AXIS(brake, 0), KEY(297), KEY(296)}

#define HAT {16, -1, 1}, {17, -1, 1}
#define BYTE(code) {code, 0, 255, 0, 15, 127}
#define UNIT(code) {code, -1, 1}
#define PEDAL(code) {code, 0, 255, 0, 15, 255}
#define XBOX(code, rest) {code, -32768, 32767, 16, 128, rest}
#define XBOX_AXES(pull) \
    {XBOX(0, 0), XBOX(1, -1), {2, 0, pull}, XBOX(3, 0), XBOX(4, -1), {5, 0, pull}, HAT}
#define XBOX_KEYS {304, 305}, {307, 308}, {310, 311}, {314, 318}
#define WIDE(code) {code, 0, 65535, 255, 4095, 32768}
#define SONY(code) {code, 0, 255, 0, 0, 128}
#define SONY_AXES SONY(0), SONY(1), {2, 0, 255}, SONY(3), SONY(4), {5, 0, 255}
#define SONY_KEYS {304, 305}, {307, 308}, {310, 318}
#define SONY_NAME "Sony Interactive Entertainment Wireless Controller"
#define SWITCH(code, rest) {code, -32767, 32767, 250, 500, rest}
#define SENSE(code) {code, -32768, 32767, 16, 0, (code) == 1 ? 8192 : 0}
#define SENSORS(name) \
    {name, {{0}}, {SENSE(0), SENSE(1), SENSE(2), SENSE(3), SENSE(4), SENSE(5)}, 0, 1 << INPUT_PROP_ACCELEROMETER}
#define FULL_KEYBOARD {{1, 83}, {85, 127}}
#define IPAC_NAME "Ultimarc IPAC 2 Ultimarc IPAC 2"
#define XIN_MO_NAME "Xin-Mo Xin-Mo Dual Arcade"

const specimen_t specimens[] = {
    {"zero-delay", BUS_USB, 0x0079, 0x0006, 0x0110,
     {{"DragonRise Inc.   Generic   USB  Joystick  ", {{288, 299}},
       {BYTE(0), BYTE(1), BYTE(2), BYTE(3), BYTE(5), HAT}}},
     {STICK(0, 255), KEY(288), KEY(289), KEY(297), KEY(296)}},
    {"snes", BUS_USB, 0x0079, 0x0011, 0x0110,
     {{"USB Gamepad ", {{288, 297}}, {BYTE(0), BYTE(1)}}},
     {STICK(0, 255), KEY(290), KEY(289), KEY(297), KEY(296)}},
    {"xin-mo", BUS_USB, 0x16c0, 0x05e1, 0x0101,
     {{XIN_MO_NAME, {{288, 303}, {704, 709}}, {UNIT(0), UNIT(1), UNIT(2), UNIT(3)}}},
     {STICK(-2, 1), KEY(288), KEY(289), KEY(297), KEY(296)}},
    {"ipac", BUS_USB, 0xd209, 0x0420, 0x0111,
     {{IPAC_NAME, FULL_KEYBOARD}, {IPAC_NAME, {{272, 274}}, {{0}}, 3},
      {IPAC_NAME " System Control", {{116, 116}, {142, 143}}},
      {IPAC_NAME " Consumer Control", {{113, 115}, {163, 166}}, {{ABS_VOLUME, 0, 572}}}},
     {ARROWS, KEY(29), KEY(56), KEY(2), KEY(6)}},
    {"xbox360", BUS_USB, 0x045e, 0x028e, 0x0114,
     {{"Microsoft X-Box 360 pad", {XBOX_KEYS}, XBOX_AXES(255), .rumbles = true}},
     {STICK(-32768, 32767), PAD_BUTTONS}},
    {"xbox360-wireless", BUS_USB, 0x045e, 0x02a1, 0x0100,
     {{"Xbox 360 Wireless Receiver", {XBOX_KEYS, {704, 707}}, XBOX_AXES(255), .rumbles = true}},
     {KEY(704), KEY(705), KEY(706), KEY(707), PAD_BUTTONS}},
    {"xbox-series", BUS_USB, 0x045e, 0x0b12, 0x050f,
     {{"Microsoft Xbox Series S|X Controller", {{167, 167}, XBOX_KEYS}, XBOX_AXES(1023), .rumbles = true}},
     {STICK(-32768, 32767), AXIS(5, 1023), AXIS(2, 1023), KEY(315), KEY(314)}},
    {"xbox-bluetooth", BUS_BLUETOOTH, 0x045e, 0x0b13, 0x0515,
     {{"Xbox Wireless Controller", {{167, 167}, {304, 318}},
       {WIDE(0), WIDE(1), WIDE(2), WIDE(5), {9, 0, 1023, 3, 63}, {10, 0, 1023, 3, 63}, HAT}}},
     {STICK(0, 65535), AXIS(9, 1023), AXIS(10, 1023), KEY(315), KEY(314)}, true},
    {"dualshock4", BUS_USB, 0x054c, 0x09cc, 0x8111,
     {{SONY_NAME, {SONY_KEYS}, {SONY_AXES, HAT}, .rumbles = true},
      SENSORS(SONY_NAME " Motion Sensors"),
      {SONY_NAME " Touchpad", {{272, 272}, {325, 325}, {330, 330}, {333, 333}},
       {{0, 0, 1919}, {1, 0, 941}, {47, 0, 1}, {53, 0, 1919}, {54, 0, 941}, {57, 0, 65535}}, 0, 5}},
     {STICK(0, 255), PAD_BUTTONS}, true},
    {"dualshock3", BUS_USB, 0x054c, 0x0268, 0x8111,
     {{"Sony PLAYSTATION(R)3 Controller", {SONY_KEYS, {544, 547}}, {SONY_AXES}, .rumbles = true},
      SENSORS("Sony PLAYSTATION(R)3 Controller Motion Sensors")},
     {KEY(546), KEY(547), KEY(544), KEY(545), PAD_BUTTONS}},
    {"switch-pro", BUS_USB, 0x057e, 0x2009, 0x8111,
     {{"Nintendo Co., Ltd. Pro Controller", {{304, 305}, {307, 318}},
       {SWITCH(0, -366), SWITCH(1, 0), SWITCH(3, 0), SWITCH(4, 0), HAT}},
      SENSORS("Nintendo Co., Ltd. Pro Controller (IMU)")},
     {STICK(-32767, 32767), PAD_BUTTONS}},
    {"dual-action", BUS_USB, 0x046d, 0xc216, 0x0110,
     {{"Logitech Logitech Dual Action", {{288, 299}}, {BYTE(0), BYTE(1), BYTE(2), BYTE(5), HAT}}},
     {STICK(0, 255), KEY(289), KEY(290), KEY(297), KEY(296)}},
    {"g923", BUS_USB, 0x046d, 0xc266, 0x0111,
     {{"Logitech G923 Racing Wheel for PlayStation and PC", {{288, 303}, {704, 712}},
       {{0, 0, 65535, 255, 4095, 32839}, PEDAL(1), PEDAL(2), PEDAL(5), HAT}}},
     WHEEL_CONTROLS(65535, 2, 5)},
    {"spintrak", BUS_USB, 0xd209, 0x15a2, 0x0111,
     {{"Ultimarc SpinTrak", {{272, 274}}, {{0}}, 7}},
     {{DEVICE_MOTION, 0, -60}, {DEVICE_MOTION, 0, 60}, {0}, {0}, KEY(272), KEY(273), KEY(274)}},
    {"picade", BUS_HOST, 0x0001, 0x0001, 0x0100,
     {{"gpio_keys", {{1, 1}, {23, 24}, {28, 29}, {42, 42}, {44, 45}, {56, 57}, {103, 103},
                     {105, 106}, {108, 108}, {116, 116}}}},
     {ARROWS, KEY(29), KEY(56), KEY(24), KEY(23)}},
    {"mk-arcade", BUS_PARPORT, 0x0001, 0x0001, 0x0100,
     {{"GPIO Controller 1", {{304, 315}}, {UNIT(0), UNIT(1)}}},
     {STICK(-1, 1), PAD_BUTTONS}},

    {"xin-mo-split", BUS_USB, 0x16c0, 0x05e1, 0x0110,
     {{XIN_MO_NAME, {{288, 298}}, {UNIT(0), UNIT(1)}}},
     {STICK(-2, 1), KEY(288), KEY(289), KEY(297), KEY(296)}},
    {"xbox360-wireless-6.17", BUS_USB, 0x045e, 0x02a1, 0x0100,
     {{"Xbox 360 Wireless Receiver", {XBOX_KEYS, {544, 547}}, XBOX_AXES(255)}},
     {KEY(546), KEY(547), KEY(544), KEY(545), PAD_BUTTONS}},
    {"dualsense-plain", BUS_USB, 0x054c, 0x0ce6, 0x0111,
     {{SONY_NAME, {{304, 318}}, {BYTE(0), BYTE(1), BYTE(2), {3, 0, 255}, {4, 0, 255}, BYTE(5), HAT}}},
     {STICK(0, 255), KEY(305), KEY(306), KEY(313), KEY(312)}},
    {"switch-plain", BUS_USB, 0x057e, 0x2009, 0x0111,
     {{"Nintendo Co., Ltd. Pro Controller", {{288, 303}, {704, 705}},
       {WIDE(0), WIDE(1), WIDE(2), WIDE(5), HAT}}},
     {STICK(0, 65535), KEY(288), KEY(289), KEY(297), KEY(296)}},
    {"g27", BUS_USB, 0x046d, 0xc29b, 0x0111,
     {{"G27 Racing Wheel", {{288, 303}, {704, 710}},
       {{0, 0, 16383, 0, 0, 8192}, PEDAL(1), PEDAL(2), PEDAL(5), HAT}}},
     WHEEL_CONTROLS(16383, 2, 5)},
    {"g920", BUS_USB, 0x046d, 0xc262, 0x0111,
     {{"Logitech G920 Driving Force Racing Wheel", {{288, 303}, {704, 705}},
       {WIDE(0), PEDAL(1), PEDAL(2), PEDAL(5), HAT}, .pushes_back = true}},
     WHEEL_CONTROLS(65535, 1, 2)},
    {"keyboard", BUS_USB, 0x046d, 0xc31c, 0x0110,
     {{"Logitech USB Keyboard", FULL_KEYBOARD}},
     {ARROWS, KEY(44), KEY(45), KEY(28), KEY(6)}},

    {"tablet-like", BUS_USB, 0x0314, 0x0326, 0x0110,
     {{"JUYAO Dual Arcade", {{320, 335}}, {BYTE(0), BYTE(1)}}},
     {STICK(0, 255), KEY(331), KEY(330), KEY(329), KEY(328)}},
    {"unknown", BUS_USB, 0x1209, 0x0001, 0x0100,
     {{"Home-made panel", {{704, 711}}}},
     {KEY(707), KEY(704), KEY(709), KEY(705), KEY(711), KEY(706), KEY(708), KEY(710)}},
    {"pedals", BUS_USB, 0x1209, 0x0002, 0x0100,
     {{"USB pedals", {{0}}, {{0, 0, 4095}, {1, 0, 4095, 0, 0, 4095}, {2, 0, 4095}}}},
     {[CONTROL_A] = AXIS(0, 3600), AXIS(1, 400)}},
    {"mouse", BUS_USB, 0x046d, 0xc077, 0x0111,
     {{"Logitech USB Optical Mouse", {{272, 273}}, {{0}}, 3 | 1 << REL_WHEEL | 1 << REL_WHEEL_HI_RES}},
     {{DEVICE_MOTION, REL_WHEEL, 2}, {DEVICE_MOTION, REL_WHEEL, -2}, {0}, {0}, KEY(272), KEY(273)}},
    {"hdmi", BUS_CEC, 0, 0, 0x0001,
     {{"vc4-hdmi-0", {{1, 1}, {28, 28}, {103, 103}, {105, 106}, {108, 108}, {116, 116}}, {{0}}, 3,
       1 << INPUT_PROP_POINTING_STICK},
      {"vc4-hdmi-0 HDMI Jack"}},
     {ARROWS, [CONTROL_START] = KEY(28)}},
    {"power-button", BUS_HOST, 0x0001, 0x0001, 0x0100, {{"pwr_button", {{116, 116}}}}},
};
// clang-format on

const int specimen_count = COUNT_OF(specimens);

const specimen_t *specimen_find(const char *kind) {
    for (int i = 0; i < specimen_count; i++) {
        if (strcmp(specimens[i].kind, kind) == 0) {
            return &specimens[i];
        }
    }
    return NULL;
}

int specimen_node_count(const specimen_t *specimen) {
    int count = 0;
    while (count < SPECIMEN_NODES && specimen->nodes[count].name) {
        count++;
    }
    return count;
}

static void address(const specimen_t *specimen, int node, int port, device_t *device) {
    if (specimen->by_serial) {
        snprintf(device->uniq, sizeof device->uniq, "02:00:00:00:00:%02x", port);
    }
    if (specimen->bus == BUS_BLUETOOTH) {
        snprintf(device->phys, sizeof device->phys, "02:00:00:00:01:00");
    } else if (specimen->bus == BUS_HOST) {
        snprintf(device->phys, sizeof device->phys, "gpio-keys/input0");
    } else if (!specimen->by_serial) {
        snprintf(device->phys, sizeof device->phys, "usb-0000:01:00.0-1.%d/input%d", port, node);
    }
}

device_t specimen_device(const specimen_t *specimen, int node, int port) {
    const specimen_node_t *part = &specimen->nodes[node];
    device_t device = {.bus = specimen->bus,
                       .vendor = specimen->vendor,
                       .product = specimen->product,
                       .version = specimen->version,
                       .properties = part->properties,
                       .motions = part->motions,
                       .rumbles = part->rumbles};
    snprintf(device.name, sizeof device.name, "%s", part->name);
    address(specimen, node, port, &device);
    for (int run = 0; part->keys[run][0]; run++) {
        for (int code = part->keys[run][0]; code <= part->keys[run][1]; code++) {
            device_add_key(&device, code);
        }
    }
    for (const specimen_axis_t *axis = part->axes; axis->maximum; axis++) {
        device.axes |= UINT64_C(1) << axis->code;
        device.axis[axis->code] =
            (device_axis_t){axis->minimum, axis->maximum, axis->fuzz, axis->flat, 0, axis->rest};
    }
    return device;
}

signal_t specimen_release(const specimen_t *specimen, control_t control) {
    signal_t signal = specimen->controls[control];
    signal.value =
        signal.kind == DEVICE_AXIS ? specimen_device(specimen, 0, 1).axis[signal.code].value : 0;
    return signal;
}
