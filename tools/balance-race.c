// Prints Bus Race's play figures beside their targets, and exits with 1 if one is missed.
//
//     balance-race [SEEDS [RULES]]
//
// With RULES it runs only the single races, which every version of the rules has.
#include "tests/support/race_balance.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_SEEDS = 5, FAIRNESS_FACTOR = 4 };

static int misses;

static void check(const char *what, double value, double least, double most) {
    bool met = value >= least && value <= most;
    misses += !met;
    printf("  %-54s %7.1f   %g to %g%s\n", what, value, least, most, met ? "" : "   MISSED");
}

static void show(const char *what, double value) {
    printf("  %-54s %7.1f\n", what, value);
}

static race_figures_t run(const char *title, race_series_t series, bot_skill_t skill) {
    series.skill = skill;
    race_figures_t figures = race_balance_measure(series);
    printf("%s, %d games\n", title, figures.races);
    return figures;
}

static void check_contest(race_figures_t figures) {
    check("no rival in view, %", 100 * figures.alone, 0, 30);
    check("changes of lead", figures.lead_changes, 3, 99);
    check("the last bus's pick-ups, % of the first's",
          100 * figures.last_pick_ups / figures.first_pick_ups, 95, 200);
    check("buses that did not finish", figures.unfinished, 0, 0);
}

static void single_races(race_series_t series) {
    race_figures_t good = run("The good bot", series, BOT_GOOD);
    check_contest(good);
    check("wins, %", 100 * good.wins, 50, 85);
    show("first to last, mean seconds", good.spread);
    check("first to last, most seconds", good.widest_spread, 0, 15);
    race_figures_t late = run("The late bot", series, BOT_LATE);
    check_contest(late);
    check("mean place", late.place, 2.5, 4.5);
    show("wins, %", 100 * late.wins);
    show("mean lap, seconds", late.score / RACE_SECOND);
    show("mean place", run("The clumsy bot", series, BOT_CLUMSY).place);
    show("mean place", run("The masher", series, BOT_MASHER).place);
    race_series_t other = series;
    other.difficulty = DIFFICULTY_EASY;
    check("mean place", run("The late bot on easy", other, BOT_LATE).place, 1, 2);
    other.difficulty = DIFFICULTY_HARD;
    show("wins, %", 100 * run("The good bot on hard", other, BOT_GOOD).wins);
    printf("The stick untouched, in every bus and steering\n");
    check("best place", race_balance_hands_free(series), 4, GAME_MAX_BUSES);
    series.players = SEAT_COUNT;
    race_figures_t four = run("Four late bots", series, BOT_LATE);
    check("a player wins, %", 100 * four.any_player_wins, 50, 100);
    check("the leader after one lap wins, %", 100 * four.first_lap_leader_wins, 0, 59.9);
}

static void new_tracks(void) {
    for (int i = RACE_FIXTURE_FIRST_TRACKS; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        const track_t *track = race_fixture_shipped_track(i);
        double braking = race_balance_lap(track, LAP_BRAKING);
        double lifting = race_balance_lap(track, LAP_LIFTING);
        double flat_out = race_balance_lap(track, LAP_FLAT_OUT);
        double unbraked = lifting < flat_out ? lifting : flat_out;
        printf("%s, the good bot's best lap of %.1f s\n", track->title, braking);
        check("quicker than without the brake, %", 100 * (1 - braking / unbraked), 3, 100);
        check("seconds saved by the short cut", race_balance_lap(track, LAP_NO_SHORT_CUT) - braking,
              0.2, 2.5);
    }
}

// The limits are three standard deviations from a quarter, for 240 games.
static void party(const char *title, race_series_t series, int mode) {
    series.mode = mode;
    series.party = true;
    series.players = SEAT_COUNT;
    series.seeds *= FAIRNESS_FACTOR;
    race_figures_t figures = run(title, series, BOT_LATE);
    check("mean length, seconds", figures.seconds, 0, 60);
    show("longest, seconds", figures.longest);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        char what[32];
        snprintf(what, sizeof what, "seat %d wins, %%", seat + 1);
        check(what, 100 * figures.seat_wins[seat], 16.6, 33.4);
    }
}

// Skill must pay, and a child must not always be last.
static void other_mode(const char *title, race_series_t series, int mode, int buses) {
    series.mode = mode;
    series.skill = BOT_LATE;
    race_figures_t late = race_balance_measure(series);
    race_figures_t good = run(title, series, BOT_GOOD);
    show("the good bot's score", good.score);
    show("the late bot's score", late.score);
    check("the first, % of the second", 100 * good.score / late.score, 115, 300);
    check("the good bot wins, %", round(100 * good.wins), 50, 100);
    show("the good bot's mean place", good.place);
    check("the late bot's mean place", late.place, 1.5, 0.75 * buses);
}

int main(int argc, char **argv) {
    race_series_t series = {.difficulty = DIFFICULTY_NORMAL,
                            .seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : DEFAULT_SEEDS,
                            .rules = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0};
    if (series.seeds < 1 || series.rules < 0 || series.rules > games_find("race")->rules) {
        fputs("Usage: balance-race [SEEDS [RULES]]\n", stderr);
        return 2;
    }
    printf("Bus Race, on normal unless it says otherwise\n");
    single_races(series);
    if (!series.rules) {
        new_tracks();
        other_mode("Don't Slow Down", series, MODE_SURVIVAL, GAME_MAX_BUSES);
        other_mode("Rush Hour", series, MODE_RUSH, race_modes[MODE_RUSH].field);
        other_mode("Knockout", series, MODE_KNOCKOUT, race_modes[MODE_KNOCKOUT].field);
        party("A Party race of four late bots", series, MODE_RACE);
        party("A Party Knockout of four late bots", series, MODE_KNOCKOUT);
    }
    return misses > 0;
}
