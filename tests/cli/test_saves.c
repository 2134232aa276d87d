// The arcade's saving, with real files, against disks that come late and permissions that change.
// A mount is a link that is turned from one folder to another.
#include "app/arcade.h"
#include "app/config_files.h"
#include "base/count.h"
#include "base/hash.h"
#include "cabinet/records/accounting.h"
#include "cabinet/records/lap_records.h"
#include "controls/roster.h"
#include "platform/storage/stored_file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input-event-codes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BENEATH, DISK, FOLDERS };

static const char *_Atomic forbidden; // the name of a file that the arcade may not open
static atomic_int renames_left = -1;  // before the power goes
static scratch_path_t root, state, folders[FOLDERS];
static arcade_t *arcade;

int __real_open64(const char *path, int flags, int mode), __wrap_open64(const char *, int, int);
__typeof__(rename) __real_rename, __wrap_rename;
__typeof__(fsync) __wrap_fsync;
__typeof__(arcade_apply_settings) __wrap_arcade_apply_settings;

int __wrap_open64(const char *path, int flags, int mode) {
    const char *name = forbidden;
    if (name && strstr(path, state.path) && strstr(path + strlen(state.path), name)) {
        errno = EACCES;
        return -1;
    }
    return __real_open64(path, flags, mode);
}

int __wrap_rename(const char *from, const char *to) {
    if (renames_left == 0) {
        errno = EIO;
        return -1;
    }
    renames_left -= renames_left > 0;
    return __real_rename(from, to);
}

// These two need a real disk and a screen, which make no difference here.
int __wrap_fsync(int fd) {
    return 0 * fd;
}

void __wrap_arcade_apply_settings(arcade_t *unused) {
    (void)unused;
}

static void mount(int folder) {
    scratch_path_t next = scratch_file(&root, "next");
    assert_int_equal(symlink(folders[folder].path, next.path), 0);
    assert_int_equal(__real_rename(next.path, state.path), 0);
}

static void make_folders(void) {
    root = scratch_create();
    state = scratch_file(&root, "state");
    for (int i = 0; i < FOLDERS; i++) {
        folders[i] = scratch_file(&root, i == DISK ? "disk" : "beneath");
        assert_int_equal(mkdir(folders[i].path, 0755), 0);
    }
    forbidden = NULL;
    mount(DISK);
}

static void switch_on(void) {
    renames_left = -1;
    arcade = calloc(1, sizeof *arcade);
    assert_non_null(arcade);
    fault_t fault;
    arcade->storage = storage_open(state.path, NULL);
    assert_true(storage_claim(arcade->storage, &fault));
    config_files_read_settings(&arcade->sources, &arcade->places, arcade->storage, (listener_t){0});
    arcade->settings = settings_sources_resolve(&arcade->sources);
    arcade->panel = panel_create(PANEL_DEFAULTS);
    arcade->cabinet = cabinet_create(&(cabinet_setup_t){
        {games_find("swarm")}, 1, .settings = arcade->settings, .panel = arcade->panel});
    arcade_restore(arcade);
}

static void drop(void) {
    storage_close(arcade->storage);
    cabinet_destroy(arcade->cabinet);
    panel_destroy(arcade->panel);
    free(arcade);
}

static void switch_off(void) {
    assert_true(arcade_finish_saves(arcade));
    drop();
}

static void insert_coins(int coins) {
    cabinet_tick(arcade->cabinet, &(panel_tick_t){.coins = coins});
    arcade_save_changes(arcade);
}

static scores_t scores;
static uint8_t packed[CABINET_BLOB_MAX_BYTES];

static scores_key_t key_of(int table) {
    return (scores_key_t){"swarm", "any", (uint64_t)table, .rules = 1};
}

// Merging is the one way into the tables that needs no game to be played.
static void add_score(int table, int32_t score) {
    scores.count = 0;
    scores_key_t key = key_of(table);
    scores_add(&scores, &key, SCORE_POINTS, (scores_entry_t){score, {"ABC"}});
    bytes_t bytes = bytes_packer(packed, sizeof packed);
    scores_carry(&bytes, &scores);
    cabinet_blob_t none = {CABINET_SCORES}, found = {CABINET_SCORES, 1, packed, bytes.used};
    assert_int_equal(cabinet_merge(arcade->cabinet, &none, &found), CABINET_MERGED);
    arcade_save_changes(arcade);
}

