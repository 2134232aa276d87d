// Learns a controller's layout by asking for one control at a time. panel_event and panel_tick
// drive it; the cabinet starts it and draws the view. It ends by itself when left alone.
#pragma once

#include "controls/panel.h"

typedef enum {
    WIZARD_LEFT,
    WIZARD_RIGHT,
    WIZARD_UP,
    WIZARD_DOWN,
    WIZARD_A,
    WIZARD_B,
    WIZARD_C,
    WIZARD_D,
    WIZARD_START,
    WIZARD_COIN,
    WIZARD_SERVICE,
    WIZARD_STEPS,
} wizard_step_t;

typedef enum {
    WIZARD_OFF,
    WIZARD_GREETING,   // shows the seat, which a tap changes
    WIZARD_ASKING,     // for view.step
    WIZARD_CONFIRMING, // nothing is changed before this is answered
    WIZARD_SAVED,      // this and the next are shown for a moment, and then it is off
    WIZARD_CANCELLED,
} wizard_phase_t;

typedef struct {
    wizard_phase_t phase;
    wizard_step_t step;
    int seat;
    char device[64];
    const char *prompt; // at most 24 characters: "PUSH LEFT", "LET GO"
    const char *hint;   // at most 38: how to skip or go back
    bool held;          // a control is down, and counts when it is let go
    float time_left;    // from 1 to 0, when it moves on by itself
    struct {
        bool asked;       // a brief wizard leaves most out
        const char *name; // "LEFT"
        char source[16];  // "AXIS 0-", "KEY 288"; empty if skipped or still to come
    } steps[WIZARD_STEPS];
} wizard_view_t;

// Listens to the controller that has `slot`, or with PANEL_NONE to every device, so that a seat
// can be made of several. With PANEL_NONE for `seat`, it begins by asking which. If the
// panel asked for it because of a guessed layout it is brief: A, B, Start and coin, and over within
// ten seconds.
void wizard_start(panel_t *panel, int slot, int seat);
void wizard_cancel(panel_t *panel);
bool wizard_running(const panel_t *panel);
wizard_view_t wizard_view(const panel_t *panel);
