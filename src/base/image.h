// A picture in memory.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t *pixels; // 0xAARRGGBB with straight alpha, top row first, no padding
    int width, height;
} image_t;
