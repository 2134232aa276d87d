// What has been taken, in all and since the cash box was last emptied. Coins and plays are the
// accounts' own, so those taken while an older version was installed still count.
#pragma once

#include "cabinet/records/accounting.h"
#include "settings/money.h"

typedef struct {
    int32_t coins, plays;
    int32_t credits_sold, service_credits;
} takings_count_t;

// Ready when zeroed. Counters stop at their largest value.
typedef union {
    struct {
        int32_t credits_sold, service_credits;
        int32_t collections;
        takings_count_t collected; // all that had been taken at the last
    };
    int32_t counters[7]; // the same, as they are stored
} takings_t;

typedef struct {
    takings_count_t all, since; // the last collection
    bool valued;                // a coin has a value, so there are sums of money
    money_t all_money, since_money;
} takings_report_t;

takings_report_t takings_report(const takings_t *takings, const accounting_t *accounting,
                                const char *coin_value);
void takings_collect(takings_t *takings, const accounting_t *accounting);

// From `before` plus some changes to `found` plus the same changes.
void takings_merge(takings_t *takings, const takings_t *before, const takings_t *found);

// Packs or unpacks.
void takings_carry(bytes_t *bytes, takings_t *takings);
