// Any bytes as a PNG file: a picture within the limits, or a fault that names the file.
#include "platform/image/decoder.h"
#include "platform/image/png.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { FIRST_CHUNK = 8, CHUNK_FRAME = 12, WIDTH_AT = 16, HEIGHT_AT = 20, MOST_PIXELS = 1 << 20 };

static uint32_t number_at(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

// Otherwise nearly every change would be stopped by a checksum.
static void mend_checksums(uint8_t *bytes, size_t size) {
    for (size_t at = FIRST_CHUNK; at + CHUNK_FRAME <= size;) {
        uint32_t length = number_at(bytes + at);
        if (length > size - at - CHUNK_FRAME) {
            return;
        }
        uLong crc = crc32(0, bytes + at + 4, length + 4);
        at += length + CHUNK_FRAME;
        for (int i = 0; i < 4; i++) {
            bytes[at - 1 - i] = (uint8_t)(crc >> 8 * i);
        }
    }
}

// Allowed, but so slow that little else would be tried.
static bool is_large(const uint8_t *bytes, size_t size) {
    uint64_t width = size >= HEIGHT_AT + 4 ? number_at(bytes + WIDTH_AT) : 0;
    uint64_t height = width ? number_at(bytes + HEIGHT_AT) : 0;
    return width <= PNG_MAX_SIDE && height <= PNG_MAX_SIDE && width * height > MOST_PIXELS;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t *mended = is_large(bytes, size) ? NULL : malloc(size ? size : 1);
    if (!mended) {
        return 0;
    }
    mend_checksums(memcpy(mended, bytes, size), size);
    FILE *file = fmemopen(mended, size, "rb");
    picture_t picture;
    fault_t fault = {0};
    bool decoded = decoder_read_png(file, "fuzz.png", 0, &picture, &fault);
    image_t image = picture.image;
    bool sound = decoded ? image.pixels && image.width > 0 && image.width <= PNG_MAX_SIDE &&
                               image.height > 0 && image.height <= PNG_MAX_SIDE
                         : !image.pixels && strstr(fault.text, "fuzz.png");
    if (!sound) {
        abort();
    }
    picture_free(&picture);
    fclose(file);
    free(mended);
    return 0;
}
