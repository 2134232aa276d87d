// Where stretches of road stop, and the local mending of the gaps between them.
#pragma once

#include "track/import/reading.h"

enum { ENDS_MOST = 200 };

typedef struct {
    vec2_t place, heading; // the heading points out of the road
    float half_width;
} road_end_t;

// The middle lines of a mask, with their dead ends.
typedef struct {
    const sheet_t *sheet;
    const uint16_t *depths;
    uint8_t *middle;
    road_end_t list[ENDS_MOST];
    int count;
} ends_t;

typedef struct {
    vec2_t places[ENDS_MOST]; // of the guesses: those that are long, or cross bare ground
    int guess_count, count;
} bridges_t;

ends_t *ends_find(const sheet_t *sheet, const uint8_t *mask, const uint16_t *depths);

// Paints road into `mask` between ends that face each other across paint of any kind, or across at
// most `slip` pixels of `ground`. An end that just misses another stretch is joined to it.
bridges_t *ends_bridge(const ends_t *ends, uint32_t ground, float slip, uint8_t *mask);

// The longest way along the middle lines of the piece that holds most of them. False if it is
// short.
bool ends_longest_way(const ends_t *ends, reading_t *reading);
