// What a press means to the cabinet rather than to a seat, and who is allowed to mean it.
#include "controls/panel_state.h"
#include "math/scalar.h"

#include <linux/input-event-codes.h>

enum {
    START_UP_TICKS = 10 * PANEL_SECOND,
    REMAP_HOLD_TICKS = 5 * PANEL_SECOND,
    VOLUME_DELAY_TICKS = 24,
    VOLUME_REPEAT_TICKS = 8,
    // The title and the games tell players to hold A and Start.
    REMAP_ACTIONS = 1 << ACTION_B | 1 << ACTION_C | 1 << ACTION_D,
};

void switches_meet(panel_t *panel, node_t *node) {
    bool known = false;
    for (int i = 0; i < KNOWN_DEVICE_LIMIT; i++) {
        known |= panel->known_devices[i] == node_device_number(node);
    }
    node->stranger = !known && panel->options.locked && panel->now > START_UP_TICKS;
    if (!known && !node->stranger) {
        panel->known_devices[panel->known_count] = node_device_number(node);
        panel->known_count = (panel->known_count + 1) % KNOWN_DEVICE_LIMIT;
    }
}

static bool may_quit(const panel_t *panel) {
    return panel->options.may_quit && !panel->options.locked;
}

static void ask_for_wizard(panel_t *panel, int slot, bool brief) {
    if (!wizard_running(panel) && !panel->options.locked) {
        panel->next.wants_wizard = true;
        panel->next.wizard_slot = slot;
        panel->brief_slot = brief ? slot : PANEL_NONE;
    }
}

// An index into the coin switches, PANEL_COIN_SWITCHES for the service switch, or PANEL_NONE.
static int find_named(const panel_t *panel, const node_t *node, int code) {
    for (int i = 0; i <= PANEL_COIN_SWITCHES; i++) {
        panel_switch_t named = i < PANEL_COIN_SWITCHES ? panel->options.coin_switches[i]
                                                       : panel->options.service_switch;
        if (named.device == node_device_number(node) && named.code == code) {
            return i;
        }
    }
    return PANEL_NONE;
}

static bool take_named_switch(panel_t *panel, const node_t *node, const device_event_t *event) {
    int index = find_named(panel, node, event->code);
    if (index == PANEL_NONE) {
        return false;
    }
    if (!event->value) {
        panel->switch_steady_at[index] = event->time + NODE_BOUNCE_NANOSECONDS;
    } else if (event->time >= panel->switch_steady_at[index]) {
        panel->next.coins += index < PANEL_COIN_SWITCHES;
        panel->next.service |= index == PANEL_COIN_SWITCHES && !wizard_running(panel);
    }
    return true;
}

bool switches_is_named(const panel_t *panel, const node_t *node, source_t source) {
    return source.kind == DEVICE_KEY && find_named(panel, node, source.code) != PANEL_NONE;
}

// These work whatever the keys are bound to, and in the wizard.
static bool is_quit_key(const node_t *node, int code) {
    bool control = node_key_is_down(node, KEY_LEFTCTRL) || node_key_is_down(node, KEY_RIGHTCTRL);
    bool alt = node_key_is_down(node, KEY_LEFTALT) || node_key_is_down(node, KEY_RIGHTALT);
    return (code == KEY_F4 && alt) ||
           (node->profile.role == ROLE_KEYBOARD && (code == KEY_ESC || (code == KEY_C && control)));
}

static bool is_volume_key(const node_t *node, int code) {
    return code >= KEY_MUTE && code <= KEY_VOLUMEUP &&
           !layout_find(&node->layout, DEVICE_KEY, code);
}

static void step_volume(panel_t *panel, const node_t *node, int code) {
    if (!node->stranger) {
        panel->next.volume_steps += (code == KEY_VOLUMEUP) - (code == KEY_VOLUMEDOWN);
    }
}

// A likely guess is borne out if the first press is one that a player would begin with.
static void question_guess(panel_t *panel, int slot, int code) {
    node_t *node = &panel->nodes[slot];
    const binding_t *binding = layout_find(&node->layout, DEVICE_KEY, code);
    action_t action = binding ? binding->action : ACTION_COUNT;
    if (node->profile.likely && (action == ACTION_A || action == ACTION_B ||
                                 action == ACTION_START || action == ACTION_COIN)) {
        node->unconfirmed = false;
    } else if (panel->options.hold_to_remap) {
        ask_for_wizard(panel, slot, true);
    }
}

