// Any bytes as the stored seats and mappings. Those that load are saved again unchanged, and work.
#include "tests/support/panel_fixture.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static uint8_t again[PANEL_SAVE_LIMIT];
    fault_t fault;
    panel_fixture_start();
    if (!panel_load(rig.panel, bytes, size, &fault)) {
        return 0;
    }
    if (panel_save(rig.panel, again) != size || memcmp(again, bytes, size) != 0) {
        abort();
    }
    for (int port = 1; port <= 3; port++) {
        panel_fixture_work_everything(panel_fixture_plug("zero-delay", port));
    }
    return 0;
}
