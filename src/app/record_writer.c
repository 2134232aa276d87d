#include "app/record_writer.h"

#include "app/log.h"
#include "engine/recorder.h"
#include "platform/storage/file.h"
#include "platform/system/message_queue.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { WAITING_BYTES = 1 << 20 }; // over a minute of four analogue sticks

_Static_assert((int)RECORDING_LONGEST_LINE <= (int)MESSAGE_QUEUE_LONGEST_MESSAGE,
               "a line is a message");

struct writer {
    const char *path;
    FILE *file;
    message_queue_t *queue;
    recorder_t recorder;
    atomic_bool broken; // a recording with a gap would mislead, so it ends there
};

static void break_off(record_writer_t *writer, int error) {
    if (!atomic_exchange(&writer->broken, true)) {
        fault_t fault;
        file_fault(&fault, "write", writer->path, error);
        log_tell(NULL, &fault, true);
    }
}

// Flushed line by line, since the recording of a crash is the one most wanted.
static void write_line(void *context, const void *bytes, size_t size) {
    record_writer_t *writer = context;
    if (!ferror(writer->file) &&
        (fwrite(bytes, 1, size, writer->file) != size || fflush(writer->file))) {
        break_off(writer, errno);
    }
}

static void send_line(void *context, const char *bytes, size_t size) {
    record_writer_t *writer = context;
    if (!writer->broken && !message_queue_send(writer->queue, bytes, size)) {
        break_off(writer, ETIMEDOUT);
    }
}

record_writer_t *record_writer_open(const char *path, fault_t *fault) {
    record_writer_t *writer = calloc(1, sizeof *writer);
    if (writer) {
        writer->path = path;
        writer->recorder = (recorder_t){send_line, writer};
        writer->queue = message_queue_open(WAITING_BYTES, write_line, writer);
        writer->file = writer->queue ? fopen(path, "we") : NULL;
    }
    if (!writer || !writer->file) {
        file_fault(fault, "write", path, errno);
        record_writer_close(writer);
        return NULL;
    }
    return writer;
}

bool record_writer_close(record_writer_t *writer) {
    if (!writer) {
        return true;
    }
    message_queue_close(writer->queue);
    if (writer->file && fclose(writer->file) != 0) {
        break_off(writer, errno);
    }
    bool whole = !writer->broken;
    free(writer);
    return whole;
}

void record_writer_note(record_writer_t *writer, const cabinet_output_t *output,
                        const track_library_t *library) {
    if (!writer) {
        return;
    }
    if (output->started) {
        const char *sources[GAME_MAX_TRACKS] = {NULL};
        for (int i = 0; i < output->game->modes[output->started->mode].tracks; i++) {
            sources[i] = track_library_source(library, output->started->tracks[i]);
        }
        recorder_begin(&writer->recorder, output->game, output->started, sources);
    }
    if (output->played) {
        recorder_tick(&writer->recorder, output->played, output->state);
    }
    if (output->ended) {
        recorder_end(&writer->recorder, output->state);
    }
}
