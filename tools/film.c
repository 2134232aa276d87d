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

static void film(booth_t *booth, const char *folder, int scene, int ticks) {
    for (int frame = 0; frame < ticks / TICKS_A_FRAME; frame++) {
        char path[1024];
        fault_t fault;
        booth_draw(booth);
        snprintf(path, sizeof path, "%s/%d-%03d.png", folder, scene, frame);
        if (!png_save(path, booth->canvas.pixels, WIDTH, HEIGHT, WIDTH, &fault)) {
            fprintf(stderr, "film: %s\n", fault.text);
            exit(1);
        }
        if (booth_shows(booth, "play")) {
            booth_let_bots_play(booth, PLAYERS, TICKS_A_FRAME);
        } else {
            booth_wait(booth, TICKS_A_FRAME);
        }
    }
}

// The same game each time.
static void start_game(booth_t *booth, int game) {
    booth_reset(booth);
    booth_draw(booth);
    booth_go(booth, PLAYERS, game, 0, 0, "play");
}

// The second at which the most different things are about to be heard, in unbroken play.
static int find_liveliest_moment(booth_t *booth, int game) {
    int best = EARLIEST_SECOND, most = 0;
    int heard[LATEST_SECOND];
    start_game(booth, game);
    for (int second = 0; second < LATEST_SECOND && booth_shows(booth, "play"); second++) {
        booth->cues = 0;
        booth_let_bots_play(booth, PLAYERS, SECOND);
        bool interrupted = booth->cues >> CUE_FANFARE & 1 || booth->cues >> CUE_LIFE_LOST & 1;
        heard[second] = interrupted ? -CUE_KINDS : __builtin_popcountll(booth->cues);
        int start = second + 1 - CLIP_SECONDS, sum = 0;
        for (int part = start; start >= EARLIEST_SECOND && part <= second; part++) {
            sum += heard[part];
        }
        if (sum > most && booth_shows(booth, "play")) {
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
    booth_t *booth = booth_create(BOOTH_REAL_GAMES);
    booth_resize(booth, WIDTH, HEIGHT);
    booth_plug(booth, 0, BOOTH_PAD);
    booth_wait(booth, 2 * SECOND);
    film(booth, argv[1], 0, TITLE_TICKS);
    for (int game = 0; game < games_count(); game++) {
        int second = find_liveliest_moment(booth, game);
        printf("%s from %d s\n", games_at(game)->name, second);
        start_game(booth, game);
        booth_let_bots_play(booth, PLAYERS, second * SECOND);
        film(booth, argv[1], 1 + game, CLIP_TICKS);
    }
    booth_destroy(booth);
    return 0;
}
