// The inside of a panel, shared by the files of this folder.
#pragma once

#include "controls/gesture.h"
#include "controls/roster.h"
#include "controls/saved_ports.h"
#include "controls/wizard.h"

enum {
    WINDOW_SLOT = DEVICE_LIMIT,
    PANEL_SECOND = 60,
    KNOWN_DEVICE_LIMIT = 256,
    PANEL_LETTER_CODES = 64
};

typedef struct {
    uint8_t presses[SEAT_ACTIONS]; // that no tick has shown yet
    uint32_t shown;                // a bit for each action that the last tick showed as down
    float spin[2];                 // spinners' movement across and down, still to be steered
    int driver;                    // the slot that last pressed something
    int64_t lost_until;            // a tick; until then the seat is kept for `lost_identity`
    uint64_t lost_identity;
} seat_t;

typedef struct {
    wizard_phase_t phase;
    bool brief;      // it asks only for A, B, Start and coin
    int brief_ticks; // since it began
    int step, seat;
    int slot;          // or PANEL_NONE when listening to every device
    int ticks;         // in this phase or step
    int idle_ticks;    // of those, with nothing held
    bool repeated;     // the last answer was a control that is in use already
    unsigned answered; // a bit for each step
    gesture_t answers[WIZARD_STEPS];
    gesture_watch_t watch;
} wizard_t;

typedef struct {
    int slot;
    device_event_kind_t kind;
    int code;
    int32_t value;
} recent_t;

struct panel {
    panel_options_t options;
    const database_t *database;
    int64_t now; // in ticks, from 1
    node_t nodes[NODE_LIMIT];
    seat_t seats[SEAT_COUNT];
    panel_tick_t next; // the requests gathered for the coming tick
    saved_ports_t saved;
    wizard_t wizard;
    int pressed_slot, pressed_player; // the last to press something
    int brief_slot; // the last request for the wizard was for a brief one, on this slot
    int64_t switch_steady_at[PANEL_COIN_SWITCHES + 1]; // before this time, a press is only a bounce
    uint32_t known_devices[KNOWN_DEVICE_LIMIT]; // that are no strangers; the oldest is replaced
    int known_count;
    char letters[PANEL_LETTER_CODES][2]; // of the window's keys, by code
    int recent_count;
    recent_t recent[ROSTER_SWITCH_LIMIT];
};

// switches.c: the cabinet's own switches, and the lock.
void switches_meet(panel_t *panel, node_t *node);
// Takes a key's change. True if it is a named switch, which has no other meaning.
bool switches_take_key(panel_t *panel, const device_event_t *event);
bool switches_is_named(const panel_t *panel, const node_t *node, source_t source);
// Takes a debounced press of any action.
void switches_press(panel_t *panel, const node_t *node, const binding_t *binding);
void switches_watch_hold(panel_t *panel, int slot);

// panel_plug.c
void panel_plug_window(panel_t *panel);
void panel_plug(panel_t *panel, int slot, const device_t *device);
void panel_unplug(panel_t *panel, int slot);
// Gives a node its learned layout, or else the database's, or else the built-in one.
void panel_choose_layout(panel_t *panel, node_t *node);

// seating.c
static inline bool seating_is_lost(const panel_t *panel, int seat) {
    return panel->now < panel->seats[seat].lost_until;
}
// A bit for each seat that the node feeds.
unsigned seating_of(const node_t *node);
// Those of them in which somebody is likely to be able to play.
unsigned seating_offered_by(const node_t *node);
// Seats every node that has not settled.
void seating_arrange(panel_t *panel);
void seating_arrive(panel_t *panel, node_t *node);
void seating_leave(panel_t *panel, int slot);
// One of the node's players has pressed or moved something.
void seating_play(panel_t *panel, int slot, int player);
// The owner's choice, which is kept even if others have that seat.
void seating_choose(panel_t *panel, node_t *node, int player, int seat);
// PANEL_NONE if every seat has a controller.
int seating_first_free(const panel_t *panel);

// wizard.c and wizard_apply.c
static inline bool wizard_has_answer(const wizard_t *wizard, int step) {
    return wizard->answered >> step & 1;
}
void wizard_tick(panel_t *panel);
// A brief wizard ends when somebody presses a button on another controller.
void wizard_give_way(panel_t *panel, int slot, action_t action);
void wizard_unplug(panel_t *panel, int slot);
void wizard_apply(panel_t *panel);
action_t wizard_action(int step);

// roster.c
void roster_note(panel_t *panel, const device_event_t *event);
