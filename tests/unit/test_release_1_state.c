// A state folder that 1.0.0 was played into: each file unpacks whole and packs to the same bytes.
#include "cabinet/records/accounting.h"
#include "cabinet/records/blob.h"
#include "cabinet/records/lap_records.h"
#include "controls/panel.h"
#include "platform/storage/file.h"
#include "platform/storage/stored_file.h"
#include "tests/support/check.h"

#include <stdio.h>

static accounting_t accounting;
static scores_t scores;
static lap_records_t laps;
static lap_ghost_t ghost;
static uint8_t packed[CABINET_BLOB_MAX_BYTES];

static void carry(const char *name, bytes_t *bytes) {
    if (strcmp(name, CABINET_BOOKS) == 0) {
        accounting_carry(bytes, &accounting);
    } else if (strcmp(name, CABINET_SCORES) == 0) {
        scores_carry(bytes, &scores);
    } else if (strcmp(name, CABINET_LAPS) == 0) {
        lap_records_carry(bytes, &laps);
    } else {
        lap_records_carry_ghost(bytes, &ghost);
    }
    assert_true(bytes_finish(bytes));
}

static storage_blob_t load(const char *name, file_t *file) {
    char path[128];
    fault_t fault;
    storage_blob_t blob;
    snprintf(path, sizeof path, "tests/data/release-1/state/%s", name);
    assert_true(file_read(path, STORAGE_MAX_BYTES, file, &fault));
    assert_int_equal(stored_file_unwrap(file->bytes, file->size, 1, &blob), STORED_GOOD);
    return blob;
}

static void open_whole(const char *name) {
    file_t file;
    storage_blob_t blob = load(name, &file);
    bytes_t from = bytes_unpacker(blob.bytes, blob.size), to = bytes_packer(packed, sizeof packed);
    carry(name, &from);
    carry(name, &to);
    assert_int_equal(to.used, blob.size);
    assert_memory_equal(packed, blob.bytes, blob.size);
    free(file.bytes);
}

TEST(the_counters_tables_laps_and_ghosts_open_whole) {
    open_whole(CABINET_BOOKS);
    assert_int_equal(accounting.coins, 39);
    open_whole(CABINET_SCORES);
    assert_int_equal(scores.count, 8);
    open_whole(CABINET_LAPS);
    assert_int_equal(laps.count, 3);
    for (int i = 0; i < laps.count; i++) {
        char name[CABINET_NAME_SIZE];
        lap_records_ghost_name(laps.records[i].track, name, sizeof name);
        open_whole(name);
        assert_true(lap_records_owns_ghost(&laps, &ghost));
    }
}

TEST(the_seats_and_a_learned_layout_open_whole) {
    file_t file;
    fault_t fault;
    storage_blob_t blob = load("controls", &file);
    panel_t *panel = panel_create(PANEL_DEFAULTS);
    assert_true(panel_load(panel, blob.bytes, blob.size, &fault));
    assert_int_equal(panel_save(panel, packed), blob.size);
    assert_memory_equal(packed, blob.bytes, blob.size);
    panel_destroy(panel);
    free(file.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counters_tables_laps_and_ghosts_open_whole),
        cmocka_unit_test(the_seats_and_a_learned_layout_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
