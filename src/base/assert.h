// ASSERT states what a header promises. Builds with a sanitizer check it; in the others it costs
// nothing, since a cabinet that plays on is better than one that stops.
#pragma once

#ifdef OMNIBUS_CHECKED
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(!(condition)))
#endif
