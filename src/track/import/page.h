// Finds a sheet of paper, or any other four-sided area that lies on something else.
#pragma once

#include "base/arena.h"
#include "base/picture.h"
#include "math/vec2.h"

enum { PAGE_MOST = 2 };

typedef struct {
    vec2_t corners[4]; // clockwise from the top left, in the viewer's pixels
    float share;       // of the picture
    bool is_paper;     // pale, and lighter than what it lies on
} page_t;

// Gives the largest and then, as that may be a desk, the largest that is paper. Returns how many.
int page_find(const picture_t *picture, page_t pages[PAGE_MOST], arena_t *scratch);
