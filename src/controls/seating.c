// Who sits where. In order of right: the owner's choice and whoever is already playing; the seat
// that a port had before; a cabinet's matching encoders, by port; then whoever is used first. An
// idle node's seat is only a forecast. The order of plugging never counts.
#include "controls/panel_state.h"

#include <string.h>

enum {
    LOST_TICKS = 120 * PANEL_SECOND,
    KEYBOARD_IN_USE_TICKS = 30 * PANEL_SECOND,
    PUT_DOWN_TICKS = 120 * PANEL_SECOND
};

static unsigned seat_bit(int seat) {
    return seat == PANEL_NONE ? 0 : 1u << seat;
}

unsigned seating_of(const node_t *node) {
    unsigned seats = 0;
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        seats |= node_has_player(node, player) ? seat_bit(node->seats[player]) : 0;
    }
    return seats;
}

unsigned seating_offered_by(const node_t *node) {
    unsigned seats = seating_of(node);
    for (int player = 1; player < LAYOUT_PLAYERS && node->profile.role == ROLE_KEYBOARD; player++) {
        seats &= node->played_at[player] ? ~0u : ~seat_bit(node->seats[player]);
    }
    return seats;
}

static int lowest_free(unsigned taken) {
    int seat = __builtin_ctz(~taken | 1u << SEAT_COUNT);
    return seat < SEAT_COUNT ? seat : PANEL_NONE;
}

// The seats that the owners of seats have, among the nodes other than `except`.
static unsigned seats_owned(const panel_t *panel, const node_t *except) {
    unsigned seats = 0;
    for (const node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        bool owns = node_takes_own_seat(node) && (node->settled || node->reserved);
        seats |= node != except && owns ? seating_of(node) : 0;
    }
    return seats;
}

static unsigned seats_lost(const panel_t *panel) {
    unsigned seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        seats |= seating_is_lost(panel, seat) ? seat_bit(seat) : 0;
    }
    return seats;
}

int seating_first_free(const panel_t *panel) {
    return lowest_free(seats_owned(panel, NULL));
}

// The seats where someone has just been playing on keys.
static unsigned seats_on_keys(const panel_t *panel) {
    unsigned seats = 0;
    for (const node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        bool keys = node->profile.role == ROLE_KEYBOARD || node->profile.role == ROLE_KEY_PANEL;
        for (int player = 0; keys && player < LAYOUT_PLAYERS; player++) {
            int64_t played_at = node->played_at[player];
            if (node_has_player(node, player) && played_at &&
                panel->now - played_at < KEYBOARD_IN_USE_TICKS) {
                seats |= seat_bit(node->seats[player]);
            }
        }
    }
    return seats;
}

static bool comes_before(const node_t *first, const node_t *second) {
    int order = strcmp(first->device.phys, second->device.phys);
    order = order ? order : strcmp(first->device.uniq, second->device.uniq);
    order = order ? order : strcmp(first->device.name, second->device.name);
    return order ? order < 0 : first->twin < second->twin;
}

static bool is_other_controller(const node_t *node, const node_t *other) {
    return other != node && other->present && node_takes_own_seat(other) && other->players;
}

// An adapter has a node for each of its sockets, whether or not there is a pad in it.
static bool is_socket(const panel_t *panel, const node_t *node) {
    for (const node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        if (is_other_controller(node, other) && other->group == node->group &&
            other->model == node->model) {
            return !node->profile.encoder;
        }
    }
    return false;
}

// The sides of a cabinet must not depend on who presses first. Boards that pass for pads cannot be
// told from pads, so those keep their order only from the moment that one of them is used.
static bool is_seated_by_port(const panel_t *panel, const node_t *node) {
    bool wired =
        node->device.bus != DEVICE_BUS_BLUETOOTH && (node->device.phys[0] || node->profile.encoder);
    for (const node_t *other = panel->nodes; wired && other < panel->nodes + NODE_LIMIT; other++) {
        bool matches =
            other->model == node->model || (other->profile.encoder && node->profile.encoder);
        if (is_other_controller(node, other) && matches &&
            (node->profile.role == ROLE_JOYSTICK || node->profile.encoder ||
             (other->used && !other->settled && comes_before(node, other)))) {
            return !is_socket(panel, node);
        }
    }
    return false;
}

