#include "cabinet/records/takings.h"

#include "base/count.h"

_Static_assert(sizeof(takings_t) == sizeof((takings_t){0}.counters), "every counter is stored");

static takings_count_t count_all(const takings_t *takings, const accounting_t *accounting) {
    takings_count_t all = {accounting->coins, 0, takings->credits_sold, takings->service_credits};
    for (int page = 0; page < accounting->page_count; page++) {
        all.plays = accounting_sum(all.plays, accounting->pages[page].plays);
    }
    return all;
}

takings_report_t takings_report(const takings_t *takings, const accounting_t *accounting,
                                const char *coin_value) {
    takings_count_t all = count_all(takings, accounting), then = takings->collected;
    takings_report_t report = {all,
                               {accounting_sum(all.coins, -then.coins),
                                accounting_sum(all.plays, -then.plays),
                                accounting_sum(all.credits_sold, -then.credits_sold),
                                accounting_sum(all.service_credits, -then.service_credits)}};
    report.valued = money_of_coins(coin_value, all.coins, &report.all_money) &&
                    money_of_coins(coin_value, report.since.coins, &report.since_money);
    return report;
}

void takings_collect(takings_t *takings, const accounting_t *accounting) {
    takings->collected = count_all(takings, accounting);
    takings->collections = accounting_sum(takings->collections, 1);
}

void takings_merge(takings_t *takings, const takings_t *before, const takings_t *found) {
    for (int i = 0; i < COUNT_OF(takings->counters); i++) {
        takings->counters[i] =
            accounting_sum(takings->counters[i], (int64_t)found->counters[i] - before->counters[i]);
    }
}

void takings_carry(bytes_t *bytes, takings_t *takings) {
    for (int i = 0; i < COUNT_OF(takings->counters); i++) {
        bytes_int(bytes, &takings->counters[i], 0, INT32_MAX);
    }
}
