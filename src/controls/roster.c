#include "controls/roster.h"

#include "base/utf8.h"
#include "controls/panel_state.h"
#include "math/scalar.h"

#include <stdio.h>
#include <string.h>

// A controller's nodes are listed under the one that does most. Each that takes a seat of its own
// is a controller, though: one receiver can carry four pads.
static bool leads(const node_t *node, const node_t *other) {
    if (!node->present || node->group != other->group ||
        (node_takes_own_seat(other) && other->players)) {
        return false;
    }
    int more = node->layout.count - other->layout.count;
    more = more ? more : (int)node->profile.role - (int)other->profile.role;
    return more ? more > 0 : node < other;
}

static const node_t *main_node(const panel_t *panel, const node_t *node) {
    for (const node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        node = leads(other, node) ? other : node;
    }
    return node;
}

static const char *problem_of(const node_t *node) {
    if (node->changed) {
        return "Its buttons or axes have changed since it was set up. Press one to set it up "
               "again.";
    }
    if (node->profile.role == ROLE_UNKNOWN && !node->layout.count) {
        return "Its layout is not known. Press one of its buttons, or use the service menu, to set "
               "it up.";
    }
    return node->used && node->players && !seating_of(node)
               ? "All four seats are taken. Unplug another controller."
               : NULL;
}

static void name_node(const node_t *node, char *name, size_t size) {
    utf8_copy_line(name, size, node->device.name);
    for (size_t length = strlen(name); length > 0 && name[length - 1] == ' '; length--) {
        name[length - 1] = '\0';
    }
}

static roster_entry_t describe(const panel_t *panel, const node_t *node) {
    roster_entry_t entry = {
        .slot = (int)(node - panel->nodes),
        .vendor = node->device.vendor,
        .product = node->device.product,
        .device = node_device_number(node),
        .waiting = node->players && !node->used && !seating_of(node),
        .profile = node->learned ? "Set up by wizard" : node->profile.name,
        .guessed = node->profile.guessed && !node->learned,
        .problem = problem_of(node),
    };
    name_node(node, entry.name, sizeof entry.name);
    char port[sizeof entry.port];
    node_port(&node->device, port, sizeof port);
    utf8_copy_line(entry.port, sizeof entry.port, port);
    for (const node_t *part = panel->nodes; part < panel->nodes + NODE_LIMIT; part++) {
        if (part->present && part->group == node->group && main_node(panel, part) == node) {
            entry.nodes++;
            entry.seats |= (uint8_t)seating_of(part);
            entry.rumbles |= part->device.rumbles;
        }
    }
    return entry;
}

// By first seat, with a seat's own controller before the keyboards that share it.
static int list_rank(const node_t *node) {
    unsigned seats = seating_of(node) | 1u << SEAT_COUNT;
    return __builtin_ctz(seats) * 2 + !node_takes_own_seat(node);
}

int roster_list(const panel_t *panel, roster_entry_t *entries, int limit) {
    int count = 0;
    for (int rank = 0; rank < (SEAT_COUNT + 1) * 2; rank++) {
        for (const node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
            if (count < limit && node->present && list_rank(node) == rank &&
                main_node(panel, node) == node) {
                entries[count++] = describe(panel, node);
            }
        }
    }
    return count;
}

void roster_note(panel_t *panel, const device_event_t *event) {
    if (panel->nodes[event->slot].profile.role == ROLE_IGNORED && event->kind != DEVICE_KEY) {
        return;
    }
    int at = 0;
    while (at < panel->recent_count &&
           !(panel->recent[at].slot == event->slot && panel->recent[at].kind == event->kind &&
             panel->recent[at].code == event->code)) {
        at++;
    }
    at = int_min(at, ROSTER_SWITCH_LIMIT - 1);
    panel->recent_count = int_max(panel->recent_count, at + 1);
    memmove(&panel->recent[1], &panel->recent[0], sizeof(recent_t) * (size_t)at);
    panel->recent[0] = (recent_t){event->slot, event->kind, event->code, event->value};
}

