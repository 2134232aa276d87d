// Patterns with as many regions, holes and edges as a picture can have. Scratch memory has a fixed
// size, and running out of it would stop the program.
#include "base/count.h"
#include "math/rng.h"
#include "tests/support/check.h"
#include "tests/support/track_bounds.h"
#include "track/build.h"

enum { CHEQUERS, DOTS, LATTICE, COMB, RINGS, NOISE, PATTERN_COUNT };

static bool is_grey(int pattern, int x, int y, int from_edge, rng_t *rng) {
    switch (pattern) {
    case CHEQUERS:
        return (x + y) % 2;
    case DOTS:
        return x % 2 && y % 2;
    case LATTICE:
        return x % 2 || y % 2;
    case COMB:
        return x % 6 < 3;
    case RINGS:
        return from_edge % 8 < 4;
    default:
        return rng_below(rng, 100) < 45;
    }
}

// The pattern fills the inside of a plain loop, or without one is read in every way that there is.
static image_t paint(int pattern, bool looped, int width, int height) {
    image_t picture = {malloc(sizeof(uint32_t) * (size_t)(width * height)), width, height};
    assert_non_null(picture.pixels);
    rng_t rng = rng_seed(1, 0);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int from_edge = int_min(int_min(x, width - 1 - x), int_min(y, height - 1 - y));
            bool grey =
                from_edge < 16 ? looped && from_edge > 4 : is_grey(pattern, x, y, from_edge, &rng);
            picture.pixels[y * width + x] = grey ? 0xff808080 : 0xff40a040;
        }
    }
    return picture;
}

TEST(the_busiest_pictures_give_a_sound_track_or_a_reason) {
    // The largest that are studied a pixel to a cell.
    static const int sizes[][2] = {{772, 772}, {8192, 71}};
    for (int i = 0; i < 2 * PATTERN_COUNT * COUNT_OF(sizes); i++) {
        const int *size = sizes[i / (2 * PATTERN_COUNT)];
        fault_t fault = {0};
        track_t *track =
            track_build(paint(i / 2 % PATTERN_COUNT, i % 2, size[0], size[1]), NULL, NULL, &fault);
        assert_true(track ? track_broken_bound(track) == NULL : fault.text[0] != 0);
        track_free(track);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_busiest_pictures_give_a_sound_track_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
