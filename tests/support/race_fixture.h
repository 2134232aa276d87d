// Runs Bus Race for its tests, one race at a time. Anything that goes wrong in it aborts.
#pragma once

#include "games/games.h"
#include "games/race/modes.h"

enum { RACE_FIXTURE_FIRST_TRACKS = 6, RACE_FIXTURE_SHIPPED_TRACKS = 12 };

typedef struct {
    race_t *race;
    const game_t *game;
    bot_t bots[SEAT_COUNT];
    game_events_t events; // of the last tick
    // Since the start, or since a test zeroed them.
    uint64_t cues;            // a bit for each kind heard
    float rumble[SEAT_COUNT]; // the strongest
    int incidents[INCIDENT_KINDS][GAME_MAX_BUSES];
} race_fixture_t;

// A built-in track's name or a picture's path. Loaded once, and kept.
const track_t *race_fixture_track(const char *source);
const track_t *race_fixture_shipped_track(int index);

// One player on that track, with no menus and no pigeons.
game_options_t race_fixture_options(const track_t *track);

// For a race that will be drawn.
game_host_t race_fixture_drawing_host(void);

// Ends the race before. A zeroed `host` will do for one that is not drawn.
race_fixture_t *race_fixture_start(game_options_t options, game_host_t host, bot_skill_t skill);

// The first player holds `controls` and the others nothing.
void race_fixture_hold(race_fixture_t *racing, controls_t controls, int ticks);
// Bots play.
void race_fixture_play(race_fixture_t *racing, int ticks);
// Bots play until that phase has begun.
void race_fixture_play_until(race_fixture_t *racing, int phase);

// A race at the green light, with all but the first `kept` buses parked far away.
race_fixture_t *race_fixture_start_clear(game_options_t options, game_host_t host, int kept);

// Sets a bus on the centre line, as if it had driven there, going `speed` along it.
racer_t *race_fixture_place(race_fixture_t *racing, int racer, int node, float speed);

// Valid until the next call.
canvas_t race_fixture_draw(race_fixture_t *racing, int width, int height);

static inline bool race_fixture_heard(const race_fixture_t *racing, cue_kind_t cue) {
    return racing->cues >> cue & 1;
}
