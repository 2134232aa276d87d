// Identifies and numbers a device as SDL does, so that a line of its database can be applied.
#include "controls/database_line.h"

#include <linux/input-event-codes.h>
#include <string.h>

enum { HAT_UP = 1, HAT_RIGHT = 2, HAT_DOWN = 4, HAT_LEFT = 8 };
enum { GUID_VENDOR = 4, GUID_PRODUCT = 8, GUID_VERSION = 12, GUID_NAME_LENGTH = 11 };
enum { MISSING = -1 };

// CRC-16/ARC.
static uint16_t name_checksum(const char *name) {
    unsigned checksum = 0;
    for (; *name; name++) {
        checksum ^= (uint8_t)*name;
        for (int bit = 0; bit < 8; bit++) {
            checksum = checksum >> 1 ^ (checksum & 1 ? 0xa001 : 0);
        }
    }
    return (uint16_t)checksum;
}

static void put_field(uint8_t *guid, int offset, uint16_t value) {
    guid[offset] = (uint8_t)value;
    guid[offset + 1] = (uint8_t)(value >> 8);
}

// SDL changes two families' versions before it looks them up.
static uint16_t guid_version(const device_t *device) {
    if (device->vendor == 0x3250 && (device->product == 0x1001 || device->product == 0x1002)) {
        return 0;
    }
    bool elite = device->vendor == 0x045e && device->product == 0x0b05 && device->version == 0x0903;
    return elite && device_has_key(device, BTN_TRIGGER_HAPPY1) ? 0x0902 : device->version;
}

static void make_guid(const device_t *device, uint8_t guid[DATABASE_GUID_SIZE]) {
    memset(guid, 0, DATABASE_GUID_SIZE);
    put_field(guid, 0, device->bus);
    if (device->vendor) {
        put_field(guid, GUID_VENDOR, device->vendor);
        put_field(guid, GUID_PRODUCT, device->product);
        put_field(guid, GUID_VERSION, guid_version(device));
    } else {
        memcpy(guid + GUID_VENDOR, device->name, strnlen(device->name, GUID_NAME_LENGTH));
    }
}

// `x` is the first code of a pair.
static bool is_hat(const device_t *device, int x) {
    bool present = false, digital = true, unfiltered = true;
    for (int code = x; code <= x + 1; code++) {
        const device_axis_t *axis = &device->axis[code];
        if (device_has_axis(device, code)) {
            present = true;
            digital = digital && axis->minimum == -1 && axis->maximum == 1;
            unfiltered = unfiltered && !axis->fuzz && !axis->flat && !axis->resolution;
        }
    }
    return present && (digital || unfiltered);
}

static int button_code(const device_t *device, int index) {
    for (int i = 0; i < KEY_MAX; i++) {
        int code = (BTN_JOYSTICK + i) % KEY_MAX;
        if (device_has_key(device, code) && index-- == 0) {
            return code;
        }
    }
    return MISSING;
}

static int hat_code(const device_t *device, int index) {
    for (int code = ABS_HAT0X; code <= ABS_HAT3X; code += 2) {
        if (is_hat(device, code) && index-- == 0) {
            return code;
        }
    }
    return MISSING;
}

static int axis_code(const device_t *device, int index) {
    for (int code = 0; code < ABS_MAX; code++) {
        bool hat = code >= ABS_HAT0X && code <= ABS_HAT3Y && is_hat(device, code & ~1);
        if (device_has_axis(device, code) && !hat && index-- == 0) {
            return code;
        }
    }
    return MISSING;
}

static int element_code(const device_t *device, const database_element_t *element) {
    return element->kind == 'b'   ? button_code(device, element->index)
           : element->kind == 'h' ? hat_code(device, element->index)
                                  : axis_code(device, element->index);
}

static bool has_every_element(const device_t *device, const database_line_t *line) {
    for (int i = 0; i < line->element_count; i++) {
        if (element_code(device, &line->elements[i]) == MISSING) {
            return false;
        }
    }
    return true;
}

// Among lines of one GUID the last wins, so that an owner can add a correction at the end.
static const database_line_t *find_line(const database_t *database, const device_t *device) {
    uint8_t guid[DATABASE_GUID_SIZE];
    make_guid(device, guid);
    uint16_t checksum = name_checksum(device->name);
    bool any_version = device->vendor && device->product;
    const database_line_t *best = NULL;
    int best_rank = 0;
    for (int i = 0; i < database->counts.read; i++) {
        const database_line_t *line = &database->lines[i];
        if (memcmp(line->guid, guid, GUID_VERSION) != 0 ||
            (line->name_checksum && line->name_checksum != checksum)) {
            continue;
        }
        bool exact = memcmp(line->guid, guid, sizeof guid) == 0;
        if (!exact && !(any_version && has_every_element(device, line))) {
            continue;
        }
        int rank = 1 + 2 * exact + (line->name_checksum != 0);
        if (rank > best_rank ||
            (rank == best_rank && memcmp(line->guid, best->guid, sizeof guid) == 0)) {
            best = line;
            best_rank = rank;
        }
    }
    return best;
}

static source_t element_source(const device_t *device, const database_element_t *element,
                               int code) {
    if (element->kind == 'b') {
        return (source_t){DEVICE_KEY, code, 0, 1};
    }
    int half = element->half;
    if (element->kind == 'h') {
        code += (element->hat_mask & (HAT_UP | HAT_DOWN)) != 0;
        half = element->hat_mask & (HAT_UP | HAT_LEFT) ? -1 : 1;
    }
    const device_axis_t *axis = &device->axis[code];
    int32_t from = half ? axis_point(axis, 0.5) : axis->minimum;
    int32_t to = half < 0 ? axis->minimum : axis->maximum;
    return element->inverted && element->kind == 'a' ? (source_t){DEVICE_AXIS, code, to, from}
                                                     : (source_t){DEVICE_AXIS, code, from, to};
}

static void bind_element(const device_t *device, const database_element_t *element,
                         layout_t *layout) {
    int code = element_code(device, element);
    if (code == MISSING || element->action < 0 || (element->kind == 'h' && !element->hat_mask)) {
        return;
    }
    source_t source = element_source(device, element, code);
    if (element->whole_target && element->kind == 'a') {
        int32_t middle = (int32_t)(((int64_t)source.rest + source.full) / 2);
        source_t low = {DEVICE_AXIS, code, middle, source.rest};
        layout_bind(layout, device, (binding_t){low, (action_t)element->action, 0});
        source.rest = middle;
    }
    layout_bind(layout, device,
                (binding_t){source, (action_t)(element->action + element->whole_target), 0});
}

bool database_layout(const database_t *database, const device_t *device, layout_t *layout) {
    const database_line_t *line = find_line(database, device);
    if (!line) {
        return false;
    }
    layout->count = 0;
    for (int i = 0; i < line->element_count; i++) {
        bind_element(device, &line->elements[i], layout);
    }
    return true;
}
