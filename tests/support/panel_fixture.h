// A panel with specimens plugged into it and a clock of its own, for tests of the controls.
#pragma once

#include "controls/roster.h"
#include "controls/wizard.h"
#include "tests/support/specimens.h"

#define PANEL_FIXTURE_MILLISECOND INT64_C(1000000)
enum { PANEL_FIXTURE_SECOND = 60 };

// Tests use one at a time, through the functions here.
typedef struct {
    panel_t *panel;
    int64_t time;
    const specimen_t *specimens[DEVICE_LIMIT]; // by the slot of each one's first node
    bool used[DEVICE_LIMIT];
    int plugs;
} panel_fixture_t;

extern panel_fixture_t rig;

// Begins again, with nothing plugged in or remembered.
void panel_fixture_start(void);
// As after a power cut: nothing is plugged in, and only what was saved is remembered.
void panel_fixture_restart(void);

// These return the slot of the first node; any others follow it.
int panel_fixture_plug(const char *kind, int port);
int panel_fixture_plug_device(const device_t *device);
// Has the controls of `kind`, but describes itself as `device`.
int panel_fixture_plug_as(const char *kind, const device_t *device);
void panel_fixture_unplug(int slot);

void panel_fixture_send(int slot, signal_t signal);
void panel_fixture_key(int slot, int code, int value);
void panel_fixture_axis(int slot, int code, int32_t value);
void panel_fixture_hold(int slot, control_t control);
void panel_fixture_release(int slot, control_t control);

panel_tick_t panel_fixture_tick(void);
// Returns the last tick, with the requests and activity of them all.
panel_tick_t panel_fixture_wait(int ticks);

// Presses and releases, lets things settle, and returns the tick in which it was down.
panel_tick_t panel_fixture_try(int slot, control_t control);
panel_tick_t panel_fixture_try_key(int slot, int code);

// The seat that moved, or PANEL_NONE. It fails the test if several did.
int panel_fixture_seat_moved(panel_tick_t tick);
int panel_fixture_seat_of(int slot);

// Answers the wizard's first six questions, skips the rest and confirms.
void panel_fixture_answer_wizard(int slot, const control_t order[6]);
// With the control that was given for A.
void panel_fixture_finish_wizard(int slot, signal_t press, signal_t release);
void panel_fixture_gesture(int slot, signal_t press, signal_t release);

// Fails the test unless every control that the specimen has does its job for that seat.
void panel_fixture_check_controls(int slot, int seat);

roster_entry_t panel_fixture_entry(int slot);

// For fuzzers, which check only that nothing breaks: every control, and every listing.
void panel_fixture_work_everything(int slot);
void panel_fixture_read_everything(void);
