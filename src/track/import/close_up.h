// A drawing that is small on its sheet is studied again, on a sheet of its own.
#pragma once

#include "track/import/reading.h"

// The corners, in the viewer's pixels, of a box round the reading. False if it would show little
// more, or would leave out much of what is drawn.
bool close_up_frame(const reading_t *reading, const picture_t *picture, vec2_t corners[4]);
