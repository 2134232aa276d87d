// Draws a run of frames of each of Bus Race's hazards, pick-ups and modes, to be looked at:
//
//     race-sheet FOLDER [WORD]
//
// writes FOLDER/NAME.png, with the canvas of a 1080p screen above and 320x240 below. With WORD it
// writes only those whose names contain it.
#include "base/count.h"
#include "platform/image/png.h"
#include "tests/support/race_fixture.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 1920, HEIGHT = 2 * 540 + 240, FRAMES = 6 };

typedef enum {
    AT_TICK,
    AT_SITE,
    AT_CAR,
    AT_PATCH,
    AT_STRIP,
    AT_HUMP,
    AT_CUT,
    AT_ROOST,
    AT_STOP,
    AT_PODIUM
} moment_t;

typedef struct {
    const char *name, *track;
    moment_t place;
    int step; // ticks between frames
    int tick; // of the race's clock, before which it does not start
    int item; // that the first player then uses
    int mode, seats, buses;
} shot_t;

static const shot_t shots[] = {
    {"grid", "downtown", AT_TICK, 45, 0},
    {"sheep", "acorn-green", AT_SITE, 16, 200},
    {"tide", "beach-road", AT_PATCH, 18, 200},
    {"dust-devil", "cactus-cross", AT_SITE, 16, 200},
    {"traffic", "downtown", AT_CAR, 18, 300},
    {"ice", "elk-pass", AT_PATCH, 18, 200},
    {"crater", "full-moon", AT_SITE, 16, 200},
    {"mud", "goose-lane", AT_PATCH, 18, 200},
    {"strip", "iron-gulch", AT_STRIP, 16, 200},
    {"hump", "harbour-wall", AT_HUMP, 20, 200},
    {"short-cut", "jam-street", AT_CUT, 30, 200},
    {"roost", "elk-pass", AT_ROOST, 14, 200, .buses = 2},
    {"parcels", "lunar-leap", AT_STOP, 16, 200},
    {"boost", "beach-road", AT_TICK, 12, 150, ITEM_BOOST},
    {"missile", "elk-pass", AT_TICK, 8, 150, ITEM_MISSILE},
    {"oil", "downtown", AT_TICK, 10, 400, ITEM_OIL},
    {"shield", "elk-pass", AT_TICK, 12, 150, ITEM_SHIELD},
    {"bread", "elk-pass", AT_TICK, 24, 150, ITEM_BREAD},
    {"storm", "acorn-green", AT_TICK, 16, 150, ITEM_STORM},
    {"four-players", "downtown", AT_TICK, 120, 500, .seats = 15},
    {"rush-hour", "goose-lane", AT_STOP, 40, 700, .mode = MODE_RUSH},
    {"knockout", "cactus-cross", AT_TICK, 170, 200, .mode = MODE_KNOCKOUT, .seats = 7},
    {"podium", "acorn-green", AT_PODIUM, 45, 0, .mode = MODE_CUP},
};

static int node_of(const race_t *race, moment_t place) {
    const race_layout_t *layout = race_layout(race);
    const int nodes[] = {[AT_SITE] = layout->sites[0],
                         [AT_CAR] = race->play.hazards[0].node + 8,
                         [AT_PATCH] = layout->patches[0].node,
                         [AT_STRIP] = layout->patches[int_max(layout->patch_count - 1, 0)].node,
                         [AT_HUMP] = layout->humps[0],
                         [AT_CUT] = layout->short_cut.from + 30,
                         [AT_ROOST] = layout->roosts[0],
                         [AT_STOP] = race_track(race)->stops[2].node};
    return nodes[place];
}

static bool has_come(const race_t *race, const shot_t *shot) {
    if (shot->place == AT_PODIUM) {
        return race->play.phase == PHASE_STANDINGS && race->play.round + 1 == race->rounds &&
               race->play.phase_ticks > 320;
    }
    if (shot->place == AT_TICK || race->play.clock < shot->tick) {
        return race->play.clock >= shot->tick && race->play.ticks > RACE_SECOND;
    }
    int ahead = int_wrap(node_of(race, shot->place) - race->play.racers[0].progress.node,
                         race_track(race)->node_count);
    return (ahead > 15 && ahead < 22) || race->play.phase == PHASE_OVER;
}

// The first four frames if they are large, and all of them if they are small.
static void film(const shot_t *shot, const canvas_t *sheet, bool large) {
    game_options_t options = race_fixture_options(race_fixture_track(shot->track));
    options.mode = shot->mode;
    options.seats = shot->seats ? shot->seats : 1;
    options.buses = shot->buses;
    options.trackers = games_find("race")->trackers;
    options.laps = shot->place == AT_PODIUM ? 1 : 0;
    options.shape = large ? 1778 : 1333;
    race_fixture_t *racing = race_fixture_start(options, race_fixture_drawing_host(), BOT_LATE);
    while (!has_come(racing->race, shot)) {
        race_fixture_play(racing, 1);
    }
    if (shot->item) {
        racing->race->play.racers[0].item = shot->item;
        race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A | BUTTON_C}, 1);
    }
    for (int frame = 0; frame < (large ? 4 : FRAMES); frame++) {
        race_fixture_play(racing, frame ? shot->step : 4);
        canvas_t picture = race_fixture_draw(racing, large ? 960 : 320, large ? 540 : 240);
        canvas_copy(sheet, large ? frame % 2 * 960 : frame * 320, large ? frame / 2 * 540 : 2 * 540,
                    &picture);
    }
}

int main(int argc, char **argv) {
    static uint32_t pixels[WIDTH * HEIGHT];
    if (argc < 2) {
        fputs("Usage: race-sheet FOLDER [WORD]\n", stderr);
        return 2;
    }
    for (int i = 0; i < COUNT_OF(shots); i++) {
        char path[4096];
        fault_t fault;
        if (argc > 2 && !strstr(shots[i].name, argv[2])) {
            continue;
        }
        film(&shots[i], &(canvas_t){pixels, WIDTH, HEIGHT, WIDTH}, true);
        film(&shots[i], &(canvas_t){pixels, WIDTH, HEIGHT, WIDTH}, false);
        snprintf(path, sizeof path, "%s/%s.png", argv[1], shots[i].name);
        if (!png_save(path, pixels, WIDTH, HEIGHT, WIDTH, &fault)) {
            fprintf(stderr, "%s\n", fault.text);
            return 1;
        }
    }
    return 0;
}
