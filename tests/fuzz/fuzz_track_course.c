// Any drawing gives a track that is safe to race on, or a reason. The bytes are a width, a height
// and a ground, and then strokes: x, y, thickness and colour, each from where the last one ended.
#include "base/count.h"
#include "tests/support/track_bounds.h"
#include "track/build.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { HEADER = 3, STROKE = 4, MOST_STROKES = 64 };

static const uint32_t INKS[] = {0xff808080, 0xff40a040, 0xffffffff, 0xff000000,
                                0xffe03030, 0xff606470, 0x00000000, 0x40ffd000};

static void stroke(image_t picture, vec2_t from, vec2_t to, float half, uint32_t ink) {
    int top = int_max((int)(float_min(from.y, to.y) - half), 0);
    int bottom = int_min((int)(float_max(from.y, to.y) + half), picture.height - 1);
    int left = int_max((int)(float_min(from.x, to.x) - half), 0);
    int right = int_min((int)(float_max(from.x, to.x) + half), picture.width - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            vec2_t point = vec2((float)x, (float)y);
            if (vec2_distance(point, vec2_nearest_on_segment(point, from, to)) <= half) {
                picture.pixels[y * picture.width + x] = ink;
            }
        }
    }
}

static vec2_t place_of(image_t picture, const uint8_t *bytes) {
    return vec2((float)(bytes[0] * picture.width) / 256, (float)(bytes[1] * picture.height) / 256);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < HEADER || size > HEADER + STROKE * MOST_STROKES) {
        return 0;
    }
    image_t picture = {.width = bytes[0] + 1, .height = bytes[1] + 1};
    picture.pixels = malloc(sizeof(uint32_t) * (size_t)(picture.width * picture.height));
    if (!picture.pixels) {
        return 0;
    }
    for (int i = 0; i < picture.width * picture.height; i++) {
        picture.pixels[i] = INKS[bytes[2] % COUNT_OF(INKS)];
    }
    for (size_t at = HEADER + STROKE; at + STROKE <= size; at += STROKE) {
        stroke(picture, place_of(picture, bytes + at - STROKE), place_of(picture, bytes + at),
               (float)(bytes[at + 2] % 64) / 4, INKS[bytes[at + 3] % COUNT_OF(INKS)]);
    }
    fault_t fault = {0};
    track_t *track = track_build(picture, NULL, NULL, &fault);
    const char *broken = track ? track_broken_bound(track) : fault.text[0] ? NULL : "no reason";
    if (broken) {
        fprintf(stderr, "%s\n", broken);
        abort();
    }
    track_free(track);
    return 0;
}
