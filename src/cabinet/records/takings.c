#include "cabinet/records/takings.h"

#include "base/count.h"

// In the order in which they are stored.
static const size_t counters[] = {
    offsetof(takings_t, credits_sold),
    offsetof(takings_t, service_credits),
    offsetof(takings_t, collections),
    offsetof(takings_t, collected.coins),
    offsetof(takings_t, collected.plays),
    offsetof(takings_t, collected.credits_sold),
    offsetof(takings_t, collected.service_credits),
};

static int32_t *counter(const takings_t *takings, int index) {
    return (int32_t *)((const char *)takings + counters[index]);
}

void takings_count_credits(takings_t *takings, int sold, int service) {
    takings->credits_sold = accounting_sum(takings->credits_sold, sold);
    takings->service_credits = accounting_sum(takings->service_credits, service);
}

takings_count_t takings_in_all(const takings_t *takings, const accounting_t *accounting) {
    takings_count_t all = {accounting->coins, 0, takings->credits_sold, takings->service_credits};
    for (int page = 0; page < accounting->page_count; page++) {
        all.plays = accounting_sum(all.plays, accounting->pages[page].plays);
    }
    return all;
}

takings_count_t takings_since_collection(const takings_t *takings, const accounting_t *accounting) {
    takings_count_t all = takings_in_all(takings, accounting), then = takings->collected;
    return (takings_count_t){accounting_sum(all.coins, -then.coins),
                             accounting_sum(all.plays, -then.plays),
                             accounting_sum(all.credits_sold, -then.credits_sold),
                             accounting_sum(all.service_credits, -then.service_credits)};
}

void takings_collect(takings_t *takings, const accounting_t *accounting) {
    takings->collected = takings_in_all(takings, accounting);
    takings->collections = accounting_sum(takings->collections, 1);
}

void takings_merge(takings_t *takings, const takings_t *before, const takings_t *found) {
    for (int i = 0; i < COUNT_OF(counters); i++) {
        *counter(takings, i) =
            accounting_sum(*counter(takings, i), (int64_t)*counter(found, i) - *counter(before, i));
    }
}

void takings_carry(bytes_t *bytes, takings_t *takings) {
    for (int i = 0; i < COUNT_OF(counters); i++) {
        bytes_int(bytes, counter(takings, i), 0, INT32_MAX);
    }
}
