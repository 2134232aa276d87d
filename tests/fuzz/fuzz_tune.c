// Any text as a tune. One that reads has only notes that can be played.
#include "sound/tune.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static tune_t tune;
    char *text = strndup((const char *)bytes, size);
    fault_t fault;
    int steps = text && tune_read(&tune, "fuzz", text, &fault) ? TUNE_MAX_STEPS : 0;
    for (int step = 0; step < steps; step++) {
        for (instrument_t instrument = 0; instrument < INSTRUMENTS; instrument++) {
            if (tune_note_at(&tune, instrument, step).pitch > 127) {
                abort();
            }
        }
    }
    free(text);
    return 0;
}
