#include "cabinet/visit/party.h"

enum { LEAST_GAMES = 2 };

static bool suits(const catalogue_t *catalogue, pick_t pick) {
    return pick_mode(pick)->party && catalogue_playable(catalogue, pick, PARTY_LEAST_PLAYERS);
}

static int count_modes(const catalogue_t *catalogue, const game_t *game) {
    int count = 0;
    for (pick_t pick = {game}; pick.mode < game->mode_count; pick.mode++) {
        count += suits(catalogue, pick);
    }
    return count;
}

// Lists the games that have a round to give, and returns how many. None if they are too few.
static int list_games(const catalogue_t *catalogue, const game_t *games[GAMES_MAX]) {
    int offered = catalogue_offered_games(catalogue, games), count = 0;
    for (int index = 0; index < offered; index++) {

        games[count] = games[index];
        count += count_modes(catalogue, games[index]) > 0;
    }
    return count >= LEAST_GAMES ? count : 0;
}

bool party_on_offer(const catalogue_t *catalogue) {
    const game_t *games[GAMES_MAX];
    return list_games(catalogue, games);
}

// A built-in one that the Party lacks, if there is any: an owner's may take minutes to get round.
static uint64_t draw_track(const catalogue_t *catalogue, const party_t *party, rng_t *rng) {
    int place = rng_below(rng, catalogue->track_count);
    for (int index = 0, seen = 0; index < catalogue->track_count; index++) {
        bool fresh = catalogue->tracks[index].built_in[0];
        for (int round = 0; round < party->count; round++) {
            fresh &= party->rounds[round].track != catalogue->tracks[index].key;
        }
        place = fresh && rng_below(rng, ++seen) == 0 ? index : place;
    }
    return catalogue->tracks[place].key;
}

party_t party_plan(const catalogue_t *catalogue, rng_t *rng) {
    const game_t *games[GAMES_MAX];
    int count = list_games(catalogue, games);
    int first = rng_below(rng, count);
    party_t party = {.count = count ? PARTY_ROUNDS : 0};
    for (int round = 0; round < party.count; round++) {
        pick_t pick = {games[(first + round) % count], .track = draw_track(catalogue, &party, rng)};
        int steps = round < count ? 1 + rng_below(rng, count_modes(catalogue, pick.game)) : 1;
        pick.mode = round < count ? 0 : party.rounds[round - count].mode;
        while (steps) {
            pick.mode = (pick.mode + 1) % pick.game->mode_count;
            steps -= suits(catalogue, pick);
        }
        party.rounds[round] = pick;
    }
    return party;
}

void party_score(party_t *party, const ranking_t *round) {
    static const int points[SEAT_COUNT] = {5, 3, 2, 1};
    int times = ++party->played == party->count ? 2 : 1;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        party->gained[seat] = 0;
    }
    for (int place = 0; place < round->count; place++) {
        int seat = round->order[place];
        party->gained[seat] = times * points[round->ranks[seat]];
        party->points[seat] += party->gained[seat];
    }
}
