// The best readings so far: one for each different route, and the best road that does not close.
#pragma once

#include "track/import/reading.h"

enum { SHORTLIST_LENGTH = 4 };

typedef struct {
    reading_t laps[SHORTLIST_LENGTH + 1]; // best first; the last is room to work in
    int count;
    reading_t open; // its score is 0 if there is none
} shortlist_t;

shortlist_t shortlist_create(arena_t *arena);

// Measures the reading, and keeps a copy if it earns a place.
void shortlist_offer(shortlist_t *list, reading_t *reading);

// Whether the best lap is so plainly a road that no other reading of the same ground is needed.
bool shortlist_is_settled(const shortlist_t *list);
