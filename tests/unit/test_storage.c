// System calls are wrapped (mk/test/wrapped_calls.mk), so that any one of them can be made to fail.
#include "base/count.h"
#include "platform/storage/file.h"
#include "platform/storage/stored_file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

static struct {
    int calls;
    int first_failure, last_failure; // by number, from 1
    int error;
    int write_error; // of every write
    long type;       // of the file system, if not 0
    bool stalls;     // an fsync waits for `resume`
    sem_t resume;
    char trace[4096]; // the calls that change the disk
} disk;

static bool fails(const char *traced) {
    strncat(disk.trace, traced, sizeof disk.trace - strlen(disk.trace) - 1);
    disk.calls++;
    bool failing = disk.calls >= disk.first_failure && disk.calls <= disk.last_failure;
    errno = failing ? disk.error : errno;
    return failing;
}

#define DECLARE(type, name, parameters)                                                            \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters
#define WRAP(type, name, traced, parameters, arguments)                                            \
    DECLARE(type, name, parameters) {                                                              \
        return fails(traced) ? -1 : __real_##name arguments;                                       \
    }

WRAP(int, open64, "", (const char *path, int flags, int mode), (path, flags, mode))
WRAP(ssize_t, read, "", (int fd, void *bytes, size_t size), (fd, bytes, size))
WRAP(int, fstat64, "", (int fd, struct stat *status), (fd, status))
WRAP(int, lstat64, "", (const char *path, struct stat *status), (path, status))
WRAP(int, fcntl64, "", (int fd, int command, int flags), (fd, command, flags))
WRAP(int, flock, "", (int fd, int operation), (fd, operation))
WRAP(int, unlink, "", (const char *path), (path))
WRAP(int, mkdir, "mkdir ", (const char *path, mode_t mode), (path, mode))
WRAP(int, rename, "rename ", (const char *from, const char *to), (from, to))

DECLARE(int, close, (int fd)) {
    __real_close(fd);
    return fails("") ? -1 : 0;
}

// Always short, so that failures land in the middle of a file too.
DECLARE(ssize_t, write, (int fd, const void *bytes, size_t size)) {
    if (disk.write_error) {
        errno = disk.write_error;
        return -1;
    }
    size_t length = strlen(disk.trace);
    bool continues = length >= 6 && strcmp(disk.trace + length - 6, "write ") == 0;
    return fails(continues ? "" : "write ") ? -1 : __real_write(fd, bytes, size > 20 ? 20 : size);
}

DECLARE(int, fsync, (int fd)) {
    if (disk.stalls) {
        sem_wait(&disk.resume);
        sem_post(&disk.resume);
    }
    struct stat status;
    __real_fstat64(fd, &status);
    return fails(S_ISDIR(status.st_mode) ? "sync-folder " : "sync-file ") ? -1 : 0;
}

DECLARE(int, statfs64, (const char *path, struct statfs *status)) {
    int result = __real_statfs64(path, status);
    status->f_type = disk.type ? disk.type : EXT4_SUPER_MAGIC;
    return result;
}

static void mend_disk(void) {
    memset(&disk, 0, sizeof disk);
}

static int put(const scratch_path_t *folder, int version, const char *text) {
    return stored_file_write(&(stored_name_t){folder->path, "scores", version}, text, strlen(text),
                             NULL);
}

static stored_findings_t findings;

static const char *get(const scratch_path_t *folder, int version) {
    static char text[256];
    storage_blob_t blob;
    bool found =
        stored_file_read(&(stored_name_t){folder->path, "scores", version}, &blob, &findings);
    snprintf(text, sizeof text, "%s", found ? (char *)blob.bytes : "nothing");
    free(blob.bytes);
    return text;
}

static file_t contents(const scratch_path_t *folder, const char *name) {
    file_t file;
    fault_t fault;
    assert_true(file_read(scratch_file(folder, name).path, 4096, &file, &fault));
    return file;
}

#define OLDER "the table of the day before yesterday"
#define OLD "yesterday's table"
#define NEW "today's table, which is long enough for several writes"

