// Any bytes as the NAME.ini of a small ring: whatever they set gives a sound track or a reason.
#include "tests/support/track_bounds.h"
#include "track/build.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { SIDE = 24, KEYS = 11 };

// Whether this key has not yet had a value of this sign and power of two.
static bool is_new(int key, float value) {
    static bool seen[KEYS][512];
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bool was_seen = seen[key][bits >> 23];
    seen[key][bits >> 23] = true;
    return !was_seen;
}

// A track takes a thousand times as long as the text, and most mutations set nothing new.
static bool is_worth_building(const track_overrides_t *set) {
    vec2_t ramp = set->ramps[int_max(set->ramp_count - 1, 0)];
    const float values[KEYS] = {set->scale,
                                set->start.x,
                                set->start.y,
                                ramp.x,
                                ramp.y,
                                (float)set->ramp_count,
                                (float)set->reading,
                                (float)set->direction,
                                (float)set->look,
                                (float)set->road_colour,
                                (float)set->grey_tolerance};
    bool any = false;
    for (int key = 0; key < KEYS; key++) {
        any |= is_new(key, values[key]);
    }
    return any;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    track_report_t report = {0};
    track_overrides_t overrides = track_overrides_read(bytes, size, "fuzz.ini", &report);
    if (!is_worth_building(&overrides)) {
        return 0;
    }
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
