#include "track/import/version1/ruling.h"

#include "track/import/palette.h"

enum {
    LEAST_LINES = 6, // each way
    LOOKS = 64,      // along a line
    PAPER_RANGE = 40,
    THICKEST_SHARE = 200, // a line is at most side / THICKEST_SHARE thick, or 3 pixels
};

// The picture as rows, or as columns.
typedef struct {
    uint32_t *pixels;
    int count, length, across, along;
} lines_t;

static int ink_of(uint32_t pixel) {
    uint32_t colour = palette_colour(pixel);
    return colour == PALETTE_CLEAR ? 0 : palette_difference(colour, 0xffffff);
}

static uint32_t *pixel_at(const lines_t *lines, int line, int at) {
    return lines->pixels + line * lines->across + at * lines->along;
}

static int count_paper(const lines_t *lines, int line) {
    int paper = 0;
    for (int look = 0; look < LOOKS; look++) {
        int at = look * (lines->length - 1) / (LOOKS - 1);
        paper += ink_of(*pixel_at(lines, line, at)) <= PAPER_RANGE;
    }
    return paper;
}

// Finds the next ruled line from `*end` on: it is from `*first` up to `*end`.
static bool find_next(const lines_t *lines, int *first, int *end) {
    int thickest = int_max(3, lines->count / THICKEST_SHARE);
    for (*first = *end; *first < lines->count; *first = *end + 1) {
        for (*end = *first; *end < lines->count && count_paper(lines, *end) == 0;) {
            ++*end;
        }
        if (*end > *first && *end - *first <= thickest) {
            return true;
        }
    }
    return false;
}

static bool is_ruled(const lines_t *lines) {
    int found = 0;
    for (int first, end = 0; found < LEAST_LINES && find_next(lines, &first, &end);) {
        found += end < lines->count && 2 * count_paper(lines, end) >= LOOKS;
    }
    return found == LEAST_LINES;
}

// Each pixel takes the bolder of those on either side, so a stroke that meets the line spans it.
static void erase(const lines_t *lines) {
    for (int first, end = 0; find_next(lines, &first, &end);) {
        int before = first > 0 ? first - 1 : end, after = end < lines->count ? end : first - 1;
        for (int at = 0; at < lines->length; at++) {
            uint32_t one = *pixel_at(lines, before, at), other = *pixel_at(lines, after, at);
            for (int line = first; line < end; line++) {
                *pixel_at(lines, line, at) = ink_of(one) > ink_of(other) ? one : other;
            }
        }
    }
}

void ruling_erase(image_t *picture) {
    const lines_t rows = {picture->pixels, picture->height, picture->width, picture->width, 1};
    const lines_t columns = {picture->pixels, picture->width, picture->height, 1, picture->width};
    if (is_ruled(&rows) && is_ruled(&columns)) {
        erase(&rows);
        erase(&columns);
    }
}
