// The best readings so far: one for each different route, and the best road that does not close.
#pragma once

#include "track/import/reading.h"

enum { SHORTLIST_LENGTH = 4 };

typedef struct {
    reading_t laps[SHORTLIST_LENGTH + 1]; // best first; the last is room to work in
    int count;
    reading_t open; // its score is 0 if there is none
    reading_t band; // likewise, the best lap that is broad or between two lines, which may have no
                    // place above
} shortlist_t;

shortlist_t shortlist_create(arena_t *arena);

// Measures the reading, and keeps a copy if it earns a place.
void shortlist_offer(shortlist_t *list, reading_t *reading);

// The same for an open road that has its score already.
void shortlist_offer_open(shortlist_t *list, const reading_t *open);

// A thin line scores well for being even. So it gives way to the road that it is an edge of, if
// that is plainly a road, or if the next best lap is its other edge.
void shortlist_demote_edges(shortlist_t *list);

// Of the laps and the open road. Its score is 0 if there is none.
const reading_t *shortlist_best(const shortlist_t *list);

// Whether the best lap is so plainly a road that no other reading of the same ground is needed.
bool shortlist_is_settled(const shortlist_t *list);

// Whether several layers plainly show the best lap, and it is drawn in lines.
bool shortlist_is_agreed(const shortlist_t *list);
