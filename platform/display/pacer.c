#include "platform/display/pacer.h"

#include "platform/system/clock.h"

#include <stdlib.h>

#define TICK (CLOCK_SECOND / 60)
// Within this of a tick, a refresh is a tick: 59.94 Hz plays a thousandth slow and never judders.
#define LOCK_WITHIN (TICK / 250)
// For the driver to latch a flip, and for the scheduler to wake us.
#define LEAST_MARGIN (2 * CLOCK_MILLISECOND)
#define CAUTION_STEP CLOCK_MILLISECOND

// Each frame forgets this fraction: a dear frame in about two seconds, a missed refresh in a
// minute.
enum { COST_MEMORY = 128, CAUTION_MEMORY = 4096 };

static int64_t clamp(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

void pacer_start(pacer_t *pacer, int64_t now) {
    // Until a frame has been measured, each gets a whole refresh.
    *pacer = (pacer_t){.period = TICK, .refresh = now, .deadline = now, .cost = TICK};
}

void pacer_shown(pacer_t *pacer, int64_t time, int64_t period) {
    if (pacer->in_time && time > pacer->deadline + period / 2) {
        pacer->caution = clamp(pacer->caution + CAUTION_STEP, 0, period);
    }
    pacer->in_time = false;
    pacer->refresh = time;
    pacer->period = period;
}

void pacer_run_free(pacer_t *pacer) {
    pacer->refresh = pacer->deadline;
    pacer->period = TICK;
}

// The first refresh after `now` that no frame has been made for.
static int64_t next_deadline(const pacer_t *pacer, int64_t now) {
    int64_t taken = pacer->deadline + pacer->period / 2;
    int64_t since = (now > taken ? now : taken) - pacer->refresh;
    return pacer->refresh + (since < 0 ? 1 : since / pacer->period + 1) * pacer->period;
}

int64_t pacer_plan(pacer_t *pacer, int64_t now) {
    int64_t lead = pacer->cost + pacer->cost / 4 + LEAST_MARGIN + pacer->caution;
    int64_t wake = next_deadline(pacer, now) - clamp(lead, 0, pacer->period);
    pacer->began = wake > now ? wake : now;
    return pacer->began;
}

pacer_frame_t pacer_begin(pacer_t *pacer, int64_t now) {
    int64_t deadline = next_deadline(pacer, now);
    pacer->owed += deadline - pacer->deadline;
    pacer->deadline = deadline;

    pacer_frame_t frame = {0};
    if (llabs(pacer->period - TICK) <= LOCK_WITHIN) {
        pacer->owed = clamp(pacer->owed, -TICK / 2, PACER_MAX_TICKS * pacer->period);
        frame.ticks = (int)((pacer->owed + pacer->period / 2) / pacer->period);
        pacer->owed -= frame.ticks * pacer->period;
        // The screen's clock and ours drift apart; forgive that before it adds up to a tick.
        pacer->owed -= clamp(pacer->owed, -LOCK_WITHIN, LOCK_WITHIN);
    } else {
        pacer->owed = clamp(pacer->owed, 1 - TICK, PACER_MAX_TICKS * TICK);
        frame.ticks = (int)((pacer->owed + TICK - 1) / TICK);
        pacer->owed -= frame.ticks * TICK;
        frame.rewind = (float)-pacer->owed / (float)(int)TICK;
    }
    return frame;
}

void pacer_end(pacer_t *pacer, int64_t now) {
    // Counted from when it was due, so that a late wake is allowed for too.
    int64_t cost = clamp(now - pacer->began, 0, pacer->period);
    pacer->cost -= pacer->cost / COST_MEMORY;
    pacer->cost = cost > pacer->cost ? cost : pacer->cost;
    pacer->caution -= pacer->caution / CAUTION_MEMORY;
    pacer->in_time = now < pacer->deadline;
}
