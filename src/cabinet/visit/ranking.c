#include "cabinet/visit/ranking.h"

#include "cabinet/ui/keys.h"

ranking_t ranking_make(int seats, const int32_t merits[SEAT_COUNT]) {
    ranking_t ranking = {.count = count_seats(seats)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!has_seat(seats, seat)) {
            continue;
        }
        int level_ahead = 0;
        for (int other = 0; other < SEAT_COUNT; other++) {
            ranking.ranks[seat] += has_seat(seats, other) && merits[other] > merits[seat];
            level_ahead += has_seat(seats, other) && merits[other] == merits[seat] && other < seat;
        }
        ranking.order[ranking.ranks[seat] + level_ahead] = seat;
        ranking.winners |= !ranking.ranks[seat] << seat;
    }
    ranking.winners = ranking.winners == seats ? 0 : ranking.winners;
    return ranking;
}
