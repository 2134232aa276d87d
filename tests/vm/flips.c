// Watches a program's page flips through debugfs, by the guest's clock. It never opens a card, so
// it cannot become the master of one.
//
//     flips count MILLISECONDS    prints how many there are in that time
//     flips await WxH             prints the milliseconds until there are flips in that mode
//     flips replug WxH            the same, from the kernel's next announcement about a card
#include "platform/system/clock.h"

#include <fcntl.h>
#include <libudev.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CARDS = 3, GLANCE_MILLISECONDS = 3, PATIENCE_SECONDS = 10 };

// 0 unless a program has a buffer on that card's screen, in a mode whose line holds `mode`.
static long buffer_on(int card, const char *mode) {
    static char state[16384];
    snprintf(state, sizeof state, "/sys/kernel/debug/dri/%d/state", card);
    int fd = open(state, O_RDONLY);
    ssize_t size = fd < 0 ? -1 : read(fd, state, sizeof state - 1);
    if (fd >= 0) {
        close(fd);
    }
    state[size > 0 ? size : 0] = '\0';
    const char *buffer = strstr(state, "\tfb=");
    bool shown = buffer && strstr(state, mode) && !strstr(state, "[fbcon]");
    return shown ? strtol(buffer + strlen("\tfb="), NULL, 10) : 0;
}

// Until `end`, or until there have been `enough`.
static int count_flips(const char *mode, int64_t end, int enough) {
    long last[CARDS] = {0};
    int flips = 0;
    while (flips != enough && clock_now() < end) {
        for (int card = 0; card < CARDS; card++) {
            long buffer = buffer_on(card, mode);
            flips += buffer && last[card] && buffer != last[card];
            last[card] = buffer;
        }
        poll(NULL, 0, GLANCE_MILLISECONDS);
    }
    return flips;
}

static void await_announcement(void) {
    struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev_new(), "kernel");
    udev_monitor_filter_add_match_subsystem_devtype(monitor, "drm", NULL);
    udev_monitor_enable_receiving(monitor);
    fputs("listening\n", stderr);
    while (!udev_monitor_receive_device(monitor)) {
        poll(&(struct pollfd){udev_monitor_get_fd(monitor), POLLIN}, 1, -1);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    if (strcmp(argv[1], "count") == 0) {
        int64_t end = clock_now() + strtol(argv[2], NULL, 10) * CLOCK_MILLISECOND;
        printf("%d\n", count_flips("", end, -1));
        return 0;
    }
    if (strcmp(argv[1], "replug") == 0) {
        await_announcement();
    }
    char mode[64];
    snprintf(mode, sizeof mode, "mode: \"%s\"", argv[2]);
    int64_t start = clock_now();
    count_flips(mode, start + PATIENCE_SECONDS * CLOCK_SECOND, 3);
    printf("%d\n", (int)((clock_now() - start) / CLOCK_MILLISECOND));
    return 0;
}
