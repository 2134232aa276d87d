// What is plugged in and who sits where: for the service menu and `omnibus doctor`.
#pragma once

#include "controls/panel.h"

// One controller, with all its nodes.
typedef struct {
    int slot;                // of its main node
    int nodes;               // how many it has
    char name[64], port[96]; // one line of valid UTF-8 each
    uint16_t vendor, product;
    uint32_t device; // as in panel_switch_t
    bool waiting;    // it has no seat yet, and gets one when it is used
    bool guessed;    // the layout may be wrong; the wizard mends it
    uint8_t seats;   // a bit for each seat that it feeds, or is likely to once it is used
    bool rumbles;
    const char *profile; // "Xbox pad", "Set up by wizard", "Not a controller"
    const char *problem; // with its cure, or NULL
} roster_entry_t;

enum { ROSTER_LIMIT = DEVICE_LIMIT + 1 };

// Fills in at most `limit` entries, seated controllers first, and returns how many.
int roster_list(const panel_t *panel, roster_entry_t *entries, int limit);

// A line of the switch test.
typedef struct {
    char device[64];
    device_event_kind_t kind; // DEVICE_KEY, DEVICE_AXIS or DEVICE_MOTION
    int code;
    int32_t value;      // the latest
    int seat;           // or PANEL_NONE
    const char *action; // "LEFT", "A", "COIN"; "" if it is bound to nothing
    char text[40];      // all but the device: "KEY 288 = 1  P1 A"
} roster_switch_t;

enum { ROSTER_SWITCH_LIMIT = 8 };

// The switches and axes that moved last, newest first, one line each. Jitter is left out.
int roster_switches(const panel_t *panel, roster_switch_t switches[ROSTER_SWITCH_LIMIT]);

// Exchanges the controllers of two seats, for good.
void roster_swap_seats(panel_t *panel, int first, int second);

// Gives a seat, for good, to the controller on which something was last pressed, even if others
// feed that seat too: "press a button on the controller for player 2". False if there is none.
bool roster_seat_last_pressed(panel_t *panel, int seat);

// Forgets every remembered seat and mapping.
void roster_forget(panel_t *panel);
