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
    assert_contains(visit.skipped, "b.JPG: ");
    assert_contains(visit.skipped, "/c.png");
    assert_contains(visit.skipped, "/d.png");
    assert_null(strstr(visit.skipped, "good.png"));
    assert_null(strstr(visit.skipped, "notes.txt"));
    assert_contains(visit.warnings, "notes.txt: it is not read");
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

TEST(subfolders_follow_the_files_and_numbers_sort_by_value) {
    static const char *const names[] = {"track 10.png",    "Track 2.png",  "track_3.png",
                                        "track.png",       "a10/last.png", "a9/deep/inner.png",
                                        "a9/no extension", ".hidden/x.png"};
    static const char *const folders[] = {"a10", "a9", "a9/deep", ".hidden"};
    scratch_path_t folder = scratch_create();
    for (int i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(mkdir(scratch_file(&folder, folders[i]).path, 0700), 0);
    }
    assert_int_equal(symlink("..", scratch_file(&folder, "a9/round again").path), 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        add_picture(&folder, names[i]);
    }
    visit_t visit = visit_and_remove(&folder, 0);
    assert_string_equal(visit.titles,
                        "track\nTrack 2\ntrack 3\ntrack 10\nno extension\ninner\nlast\n");
    assert_string_equal(visit.skipped, "");
}

TEST(nothing_that_an_owner_put_there_is_passed_over_without_a_word) {
    static const char *const unreadable[] = {"a.HEIC", "b.tiff", "c.pdf", "d.svg", "e"};
    static const char *const litter[] = {"Thumbs.db", "desktop.ini", "README.txt", ".DS_Store"};
    scratch_path_t folder = scratch_create();
    for (int i = 0; i < COUNT_OF(unreadable); i++) {
        add_text(&folder, unreadable[i], "no picture");
    }
    for (int i = 0; i < COUNT_OF(litter); i++) {
        add_text(&folder, litter[i], "no picture");
    }
    add_picture(&folder, "f.png");
    add_text(&folder, "F.iNi", "title = Case");
    add_picture(&folder, "g.png");
    add_text(&folder, "g.png.ini", "title = Double");
    add_picture(&folder, "h.png");
    add_text(&folder, "h.ini", "title = Best");
    add_text(&folder, "h.png.ini", "title = Rival");
    add_text(&folder, "orphan.ini", "title = Nobody");
    add_text(&folder, "story.docx", "no picture");
    visit_t visit = visit_and_remove(&folder, 0);
    assert_string_equal(visit.titles, "Case\nDouble\nBest\n");
    for (int i = 0; i < COUNT_OF(unreadable); i++) {
        assert_contains(visit.skipped, scratch_file(&folder, unreadable[i]).path);
    }
    for (int i = 0; i < COUNT_OF(litter); i++) {
        assert_true(!strstr(visit.skipped, litter[i]) && !strstr(visit.warnings, litter[i]));
    }
    assert_contains(visit.warnings, "h.png.ini: it is not used, since its picture has h.ini");
    assert_contains(visit.warnings, "orphan.ini: no picture has that name");
    assert_contains(visit.warnings, "story.docx: it is not read");
    assert_null(strstr(visit.warnings, "g.png.ini"));
}

TEST(names_that_fat_cannot_tell_apart_are_reported) {
    static const char *const names[] = {"Loop.png", "loop.PNG", "Zo\xc3\xab.png",
                                        "zoE\xcc\x88.png"};
    scratch_path_t folder = scratch_create();
    for (int i = 0; i < COUNT_OF(names); i++) {
        add_picture(&folder, names[i]);
    }
    visit_t visit = visit_and_remove(&folder, 0);
    assert_int_equal(visit.found, COUNT_OF(names));
    assert_contains(visit.warnings,
                    "loop.PNG: a FAT card or stick cannot tell this name from Loop.png");
    assert_contains(visit.warnings, "cannot tell this name from zoE");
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
    for (int i = 0; i < TRACK_FOLDER_MOST_PICTURES; i++) {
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
        cmocka_unit_test(subfolders_follow_the_files_and_numbers_sort_by_value),
        cmocka_unit_test(nothing_that_an_owner_put_there_is_passed_over_without_a_word),
        cmocka_unit_test(names_that_fat_cannot_tell_apart_are_reported),
        cmocka_unit_test(a_visit_stops_when_asked),
        cmocka_unit_test(an_overfull_folder_says_so_and_a_missing_one_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
