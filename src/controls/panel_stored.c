// The stored form of seats and mappings. Numbers are little-endian, with their sizes in bytes:
//
//     version 1, record count 1
//     each record:   identity 8, model 8, fingerprint 8, four seats 1 (0 for none, else 1 to 4),
//                    chosen 1, binding count 1
//     each binding:  kind 1, code 2, rest 4, full 4, action 1, player 1
#include "base/assert.h"
#include "base/bytes.h"
#include "controls/panel_state.h"

enum { HEAD_SIZE = 2, RECORD_SIZE = 30, BINDING_SIZE = 13 };
_Static_assert(HEAD_SIZE + SAVED_PORT_LIMIT * (RECORD_SIZE + LAYOUT_LIMIT * BINDING_SIZE) <=
                   PANEL_SAVE_LIMIT,
               "every port must fit");

static int carry_byte(bytes_t *at, int saved, int most) {
    return (int)bytes_carry(at, 1, (uint64_t)saved, (uint64_t)most);
}

static void carry_binding(bytes_t *at, binding_t *binding) {
    static const uint64_t codes[] = {
        [DEVICE_KEY] = DEVICE_KEYS, [DEVICE_AXIS] = DEVICE_AXES, [DEVICE_MOTION] = DEVICE_MOTIONS};
    source_t *source = &binding->source;
    source->kind = (device_event_kind_t)carry_byte(at, (int)source->kind, DEVICE_MOTION);
    source->code = (int)bytes_carry(at, 2, (uint16_t)source->code, codes[source->kind] - 1);
    source->rest = (int32_t)bytes_carry(at, 4, (uint32_t)source->rest, UINT32_MAX);
    source->full = (int32_t)bytes_carry(at, 4, (uint32_t)source->full, UINT32_MAX);
    binding->action = (action_t)carry_byte(at, (int)binding->action, ACTION_COUNT - 1);
    binding->player = carry_byte(at, binding->player, LAYOUT_PLAYERS - 1);
}

static void carry_port(bytes_t *at, saved_port_t *port) {
    bytes_u64(at, &port->identity);
    bytes_u64(at, &port->model);
    bytes_u64(at, &port->fingerprint);
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        port->seats[player] = carry_byte(at, port->seats[player] + 1, SEAT_COUNT) - 1;
    }
    port->chosen = carry_byte(at, port->chosen, 1);
    port->layout.count = carry_byte(at, port->layout.count, LAYOUT_LIMIT);
    for (int i = 0; i < port->layout.count; i++) {
        carry_binding(at, &port->layout.bindings[i]);
    }
}

static void carry_ports(bytes_t *at, saved_ports_t *saved) {
    saved->count = carry_byte(at, saved->count, SAVED_PORT_LIMIT);
    for (int i = 0; i < saved->count; i++) {
        carry_port(at, &saved->ports[i]);
    }
}

bool panel_needs_saving(const panel_t *panel) {
    return panel->saved.unsaved;
}

size_t panel_save(panel_t *panel, uint8_t bytes[PANEL_SAVE_LIMIT]) {
    bytes_t at = bytes_packer(bytes, PANEL_SAVE_LIMIT);
    carry_byte(&at, PANEL_SAVE_VERSION, UINT8_MAX);
    carry_ports(&at, &panel->saved);
    ASSERT(!at.failed);
    panel->saved.unsaved = false;
    return at.used;
}

// Bytes are unpacked here first, so that bad ones change nothing. It is too large for a stack, and
// a frame may not allocate.
static saved_ports_t found;

static bool unpack(const uint8_t *bytes, size_t size, fault_t *fault) {
    bytes_t at = bytes_unpacker(bytes, size);
    int version = carry_byte(&at, 0, UINT8_MAX);
    if (version > PANEL_SAVE_VERSION) {
        return fault_set(fault, "The controllers' seats and mappings are from a newer Omnibus. "
                                "Upgrade to use them; the built-in ones apply meanwhile.");
    }
    carry_ports(&at, &found);
    if (!bytes_finish(&at) || version == 0) {
        return fault_set(fault, "The controllers' seats and mappings are damaged. The built-in "
                                "ones apply; set the controllers up again in the service menu.");
    }
    return true;
}

bool panel_load(panel_t *panel, const uint8_t *bytes, size_t size, fault_t *fault) {
    if (!unpack(bytes, size, fault)) {
        return false;
    }
    panel->saved = found;
    return true;
}

bool panel_take_in(panel_t *panel, const uint8_t *bytes, size_t size, fault_t *fault) {
    if (!unpack(bytes, size, fault)) {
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
