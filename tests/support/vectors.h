// The reference trajectories in tests/data/vectors, worked out in double precision.
#pragma once

enum { VECTORS_MAX_ROWS = 1000, VECTORS_MAX_COLUMNS = 12 };

typedef struct {
    double rows[VECTORS_MAX_ROWS][VECTORS_MAX_COLUMNS];
    int count;
} vectors_t;

// The numbers under the header of NAME.csv, valid until the next call. Aborts if there are none.
const vectors_t *vectors_read(const char *name);
