// `omnibus sim`: bots play a game with no device, as fast as they can.
#include "app/track_library.h"
#include "base/append.h"
#include "base/count.h"
#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/output.h"
#include "engine/recorder.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOT_GIVEN = -1 };

typedef struct {
    const char *path;
    FILE *file;
} output_file_t;

typedef struct {
    headless_t headless;
    const game_t *game;
    game_options_t options;
    int64_t ticks;
    int skill;
    const char *track;
    char sources[GAME_MAX_TRACKS][PATH_MAX];
    output_file_t record, trace;
    recorder_t recorder;
    bot_t bots[SEAT_COUNT];
} sim_t;

static void choose_game(sim_t *sim, const char *name, const char *mode) {
    char names[256] = "";
    sim->game = games_find(name);
    for (int i = 0; i < (sim->game ? sim->game->mode_count : games_count()); i++) {
        append_text(names, sizeof names, "%s%s", i ? ", " : "",
                    sim->game ? sim->game->modes[i].name : games_at(i)->name);
    }
    if (!sim->game) {
        args_refuse("sim", "there is no game '%s'; choose from %s", name, names);
    }
    sim->options = games_default_options(sim->game);
    sim->options.mode = mode ? games_find_mode(sim->game, mode) : 0;
    if (sim->options.mode < 0) {
        args_refuse("sim", "%s has no mode '%s'; choose from %s", name, mode, names);
    }
}

static void check_usage(sim_t *sim, const char *shape) {
    game_options_t *options = &sim->options;
    bool race_only = sim->track || options->laps || options->buses;
    if ((race_only && !sim->game->modes[options->mode].tracks) ||
        (sim->trace.path && !sim->game->trace)) {
        args_refuse("sim", "--track, --laps, --buses and --trace are for a race, not for %s",
                    sim->game->name);
    }
    if (options->rules > sim->game->rules) {
        args_refuse("sim", "%s has no rules %d; its newest are %d", sim->game->name, options->rules,
                    sim->game->rules);
    }
    int width, height;
    if (shape && !headless_read_size(shape, &width, &height)) {
        args_refuse("sim", "--shape takes WxH, such as 4x3, not '%s'", shape);
    }
    if (shape) {
        options->shape =
            int_clamp((width * 1000 + height / 2) / height, GAME_NARROWEST, GAME_WIDEST);
    }
    fault_t fault;
    if (!game_check_options(sim->game, options, &fault)) {
        args_refuse("sim", "%s", fault.text);
    }
}

static void read_arguments(sim_t *sim, int argc, char **argv) {
    const char *name = "", *mode = NULL, *shape = NULL;
    int64_t seed = 1, players = 1, trackers = NOT_GIVEN, laps = 0, buses = 0, rules = 0;
    int difficulty = DIFFICULTY_NORMAL;
    bool menus = false, party = false;
    const args_option_t options[] = {
        {"--seed", "N", "default 1", .number = &seed, .most = INT64_MAX},
        {"--ticks", "N", "run exactly N ticks, starting a new game if one ends (default: one game)",
         .number = &sim->ticks, .most = INT32_MAX},
        {"--players", "N", "seats played by bots (default 1)", .number = &players, .least = 1,
         .most = SEAT_COUNT},
        {"--bot", BOT_NAMES, "how they play (default good)", .choice = &sim->skill},
        {"--mode", "NAME", "one of the game's modes (default: its first)", .text = &mode},
        {"--rules", "N", "the version of the game's rules (default: the newest)", .number = &rules,
         .least = 1, .most = INT32_MAX},
        {"--difficulty", "easy|normal|hard", "default normal", .choice = &difficulty},
        {"--trackers", "N", "keep N trackers alive throughout; 0 for none", .number = &trackers,
         .most = GAME_MAX_TRACKERS},
        {"--shape", "WxH", "lay the game out for a screen of this shape (default 16x9)",
         .text = &shape},
        {"--menus", NULL, "go through the game's own menus, such as the choice of bus",
         .flag = &menus},
        {"--party", NULL, "play the mode as one short round of a Party", .flag = &party},
        {"--track", "NAME|FILE", "race: a built-in track or a picture", .text = &sim->track},
        {"--laps", "N", "race: the number of laps", .number = &laps, .least = 1,
         .most = GAME_MAX_LAPS},
        {"--buses", "N", "race: the size of the field; 1 is a lone standard bus", .number = &buses,
         .least = 1, .most = GAME_MAX_BUSES},
        {"--trace", "FILE.csv", "race: write the first bus's motion, a row a tick",
         .text = &sim->trace.path},
        {"--record", "FILE", "write a recording", .text = &sim->record.path},
        HEADLESS_OPTIONS(&sim->headless.flags),
    };
    const args_t args = {
        "sim",   "Bots play GAME (race, swarm or hop) with no device, as fast as they can.",
        "GAME",  &name,
        options, COUNT_OF(options)};
    args_parse(&args, argc, argv);
    choose_game(sim, name, mode);
    sim->options.seed = (uint64_t)seed;
    sim->options.rules = rules ? (int)rules : sim->game->rules;
    sim->options.seats = (1 << players) - 1;
    sim->options.difficulty = (difficulty_t)difficulty;
    sim->options.hold_flock = trackers != NOT_GIVEN;
    sim->options.trackers = trackers != NOT_GIVEN ? (int)trackers : sim->options.trackers;
    sim->options.skip_menus = !menus;
    sim->options.party = party;
    sim->options.laps = (int)laps;
    sim->options.buses = (int)buses;
    check_usage(sim, shape);
}

