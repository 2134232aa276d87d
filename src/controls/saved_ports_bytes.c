// The stored form of the saved ports. Numbers are little-endian, with their sizes in bytes:
//
//     version 1, record count 1
//     each record:   identity 8, model 8, fingerprint 8, four seats 1 (0 for none, else 1 to 4),
//                    chosen 1, binding count 1
//     each binding:  kind 1, code 2, rest 4, full 4, action 1, player 1
#include "base/assert.h"
#include "controls/saved_ports.h"

enum { HEAD_SIZE = 2, RECORD_SIZE = 30, BINDING_SIZE = 13 };
_Static_assert(HEAD_SIZE + SAVED_PORT_LIMIT * (RECORD_SIZE + LAYOUT_LIMIT * BINDING_SIZE) <=
                   PANEL_SAVE_LIMIT,
               "every port must fit");

static void put(uint8_t **at, int size, uint64_t number) {
    for (int i = 0; i < size; i++) {
        *(*at)++ = (uint8_t)(number >> 8 * i);
    }
}

static void put_record(uint8_t **at, const saved_port_t *record) {
    put(at, 8, record->identity);
    put(at, 8, record->model);
    put(at, 8, record->fingerprint);
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        put(at, 1, (uint8_t)(record->seats[player] + 1));
    }
    put(at, 1, record->chosen);
    put(at, 1, (uint8_t)record->layout.count);
    for (int i = 0; i < record->layout.count; i++) {
        const binding_t *binding = &record->layout.bindings[i];
        put(at, 1, binding->source.kind);
        put(at, 2, (uint16_t)binding->source.code);
        put(at, 4, (uint32_t)binding->source.rest);
        put(at, 4, (uint32_t)binding->source.full);
        put(at, 1, binding->action);
        put(at, 1, (uint8_t)binding->player);
    }
}

size_t saved_ports_save(const saved_ports_t *saved, uint8_t bytes[PANEL_SAVE_LIMIT]) {
    uint8_t *at = bytes;
    put(&at, 1, PANEL_SAVE_VERSION);
    put(&at, 1, (uint8_t)saved->count);
    for (int i = 0; i < saved->count; i++) {
        put_record(&at, &saved->ports[i]);
    }
    ASSERT(at - bytes <= PANEL_SAVE_LIMIT);
    return (size_t)(at - bytes);
}

typedef struct {
    const uint8_t *bytes;
    size_t size, used;
    bool damaged;
} reader_t;

static uint64_t take(reader_t *reader, size_t size) {
    uint64_t number = 0;
    reader->damaged |= reader->size - reader->used < size;
    for (size_t i = 0; i < size && !reader->damaged; i++) {
        number |= (uint64_t)reader->bytes[reader->used++] << 8 * i;
    }
    return number;
}

static int take_up_to(reader_t *reader, size_t size, int most) {
    int number = (int)take(reader, size);
    reader->damaged |= number > most;
    return reader->damaged ? 0 : number;
}

static binding_t take_binding(reader_t *reader) {
    static const int codes[] = {
        [DEVICE_KEY] = DEVICE_KEYS, [DEVICE_AXIS] = DEVICE_AXES, [DEVICE_MOTION] = DEVICE_MOTIONS};
    binding_t binding;
    binding.source.kind = (device_event_kind_t)take_up_to(reader, 1, DEVICE_MOTION);
    binding.source.code = take_up_to(reader, 2, codes[binding.source.kind] - 1);
    binding.source.rest = (int32_t)take(reader, 4);
    binding.source.full = (int32_t)take(reader, 4);
    binding.action = (action_t)take_up_to(reader, 1, ACTION_COUNT - 1);
    binding.player = take_up_to(reader, 1, LAYOUT_PLAYERS - 1);
    return binding;
}

static void take_record(reader_t *reader, saved_port_t *record) {
    record->identity = take(reader, 8);
    record->model = take(reader, 8);
    record->fingerprint = take(reader, 8);
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        record->seats[player] = take_up_to(reader, 1, SEAT_COUNT) - 1;
    }
    record->chosen = take_up_to(reader, 1, 1);
    record->layout.count = take_up_to(reader, 1, LAYOUT_LIMIT);
    for (int i = 0; i < record->layout.count; i++) {
        record->layout.bindings[i] = take_binding(reader);
    }
}

// With no `records`, it only checks. Returns how many there are.
static int take_records(reader_t *reader, saved_port_t *ports) {
    int count = take_up_to(reader, 1, SAVED_PORT_LIMIT);
    for (int i = 0; i < count; i++) {
        saved_port_t unkept;
        take_record(reader, ports ? &ports[i] : &unkept);
    }
    reader->damaged |= reader->used != reader->size;
    return count;
}

bool saved_ports_load(saved_ports_t *saved, const uint8_t *bytes, size_t size, fault_t *fault) {
    reader_t reader = {bytes, size};
    int version = (int)take(&reader, 1);
    if (version > PANEL_SAVE_VERSION) {
        return fault_set(fault, "The controllers' seats and mappings are from a newer Omnibus. "
                                "Upgrade to use them; the built-in ones apply meanwhile.");
    }
    reader_t trial = reader;
    take_records(&trial, NULL);
    if (trial.damaged || version == 0) {
        return fault_set(fault, "The controllers' seats and mappings are damaged. The built-in "
                                "ones apply; set the controllers up again in the service menu.");
    }
    saved->count = take_records(&reader, saved->ports);
    saved->unsaved = false;
    return true;
}
