#include "platform/system/device_watch.h"

#include "platform/system/clock.h"
#include "platform/system/thread.h"

#include <errno.h>
#include <libudev.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

// A loose cable announces itself many times a second; the announcements are taken together.
#define SETTLING (100 * CLOCK_MILLISECOND)

struct device_watch {
    device_watch_step_fn *step;
    void *context;
    int64_t due;
    struct udev *udev;
    struct udev_monitor *monitor; // NULL where netlink is forbidden; the timed steps then serve
    int wake_fd;
    atomic_bool stopping;
    pthread_t thread;
};

// Straight from the kernel, so that it works without udevd.
static struct udev_monitor *open_monitor(struct udev *udev, const char *subsystem) {
    struct udev_monitor *monitor = udev ? udev_monitor_new_from_netlink(udev, "kernel") : NULL;
    if (monitor && (udev_monitor_filter_add_match_subsystem_devtype(monitor, subsystem, NULL) < 0 ||
                    udev_monitor_enable_receiving(monitor) < 0)) {
        return udev_monitor_unref(monitor);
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

// True if something was announced.
static bool sleep_until_needed(device_watch_t *watch) {
    struct pollfd sources[] = {{watch->wake_fd, POLLIN},
                               {watch->monitor ? udev_monitor_get_fd(watch->monitor) : -1, POLLIN}};
    bool announced = false;
    // A step that overran is still followed by a pause.
    int64_t left, earliest = clock_now() + SETTLING;
    int64_t due = watch->due > earliest ? watch->due : earliest;
    while (!sources[0].revents && (left = due - clock_now()) > 0) {
        poll(sources, 2, (int)(left / CLOCK_MILLISECOND) + 1);
        if (sources[1].revents && take_announcements(watch->monitor) && !announced) {
            announced = true;
            due = clock_now() + SETTLING;
        }
    }
    eventfd_t count;
    eventfd_read(watch->wake_fd, &count);
    return announced;
}

static void *run(void *context) {
    device_watch_t *watch = context;
    for (bool announced; announced = sleep_until_needed(watch), !watch->stopping;) {
        watch->due = watch->step(watch->context, clock_now(), announced);
    }
    return NULL;
}

static void destroy(device_watch_t *watch) {
    udev_monitor_unref(watch->monitor);
    udev_unref(watch->udev);
    close(watch->wake_fd);
    free(watch);
}

device_watch_t *device_watch_start(const char *subsystem, device_watch_step_fn *step,
                                   void *context) {
    device_watch_t *watch = malloc(sizeof *watch);
    int wake_fd = watch ? eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK) : -1;
    if (wake_fd < 0) {
        free(watch);
        return NULL;
    }
    *watch = (device_watch_t){step, context, .udev = udev_new(), .wake_fd = wake_fd};
    watch->monitor = open_monitor(watch->udev, subsystem);
    watch->due = step(context, clock_now(), false);
    int error = thread_start(&watch->thread, run, watch);
    if (error) {
        destroy(watch);
        errno = error;
        return NULL;
    }
    pthread_setname_np(watch->thread, subsystem);
    return watch;
}

void device_watch_wake(device_watch_t *watch) {
    eventfd_write(watch->wake_fd, 1);
}

void device_watch_stop(device_watch_t *watch) {
    watch->stopping = true;
    device_watch_wake(watch);
    pthread_join(watch->thread, NULL);
    destroy(watch);
}
