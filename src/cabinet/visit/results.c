#include "cabinet/visit/results.h"

#include "cabinet/records/rude.h"

#include <string.h>

static void enter_score(results_t *results, records_t *records, int seat) {
    const match_result_t *match = &results->match;
    scores_entry_t entry = {match->scores[seat], results->initials[seat]};
    int place = scores_add(&records->scores, &match->key, pick_mode(match->pick)->unit, entry);
    if (place < 0) {
        return;
    }
    for (int other = 0; other < seat; other++) {
        if (results->places[other] >= place && ++results->places[other] == SCORES_PLACES) {
            results->places[other] = -1;
        }
    }
    results->places[seat] = place;
    records->scores_changed = true;
}

static void enter_lap(results_t *results, records_t *records, int leg) {
    const match_result_t *match = &results->match;
    game_lap_t lap = match->laps[leg];
    uint64_t track = match->tracks[leg];
    if (lap.lap_ticks <= 0 ||
        !lap_records_add(&records->laps,
                         (lap_record_t){track, lap.lap_ticks, results->initials[lap.seat]})) {
        return;
    }
    // With few tracks a cup may have one twice, and only the better lap stands.
    for (int earlier = 0; earlier < leg; earlier++) {
        if (match->tracks[earlier] == track) {
            results->lap_records[match->laps[earlier].seat] &= ~(1 << earlier);
        }
    }
    results->lap_records[lap.seat] |= 1 << leg;
    records->laps_changed = true;
    if (lap.ghost) {
        records->new_ghosts[leg].track = track;
        records->new_ghosts[leg].ghost = *lap.ghost;
        records->new_ghosts[leg].ghost.lap_ticks = lap.lap_ticks;
        records->ghost_changed[leg] = true;
    }
}

void results_enter(results_t *results, records_t *records, match_result_t match) {
    results->match = match;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        results->places[seat] = -1;
        results->lap_records[seat] = 0;
        // A score is stored before it is signed, and refused letters may still be on the reels.
        if (!results->initials[seat].letters[0] || rude_initials(results->initials[seat])) {
            results->initials[seat] = (initials_t){"AAA"};
        }
        if (has_seat(match.seats, seat)) {
            enter_score(results, records, seat);
        }
    }
    for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
        enter_lap(results, records, leg);
    }
}

static void claim(results_t *results, int seat, uint64_t track, int32_t score) {
    if (results->earlier_count == RESULTS_UNSIGNED) {
        memmove(results->earlier, results->earlier + 1,
                (size_t)--results->earlier_count * sizeof *results->earlier);
    }
    results->earlier[results->earlier_count++] =
        (results_claim_t){seat, results->match.key, track, {score, results->initials[seat]}};
}

void results_defer(results_t *results) {
    const match_result_t *match = &results->match;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (results->places[seat] >= 0) {
            claim(results, seat, 0, match->scores[seat]);
        }
        for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
            if (results->lap_records[seat] & 1 << leg) {
                claim(results, seat, match->tracks[leg], match->laps[leg].lap_ticks);
            }
        }
    }
}

void results_close(results_t *results) {
    results->earlier_count = 0;
}

// It may have moved down its table, or been beaten, since.
static void sign_claim(const results_t *results, records_t *records, const results_claim_t *claim) {
    lap_record_t *lap = claim->track ? lap_records_find(&records->laps, claim->track) : NULL;
    if (lap && lap->ticks == claim->entry.score) {
        lap->initials = results->initials[claim->seat];
        records->laps_changed = true;
    }
    scores_table_t *table = claim->track ? NULL : scores_find(&records->scores, &claim->key);
    for (int place = 0; table && place < table->count; place++) {
        scores_entry_t *entry = &table->entries[place];
        if (entry->score == claim->entry.score &&
            strcmp(entry->initials.letters, claim->entry.initials.letters) == 0) {
            entry->initials = results->initials[claim->seat];
            records->scores_changed = true;
            return;
        }
    }
}

int results_earners(const results_t *results) {
    int earners = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        earners |= (results->places[seat] >= 0 || results->lap_records[seat]) << seat;
    }
    for (int index = 0; index < results->earlier_count; index++) {
        earners |= 1 << results->earlier[index].seat;
    }
    return earners;
}

void results_sign(const results_t *results, records_t *records, int seat) {
    for (int index = 0; index < results->earlier_count; index++) {
        if (results->earlier[index].seat == seat) {
            sign_claim(results, records, &results->earlier[index]);
        }
    }
    if (results->places[seat] >= 0) {
        scores_table_t *table = scores_find(&records->scores, &results->match.key);
        table->entries[results->places[seat]].initials = results->initials[seat];
        records->scores_changed = true;
    }
    for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
        if (results->lap_records[seat] & 1 << leg) {
            lap_records_find(&records->laps, results->match.tracks[leg])->initials =
                results->initials[seat];
            records->laps_changed = true;
        }
    }
}
