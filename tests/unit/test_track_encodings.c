// One drawing, saved in the ways that paint programs save, is one track.
#include "base/count.h"
#include "platform/image/decoder.h"
#include "platform/image/png.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"
#include "track/build.h"

#include <png.h>
#include <stdio.h>

enum { WIDTH = 121, HEIGHT = 90 };

// Greys that two bits can hold, so that every colour type can: ground, road and start line.
static const uint8_t LEVELS[] = {255, 85, 0};

typedef struct {
    int type, depth, interlace;
    double gamma;
} encoding_t;

typedef struct {
    char *bytes;
    size_t size;
} saved_t;

static int ink_at(int x, int y) {
    float radius = vec2_length(vec2((float)(x - 60) / 1.4f, (float)(y - 45)));
    return radius < 28 || radius > 38 ? 0 : x > 58 && x < 62 && y < 45 ? 2 : 1;
}

// One byte to a sample below 16 bits, for libpng to pack.
static void fill_row(const encoding_t *encoding, int channels, int y, uint8_t *row) {
    for (int x = 0; x < WIDTH; x++) {
        for (int channel = 0; channel < channels; channel++) {
            bool is_alpha = channels % 2 == 0 && channel == channels - 1;
            int level = is_alpha ? 255 : LEVELS[ink_at(x, y)] >> int_max(8 - encoding->depth, 0);
            size_t bytes = encoding->depth == 16 ? 2 : 1;
            memset(row, encoding->type == PNG_COLOR_TYPE_PALETTE ? ink_at(x, y) : level, bytes);
            row += bytes;
        }
    }
}

static saved_t save(const encoding_t *encoding) {
    saved_t saved;
    FILE *file = open_memstream(&saved.bytes, &saved.size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, encoding->depth, encoding->type, encoding->interlace,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_color colours[COUNT_OF(LEVELS)];
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        colours[i] = (png_color){LEVELS[i], LEVELS[i], LEVELS[i]};
    }
    if (encoding->type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, colours, COUNT_OF(colours));
    }
    if (encoding->gamma > 0) {
        png_set_gAMA(png, info, encoding->gamma);
    }
    png_write_info(png, info);
    png_set_packing(png);
    for (int i = 0, rows = HEIGHT * png_set_interlace_handling(png); i < rows; i++) {
        uint8_t row[WIDTH * 8];
        fill_row(encoding, png_get_channels(png, info), i % HEIGHT, row);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return saved;
}

static bool decode(saved_t saved, size_t size, image_t *picture, fault_t *fault) {
    FILE *file = fmemopen(saved.bytes, size, "rb");
    picture_t whole;
    bool decoded = decoder_read_png(file, "oval.png", 0, &whole, fault);
    fclose(file);
    *picture = whole.image;
    return decoded;
}

static const encoding_t PLAIN = {PNG_COLOR_TYPE_RGB, 8};

static image_t picture_of(const encoding_t *encoding) {
    saved_t saved = save(encoding);
    image_t picture;
    fault_t fault;
    assert_true(decode(saved, saved.size, &picture, &fault));
    free(saved.bytes);
    return picture;
}

static track_t *track_of(image_t picture) {
    fault_t fault;
    track_t *track = track_build(picture, NULL, NULL, &fault);
    assert_non_null(track);
    return track;
}

TEST(every_encoding_gives_the_same_course_and_id) {
    static const encoding_t encodings[] = {
        {PNG_COLOR_TYPE_PALETTE, 2},
        {PNG_COLOR_TYPE_PALETTE, 8, PNG_INTERLACE_ADAM7},
        {PNG_COLOR_TYPE_GRAY, 2},
        {PNG_COLOR_TYPE_GRAY_ALPHA, 16},
        {PNG_COLOR_TYPE_RGB, 16},
        {PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7},
        {PNG_COLOR_TYPE_RGB, 8, .gamma = 1},
        {PNG_COLOR_TYPE_RGB_ALPHA, 16, PNG_INTERLACE_ADAM7, 2.5},
    };
    track_t *plain = track_of(picture_of(&PLAIN));
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        track_t *track = track_of(picture_of(&encodings[i]));
        assert_int_equal(track->id, plain->id);
        assert_int_equal(track_check_fingerprint(track), track_check_fingerprint(plain));
        track_free(track);
    }
    track_free(plain);
}

static uint64_t id_with_ground(uint32_t ground) {
    image_t picture = picture_of(&PLAIN);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        picture.pixels[i] = picture.pixels[i] == 0xffffffff ? ground : picture.pixels[i];
    }
    track_t *track = track_of(picture);
    uint64_t id = track->id;
    track_free(track);
    return id;
}

TEST(only_visible_changes_make_a_new_id) {
    assert_int_equal(id_with_ground(0x00ffffff), id_with_ground(0x00123456));
    assert_int_not_equal(id_with_ground(0xffffffff), id_with_ground(0xff40a040));
}

TEST(a_file_cut_anywhere_is_called_truncated) {
    saved_t saved = save(&PLAIN);
    for (size_t size = 1; size < saved.size; size++) {
        image_t picture;
        fault_t fault;
        assert_false(decode(saved, size, &picture, &fault));
        assert_null(picture.pixels);
        assert_contains(fault.text, "oval.png: the PNG is truncated");
    }
    free(saved.bytes);
}

TEST(a_changed_byte_is_never_read_as_a_picture) {
    saved_t saved = save(&PLAIN);
    for (size_t at = 0; at < saved.size; at++) {
        image_t picture;
        fault_t fault;
        saved.bytes[at] ^= 0x10;
        assert_false(decode(saved, saved.size, &picture, &fault));
        assert_contains(fault.text, "oval.png: ");
        saved.bytes[at] ^= 0x10;
    }
    free(saved.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_course_and_id),
        cmocka_unit_test(only_visible_changes_make_a_new_id),
        cmocka_unit_test(a_file_cut_anywhere_is_called_truncated),
        cmocka_unit_test(a_changed_byte_is_never_read_as_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
