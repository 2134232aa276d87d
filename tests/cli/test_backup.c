// A restore that is cut short at every step, and the service menu's jobs on a stick, in a real
// arcade.
#include "app/arcade.h"
#include "app/backup/backup.h"
#include "app/stored_records.h"
#include "base/count.h"
#include "cabinet/state.h"
#include "platform/system/clock.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <linux/input-event-codes.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIXTURE "tests/data/state-2/backup-1.tar.gz"

static int steps_left = -1; // until the power goes, after which nothing changes; -1 for never
static scratch_path_t folder, state, stick;
static arcade_t *arcade;

static bool has_power(void) {
    if (steps_left > 0) {
        steps_left--;
    }
    errno = EIO;
    return steps_left != 0;
}

__typeof__(rename) __real_rename, __wrap_rename;
__typeof__(renameat) __real_renameat, __wrap_renameat;
__typeof__(rmdir) __real_rmdir, __wrap_rmdir;
__typeof__(remove) __real_remove, __wrap_remove;
int __wrap_syncfs(int descriptor), __wrap_capacity_measure(void);

int __wrap_rename(const char *from, const char *to) {
    return has_power() ? __real_rename(from, to) : -1;
}

int __wrap_renameat(int from_folder, const char *from, int to_folder, const char *to) {
    return has_power() ? __real_renameat(from_folder, from, to_folder, to) : -1;
}

int __wrap_rmdir(const char *path) {
    return has_power() ? __real_rmdir(path) : -1;
}

int __wrap_remove(const char *path) {
    return has_power() ? __real_remove(path) : -1;
}

// These two only make the test quick.
int __wrap_syncfs(int descriptor) {
    (void)descriptor;
    return 0;
}

int __wrap_capacity_measure(void) {
    return 1000;
}

static int make_folders(void **fixture __attribute__((unused))) {
    folder = scratch_create();
    state = scratch_file(&folder, "state");
    stick = scratch_file(&folder, "stick");
    setenv("OMNIBUS_BOOT", folder.path, 1);
    setenv("OMNIBUS_STICK", stick.path, 1);
    scratch_write(&folder, "omnibus.ini", "screen_mode = 320x240", 21);
    return mkdir(state.path, 0755);
}

static int remove_folders(void **fixture __attribute__((unused))) {
    scratch_remove(&folder);
    return 0;
}

static bool exists(const scratch_path_t *inside, const char *name) {
    return access(scratch_file(inside, name).path, F_OK) == 0;
}

TEST(a_restore_that_is_cut_short_leaves_all_of_the_old_or_ends_as_all_of_the_new) {
    int olds = 0, news = 0;
    for (bool finished = false; !finished; remove_folders(NULL), make_folders(NULL)) {
        static const char *const old[] = {"books", "scores.v1", "ghost-0123456789abcdef"};
        for (int i = 0; i < COUNT_OF(old); i++) {
            scratch_write(&state, old[i], "old", 3);
        }
        places_t places;
        places_find(&places, &(places_options_t){.state = state.path});
        backup_summary_t summary;
        char kept[PATH_MAX];
        fault_t fault;
        steps_left = 1 + olds + news;
        finished = backup_stage(&places, FIXTURE, &summary, &fault) &&
                   backup_finish(state.path, kept, &fault);
        steps_left = -1;
        assert_true(backup_finish(state.path, kept, &fault));
        bool is_new = exists(&state, "before-restore-1");
        scratch_path_t home = is_new ? scratch_file(&state, "before-restore-1") : state;
        for (int i = 0; i < COUNT_OF(old); i++) {
            assert_true(scratch_holds(&home, old[i], "old", 3));
            assert_int_equal(scratch_holds(&state, old[i], "old", 3), !is_new);
        }
        static const char *const new[] = {"laps", "takings", "restored.ini",
                                          "tracks/from-boot/loop.png"};
        for (int i = 0; i < COUNT_OF(new); i++) {
            assert_int_equal(exists(&state, new[i]), is_new);
        }
        assert_false(exists(&state, "before-restore-2") || exists(&state, "restoring-replaced"));
        ++*(is_new ? &news : &olds);
    }
    assert_true(olds > 5 && news > 5);
}

static void open_arcade(void) {
    fault_t fault;
    arcade = arcade_open(&(arcade_options_t){{.state = state.path}, DISPLAY_MEMORY}, &fault);
    if (!arcade) {
        fail_msg("%s", fault.text);
    }
}

static void run_frames(int count) {
    for (; count > 0 && arcade->state == ARCADE_RUNNING; count--) {
        arcade_frame(arcade, (pacer_frame_t){.ticks = 4});
    }
}

