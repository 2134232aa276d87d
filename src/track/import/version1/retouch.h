// Makes a picture look as if it had been drawn in a paint program, before it is read.
#pragma once

#include "base/image.h"
#include "track/scratch.h"

// A photograph of paper loses its shadows, squared paper its lines and a dithered picture its dots,
// and a drawing made wholly in see-through ink becomes opaque. Any other picture is left as it is.
void retouch_picture(image_t *picture, arena_t *scratch);
