// PNG pictures, through libpng. Safe to call from any thread.
#pragma once

#include "base/fault.h"
#include "base/image.h"

#include <stdint.h>

enum { PNG_MAX_SIDE = 8192 };

// Any colour type and depth becomes 8-bit ARGB as stored: gamma and colour profiles are ignored.
// Every pixel is kept, and the caller frees them. For an owner's pictures, which may be huge, see
// picture.h.
bool png_load(const char *path, image_t *image, fault_t *fault);

// Writes opaque 0x??RRGGBB pixels whose rows are `stride` pixels apart.
bool png_save(const char *path, const uint32_t *pixels, int width, int height, int stride,
              fault_t *fault);
