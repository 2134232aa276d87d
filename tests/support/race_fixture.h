// Runs Bus Race for its tests, one race at a time. Anything that goes wrong in it aborts.
#pragma once

#include "games/games.h"
#include "games/race/state.h"

enum { DEPOT_SHIPPED_TRACKS = 6 };

typedef struct {
    race_t *race;
    const game_t *game;
    bot_t bots[SEAT_COUNT];
    game_events_t events; // of the last tick
    // Since the start, or since a test zeroed them.
    uint64_t cues;            // a bit for each kind heard
    float rumble[SEAT_COUNT]; // the strongest
    int incidents[INCIDENT_KINDS][GAME_MAX_BUSES];
} depot_t;

// A built-in track's name or a picture's path. Loaded once, and kept.
const track_t *depot_track(const char *source);
const track_t *depot_shipped_track(int index);

// One player on that track, with no menus and no pigeons.
game_options_t depot_options(const track_t *track);

// For a race that will be drawn.
game_host_t depot_drawing_host(void);

// Ends the race before. A zeroed `host` will do for one that is not drawn.
depot_t *depot_start(game_options_t options, game_host_t host, bot_skill_t skill);

// The first player holds `controls` and the others nothing.
void depot_hold(depot_t *depot, controls_t controls, int ticks);
// Bots play.
void depot_play(depot_t *depot, int ticks);
// Bots play until that phase has begun.
void depot_play_until(depot_t *depot, int phase);

// A race at the green light, with all but the first `kept` buses parked far away.
depot_t *depot_start_clear(game_options_t options, game_host_t host, int kept);

// Sets a bus on the centre line, as if it had driven there, going `speed` along it.
racer_t *depot_place(depot_t *depot, int racer, int node, float speed);

// Valid until the next call.
canvas_t depot_draw(depot_t *depot, int width, int height);

static inline bool depot_heard(const depot_t *depot, cue_kind_t cue) {
    return depot->cues >> cue & 1;
}
