#include "controls/memory.h"

#include <string.h>

const record_t *memory_find(const memory_t *memory, const node_t *node) {
    for (int i = 0; i < memory->count; i++) {
        if (memory->records[i].identity == node_identity(node)) {
            return &memory->records[i];
        }
    }
    return NULL;
}

const layout_t *memory_find_model(const memory_t *memory, const node_t *node) {
    for (int i = memory->count - 1; i >= 0; i--) {
        const record_t *record = &memory->records[i];
        if (record->layout.count && record->model == node->model &&
            record->fingerprint == node->fingerprint) {
            return &record->layout;
        }
    }
    return NULL;
}

static void remove_record(memory_t *memory, int index) {
    memory->count--;
    memmove(&memory->records[index], &memory->records[index + 1],
            sizeof(record_t) * (size_t)(memory->count - index));
}

// The oldest that cost the owner no work, or else the oldest.
static int least_valued(const memory_t *memory) {
    for (int i = 0; i < memory->count; i++) {
        if (!memory->records[i].chosen && !memory->records[i].layout.count) {
            return i;
        }
    }
    return 0;
}

static record_t *change_record(memory_t *memory, const node_t *node) {
    record_t record = {.identity = node_identity(node),
                       .model = node->model,
                       .seats = {PANEL_NONE, PANEL_NONE, PANEL_NONE, PANEL_NONE}};
    const record_t *old = memory_find(memory, node);
    if (old) {
        record = *old;
        remove_record(memory, (int)(old - memory->records));
    } else if (memory->count == MEMORY_LIMIT) {
        remove_record(memory, least_valued(memory));
    }
    memory->unsaved = true;
    memory->records[memory->count] = record;
    return &memory->records[memory->count++];
}

void memory_merge(memory_t *memory, const memory_t *found) {
    for (const record_t *other = found->records; other < found->records + found->count; other++) {
        record_t *own = memory->records;
        while (own < memory->records + memory->count && own->identity != other->identity) {
            own++;
        }
        if (own < memory->records + memory->count) {
            record_t merged = *(own->chosen ? own : other);
            const record_t *learned = own->layout.count ? own : other;
            merged.fingerprint = learned->fingerprint;
            merged.layout = learned->layout;
            *own = merged;
            continue;
        }
        if (memory->count == MEMORY_LIMIT) {
            remove_record(memory, least_valued(memory));
        }
        memory->records[memory->count++] = *other;
    }
    memory->unsaved = true;
}

void memory_keep_seats(memory_t *memory, const node_t *node) {
    const record_t *old = memory_find(memory, node);
    if (!old && node->learned) {
        memory_keep_layout(memory, node);
    }
    if (!old || old->chosen != node->chosen ||
        memcmp(old->seats, node->seats, sizeof old->seats) != 0) {
        record_t *record = change_record(memory, node);
        record->chosen = node->chosen;
        memcpy(record->seats, node->seats, sizeof record->seats);
    }
}

void memory_keep_layout(memory_t *memory, const node_t *node) {
    record_t *record = change_record(memory, node);
    record->fingerprint = node->fingerprint;
    record->layout = node->layout;
}
