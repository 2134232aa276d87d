#include "app/record_writer.h"

#include "app/log.h"
#include "games/recorder.h"
#include "platform/storage/file.h"
#include "platform/system/message_queue.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { WAITING_BYTES = 1 << 20 }; // over a minute of four analogue sticks

_Static_assert((int)RECORDING_LONGEST_LINE <= (int)SPOOL_LONGEST_MESSAGE, "a line is a message");

struct tape {
    const char *path;
    FILE *file;
    spool_t *spool;
    recorder_t recorder;
    atomic_bool broken; // a recording with a gap would mislead, so it ends there
};

static void break_off(tape_t *tape, int error) {
    if (!atomic_exchange(&tape->broken, true)) {
        fault_t fault;
        file_fault(&fault, "write", tape->path, error);
        journal_tell(NULL, &fault, true);
    }
}

// Flushed line by line, since the recording of a crash is the one most wanted.
static void write_line(void *context, const void *bytes, size_t size) {
    tape_t *tape = context;
    if (!ferror(tape->file) && (fwrite(bytes, 1, size, tape->file) != size || fflush(tape->file))) {
        break_off(tape, errno);
    }
}

static void send_line(void *context, const char *bytes, size_t size) {
    tape_t *tape = context;
    if (!tape->broken && !spool_send(tape->spool, bytes, size)) {
        break_off(tape, ETIMEDOUT);
    }
}

tape_t *tape_open(const char *path, fault_t *fault) {
    tape_t *tape = calloc(1, sizeof *tape);
    if (tape) {
        tape->path = path;
        tape->recorder = (recorder_t){send_line, tape};
        tape->spool = spool_open(WAITING_BYTES, write_line, tape);
        tape->file = tape->spool ? fopen(path, "we") : NULL;
    }
    if (!tape || !tape->file) {
        file_fault(fault, "write", path, errno);
        tape_close(tape);
        return NULL;
    }
    return tape;
}

bool tape_close(tape_t *tape) {
    if (!tape) {
        return true;
    }
    spool_close(tape->spool);
    if (tape->file && fclose(tape->file) != 0) {
        break_off(tape, errno);
    }
    bool whole = !tape->broken;
    free(tape);
    return whole;
}

void tape_note(tape_t *tape, const cabinet_output_t *output, loader_t *loader) {
    if (!tape) {
        return;
    }
    if (output->started) {
        const char *sources[GAME_MAX_TRACKS] = {NULL};
        for (int i = 0; i < output->game->modes[output->started->mode].tracks; i++) {
            sources[i] = loader_source(loader, output->started->tracks[i]);
        }
        recorder_begin(&tape->recorder, output->game, output->started, sources);
    }
    if (output->played) {
        recorder_tick(&tape->recorder, output->played, output->state);
    }
    if (output->ended) {
        recorder_end(&tape->recorder, output->state);
    }
}
