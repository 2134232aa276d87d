// An owner's gamecontrollerdb.txt.
#include "controls/database.h"
#include "platform/storage/file.h"
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>
#include <stdio.h>

#define ZERO_DELAY "03000000790000000600000010010000,Encoder,"
#define ZERO_DELAY_0107 "03000000790000000600000007010000,Encoder,"

static database_t *database;
static char skipped[1024];

static void note_skip(void *context, int line, const char *reason, bool mistake) {
    (void)context;
    size_t used = strlen(skipped);
    snprintf(skipped + used, sizeof skipped - used, "%d%s %s\n", line, mistake ? "!" : "?", reason);
}

static database_counts_t use_bytes(const void *bytes, size_t size) {
    panel_fixture_start();
    database_destroy(database);
    skipped[0] = '\0';
    database = database_parse(bytes, size, note_skip, NULL);
    panel_use_database(rig.panel, database);
    return database_counts(database);
}

static database_counts_t use(const char *text) {
    return use_bytes(text, strlen(text));
}

static void use_fixture(void) {
    file_t file;
    fault_t fault;
    assert_true(file_read("tests/data/gamecontrollerdb.txt", DATABASE_SIZE_LIMIT, &file, &fault));
    database_counts_t counts = use_bytes(file.bytes, file.size);
    free(file.bytes);
    assert_int_equal(counts.read, 2);
    assert_int_equal(counts.foreign, 1);
}

// The code of the key that presses A.
static int key_for_a(const char *kind) {
    int slot = panel_fixture_plug(kind, 1);
    for (int code = 0; code < DEVICE_KEYS; code++) {
        panel_fixture_key(slot, code, 1);
        if (panel_fixture_tick().seats[0].buttons & BUTTON_A) {
            return code;
        }
    }
    return 0;
}

TEST(a_line_replaces_the_built_in_layout) {
    use_fixture();
    int slot = panel_fixture_plug("zero-delay", 1);
    assert_string_equal(panel_fixture_entry(slot).profile, "gamecontrollerdb.txt");
    assert_int_equal(panel_fixture_try(slot, CONTROL_B).seats[0].buttons, BUTTON_A);
    assert_int_equal(panel_fixture_try(slot, CONTROL_UP).seats[0].x, -127);
    assert_int_equal(panel_fixture_try(slot, CONTROL_LEFT).seats[0].y, 127);
    assert_int_equal(panel_fixture_try_key(slot, 299).coins, 1);
    assert_int_equal(panel_fixture_try(slot, CONTROL_COIN).coins, 0);
    panel_fixture_axis(slot, ABS_HAT0Y, -1);
    panel_fixture_axis(slot, ABS_RZ, 255); // the fifth axis, since the board has no RY
    controls_t controls = panel_fixture_tick().seats[0];
    assert_int_equal(controls.y, -127);
    assert_int_equal(controls.go, 255);
}

TEST(halves_of_axes_work_as_sources_and_as_targets) {
    use_fixture();
    int slot = panel_fixture_plug("snes", 1);
    assert_int_equal(panel_fixture_try(slot, CONTROL_DOWN).seats[0].x, -127);
    assert_int_equal(panel_fixture_try(slot, CONTROL_UP).seats[0].x, 127);
    assert_int_equal(panel_fixture_try_key(slot, 288).seats[0].y, -127);
    assert_int_equal(panel_fixture_try_key(slot, 289).seats[0].y, 127);
}

TEST(keys_below_the_joysticks_are_numbered_last) {
    use("030000005e040000120b00000f050000,Series,a:b11,platform:Linux");
    assert_int_equal(key_for_a("xbox-series"), 167);
}

TEST(the_best_line_wins_and_a_later_one_corrects_an_earlier) {
    use(ZERO_DELAY_0107 "a:b2\n" ZERO_DELAY "a:b3\n" ZERO_DELAY "a:b4\n" ZERO_DELAY_0107 "a:b5");
    assert_int_equal(key_for_a("zero-delay"), 292);
    use("0300457e790000000600000010010000,By name,a:b6\n" ZERO_DELAY "a:b3");
    assert_int_equal(key_for_a("zero-delay"), 294);
    use(ZERO_DELAY "a:b7,crc:7e45\n" ZERO_DELAY "a:b3,crc:1234");
    assert_int_equal(key_for_a("zero-delay"), 295);
}

TEST(a_line_for_another_version_applies_only_if_the_device_has_all_it_names) {
    use(ZERO_DELAY_0107 "a:b2,b:b11");
    assert_int_equal(key_for_a("zero-delay"), 290);
    use(ZERO_DELAY_0107 "a:b2,b:b12");
    assert_int_equal(key_for_a("zero-delay"), 288);
    use("05000000790000000600000010010000,Another bus,a:b2");
    assert_int_equal(key_for_a("zero-delay"), 288);
}

TEST(a_device_with_no_vendor_is_known_by_its_name) {
    use("03000000486f6d652d6d616465207000,Panel,a:b3");
    device_t device = specimen_device(specimen_find("unknown"), 0, 1);
    device.vendor = 0;
    assert_int_equal(
        panel_fixture_try_key(panel_fixture_plug_device(&device), 707).seats[0].buttons, BUTTON_A);
}

