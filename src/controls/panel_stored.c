// Seats and mappings that are found while controllers are plugged in.
#include "controls/panel_state.h"

bool panel_take_in(panel_t *panel, const uint8_t *bytes, size_t size, fault_t *fault) {
    static saved_ports_t found; // too large for a stack, and a frame may not allocate
    if (!saved_ports_load(&found, bytes, size, fault)) {
        return false;
    }
    saved_ports_merge(&panel->saved, &found);
    for (int slot = 0; slot < NODE_LIMIT; slot++) {
        if (panel->nodes[slot].present) {
            device_t device = panel->nodes[slot].device;
            panel_plug(panel, slot, &device);
        }
    }
    return true;
}
