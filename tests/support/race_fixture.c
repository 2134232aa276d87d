#include "tests/support/race_fixture.h"

#include "app/track_library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRACKS = 32, LONGEST_GAME = 30 * 60 * RACE_SECOND };

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "depot: %s\n", complaint);
        abort();
    }
}

const track_t *depot_track(const char *source) {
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
        kept[i].track = shelf_load(source, NULL, &fault);
        require(kept[i].track, fault.text);
    }
    return kept[i].track;
}

const track_t *depot_shipped_track(int index) {
    char name[64];
    require(shelf_built_in(index, name, sizeof name), "no such built-in track");
    return depot_track(name);
}

game_options_t depot_options(const track_t *track) {
    game_options_t options = games_default_options(games_find("race"));
    options.trackers = 0;
    options.skip_menus = true;
    for (int i = 0; i < GAME_MAX_TRACKS; i++) {
        options.tracks[i] = track;
    }
    return options;
}

game_host_t depot_drawing_host(void) {
    static arena_t arena;
    static const void *art;
    if (!art) {
        require(arena_create(&arena, GAME_ART_BYTES), "no memory");
        art = games_find("race")->load(&arena);
    }
    return (game_host_t){.art = art, .kernel = kernel_best()};
}

depot_t *depot_start(game_options_t options, game_host_t host, bot_skill_t skill) {
    static depot_t depot;
    static arena_t arena;
    depot = (depot_t){.game = games_find("race")};
    arena_destroy(&arena);
    require(arena_create(&arena, depot.game->memory(&options)), "no memory");
    depot.race = depot.game->start(&options, &host, &arena);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        depot.bots[seat] = games_bot(skill, options.seed, seat);
    }
    return &depot;
}

static void tick(depot_t *depot, const controls_t seats[SEAT_COUNT]) {
    depot->events = (game_events_t){0};
    depot->game->tick(depot->race, seats, &depot->events);
    for (int i = 0; i < depot->events.sound.cue_count; i++) {
        depot->cues |= UINT64_C(1) << depot->events.sound.cues[i].kind;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        depot->rumble[seat] = float_max(depot->rumble[seat], depot->events.rumble[seat]);
    }
    for (int i = 0; i < depot->race->incident_count; i++) {
        const incident_t *incident = &depot->race->incidents[i];
        if (incident->racer != RACE_NOBODY) {
            depot->incidents[incident->kind][incident->racer]++;
        }
    }
}

void depot_hold(depot_t *depot, controls_t controls, int ticks) {
    controls_t seats[SEAT_COUNT] = {0};
    seats[depot->race->play.entrants[0].seat] = controls;
    for (int i = 0; i < ticks; i++) {
        tick(depot, seats);
    }
}

void depot_play(depot_t *depot, int ticks) {
    for (int i = 0; i < ticks; i++) {
        controls_t seats[SEAT_COUNT];
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            seats[seat] = games_bot_controls(depot->game, depot->race, seat, &depot->bots[seat]);
        }
        tick(depot, seats);
    }
}

void depot_play_until(depot_t *depot, int phase) {
    for (int ticks = 0; depot->race->play.phase != phase; ticks++) {
        require(ticks < LONGEST_GAME, "the phase never came");
        depot_play(depot, 1);
    }
}

depot_t *depot_start_clear(game_options_t options, game_host_t host, int kept) {
    depot_t *depot = depot_start(options, host, BOT_GOOD);
    depot_play_until(depot, PHASE_RACING);
    for (int i = kept; i < depot->race->racer_count; i++) {
        racer_t *racer = &depot->race->play.racers[i];
        racer->fate = FATE_OUT;
        racer->bus.body.position = vec2(-5000, -5000);
    }
    return depot;
}

racer_t *depot_place(depot_t *depot, int racer, int node, float speed) {
    const track_t *track = race_track(depot->race);
    const track_node_t *place = roadbook_track_node(race_roadbook(depot->race), node);
    racer_t *placed = &depot->race->play.racers[racer];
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

canvas_t depot_draw(depot_t *depot, int width, int height) {
    static uint32_t pixels[CANVAS_MAX_PIXELS];
    canvas_t canvas = {pixels, width, height, width};
    depot->game->draw(depot->race, &(game_frame_t){.canvas = canvas});
    return canvas;
}
