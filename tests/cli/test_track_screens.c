// The real arcade, worked by its keys, with real files: a tracks folder that changes, a folder that
// stands for a stick, the road roller and the Tracks page.
#include "app/arcade.h"
#include "app/track_edits.h"
#include "cabinet/state.h"
#include "platform/image/png.h"
#include "platform/storage/file.h"
#include "platform/system/clock.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <dirent.h>
#include <linux/input-event-codes.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define LOOP "tests/data/track-1/every-key.png"
#define OTHER_LOOP "tests/data/tracks/small-sketch.png"
#define OPEN_LOOP "tests/data/tracks/open-loop.png"

enum { KEY_A_BUTTON = KEY_Z, KEY_B_BUTTON = KEY_X };
enum { ROW_NAME = 1, ROW_LOOK, ROW_REVERSED, ROW_HIDDEN, ROW_DELETE };

static arcade_t *arcade;
static context_t *context;
static scratch_path_t folder, state, tracks, stick;
static int built_in_count;
static atomic_bool disk_is_full, stick_fails;

__typeof__(statvfs) __real_statvfs64, __wrap_statvfs64;
__typeof__(fread) __real_fread, __wrap_fread;
void __wrap_present(void), __wrap_cabinet_draw(void);
int __wrap_capacity_measure(void);

int __wrap_statvfs64(const char *path, struct statvfs *disk) {
    int result = __real_statvfs64(path, disk);
    disk->f_bavail = disk_is_full ? 1 : disk->f_bavail;
    return result;
}

// The stick is pulled part of the way through a file.
size_t __wrap_fread(void *bytes, size_t size, size_t count, FILE *file) {
    if (!stick_fails) {
        return __real_fread(bytes, size, count, file);
    }
    return ftell(file) ? 0 : __real_fread(bytes, size, 100, file);
}

// These only make the test quick.
void __wrap_present(void) {
}

void __wrap_cabinet_draw(void) {
}

int __wrap_capacity_measure(void) {
    return 1000;
}

static void wake(void *semaphore, const void *argument) {
    (void)argument;
    sem_post(semaphore);
}

// The worker is waited for, so that each run goes the same way however busy the machine is.
static void run(int frames) {
    sem_t idle;
    sem_init(&idle, 0, 0);
    while (frames-- > 0) {
        arcade_frame(arcade, (pacer_frame_t){.ticks = 1});
        assert_true(worker_run(arcade->worker, wake, &idle, NULL, 0));
        sem_wait(&idle);
    }
}

static bool shows(const char *screen) {
    return strcmp(cabinet_screen(arcade->cabinet), screen) == 0 && !arcade->cabinet->flow.wipe;
}

static void wait_for(const char *screen) {
    for (int frames = 0; frames < 10 * SECOND && !shows(screen); frames++) {
        run(1);
    }
    assert_string_equal(cabinet_screen(arcade->cabinet), screen);
    run(SECOND / 2);
}

static void hold(int code, int frames) {
    panel_window_key(arcade->panel, code, true, clock_now());
    run(frames);
    panel_window_key(arcade->panel, code, false, clock_now());
    run(4);
}

static void tap(int code, int times) {
    while (times-- > 0) {
        hold(code, 1);
    }
}

static void choose(int row, const char *screen) {
    tap(KEY_DOWN, row);
    tap(KEY_A_BUTTON, 1);
    wait_for(screen);
}

static void let_it_notice(void) {
    run(4 * SECOND);
}

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 2 * CLOCK_MILLISECOND}, NULL);
}

static void boot(void) {
    scratch_path_t config = scratch_file(&folder, "omnibus.ini");
    static scratch_path_t recording;
    recording = scratch_file(&folder, "games.rec");
    fault_t fault;
    arcade = arcade_open(&(arcade_options_t){{.config = config.path, .state = state.path},
                                             DISPLAY_MEMORY,
                                             .record = recording.path},
                         &fault);
    assert_non_null(arcade);
    context = &arcade->cabinet->context;
    while (!track_watcher_is_done(arcade->watcher)) {
        pause_briefly();
    }
    run(1);
}

static void switch_on(const char *settings) {
    folder = scratch_create();
    state = scratch_file(&folder, "state");
    tracks = scratch_file(&state, "tracks");
    stick = scratch_file(&folder, "stick");
    scratch_write(&folder, "omnibus.ini", settings, strlen(settings));
    setenv("OMNIBUS_STICK", stick.path, 1);
    setenv("OMNIBUS_BOOT", folder.path, 1);
    disk_is_full = stick_fails = false;
    boot();
    built_in_count = context->catalogue.track_count;
}

static void restart(void) {
    assert_true(arcade_close(arcade));
    boot();
}

static void switch_off(void) {
    assert_true(arcade_close(arcade));
    scratch_remove(&folder);
}

