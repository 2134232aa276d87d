// Films the title and then bots playing each game on the cabinet, for the README's animation.
//
//     film FOLDER
//
// writes FOLDER/SCENE-FRAME.png, from 0-000.png on, fifteen frames to a second of play.
#include "base/count.h"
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
};

// Moments that were picked by eye; a game plays the same way each time.
static const struct {
    int game, track, seats, second;
} clips[] = {
    {0, 1, 0x1, 13},  // the pack; a split screen would be hard to make out at this size
    {1, 0, 0x3, 76},  // the Serpent
    {2, 0, 0x7, 147}, // King Bounce
};

static void save_frame(const cabinet_fixture_t *arcade, const char *folder, int scene, int frame) {
    char path[1024];
    fault_t fault;
    snprintf(path, sizeof path, "%s/%d-%03d.png", folder, scene, frame);
    if (!png_save(path, arcade->canvas.pixels, WIDTH, HEIGHT, WIDTH, &fault)) {
        fprintf(stderr, "film: %s\n", fault.text);
        exit(1);
    }
}

// Every tick is drawn, so that trails look as they do at full speed.
static void film(cabinet_fixture_t *arcade, const char *folder, int scene, int seats, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        cabinet_fixture_draw(arcade);
        if (tick % TICKS_A_FRAME == 0) {
            save_frame(arcade, folder, scene, tick / TICKS_A_FRAME);
        }
        if (seats) {
            cabinet_fixture_let_bots_play(arcade, seats, 1);
        } else {
            cabinet_fixture_wait(arcade, 1);
        }
    }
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
    film(arcade, argv[1], 0, 0, TITLE_TICKS);
    for (int i = 0; i < COUNT_OF(clips); i++) {
        cabinet_fixture_reset(arcade);
        cabinet_fixture_draw(arcade);
        cabinet_fixture_go(arcade, clips[i].seats, clips[i].game, 0, clips[i].track, "play");
        cabinet_fixture_let_bots_play(arcade, clips[i].seats, clips[i].second * SECOND);
        film(arcade, argv[1], 1 + i, clips[i].seats, CLIP_TICKS);
    }
    cabinet_fixture_destroy(arcade);
    return 0;
}