// Gives the seats that need no contest, and lists the other nodes in order of port.
static int list_waiting(panel_t *panel, node_t *waiting[NODE_LIMIT]) {
    int count = 0;
    for (node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        if (!node->present || node->settled) {
            continue;
        }
        const saved_port_t *record = saved_ports_find(&panel->saved, node);
        node->reserved = node->chosen = record && record->chosen;
        for (int player = 0; player < LAYOUT_PLAYERS; player++) {
            node->seats[player] = node->chosen                ? record->seats[player]
                                  : node_takes_own_seat(node) ? PANEL_NONE
                                                              : player;
        }
        if (!node->chosen && node_takes_own_seat(node)) {
            int at = count++;
            for (; at > 0 && comes_before(node, waiting[at - 1]); at--) {
                waiting[at] = waiting[at - 1];
            }
            waiting[at] = node;
        }
    }
    return count;
}

static int usual_seat(const panel_t *panel, const node_t *node, int player) {
    const saved_port_t *record = saved_ports_find(&panel->saved, node);
    return record ? record->seats[player] : PANEL_NONE;
}

typedef enum { CLAIM_USUAL, CLAIM_BY_PORT, CLAIM_BY_USE, CLAIM_FORECAST, CLAIMS } claim_t;

static int seat_by_claim(const panel_t *panel, const node_t *node, int player, claim_t claim,
                         unsigned taken) {
    if (!node->used && is_socket(panel, node)) {
        return PANEL_NONE;
    }
    if (claim == CLAIM_USUAL) {
        int seat = usual_seat(panel, node, player);
        return taken & seat_bit(seat) ? PANEL_NONE : seat;
    }
    bool entitled = claim == CLAIM_BY_PORT ? is_seated_by_port(panel, node)
                                           : claim == CLAIM_FORECAST || node->used;
    return entitled ? lowest_free(taken | seats_lost(panel)) : PANEL_NONE;
}

void seating_arrange(panel_t *panel) {
    node_t *waiting[NODE_LIMIT];
    int count = list_waiting(panel, waiting);
    unsigned taken = seats_owned(panel, NULL);
    for (claim_t claim = 0; claim < CLAIMS; claim++) {
        for (int i = 0; i < count * LAYOUT_PLAYERS; i++) {
            node_t *node = waiting[i / LAYOUT_PLAYERS];
            int player = i % LAYOUT_PLAYERS;
            if (node_has_player(node, player) && node->seats[player] == PANEL_NONE) {
                node->seats[player] = seat_by_claim(panel, node, player, claim, taken);
                node->reserved |= node->seats[player] != PANEL_NONE && claim != CLAIM_FORECAST;
                taken |= seat_bit(node->seats[player]);
            }
        }
    }
}

static unsigned seats_kept_for(const panel_t *panel, const node_t *node) {
    unsigned seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        seats |= panel->seats[seat].lost_identity == node_identity(node) ? seat_bit(seat) : 0;
    }
    return seats & seats_lost(panel);
}

// A controller that comes while a seat is waiting takes it, unless it has one of its own: it is
// the same one in another port, or a spare.
static void offer_lost_seat(panel_t *panel, node_t *node) {
    unsigned taken = seats_owned(panel, node), open = seats_lost(panel) & ~taken;
    unsigned own = open & seats_kept_for(panel, node);
    bool is_at_home = node->seats[0] != PANEL_NONE && node->seats[0] == usual_seat(panel, node, 0);
    if (!node_takes_own_seat(node) || node->chosen || (!own && is_socket(panel, node))) {
        return;
    }
    if (node->players == 1 && (own || (open && !is_at_home))) {
        node->seats[0] = lowest_free(~(own ? own : open));
    } else if (open && !is_at_home) {
        // The sides of a dual encoder stay in order, whichever of them was playing.
        for (int player = 0; player < LAYOUT_PLAYERS; player++) {
            node->seats[player] = node_has_player(node, player) ? lowest_free(taken) : PANEL_NONE;
            taken |= seat_bit(node->seats[player]);
        }
    }
}

// When a pair has been moved, the first to come back takes a waiting seat, which may be the
// other's.
static void keep_pair_in_order(panel_t *panel, node_t *node) {
    for (node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        int seat = node->seats[0], its_seat = other->seats[0];
        if (other->present && other->settled && other->model == node->model && node->players == 1 &&
            seat != PANEL_NONE && its_seat != PANEL_NONE &&
            comes_before(other, node) != (its_seat < seat) &&
            !saved_ports_find(&panel->saved, other) && !saved_ports_find(&panel->saved, node)) {
            other->seats[0] = seat;
            node->seats[0] = its_seat;
            node->settled = true;
            panel->seats[seat].lost_until = 0;
            panel->seats[seat].driver = (int)(other - panel->nodes);
            panel->seats[its_seat].driver = (int)(node - panel->nodes);
        }
    }
}

