// The control panel: every input device on the machine, turned into four seats' controls and the
// cabinet's own switches. It touches no device, clock or file, and allocates only when created.
//
//     while (input_next(input, &event)) { panel_event(panel, &event); }
//     panel_tick_t tick = panel_tick(panel);
//
// Also on a panel: controls/roster.h (who sits where, the switch test) and controls/wizard.h.
#pragma once

#include "base/device.h"
#include "base/fault.h"
#include "controls/controls.h"
#include "controls/database.h"

#include <stddef.h>

typedef struct panel panel_t;

enum { PANEL_NONE = -1 }; // for a slot or a seat

// A key of one device, for the owner to name as a coin or service switch.
typedef struct {
    uint32_t device; // its model and port, the same at every boot; 0 for no switch
    int code;
} panel_switch_t;

enum { PANEL_COIN_SWITCHES = 4 };

typedef struct {
    // Run by hand: Esc, Ctrl+C, Alt+F4 and Select+Start quit. On a cabinet Esc only pauses.
    bool may_quit;
    // A button other than A or Start, held alone for five seconds, asks for the wizard. So does the
    // first press on a controller whose layout is a guess.
    bool hold_to_remap;
    int steering_lock;     // 5 to 100: the percentage of a wheel's travel that steers fully
    int spinner_speed;     // 10 to 1000 percent
    bool spinner_reversed; // for spinners and trackballs, left and right
    // These do their job and no other, whatever they are mapped to.
    panel_switch_t coin_switches[PANEL_COIN_SWITCHES], service_switch;
    // Nothing asks for the wizard, quits or gives a service credit. Coins come only from the named
    // switches, or with none named from one that the wizard moved off its default; service only
    // from the named switch, if there is one. A stranger, first seen while locked and more than ten
    // seconds after the start, can play and nothing more.
    bool locked;
} panel_options_t;

#define PANEL_DEFAULTS                                                                             \
    ((panel_options_t){.hold_to_remap = true, .steering_lock = 25, .spinner_speed = 100})

typedef struct {
    // A press shorter than a tick lasts one tick. All at rest while the wizard runs.
    controls_t seats[SEAT_COUNT];
    int coins;           // debounced pulses since the last tick
    int service_credits; // presses of the owner's free-credit switch, which are not takings
    bool service, pause, quit, power; // pressed since the last tick
    bool mute;                        // the same
    int volume_steps;                 // positive is louder; a held key repeats
    panel_switch_t pressed;           // a key that went down, mapped or not
    uint8_t strangers;                // a bit for each seat that a stranger is playing in
    bool active;                      // a person did something: never jitter or a stuck switch
    // A bit for each seat whose controller was unplugged. It clears when the controller is back,
    // when another takes the seat or presses something there, or after two minutes.
    uint8_t lost;
    // A bit for each seat that has a controller, used or not. An adapter's idle sockets are left
    // out, and so are the other three players on a PC's keyboard until they play.
    uint8_t offered;
    uint8_t sideways; // a bit for each seat that steers but has no up and down: a wheel or spinner
    // A device wants setting up. Call wizard_start(panel, tick.wizard_slot, PANEL_NONE) if the
    // cabinet is on an attract, join or select screen; in a game, holding a button means nothing.
    bool wants_wizard;
    int wizard_slot;
} panel_tick_t;

// NULL if there is no memory.
panel_t *panel_create(panel_options_t options);
void panel_destroy(panel_t *panel);
void panel_set_options(panel_t *panel, panel_options_t options);

// Call before the first event. The database must outlive the panel.
void panel_use_database(panel_t *panel, const database_t *database);

void panel_event(panel_t *panel, const device_event_t *event);

// A key of the desktop window, by its evdev code. `time` is as in device_event_t.
void panel_window_key(panel_t *panel, int code, bool down, int64_t time);

// What is printed on the window's letter key of that code. Prompts name keys from then on.
void panel_window_letter(panel_t *panel, int code, char letter);

// What a prompt should call a seat's BUTTON_A to BUTTON_START, and its stick: "A" and "STICK",
// unless it is played on a PC's keyboard by hand: "Z", "R SHIFT", "ARROWS". At most 8 characters.
const char *panel_button_name(const panel_t *panel, int seat, int button);
const char *panel_stick_name(const panel_t *panel, int seat);

// Call once for each 60 Hz tick.
panel_tick_t panel_tick(panel_t *panel);

// The slot to rumble for a seat, or PANEL_NONE.
int panel_rumble_slot(const panel_t *panel, int seat);

// Seats and mappings as versioned bytes, of which there are at most PANEL_SAVE_LIMIT.
enum { PANEL_SAVE_VERSION = 1, PANEL_SAVE_LIMIT = 160 * 1024 };

// Whether they have changed since the last panel_save. Only a person's action changes them.
bool panel_needs_saving(const panel_t *panel);
size_t panel_save(panel_t *panel, uint8_t bytes[PANEL_SAVE_LIMIT]);

// Call before the first event. Bytes that are damaged or from a newer version change nothing.
bool panel_load(panel_t *panel, const uint8_t *bytes, size_t size, fault_t *fault);

// The same for bytes that were found later, at any time. What the owner has set up in the meantime
// stays, and the rest is taken in.
bool panel_take_in(panel_t *panel, const uint8_t *bytes, size_t size, fault_t *fault);
