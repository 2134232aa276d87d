// What happens to a picture on its way to a cabinet: turns, mirrors, slants, rescaling, a table
// under it, uneven light, a hand's shadow, sensor noise and JPEG. It shares no code with the
// reader.
#pragma once

#include "base/picture.h"
#include "tests/support/track_route.h"

typedef struct {
    image_t image; // opaque; the caller frees it
    int quality;   // to save it at as a JPEG, or 0 for a PNG
    char story[160];
} track_photo_t;

// A seeded choice of those. `route` is moved to match. `zoom` enlarges the result.
track_photo_t track_photo_take(image_t original, uint64_t seed, float zoom, true_route_t *route);

// A photograph of a sheet on a table, with all of them.
track_photo_t track_photo_of_sheet(image_t original, uint64_t seed, float zoom,
                                   true_route_t *route);

typedef struct {
    int quality;
    int orientation; // for its EXIF data; 0 for none
    bool progressive;
} track_jpeg_t;

void track_photo_save_jpeg(const char *path, image_t image, track_jpeg_t options);
