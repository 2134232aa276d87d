// The stored scores, lap records, books and ghosts. The files in tests/data/state-1 are as version
// 1 wrote them, and must open for ever.
#include "base/count.h"
#include "cabinet/records/records.h"
#include "platform/storage/stored_file.h"
#include "tests/support/check.h"

#include <stdio.h>

#define TRACK UINT64_C(0x0123456789abcdef)
#define GHOST "ghost-0123456789abcdef"

static const char *const names[] = {CABINET_BOOKS, CABINET_SCORES, GHOST, CABINET_LAPS};

static records_t records;

// The caller frees its bytes.
static cabinet_blob_t open_fixture(const char *name) {
    storage_blob_t stored;
    stored_findings_t findings = {0};
    assert_true(stored_file_read(&(stored_name_t){"tests/data/state-1", name, CABINET_BLOB_VERSION},
                                 &stored, &findings));
    cabinet_blob_t blob = {"", (uint32_t)stored.version, stored.bytes, stored.size};
    snprintf(blob.name, sizeof blob.name, "%s", name);
    return blob;
}

static bool restore(const cabinet_blob_t *blob) {
    return strcmp(blob->name, GHOST) == 0
               ? records_unpack_ghost(&records, blob, TRACK, &records.new_ghosts[0])
               : records_restore(&records, blob);
}

static void restore_fixtures(void) {
    memset(&records, 0, sizeof records);
    for (int index = COUNT_OF(names) - 1; index >= 0; index--) {
        cabinet_blob_t blob = open_fixture(names[index]);
        assert_true(restore(&blob));
        free((void *)blob.bytes);
    }
}

static void assert_saves_match_fixtures(void) {
    records.accounting_changed = records.scores_changed = records.laps_changed = true;
    records.ghost_changed[0] = true;
    cabinet_blob_t saved;
    for (int index = 0; index < COUNT_OF(names); index++) {
        cabinet_blob_t fixture = open_fixture(names[index]);
        assert_true(records_next_save(&records, &saved));
        assert_string_equal(saved.name, fixture.name);
        assert_int_equal(saved.size, fixture.size);
        assert_memory_equal(saved.bytes, fixture.bytes, fixture.size);
        free((void *)fixture.bytes);
    }
    assert_false(records_next_save(&records, &saved));
}

TEST(version_1_files_open) {
    restore_fixtures();
    assert_int_equal(records.accounting.credits, 3);
    assert_int_equal(records.accounting.part_paid, 1);
    assert_int_equal(records.accounting.coins, 70007);
    assert_int_equal(accounting_read(&records.accounting, "swarm").plays, 12);
    assert_int_equal(accounting_read(&records.accounting, "swarm").seconds, 3456);

    // Through scores_key, since its hash is part of the format.
    const game_t game = {"race", .modes = (game_mode_t[]){{"cup", .tracks = 3}}};
    scores_key_t key = scores_key(&game, 0, (uint64_t[]){TRACK, 2, 3}, 5);
    const scores_table_t *table = scores_find(&records.scores, &key);
    assert_non_null(table);
    assert_int_equal(table->count, 2);
    assert_int_equal(table->entries[1].score, 18);
    assert_string_equal(table->entries[1].initials.letters, "K-9");

    assert_int_equal(lap_records_find(&records.laps, TRACK)->ticks, 1187);
    assert_string_equal(lap_records_find(&records.laps, TRACK)->initials.letters, "BUS");
    const ghost_t *ghost = &records.new_ghosts[0].ghost;
    assert_int_equal(ghost->vehicle, 2);
    assert_int_equal(ghost->count, 3);
    assert_near(ghost->points[2].x, 102.5, 0);
    assert_near(ghost->points[2].y, 200, 0);
    assert_near(ghost->points[2].heading, -1.5, 0);
}

TEST(what_is_written_today_is_still_version_1) {
    restore_fixtures();
    assert_saves_match_fixtures();
}

TEST(a_blob_that_is_cut_short_too_long_or_newer_is_refused_and_changes_nothing) {
    restore_fixtures();
    for (int index = 0; index < COUNT_OF(names); index++) {
        cabinet_blob_t whole = open_fixture(names[index]);
        cabinet_blob_t blob = whole;
        for (blob.size = 0; blob.size <= whole.size + 1; blob.size++) {
            assert_int_equal(restore(&blob), blob.size == whole.size);
        }
        whole.version++;
        assert_false(restore(&whole));
        free((void *)whole.bytes);
    }
    assert_saves_match_fixtures();
}

TEST(a_ghost_is_refused_unless_it_is_sane_and_of_the_standing_record) {
    restore_fixtures();
    cabinet_blob_t blob = open_fixture(GHOST);
    assert_false(records_unpack_ghost(&records, &blob, TRACK + 1, &records.new_ghosts[0]));
    records.laps.records[0].ticks--;
    assert_false(restore(&blob));
    records.laps.records[0].ticks++;
    memset((uint8_t *)blob.bytes + blob.size - sizeof(float), 0xff, sizeof(float)); // a NaN
    assert_false(restore(&blob));
    free((void *)blob.bytes);
}

TEST(the_fullest_tables_fit_a_blob) {
    memset(&records, 0, sizeof records);
    for (scores_key_t key = {"race", "cup"}; key.course < SCORES_MAX_TABLES; key.course++) {
        for (int place = 0; place < SCORES_PLACES; place++) {
            scores_add(&records.scores, &key, SCORE_POINTS, (scores_entry_t){INT32_MAX, {"WWW"}});
        }
    }
    records.scores_changed = true;
    cabinet_blob_t blob;
    assert_true(records_next_save(&records, &blob));
    records.scores.count = 0;
    assert_true(records_restore(&records, &blob));
    assert_int_equal(records.scores.count, SCORES_MAX_TABLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_files_open),
        cmocka_unit_test(what_is_written_today_is_still_version_1),
        cmocka_unit_test(a_blob_that_is_cut_short_too_long_or_newer_is_refused_and_changes_nothing),
        cmocka_unit_test(a_ghost_is_refused_unless_it_is_sane_and_of_the_standing_record),
        cmocka_unit_test(the_fullest_tables_fit_a_blob),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