static storage_blob_t read_stored(int folder, const char *name) {
    storage_blob_t blob;
    stored_findings_t findings;
    stored_file_read(&(stored_name_t){folders[folder].path, name, 1}, &blob, &findings);
    return blob;
}

static int stored_coins(int folder) {
    storage_blob_t blob = read_stored(folder, CABINET_BOOKS);
    accounting_t takings = {0};
    bytes_t bytes = bytes_unpacker(blob.bytes, blob.size);
    accounting_carry(&bytes, &takings);
    free(blob.bytes);
    return takings.coins;
}

static void read_scores(int folder) {
    storage_blob_t blob = read_stored(folder, CABINET_SCORES);
    bytes_t bytes = bytes_unpacker(blob.bytes, blob.size);
    scores.count = 0;
    scores_carry(&bytes, &scores);
    free(blob.bytes);
}

static int entries_in(int table) {
    scores_key_t key = key_of(table);
    const scores_table_t *found = scores_find(&scores, &key);
    return found ? found->count : 0;
}

static void store_coins(int coins) {
    make_folders();
    switch_on();
    insert_coins(coins);
    add_score(0, 100);
    switch_off();
}

// With two and two, both files hold the very same bytes.
TEST(a_late_disk_gets_the_coins_and_scores_that_came_before_it) {
    for (int stored = 2; stored <= 4; stored += 2) {
        store_coins(stored);
        const struct timespec long_ago[2] = {{1000}, {1000}};
        utimensat(AT_FDCWD, scratch_file(&state, CABINET_BOOKS).path, long_ago, 0);
        mount(BENEATH);
        switch_on();
        insert_coins(2);
        add_score(0, 200);
        assert_true(arcade_finish_saves(arcade));
        mount(DISK);
        switch_off();
        assert_int_equal(stored_coins(DISK), stored + 2);
        read_scores(DISK);
        assert_int_equal(entries_in(0), 2);
        scratch_remove(&root);
    }
}

TEST(a_file_that_cannot_be_read_holds_its_saves_back_until_it_is_mended) {
    store_coins(7);
    forbidden = CABINET_BOOKS;
    switch_on();
    insert_coins(2);
    assert_false(arcade_finish_saves(arcade));
    assert_int_equal(stored_coins(DISK), 7);
    forbidden = NULL;
    assert_true(arcade_finish_saves(arcade));
    assert_int_equal(stored_coins(DISK), 9);
    fault_t fault;
    assert_false(storage_trouble(arcade->storage, STORAGE_DAMAGED, &fault));
    switch_off();
    scratch_remove(&root);
}

TEST(a_late_disk_brings_its_settings_and_seats_but_later_changes_win) {
    make_folders();
    switch_on();
    arcade->settings.coins_per_credit = 3;
    arcade->settings.volume = 10;
    arcade_save_settings(arcade);
    panel_window_key(arcade->panel, KEY_LEFTCTRL, true, 0);
    panel_tick(arcade->panel);
    roster_swap_seats(arcade->panel, 0, 1);
    arcade_save_changes(arcade);
    switch_off();
    storage_blob_t seats = read_stored(DISK, CONFIG_CONTROLS_BLOB);
    assert_true(seats.size > 2);

    mount(BENEATH);
    switch_on();
    arcade->settings.volume = 20;
    arcade_save_settings(arcade);
    mount(DISK);
    assert_true(arcade_finish_saves(arcade));
    assert_int_equal(panel_save(arcade->panel, arcade->seats_to_save), seats.size);
    assert_memory_equal(arcade->seats_to_save, seats.bytes, seats.size);
    for (int run = 0; run < 2; run++) {
        assert_int_equal(arcade->settings.coins_per_credit, 3);
        assert_int_equal(arcade->settings.volume, 20);
        switch_off();
        switch_on();
    }
    drop();
    free(seats.bytes);
    scratch_remove(&root);
}

static size_t pack_ghost(int ticks) {
    static lap_ghost_t ghost = {.track = 1, .ghost.count = 1};
    ghost.ghost.lap_ticks = ticks;
    bytes_t bytes = bytes_packer(packed, sizeof packed);
    lap_records_carry_ghost(&bytes, &ghost);
    return bytes.used;
}