bool switches_take_key(panel_t *panel, const device_event_t *event) {
    const node_t *node = &panel->nodes[event->slot];
    bool named = take_named_switch(panel, node, event);
    if (!event->value) {
        return named;
    }
    panel->next.pressed = (panel_switch_t){node_device_number(node), event->code};
    panel->next.active |= named || node->profile.role != ROLE_IGNORED;
    if (named || node->profile.role == ROLE_IGNORED) {
        return named;
    }
    panel->next.quit |= may_quit(panel) && is_quit_key(node, event->code);
    if (is_volume_key(node, event->code)) {
        panel->next.mute ^= event->code == KEY_MUTE && !node->stranger;
        step_volume(panel, node, event->code);
    } else if (node->changed || (node->profile.role == ROLE_UNKNOWN && !node->players)) {
        ask_for_wizard(panel, event->slot, false);
    } else if (node->unconfirmed) {
        question_guess(panel, event->slot, event->code);
    }
    return false;
}

// A learned layout keeps the defaults for whatever was skipped, such as a pad's Select.
static bool is_taught(const node_t *node, const binding_t *binding) {
    layout_t built_in;
    profile_choose(&node->device, &built_in);
    const binding_t *usual = layout_find(&built_in, binding->source.kind, binding->source.code);
    return node->learned && (!usual || usual->action != binding->action);
}

static bool counts_as_coin(const panel_t *panel, const node_t *node, const binding_t *binding) {
    if (!panel->options.locked) {
        return true;
    }
    for (int i = 0; i < PANEL_COIN_SWITCHES; i++) {
        if (panel->options.coin_switches[i].device) {
            return false;
        }
    }
    const saved_port_t *saved = saved_ports_find(&panel->saved, node);
    return !node->stranger && saved && saved->layout.count && is_taught(node, binding);
}

// As under RetroPie and Batocera. On a PC's keyboard these would be two ordinary digits.
static bool is_quit_chord(const node_t *node, int player) {
    uint32_t both = 1u << ACTION_COIN | 1u << ACTION_START;
    return (node->down[player] & both) == both && node->profile.role != ROLE_KEYBOARD;
}

void switches_press(panel_t *panel, const node_t *node, const binding_t *binding) {
    panel_tick_t *next = &panel->next;
    action_t action = binding->action;
    bool locked = panel->options.locked;
    next->coins += action == ACTION_COIN && counts_as_coin(panel, node, binding);
    // Run by hand, the power key quits.
    next->power |=
        action == ACTION_POWER && !node->stranger && !(locked && panel->options.may_quit);
    next->quit |= may_quit(panel) && is_quit_chord(node, binding->player);
    if (wizard_running(panel)) {
        return;
    }
    next->service_credits += action == ACTION_SERVICE_CREDIT && !locked;
    next->service |= action == ACTION_SERVICE && !node->stranger &&
                     !(locked && panel->options.service_switch.device);
    next->pause |= action == ACTION_PAUSE || (action == ACTION_ESCAPE && !may_quit(panel));
    next->quit |= action == ACTION_ESCAPE && may_quit(panel);
}

// One button and nothing else, so neither play nor a jammed coin switch asks for the wizard.
void switches_watch_hold(panel_t *panel, int slot) {
    node_t *node = &panel->nodes[slot];
    uint32_t down = node->down[0] | node->down[1] | node->down[2] | node->down[3];
    bool alone = node->keys_held == 1 && node->last_key && !(down & ~(uint32_t)REMAP_ACTIONS) &&
                 node->profile.role != ROLE_IGNORED &&
                 find_named(panel, node, node->last_key) == PANEL_NONE;
    node->held_ticks = alone ? int_min(node->held_ticks + 1, REMAP_HOLD_TICKS + 1) : 0;
    if (alone && is_volume_key(node, node->last_key)) {
        // The repeats end with the count, so a jammed key does not defeat the other for ever.
        if (node->held_ticks >= VOLUME_DELAY_TICKS && node->held_ticks < REMAP_HOLD_TICKS &&
            node->held_ticks % VOLUME_REPEAT_TICKS == 0) {
            step_volume(panel, node, node->last_key);
        }
    } else if (node->held_ticks == REMAP_HOLD_TICKS && panel->options.hold_to_remap &&
               node->profile.role != ROLE_SYSTEM) {
        ask_for_wizard(panel, slot, false);
    }
}
