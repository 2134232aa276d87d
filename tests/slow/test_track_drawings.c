// Awkward pictures made with ImageMagick, to share no code with the generator. They imitate finger
// paint, pencil, ruled paper, maps, screenshots and photographs of paper. Each lap_px is the length
// of the path that was stroked.
#include "app/track_library.h"
#include "gfx/draw.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"

#define FOLDER "tests/data/drawings/"

TEST(every_drawing_is_found_or_refused_as_listed) {
    assert_int_equal(track_check_folder(FOLDER, 0.06f), 55);
}

static fault_t refusal_of(const char *path) {
    fault_t fault;
    assert_null(track_library_load(path, NULL, &fault));
    return fault;
}

TEST(refusals_point_at_the_real_trouble) {
    fault_t filled = refusal_of(FOLDER "filled.png"), off = refusal_of(FOLDER "off-the-edge.png");
    fault_t framed = refusal_of(FOLDER "frame-open.png");
    assert_contains(filled.text, "with an empty middle");
    assert_contains(off.text, "where it leaves the picture");
    assert_contains(framed.text, "there is a gap near x=839, y=37");
}

static void assert_one_warning(const char *path, const char *part) {
    track_report_t report = {0};
    fault_t fault;
    track_free(track_library_load(path, &report, &fault));
    assert_int_equal(report.warning_count, 1);
    assert_contains(report.warnings[0].text, part);
}

TEST(a_slip_of_the_pencil_is_bridged_with_a_warning) {
    assert_one_warning(FOLDER "pencil-gap.png", "pencil-gap.png: a gap near x=90");
}

TEST(joined_dashes_come_with_a_warning) {
    assert_one_warning(FOLDER "dashed-eight.png", "drawn in dashes");
}

TEST(a_close_rival_is_named) {
    enum { WIDTH = 600, HEIGHT = 300 };
    image_t image = {malloc(sizeof(uint32_t) * WIDTH * HEIGHT), WIDTH, HEIGHT};
    assert_non_null(image.pixels);
    canvas_t canvas = canvas_of_image(image);
    canvas_fill(&canvas, canvas_bounds(&canvas), 0xffffffff);
    draw_ring(&canvas, vec2(150, 150), 120, 16, 0xff000000);
    draw_ring(&canvas, vec2(450, 150), 120, 16, 0xff000000);
    track_report_t report = {0};
    fault_t fault;
    track_t *track = track_build_picture((picture_t){image, WIDTH, HEIGHT}, NULL, &report, &fault);
    track_free(track);
    assert_true(report.is_doubtful);
    assert_int_equal(report.reading_count, 2);
    assert_contains(report.warnings[0].text, "put reading = 2 in its .ini file");
}

// Version 1.0.0 left teeth where kerbstones were white, and a blob at each badge.
TEST(a_ragged_road_is_built_from_its_centre_line) {
    static const char *const paths[] = {"tests/data/misread/ugly-kerb-teeth.png",
                                        "tests/data/misread/ugly-turn-badges.png"};
    for (int k = 0; k < 2; k++) {
        fault_t fault;
        track_t *track = track_library_load(paths[k], NULL, &fault);
        assert_non_null(track);
        for (int i = 0; i < 2 * track->node_count; i++) {
            const track_node_t *node = &track->nodes[i / 2];
            float aside = (i % 2 ? 1.15f : -1.15f) * track->nodes[0].half_width;
            assert_false(
                track_on_road(track, vec2_step(node->centre, vec2_right(node->along), aside)));
        }
        track_free(track);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drawing_is_found_or_refused_as_listed),
        cmocka_unit_test(refusals_point_at_the_real_trouble),
        cmocka_unit_test(a_slip_of_the_pencil_is_bridged_with_a_warning),
        cmocka_unit_test(joined_dashes_come_with_a_warning),
        cmocka_unit_test(a_close_rival_is_named),
        cmocka_unit_test(a_ragged_road_is_built_from_its_centre_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