void seating_arrive(panel_t *panel, node_t *node) {
    unsigned lost = seats_lost(panel);
    seating_arrange(panel);
    offer_lost_seat(panel, node);
    keep_pair_in_order(panel, node);
    unsigned resumed = node_takes_own_seat(node) ? lost : seats_kept_for(panel, node);
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        int seat = node->seats[player];
        if (node_has_player(node, player) && resumed & seat_bit(seat)) {
            panel->seats[seat].lost_until = 0;
            panel->seats[seat].driver = (int)(node - panel->nodes);
            node->settled = true;
        }
    }
    seating_arrange(panel);
}

void seating_leave(panel_t *panel, int slot) {
    node_t *node = &panel->nodes[slot];
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        if (!node_has_player(node, player) || node->seats[player] == PANEL_NONE) {
            continue;
        }
        seat_t *seat = &panel->seats[node->seats[player]];
        if (seat->driver == slot || (node->played_at[player] && node_takes_own_seat(node))) {
            seat->lost_until = panel->now + LOST_TICKS;
            seat->lost_identity = node_identity(node);
            memset(seat->presses, 0, sizeof seat->presses);
        }
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (panel->seats[seat].driver == slot) {
            panel->seats[seat].driver = PANEL_NONE;
        }
    }
    node->present = false;
    seating_arrange(panel);
}

// The first press on a controller also stores the seats that are kept for others, so that the idle
// half of a pair is not taken for a newcomer next time.
static void settle(panel_t *panel, node_t *node) {
    for (const node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        if (node_takes_own_seat(other) && seating_of(other) && !node->stranger &&
            !other->stranger &&
            (other == node || (other->reserved && !saved_ports_find(&panel->saved, other)))) {
            saved_ports_keep_seats(&panel->saved, other);
        }
    }
    node->settled = true;
    // A pad that is picked up while someone plays on keys sits beside them, for this once.
    unsigned on_keys = seats_on_keys(panel);
    int beside = lowest_free(on_keys | seats_owned(panel, node));
    if (node->profile.role == ROLE_GAMEPAD && node->players == 1 && !node->chosen &&
        on_keys & seating_of(node) && beside != PANEL_NONE) {
        node->seats[0] = beside;
    }
}

// With every seat kept, a pad that lies idle gives way: the one that was played longest ago.
static int take_idle_seat(panel_t *panel, const node_t *node) {
    node_t *idlest = NULL;
    for (node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        bool idle = !other->settled || panel->now - other->played_at[0] > PUT_DOWN_TICKS;
        if (is_other_controller(node, other) && other->players == 1 && seating_of(other) && idle &&
            !other->chosen && !other->profile.encoder && other->profile.role != ROLE_JOYSTICK &&
            (!idlest || other->played_at[0] <= idlest->played_at[0])) {
            idlest = other;
        }
    }
    if (!idlest) {
        return PANEL_NONE;
    }
    idlest->settled = idlest->used = false;
    return idlest->seats[0];
}

void seating_play(panel_t *panel, int slot, int player) {
    node_t *node = &panel->nodes[slot];
    bool first = !node->used;
    node->used = true;
    if (first) {
        seating_arrange(panel);
    }
    bool unseated = node->seats[player] == PANEL_NONE && node_takes_own_seat(node);
    if (unseated) {
        int free = seating_first_free(panel);
        node->seats[player] = free == PANEL_NONE ? take_idle_seat(panel, node) : free;
    }
    if (node->seats[player] == PANEL_NONE) {
        return;
    }
    if (!node->settled && node_takes_own_seat(node)) {
        settle(panel, node);
    }
    if (first || unseated) {
        seating_arrange(panel);
    }
    node->played_at[player] = panel->now;
    panel->seats[node->seats[player]].driver = slot;
    panel->seats[node->seats[player]].lost_until = 0;
}

void seating_choose(panel_t *panel, node_t *node, int player, int seat) {
    node->seats[player] = seat;
    node->chosen = node->settled = true;
    saved_ports_keep_seats(&panel->saved, node);
    for (node_t *other = panel->nodes; other < panel->nodes + NODE_LIMIT; other++) {
        if (node_takes_own_seat(node) && node_takes_own_seat(other) &&
            seating_of(other) & seat_bit(seat)) {
            other->chosen = other->settled = true;
            saved_ports_keep_seats(&panel->saved, other);
        }
    }
}
