// Whether the route that is raced is the one that was drawn: for each fixture as it is, for each
// after seeded mistreatment, and for seeded imitations of drawings and maps.
//   SEED=N ROUNDS=N   other seeds, and more of them
//   PICTURE=word      only the pictures whose name holds it
//   KEEP=FOLDER       saves there each picture that is not read rightly
// The routes in tests/data/track-routes.txt for misread/ came with those pictures. The others are
// version 1.0.0's, checked against the lengths of the paths that were stroked.
#include "base/count.h"
#include "platform/image/picture.h"
#include "platform/image/png.h"
#include "tests/support/check.h"
#include "tests/support/track_doodle.h"
#include "tests/support/track_photo.h"
#include "track/build.h"

#include <unistd.h>

enum { DOODLES_IN_ROUND = 6 }; // of each kind

typedef enum { RIGHT, RIGHT_BUT_WARNED, REFUSED, WRONG_AND_WARNED, WRONG, OUTCOME_COUNT } outcome_t;

static const char *const OUTCOMES[] = {"right", "right with a warning", "refused",
                                       "wrong with a warning", "WRONG"};

static int setting(const char *name, int otherwise) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

static bool is_wanted(const char *name) {
    const char *word = getenv("PICTURE");
    return !word || strstr(name, word);
}

static outcome_t try_file(const char *path, const char *story, const true_route_t *route) {
    picture_t picture;
    fault_t fault;
    track_report_t report = {0};
    assert_true(picture_load(path, &picture, &fault));
    track_t *track = track_build_picture(picture, NULL, &report, &fault);
    float error = track && route->count ? true_route_error(route, track) : 0;
    outcome_t outcome = route->count ? REFUSED : RIGHT;
    if (track && route->count && error <= 1) {
        outcome = report.is_doubtful ? RIGHT_BUT_WARNED : RIGHT;
    } else if (track) {
        outcome = report.is_doubtful ? WRONG_AND_WARNED : WRONG;
    }
    if (outcome >= REFUSED) {
        printf("%s: %s, out by %.1f\n", OUTCOMES[outcome], story, error);
    }
    track_free(track);
    return outcome;
}

static outcome_t try_photo(track_photo_t photo, const char *name, int seed,
                           const true_route_t *route) {
    char path[512], story[320];
    const char *keep = getenv("KEEP");
    snprintf(story, sizeof story, "%s, seed %d (%s)", name, seed, photo.story);
    snprintf(path, sizeof path, "%s/%s-%d-%d.%s", keep ? keep : P_tmpdir, name, seed,
             keep ? 0 : getpid(), photo.quality ? "jpg" : "png");
    image_t image = photo.image;
    fault_t fault;
    if (photo.quality) {
        track_photo_save_jpeg(path, image, (track_jpeg_t){photo.quality});
    } else {
        assert_true(png_save(path, image.pixels, image.width, image.height, image.width, &fault));
    }
    free(image.pixels);
    outcome_t outcome = try_file(path, story, route);
    if (!keep || outcome < REFUSED) {
        unlink(path);
    }
    return outcome;
}

static void expect(const int counts[OUTCOME_COUNT], int least_percent) {
    int total = 0, right = counts[RIGHT] + counts[RIGHT_BUT_WARNED];
    for (int i = 0; i < OUTCOME_COUNT; i++) {
        printf("%d %s; ", counts[i], OUTCOMES[i]);
        total += counts[i];
    }
    printf("%d of %d in all, %.1f%%\n", right, total, 100.0 * right / int_max(total, 1));
    if (total == 0) {
        skip();
    }
    assert_int_equal(counts[WRONG], 0);
    assert_true(100 * right >= least_percent * total);
}

static FILE *open_routes(void) {
    FILE *list = fopen("tests/data/track-routes.txt", "re");
    assert_non_null(list);
    return list;
}

