// A road from a start to a finish, drawn as two edges with a line across each end, is one closed
// line. What gives it away is that the space inside is a road itself.
#pragma once

#include "track/import/shortlist.h"

// If the best lap is such an outline, the road inside becomes the list's open road: a better one,
// or only a close rival if a long, thin lap would look the same, being straight or round at its
// ends.
void ribbon_find(shortlist_t *list);
