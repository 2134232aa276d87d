#include "platform/display/watch.h"

#include "platform/system/clock.h"
#include "platform/system/thread.h"

#include <errno.h>
#include <libudev.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

// A loose cable announces itself many times a second; the announcements are taken together.
enum { SETTLE_MILLISECONDS = 100 };

struct watch {
    finder_t finder;
    int64_t due;
    struct udev *udev;
    struct udev_monitor *monitor; // NULL where netlink is forbidden; the timed steps then serve
    int nudges;
    atomic_bool stopping;
    pthread_t thread;
};

// Straight from the kernel, so that it works without udevd. A node that is not yet ours to open is
// tried again at the next step.
static struct udev_monitor *open_monitor(struct udev *udev) {
    struct udev_monitor *monitor = udev ? udev_monitor_new_from_netlink(udev, "kernel") : NULL;
    if (monitor && (udev_monitor_filter_add_match_subsystem_devtype(monitor, "drm", NULL) < 0 ||
                    udev_monitor_enable_receiving(monitor) < 0)) {
        udev_monitor_unref(monitor);
        return NULL;
    }
    return monitor;
}

static bool take_announcements(struct udev_monitor *monitor) {
    bool any = false;
    for (struct udev_device *device; (device = udev_monitor_receive_device(monitor)); any = true) {
        udev_device_unref(device);
    }
    return any;
}

// True if a card or connector has changed.
static bool sleep_until_needed(watch_t *watch) {
    struct pollfd sources[] = {{watch->nudges, POLLIN},
                               {watch->monitor ? udev_monitor_get_fd(watch->monitor) : -1, POLLIN}};
    bool hotplug = false;
    int64_t left;
    // A step that overran is still followed by a pause.
    int64_t earliest = clock_now() + SETTLE_MILLISECONDS * CLOCK_MILLISECOND;
    int64_t due = watch->due > earliest ? watch->due : earliest;
    while (!sources[0].revents && (left = due - clock_now()) > 0) {
        poll(sources, 2, (int)(left / CLOCK_MILLISECOND) + 1);
        if (sources[1].revents && take_announcements(watch->monitor) && !hotplug) {
            hotplug = true;
            due = clock_now() + SETTLE_MILLISECONDS * CLOCK_MILLISECOND;
        }
    }
    eventfd_t count;
    eventfd_read(watch->nudges, &count);
    return hotplug;
}

static void *run(void *context) {
    watch_t *watch = context;
    pthread_setname_np(pthread_self(), "screen");
    for (;;) {
        bool hotplug = sleep_until_needed(watch);
        if (atomic_load(&watch->stopping)) {
            return NULL;
        }
        watch->due = finder_step(&watch->finder, clock_now(), hotplug);
    }
}

static void destroy(watch_t *watch) {
    finder_stop(&watch->finder);
    udev_monitor_unref(watch->monitor);
    udev_unref(watch->udev);
    close(watch->nudges);
    free(watch);
}

static watch_t *fail(int error, fault_t *fault) {
    fault_set(fault, "The screen cannot be watched: %s. Close other programs.", strerror(error));
    return NULL;
}

watch_t *watch_start(display_shared_t *shared, display_kind_t kind, fault_t *fault) {
    watch_t *watch = calloc(1, sizeof *watch);
    if (!watch || (watch->nudges = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) < 0) {
        int error = errno;
        free(watch);
        return fail(error, fault);
    }
    watch->udev = udev_new();
    watch->monitor = open_monitor(watch->udev);
    finder_start(&watch->finder, shared, kind);
    watch->due = finder_step(&watch->finder, clock_now(), false);
    int error = thread_start(&watch->thread, run, watch);
    if (error) {
        destroy(watch);
        return fail(error, fault);
    }
    return watch;
}

void watch_nudge(watch_t *watch) {
    eventfd_write(watch->nudges, 1);
}

void watch_stop(watch_t *watch) {
    atomic_store(&watch->stopping, true);
    watch_nudge(watch);
    pthread_join(watch->thread, NULL);
    destroy(watch);
}
