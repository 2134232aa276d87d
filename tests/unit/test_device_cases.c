// Plays each .case file in $CASES, or else in tests/data/devices, on a real panel and cabinet. The
// README there gives the language.
#include "base/count.h"
#include "controls/roster.h"
#include "controls/wizard.h"
#include "tests/support/cabinet_fixture.h"
#include "tests/support/check.h"
#include "tests/support/settings_find.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

enum { TAP_TICKS = 4, AFTER_TAP_TICKS = 26, TICK_NANOSECONDS = 16666667, MOST_TICKS = 10000000 };

static cabinet_fixture_t *arcade;

static struct {
    const char *path;
    int line, failures, expectations;
    char *rest; // of the line
    device_t nodes[DEVICE_LIMIT];
    bool described[DEVICE_LIMIT];
    int plugs;
    int64_t time;
    panel_tick_t tick; // the last
    int coins;
    unsigned moved;
    bool pressed_a;
} run;

__typeof__(panel_tick) __real_panel_tick, __wrap_panel_tick;

panel_tick_t __wrap_panel_tick(panel_t *panel) {
    run.tick = __real_panel_tick(panel);
    run.time += TICK_NANOSECONDS;
    run.coins += run.tick.coins;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t controls = run.tick.seats[seat];
        run.moved |= (unsigned)(memcmp(&controls, &(controls_t){0}, sizeof controls) != 0) << seat;
        run.pressed_a |= controls.buttons & BUTTON_A;
    }
    return run.tick;
}

static void refuse(const char *word, const char *wanted) {
    fail_msg("%s:%d: '%s' should be %s.", run.path, run.line, word, wanted);
    abort();
}

static bool has_word(void) {
    run.rest += strspn(run.rest, " \t");
    return *run.rest;
}

static char *take_word(void) {
    has_word();
    char *word = run.rest;
    run.rest += strcspn(run.rest, " \t");
    if (*run.rest) {
        *run.rest++ = '\0';
    }
    return word;
}

static int number_of(const char *word, int base, int least, int most) {
    char *end, wanted[64];
    long long number = strtoll(word, &end, base);
    if (end == word || *end || number < least || number > most) {
        snprintf(wanted, sizeof wanted, "a number from %d to %d", least, most);
        refuse(word, wanted);
    }
    return (int)number;
}

static int take_number(int least, int most) {
    return number_of(take_word(), 10, least, most);
}

static int take_slot(void) {
    const char *word = take_word();
    int slot = number_of(word, 10, 0, DEVICE_LIMIT - 1);
    if (!run.described[slot]) {
        refuse(word, "a node that a 'node' line has described");
    }
    return slot;
}

static void take_address(char *address, size_t size) {
    const char *word = take_word();
    snprintf(address, size, "%s", strcmp(word, "-") == 0 ? "" : word);
}

static void do_node(void) {
    int slot = take_number(0, DEVICE_LIMIT - 1);
    device_t *device = &run.nodes[slot];
    *device = (device_t){0};
    run.described[slot] = true;
    uint16_t *ids[] = {&device->bus, &device->vendor, &device->product, &device->version};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        *ids[i] = (uint16_t)number_of(take_word(), 16, 0, UINT16_MAX);
    }
    take_address(device->phys, sizeof device->phys);
    take_address(device->uniq, sizeof device->uniq);
    has_word();
    snprintf(device->name, sizeof device->name, "%s", run.rest);
    run.rest += strlen(run.rest);
}

static void do_keys(void) {
    device_t *device = &run.nodes[take_slot()];
    while (has_word()) {
        char *last = take_word();
        int code = number_of(strsep(&last, "-"), 10, 0, DEVICE_KEYS - 1);
        for (int end = last ? number_of(last, 10, code, DEVICE_KEYS - 1) : code; code <= end;
             code++) {
            device_add_key(device, code);
        }
    }
}

static void do_axis(void) {
    device_t *device = &run.nodes[take_slot()];
    int code = take_number(0, DEVICE_AXES - 1);
    device->axes |= UINT64_C(1) << code;
    device->axis[code].minimum = take_number(INT32_MIN, INT32_MAX);
    device->axis[code].maximum = take_number(INT32_MIN, INT32_MAX);
    device->axis[code].value = take_number(INT32_MIN, INT32_MAX);
}

static void do_rel(void) {
    device_t *device = &run.nodes[take_slot()];
    while (has_word()) {
        device->motions |= (uint16_t)(1 << take_number(0, DEVICE_MOTIONS - 1));
    }
}

static void do_prop(void) {
    device_t *device = &run.nodes[take_slot()];
    while (has_word()) {
        device->properties |= 1u << take_number(0, 31);
    }
}

