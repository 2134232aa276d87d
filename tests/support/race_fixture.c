#include "tests/support/race_fixture.h"

#include "app/track_library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRACKS = 32, LONGEST_GAME = 30 * 60 * RACE_SECOND };

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "racing: %s\n", complaint);
        abort();
    }
}

const track_t *race_fixture_track(const char *source) {
    static struct {
        char source[128];
        track_t *track;
    } kept[MOST_TRACKS];
    int i = 0;
    while (kept[i].track && strcmp(kept[i].source, source) != 0) {
        require(++i < MOST_TRACKS, "too many tracks");
    }
    if (!kept[i].track) {
        fault_t fault;
        snprintf(kept[i].source, sizeof kept[i].source, "%s", source);
        kept[i].track = track_library_load(source, NULL, &fault);
        require(kept[i].track, fault.text);
    }
    return kept[i].track;
}

const track_t *race_fixture_shipped_track(int index) {
    char name[64];
    require(track_library_built_in(index, name, sizeof name), "no such built-in track");
    return race_fixture_track(name);
}

game_options_t race_fixture_options(const track_t *track) {
    game_options_t options = games_default_options(games_find("race"));
    options.trackers = 0;
    options.skip_menus = true;
    for (int i = 0; i < GAME_MAX_TRACKS; i++) {
        options.tracks[i] = track;
    }
    return options;
}

game_host_t race_fixture_drawing_host(void) {
    static arena_t arena;
    static const void *art;
    if (!art) {
        require(arena_create(&arena, GAME_ART_BYTES), "no memory");
        art = games_find("race")->load(&arena);
    }
    return (game_host_t){.art = art, .kernel = kernel_best()};
}

race_fixture_t *race_fixture_start(game_options_t options, game_host_t host, bot_skill_t skill) {
    static race_fixture_t racing;
    static arena_t arena;
    racing = (race_fixture_t){.game = games_find("race")};
    arena_destroy(&arena);
    require(arena_create(&arena, racing.game->memory(&options)), "no memory");
    racing.race = racing.game->start(&options, &host, &arena);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        racing.bots[seat] = games_bot(skill, options.seed, seat);
    }
    return &racing;
}

static void tick(race_fixture_t *racing, const controls_t seats[SEAT_COUNT]) {
    racing->events = (game_events_t){0};
    racing->game->tick(racing->race, seats, &racing->events);
    for (int i = 0; i < racing->events.sound.cue_count; i++) {
        racing->cues |= UINT64_C(1) << racing->events.sound.cues[i].kind;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        racing->rumble[seat] = float_max(racing->rumble[seat], racing->events.rumble[seat]);
    }
    for (int i = 0; i < racing->race->incident_count; i++) {
        const incident_t *incident = &racing->race->incidents[i];
        if (incident->racer != RACE_NOBODY) {
            racing->incidents[incident->kind][incident->racer]++;
        }
    }
}

void race_fixture_hold(race_fixture_t *racing, controls_t controls, int ticks) {
    controls_t seats[SEAT_COUNT] = {0};
    seats[racing->race->play.entrants[0].seat] = controls;
    for (int i = 0; i < ticks; i++) {
        tick(racing, seats);
    }
}

void race_fixture_play(race_fixture_t *racing, int ticks) {
    for (int i = 0; i < ticks; i++) {
        controls_t seats[SEAT_COUNT];
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            seats[seat] = games_bot_controls(racing->game, racing->race, seat, &racing->bots[seat]);
        }
        tick(racing, seats);
    }
}

void race_fixture_play_until(race_fixture_t *racing, int phase) {
    for (int ticks = 0; racing->race->play.phase != phase; ticks++) {
        require(ticks < LONGEST_GAME, "the phase never came");
        race_fixture_play(racing, 1);
    }
}

race_fixture_t *race_fixture_start_clear(game_options_t options, game_host_t host, int kept) {
    race_fixture_t *racing = race_fixture_start(options, host, BOT_GOOD);
    race_fixture_play_until(racing, PHASE_RACING);
    for (int i = kept; i < racing->race->racer_count; i++) {
        racer_t *racer = &racing->race->play.racers[i];
        racer->fate = FATE_OUT;
        racer->bus.body.position = vec2(-5000, -5000);
    }
    return racing;
}

racer_t *race_fixture_place(race_fixture_t *racing, int racer, int node, float speed) {
    const track_t *track = race_track(racing->race);
    const track_node_t *place = waypoints_track_node(race_waypoints(racing->race), node);
    racer_t *placed = &racing->race->play.racers[racer];
    placed->bus = placed->before =
        (bus_t){{place->centre, vec2_scale(place->along, speed)}, angle_of(place->along)};
    placed->progress =
        (progress_t){.node = node, .distance = (float)node, .furthest = node, .safe = node};
    while (placed->progress.checkpoints < track->checkpoint_count &&
           track->checkpoints[placed->progress.checkpoints] <= node) {
        placed->progress.checkpoints++;
    }
    return placed;
}

canvas_t race_fixture_draw(race_fixture_t *racing, int width, int height) {
    static uint32_t pixels[CANVAS_MAX_PIXELS];
    canvas_t canvas = {pixels, width, height, width};
    game_draw(racing->game, racing->race, &(game_frame_t){.canvas = canvas});
    return canvas;
}
