#include "platform/system/systemd.h"

#include "base/utf8.h"
#include "platform/system/thread.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>
#include <time.h>
#include <unistd.h>

// More often than the half that systemd asks for, so that one slow mode set cannot use up the rest.
enum { FEEDS_PER_TIMEOUT = 8 };

// sd_notify waits while systemd's queue is full, as it can be during boot, so it has a thread.
static void *pass_on(void *context) {
    int from = (int)(intptr_t)context;
    for (systemd_message_t message; read(from, &message, sizeof message) == sizeof message;) {
        sd_notify(0, message.text);
    }
    close(from);
    return NULL;
}

static bool notify(const systemd_t *systemd, systemd_message_t message) {
    return systemd->is_heard && write(systemd->pipe, &message, sizeof message) > 0;
}

void systemd_open(systemd_t *systemd) {
    const char *cabinet = getenv("OMNIBUS_CABINET");
    *systemd = (systemd_t){.is_cabinet = cabinet && strcmp(cabinet, "1") == 0};
    int ends[2];
    if (getenv("NOTIFY_SOCKET") && pipe2(ends, O_CLOEXEC) == 0) {
        systemd->pipe = ends[1];
        fcntl(systemd->pipe, F_SETFL, O_NONBLOCK);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the thread may outlive `systemd`
        systemd->is_heard = thread_start(&systemd->thread, pass_on, (void *)(intptr_t)ends[0]) == 0;
    }
    uint64_t microseconds;
    if (sd_watchdog_enabled(0, &microseconds) > 0) {
        systemd->feed_interval = (int64_t)(microseconds * (1000 / FEEDS_PER_TIMEOUT));
    }
}

void systemd_close(systemd_t *systemd) {
    if (systemd->is_heard) {
        notify(systemd, (systemd_message_t){"STOPPING=1"});
        close(systemd->pipe);
        if (pthread_timedjoin_np(systemd->thread, NULL, &(struct timespec){time(NULL) + 2}) != 0) {
            pthread_detach(systemd->thread);
        }
        systemd->is_heard = false;
    }
}

void systemd_ready(systemd_t *systemd) {
    notify(systemd, (systemd_message_t){"READY=1"});
}

void systemd_feed_watchdog(systemd_t *systemd, int64_t now) {
    if (systemd->feed_interval > 0 && now >= systemd->next_feed &&
        notify(systemd, (systemd_message_t){"WATCHDOG=1"})) {
        systemd->next_feed = now + systemd->feed_interval;
    }
}

void systemd_set_status(systemd_t *systemd, const char *text) {
    // systemd drops a status that is not UTF-8, and a line break would begin a second command.
    systemd_message_t message = {"STATUS="};
    size_t used = strlen(message.text);
    utf8_copy_line(message.text + used, sizeof message.text - used, text);
    if (strcmp(message.text, systemd->status.text) != 0 && notify(systemd, message)) {
        systemd->status = message;
    }
}