static void put(const scratch_path_t *into, const char *name, const char *original) {
    file_t file;
    fault_t fault;
    mkdir(into->path, 0700);
    assert_true(file_read(original, 1 << 24, &file, &fault));
    scratch_write(into, name, file.bytes, file.size);
    free(file.bytes);
}

static void put_text(const scratch_path_t *into, const char *name, const char *text) {
    scratch_write(into, name, text, strlen(text));
}

static bool exists(const scratch_path_t *in, const char *name) {
    return access(scratch_file(in, name).path, F_OK) == 0;
}

static int count_files(const scratch_path_t *in) {
    int count = 0;
    DIR *list = opendir(in->path);
    for (const struct dirent *entry; list && (entry = readdir(list));) {
        count += entry->d_type == DT_REG;
    }
    if (list) {
        closedir(list);
    }
    return count;
}

// The menu's titles after those of the built-in tracks.
static const char *menu(void) {
    static char titles[512];
    titles[0] = 0;
    for (int i = 0; i < context->catalogue.track_count; i++) {
        const cabinet_track_t *track = &context->catalogue.tracks[i];
        size_t used = strlen(titles);
        snprintf(titles + used, track->built_in[0] ? 1 : sizeof titles - used, "%s|", track->title);
    }
    return titles;
}

static bool has_problem(const char *words) {
    bool found = false;
    for (int i = 0; i < arcade->machine.problem_count; i++) {
        found |= strstr(arcade->machine.problems[i], words) != NULL;
    }
    return found;
}

static void move_to(const char *label, int key) {
    for (int tries = 0; tries < 20 && strcmp(context->screen->selected(context), label) != 0;
         tries++) {
        tap(key, 1);
    }
    assert_string_equal(context->screen->selected(context), label);
}

static void open_from_service_menu(int item, const char *screen) {
    tap(KEY_F2, 1);
    wait_for("service");
    move_to("Tracks", KEY_DOWN);
    choose(0, "track-menu");
    choose(item, screen);
}

// Returns the track that is being raced.
static const track_t *start_race(void) {
    for (int tries = 0; tries < 5000 && !shows("play"); tries++) {
        assert_false(shows("choose-game"));
        tap(KEY_A_BUTTON, !context->visit.eager && !context->leaving);
        run(context->visit.eager || context->leaving);
        pause_briefly();
    }
    assert_true(shows("play"));
    return context->match.tracks[0];
}

TEST(tracks_come_and_go_while_it_runs_and_so_do_their_problems) {
    switch_on("");
    scratch_path_t inner = scratch_file(&tracks, "Class 2");
    put(&tracks, "track 10.png", LOOP);
    put(&inner, "\xe8\xb5\x9b\xe9\x81\x93.png", LOOP);
    put_text(&tracks, "photo.heic", "");
    let_it_notice();
    char expected[64];
    snprintf(expected, sizeof expected, "track 10|Track %d|", built_in_count + 3);
    assert_string_equal(menu(), expected);
    assert_true(has_problem("photo.heic"));

    put(&tracks, "Track_2.png", LOOP);
    scratch_remove(&inner);
    unlink(scratch_file(&tracks, "photo.heic").path);
    let_it_notice();
    assert_string_equal(menu(), "Track 2|track 10|");
    assert_false(has_problem("photo.heic"));

    uint64_t id = context->catalogue.tracks[built_in_count].id;
    put(&tracks, "Track_2.png", OTHER_LOOP);
    put_text(&tracks, "TRACK 10.PNG.INI", "title = Ten");
    let_it_notice();
    assert_string_equal(menu(), "Track 2|Ten|");
    assert_true(context->catalogue.tracks[built_in_count].id != id);
    switch_off();
}

TEST(a_stick_is_offered_kept_from_and_raced_and_its_pictures_are_new_only_once) {
    switch_on("");
    put(&tracks, "a.png", OTHER_LOOP);
    put(&stick, "a.png", LOOP);
    put_text(&stick, "a.ini", "title = From the stick");
    put(&stick, "b.png", OPEN_LOOP);
    put(&stick, "known under another name.png", OTHER_LOOP);
    wait_for("import");
    assert_true(context->tracks.answer->succeeded);
    choose(0, "import");
    assert_true(context->tracks.answer->has_gap);
    assert_false(context->tracks.answer->succeeded);
    choose(0, "track-new");
    assert_string_equal(menu(), "a|From the stick|");
    assert_true(exists(&tracks, "a 2.png") && exists(&tracks, "a 2.ini"));
    assert_int_equal(count_files(&tracks), 3);
    assert_string_equal(start_race()->title, "From the stick");

    unlink(scratch_file(&stick, "b.png").path);
    restart();
    wait_for("import");
    assert_int_equal(context->tracks.answer->picture_count, 0);
    wait_for("title");
    run(3 * SECOND);
    assert_true(shows("title"));
    switch_off();
}