static void send(device_event_kind_t kind, int slot, int code, int value) {
    panel_event(arcade->panel,
                &(device_event_t){kind, slot, code, value, run.time, &run.nodes[slot]});
}

static void do_plug(void) {
    int slot = take_slot();
    run.nodes[slot].number = run.plugs++;
    send(DEVICE_PLUGGED, slot, 0, 0);
}

static void do_unplug(void) {
    send(DEVICE_UNPLUGGED, take_slot(), 0, 0);
}

static void take_event(device_event_kind_t kind, int codes) {
    int slot = take_slot(), code = take_number(0, codes - 1);
    send(kind, slot, code, take_number(INT32_MIN, INT32_MAX));
}

static void do_key(void) {
    take_event(DEVICE_KEY, DEVICE_KEYS);
}

static void do_abs(void) {
    take_event(DEVICE_AXIS, DEVICE_AXES);
}

static void do_move(void) {
    take_event(DEVICE_MOTION, DEVICE_MOTIONS);
}

static void do_tap(void) {
    int slot = take_slot(), code = take_number(0, DEVICE_KEYS - 1);
    send(DEVICE_KEY, slot, code, 1);
    cabinet_fixture_wait(arcade, TAP_TICKS);
    send(DEVICE_KEY, slot, code, 0);
    cabinet_fixture_wait(arcade, AFTER_TAP_TICKS);
}

static void do_wait(void) {
    cabinet_fixture_wait(arcade, take_number(0, MOST_TICKS));
}

static void apply_settings(void) {
    panel_options_t options = PANEL_DEFAULTS;
    options.hold_to_remap = arcade->context->settings.hold_to_remap;
    panel_set_options(arcade->panel, options);
}

static void do_restart(void) {
    static uint8_t bytes[PANEL_SAVE_LIMIT];
    size_t size = panel_save(arcade->panel, bytes);
    cabinet_fixture_cut_power(arcade);
    cabinet_fixture_load(arcade);
    fault_t fault;
    assert_true(panel_load(arcade->panel, bytes, size, &fault));
    apply_settings();
}

static void do_set(void) {
    const char *name = take_word();
    const setting_t *setting =
        settings_find(strcmp(name, "price") == 0 ? "coins_per_credit" : name);
    fault_t fault;
    if (!setting) {
        refuse(name, "price or the name of a setting");
    }
    if (!ini_set(&setting->key, &arcade->context->settings, take_word(), &fault)) {
        fail_msg("%s:%d: %s", run.path, run.line, fault.text);
    }
    arcade->saved_settings = arcade->context->settings;
    apply_settings();
}

static void do_show(void) {
    static roster_entry_t entries[ROSTER_LIMIT];
    for (int i = 0, count = roster_list(arcade->panel, entries, ROSTER_LIMIT); i < count; i++) {
        print_message("  node %d, %s: %s%s, seats %#x\n", entries[i].slot, entries[i].name,
                      entries[i].profile, entries[i].guessed ? " (a guess)" : "", entries[i].seats);
    }
}

static void do_clear(void) {
    run.coins = 0;
    run.moved = 0;
    run.pressed_a = false;
}

static bool holds(controls_t controls, const char *name) {
    const struct {
        const char *name;
        bool held;
    } all[] = {
        {"left", controls.x < 0},
        {"right", controls.x > 0},
        {"up", controls.y < 0},
        {"down", controls.y > 0},
        {"aim-left", controls.aim_x < 0},
        {"aim-right", controls.aim_x > 0},
        {"aim-up", controls.aim_y < 0},
        {"aim-down", controls.aim_y > 0},
        {"A", controls.buttons & BUTTON_A},
        {"B", controls.buttons & BUTTON_B},
        {"C", controls.buttons & BUTTON_C},
        {"D", controls.buttons & BUTTON_D},
        {"start", controls.buttons & BUTTON_START},
        {"go", controls.go},
        {"brake", controls.brake},
        {"nothing", memcmp(&controls, &(controls_t){0}, sizeof controls) == 0},
    };
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (strcasecmp(name, all[i].name) == 0) {
            return all[i].held;
        }
    }
    refuse(name, "a control, such as left, A or start");
    return false;
}

