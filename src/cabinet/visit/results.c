#include "cabinet/visit/results.h"

#include "cabinet/state.h"

static void enter_score(cabinet_t *cabinet, int seat) {
    const match_t *match = &cabinet->match;
    result_t *results = cabinet->party.results;
    score_unit_t unit = pick_mode(cabinet, match->pick)->unit;
    int32_t latest = match->status.scores[seat];
    int32_t banked = match->seats[seat].banked;
    results[seat].score = scores_beats(unit, latest, banked) ? latest : banked;
    scores_entry_t entry = {results[seat].score, cabinet->party.initials[seat]};
    int place = scores_add(&cabinet->records.scores, &match->key, unit, entry);
    if (place < 0) {
        return;
    }
    for (int other = 0; other < seat; other++) {
        if (results[other].place >= place && ++results[other].place == SCORES_PLACES) {
            results[other].place = -1;
        }
    }
    results[seat].place = place;
    cabinet->records.scores_changed = true;
}

static void enter_lap(cabinet_t *cabinet, int leg) {
    const match_t *match = &cabinet->match;
    records_t *records = &cabinet->records;
    game_lap_t lap = match->status.laps[leg];
    if (lap.lap_ticks <= 0) {
        return;
    }
    uint64_t track = match->tracks[leg]->id;
    if (!lap_records_add(&records->laps,
                         (lap_record_t){track, lap.lap_ticks, cabinet->party.initials[lap.seat]})) {
        return;
    }
    // A short shelf can put one track in a cup twice, and only the better lap stands.
    for (int earlier = 0; earlier < leg; earlier++) {
        if (match->tracks[earlier]->id == track) {
            cabinet->party.results[match->status.laps[earlier].seat].lap_records &= ~(1 << earlier);
        }
    }
    cabinet->party.results[lap.seat].lap_records |= 1 << leg;
    records->laps_changed = true;
    if (lap.ghost) {
        records->new_ghosts[leg].track = track;
        records->new_ghosts[leg].ghost = *lap.ghost;
        records->new_ghosts[leg].ghost.lap_ticks = lap.lap_ticks;
        records->ghost_changed[leg] = true;
    }
}

void results_enter(cabinet_t *cabinet) {
    party_t *party = &cabinet->party;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        party->results[seat] = (result_t){.place = -1};
        if (!party->initials[seat].letters[0]) {
            party->initials[seat] = (initials_t){"AAA"};
        }
        if (has_seat(cabinet->match.entered, seat)) {
            enter_score(cabinet, seat);
        }
    }
    for (int leg = 0; leg < pick_mode(cabinet, cabinet->match.pick)->tracks; leg++) {
        enter_lap(cabinet, leg);
    }
}

int results_winners(const cabinet_t *cabinet) {
    int winners = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const result_t *result = &cabinet->party.results[seat];
        winners |= (result->place >= 0 || result->lap_records) << seat;
    }
    return winners;
}

void results_sign(cabinet_t *cabinet, int seat) {
    records_t *records = &cabinet->records;
    const result_t *result = &cabinet->party.results[seat];
    if (result->place >= 0) {
        scores_table_t *table = scores_find(&records->scores, &cabinet->match.key);
        table->entries[result->place].initials = cabinet->party.initials[seat];
        records->scores_changed = true;
    }
    for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
        if (result->lap_records & 1 << leg) {
            lap_record_t *record = lap_records_find(&records->laps, cabinet->match.tracks[leg]->id);
            record->initials = cabinet->party.initials[seat];
            records->laps_changed = true;
        }
    }
}