static scratch_path_t folder_with_history(void) {
    mend_disk();
    scratch_path_t folder = scratch_create();
    assert_int_equal(put(&folder, 1, OLDER), 0);
    assert_int_equal(put(&folder, 1, OLD), 0);
    mend_disk();
    return folder;
}

TEST(a_save_syncs_the_file_before_renaming_and_the_folder_after) {
    scratch_path_t folder = folder_with_history();
    assert_int_equal(put(&folder, 1, NEW), 0);
    assert_string_equal(disk.trace, "write sync-file rename rename sync-folder ");
    assert_string_equal(get(&folder, 1), NEW);
    mend_disk();
    assert_int_equal(put(&folder, 1, NEW), 0);
    assert_string_equal(disk.trace, "sync-folder ");
    scratch_remove(&folder);
}

TEST(a_new_folder_is_synced_into_its_parent) {
    scratch_path_t parent = scratch_create(), folder = scratch_file(&parent, "a/b");
    mend_disk();
    assert_int_equal(put(&folder, 1, NEW), 0);
    assert_contains(disk.trace, "mkdir sync-folder mkdir sync-folder write ");
    scratch_remove(&parent);
}

typedef enum {
    NO_FOLDER,
    HEALTHY,
    NEWEST_DAMAGED,
    PREVIOUS_DAMAGED,
    NEWER,
    BEGINNINGS
} beginning_t;

// Returns what a reader finds there.
static const char *begin(beginning_t beginning, scratch_path_t *folder) {
    switch (beginning) {
    case NO_FOLDER:
        *folder = scratch_file(folder, "state");
        return "nothing";
    case NEWEST_DAMAGED:
        scratch_write(folder, "scores", "rot", 3);
        return OLDER;
    case PREVIOUS_DAMAGED:
        scratch_write(folder, "scores.bak", "rot", 3);
        return OLD;
    case NEWER:
        assert_int_equal(put(folder, 2, "from the future"), 0);
        return OLD;
    default:
        return OLD;
    }
}

// False once `call` is past the end of the save.
static bool survives_failure(beginning_t beginning, int call, int error, bool is_power_cut) {
    scratch_path_t root = folder_with_history(), folder = root;
    const char *before = begin(beginning, &folder);
    mend_disk();
    disk.first_failure = call;
    disk.last_failure = is_power_cut ? INT32_MAX : call;
    disk.error = error;
    bool acknowledged = put(&folder, 1, NEW) == 0, reached = disk.calls >= call;
    mend_disk();
    const char *after = get(&folder, 1);
    if (strcmp(after, NEW) != 0 && (acknowledged || strcmp(after, before) != 0)) {
        fail_msg("beginning %d, call %d: found '%s'", beginning, call, after);
    }
    assert_int_equal(put(&folder, 1, "tomorrow"), 0);
    assert_string_equal(get(&folder, 1), "tomorrow");
    scratch_remove(&root);
    return reached;
}

TEST(a_failure_at_any_system_call_leaves_the_old_or_the_new) {
    for (beginning_t beginning = 0; beginning < BEGINNINGS; beginning++) {
        int call = 1;
        while (survives_failure(beginning, call, EIO, true)) {
            survives_failure(beginning, call, EIO, false);
            survives_failure(beginning, call, call % 2 ? ENOSPC : EINTR, false);
            call++;
        }
        assert_true(call > 25);
    }
}

TEST(every_truncation_and_flipped_bit_falls_back_on_the_other_copy) {
    static const char *const cases[][2] = {{"scores", OLDER}, {"scores.bak", OLD}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_path_t folder = folder_with_history();
        file_t whole = contents(&folder, cases[i][0]);
        for (size_t size = 0; size < whole.size; size++) {
            scratch_write(&folder, cases[i][0], whole.bytes, size);
            assert_string_equal(get(&folder, 1), cases[i][1]);
            assert_contains(findings.damaged.text, "is damaged");
        }
        for (size_t bit = 0; bit < whole.size * 8; bit++) {
            whole.bytes[bit / 8] ^= 1U << bit % 8;
            scratch_write(&folder, cases[i][0], whole.bytes, whole.size);
            assert_string_equal(get(&folder, 1), cases[i][1]);
            whole.bytes[bit / 8] ^= 1U << bit % 8;
        }
        free(whole.bytes);
        scratch_remove(&folder);
    }
}

