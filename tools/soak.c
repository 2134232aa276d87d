// Mashes buttons at a cabinet of the real games (see tests/support/masher.h).
//
//     soak MINUTES SEED
#include "tests/support/masher.h"

#include <stdio.h>
#include <stdlib.h>

enum { DRAW_EVERY = 120 };

int main(int argc, char **argv) {
    enum { MOST_MINUTES = 1000000 };
    long minutes = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    if (minutes <= 0 || minutes > MOST_MINUTES) {
        fputs("usage: soak MINUTES SEED\n", stderr);
        return 2;
    }
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    masher_report_t report =
        masher_run(arcade, strtoull(argv[2], NULL, 10), (int)minutes * 60, DRAW_EVERY);
    printf("%-14s %7s %11s %16s\n", "screen", "visits", "walked away", "longest return");
    for (const masher_screen_t *screen = report.screens;
         screen < report.screens + report.screen_count; screen++) {
        printf("%-14s %7d %11d %14d s\n", screen->name, screen->visits, screen->walk_aways,
               screen->longest_return / CABINET_FIXTURE_SECOND);
    }
    for (int game = 0; game < arcade->setup.game_count; game++) {
        printf("%s: %d games\n", arcade->setup.games[game]->name, report.games[game]);
    }
    printf("%.1f hours of game time, %d screens, %d frames drawn, %d power cuts\n",
           (double)report.ticks / (3600 * CABINET_FIXTURE_SECOND), report.screen_count,
           report.frames, report.power_cuts);
    cabinet_fixture_destroy(arcade);
    return 0;
}