TEST(a_ghost_that_was_never_loaded_is_kept_when_another_takes_its_place) {
    make_folders();
    size_t size = pack_ghost(500);
    assert_int_equal(
        stored_file_write(&(stored_name_t){state.path, "ghost-1", 1}, packed, size, NULL), 0);
    char kept[32];
    snprintf(kept, sizeof kept, "ghost-1-kept-%08x",
             (unsigned)hash_bytes(HASH_START, packed, size));
    switch_on();
    assert_true(storage_save(arcade->storage, "ghost-1", 1, packed, pack_ghost(600)));
    switch_off();
    const char *const names[] = {kept, "ghost-1"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        storage_blob_t blob = read_stored(DISK, names[i]);
        assert_int_equal(blob.size, pack_ghost(500 + 100 * i));
        assert_memory_equal(blob.bytes, packed, blob.size);
        free(blob.bytes);
    }
    scratch_remove(&root);
}

enum { MODEL_SEEDS = 12, MODEL_STEPS = 150 };

typedef struct {
    int mounted;
    int at_start, inserted;  // the disk's coins when this run began, and this run's own
    int safe_coins;          // that the disk has acknowledged
    int first_table, tables; // each score has a table to itself; this run's begin at first_table
    bool safe_tables[MODEL_STEPS + 1];
} model_t;

static void check_disk(const model_t *model) {
    assert_in_range(stored_coins(DISK), model->safe_coins, model->at_start + model->inserted);
    read_scores(DISK);
    for (int table = 0; table < model->tables; table++) {
        assert_in_range(entries_in(table), model->safe_tables[table], 1);
    }
}

static void wait_for_saves(model_t *model) {
    bool safe = arcade_finish_saves(arcade);
    assert_true(safe || forbidden);
    if (!forbidden && model->mounted == DISK) {
        model->safe_coins = model->at_start + model->inserted;
        for (int table = model->first_table; table < model->tables; table++) {
            model->safe_tables[table] = true;
        }
    }
    check_disk(model);
}

static void cut_power(model_t *model, int renames) {
    renames_left = renames;
    drop();
    check_disk(model);
    model->at_start = model->safe_coins = stored_coins(DISK);
    model->inserted = 0;
    model->first_table = model->tables;
    switch_on();
}

static void change_permissions(const char *name) {
    forbidden = name;
    static const char *const names[] = {CABINET_BOOKS, CABINET_SCORES};
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_path_t file = scratch_file(&state, names[i]);
        struct stat status;
        if (stat(file.path, &status) == 0) {
            assert_int_equal(chmod(file.path, status.st_mode ^ S_IXUSR), 0);
        }
    }
}

static void take_step(model_t *model, rng_t *rng) {
    static const char *const names[] = {NULL, NULL, NULL, CABINET_BOOKS, CABINET_SCORES};
    int kind = rng_below(rng, 16);
    if (kind < 5) {
        insert_coins(1);
        model->inserted++;
    } else if (kind < 8) {
        add_score(model->tables++, 100);
    } else if (kind < 11) {
        wait_for_saves(model);
    } else if (kind < 15) {
        // The writer is let finish, so that a seed always gives the same story.
        storage_flush(arcade->storage);
        if (kind < 13) {
            mount(model->mounted = !model->mounted);
        } else {
            change_permissions(names[rng_below(rng, COUNT_OF(names))]);
        }
    } else {
        cut_power(model, rng_below(rng, 3));
    }
}

TEST(whatever_the_disk_has_acknowledged_is_stored_exactly_once) {
    for (int seed = 1; seed <= MODEL_SEEDS; seed++) {
        rng_t rng = rng_seed((uint64_t)seed, 0);
        store_coins(57);
        model_t model = {seed % FOLDERS, 57, 0, 57, 1, 1, {true}};
        mount(model.mounted);
        switch_on();
        for (int step = 0; step < MODEL_STEPS; step++) {
            take_step(&model, &rng);
        }
        storage_flush(arcade->storage);
        mount(model.mounted = DISK);
        change_permissions(NULL);
        wait_for_saves(&model);
        drop();
        scratch_remove(&root);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_disk_gets_the_coins_and_scores_that_came_before_it),
        cmocka_unit_test(a_file_that_cannot_be_read_holds_its_saves_back_until_it_is_mended),
        cmocka_unit_test(a_late_disk_brings_its_settings_and_seats_but_later_changes_win),
        cmocka_unit_test(a_ghost_that_was_never_loaded_is_kept_when_another_takes_its_place),
        cmocka_unit_test(whatever_the_disk_has_acknowledged_is_stored_exactly_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
