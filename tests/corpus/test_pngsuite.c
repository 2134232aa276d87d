// Willem van Schaik's PngSuite, against the checksums in pngsuite/expected-rgba8.txt.
#include "platform/image/png.h"
#include "tests/support/check.h"
#include "track/build.h"

#include <limits.h>
#include <stdio.h>
#include <zlib.h>

enum { SUITE_FILES = 161 };

static unsigned long checksum_as_rgba(const image_t *image) {
    uLong crc = crc32(0, NULL, 0);
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i];
        const Bytef rgba[4] = {pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff, pixel >> 24};
        crc = crc32(crc, rgba, sizeof rgba);
    }
    return crc;
}

// The line is "name width height crc32".
static void check_file(const char *corpus, const char *line) {
    char path[PATH_MAX], found[128];
    int length = (int)strcspn(line, " ");
    snprintf(path, sizeof path, "%s/pngsuite/%.*s", corpus, length, line);
    image_t image;
    fault_t fault = {0};
    if (!png_load(path, &image, &fault)) {
        fail_msg("%s", fault.text);
    }
    snprintf(found, sizeof found, "%.*s %d %d %08lx", length, line, image.width, image.height,
             checksum_as_rgba(&image));
    assert_string_equal(found, line);
    // None is meant as a track, but each must be raced or refused with a reason.
    track_t *track = track_build(image, NULL, NULL, &fault);
    assert_true(track || fault.text[0]);
    track_free(track);
}

TEST(every_file_decodes_to_its_checksum) {
    const char *corpus = getenv("CORPUS");
    assert_non_null(corpus);
    char path[PATH_MAX], line[512];
    snprintf(path, sizeof path, "%s/pngsuite/expected-rgba8.txt", corpus);
    FILE *list = fopen(path, "re");
    assert_non_null(list);
    int count = 0;
    while (fgets(line, sizeof line, list)) {
        line[strcspn(line, "\r\n")] = 0;
        if (line[0] && line[0] != '#') {
            check_file(corpus, line);
            count++;
        }
    }
    fclose(list);
    assert_int_equal(count, SUITE_FILES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_decodes_to_its_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
