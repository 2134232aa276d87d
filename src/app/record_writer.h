// `--record`: writes every game that people play to one file, from a thread of its own.
#pragma once

#include "app/track_library.h"

typedef struct writer record_writer_t;

// `path` must outlive the writer. The other functions accept NULL.
record_writer_t *record_writer_open(const char *path, fault_t *fault);
// False if the recording is incomplete, which has been logged.
bool record_writer_close(record_writer_t *writer);

// After each tick. The library knows where the game's tracks came from.
void record_writer_note(record_writer_t *writer, const cabinet_output_t *output,
                        const track_library_t *library);
