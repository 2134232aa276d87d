// A panel with specimens plugged into it and a clock of its own, for tests of the controls.
#pragma once

#include "controls/roster.h"
#include "controls/wizard.h"
#include "tests/support/specimens.h"

#define DESK_MILLISECOND INT64_C(1000000)
enum { DESK_SECOND = 60 };

// Tests use one at a time, through the functions here.
typedef struct {
    panel_t *panel;
    int64_t time;
    const specimen_t *specimens[DEVICE_LIMIT]; // by the slot of each one's first node
    bool used[DEVICE_LIMIT];
    int plugs;
} desk_t;

extern desk_t desk;

// Begins again, with nothing plugged in or remembered.
void desk_start(void);
// As after a power cut: nothing is plugged in, and only what was saved is remembered.
void desk_restart(void);

// These return the slot of the first node; any others follow it.
int desk_plug(const char *kind, int port);
int desk_plug_device(const device_t *device);
// Has the controls of `kind`, but describes itself as `device`.
int desk_plug_as(const char *kind, const device_t *device);
void desk_unplug(int slot);

void desk_send(int slot, signal_t signal);
void desk_key(int slot, int code, int value);
void desk_axis(int slot, int code, int32_t value);
void desk_hold(int slot, control_t control);
void desk_release(int slot, control_t control);

panel_tick_t desk_tick(void);
// Returns the last tick, with the requests and activity of them all.
panel_tick_t desk_wait(int ticks);

// Presses and releases, lets things settle, and returns the tick in which it was down.
panel_tick_t desk_try(int slot, control_t control);
panel_tick_t desk_try_key(int slot, int code);

// The seat that moved, or PANEL_NONE. It fails the test if several did.
int desk_seat_moved(panel_tick_t tick);
int desk_seat_of(int slot);

// Answers the wizard's first six questions, skips the rest and confirms.
void desk_answer_wizard(int slot, const control_t order[6]);
// With the control that was given for A.
void desk_finish_wizard(int slot, signal_t press, signal_t release);
void desk_gesture(int slot, signal_t press, signal_t release);

// Fails the test unless every control that the specimen has does its job for that seat.
void desk_check_controls(int slot, int seat);

roster_entry_t desk_entry(int slot);

// For fuzzers, which check only that nothing breaks: every control, and every listing.
void desk_work_everything(int slot);
void desk_read_everything(void);
