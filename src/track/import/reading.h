// One way to understand a picture: a line and its widths, with how much like a road it is.
#pragma once

#include "track/import/sheet.h"
#include "track/loop.h"

enum {
    READING_MAX_POINTS = 4096,
    READING_WIDEST_LINE = 12, // a wider road has room for kerbs and markings
};

// Lengths and places are the sheet's pixels.
typedef struct {
    const sheet_t *sheet;
    loop_t line;        // evenly spaced
    float *half_widths; // at each point
    bool is_open;       // the line has two ends, and cannot be raced
    bool is_outlined;   // the road is the space between two drawn edges
    bool is_released;   // version 1.0.0 raced it, so it wins a near tie
    bool is_dashed;
    bool is_bridged; // by a guess, at `bridge`
    vec2_t bridge;
    bool has_offshoot; // road that may be part of the track is left out, at `offshoot`
    vec2_t offshoot;
    float share_used; // of the connected road that it was found in
    uint32_t layers;  // a bit for each layer of its sheet that plainly shows this route

    // The rest is set by reading_measure.
    float length, width;     // the width is the median
    int contrast;            // of its edges
    int crossings, barriers; // a barrier is anything drawn right across it
    bool merges;             // it runs into itself without plainly crossing
    float evenness;          // 0 to 1, of its width
    float clarity;           // 0 to 1: the part of its quality that does not depend on its shape
    float quality;           // 0 to 1: how much like a road it is, whatever its size
    float score;             // that, and how likely it is to be what the picture is of
} reading_t;

// The one measure by which every reading is judged. It looks only at the sheet and the line, never
// at how the line was found. It also evens out the widths, which removes teeth and blobs.
void reading_measure(reading_t *reading);

// An open line stops at its ends, and a closed one goes round.
static inline int reading_index(const reading_t *reading, int index) {
    int count = reading->line.count;
    return index >= 0 && index < count ? index
           : reading->is_open          ? int_clamp(index, 0, count - 1)
                                       : int_wrap(index, count);
}

// At least 1.
static inline int reading_points_in(const reading_t *reading, float length) {
    return int_max(float_round(length * (float)reading->line.count / reading->length), 1);
}

// The median of `half_widths` within about two road widths of a point.
float reading_usual_half(const reading_t *reading, const float *half_widths, int index);

// The index of the point nearest to a place.
int reading_nearest(const reading_t *reading, vec2_t place);

// A place on another reading's sheet, on this one's.
vec2_t reading_place_from(const reading_t *reading, const reading_t *other, vec2_t place);

// The share of one reading's line that lies on another's road, or within `slack` of its own
// sheet's span from it. They may be on different sheets.
float reading_share_on(const reading_t *reading, const reading_t *road, float slack);

// How far a reading gets from another's line, and where, both in the viewer's pixels.
float reading_farthest_from(const reading_t *reading, const reading_t *other, vec2_t *place);

// Whether two closed readings go the same way round, in either direction.
bool reading_same_route(const reading_t *one, const reading_t *other);

// Whether it is open, with an end at the sheet's border.
bool reading_leaves_sheet(const reading_t *reading);

// Sets the cells of the reading's sheet that are its road, or its kerbs.
void reading_paint(const reading_t *reading, uint8_t *mask);

// Sorts the values, and returns the one that is `share` of the way up.
float reading_percentile(float *values, int count, float share);
