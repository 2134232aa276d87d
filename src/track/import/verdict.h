// What the best readings come to: a lap to race, with any doubts, or the reason why there is none.
#pragma once

#include "track/import/shortlist.h"
#include "track/overrides.h"

// The lap to race, or NULL. Sets the report's reading_count.
const reading_t *verdict_choose(const shortlist_t *list, const track_overrides_t *overrides,
                                track_report_t *report);

// Warns of every guess that the chosen lap rests on, and of a rival that is nearly as good.
void verdict_warn(const shortlist_t *list, const reading_t *chosen, track_report_t *report);

// Gives the cause and the cure, and sets the report's gap. Always false.
bool verdict_refuse(const shortlist_t *list, const picture_t *picture, arena_t *scratch,
                    const track_overrides_t *overrides, track_report_t *report, fault_t *fault);