TEST(another_reading_is_kept_as_it_was_shown) {
    switch_on("");
    put(&stick, "fork.png", "tests/data/misread/cased-line.png");
    put_text(&stick, "fork.ini", "laps = 2\r\nreading = 1");
    wait_for("import");
    assert_true(context->tracks.answer->reading_count > 1);
    choose(1, "import");
    assert_int_equal(context->tracks.answer->reading, 2);
    tap(KEY_UP, 1);
    choose(0, "track-new");
    fault_t fault;
    int first = 0, second = 0;
    track_t *original = track_library_load_edited(scratch_file(&stick, "fork.png").path,
                                                  &(track_edit_t){0}, &first, NULL, &fault);
    track_t *kept = track_library_load_edited(scratch_file(&tracks, "fork.png").path,
                                              &(track_edit_t){0}, &second, NULL, &fault);
    assert_int_equal(second, 2);
    assert_int_equal(kept->laps, 2);
    assert_true(kept->id != original->id && kept->length != original->length);
    track_free(original);
    track_free(kept);
    switch_off();
}

TEST(a_copy_that_is_cut_short_or_has_no_room_leaves_nothing_and_says_so) {
    switch_on("");
    put(&stick, "a.png", LOOP);
    for (int is_full = 0; is_full < 2; is_full++) {
        is_full ? open_from_service_menu(1, "import") : wait_for("import");
        stick_fails = !is_full;
        disk_is_full = is_full;
        choose(0, "import");
        assert_contains(context->tracks.answer->message.text,
                        is_full ? "No space left" : "nothing was kept");
        assert_int_equal(count_files(&tracks), 0);
        stick_fails = false;
    }
    assert_string_equal(menu(), "");
    switch_off();
}

TEST(a_locked_cabinet_has_the_track_screens_in_the_service_menu_alone) {
    switch_on("locked = yes\ngames = race");
    put(&stick, "a.png", LOOP);
    let_it_notice();
    assert_true(shows("title"));
    assert_int_equal(context->tracks.request.serial, 0);
    choose(0, "join");
    choose(0, "ready");
    for (int offer = 0; offer < 6; offer++) {
        assert_string_not_equal(context->screen->selected(context), "DRAW");
        tap(KEY_RIGHT, 1);
    }
    open_from_service_menu(1, "import");
    choose(0, "track-new");
    assert_string_equal(menu(), "a|");
    switch_off();
}

TEST(a_track_is_drawn_named_raced_and_still_there_after_a_restart) {
    switch_on("games = race");
    choose(0, "join");
    choose(0, "ready");
    move_to("DRAW", KEY_RIGHT);
    choose(0, "track-menu");
    choose(0, "roller");
    hold(KEY_RIGHT, SECOND / 2);
    hold(KEY_UP, 2 * SECOND);
    int laid = context->tracks.drawing.laid;
    tap(KEY_B_BUTTON, 1);
    assert_int_equal(context->tracks.drawing.laid, laid - 1);
    hold(KEY_LEFT, 2 * SECOND);
    choose(0, "track-look");
    tap(KEY_RIGHT, 3);
    choose(0, "track-name");
    tap(KEY_RIGHT, 1); // from DONE round to A
    tap(KEY_A_BUTTON, 1);
    tap(KEY_RIGHT, 1);
    tap(KEY_A_BUTTON, 3);
    tap(KEY_B_BUTTON, 1);
    tap(KEY_LEFT, 2);

    disk_is_full = true;
    choose(0, "track-saving");
    disk_is_full = false;
    choose(0, "track-name");
    choose(0, "track-new");
    const track_t *track = start_race();
    assert_string_equal(track->title, "Abb");
    assert_int_equal(track->look, TRACK_LOOK_SNOW);
    assert_true(track->nodes[0].along.x > 0.9f); // the way that the roller set off
    uint64_t id = track->id;

    restart();
    assert_string_equal(menu(), "Abb|");
    assert_int_equal(context->catalogue.tracks[built_in_count].id, id);
    image_t picture;
    fault_t fault;
    assert_true(png_load(scratch_file(&tracks, "Abb.png").path, &picture, &fault));
    free(picture.pixels);
    switch_off();
}

