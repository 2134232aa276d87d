// SDL_GameControllerDB at commit 42f28e22.
#include "platform/storage/file.h"
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>
#include <stdio.h>

enum { LINUX_LINES = 734, LINE_LIMIT = 10000 };

static file_t file;
static database_t *database;
static bool skipped[LINE_LIMIT];
static int mistakes;

static void note_skip(void *context, int line, const char *reason, bool mistake) {
    (void)context;
    print_message("line %d is skipped: %s\n", line, reason);
    skipped[line % LINE_LIMIT] = true;
    mistakes += mistake;
}

static void use_database(void) {
    if (!database) {
        char path[4096];
        snprintf(path, sizeof path, "%s/gamecontrollerdb.txt", getenv("CORPUS"));
        fault_t fault;
        if (!file_read(path, DATABASE_SIZE_LIMIT, &file, &fault)) {
            fail_msg("%s", fault.text);
        }
        database = database_parse(file.bytes, file.size, note_skip, NULL);
    }
    panel_fixture_start();
    panel_use_database(rig.panel, database);
}

TEST(every_linux_line_is_read_or_is_for_sdl_alone) {
    use_database();
    database_counts_t counts = database_counts(database);
    print_message("%d read, %d skipped, %d for other systems\n", counts.read, counts.skipped,
                  counts.foreign);
    assert_int_equal(counts.read + counts.skipped, LINUX_LINES);
    assert_in_range(counts.skipped, 0, 10);
    assert_int_equal(mistakes, 0);
}

static uint16_t guid_field(const char *guid, size_t field) {
    const char *at = guid + 4 * field;
    return (uint16_t)strtoul((const char[]){at[2], at[3], at[0], at[1], '\0'}, NULL, 16);
}

// It has more buttons, axes and hats than any line names.
static device_t device_of(const char *guid) {
    device_t device = {.name = "Pad", .bus = guid_field(guid, 0)};
    if (guid_field(guid, 3) || guid_field(guid, 5)) {
        for (size_t i = 0; i < 12; i++) {
            device.name[i] = (char)(guid_field(guid, 2 + i / 2) >> 8 * (i % 2));
        }
    } else {
        device.vendor = guid_field(guid, 2);
        device.product = guid_field(guid, 4);
        device.version = guid_field(guid, 6);
    }
    for (int i = 0; i < 200; i++) {
        device_add_key(&device, BTN_JOYSTICK + i);
    }
    for (int code = 0; code < ABS_MISC; code++) {
        bool hat = code >= ABS_HAT0X && code <= ABS_HAT3Y;
        device.axes |= UINT64_C(1) << code;
        device.axis[code] = (device_axis_t){hat ? -1 : -100, hat ? 1 : 100};
    }
    return device;
}

TEST(each_lines_bottom_button_presses_a_on_the_device_that_it_names) {
    use_database();
    int number = 0, tried = 0, wrong = 0;
    for (char *rest = (char *)file.bytes, *line; (line = strsep(&rest, "\n"));) {
        const char *button = strstr(line, ",a:b");
        // A GUID with a checksum in it matches only a name that the line does not give.
        if (skipped[++number % LINE_LIMIT] || !strstr(line, "platform:Linux") || !button ||
            guid_field(line, 1)) {
            continue;
        }
        use_database();
        device_t device = device_of(line);
        int slot = panel_fixture_plug_device(&device);
        panel_fixture_key(slot, BTN_JOYSTICK + (int)strtol(button + strlen(",a:b"), NULL, 10), 1);
        if (!(panel_fixture_tick().seats[0].buttons & BUTTON_A) ||
            strcmp(panel_fixture_entry(slot).profile, "gamecontrollerdb.txt") != 0) {
            print_message("line %d does not apply\n", number);
            wrong++;
        }
        tried++;
    }
    print_message("%d lines tried\n", tried);
    assert_in_range(tried, 700, LINUX_LINES);
    assert_int_equal(wrong, 0);
}

TEST(every_known_device_still_steers_with_the_whole_database) {
    for (const specimen_t *specimen = specimens; specimen <= specimen_find("keyboard");
         specimen++) {
        use_database();
        int slot = panel_fixture_plug(specimen->kind, 1);
        assert_int_equal(panel_fixture_seat_moved(panel_fixture_tick()), PANEL_NONE);
        if (panel_fixture_try(slot, CONTROL_LEFT).seats[0].x != -CONTROLS_STICK_MAX ||
            panel_fixture_try(slot, CONTROL_RIGHT).seats[0].x != CONTROLS_STICK_MAX) {
            fail_msg("%s does not steer", specimen->kind);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_linux_line_is_read_or_is_for_sdl_alone),
        cmocka_unit_test(each_lines_bottom_button_presses_a_on_the_device_that_it_names),
        cmocka_unit_test(every_known_device_still_steers_with_the_whole_database),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
