// Each track's record lap, and the ghost of it.
#pragma once

#include "cabinet/records/scores.h"

enum { LAPS_MAX_RECORDS = 1024 }; // beyond this, the oldest is dropped

typedef struct {
    uint64_t track;
    int32_t ticks;
    initials_t initials;
} lap_record_t;

// Ready when zeroed.
typedef struct {
    int32_t count;
    lap_record_t records[LAPS_MAX_RECORDS]; // the newest is last
} laps_t;

typedef struct {
    uint64_t track;
    ghost_t ghost;
} lap_ghost_t;

// NULL if the track has no record.
lap_record_t *laps_find(laps_t *laps, uint64_t track);

// True if it is a new record.
bool laps_add(laps_t *laps, lap_record_t lap);

// Whether this is the ghost of the standing record. One left from before a reset is not.
bool laps_owns_ghost(laps_t *laps, const lap_ghost_t *ghost);

void laps_ghost_name(uint64_t track, char *name, size_t size);

// Each packs or unpacks.
void laps_carry(bytes_t *bytes, laps_t *laps);
void laps_carry_ghost(bytes_t *bytes, lap_ghost_t *kept);
