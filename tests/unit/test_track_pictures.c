// Picture files as they come: JPEGs from any camera, and pictures too large to keep.
#include "platform/image/decoder.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"
#include "tests/support/track_maker.h"
#include "tests/support/track_photo.h"

#include <sys/stat.h>
#include <unistd.h>

#define RED 0xffff0000U
#define BLUE 0xff0000ffU

static char path[] = P_tmpdir "/omnibus-picture-XXXXXX";
static fault_t fault;

// Black, with a red corner at the first pixel and a blue one at the end of the first row.
static void save_corners(int width, int height, track_jpeg_t options) {
    image_t image = {calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height};
    assert_non_null(image.pixels);
    for (int y = 0; y < height / 3; y++) {
        for (int x = 0; x < width / 3; x++) {
            image.pixels[y * width + x] = RED;
            image.pixels[y * width + width - 1 - x] = BLUE;
        }
    }
    options.quality = 90;
    track_photo_save_jpeg(path, image, options);
    free(image.pixels);
}

// Clockwise from the top left.
static int corner_of(image_t image, uint32_t colour) {
    const int corners[] = {0, image.width - 1, image.width * image.height - 1,
                           image.width * (image.height - 1)};
    int corner = 0;
    while (corner < 4 && (image.pixels[corners[corner]] & 0xff808080) != (colour & 0xff808080)) {
        corner++;
    }
    return corner;
}

TEST(a_jpeg_is_turned_as_its_exif_data_says) {
    static const int red[] = {0, 0, 1, 2, 3, 0, 1, 2, 3, 0},
                     blue[] = {1, 1, 0, 3, 2, 3, 2, 1, 0, 1};
    for (int orientation = 0; orientation <= 9; orientation++) {
        save_corners(90, 50, (track_jpeg_t){.orientation = orientation});
        picture_t picture;
        assert_true(picture_load(path, &picture, &fault));
        assert_int_equal(picture.width, orientation >= 5 && orientation <= 8 ? 50 : 90);
        assert_int_equal(picture.image.width, picture.width);
        assert_int_equal(corner_of(picture.image, RED), red[orientation]);
        assert_int_equal(corner_of(picture.image, BLUE), blue[orientation]);
        picture_free(&picture);
    }
}

TEST(a_large_jpeg_is_shrunk_but_keeps_its_own_size) {
    save_corners(2401, 1600, (track_jpeg_t){.orientation = 6});
    picture_t picture;
    assert_true(picture_load(path, &picture, &fault));
    assert_int_equal(picture.width, 1600);
    assert_int_equal(picture.height, 2401);
    assert_int_equal(picture.image.width, 800);
    assert_int_equal(corner_of(picture.image, RED), 1);
    picture_free(&picture);
}

static bool read_with_room(uint64_t room) {
    FILE *file = decoder_open(path, &fault);
    picture_t picture = {0};
    bool read = decoder_read_jpeg(file, "a.jpg", room, &picture, &fault);
    picture_free(&picture);
    fclose(file);
    return read;
}

TEST(a_progressive_jpeg_is_refused_only_if_there_is_no_room) {
    save_corners(1000, 1000, (track_jpeg_t){0});
    assert_true(read_with_room(0));
    save_corners(1000, 1000, (track_jpeg_t){.progressive = true});
    assert_true(read_with_room(4 << 20));
    assert_false(read_with_room(1 << 20));
    assert_contains(fault.text, "a.jpg: a progressive JPEG of this size needs 2 MB");
}

TEST(a_cut_off_or_vast_jpeg_is_refused_with_its_cause) {
    save_corners(300, 200, (track_jpeg_t){0});
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(truncate(path, status.st_size - 200), 0);
    assert_false(read_with_room(0));
    assert_contains(fault.text, "a.jpg: the JPEG is truncated");

    uint8_t head[400];
    FILE *file = fopen(path, "r+be");
    assert_int_equal(fread(head, 1, sizeof head, file), sizeof head);
    const uint8_t *frame = memmem(head, sizeof head, "\xff\xc0", 2);
    fseek(file, frame + 5 - head, SEEK_SET);
    fputs("\x4e\x20\x4e\x20", file);
    fclose(file);
    assert_false(read_with_room(0));
    assert_contains(fault.text, "20000 x 20000 pixels, and the limit is 200 megapixels");
}

// The shrinker is given a picture that could be kept whole, so that the two can be compared.
TEST(a_flat_picture_read_a_row_at_a_time_keeps_its_id_and_course) {
    image_t image = track_maker_draw(3, MAKER_BLOB, MAKER_LANE_MARKS, 2.31f).picture;
    picture_shrinker_t *shrinker = picture_shrinker_create(image.width, image.height);
    for (int y = 0; y < image.height; y++) {
        picture_shrinker_add(shrinker, image.pixels + y * image.width);
    }
    picture_t shrunk = picture_shrinker_finish(shrinker);
    assert_true(shrunk.image.width < image.width);
    track_t *tracks[] = {track_build_picture(shrunk, NULL, NULL, &fault),
                         track_build(image, NULL, NULL, &fault)};
    assert_true(tracks[0] && tracks[1]);
    assert_int_equal(tracks[0]->id, tracks[1]->id);
    assert_int_equal(track_check_fingerprint(tracks[0]), track_check_fingerprint(tracks[1]));
    track_free(tracks[0]);
    track_free(tracks[1]);
}

TEST(a_start_is_given_in_the_photographs_pixels_though_the_page_is_straightened) {
    picture_t picture;
    assert_true(picture_load("tests/data/misread/felt-tip-on-grey.jpg", &picture, &fault));
    track_overrides_t overrides = {.has_start = true, .start = {623, 663}};
    track_t *track = track_build_picture(picture, &overrides, NULL, &fault);
    assert_non_null(track);
    assert_near(vec2_distance(track_to_picture(track, track->nodes[0].centre), overrides.start), 0,
                6);
    // The world is the page, whose top left corner is well inside the photograph.
    assert_near(vec2_distance(track_to_picture(track, vec2(0, 0)), vec2(210, 95)), 0, 15);
    track_free(track);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jpeg_is_turned_as_its_exif_data_says),
        cmocka_unit_test(a_large_jpeg_is_shrunk_but_keeps_its_own_size),
        cmocka_unit_test(a_progressive_jpeg_is_refused_only_if_there_is_no_room),
        cmocka_unit_test(a_cut_off_or_vast_jpeg_is_refused_with_its_cause),
        cmocka_unit_test(a_flat_picture_read_a_row_at_a_time_keeps_its_id_and_course),
        cmocka_unit_test(
            a_start_is_given_in_the_photographs_pixels_though_the_page_is_straightened),
    };
    close(mkstemp(path));
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    unlink(path);
    return failed;
}
