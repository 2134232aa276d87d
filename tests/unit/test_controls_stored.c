// Seats and mappings as they are stored.
#include "controls/saved_ports.h"
#include "platform/storage/file.h"
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

// Two Zero Delay boards with their seats swapped. The one in port 2 has its axes exchanged.
static file_t read_fixture(void) {
    file_t file;
    fault_t fault;
    assert_true(file_read("tests/data/controllers-v1.bin", PANEL_SAVE_LIMIT, &file, &fault));
    return file;
}

static void check_fixture_applies(void) {
    assert_int_equal(
        panel_fixture_try(panel_fixture_plug("zero-delay", 2), CONTROL_DOWN).seats[0].x, -127);
    panel_fixture_check_controls(panel_fixture_plug("zero-delay", 1), 1);
}

TEST(the_first_stored_version_still_opens_and_is_written_back_unchanged) {
    static uint8_t bytes[PANEL_SAVE_LIMIT];
    file_t file = read_fixture();
    fault_t fault;
    panel_fixture_start();
    assert_true(panel_load(rig.panel, file.bytes, file.size, &fault));
    check_fixture_applies();
    assert_int_equal(panel_save(rig.panel, bytes), file.size);
    assert_memory_equal(bytes, file.bytes, file.size);
    free(file.bytes);
}

TEST(cut_padded_or_newer_bytes_are_refused_and_change_nothing) {
    file_t file = read_fixture();
    fault_t fault;
    panel_fixture_start();
    assert_true(panel_load(rig.panel, file.bytes, file.size, &fault));
    for (size_t size = 0; size <= file.size + 1; size += size + 1 == file.size ? 2 : 1) {
        assert_false(panel_load(rig.panel, file.bytes, size, &fault));
        assert_contains(fault.text, "damaged");
    }
    file.bytes[0]++;
    assert_false(panel_load(rig.panel, file.bytes, file.size, &fault));
    assert_contains(fault.text, "newer");
    check_fixture_applies();
    free(file.bytes);
}

TEST(a_stream_of_visitors_pads_does_not_push_out_the_owners_work) {
    file_t file = read_fixture();
    fault_t fault;
    panel_fixture_start();
    assert_true(panel_load(rig.panel, file.bytes, file.size, &fault));
    for (int visitor = 0; visitor < SAVED_PORT_LIMIT + 10; visitor++) {
        int slot = panel_fixture_plug("xbox-bluetooth", visitor);
        panel_fixture_hold(slot, CONTROL_START);
        panel_fixture_unplug(slot);
    }
    panel_fixture_restart();
    check_fixture_applies();
    free(file.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_stored_version_still_opens_and_is_written_back_unchanged),
        cmocka_unit_test(cut_padded_or_newer_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(a_stream_of_visitors_pads_does_not_push_out_the_owners_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
