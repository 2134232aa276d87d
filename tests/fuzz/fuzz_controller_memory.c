// Any bytes as the stored seats and mappings. Those that load are saved again unchanged, and work.
#include "tests/support/panel_fixture.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static uint8_t again[PANEL_SAVE_LIMIT];
    fault_t fault;
    desk_start();
    if (!panel_load(desk.panel, bytes, size, &fault)) {
        return 0;
    }
    if (panel_save(desk.panel, again) != size || memcmp(again, bytes, size) != 0) {
        abort();
    }
    for (int port = 1; port <= 3; port++) {
        desk_work_everything(desk_plug("zero-delay", port));
    }
    return 0;
}
