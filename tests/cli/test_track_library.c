// A tracks folder as people fill it.
#include "app/track_library.h"
#include "base/count.h"
#include "platform/storage/file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// What a visit met, an entry to a line.
typedef struct {
    char titles[1024], skipped[4096], warnings[1024];
    int found, wanted;
} visit_t;

static void append(char *lines, size_t size, const char *line) {
    size_t used = strlen(lines);
    snprintf(lines + used, size - used, "%s\n", line);
}

static bool on_found(void *context, const char *source, track_t *track) {
    visit_t *visit = context;
    assert_int_equal(access(source, R_OK), 0);
    append(visit->titles, sizeof visit->titles, track->title);
    track_free(track);
    return ++visit->found != visit->wanted;
}

static void on_problem(void *context, const fault_t *fault, bool skipped) {
    visit_t *visit = context;
    if (skipped) {
        append(visit->skipped, sizeof visit->skipped, fault->text);
    } else {
        append(visit->warnings, sizeof visit->warnings, fault->text);
    }
}

static visit_t visit_and_remove(const scratch_path_t *folder, int wanted) {
    visit_t visit = {.wanted = wanted};
    track_library_visit_folder(folder->path,
                               &(track_library_visitor_t){&visit, on_found, on_problem});
    scratch_remove(folder);
    return visit;
}

static void add_picture(const scratch_path_t *folder, const char *name) {
    file_t file;
    fault_t fault;
    assert_true(file_read("tests/data/track-1/every-key.png", 1 << 20, &file, &fault));
    scratch_write(folder, name, file.bytes, file.size);
    free(file.bytes);
}

static void add_text(const scratch_path_t *folder, const char *name, const char *text) {
    scratch_write(folder, name, text, strlen(text));
}

TEST(any_name_and_any_case_of_extension_is_listed_in_order) {
    static const char *const names[] = {"d_e.f.PnG", "B 100%s \"$(x)\".PNG", "a.png",
                                        "Zoë 赛道.png", "c\nline.png"};
    scratch_path_t folder = scratch_create();
    for (int i = 0; i < COUNT_OF(names); i++) {
        add_picture(&folder, names[i]);
    }
    visit_t visit = visit_and_remove(&folder, 0);
    assert_string_equal(visit.titles, "a\nB 100%s \"$(x)\"\nc?line\nd e.f\nZoë 赛道\n");
    assert_string_equal(visit.skipped, "");
    assert_string_equal(visit.warnings, "");
}

TEST(a_bad_picture_is_reported_and_the_rest_are_listed) {
    scratch_path_t folder = scratch_create();
    add_text(&folder, "a.png", "");
    add_text(&folder, "b.JPG", "\xff\xd8\xff\xe0");
    assert_int_equal(mkfifo(scratch_file(&folder, "c.png").path, 0600), 0);
    assert_int_equal(symlink("nowhere", scratch_file(&folder, "d.png").path), 0);
    add_picture(&folder, "good.png");
    add_text(&folder, "._good.png", "left by macOS");
    add_text(&folder, "notes.txt", "not a picture");
    visit_t visit = visit_and_remove(&folder, 0);
    assert_string_equal(visit.titles, "good\n");
    assert_contains(visit.skipped, "a.png: the file is empty");
    assert_contains(visit.skipped, "b.JPG: it is a JPEG");
    assert_contains(visit.skipped, "/c.png");
    assert_contains(visit.skipped, "/d.png");
    assert_null(strstr(visit.skipped, "good.png"));
    assert_null(strstr(visit.skipped, "notes.txt"));
}

TEST(settings_are_found_as_windows_names_them_and_mistakes_only_warn) {
    scratch_path_t folder = scratch_create();
    add_picture(&folder, "a.PNG");
    add_text(&folder, "a.INI", "title = First\r\nlaps = lots\r\n");
    add_picture(&folder, "b.png");
    add_text(&folder, "b.ini.txt", "title = Second");
    visit_t visit = visit_and_remove(&folder, 0);
    assert_string_equal(visit.titles, "First\nSecond\n");
    assert_contains(visit.warnings, "a.INI: line 2: ");
}

TEST(a_visit_stops_when_asked) {
    scratch_path_t folder = scratch_create();
    add_picture(&folder, "a.png");
    add_text(&folder, "b.png", "");
    visit_t visit = visit_and_remove(&folder, 1);
    assert_string_equal(visit.titles, "a\n");
    assert_string_equal(visit.skipped, "");
}

TEST(an_overfull_folder_says_so_and_a_missing_one_is_empty) {
    scratch_path_t folder = scratch_create();
    for (int i = 0; i < TRACK_LIBRARY_MAX_PICTURES; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d.png", i);
        add_text(&folder, name, "");
    }
    add_picture(&folder, "last.png");
    visit_t visit = visit_and_remove(&folder, 0);
    assert_contains(visit.skipped, "it holds 501 pictures, and only the first 500 are read");
    assert_int_equal(visit.found, 0);

    visit = (visit_t){0};
    track_library_visit_folder(folder.path,
                               &(track_library_visitor_t){&visit, on_found, on_problem});
    assert_string_equal(visit.skipped, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_name_and_any_case_of_extension_is_listed_in_order),
        cmocka_unit_test(a_bad_picture_is_reported_and_the_rest_are_listed),
        cmocka_unit_test(settings_are_found_as_windows_names_them_and_mistakes_only_warn),
        cmocka_unit_test(a_visit_stops_when_asked),
        cmocka_unit_test(an_overfull_folder_says_so_and_a_missing_one_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
