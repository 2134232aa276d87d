// What has been taken, in all and since the cash box was last emptied. Coins and plays are the
// accounts' own, so those taken while an older version was installed still count.
#pragma once

#include "cabinet/records/accounting.h"

typedef struct {
    int32_t coins, plays;
    int32_t credits_sold, service_credits;
} takings_count_t;

// Ready when zeroed. Counters stop at their largest value.
typedef struct {
    int32_t credits_sold, service_credits;
    int32_t collections;
    takings_count_t collected; // all that had been taken at the last
} takings_t;

void takings_count_credits(takings_t *takings, int sold, int service);

takings_count_t takings_in_all(const takings_t *takings, const accounting_t *accounting);
takings_count_t takings_since_collection(const takings_t *takings, const accounting_t *accounting);
void takings_collect(takings_t *takings, const accounting_t *accounting);

// From `before` plus some changes to `found` plus the same changes.
void takings_merge(takings_t *takings, const takings_t *before, const takings_t *found);

// Packs or unpacks.
void takings_carry(bytes_t *bytes, takings_t *takings);
