// The thread that runs a finder, asleep until the kernel announces a change or a step is due.
#pragma once

#include "platform/display/finder.h"

typedef struct watch watch_t;

// Takes the first step before it returns, so the desk then has a picture or the reason for none.
watch_t *watch_start(display_shared_t *shared, display_kind_t kind, fault_t *fault);
// Asks for a step now. Never blocks.
void watch_nudge(watch_t *watch);
void watch_stop(watch_t *watch);
