#include "cabinet/visit/results.h"

#include "cabinet/records/rude.h"

#include <string.h>

static void drop_claim(results_t *results, int index) {
    memmove(results->claims + index, results->claims + index + 1,
            (size_t)(--results->claim_count - index) * sizeof *results->claims);
}

// It pushes the claims below it down their table, or takes the place of one to a slower lap.
static void add_claim(results_t *results, records_t *records, results_claim_t claim) {
    const scores_table_t *table = scores_find(&records->scores, &claim.key);
    for (int index = results->claim_count - 1; index >= 0; index--) {
        results_claim_t *other = &results->claims[index];
        bool pushed = claim.place >= 0 && other->place >= claim.place &&
                      scores_find(&records->scores, &other->key) == table;
        other->place += pushed;
        if (other->place == SCORES_PLACES ||
            (claim.place < 0 && other->place < 0 && other->track == claim.track)) {
            drop_claim(results, index);
        }
    }
    if (results->claim_count == RESULTS_UNSIGNED) {
        drop_claim(results, 0);
    }
    claim.latest = true;
    results->claims[results->claim_count++] = claim;
}

static void enter_score(results_t *results, records_t *records, int seat) {
    const match_result_t *match = &results->match;
    scores_entry_t entry = {match->scores[seat], results->initials[seat]};
    int place = scores_add(&records->scores, &match->key, pick_mode(match->pick)->unit, entry);
    if (place >= 0) {
        add_claim(results, records, (results_claim_t){seat, entry.score, match->key, place});
        records->scores_changed = true;
    }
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
    add_claim(results, records, (results_claim_t){lap.seat, lap.lap_ticks, .place = -1, track});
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
    for (int index = 0; index < results->claim_count; index++) {
        results->claims[index].latest = false;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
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

static const results_claim_t *find_latest(const results_t *results, int seat, bool lap) {
    for (int index = 0; index < results->claim_count; index++) {
        const results_claim_t *claim = &results->claims[index];
        if (claim->latest && claim->seat == seat && (claim->place < 0) == lap) {
            return claim;
        }
    }
    return NULL;
}

int results_place(const results_t *results, int seat) {
    const results_claim_t *claim = find_latest(results, seat, false);
    return claim ? claim->place : -1;
}

bool results_has_lap(const results_t *results, int seat) {
    return find_latest(results, seat, true);
}

int results_earners(const results_t *results) {
    int earners = 0;
    for (int index = 0; index < results->claim_count; index++) {
        earners |= 1 << results->claims[index].seat;
    }
    return earners;
}

// The owner may have deleted scores in the meantime.
static void sign(const results_claim_t *claim, records_t *records, initials_t initials) {
    lap_record_t *lap = lap_records_find(&records->laps, claim->track);
    scores_table_t *table = scores_find(&records->scores, &claim->key);
    if (claim->place < 0 && lap && lap->ticks == claim->score) {
        lap->initials = initials;
        records->laps_changed = true;
    } else if (claim->place >= 0 && table && table->entries[claim->place].score == claim->score) {
        table->entries[claim->place].initials = initials;
        records->scores_changed = true;
    }
}

void results_sign(const results_t *results, records_t *records, int seat) {
    for (int index = 0; index < results->claim_count; index++) {
        if (results->claims[index].seat == seat) {
            sign(&results->claims[index], records, results->initials[seat]);
        }
    }
}

void results_close(results_t *results) {
    results->claim_count = 0;
}
