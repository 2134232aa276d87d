// The text console behind the picture. While it is taken it draws nothing and hears no key, so
// nothing reaches a login prompt, switches console or reboots.
#pragma once

#include "base/fault.h"

// Takes the virtual terminal on standard input, or else the one in front. It is given back by
// console_restore, at exit, and on any fatal signal for which the program has no handler.
// Failure need not stop play, since keyboards are grabbed as well. Do not call it on a desktop.
//
// With `stay_muted` the keyboard is left off afterwards, so that keys are harmless while a service
// restarts. Without it, someone must be able to quit: if a keyboard might not be readable through
// evdev, the console goes on hearing keys, and so Ctrl+C.
bool console_take(bool stay_muted, fault_t *fault);

// Safe in a signal handler, and when nothing was taken.
void console_restore(void);