static bool is_met(const char *what, char *found, size_t size) {
    const char *screen = cabinet_screen(arcade->cabinet);
    if (strcmp(what, "seat") == 0) {
        controls_t controls = run.tick.seats[take_number(1, SEAT_COUNT) - 1];
        snprintf(found, size, "stick %d,%d and buttons %#x", controls.x, controls.y,
                 controls.buttons);
        return holds(controls, take_word());
    }
    if (strcmp(what, "moved") == 0) {
        unsigned moved = run.moved;
        run.moved = 0;
        snprintf(found, size, "seats %#x, a bit for each", moved);
        return moved == 1u << take_number(0, SEAT_COUNT) >> 1;
    }
    if (strcmp(what, "coins") == 0) {
        int coins = run.coins;
        run.coins = 0;
        snprintf(found, size, "%d", coins);
        return coins == take_number(0, INT32_MAX);
    }
    if (strcmp(what, "volume-below") == 0) {
        snprintf(found, size, "%d", arcade->context->settings.volume);
        return arcade->context->settings.volume < take_number(0, INT32_MAX);
    }
    snprintf(found, size, "the screen %s", screen);
    if (strcmp(what, "A-or-wizard") == 0) {
        return (run.pressed_a || wizard_running(arcade->panel)) == (strcmp(take_word(), "no") != 0);
    }
    bool wanted = strcmp(what, "screen") == 0;
    if ((!wanted && strcmp(what, "not-screen") != 0) || !has_word()) {
        refuse(what,
               "seat, moved, coins, screen, not-screen, volume-below or A-or-wizard, and a value");
    }
    return (strcmp(screen, take_word()) == 0) == wanted;
}

static void do_expect(void) {
    char expected[80], found[80];
    snprintf(expected, sizeof expected, "%s", run.rest);
    run.expectations++;
    if (!is_met(take_word(), found, sizeof found)) {
        print_error("%s:%d: expected %s; found %s\n", run.path, run.line, expected, found);
        run.failures++;
    }
}

static void play_line(char *line) {
    static const struct {
        const char *name;
        void (*play)(void);
    } commands[] = {
        {"node", do_node},     {"keys", do_keys}, {"axis", do_axis},     {"rel", do_rel},
        {"prop", do_prop},     {"plug", do_plug}, {"unplug", do_unplug}, {"restart", do_restart},
        {"key", do_key},       {"abs", do_abs},   {"move", do_move},     {"tap", do_tap},
        {"wait", do_wait},     {"set", do_set},   {"show", do_show},     {"clear", do_clear},
        {"expect", do_expect},
    };
    line[strcspn(line, "#\r\n")] = '\0';
    run.rest = line;
    const char *name = take_word();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            commands[i].play();
            if (has_word()) {
                refuse(run.rest, "a comment, after a #");
            }
            return;
        }
    }
    if (*name) {
        refuse(name, "a word from tests/data/devices/README.md");
    }
}

static void play(const char *path, FILE *file) {
    assert_non_null(file);
    memset(&run, 0, sizeof run);
    run.path = path;
    cabinet_fixture_reset(arcade);
    static char line[4096]; // `run` points into it
    for (run.line = 1; fgets(line, sizeof line, file); run.line++) {
        play_line(line + (run.line == 1 && strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0));
    }
    fclose(file);
}

static void play_case(void **path) {
    play(*path, fopen(*path, "r"));
    assert_int_equal(run.failures, 0);
    assert_true(run.expectations > 0);
}

TEST(every_kind_of_expectation_can_fail) {
    static char text[] = "expect seat 1 A\nexpect moved 1\nexpect coins 1\nexpect screen join\n"
                         "expect not-screen title\nexpect volume-below 1\nexpect A-or-wizard yes\n";
    play("meant to fail", fmemopen(text, strlen(text), "r"));
    assert_int_equal(run.failures, 7);
}

// tests/run.py counts the tests whose names are one word.
static char *name_test(const char *path) {
    char *name;
    assert_true(asprintf(&name, "case_%s", strrchr(path, '/') + 1) > 0);
    *strrchr(name, '.') = '\0';
    for (char *at = name; *at; at++) {
        *at = isalnum((unsigned char)*at) ? *at : '_';
    }
    return name;
}

int main(void) {
    const char *folder = getenv("CASES");
    bool own = !folder || !*folder;
    glob_t cases;
    if (chdir(own ? "tests/data/devices" : folder) != 0 || glob("./*.case", 0, NULL, &cases) != 0) {
        fprintf(stderr, "%s holds no .case file. Give CASES=DIR, a folder that does.\n",
                own ? "tests/data/devices" : folder);
        return 2;
    }
    struct CMUnitTest *tests = calloc(cases.gl_pathc + 1, sizeof *tests);
    assert_non_null(tests);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        tests[i] = (struct CMUnitTest){name_test(cases.gl_pathv[i]), play_case,
                                       .initial_state = cases.gl_pathv[i]};
    }
    tests[cases.gl_pathc] = (struct CMUnitTest)cmocka_unit_test(every_kind_of_expectation_can_fail);
    arcade = cabinet_fixture_create(CABINET_FIXTURE_TOYS);
    int failed = _cmocka_run_group_tests("cases", tests, cases.gl_pathc + own, NULL, NULL);
    cabinet_fixture_destroy(arcade);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        free((char *)tests[i].name);
    }
    free(tests);
    globfree(&cases);
    return failed != 0;
}