TEST(the_tracks_page_changes_a_built_in_track_for_good_and_a_recording_finds_it) {
    switch_on("games = race");
    cabinet_track_t first = context->catalogue.tracks[0], second = context->catalogue.tracks[1];
    open_from_service_menu(2, "track-page");
    choose(ROW_NAME, "track-rename");
    tap(KEY_RIGHT, 1);
    tap(KEY_A_BUTTON, 1);
    tap(KEY_LEFT, 1);
    choose(0, "track-page");
    choose(1, "track-page");
    assert_int_equal(context->catalogue.tracks[0].id, first.id);
    choose(1, "track-page");
    tap(KEY_RIGHT, 1);
    choose(1, "track-page");
    choose(1, "track-page"); // it has no file to delete

    restart();
    const cabinet_track_t *changed = &context->catalogue.tracks[0];
    assert_string_equal(changed->title, "A");
    assert_true(changed->look != first.look && changed->id != first.id);
    assert_int_equal(catalogue_find_track(&context->catalogue, second.key), -1);
    open_from_service_menu(2, "track-page");
    tap(KEY_RIGHT, 1);
    choose(ROW_HIDDEN, "track-page");
    assert_int_equal(catalogue_find_track(&context->catalogue, second.key), 1);

    restart();
    const track_t *raced = start_race();
    fault_t fault;
    track_t *again = track_library_load(track_library_source(arcade->library, raced), NULL, &fault);
    track_t *forwards = track_library_load(first.built_in, NULL, &fault);
    assert_int_equal(again->id, raced->id);
    assert_true(vec2_dot(raced->nodes[0].along, forwards->nodes[0].along) < -0.9f);
    track_free(again);
    track_free(forwards);
    switch_off();
}

TEST(a_link_to_a_picture_is_raced_with_the_settings_beside_the_link) {
    switch_on("games = race");
    put(&folder, "elsewhere.png", LOOP);
    put_text(&folder, "elsewhere.ini", "laps = 1");
    mkdir(tracks.path, 0700);
    assert_int_equal(symlink("../../elsewhere.png", scratch_file(&tracks, "a.png").path), 0);
    put_text(&tracks, "a.ini", "laps = 7");
    let_it_notice();
    context->visit.pick.track = context->catalogue.tracks[built_in_count].key;
    assert_int_equal(start_race()->laps, 7);
    switch_off();
}

TEST(deleting_asks_first_and_keeps_the_files_out_of_sight) {
    switch_on("");
    put(&tracks, "a.png", LOOP);
    put_text(&tracks, "a.ini", "laps = 2");
    let_it_notice();
    open_from_service_menu(2, "track-page");
    tap(KEY_LEFT, 1);
    choose(ROW_DELETE, "track-delete");
    choose(0, "track-page");
    assert_string_equal(menu(), "a|");
    choose(0, "track-delete");
    choose(1, "track-page");
    assert_string_equal(menu(), "");
    assert_int_equal(count_files(&tracks), 0);
    assert_true(exists(&tracks, ".deleted/a.png") && exists(&tracks, ".deleted/a.ini"));
    switch_off();
}

TEST(stored_changes_of_version_1_that_come_late_are_merged_with_new_ones) {
    switch_on("");
    put(&tracks, "a.png", LOOP);
    open_from_service_menu(2, "track-page");
    tap(KEY_RIGHT, 1);
    choose(ROW_REVERSED, "track-page");
    assert_true(storage_flush(arcade->storage));
    put(&state, TRACK_EDITS_BLOB, "tests/data/track-edits-1/" TRACK_EDITS_BLOB);
    for (int tries = 0; tries < 10000 && !(context->catalogue.tracks[0].edit.reversed &&
                                           context->catalogue.tracks[1].edit.reversed);
         tries++) {
        run(1);
        pause_briefly();
    }
    restart();
    assert_true(context->catalogue.tracks[1].edit.reversed);
    const cabinet_track_t *acorn = &context->catalogue.tracks[0];
    assert_string_equal(acorn->title, "Zo\xc3\xab's Loop");
    assert_true(acorn->look == TRACK_LOOK_MOON && acorn->edit.reversed);
    assert_string_equal(menu(), "");
    assert_int_equal(context->tracks.all.track_count, built_in_count + 1);
    switch_off();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracks_come_and_go_while_it_runs_and_so_do_their_problems),
        cmocka_unit_test(a_stick_is_offered_kept_from_and_raced_and_its_pictures_are_new_only_once),
        cmocka_unit_test(another_reading_is_kept_as_it_was_shown),
        cmocka_unit_test(a_copy_that_is_cut_short_or_has_no_room_leaves_nothing_and_says_so),
        cmocka_unit_test(a_locked_cabinet_has_the_track_screens_in_the_service_menu_alone),
        cmocka_unit_test(a_track_is_drawn_named_raced_and_still_there_after_a_restart),
        cmocka_unit_test(
            the_tracks_page_changes_a_built_in_track_for_good_and_a_recording_finds_it),
        cmocka_unit_test(a_link_to_a_picture_is_raced_with_the_settings_beside_the_link),
        cmocka_unit_test(deleting_asks_first_and_keeps_the_files_out_of_sight),
        cmocka_unit_test(stored_changes_of_version_1_that_come_late_are_merged_with_new_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