// The chosen track first; a cup goes on with the built-in ones.
static void load_tracks(sim_t *sim) {
    for (int i = 0; i < sim->game->modes[sim->options.mode].tracks; i++) {
        char *source = sim->sources[i];
        bool chosen = i == 0 && sim->track;
        if (chosen) {
            snprintf(source, PATH_MAX, "%s", sim->track);
        } else {
            track_library_built_in(i, source, PATH_MAX);
        }
        fault_t fault;
        output_require(headless_load_track(&sim->headless, i, source, &fault), &fault,
                       sim->headless.flags.json);
        // A recording finds a picture again from any folder by its full path.
        char full[PATH_MAX];
        if (chosen && strpbrk(source, "./") && realpath(source, full)) {
            memcpy(source, full, sizeof full);
        }
    }
}

static bool open_output(output_file_t *output, fault_t *fault) {
    output->file = output->path ? fopen(output->path, "we") : NULL;
    return !output->path || output->file || file_fault(fault, "write", output->path, errno);
}

static bool close_output(output_file_t *output, fault_t *fault) {
    if (!output->file) {
        return true;
    }
    bool failed = ferror(output->file);
    errno = ENOSPC;
    failed |= fclose(output->file) != 0;
    return !failed || file_fault(fault, "write", output->path, errno);
}

static void write_to_file(void *file, const char *bytes, size_t size) {
    fwrite(bytes, 1, size, file);
}

static void start_game(sim_t *sim) {
    game_options_t options = sim->options;
    options.seed += (uint64_t)sim->headless.games;
    headless_start(&sim->headless, sim->game, options);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        sim->bots[seat] = games_bot((bot_skill_t)sim->skill, options.seed, seat);
    }
    if (sim->record.file) {
        const char *const sources[] = {sim->sources[0], sim->sources[1], sim->sources[2]};
        recorder_begin(&sim->recorder, sim->game, &sim->headless.options, sources);
    }
}

static void tick(sim_t *sim) {
    headless_t *headless = &sim->headless;
    controls_t seats[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game_has_seat(&sim->options, seat)) {
            seats[seat] = games_bot_controls(sim->game, headless->state, seat, &sim->bots[seat]);
        }
    }
    headless_tick(headless, seats, sim->ticks - headless->ticks - 1);
    if (sim->record.file) {
        recorder_tick(&sim->recorder, seats, headless->state);
    }
    char row[256];
    if (sim->trace.file && headless->games == 1 &&
        sim->game->trace(headless->state, row, sizeof row)) {
        fprintf(sim->trace.file, "%.*s\n", (int)strcspn(row, "\n"), row);
    }
}

static void play(sim_t *sim) {
    headless_t *headless = &sim->headless;
    sim->recorder = (recorder_t){write_to_file, sim->record.file};
    if (sim->trace.file) {
        fprintf(sim->trace.file, "%s\n", sim->game->trace_header);
    }
    do {
        start_game(sim);
        while (headless->ticks != sim->ticks && !sim->game->status(headless->state).finished) {
            tick(sim);
        }
        if (sim->record.file) {
            recorder_end(&sim->recorder, headless->state);
        }
    } while (headless->ticks < sim->ticks);
    headless_finish(headless);
}

int command_sim(int argc, char **argv) {
    sim_t sim = {.ticks = NOT_GIVEN};
    read_arguments(&sim, argc, argv);
    bool as_json = sim.headless.flags.json;
    headless_open(&sim.headless, "sim");
    load_tracks(&sim);
    fault_t fault;
    output_require(open_output(&sim.record, &fault) && open_output(&sim.trace, &fault), &fault,
                   as_json);
    play(&sim);
    output_require(close_output(&sim.record, &fault) && close_output(&sim.trace, &fault), &fault,
                   as_json);
    if (as_json) {
        json_t *json = json_object();
        headless_report(&sim.headless, json);
        output_json(json);
    } else {
        headless_print(&sim.headless);
    }
    headless_close(&sim.headless);
    return EXIT_DONE;
}
