// The scores and takings as they are stored, for reports. It waits for the disk, writes nothing,
// and works beside a running cabinet.
#pragma once

#include "cabinet/records/records.h"

// The caller frees it. A file that was never saved is empty; one that cannot be read is a fault,
// and gives NULL, since a report of nothing would mislead. `names` ends with NULL.
records_t *stored_records_read(const char *state, const char *const *names, fault_t *fault);

#define STORED_RECORDS_SCORES ((const char *const[]){CABINET_SCORES, CABINET_LAPS, NULL})
#define STORED_RECORDS_TAKINGS ((const char *const[]){CABINET_BOOKS, CABINET_TAKINGS, NULL})
