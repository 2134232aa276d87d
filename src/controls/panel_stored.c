// Seats and mappings on their way to and from storage.
#include "controls/panel_state.h"

bool panel_needs_saving(const panel_t *panel) {
    return panel->saved.unsaved;
}

size_t panel_save(panel_t *panel, uint8_t bytes[PANEL_SAVE_LIMIT]) {
    panel->saved.unsaved = false;
    return saved_ports_save(&panel->saved, bytes);
}

bool panel_load(panel_t *panel, const uint8_t *bytes, size_t size, fault_t *fault) {
    return saved_ports_load(&panel->saved, bytes, size, fault);
}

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
