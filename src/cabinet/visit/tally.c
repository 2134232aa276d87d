#include "cabinet/visit/tally.h"

#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"

enum { MOST_WINS = 99 };

void tally_tick(tally_t *tally, bool playing) {
    tally->idle_ticks = playing ? 0 : tally->idle_ticks + 1;
    if (tally->idle_ticks == TALLY_MINUTES * 60 * SECOND) {
        *tally = (tally_t){0};
    }
}

void tally_add(tally_t *tally, int winners) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        tally->wins[seat] = int_min(MOST_WINS, tally->wins[seat] + has_seat(winners, seat));
    }
}