TEST(every_truncation_of_each_released_file_falls_back_on_its_copy) {
    static const char *const paths[] = {
        "tests/data/state-1/scores",   "tests/data/state-1/laps",
        "tests/data/state-1/books",    "tests/data/state-1/ghost-0123456789abcdef",
        "tests/data/state-1/settings", "tests/data/controllers-v1.bin"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        scratch_path_t folder = scratch_create();
        stored_name_t name = {folder.path, "scores", 1};
        file_t released;
        fault_t fault;
        assert_true(file_read(paths[i], STORAGE_MAX_BYTES, &released, &fault));
        storage_blob_t old = {released.bytes, released.size, 1}, found;
        // The seats' fixture is the bare blob; the others are as storage wrapped them.
        if (strstr(paths[i], "state-1")) {
            assert_int_equal(stored_file_unwrap(released.bytes, released.size, 1, &old),
                             STORED_GOOD);
        }
        assert_int_equal(stored_file_write(&name, old.bytes, old.size, NULL), 0);
        file_t whole = contents(&folder, "scores");
        for (size_t size = 0; size < whole.size; size++) {
            scratch_write(&folder, "scores", whole.bytes, size);
            assert_true(stored_file_read(&name, &found, &findings));
            assert_contains(findings.damaged.text, "is damaged");
            assert_int_equal(found.size, old.size);
            assert_memory_equal(found.bytes, old.bytes, old.size);
            free(found.bytes);
        }
        free(whole.bytes);
        free(released.bytes);
        scratch_remove(&folder);
    }
}

TEST(even_a_first_save_has_a_copy_to_fall_back_on) {
    scratch_path_t folder = scratch_create();
    assert_int_equal(put(&folder, 1, NEW), 0);
    scratch_write(&folder, "scores", "", 0);
    assert_string_equal(get(&folder, 1), NEW);
    scratch_remove(&folder);
}

TEST(damaged_files_are_set_aside_and_never_overwritten) {
    scratch_path_t folder = folder_with_history();
    scratch_write(&folder, "scores", "first", 5);
    assert_int_equal(put(&folder, 1, NEW), 0);
    scratch_write(&folder, "scores", "second", 6);
    assert_int_equal(put(&folder, 1, NEW), 0);
    assert_true(scratch_holds(&folder, "scores.damaged-1", "first", 5));
    assert_true(scratch_holds(&folder, "scores.damaged-2", "second", 6));
    assert_string_equal(get(&folder, 1), NEW);
    assert_string_equal(findings.damaged.text, "");
    scratch_remove(&folder);
}

TEST(a_downgrade_saves_beside_the_newer_file_and_an_upgrade_finds_it_again) {
    scratch_path_t folder = folder_with_history();
    assert_int_equal(put(&folder, 2, "from the future"), 0);
    assert_string_equal(get(&folder, 1), OLD);
    assert_contains(findings.newer.text, "newer Omnibus");
    assert_int_equal(put(&folder, 1, "one"), 0);
    assert_int_equal(put(&folder, 1, "two"), 0);
    assert_string_equal(get(&folder, 1), "two");
    assert_string_equal(get(&folder, 2), "from the future");

    static const char next_envelope[] = "omnibus-stored 2 laid out some other way\n";
    scratch_write(&folder, "scores", next_envelope, strlen(next_envelope));
    assert_int_equal(put(&folder, 1, "three"), 0);
    assert_true(scratch_holds(&folder, "scores", next_envelope, strlen(next_envelope)));
    scratch_remove(&folder);
}

static void assert_loads(storage_t *storage, const char *name, const char *text) {
    storage_blob_t blob;
    assert_true(storage_load(storage, name, 1, &blob));
    assert_string_equal((char *)blob.bytes, text);
    free(blob.bytes);
}

static storage_t *open_and_follow(const scratch_path_t *folder) {
    storage_t *storage = storage_open(folder->path, NULL);
    storage_blob_t blob;
    assert_true(storage_follow(storage, "scores", 1, &blob));
    free(blob.bytes);
    return storage;
}

