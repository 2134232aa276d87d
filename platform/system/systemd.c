#include "platform/system/systemd.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// More often than the half that systemd asks for, so that one slow mode set cannot use up the rest.
enum { FEEDS_PER_TIMEOUT = 8 };

static int64_t number_in_environment(const char *name) {
    const char *text = getenv(name);
    char *end = NULL;
    long long number = text ? strtoll(text, &end, 10) : 0;
    return number > 0 && number < INT64_MAX / 1000 && *end == '\0' ? number : 0;
}

static void open_socket(systemd_t *systemd, const char *path) {
    size_t length = path ? strlen(path) : 0;
    if (length < 2 || length >= sizeof systemd->address.sun_path ||
        (path[0] != '/' && path[0] != '@')) {
        return;
    }
    systemd->address.sun_family = AF_UNIX;
    memcpy(systemd->address.sun_path, path, length);
    if (path[0] == '@') {
        systemd->address.sun_path[0] = '\0'; // an abstract name
    }
    systemd->address_size = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length);
    systemd->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

static bool notify(const systemd_t *systemd, const char *message) {
    return systemd->socket >= 0 &&
           sendto(systemd->socket, message, strlen(message), MSG_NOSIGNAL,
                  (const struct sockaddr *)&systemd->address, systemd->address_size) >= 0;
}

void systemd_open(systemd_t *systemd) {
    *systemd = (systemd_t){.socket = -1};
    systemd->is_cabinet = number_in_environment("OMNIBUS_CABINET") == 1;
    open_socket(systemd, getenv("NOTIFY_SOCKET"));
    int64_t watched = number_in_environment("WATCHDOG_PID");
    if (watched == 0 || watched == getpid()) {
        systemd->feed_interval = number_in_environment("WATCHDOG_USEC") * 1000 / FEEDS_PER_TIMEOUT;
    }
}

void systemd_close(systemd_t *systemd) {
    if (systemd->socket >= 0) {
        notify(systemd, "STOPPING=1");
        close(systemd->socket);
        systemd->socket = -1;
    }
}

void systemd_ready(systemd_t *systemd) {
    systemd->owes_ready = !notify(systemd, "READY=1") && systemd->socket >= 0;
}

void systemd_feed_watchdog(systemd_t *systemd, int64_t now) {
    // systemd's queue can be full during boot. What it refused is sent again on the next turn.
    if (systemd->owes_ready) {
        systemd_ready(systemd);
    }
    if (systemd->feed_interval > 0 && now >= systemd->next_feed && notify(systemd, "WATCHDOG=1")) {
        systemd->next_feed = now + systemd->feed_interval;
    }
}

void systemd_set_status(systemd_t *systemd, const char *text) {
    char message[sizeof systemd->status];
    int length = snprintf(message, sizeof message, "STATUS=%s", text);
    if (length >= (int)sizeof message) {
        // systemd drops a status that is not UTF-8, so cut before a character and not inside one.
        size_t end = sizeof message - 1;
        while ((text[end - strlen("STATUS=")] & 0xc0) == 0x80 && end > strlen("STATUS=")) {
            end--;
        }
        message[end] = '\0';
    }
    // A line break in a device's name must not begin a second command.
    for (char *at = message; (at = strchr(at, '\n'));) {
        *at = ' ';
    }
    if (strcmp(message, systemd->status) != 0 && notify(systemd, message)) {
        memcpy(systemd->status, message, strlen(message) + 1);
    }
}
