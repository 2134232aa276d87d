// What is remembered of each place where a controller has been: its seats and its learned layout.
#pragma once

#include "controls/node.h"

enum { MEMORY_LIMIT = 128 };

typedef struct {
    uint64_t identity, model;
    uint64_t fingerprint; // of the device that the layout was learned from
    int seats[LAYOUT_PLAYERS];
    bool chosen;
    layout_t layout; // empty unless learned
} record_t;

typedef struct {
    int count;
    record_t records[MEMORY_LIMIT]; // the latest to change comes last
    bool unsaved;
} memory_t;

const record_t *memory_find(const memory_t *memory, const node_t *node);

// The latest layout learned from the same model with the same switches and axes, or NULL.
const layout_t *memory_find_model(const memory_t *memory, const node_t *node);

// A first record also keeps the layout that the node took from its model.
void memory_keep_seats(memory_t *memory, const node_t *node);
void memory_keep_layout(memory_t *memory, const node_t *node);

// Adds the records of `found`, but where the owner has set up the same place in `memory`.
void memory_merge(memory_t *memory, const memory_t *found);

size_t memory_save(const memory_t *memory, uint8_t bytes[PANEL_SAVE_LIMIT]);
bool memory_load(memory_t *memory, const uint8_t *bytes, size_t size, fault_t *fault);
