// A node's arrival and departure.
#include "controls/database_line.h"
#include "controls/panel_state.h"

#include <linux/input-event-codes.h>

// A line counts buttons in the order of their codes, which a new kernel can change, as 6.17 did for
// the wireless Xbox 360 pad. A d-pad key's own code says which way it points.
static void trust_d_pad_codes(layout_t *layout) {
    static const action_t ways[] = {ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT};
    for (binding_t *at = layout->bindings; at < layout->bindings + layout->count; at++) {
        int code = at->source.code;
        if (at->source.kind == DEVICE_KEY && code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT &&
            action_is_direction(at->action)) {
            at->action = ways[code - BTN_DPAD_UP];
        }
    }
}

// A line of the database describes one player, so whatever it leaves unused keeps its meaning for
// the second player of a dual encoder.
static bool apply_database(const database_t *database, const node_t *node, layout_t *layout) {
    layout_t built_in = *layout;
    if (!database || !node_takes_own_seat(node) ||
        !database_layout(database, &node->device, layout)) {
        return false;
    }
    trust_d_pad_codes(layout);
    for (int i = 0, from_line = layout->count; i < built_in.count; i++) {
        binding_t binding = built_in.bindings[i];
        const binding_t *taken = layout_find(layout, binding.source.kind, binding.source.code);
        if (binding.player > 0 && (!taken || taken >= layout->bindings + from_line)) {
            layout_bind(layout, &node->device, binding);
        }
    }
    return true;
}

void panel_choose_layout(panel_t *panel, node_t *node) {
    layout_t layout;
    node->profile = profile_choose(&node->device, &layout);
    if (apply_database(panel->database, node, &layout)) {
        node->profile.name = "gamecontrollerdb.txt";
        node->profile.guessed = false;
    }
    const saved_port_t *record = saved_ports_find(&panel->saved, node);
    const layout_t *learned = NULL;
    node->changed = false;
    if (record && record->layout.count) {
        node->changed = record->fingerprint != node->fingerprint;
        learned = node->changed ? NULL : &record->layout;
    } else if (!record || layout.count == 0) {
        // Only a default: a board that has been in use here keeps the layout that it had.
        learned = saved_ports_find_model(&panel->saved, node);
    }
    node->learned = learned != NULL;
    node->unconfirmed = node->profile.guessed && node_takes_own_seat(node) && !record && !learned;
    node_set_layout(node, learned ? learned : &layout, &panel->options);
}

static node_t *find_twin(panel_t *panel, const node_t *node, int twin) {
    for (node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        if (other != node && other->present && other->place == node->place && other->twin == twin) {
            return other;
        }
    }
    return NULL;
}

// Twins are numbered in the order in which the kernel made them, though udev may let us open them
// in another.
static void number_twin(panel_t *panel, node_t *node) {
    while (find_twin(panel, node, node->twin)) {
        node->twin++;
    }
    while (node->twin > 0) {
        node_t *before = find_twin(panel, node, node->twin - 1);
        if (!before || before->settled || before->device.number <= node->device.number) {
            break;
        }
        before->twin++;
        node->twin--;
        panel_choose_layout(panel, before);
    }
}

void panel_plug(panel_t *panel, int slot, const device_t *device) {
    panel_unplug(panel, slot);
    node_t *node = &panel->nodes[slot];
    node_plug(node, device);
    number_twin(panel, node);
    switches_meet(panel, node);
    panel_choose_layout(panel, node);
    seating_arrive(panel, node);
}

void panel_plug_window(panel_t *panel) {
    if (!panel->nodes[WINDOW_SLOT].present) {
        device_t keyboard = {.name = "Window keyboard", .phys = "window"};
        for (int key = KEY_ESC; key <= KEY_DELETE; key++) {
            device_add_key(&keyboard, key);
        }
        panel_plug(panel, WINDOW_SLOT, &keyboard);
    }
}

void panel_unplug(panel_t *panel, int slot) {
    if (!panel->nodes[slot].present) {
        return;
    }
    wizard_unplug(panel, slot);
    seating_leave(panel, slot);
    if (panel->pressed_slot == slot) {
        panel->pressed_slot = PANEL_NONE;
    }
    int kept = 0;
    for (int i = 0; i < panel->recent_count; i++) {
        if (panel->recent[i].slot != slot) {
            panel->recent[kept++] = panel->recent[i];
        }
    }
    panel->recent_count = kept;
}