// Of an axis's two bindings, the one on whose side it stands.
static const binding_t *binding_in_use(const node_t *node, const recent_t *recent, int32_t value) {
    for (int i = 0; i < node->layout.count; i++) {
        source_t source = node->layout.bindings[i].source;
        if (source_is(source, recent->kind, recent->code) &&
            (source.full > source.rest ? value > source.rest : value < source.rest)) {
            return &node->layout.bindings[i];
        }
    }
    return recent->kind == DEVICE_KEY ? layout_find(&node->layout, DEVICE_KEY, recent->code) : NULL;
}

static roster_switch_t describe_switch(const node_t *node, const recent_t *recent) {
    static const char *const kinds[] = {
        [DEVICE_KEY] = "KEY", [DEVICE_AXIS] = "AXIS", [DEVICE_MOTION] = "SPIN"};
    int32_t value = recent->kind == DEVICE_AXIS ? node->values[recent->code] : recent->value;
    const binding_t *binding = binding_in_use(node, recent, value);
    roster_switch_t line = {
        .kind = recent->kind,
        .code = recent->code,
        .value = value,
        .seat =
            binding && binding->action < SEAT_ACTIONS ? node->seats[binding->player] : PANEL_NONE,
        .action = binding ? action_name(binding->action) : "",
    };
    name_node(node, line.device, sizeof line.device);
    const char seat[] = {'P', (char)('1' + line.seat), ' ', '\0'};
    snprintf(line.text, sizeof line.text, "%s %d = %d%s%s%s", kinds[line.kind], line.code, value,
             binding ? "  " : "", line.seat == PANEL_NONE ? "" : seat, line.action);
    return line;
}

int roster_switches(const panel_t *panel, roster_switch_t switches[ROSTER_SWITCH_LIMIT]) {
    for (int i = 0; i < panel->recent_count; i++) {
        switches[i] = describe_switch(&panel->nodes[panel->recent[i].slot], &panel->recent[i]);
    }
    return panel->recent_count;
}

static void forget_play(panel_t *panel) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        panel->seats[seat] = (seat_t){.driver = PANEL_NONE};
    }
}

void roster_swap_seats(panel_t *panel, int first, int second) {
    if (first < 0 || first >= SEAT_COUNT || second < 0 || second >= SEAT_COUNT) {
        return;
    }
    // The owner's keyboard stays as it is, unless keyboards are all that these seats have.
    unsigned both = 1u << first | 1u << second;
    bool only_keyboards = true;
    for (const node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        only_keyboards &= !(seating_of(node) & both) || node->profile.role == ROLE_KEYBOARD;
    }
    for (node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        if (!(seating_of(node) & both) ||
            (node->profile.role == ROLE_KEYBOARD && !only_keyboards)) {
            continue;
        }
        for (int *seat = node->seats; seat < node->seats + LAYOUT_PLAYERS; seat++) {
            *seat = *seat == first ? second : *seat == second ? first : *seat;
        }
        node->chosen = node->settled = true;
        saved_ports_keep_seats(&panel->saved, node);
    }
    forget_play(panel);
}

bool roster_seat_last_pressed(panel_t *panel, int seat) {
    if (panel->pressed_slot == PANEL_NONE || seat < 0 || seat >= SEAT_COUNT) {
        return false;
    }
    const node_t *pressed = &panel->nodes[panel->pressed_slot];
    int player = panel->pressed_player, from = pressed->seats[player];
    for (node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        bool sibling = node_has_player(node, player) && node->group == pressed->group &&
                       !node_takes_own_seat(node) && node->seats[player] == from;
        if (node == pressed || sibling) {
            seating_choose(panel, node, player, seat);
        }
    }
    forget_play(panel);
    return true;
}

void roster_forget(panel_t *panel) {
    panel->saved.count = 0;
    panel->saved.unsaved = true;
    for (node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        if (node->present) {
            node->settled = node->used = false;
            panel_choose_layout(panel, node);
        }
    }
    forget_play(panel);
    seating_arrange(panel);
}
