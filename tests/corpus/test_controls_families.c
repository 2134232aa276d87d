// How many Linux lines of SDL_GameControllerDB the built-in profiles agree with, unaided, on A, B,
// Start and Back. A line gives only ids and SDL's numbering, so the device is rebuilt from it: with
// a driver's own codes where the ids or the axes show xpad's, Sony's or Nintendo's, and otherwise
// with as many buttons in a row as the line names.
#include "base/count.h"
#include "controls/database_line.h"
#include "controls/profile.h"
#include "platform/storage/file.h"
#include "tests/support/check.h"

#include <linux/input.h>
#include <stdio.h>

enum { LINUX_LINES = 734, UNKNOWN_VENDOR = 0x1209 };

static int field(const database_line_t *line, size_t index) {
    return line->guid[2 * index] | line->guid[2 * index + 1] << 8;
}

static int count_of_kind(const database_line_t *line, char kind) {
    int count = 0;
    for (const database_element_t *at = line->elements; at < line->elements + line->element_count;
         at++) {
        count = at->kind == kind && at->index >= count ? at->index + 1 : count;
    }
    return count;
}

static int axis_for(const database_line_t *line, action_t action) {
    for (const database_element_t *at = line->elements; at < line->elements + line->element_count;
         at++) {
        if (at->kind == 'a' && at->action == (int)action) {
            return at->index;
        }
    }
    return -1;
}

static void add_axes(const database_line_t *line, device_t *device) {
    static const int orders[][6] = {{ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ},
                                    {ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE}};
    int count = count_of_kind(line, 'a');
    bool short_order =
        count <= 4 || axis_for(line, ACTION_GO) == 4 ? axis_for(line, ACTION_BRAKE) != 3 : false;
    for (int i = 0; i < 6 && (i < count || i < 2); i++) {
        device->axes |= UINT64_C(1) << orders[short_order][i];
        device->axis[orders[short_order][i]].maximum = 255;
    }
    for (int code = ABS_HAT0X; code <= ABS_HAT0Y && count_of_kind(line, 'h'); code++) {
        device->axes |= UINT64_C(1) << code;
        device->axis[code] = (device_axis_t){-1, 1};
    }
}

static device_t rebuild(const database_line_t *line, int first_code) {
    static const int xpad[] = {304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318, 0};
    static const int sony[] = {304, 305, 307, 308, 310, 311, 312, 313, 314, 315, 316, 317, 318, 0};
    static const int nintendo[] = {304, 305, 307, 308, 309, 310, 311, 312,
                                   313, 314, 315, 316, 317, 318, 0};
    device_t device = {.bus = (uint16_t)field(line, 0),
                       .vendor = (uint16_t)field(line, 2),
                       .product = (uint16_t)field(line, 4),
                       .version = (uint16_t)field(line, 6)};
    add_axes(line, &device);
    bool marked = device.version & 0x8000;
    bool is_xpad = device.bus != BUS_BLUETOOTH && axis_for(line, ACTION_BRAKE) == 2 &&
                   axis_for(line, ACTION_GO) == 5;
    const int *codes = marked && device.vendor == VENDOR_SONY       ? sony
                       : marked && device.vendor == VENDOR_NINTENDO ? nintendo
                       : is_xpad                                    ? xpad
                                                                    : NULL;
    for (int i = 0; codes ? codes[i] : i < count_of_kind(line, 'b') && i < 56; i++) {
        device_add_key(&device, codes    ? codes[i]
                                : i < 16 ? first_code + i
                                         : BTN_TRIGGER_HAPPY + i - 16);
    }
    return device;
}

static int nth_button(const device_t *device, int index) {
    int code = BTN_JOYSTICK;
    while (code < KEY_MAX && !(device_has_key(device, code) && index-- == 0)) {
        code++;
    }
    return code;
}

static bool agrees(const database_line_t *line, const device_t *device, bool *guessed) {
    layout_t layout;
    *guessed = profile_choose(device, &layout).guessed;
    for (const database_element_t *at = line->elements; at < line->elements + line->element_count;
         at++) {
        if (at->action == ACTION_A || at->action == ACTION_B || at->action == ACTION_START ||
            at->action == ACTION_COIN) {
            const binding_t *ours = layout_find(&layout, DEVICE_KEY, nth_button(device, at->index));
            if (at->kind != 'b' || !ours || (int)ours->action != at->action) {
                return false;
            }
        }
    }
    return true;
}

static int measure(const char *how, int first_code, bool knows_maker) {
    char path[4096];
    snprintf(path, sizeof path, "%s/gamecontrollerdb.txt", getenv("CORPUS"));
    file_t file;
    fault_t fault;
    assert_true(file_read(path, DATABASE_SIZE_LIMIT, &file, &fault));
    database_t *database = database_parse(file.bytes, file.size, NULL, NULL);
    int agreed = 0, asked = 0;
    for (int i = 0; i < database->counts.read; i++) {
        device_t device = rebuild(&database->lines[i], first_code);
        device.vendor = knows_maker ? device.vendor : UNKNOWN_VENDOR;
        bool guessed, same = agrees(&database->lines[i], &device, &guessed);
        agreed += same;
        asked += !same && guessed;
    }
    print_message("%s: %d of %d agree; %d more are marked as guesses, and so asked about\n", how,
                  agreed, LINUX_LINES, asked);
    database_destroy(database);
    free(file.bytes);
    return agreed;
}

TEST(most_lines_need_no_database) {
    int gamepads = measure("as gamepads", BTN_GAMEPAD, true);
    int joysticks = measure("as joysticks", BTN_JOYSTICK, true);
    int strangers = measure("as gamepads of an unknown maker", BTN_GAMEPAD, false);
    assert_true(gamepads >= 550 && joysticks >= 500 && strangers >= 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(most_lines_need_no_database)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
