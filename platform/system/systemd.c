#include "platform/system/systemd.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

// More often than the half that systemd asks for, so that one slow mode set cannot use up the rest.
enum { FEEDS_PER_TIMEOUT = 8, WAITING_BYTES = 64 << 10 };

// sd_notify waits while systemd's queue is full, as it can be during boot, so it has a thread.
static void pass_on(void *context, const void *text, size_t size) {
    (void)context, (void)size;
    sd_notify(0, text);
}

static bool notify(const systemd_t *systemd, systemd_message_t message) {
    return systemd->is_heard && message_queue_send(systemd->messages, &message, sizeof message);
}

void systemd_open(systemd_t *systemd) {
    const char *cabinet = getenv("OMNIBUS_CABINET");
    *systemd = (systemd_t){.is_cabinet = cabinet && strcmp(cabinet, "1") == 0};
    systemd->messages =
        getenv("NOTIFY_SOCKET") ? message_queue_open(WAITING_BYTES, pass_on, NULL) : NULL;
    systemd->is_heard = systemd->messages;
    uint64_t microseconds;
    if (sd_watchdog_enabled(0, &microseconds) > 0) {
        systemd->feed_interval = (int64_t)(microseconds * (1000 / FEEDS_PER_TIMEOUT));
    }
}

void systemd_close(systemd_t *systemd) {
    if (systemd->is_heard) {
        notify(systemd, (systemd_message_t){"STOPPING=1"});
        message_queue_close_promptly(systemd->messages);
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
