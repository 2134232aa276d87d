// Each key of NAME.ini, from its text to what it does to the track.
#include "base/count.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"
#include "track/build.h"

#include <stdio.h>

enum { WIDTH = 200, HEIGHT = 130 };

// A blue ring round a wider one of tinted grey, and inside both a ring of exact grey.
static const vec2_t MIDDLE = {100, 65};
static const float BLUE_RADIUS = 58, TINTED_RADIUS = 42, GREY_RADIUS = 20;

static track_report_t report;
static fault_t fault;

static track_overrides_t read_text(const char *text) {
    report = (track_report_t){0};
    return track_overrides_read(text, strlen(text), "rings.ini", &report);
}

static void paint_ring(image_t picture, float radius, float width, uint32_t colour) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            float distance = vec2_distance(vec2((float)x + 0.5f, (float)y + 0.5f), MIDDLE);
            if (float_abs(distance - radius) < width / 2) {
                picture.pixels[y * WIDTH + x] = colour;
            }
        }
    }
}

static track_t *try_to_build(const char *text) {
    image_t picture = {calloc((size_t)WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT};
    assert_non_null(picture.pixels);
    paint_ring(picture, 0, 2 * WIDTH, 0xff40a040);
    paint_ring(picture, BLUE_RADIUS, 6, 0xff2040c0);
    paint_ring(picture, TINTED_RADIUS, 12, 0xff70747c);
    paint_ring(picture, GREY_RADIUS, 6, 0xff404040);
    track_overrides_t overrides = read_text(text);
    return track_build(picture, &overrides, &report, &fault);
}

// A copy of the track's plain fields, and its first node.
typedef struct {
    track_t track;
    vec2_t start, heading;
    uint64_t course;
} built_t;

static built_t build(const char *text) {
    track_t *track = try_to_build(text);
    assert_non_null(track);
    built_t built = {*track, vec2_scale(track->nodes[0].centre, 1 / track->scale),
                     track->nodes[0].along, track_check_fingerprint(track)};
    track_free(track);
    return built;
}

static float radius_raced(const char *text) {
    return vec2_distance(build(text).start, MIDDLE);
}

TEST(title_and_look_change_neither_the_race_nor_its_id) {
    built_t plain = build(""), named = build("title = Zoë's \"Ring\"\nlook = picture\n");
    assert_string_equal(named.track.title, "Zoë's \"Ring\"");
    assert_int_equal(plain.track.look, TRACK_LOOK_MEADOW);
    assert_int_equal(named.track.look, TRACK_LOOK_PICTURE);
    assert_int_equal(read_text("look = Moon").look, TRACK_LOOK_MOON);
    assert_int_equal(named.track.id, plain.track.id);
    assert_int_equal(named.course, plain.course);
}

TEST(each_key_that_changes_the_race_changes_the_id) {
    static const char *const lines[] = {
        "",
        "laps = 2",
        "start = 100, 23",
        "direction = anticlockwise",
        "scale = 9",
        "ramps = none",
        "road_colour = 70747c",
        "grey_tolerance = 30",
        "reading = 2",
    };
    uint64_t ids[COUNT_OF(lines)];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        ids[i] = build(lines[i]).track.id;
        // The blue ring is a close rival.
        assert_int_equal(report.warning_count, report.is_doubtful);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(ids[i], ids[earlier]);
        }
    }
}

TEST(start_and_direction_place_the_line_and_turn_the_grid) {
    built_t usual = build("start = 100, 23\nlaps = 7");
    assert_int_equal(usual.track.laps, 7);
    assert_near(vec2_distance(usual.start, vec2(100, 23)), 0, 2);
    assert_near(usual.heading.x, 1, 0.05);
    assert_near(build("start = (100 23)\ndirection = counterclockwise").heading.x, -1, 0.05);
}

TEST(a_start_off_the_road_moves_to_it_with_a_warning) {
    assert_near(vec2_distance(build("start = 900, 65").start, vec2(142, 65)), 0, 2);
    assert_contains(report.warnings[0].text, "start at (900, 65) is not on the circuit");
}

TEST(scale_is_obeyed_unless_the_world_would_be_too_small) {
    assert_near(build("scale = 12,5").track.size.x, 12.5 * WIDTH, 0.01);
    assert_true(build("scale = 0.1").track.length > 1000);
    assert_contains(report.warnings[0].text, "scale 0.1 makes the world too small");
}

TEST(road_colour_and_grey_tolerance_choose_the_road) {
    assert_near(radius_raced(""), TINTED_RADIUS, 1);
    assert_near(radius_raced("road_colour = 2040c0"), BLUE_RADIUS, 1);
    assert_near(radius_raced("grey_tolerance = 0"), GREY_RADIUS, 1);
    assert_null(try_to_build("road_colour = ff00ff"));
    assert_contains(fault.text, "Change or remove road_colour");
}

TEST(another_reading_can_be_chosen) {
    build("");
    assert_true(report.reading_count >= 2);
    assert_near(radius_raced("reading = 1\nreading = 2"), BLUE_RADIUS, 1);
    assert_int_equal(build("reading = 1").track.id, build("").track.id);
}

TEST(a_colour_may_be_written_in_any_usual_way) {
    static const char *const lines[] = {"road_colour = 2244CC", "road_colour = #2244cc",
                                        "Road Color: #24c", "road_colour = (34, 68, 204)"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(read_text(lines[i]).road_colour, 0x2244cc);
    }
}

TEST(ramps_stand_where_they_are_asked_for_in_driving_order) {
    track_t track = build("start = 100, 23\nramps = (58, 65) (142, 65)").track;
    assert_int_equal(track.ramp_count, 2);
    assert_near(track.ramps[0].position.x / track.scale, 142, 2);
    assert_near(track.ramps[1].position.x / track.scale, 58, 2);
    assert_true(build("scale = 60").track.ramp_count > 0);
    assert_int_equal(build("scale = 60\nramps = none").track.ramp_count, 0);
}

TEST(a_bad_line_is_named_and_the_rest_applies) {
    static const char *const lines[] = {
        "laps = 10",         "start = 5",      "start = -4, 9",        "direction = up",
        "scale = 0",         "scale = 1.2.3",  "road_colour = 12345",  "ramps = 1, 2, 3",
        "look = underwater", "tilte = Typing", "grey_tolerance = 256", "start = 99999999999, 1",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[96];
        snprintf(text, sizeof text, "; A comment\n%s\ntitle = Kept\n", lines[i]);
        track_overrides_t read = read_text(text);
        assert_int_equal(report.warning_count, 1);
        assert_contains(report.warnings[0].text, "rings.ini: line 2: ");
        assert_string_equal(read.title, "Kept");
        assert_false(read.laps || read.has_start || read.direction || read.scale > 0 ||
                     read.has_road_colour || read.has_ramps || read.has_look ||
                     read.has_grey_tolerance);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(title_and_look_change_neither_the_race_nor_its_id),
        cmocka_unit_test(each_key_that_changes_the_race_changes_the_id),
        cmocka_unit_test(start_and_direction_place_the_line_and_turn_the_grid),
        cmocka_unit_test(a_start_off_the_road_moves_to_it_with_a_warning),
        cmocka_unit_test(scale_is_obeyed_unless_the_world_would_be_too_small),
        cmocka_unit_test(road_colour_and_grey_tolerance_choose_the_road),
        cmocka_unit_test(another_reading_can_be_chosen),
        cmocka_unit_test(a_colour_may_be_written_in_any_usual_way),
        cmocka_unit_test(ramps_stand_where_they_are_asked_for_in_driving_order),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_applies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
