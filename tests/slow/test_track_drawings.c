// Awkward pictures made with ImageMagick, to share no code with the generator. They imitate finger
// paint, pencil, ruled paper, maps, screenshots and photographs of paper. Each lap_px is the length
// of the path that was stroked.
#include "app/track_library.h"
#include "gfx/draw.h"
#include "math/angle.h"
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

static canvas_t new_canvas(image_t *image, int width, int height, colour_t ground) {
    *image = (image_t){malloc(sizeof(uint32_t) * (size_t)(width * height)), width, height};
    assert_non_null(image->pixels);
    canvas_t canvas = canvas_of_image(*image);
    canvas_fill(&canvas, canvas_bounds(&canvas), ground);
    return canvas;
}

// It is read as a JPEG would be, without version 1.0.0's reading.
static float lap_of(image_t image) {
    fault_t fault;
    track_t *track =
        track_build_picture((picture_t){image, image.width, image.height}, NULL, NULL, &fault);
    assert_non_null(track);
    float lap = track->length / track->scale;
    track_free(track);
    return lap;
}

TEST(a_page_does_not_stop_at_a_shadow_that_the_road_crosses) {
    image_t image;
    canvas_t canvas = new_canvas(&image, 900, 500, 0xff604028);
    canvas_fill(&canvas, (rect_t){30, 30, 840, 440}, 0xfff8f8f0);
    canvas_fill(&canvas, (rect_t){30, 30, 340, 440}, 0xffa8a8a0);
    float lap = 0;
    vec2_t last = vec2(810, 250);
    for (int i = 1; i <= 200; i++) {
        float angle = ANGLE_TURN * (float)i / 200;
        vec2_t next = vec2(450 + 360 * angle_cos(angle), 250 + 160 * angle_sin(2 * angle));
        draw_line(&canvas, last, next, 6, 0xff202028);
        lap += vec2_distance(last, next);
        last = next;
    }
    assert_near(lap_of(image) / lap, 1, 0.04);
}

// `inset` is from the picture's border.
static void draw_rounded(const canvas_t *canvas, int inset, int radius, colour_t colour) {
    int far_x = canvas->width - inset - radius, far_y = canvas->height - inset - radius;
    for (int y = inset + radius; y <= far_y; y += 2) {
        draw_line(canvas, vec2((float)(inset + radius), (float)y), vec2((float)far_x, (float)y),
                  2 * (float)radius, colour);
    }
}

TEST(a_four_sided_road_is_not_taken_for_a_page_or_a_desk) {
    for (int is_sandy = 0; is_sandy < 2; is_sandy++) {
        image_t image;
        canvas_t canvas = new_canvas(&image, 900, 640, 0xff50a040);
        draw_rounded(&canvas, 46, 74, 0xffffffff);
        draw_rounded(&canvas, 50, 70, 0xff606060);
        draw_rounded(&canvas, 131, is_sandy ? 2 : 114, 0xffffffff);
        draw_rounded(&canvas, 135, is_sandy ? 2 : 110, is_sandy ? 0xffe8e0c8 : 0xff50a040);
        draw_ring(&canvas, vec2(450, 320), 60, 6, 0xff2030c0);
        assert_near(lap_of(image) / 2230, 1, 0.05);
    }
}

TEST(two_edges_are_one_road_however_its_width_changes) {
    image_t image;
    canvas_t canvas = new_canvas(&image, 700, 700, 0xffffffff);
    draw_ring(&canvas, vec2(350, 350), 310, 3, 0xff000000);
    draw_ring(&canvas, vec2(395, 350), 245, 3, 0xff000000);
    assert_near(lap_of(image) / (ANGLE_TURN * 276), 1, 0.04);
}

TEST(a_close_rival_is_named) {
    enum { WIDTH = 600, HEIGHT = 300 };
    image_t image;
    canvas_t canvas = new_canvas(&image, WIDTH, HEIGHT, 0xffffffff);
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
            assert_true(track_edge_distance(
                            track, vec2_step(node->centre, vec2_right(node->along), aside)) >= 0);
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
        cmocka_unit_test(a_page_does_not_stop_at_a_shadow_that_the_road_crosses),
        cmocka_unit_test(a_four_sided_road_is_not_taken_for_a_page_or_a_desk),
        cmocka_unit_test(two_edges_are_one_road_however_its_width_changes),
        cmocka_unit_test(a_close_rival_is_named),
        cmocka_unit_test(a_ragged_road_is_built_from_its_centre_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
