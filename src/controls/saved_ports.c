#include "controls/saved_ports.h"

#include <string.h>

const saved_port_t *saved_ports_find(const saved_ports_t *saved, const node_t *node) {
    for (int i = 0; i < saved->count; i++) {
        if (saved->ports[i].identity == node_identity(node)) {
            return &saved->ports[i];
        }
    }
    return NULL;
}

const layout_t *saved_ports_find_model(const saved_ports_t *saved, const node_t *node) {
    for (int i = saved->count - 1; i >= 0; i--) {
        const saved_port_t *record = &saved->ports[i];
        if (record->layout.count && record->model == node->model &&
            record->fingerprint == node->fingerprint) {
            return &record->layout;
        }
    }
    return NULL;
}

static void remove_record(saved_ports_t *saved, int index) {
    saved->count--;
    memmove(&saved->ports[index], &saved->ports[index + 1],
            sizeof(saved_port_t) * (size_t)(saved->count - index));
}

// The oldest that cost the owner no work, or else the oldest.
static int least_valued(const saved_ports_t *saved) {
    for (int i = 0; i < saved->count; i++) {
        if (!saved->ports[i].chosen && !saved->ports[i].layout.count) {
            return i;
        }
    }
    return 0;
}

static saved_port_t *change_record(saved_ports_t *saved, const node_t *node) {
    saved_port_t record = {.identity = node_identity(node),
                           .model = node->model,
                           .seats = {PANEL_NONE, PANEL_NONE, PANEL_NONE, PANEL_NONE}};
    const saved_port_t *old = saved_ports_find(saved, node);
    if (old) {
        record = *old;
        remove_record(saved, (int)(old - saved->ports));
    } else if (saved->count == SAVED_PORT_LIMIT) {
        remove_record(saved, least_valued(saved));
    }
    saved->unsaved = true;
    saved->ports[saved->count] = record;
    return &saved->ports[saved->count++];
}

void saved_ports_merge(saved_ports_t *saved, const saved_ports_t *found) {
    for (const saved_port_t *other = found->ports; other < found->ports + found->count; other++) {
        saved_port_t *own = saved->ports;
        while (own < saved->ports + saved->count && own->identity != other->identity) {
            own++;
        }
        if (own < saved->ports + saved->count) {
            saved_port_t merged = *(own->chosen ? own : other);
            const saved_port_t *learned = own->layout.count ? own : other;
            merged.fingerprint = learned->fingerprint;
            merged.layout = learned->layout;
            *own = merged;
            continue;
        }
        if (saved->count == SAVED_PORT_LIMIT) {
            remove_record(saved, least_valued(saved));
        }
        saved->ports[saved->count++] = *other;
    }
    saved->unsaved = true;
}

void saved_ports_keep_seats(saved_ports_t *saved, const node_t *node) {
    const saved_port_t *old = saved_ports_find(saved, node);
    if (!old && node->learned) {
        saved_ports_keep_layout(saved, node);
    }
    if (!old || old->chosen != node->chosen ||
        memcmp(old->seats, node->seats, sizeof old->seats) != 0) {
        saved_port_t *record = change_record(saved, node);
        record->chosen = node->chosen;
        memcpy(record->seats, node->seats, sizeof record->seats);
    }
}

void saved_ports_keep_layout(saved_ports_t *saved, const node_t *node) {
    saved_port_t *record = change_record(saved, node);
    record->fingerprint = node->fingerprint;
    record->layout = node->layout;
}