TEST(saving_never_waits_for_a_stalled_disk_and_the_latest_bytes_win) {
    scratch_path_t folder = folder_with_history();
    disk.stalls = true;
    sem_init(&disk.resume, 0, 0);
    storage_t *storage = open_and_follow(&folder);
    char text[16];
    for (int i = 0; i < 1000; i++) {
        snprintf(text, sizeof text, "score %d", i);
        assert_true(storage_save(storage, "scores", 1, text, strlen(text)));
    }
    assert_loads(storage, "scores", "score 999");
    sem_post(&disk.resume);
    storage_close(storage);
    assert_string_equal(get(&folder, 1), "score 999");
    scratch_remove(&folder);
}

TEST(a_full_or_read_only_disk_is_reported_and_the_save_is_made_when_it_mends) {
    static const struct {
        int error;
        const char *cause;
    } cases[] = {{ENOSPC, "the disk is full"}, {EROFS, "the disk is read-only"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_path_t folder = folder_with_history();
        disk.write_error = cases[i].error;
        storage_t *storage = open_and_follow(&folder);
        assert_true(storage_save(storage, "scores", 1, NEW, strlen(NEW)));
        assert_false(storage_flush(storage));
        fault_t fault;
        assert_true(storage_trouble(storage, STORAGE_UNWRITABLE, &fault));
        assert_contains(fault.text, cases[i].cause);
        assert_loads(storage, "scores", NEW);
        assert_string_equal(get(&folder, 1), OLD);

        disk.write_error = 0;
        assert_true(storage_flush(storage));
        assert_false(storage_trouble(storage, STORAGE_UNWRITABLE, &fault));
        assert_string_equal(get(&folder, 1), NEW);
        storage_close(storage);
        scratch_remove(&folder);
    }
}

TEST(a_folder_that_forgets_is_reported) {
    static const long types[] = {EXT4_SUPER_MAGIC, TMPFS_MAGIC, OVERLAYFS_SUPER_MAGIC};
    for (int i = 0; i < COUNT_OF(types); i++) {
        mend_disk();
        disk.type = types[i];
        scratch_path_t folder = scratch_create();
        storage_t *storage = storage_open(scratch_file(&folder, "not/yet").path, NULL);
        fault_t fault;
        assert_int_equal(storage_trouble(storage, STORAGE_FORGETFUL, &fault), i > 0);
        storage_close(storage);
        assert_string_equal(disk.trace, "");
        scratch_remove(&folder);
    }
}

TEST(names_that_could_leave_the_folder_and_huge_blobs_are_refused) {
    scratch_path_t folder = folder_with_history();
    storage_t *storage = storage_open(folder.path, NULL);
    assert_false(storage_save(storage, "../scores", 1, "x", 1));
    assert_false(storage_save(storage, "", 1, "x", 1));
    assert_false(storage_save(storage, "scores", 1, "x", STORAGE_MAX_BYTES + 1));
    storage_close(storage);
    assert_string_equal(disk.trace, "");
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_syncs_the_file_before_renaming_and_the_folder_after),
        cmocka_unit_test(a_new_folder_is_synced_into_its_parent),
        cmocka_unit_test(a_failure_at_any_system_call_leaves_the_old_or_the_new),
        cmocka_unit_test(every_truncation_and_flipped_bit_falls_back_on_the_other_copy),
        cmocka_unit_test(every_truncation_of_each_released_file_falls_back_on_its_copy),
        cmocka_unit_test(even_a_first_save_has_a_copy_to_fall_back_on),
        cmocka_unit_test(damaged_files_are_set_aside_and_never_overwritten),
        cmocka_unit_test(a_downgrade_saves_beside_the_newer_file_and_an_upgrade_finds_it_again),
        cmocka_unit_test(saving_never_waits_for_a_stalled_disk_and_the_latest_bytes_win),
        cmocka_unit_test(a_full_or_read_only_disk_is_reported_and_the_save_is_made_when_it_mends),
        cmocka_unit_test(a_folder_that_forgets_is_reported),
        cmocka_unit_test(names_that_could_leave_the_folder_and_huge_blobs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
