// What is remembered of each place where a controller has been: its seats and its learned layout.
#pragma once

#include "controls/node.h"

enum { SAVED_PORT_LIMIT = 128 };

typedef struct {
    uint64_t identity, model;
    uint64_t fingerprint; // of the device that the layout was learned from
    int seats[LAYOUT_PLAYERS];
    bool chosen;
    layout_t layout; // empty unless learned
} saved_port_t;

typedef struct {
    int count;
    saved_port_t ports[SAVED_PORT_LIMIT]; // the latest to change comes last
    bool unsaved;
} saved_ports_t;

const saved_port_t *saved_ports_find(const saved_ports_t *saved, const node_t *node);

// The latest layout learned from the same model with the same switches and axes, or NULL.
const layout_t *saved_ports_find_model(const saved_ports_t *saved, const node_t *node);

// A first record also keeps the layout that the node took from its model.
void saved_ports_keep_seats(saved_ports_t *saved, const node_t *node);
void saved_ports_keep_layout(saved_ports_t *saved, const node_t *node);

// Adds the records of `found`, but where the owner has set up the same place in `saved`.
void saved_ports_merge(saved_ports_t *saved, const saved_ports_t *found);
