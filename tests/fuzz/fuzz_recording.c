// Any bytes as a recording. Whatever is accepted is within the limits that games rely on.
#include "engine/recording.h"
#include "games/games.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool is_sound(const recording_t *recording, recording_step_t step) {
    const game_options_t *options = &recording->options;
    return recording->game && options->seats > 0 && options->seats < 1 << SEAT_COUNT &&
           options->mode >= 0 && options->mode < recording->game->mode_count &&
           options->shape >= GAME_NARROWEST && options->trackers <= GAME_MAX_TRACKERS &&
           step.seat >= 0 && step.seat < SEAT_COUNT && step.tick >= 0 &&
           step.tick <= RECORDING_MAX_TICKS;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static recording_t recording;
    fault_t fault;
    for (bool more = recording_open(&recording, games_all(), "fuzz", bytes, size, &fault); more;) {
        recording_step_t step = recording_next(&recording, &fault);
        more = step.kind != RECORDING_DONE && step.kind != RECORDING_BAD;
        if (more && !is_sound(&recording, step)) {
            abort();
        }
    }
    return 0;
}
