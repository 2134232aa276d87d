// The picture on a second screen: the cabinet's marquee.
#pragma once

#include "app/video.h"
#include "cabinet/cabinet.h"

typedef struct {
    uint64_t shown;                     // a hash of the picture
    uint32_t pixels[CANVAS_MAX_PIXELS]; // never touched, and so not in memory, with one screen
} second_picture_t;

// Call now and then. Enlarging the picture can make a frame late, so that is done only when it has
// changed, and during play only for a screen that has none yet.
void second_picture_update(second_picture_t *picture, video_t *video, cabinet_t *cabinet);
