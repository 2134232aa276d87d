// The settings that keep strangers out: the named switches, the PIN, and what is amiss with them.
#pragma once

#include "controls/panel.h"
#include "settings/settings.h"

enum { LOCK_LEAST_DIGITS = 4, LOCK_MOST_DIGITS = 8 };

// Reads "auto", or up to `most` names such as "3fa9c2d1:296, 3fa9c2d1:297". Returns how many there
// are, or -1 if the text is anything else.
int lock_read_switches(const char *text, panel_switch_t *switches, int most);
void lock_write_switches(const panel_switch_t *switches, int count, char text[SETTINGS_TEXT]);

bool lock_has_pin(const settings_t *settings);

// Anybody can hold buttons, so on a locked cabinet they lead only to the PIN.
bool lock_allows_combination(const settings_t *settings);

// Sets `locked` and the named switches.
void lock_set_panel(const settings_t *settings, panel_options_t *options);

// Puts back every way into the service menu.
void lock_release(settings_t *settings);

// The risks that these settings run, each with its cure. NULL past the last.
const char *lock_warning(const settings_t *settings, int index);
