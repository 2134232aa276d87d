// The ruled lines of squared paper, which join every part of a drawing to every other.
#pragma once

#include "base/image.h"

// Paints out fine lines that cross white or clear paper from edge to edge, if there are many both
// ways. What is drawn over them stays whole.
void ruling_erase(image_t *picture);
