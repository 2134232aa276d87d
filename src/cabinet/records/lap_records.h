// Each track's record lap, and the ghost of it.
#pragma once

#include "cabinet/records/scores.h"

enum { LAP_RECORDS_MAX = 1024 }; // beyond this, the oldest is dropped

typedef struct {
    uint64_t track;
    int32_t ticks;
    initials_t initials;
} lap_record_t;

// Ready when zeroed.
typedef struct {
    int32_t count;
    lap_record_t records[LAP_RECORDS_MAX]; // the newest is last
} lap_records_t;

typedef struct {
    uint64_t track;
    ghost_t ghost;
} lap_ghost_t;

// NULL if the track has no record.
lap_record_t *lap_records_find(lap_records_t *laps, uint64_t track);

// True if it is a new record.
bool lap_records_add(lap_records_t *laps, lap_record_t lap);

void lap_records_remove(lap_records_t *laps, lap_record_t *lap);

// Whether this is the ghost of the standing record. One left from before a reset is not.
bool lap_records_owns_ghost(lap_records_t *laps, const lap_ghost_t *ghost);

void lap_records_ghost_name(uint64_t track, char *name, size_t size);

// Each packs or unpacks.
void lap_records_carry(bytes_t *bytes, lap_records_t *laps);
void lap_records_carry_ghost(bytes_t *bytes, lap_ghost_t *kept);
