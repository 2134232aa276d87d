// Players in order of merit.
#pragma once

#include "controls/controls.h"

typedef struct {
    int count;
    int order[SEAT_COUNT]; // `count` seats, the best first
    int ranks[SEAT_COUNT]; // by seat: how many did better, so that ties share
    int winners;           // a bit for each of the best; none if nobody was beaten
} ranking_t;

// Of these seats, a bit each. More merit is better.
ranking_t ranking_make(int seats, const int32_t merits[SEAT_COUNT]);