TEST(every_fixture_is_right_by_route_or_rightly_refused) {
    int counts[OUTCOME_COUNT] = {0};
    FILE *list = open_routes();
    true_route_t route;
    for (char path[128]; true_route_read(list, path, &route);) {
        if (is_wanted(path)) {
            counts[try_file(path, path, &route)]++;
        }
    }
    fclose(list);
    expect(counts, 100);
}

static void try_mistreated(const char *word, int first_seed, int rounds,
                           int counts[OUTCOME_COUNT]) {
    FILE *list = open_routes();
    true_route_t route;
    char path[128];
    for (uint64_t number = 0; true_route_read(list, path, &route); number++) {
        if (!strstr(path, word) || !is_wanted(path)) {
            continue;
        }
        picture_t picture;
        fault_t fault;
        assert_true(picture_load(path, &picture, &fault));
        for (int seed = first_seed; seed < first_seed + rounds; seed++) {
            true_route_t moved = route;
            track_photo_t photo =
                track_photo_take(picture.image, (uint64_t)seed << 16 | number, 1, &moved);
            counts[try_photo(photo, strrchr(path, '/') + 1, seed, &moved)]++;
        }
        picture_free(&picture);
    }
    fclose(list);
}

TEST(mistreated_fixtures_keep_their_routes) {
    int counts[OUTCOME_COUNT] = {0};
    try_mistreated("", setting("SEED", 1), setting("ROUNDS", 2), counts);
    expect(counts, 98);
}

// Each of these is too rare for one round of seeds to meet it.
TEST(rare_traps_are_read_rightly) {
    static const struct {
        const char *name;
        int seed;
    } traps[] = {
        {"corner-of-huge", 5001},    // the page's edge clips a small loop
        {"/strip", 5001},            // a long, thin page lies askew
        {"no-road", 101},            // the table is the only ring
        {"filled", 5001},            // the paper's margin is
        {"all-road", 205},           // the table's grain is
        {"photo-of-one-strip", 202}, // the blur round a shape is
        {"off-the-edge", 102},       // the table closes the road
        {"felt-tip-on-slate", 104},  // the page is on a desk, on a floor
        {"felt-tip-far-away", 103},  // and the loop is small
        {"city-streets", 201},       // the page has no bare part
        {"frame-thin-line", 203},    // a frame and the line seem to be two edges
        {"cased-line", 5002},        // a hairpin's wall seems to be a slip of the pen
        {"trees-over", 9002},        // trees on one edge pull the line aside
        {"/labels", 9005},           // version 1.0.0 goes round a letter
        {"border-road", 9004},       // a reading that cuts the corners looks less like a frame
    };
    int counts[OUTCOME_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(traps); i++) {
        try_mistreated(traps[i].name, traps[i].seed, 1, counts);
    }
    expect(counts, 100);
}

TEST(drawings_and_maps_are_read_from_photographs) {
    int counts[OUTCOME_COUNT] = {0}, first = DOODLES_IN_ROUND * setting("SEED", 1);
    for (doodle_kind_t kind = 0; kind < DOODLE_KIND_COUNT; kind++) {
        for (int seed = first; seed < first + DOODLES_IN_ROUND * setting("ROUNDS", 1) &&
                               is_wanted(DOODLE_NAMES[kind]);
             seed++) {
            true_route_t route;
            image_t drawn = track_doodle(kind, (uint64_t)seed, &route);
            uint64_t mixed = (uint64_t)seed << 16 | kind;
            bool is_paper = track_doodle_is_on_paper(kind);
            track_photo_t photo = is_paper ? track_photo_of_sheet(drawn, mixed, 1, &route)
                                           : track_photo_take(drawn, mixed, 1, &route);
            free(drawn.pixels);
            counts[try_photo(photo, DOODLE_NAMES[kind], seed, &route)]++;
        }
    }
    expect(counts, 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fixture_is_right_by_route_or_rightly_refused),
        cmocka_unit_test(mistreated_fixtures_keep_their_routes),
        cmocka_unit_test(rare_traps_are_read_rightly),
        cmocka_unit_test(drawings_and_maps_are_read_from_photographs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
