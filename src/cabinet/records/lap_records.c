#include "cabinet/records/lap_records.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Far beyond any track, yet safe to turn into a pixel's place.
static const float FARTHEST = 1e6f;

lap_record_t *lap_records_find(lap_records_t *laps, uint64_t track) {
    for (int index = 0; index < laps->count; index++) {
        if (laps->records[index].track == track) {
            return &laps->records[index];
        }
    }
    return NULL;
}

void lap_records_remove(lap_records_t *laps, lap_record_t *lap) {
    laps->count--;
    memmove(lap, lap + 1, (size_t)(laps->records + laps->count - lap) * sizeof *lap);
}

bool lap_records_add(lap_records_t *laps, lap_record_t lap) {
    lap_record_t *old = lap_records_find(laps, lap.track);
    if (!scores_beats(SCORE_QUICKEST, lap.ticks, old ? old->ticks : 0)) {
        return false;
    }
    if (old || laps->count == LAP_RECORDS_MAX) {
        lap_records_remove(laps, old ? old : laps->records);
    }
    laps->records[laps->count++] = lap;
    return true;
}

bool lap_records_owns_ghost(lap_records_t *laps, const lap_ghost_t *ghost) {
    const lap_record_t *record = lap_records_find(laps, ghost->track);
    return record && record->ticks == ghost->ghost.lap_ticks;
}

void lap_records_ghost_name(uint64_t track, char *name, size_t size) {
    snprintf(name, size, "ghost-%016" PRIx64, track);
}

void lap_records_carry(bytes_t *bytes, lap_records_t *laps) {
    bytes_int(bytes, &laps->count, 0, LAP_RECORDS_MAX);
    for (int index = 0; index < laps->count; index++) {
        lap_record_t *record = &laps->records[index];
        bytes_u64(bytes, &record->track);
        bytes_int(bytes, &record->ticks, 1, INT32_MAX);
        bytes_text(bytes, record->initials.letters, sizeof record->initials.letters);
    }
}

void lap_records_carry_ghost(bytes_t *bytes, lap_ghost_t *kept) {
    ghost_t *ghost = &kept->ghost;
    bytes_u64(bytes, &kept->track);
    bytes_int(bytes, &ghost->lap_ticks, 1, INT32_MAX);
    bytes_int(bytes, &ghost->vehicle, 0, UINT8_MAX);
    bytes_int(bytes, &ghost->count, 1, GHOST_MAX_POINTS);
    for (int index = 0; index < ghost->count && !bytes->failed; index++) {
        bytes_float(bytes, &ghost->points[index].x, FARTHEST);
        bytes_float(bytes, &ghost->points[index].y, FARTHEST);
        bytes_float(bytes, &ghost->points[index].heading, FARTHEST);
    }
}
