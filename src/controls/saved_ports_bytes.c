// The stored form of the saved ports. Numbers are little-endian, with their sizes in bytes:
//
//     version 1, record count 1
//     each record:   identity 8, model 8, fingerprint 8, four seats 1 (0 for none, else 1 to 4),
//                    chosen 1, binding count 1
//     each binding:  kind 1, code 2, rest 4, full 4, action 1, player 1
#include "base/assert.h"
#include "base/bytes.h"
#include "controls/saved_ports.h"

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

// With no `ports`, it only checks. Returns how many there are.
static int carry_ports(bytes_t *at, saved_port_t *ports, int count) {
    count = carry_byte(at, count, SAVED_PORT_LIMIT);
    for (int i = 0; i < count; i++) {
        carry_port(at, ports ? &ports[i] : &(saved_port_t){0});
    }
    return count;
}

size_t saved_ports_save(saved_ports_t *saved, uint8_t bytes[PANEL_SAVE_LIMIT]) {
    bytes_t at = bytes_packer(bytes, PANEL_SAVE_LIMIT);
    carry_byte(&at, PANEL_SAVE_VERSION, UINT8_MAX);
    carry_ports(&at, saved->ports, saved->count);
    ASSERT(!at.failed);
    return at.used;
}

bool saved_ports_load(saved_ports_t *saved, const uint8_t *bytes, size_t size, fault_t *fault) {
    bytes_t at = bytes_unpacker(bytes, size);
    int version = carry_byte(&at, 0, UINT8_MAX);
    if (version > PANEL_SAVE_VERSION) {
        return fault_set(fault, "The controllers' seats and mappings are from a newer Omnibus. "
                                "Upgrade to use them; the built-in ones apply meanwhile.");
    }
    bytes_t trial = at;
    carry_ports(&trial, NULL, 0);
    if (!bytes_finish(&trial) || version == 0) {
        return fault_set(fault, "The controllers' seats and mappings are damaged. The built-in "
                                "ones apply; set the controllers up again in the service menu.");
    }
    saved->count = carry_ports(&at, saved->ports, 0);
    saved->unsaved = false;
    return true;
}
