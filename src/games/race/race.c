// Bus Race behind the table of engine/game.h.
#include "base/count.h"
#include "base/hash.h"
#include "games/race/bot.h"
#include "games/race/draw/poster.h"
#include "games/race/draw/scene.h"
#include "games/race/report.h"
#include "games/race/rules/flow.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/pigeons.h"
#include "games/race/rules/scores.h"
#include "games/race/sound.h"

enum { ARENA_ROUNDING = 256 };

static const game_mode_t modes[MODE_COUNT] = {
    [MODE_RACE] = {"race", "Single Race", "Beat five other buses to the flag.", SCORE_QUICKEST, 1},
    [MODE_CUP] = {"cup", "Cup", "Three races, with points for every place.", SCORE_POINTS, 3},
    [MODE_TRIAL] = {"trial", "Time Trial", "Chase the ghost of the record lap.", SCORE_QUICKEST, 1},
    [MODE_SURVIVAL] = {"survival", "Don't Slow Down", "Stay above a speed that keeps rising.",
                       SCORE_LONGEST, 1},
};

static const void *load(arena_t *arena) {
    return race_art_load(arena);
}

static size_t memory(const game_options_t *options) {
    size_t size = sizeof(race_t) + sizeof(laps_t) + ARENA_ROUNDING + pigeons_memory(options);
    for (int round = 0; round < modes[options->mode].tracks; round++) {
        size += waypoints_memory(options->tracks[round]);
    }
    return size + scene_memory(options, modes[options->mode].tracks);
}

static int count_racers(const game_options_t *options, int players) {
    int field = options->mode == MODE_TRIAL ? players : GAME_MAX_BUSES;
    return int_clamp(options->buses ? options->buses : field, players, GAME_MAX_BUSES);
}

static void *start(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    race_t *race = ARENA_NEW(arena, race_t, 1);
    race->options = *options;
    race->host = *host;
    race->player_count = __builtin_popcount((unsigned)options->seats & ((1U << SEAT_COUNT) - 1));
    race->racer_count = count_racers(options, race->player_count);
    race->reference = options->buses == 1 && race->racer_count == 1;
    race->rounds = modes[options->mode].tracks;
    for (int model = 0; model < FLEET_MODELS; model++) {
        race->models[model] = fleet_model(model);
    }
    for (int round = 0; round < race->rounds; round++) {
        race->waypoints[round] = waypoints_create(options->tracks[round], arena);
    }
    race->best_laps = ARENA_NEW(arena, laps_t, 1);
    race->pigeons = pigeons_create(options, host, arena);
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

static void draw(void *game, const game_frame_t *frame) {
    const race_t *race = game;
    scene_draw(race->scene, race, frame);
}

static game_status_t status(const void *game) {
    const race_t *race = game;
    const play_t *play = &race->play;
    game_status_t status = {.finished = play->phase == PHASE_OVER,
                            .trackers = race->pigeons->flock.count};
    for (int i = 0; i < race->player_count; i++) {
        int seat = play->entrants[i].seat;
        status.playing[seat] = !status.finished && (play->racers[i].fate == FATE_RACING ||
                                                    play->round + 1 < race->rounds);
        status.scores[seat] = race_scores_of(race, i);
    }
    for (int round = 0; round < race->rounds; round++) {
        status.laps[round] = race->best_laps->best[round];
    }
    return status;
}

static uint64_t hash(const void *game) {
    const race_t *race = game;
    // What follows the last field is padding on some machines.
    size_t size = offsetof(play_t, stop_waits) + sizeof race->play.stop_waits;
    return flock_hash(hash_bytes(HASH_START, &race->play, size), &race->pigeons->flock);
}

const game_t race_game = {
    .name = "race",
    .title = "Bus Race",
    .goal = "Slide your bus round the track and finish first.",
    .hints = {{"STICK", "Steer"}, {"A", "Go (B brakes)"}, {"A A", "Use pick-up"}, {"B B", "Horn"}},
    .colour = COLOUR_RED,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .rules = 1,
    .trackers = 10000,
    .load = load,
    .draw_poster = race_draw_poster,
    .memory = memory,
    .start = start,
    .tick = tick,
    .draw = draw,
    .status = status,
    .hash = hash,
    .bot = race_bot,
    .report = race_report,
    .summarise = race_summarise,
    .trace = race_trace,
    .trace_header = RACE_TRACE_HEADER,
};
