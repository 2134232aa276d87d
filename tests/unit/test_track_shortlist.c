// Which of two readings is raced, apart from any picture.
#include "math/angle.h"
#include "tests/support/check.h"
#include "track/import/shortlist.h"

enum { POINTS = 400 };

static void make_ring(reading_t *reading, const sheet_t *sheet, float radius, float width) {
    reading->sheet = sheet;
    reading->line.count = POINTS;
    reading->length = ANGLE_TURN * radius;
    reading->width = width;
    for (int i = 0; i < POINTS; i++) {
        reading->line.points[i] =
            vec2_add(vec2(320, 240), angle_polar(ANGLE_TURN * (float)i / POINTS, radius));
        reading->half_widths[i] = width / 2;
    }
}

// Of a thin line that scores best and a road of radius 180 that is 60 wide.
static float winning_width(float line_radius, float road_evenness) {
    arena_t arena;
    assert_true(arena_create(&arena, 1 << 20));
    sheet_t sheet = {{NULL, 640, 480}, .to_picture = projection_of_scale(1), .unit = 1};
    shortlist_t list = shortlist_create(&arena);
    list.count = 2;
    make_ring(&list.laps[0], &sheet, line_radius, 4);
    make_ring(&list.laps[1], &sheet, 180, 60);
    list.laps[0].score = 1;
    list.laps[1].score = 0.9f;
    list.laps[1].quality = 0.5f;
    list.laps[1].evenness = road_evenness;
    shortlist_demote_edges(&list);
    float width = list.laps[0].width;
    arena_destroy(&arena);
    return width;
}

TEST(a_kerb_gives_way_only_to_the_even_road_that_it_borders) {
    assert_near(winning_width(148, 0.9f), 60, 0.1);
    assert_near(winning_width(148, 0.5f), 4, 0.1);
    assert_near(winning_width(80, 0.9f), 4, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kerb_gives_way_only_to_the_even_road_that_it_borders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
