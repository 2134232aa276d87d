// Merges the wizard's answers into the layouts of the nodes that gave them. What was skipped keeps
// its old meaning, so that a half-finished visit never leaves a panel without its buttons.
#include "controls/panel_state.h"

static bool is_answer_of(const wizard_t *wizard, int step, int slot) {
    return wizard_has_answer(wizard, step) && wizard->answers[step].slot == slot;
}

// A node's only player moves to the new seat, unless it gave another stick than that player's.
static bool is_second_player(const wizard_t *wizard, const node_t *node, int slot) {
    bool gave_stick = false;
    for (int step = 0; step <= WIZARD_DOWN; step++) {
        source_t source = wizard->answers[step].source;
        if (is_answer_of(wizard, step, slot)) {
            gave_stick = true;
            if (layout_find(&node->layout, source.kind, source.code)) {
                return false;
            }
        }
    }
    return gave_stick;
}

static int choose_player(const wizard_t *wizard, const node_t *node, int slot) {
    int unused = wizard->seat;
    for (int player = LAYOUT_PLAYERS - 1; player >= 0; player--) {
        if (!node_has_player(node, player)) {
            unused = player;
        } else if (node->seats[player] == wizard->seat) {
            return player;
        }
    }
    return node->players == 1 && !is_second_player(wizard, node, slot) ? 0 : unused;
}

// An axis in place of A or B is a pedal, and keeps its whole travel.
static binding_t answer_binding(const wizard_t *wizard, int step, int player) {
    binding_t binding = {wizard->answers[step].source, wizard_action(step), player};
    if (binding.source.kind == DEVICE_AXIS && (step == WIZARD_A || step == WIZARD_B)) {
        binding.action = step == WIZARD_A ? ACTION_GO : ACTION_BRAKE;
    }
    return binding;
}

// A hat and a stick stay side by side, since some boards switch between the two.
static bool is_replaced(const binding_t *old, const binding_t *fresh) {
    return source_is(old->source, fresh->source.kind, fresh->source.code) ||
           (old->player == fresh->player && old->action == fresh->action &&
            old->source.kind == fresh->source.kind &&
            source_is_hat(old->source) == source_is_hat(fresh->source));
}

static layout_t merge_answers(const wizard_t *wizard, const node_t *node, int slot, int player) {
    layout_t layout = {0};
    for (int step = 0; step < WIZARD_STEPS; step++) {
        if (is_answer_of(wizard, step, slot)) {
            layout_bind(&layout, &node->device, answer_binding(wizard, step, player));
        }
    }
    for (int i = 0, answers = layout.count; i < node->layout.count && answers > 0; i++) {
        bool replaced = false;
        for (int answer = 0; answer < answers; answer++) {
            replaced |= is_replaced(&node->layout.bindings[i], &layout.bindings[answer]);
        }
        if (!replaced) {
            layout_bind(&layout, &node->device, node->layout.bindings[i]);
        }
    }
    return layout;
}

// The new layout becomes the default for the model, but must not change a board that works.
static void keep_others_as_they_are(panel_t *panel, const node_t *node) {
    for (const node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        if (other != node && other->present && other->model == node->model && other->players &&
            !saved_ports_find(&panel->saved, other)) {
            saved_ports_keep_seats(&panel->saved, other);
        }
    }
}

// The guess was as wrong for its unused twins, and one question is enough.
static void share_with_unconfirmed(panel_t *panel, const node_t *node) {
    for (node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        if (other->present && other->unconfirmed && !other->used && other->model == node->model &&
            other->fingerprint == node->fingerprint) {
            node_set_layout(other, &node->layout, &panel->options);
            other->learned = true;
            other->unconfirmed = false;
            saved_ports_keep_layout(&panel->saved, other);
        }
    }
}

void wizard_apply(panel_t *panel) {
    const wizard_t *wizard = &panel->wizard;
    for (int slot = 0; slot < NODE_LIMIT; slot++) {
        node_t *node = &panel->nodes[slot];
        int player = choose_player(wizard, node, slot);
        layout_t layout = merge_answers(wizard, node, slot, player);
        if (layout.count == 0) {
            continue;
        }
        node_set_layout(node, &layout, &panel->options);
        node->learned = node->settled = true;
        node->changed = node->unconfirmed = false;
        (wizard->brief ? share_with_unconfirmed : keep_others_as_they_are)(panel, node);
        saved_ports_keep_layout(&panel->saved, node);
        // A pad that merely got the next free seat should still give way to another tomorrow.
        if (node_takes_own_seat(node) && node->seats[player] == PANEL_NONE &&
            wizard->seat == seating_first_free(panel)) {
            node->seats[player] = wizard->seat;
        }
        if (node->seats[player] != wizard->seat) {
            seating_choose(panel, node, player, wizard->seat);
        }
        saved_ports_keep_seats(&panel->saved, node);
    }
    for (node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        if (node->present && node->layout.count == 0) {
            panel_choose_layout(panel, node);
        }
    }
    seating_arrange(panel);
}
