// Shades that are made of dots, as in a black-and-white scan or an old paint program.
#pragma once

#include "base/image.h"

// Blurs a picture of few colours that is largely such dots. Any other is left as it is.
void dither_smooth(image_t *picture);
