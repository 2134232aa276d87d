// Whatever a child does with the road roller makes a track, which is read as it was drawn.
#include "cabinet/tracks/drawing.h"
#include "math/rng.h"
#include "tests/support/check.h"
#include "track/build.h"

#include <stdio.h>

static void assert_is_a_loop(const drawing_t *drawing) {
    assert_in_range(drawing->laid, DRAWING_START_CELLS, drawing->count);
    assert_in_range(drawing->count, 12, DRAWING_MOST_CELLS);
    vec2_t last = vec2(1, 0);
    for (int i = 0; i <= drawing->count; i++) {
        drawing_cell_t from = drawing->cells[i % drawing->count];
        drawing_cell_t to = drawing->cells[(i + 1) % drawing->count];
        assert_in_range(to.x, 0, drawing->width - 1);
        assert_in_range(to.y, 0, drawing->height - 1);
        vec2_t step = vec2((float)(to.x - from.x), (float)(to.y - from.y));
        assert_true(vec2_length(step) > 0.9f && vec2_length(step) < 1.5f);
        assert_true(vec2_dot(vec2_normalise(step), last) > 0.7f);
        last = vec2_normalise(step);
    }
}

static vec2_t ahead_of(const drawing_t *drawing, float along) {
    return vec2_normalise(
        vec2_sub(drawing_point(drawing, along + 0.1f), drawing_point(drawing, along - 0.1f)));
}

// Returns whether it crosses itself.
static bool assert_keeps_clear(const drawing_t *drawing) {
    bool crosses = false;
    for (int a = 0; a < 2 * drawing->count; a++) {
        for (int b = a + 6; b < 2 * drawing->count && b <= 2 * drawing->count + a - 6; b++) {
            vec2_t gap = vec2_sub(drawing_point(drawing, (float)a / 2),
                                  drawing_point(drawing, (float)b / 2));
            if (vec2_length(gap) < 1.5f * DRAWING_ROAD_WIDTH) {
                vec2_t one = ahead_of(drawing, (float)a / 2),
                       other = ahead_of(drawing, (float)b / 2);
                assert_true(float_abs(vec2_dot(one, other)) < 0.4f);
                crosses = true;
            }
        }
    }
    return crosses;
}

static drawing_t scribble(int seed) {
    rng_t rng = rng_seed((uint64_t)seed, 0);
    drawing_t drawing;
    drawing_begin(&drawing, seed % 2);
    for (int pushes = 20 + 15 * (seed % 5); pushes > 0; pushes--) {
        int heading = rng_below(&rng, DRAWING_HEADINGS + 1);
        for (int steps = 1 + rng_below(&rng, 8); steps > 0; steps--) {
            if (heading == DRAWING_HEADINGS || !drawing_roll(&drawing, heading)) {
                drawing_undo(&drawing);
                steps /= 2;
            }
            assert_is_a_loop(&drawing);
        }
    }
    return drawing;
}

TEST(any_scribble_is_a_loop_that_keeps_clear_of_itself_and_some_cross) {
    int crossing = 0, longest = 0;
    for (int seed = 0; seed < 20; seed++) {
        drawing_t drawing = scribble(seed);
        crossing += assert_keeps_clear(&drawing);
        longest = int_max(longest, drawing.count);
    }
    assert_in_range(crossing, 3, 19);
    assert_true(longest > 70);
}

TEST(the_roller_turns_towards_the_stick_stops_at_the_edge_and_undoes_to_the_start) {
    enum { UP = 6 };
    drawing_t drawing;
    drawing_begin(&drawing, false);
    assert_false(drawing_undo(&drawing));
    assert_true(drawing_roll(&drawing, UP));
    assert_int_equal(drawing_heading(&drawing), UP + 1);
    int steps = 1;
    while (drawing_roll(&drawing, UP)) {
        steps++;
    }
    assert_in_range(drawing.cells[drawing.laid - 1].y, 0, 1);
    while (drawing_undo(&drawing)) {
        steps--;
    }
    assert_int_equal(steps, 0);
}

// The nearest place to `point` within a few cells of `along`.
static float follow(const drawing_t *drawing, float along, vec2_t point, float *miss) {
    float best = along;
    *miss = 1000;
    for (int tenth = -10; tenth <= 10; tenth++) {
        float tried = along + (float)tenth / 10;
        float distance = vec2_length(vec2_sub(drawing_point(drawing, tried), point));
        best = distance < *miss ? tried : best;
        *miss = float_min(*miss, distance);
    }
    return best;
}

static bool is_read_as_drawn(const drawing_t *drawing) {
    vec2_t size = vec2_scale(drawing_size(drawing), DRAWING_PITCH);
    image_t image = {calloc((size_t)(size.x * size.y), 4), (int)size.x, (int)size.y};
    canvas_t canvas = canvas_of_image(image);
    drawing_paint(drawing, &canvas);
    track_overrides_t overrides = {
        .has_start = true,
        .start = vec2_scale(drawing_point(drawing, DRAWING_START_LINE), DRAWING_PITCH)};
    fault_t fault;
    track_t *track = track_build(image, &overrides, NULL, &fault);
    float along = DRAWING_START_LINE, miss = 0;
    for (int i = 0; track && i < track->node_count && miss < DRAWING_ROAD_WIDTH / 2; i++) {
        vec2_t point = track_to_picture(track, track->nodes[i].centre);
        along = follow(drawing, along, vec2_scale(point, 1.0f / DRAWING_PITCH), &miss);
    }
    track_free(track);
    return miss < DRAWING_ROAD_WIDTH / 2 &&
           float_abs(along - DRAWING_START_LINE) > (float)drawing->count - 1;
}

// DRAWINGS=N tries more.
TEST(the_picture_of_a_scribble_is_raced_along_the_scribble) {
    const char *wanted = getenv("DRAWINGS");
    int count = wanted ? (int)strtol(wanted, NULL, 10) : 3, misread = 0;
    for (int seed = 2; seed < count + 2; seed++) {
        drawing_t drawing = scribble(seed);
        if (!is_read_as_drawn(&drawing)) {
            print_error("seed %d is misread\n", seed);
            misread++;
        }
    }
    assert_int_equal(misread, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_scribble_is_a_loop_that_keeps_clear_of_itself_and_some_cross),
        cmocka_unit_test(
            the_roller_turns_towards_the_stick_stops_at_the_edge_and_undoes_to_the_start),
        cmocka_unit_test(the_picture_of_a_scribble_is_raced_along_the_scribble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
