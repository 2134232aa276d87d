// Any bytes as an INI file and as the stored copy. Whatever they set must be valid: written out and
// read back, it is the same.
#include "settings/sources.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void ignore(void *context, const fault_t *fault, bool bad) {
    (void)context, (void)fault, (void)bad;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    settings_sources_t sources;
    settings_sources_start(&sources);
    sources.listener.tell = ignore;
    settings_sources_add_file(&sources, "fuzz.ini", bytes, size);
    settings_sources_add_stored(&sources, (int)(size % SETTINGS_PARTS), bytes, size);
    settings_t settings = settings_sources_resolve(&sources);

    char text[SETTINGS_TEXT_BYTES];
    settings_sources_start(&sources);
    settings_sources_change(&sources, &settings);
    for (int part = 0; part < SETTINGS_PARTS; part++) {
        size_t length = settings_sources_text(&sources, part, text);
        settings_sources_add_stored(&sources, part, text, length);
    }
    settings_t again = settings_sources_resolve(&sources);
    for (int i = 0; i < settings_count(); i++) {
        if (!settings_same(&settings, &again, settings_at(i))) {
            abort();
        }
    }
    return 0;
}
