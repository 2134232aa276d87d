// Films the title and then bots playing each game on the cabinet, for the README's animation.
//
//     film FOLDER
//
// writes FOLDER/SCENE-FRAME.png, from 0-000.png on, fifteen frames to a second of play.
#include "cabinet/state.h"
#include "platform/image/png.h"
#include "tests/support/cabinet_fixture.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
    TICKS_A_FRAME = 4,
    TITLE_TICKS = SECOND,
    CLIP_TICKS = 5 * SECOND / 2, // each second of a scrolling game is about half a megabyte
    CLIP_SECONDS = (CLIP_TICKS + SECOND - 1) / SECOND,
    EARLIEST_SECOND = 8, // by when a game has left its menus and banners behind
    LATEST_SECOND = 150,
    PLAYERS = 1 << 0, // a split screen would be hard to make out at this size
};

static void film(cabinet_fixture_t *arcade, const char *folder, int scene, int ticks) {
    for (int frame = 0; frame < ticks / TICKS_A_FRAME; frame++) {
        char path[1024];
        fault_t fault;
        cabinet_fixture_draw(arcade);
        snprintf(path, sizeof path, "%s/%d-%03d.png", folder, scene, frame);
        if (!png_save(path, arcade->canvas.pixels, WIDTH, HEIGHT, WIDTH, &fault)) {
            fprintf(stderr, "film: %s\n", fault.text);
            exit(1);
        }
        if (cabinet_fixture_shows(arcade, "play")) {
            cabinet_fixture_let_bots_play(arcade, PLAYERS, TICKS_A_FRAME);
        } else {
            cabinet_fixture_wait(arcade, TICKS_A_FRAME);
        }
    }
}

// The same game each time.
static void start_game(cabinet_fixture_t *arcade, int game) {
    cabinet_fixture_reset(arcade);
    cabinet_fixture_draw(arcade);
    cabinet_fixture_go(arcade, PLAYERS, game, 0, 0, "play");
}

// The second at which the most different things are about to be heard, in unbroken play.
static int find_liveliest_moment(cabinet_fixture_t *arcade, int game) {
    int best = EARLIEST_SECOND, most = 0;
    int heard[LATEST_SECOND];
    start_game(arcade, game);
    for (int second = 0; second < LATEST_SECOND && cabinet_fixture_shows(arcade, "play");
         second++) {
        arcade->cues = 0;
        cabinet_fixture_let_bots_play(arcade, PLAYERS, SECOND);
        bool interrupted = arcade->cues >> CUE_FANFARE & 1 || arcade->cues >> CUE_LIFE_LOST & 1;
        heard[second] = interrupted ? -CUE_KINDS : __builtin_popcountll(arcade->cues);
        int start = second + 1 - CLIP_SECONDS, sum = 0;
        for (int part = start; start >= EARLIEST_SECOND && part <= second; part++) {
            sum += heard[part];
        }
        if (sum > most && cabinet_fixture_shows(arcade, "play")) {
            most = sum;
            best = start;
        }
    }
    return best;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: film FOLDER\n", stderr);
        return 2;
    }
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    cabinet_fixture_resize(arcade, WIDTH, HEIGHT);
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_PAD);
    cabinet_fixture_wait(arcade, 2 * SECOND);
    film(arcade, argv[1], 0, TITLE_TICKS);
    for (int game = 0; game < games_count(); game++) {
        int second = find_liveliest_moment(arcade, game);
        printf("%s from %d s\n", games_at(game)->name, second);
        start_game(arcade, game);
        cabinet_fixture_let_bots_play(arcade, PLAYERS, second * SECOND);
        film(arcade, argv[1], 1 + game, CLIP_TICKS);
    }
    cabinet_fixture_destroy(arcade);
    return 0;
}