static void tap(int code) {
    for (int down = 1; down >= 0; down--) {
        panel_window_key(arcade->panel, code, down, arcade->frames * CLOCK_SECOND / 15);
        run_frames(down ? 1 : code == KEY_F2 ? 8 : 1);
    }
}

// Game time stands nearly still meanwhile, so that nothing times out on a slow machine.
#define WAIT_UNTIL(condition)                                                                      \
    for (int64_t end = clock_now() + 60 * CLOCK_SECOND; !(condition); usleep(20000)) {             \
        assert_true(clock_now() < end);                                                            \
        run_frames(1);                                                                             \
    }

static void choose(const char *label) {
    const context_t *context = &arcade->cabinet->context;
    for (int steps = 0; strcmp(context->screen->selected(context), label) != 0; steps++) {
        assert_true(steps < 30);
        tap(KEY_UP);
    }
    tap(KEY_Z);
}

static const char *run_job(const char *label, bool succeeds) {
    const service_answer_t *answer = &arcade->cabinet->context.service.answer;
    choose(label);
    WAIT_UNTIL(answer->job);
    assert_int_equal(answer->succeeded, succeeds);
    tap(KEY_Z);
    return answer->message.text;
}

static void restore_on_a_new_card(void) {
    assert_true(arcade_close(arcade));
    state = scratch_file(&folder, "new-card");
    open_arcade();
    WAIT_UNTIL(strcmp(cabinet_screen(arcade->cabinet), "question") == 0);
    tap(KEY_RIGHT);
    tap(KEY_Z);
    WAIT_UNTIL(arcade->state == ARCADE_RESTART);
    assert_true(arcade_close(arcade));
    open_arcade();
}

TEST(the_menu_writes_to_a_stick_and_an_empty_cabinet_takes_it_back) {
    open_arcade();
    tap(KEY_5);
    tap(KEY_F2);
    choose("USB stick");
    assert_contains(run_job("Back up", false), "Plug in");
    assert_int_equal(mkdir(stick.path, 0755), 0);
    assert_contains(run_job("Restore", false), "no backup");
    scratch_write(&stick, "omnibus-backup-9.zip", "older", 5);
    assert_contains(run_job("Restore", false), "damaged");
    assert_contains(run_job("Back up", true), "omnibus-backup-10.tar.gz");
    run_job("Save takings", true);
    static const char csv[] = "item,in_all,since_collection\ncoins,1,1\ncredits_sold,0,0\nservice_"
                              "credits,0,0\ncredits_left,0,\nplays,0,0\n";
    assert_true(scratch_holds(&stick, "omnibus-takings-1.csv", csv, strlen(csv)));
    restore_on_a_new_card();
    assert_int_equal(arcade->cabinet->context.records.accounting.coins, 1);
    assert_true(arcade_close(arcade));
}

TEST(a_backup_with_no_scores_is_not_offered_again_once_it_is_restored) {
    assert_int_equal(mkdir(stick.path, 0755), 0);
    scratch_write(&state, "gamecontrollerdb.txt", "#\n", 2);
    open_arcade();
    tap(KEY_F2);
    choose("USB stick");
    run_job("Back up", true);
    restore_on_a_new_card();
    WAIT_UNTIL(strcmp(cabinet_screen(arcade->cabinet), "import") == 0);
    assert_int_equal(arcade->stick_jobs.searched, 0);
    assert_true(arcade_close(arcade));
}

TEST(the_problems_page_has_every_problem) {
    char text[400] = "screen_mode = 320x240\n";
    for (int line = 0; line < 15; line++) {
        snprintf(text + strlen(text), 20, "key%d = 1\n", line);
    }
    scratch_write(&folder, "omnibus.ini", text, strlen(text));
    open_arcade();
    run_frames(1);
    const cabinet_machine_t *machine = &arcade->cabinet->context.machine;
    int found = 0;
    for (int i = 0; i < machine->problem_count; i++) {
        found += strstr(machine->problems[i], "there is no key") != NULL;
    }
    assert_int_equal(found, 15);
    assert_true(arcade_close(arcade));
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, make_folders, remove_folders)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_restore_that_is_cut_short_leaves_all_of_the_old_or_ends_as_all_of_the_new),
        IN_SCRATCH(the_menu_writes_to_a_stick_and_an_empty_cabinet_takes_it_back),
        IN_SCRATCH(a_backup_with_no_scores_is_not_offered_again_once_it_is_restored),
        IN_SCRATCH(the_problems_page_has_every_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
