// Bus Race behind the table of engine/game.h.
#include "base/hash.h"
#include "games/race/bot.h"
#include "games/race/draw/poster.h"
#include "games/race/draw/scene.h"
#include "games/race/modes.h"
#include "games/race/report.h"
#include "games/race/rules/flow.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/pigeons.h"
#include "games/race/rules/scores.h"
#include "games/race/rules/versions.h"
#include "games/race/sound.h"

#include <string.h>

enum { ARENA_ROUNDING = 256 };

static const void *load(arena_t *arena) {
    return race_art_load(arena);
}

static int flock_size(const game_options_t *options) {
    int most = race_versions[options->rules - 1].most_pigeons;
    if (options->hold_flock) {
        return options->trackers;
    }
    return race_modes[options->mode].against_clock ? 0
           : most                                  ? int_min(options->trackers, most)
                                                   : options->trackers;
}

static size_t memory(const game_options_t *options) {
    size_t size =
        sizeof(race_t) + sizeof(laps_t) + ARENA_ROUNDING + flock_memory(flock_size(options));
    for (int round = 0; round < race_mode_menu[options->mode].tracks; round++) {
        size += race_layout_memory(options->tracks[round]);
    }
    return size + scene_memory(race_mode_menu[options->mode].tracks);
}

static int count_racers(const game_options_t *options, int players) {
    const race_mode_t *mode = &race_modes[options->mode];
    int field = mode->against_clock ? players : mode->field ? mode->field : GAME_MAX_BUSES;
    return int_clamp(options->buses ? options->buses : field, players, GAME_MAX_BUSES);
}

// A time trial has hazards only on the tracks that were made for them, which are those with a short
// cut. On all others the records of the first release stand.
static race_layout_wish_t wanted_layout(const race_t *race, const track_t *track) {
    if (race->reference) {
        return (race_layout_wish_t){0};
    }
    bool trial = race->mode->against_clock;
    return (race_layout_wish_t){
        .short_cut = true,
        .hazards = race->rules->hazards && (!trial || short_cut_known(track)),
        .humps = !race->mode->least_speed, // which would leave no speed that is safe
        .roosts = race->rules->hazards && !trial && race->options.trackers > 0,
        .parcels = race->rules->parcels && !trial && !race->mode->passengers};
}

static void *start(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    race_t *race = ARENA_NEW(arena, race_t, 1);
    race->options = *options;
    race->host = *host;
    race->player_count = game_players(options);
    race->rules = &race_versions[options->rules - 1];
    race->mode = &race_modes[options->mode];
    race->racer_count = count_racers(options, race->player_count);
    race->reference = options->buses == 1 && race->racer_count == 1;
    race->rounds = race_mode_menu[options->mode].tracks;
    for (int model = 0; model < FLEET_MODELS; model++) {
        race->models[model] = fleet_model(model);
    }
    for (int round = 0; round < race->rounds; round++) {
        const track_t *track = options->tracks[round];
        race->layouts[round] = race_layout_create(track, wanted_layout(race, track), arena);
    }
    race->best_laps = ARENA_NEW(arena, laps_t, 1);
    race->pigeons = flock_create(arena, flock_size(options), host->kernel, host->parallel);
    race->play.rng = rng_seed(options->seed, 0);
    flow_begin(race);
    race->scene = host->art ? scene_create(race, arena) : NULL;
    return race;
}

static void tick(void *game, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    race_t *race = game;
    race->incident_count = 0;
    flow_step(race, seats);
    race_sound(race, events);
    if (race->scene && race->play.phase != PHASE_OVER) {
        scene_follow(race->scene, race);
    }
}

static game_status_t status(const void *game) {
    const race_t *race = game;
    const play_t *play = &race->play;
    game_status_t status = {.finished = play->phase == PHASE_OVER, .trackers = race->pigeons.count};
    for (int i = 0; i < race->player_count; i++) {
        int seat = play->entrants[i].seat;
        status.playing[seat] =
            !status.finished &&
            (play->racers[i].fate == FATE_RACING || play->round + 1 < race->rounds ||
             (race->mode->one_view && play->racers[i].fate == FATE_OUT));
        status.choices[seat] = flow_choice(&play->entrants[i]);
        status.places[seat] = race_score_place(race, i);
        status.scores[seat] = race->mode->score(race, i);
    }
    for (int round = 0; round < race->rounds; round++) {
        status.laps[round] = race->best_laps->best[round];
    }
    return status;
}

// Leaves out the end of play_t and of each racer_t, which the first rules did not have.
static uint64_t hash_first_fields(const play_t *play) {
    uint8_t bytes[sizeof *play];
    size_t size = offsetof(play_t, racers);
    memcpy(bytes, play, size);
    for (int i = 0; i < GAME_MAX_BUSES; i++, size += offsetof(racer_t, draft)) {
        memcpy(bytes + size, &play->racers[i], offsetof(racer_t, draft));
    }
    size_t rest = offsetof(play_t, held) - offsetof(play_t, missiles);
    memcpy(bytes + size, (const uint8_t *)play + offsetof(play_t, missiles), rest);
    return hash_bytes(HASH_START, bytes, size + rest);
}

static uint64_t hash(const void *game) {
    const race_t *race = game;
    // What follows the last field is padding on some machines.
    size_t size = offsetof(play_t, knockout) + sizeof race->play.knockout;

    return flock_hash(race->rules->hashes_all ? hash_bytes(HASH_START, &race->play, size)
                                              : hash_first_fields(&race->play),
                      &race->pigeons);
}

const game_t race_game = {
    .name = "race",
    .title = "Bus Race",
    .goal = "Slide your bus round the track and finish first.",
    .hints = {{"STICK", "Steer"}, {"A", "Go"}, {"B", "Pick-up or horn"}, {"DOWN", "Brake"}},
    .colour = COLOUR_RED,
    .menu = "BUS",
    .modes = race_mode_menu,
    .mode_count = MODE_COUNT,
    .rules = RACE_NEWEST_RULES,
    .trackers = 10000,
    .load = load,
    .draw_poster = race_draw_poster,
    .memory = memory,
    .start = start,
    .tick = tick,
    .prepare = scene_prepare,
    .draw = scene_draw,
    .status = status,
    .hash = hash,
    .bot = race_bot,
    .report = race_report,
    .summarise = race_summarise,
    .trace = race_trace,
    .trace_header = RACE_TRACE_HEADER,
};
