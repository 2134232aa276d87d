// `--record`: writes every game that people play to one file, from a thread of its own.
#pragma once

#include "app/loader.h"

typedef struct tape tape_t;

// `path` must outlive the tape. The other functions accept NULL.
tape_t *tape_open(const char *path, fault_t *fault);
// False if the recording is incomplete, which has been logged.
bool tape_close(tape_t *tape);

// After each tick. The loader knows where the game's tracks came from.
void tape_note(tape_t *tape, const cabinet_output_t *output, loader_t *loader);
