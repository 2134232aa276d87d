// A thread that sleeps until the kernel announces a device, a timed step is due, or it is woken.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct device_watch device_watch_t;

// May block. `announced` says that a device has come, gone or changed. Returns when the next step
// is due, by clock_now. Announcements can be missed, so that should be within a few seconds.
typedef int64_t device_watch_step_fn(void *context, int64_t now, bool announced);

// Watches a `subsystem` such as "drm". The first step is taken before it returns. NULL, with errno
// set, if the system refuses memory or a thread.
device_watch_t *device_watch_start(const char *subsystem, device_watch_step_fn *step,
                                   void *context);
// Asks for a step now. Never blocks.
void device_watch_wake(device_watch_t *watch);
void device_watch_stop(device_watch_t *watch);
