// What prompts call a seat's controls.
#include "base/assert.h"
#include "controls/panel_state.h"

#include <linux/input-event-codes.h>

#define PRINTED(key) [KEY_##key] = #key

// As on an American keyboard.
static const char *const key_names[] = {
    PRINTED(A),
    PRINTED(B),
    PRINTED(C),
    PRINTED(D),
    PRINTED(E),
    PRINTED(F),
    PRINTED(G),
    PRINTED(H),
    PRINTED(I),
    PRINTED(J),
    PRINTED(K),
    PRINTED(L),
    PRINTED(M),
    PRINTED(N),
    PRINTED(O),
    PRINTED(P),
    PRINTED(Q),
    PRINTED(R),
    PRINTED(S),
    PRINTED(T),
    PRINTED(U),
    PRINTED(V),
    PRINTED(W),
    PRINTED(X),
    PRINTED(Y),
    PRINTED(Z),
    PRINTED(0),
    PRINTED(1),
    PRINTED(2),
    PRINTED(3),
    PRINTED(4),
    PRINTED(5),
    PRINTED(6),
    PRINTED(7),
    PRINTED(8),
    PRINTED(9),
    PRINTED(ENTER),
    PRINTED(SPACE),
    PRINTED(TAB),
    PRINTED(DELETE),
    [KEY_LEFTCTRL] = "CTRL",
    [KEY_LEFTALT] = "ALT",
    [KEY_LEFTSHIFT] = "SHIFT",
    [KEY_RIGHTCTRL] = "R CTRL",
    [KEY_RIGHTALT] = "R ALT",
    [KEY_RIGHTSHIFT] = "R SHIFT",
    [KEY_KP0] = "NUM 0",
    [KEY_KPDOT] = "NUM .",
    [KEY_KPENTER] = "NUM ENT",
};

void panel_window_letter(panel_t *panel, int code, char letter) {
    panel_plug_window(panel);
    if (code >= 0 && code < PANEL_LETTER_CODES && letter >= 'A' && letter <= 'Z') {
        panel->letters[code][0] = letter;
    }
}

// The window's keys, or a keyboard that has the seat to itself but for pointers.
static int likely_keyboard(const panel_t *panel, int seat) {
    if (panel->nodes[WINDOW_SLOT].present) {
        return WINDOW_SLOT;
    }
    int keyboard = PANEL_NONE;
    for (int slot = 0; slot < DEVICE_LIMIT; slot++) {
        const node_t *node = &panel->nodes[slot];
        if (seating_of(node) >> seat & 1 && node->profile.role != ROLE_POINTER) {
            if (node->profile.role != ROLE_KEYBOARD) {
                return PANEL_NONE;
            }
            keyboard = device_is_keyboard(&node->device) ? slot : keyboard;
        }
    }
    return keyboard;
}

// The keyboard that last played in the seat; or before any play, the one that is likely to.
static const node_t *keyboard_of(const panel_t *panel, int seat) {
    ASSERT(seat >= 0 && seat < SEAT_COUNT);
    int driver = panel->seats[seat].driver;
    int slot = driver == PANEL_NONE ? likely_keyboard(panel, seat) : driver;
    bool typed = slot != PANEL_NONE && panel->nodes[slot].profile.role == ROLE_KEYBOARD;
    return typed && panel->options.may_quit ? &panel->nodes[slot] : NULL;
}

// NULL for a key that has no short name.
static const char *name_key(const panel_t *panel, const node_t *keyboard, int code) {
    if (code < PANEL_LETTER_CODES && keyboard == &panel->nodes[WINDOW_SLOT] &&
        panel->letters[code][0]) {
        return panel->letters[code];
    }
    return code <= KEY_DELETE ? key_names[code] : NULL;
}

// Of several keys that do the same, a letter, or else the first.
static int find_key(const node_t *keyboard, int seat, action_t action) {
    int found = KEY_RESERVED;
    for (int i = 0; keyboard && i < keyboard->layout.count; i++) {
        const binding_t *binding = &keyboard->layout.bindings[i];
        int code = binding->source.code;
        if (binding->action == action && keyboard->seats[binding->player] == seat &&
            (!found ||
             (code >= KEY_Q && code <= KEY_M && key_names[code] && !key_names[code][1]))) {
            found = code;
        }
    }
    return found;
}

const char *panel_button_name(const panel_t *panel, int seat, int button) {
    ASSERT(button >= BUTTON_A && button <= BUTTON_START);
    action_t action = (action_t)(ACTION_A + __builtin_ctz((unsigned)button));
    const node_t *keyboard = keyboard_of(panel, seat);
    const char *name = name_key(panel, keyboard, find_key(keyboard, seat, action));
    return name ? name : action_name(action);
}

const char *panel_stick_name(const panel_t *panel, int seat) {
    switch (find_key(keyboard_of(panel, seat), seat, ACTION_UP)) {
    case KEY_RESERVED:
        return "STICK";
    case KEY_UP:
        return "ARROWS";
    case KEY_R:
        return "R D F G";
    case KEY_I:
        return "I J K L";
    case KEY_KP8:
        return "KEYPAD";
    default:
        return "KEYS";
    }
}
