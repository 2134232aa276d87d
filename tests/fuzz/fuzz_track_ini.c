// Any bytes as the NAME.ini of a small ring: whatever they set gives a sound track or a reason.
#include "tests/support/track_bounds.h"
#include "track/build.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { SIDE = 24 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    track_report_t report = {0};
    track_overrides_t overrides = track_overrides_read(bytes, size, "fuzz.ini", &report);
    image_t picture = {malloc(sizeof(uint32_t) * SIDE * SIDE), SIDE, SIDE};
    for (int y = 0; y < SIDE && picture.pixels; y++) {
        for (int x = 0; x < SIDE; x++) {
            float radius = vec2_distance(vec2((float)x, (float)y), vec2(11.5f, 11.5f));
            picture.pixels[y * SIDE + x] = radius > 6 && radius < 11 ? 0xff707478 : 0xff40a040;
        }
    }
    fault_t fault = {0};
    track_t *track = track_build(picture, &overrides, &report, &fault);
    if (track ? track_broken_bound(track) != NULL : !fault.text[0]) {
        abort();
    }
    track_free(track);
    return 0;
}
