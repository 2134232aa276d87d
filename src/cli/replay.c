// `omnibus replay`: plays a recording with no device, and checks it against its hashes.
#include "app/track_library.h"
#include "base/count.h"
#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/output.h"
#include "engine/recording.h"
#include "engine/recording_words.h"
#include "platform/storage/text_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    headless_t headless;
    const char *path;
    file_t file;
    recording_t recording;
    int64_t total_ticks;
    int32_t tick; // of the game being played
    controls_t seats[SEAT_COUNT];
    int checks;
    int32_t differs_at; // negative while all agree
    fault_t difference;
} replay_t;

// Reads it all through first, so that a mistake on the last line is reported at once.
static bool proofread(replay_t *replay, fault_t *fault) {
    recording_t *recording = &replay->recording;
    if (!recording_open(recording, games_all(), replay->path, replay->file.bytes, replay->file.size,
                        fault)) {
        return false;
    }
    for (int32_t tick = 0;;) {
        recording_step_t step = recording_next(recording, fault);
        if (step.kind == RECORDING_DONE || step.kind == RECORDING_BAD) {
            return step.kind == RECORDING_DONE;
        }
        replay->total_ticks += step.kind == RECORDING_GAME ? 0 : step.tick - tick;
        tick = step.tick;
    }
}

// A picture that is not where the recording says is looked for beside the recording.
static bool load_track(replay_t *replay, int index, fault_t *fault) {
    const char *source = replay->recording.tracks[index].source;
    char other[2 * RECORDING_LONGEST_LINE];
    if (!*source) {
        track_library_built_in(index, other, sizeof other);
        return headless_load_track(&replay->headless, index, other, fault);
    }
    snprintf(other, sizeof other, "%.*s%s", (int)(basename(replay->path) - replay->path),
             replay->path, basename(source));
    bool moved = access(source, F_OK) != 0 && access(other, F_OK) == 0;
    return headless_load_track(&replay->headless, index, moved ? other : source, fault);
}

static void start_game(replay_t *replay, fault_t *fault) {
    const recording_t *recording = &replay->recording;
    for (int i = 0; i < recording->game->modes[recording->options.mode].tracks; i++) {
        if (!load_track(replay, i, fault)) {
            fault_set(fault, "%s: its track is not to be had: %s", replay->path, fault->text);
            output_exit(output_fault(fault, replay->headless.flags.json));
        }
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        replay->seats[seat] = recording_at_rest(&recording->options, seat);
    }
    replay->tick = 0;
    headless_start(&replay->headless, recording->game, recording->options);
}

static void explain_difference(replay_t *replay) {
    const recording_t *recording = &replay->recording;
    const game_t *game = recording->game;
    fault_t cause;
    fault_set(&cause, "It has been edited, or its 'rules' line is wrong.");
    for (int i = 0; i < game->modes[recording->options.mode].tracks; i++) {
        const track_t *track = replay->headless.tracks[i];
        if (recording->tracks[i].id && recording->tracks[i].id != track->id) {
            fault_set(&cause, "The track %s has changed since it was made.",
                      recording->tracks[i].source);
            break;
        }
        // Only version 1.0.0 had no rules but the first.
        if (track->is_corrected && recording->rules == 1) {
            fault_set(
                &cause,
                "The picture %s is the same, but its reading has been corrected since version "
                "1.0.0, so the road is not where it was. Its records are kept.",
                recording->tracks[i].source);
        }
    }
    if (recording->rules != recording->options.rules) {
        fault_set(&cause,
                  "The rules have changed: it was made under rules %d, and these are rules %d.",
                  recording->rules, game->rules);
    }
    replay->differs_at = replay->tick;
    fault_set(&replay->difference,
              "%s: line %d: the game first differs at tick %" PRId32 ". %s Record it again.",
              replay->path, recording->line_number, replay->tick, cause.text);
}

static void play(replay_t *replay, fault_t *fault) {
    headless_t *headless = &replay->headless;
    recording_open(&replay->recording, games_all(), replay->path, replay->file.bytes,
                   replay->file.size, fault);
    for (recording_step_t step;
         (step = recording_next(&replay->recording, fault)).kind != RECORDING_DONE;) {
        if (step.kind == RECORDING_GAME) {
            start_game(replay, fault);
        }
        for (; replay->tick < step.tick; replay->tick++) {
            headless_tick(headless, replay->seats, replay->total_ticks - headless->ticks - 1);
        }
        if (step.kind == RECORDING_CONTROLS) {
            replay->seats[step.seat] = step.controls;
        }
        replay->checks += step.has_hash;
        if (step.has_hash && replay->differs_at < 0 &&
            step.hash != headless->game->hash(headless->state)) {
            explain_difference(replay);
        }
    }
    headless_finish(headless);
}

static int report(const replay_t *replay) {
    bool agrees = replay->differs_at < 0;
    if (replay->headless.flags.json) {
        json_t *json = json_object();
        json_add_bool(json, "ok", agrees);
        json_add_integer(json, "checks", replay->checks);
        if (!agrees) {
            json_add_integer(json, "differs_at", replay->differs_at);
            json_add_text(json, "error", replay->difference.text);
        }
        headless_report(&replay->headless, json);
        output_json(json);
    } else {
        headless_print(&replay->headless);
        if (replay->checks == 0) {
            puts("The recording has no hashes to check.");
        } else if (agrees) {
            printf("All %d of the recording's hashes agree.\n", replay->checks);
        }
    }
    return agrees ? EXIT_DONE : output_fault(&replay->difference, false);
}

int command_replay(int argc, char **argv) {
    replay_t replay = {.path = "", .differs_at = -1};
    const args_option_t options[] = {HEADLESS_OPTIONS(&replay.headless.flags)};
    const args_t args = {"replay", "Plays a recording with no device, and checks its hashes.",
                         "FILE",   &replay.path,
                         options,  COUNT_OF(options)};
    args_parse(&args, argc, argv);
    headless_open(&replay.headless, "replay");
    fault_t fault;
    output_require(text_file_read(replay.path, RECORDING_MAX_BYTES, &replay.file, &fault) &&
                       proofread(&replay, &fault),
                   &fault, replay.headless.flags.json);
    play(&replay, &fault);
    int status = report(&replay);
    free(replay.file.bytes);
    headless_close(&replay.headless);
    return status;
}