TEST(a_line_leaves_a_dual_encoder_its_second_player) {
    use("03000000c0160000e105000001010000,Dual,a:b1,leftx:a0,lefty:a1");
    int slot = panel_fixture_plug("xin-mo", 1);
    panel_fixture_axis(slot, ABS_Z, 1);
    assert_int_equal(panel_fixture_try_key(slot, 299).seats[1].x, 127);
}

TEST(a_line_from_before_a_kernel_renumbered_the_d_pad_does_not_scramble_it) {
    const char *kinds[] = {"xbox360-wireless", "xbox360-wireless-6.17"};
    for (int i = 0; i < 2; i++) {
        use("030000005e040000a102000000010000,Wireless,a:b0,b:b1,back:b6,start:b7,"
            "dpleft:b11,dpright:b12,dpup:b13,dpdown:b14");
        int slot = panel_fixture_plug(kinds[i], 1);
        assert_string_equal(panel_fixture_entry(slot).profile, "gamecontrollerdb.txt");
        panel_fixture_check_controls(slot, 0);
    }
}

TEST(what_the_wizard_learned_beats_the_database) {
    use_fixture();
    int slot = panel_fixture_plug("zero-delay", 1);
    wizard_start(rig.panel, slot, 0);
    panel_fixture_answer_wizard(slot, (const control_t[]){CONTROL_LEFT, CONTROL_RIGHT, CONTROL_UP,
                                                          CONTROL_DOWN, CONTROL_A, CONTROL_B});
    panel_fixture_unplug(slot);
    assert_int_equal(key_for_a("zero-delay"), 288);
}

TEST(a_file_reads_alike_however_an_editor_saved_it) {
    const char *forms[] = {
        "\xef\xbb\xbf" ZERO_DELAY "a:b5,platform:Linux,\r\n",
        "# note\r" ZERO_DELAY "a:b5\r",
        "  03000000790000000600000010010000 , Caf\xe9 , A : B5 , Platform : LINUX \n\n,,,\n",
        "\"03000000790000000600000010010000\",\"Encoder\",\"a:b5\",\"misc9:b1\",\"hint:!X:=1\"",
    };
    for (int i = 0; i < 4; i++) {
        assert_int_equal(use(forms[i]).skipped, 0);
        assert_int_equal(key_for_a("zero-delay"), 293);
    }
    use("#\r\n" ZERO_DELAY "a:b5\r\nbad\r\n");
    assert_contains(skipped, "3! it must begin");
}

TEST(a_bad_line_is_reported_by_number_and_the_rest_apply) {
    database_counts_t counts = use("0300,Short,a:b0\n" ZERO_DELAY "a:button\n" ZERO_DELAY "\n"
                                   "xinput,Any,a:b0\n"
                                   "030000004c050000c405000000016800,SDL's own,a:b0\n" ZERO_DELAY
                                   "a:b5\n" ZERO_DELAY "dpup:h0");
    assert_int_equal(counts.skipped, 6);
    assert_contains(skipped, "1! it must begin with a GUID");
    assert_contains(skipped, "2! 'a' must be a button");
    assert_contains(skipped, "3! it maps nothing");
    assert_contains(skipped, "4? 'xinput'");
    assert_contains(skipped, "5? it is for one of SDL's own drivers");
    assert_contains(skipped, "7! 'dpup'");
    assert_int_equal(key_for_a("zero-delay"), 293);
}

TEST(an_empty_file_and_an_endless_line_do_no_harm) {
    assert_int_equal(use_bytes(NULL, 0).read, 0);
    char text[2 * DATABASE_LINE_LIMIT];
    snprintf(text, sizeof text, "%s%*s\n%s", ZERO_DELAY, DATABASE_LINE_LIMIT, "a:b1",
             ZERO_DELAY "a:b5");
    assert_int_equal(use(text).read, 1);
    assert_contains(skipped, "1! it is longer than 2048");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_replaces_the_built_in_layout),
        cmocka_unit_test(halves_of_axes_work_as_sources_and_as_targets),
        cmocka_unit_test(keys_below_the_joysticks_are_numbered_last),
        cmocka_unit_test(the_best_line_wins_and_a_later_one_corrects_an_earlier),
        cmocka_unit_test(a_line_for_another_version_applies_only_if_the_device_has_all_it_names),
        cmocka_unit_test(a_device_with_no_vendor_is_known_by_its_name),
        cmocka_unit_test(a_line_leaves_a_dual_encoder_its_second_player),
        cmocka_unit_test(a_line_from_before_a_kernel_renumbered_the_d_pad_does_not_scramble_it),
        cmocka_unit_test(what_the_wizard_learned_beats_the_database),
        cmocka_unit_test(a_file_reads_alike_however_an_editor_saved_it),
        cmocka_unit_test(a_bad_line_is_reported_by_number_and_the_rest_apply),
        cmocka_unit_test(an_empty_file_and_an_endless_line_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
