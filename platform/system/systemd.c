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

static void open_socket(service_t *service, const char *path) {
    size_t length = path ? strlen(path) : 0;
    if (length < 2 || length >= sizeof service->address.sun_path ||
        (path[0] != '/' && path[0] != '@')) {
        return;
    }
    service->address.sun_family = AF_UNIX;
    memcpy(service->address.sun_path, path, length);
    if (path[0] == '@') {
        service->address.sun_path[0] = '\0'; // an abstract name
    }
    service->address_size = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length);
    service->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

static bool notify(const service_t *service, const char *message) {
    return service->socket >= 0 &&
           sendto(service->socket, message, strlen(message), MSG_NOSIGNAL,
                  (const struct sockaddr *)&service->address, service->address_size) >= 0;
}

void service_open(service_t *service) {
    *service = (service_t){.socket = -1};
    service->is_cabinet = number_in_environment("OMNIBUS_CABINET") == 1;
    open_socket(service, getenv("NOTIFY_SOCKET"));
    int64_t watched = number_in_environment("WATCHDOG_PID");
    if (watched == 0 || watched == getpid()) {
        service->feed_interval = number_in_environment("WATCHDOG_USEC") * 1000 / FEEDS_PER_TIMEOUT;
    }
}

void service_close(service_t *service) {
    if (service->socket >= 0) {
        notify(service, "STOPPING=1");
        close(service->socket);
        service->socket = -1;
    }
}

void service_ready(service_t *service) {
    service->owes_ready = !notify(service, "READY=1") && service->socket >= 0;
}

void service_feed_watchdog(service_t *service, int64_t now) {
    // systemd's queue can be full during boot. What it refused is sent again on the next turn.
    if (service->owes_ready) {
        service_ready(service);
    }
    if (service->feed_interval > 0 && now >= service->next_feed && notify(service, "WATCHDOG=1")) {
        service->next_feed = now + service->feed_interval;
    }
}

void service_set_status(service_t *service, const char *text) {
    char message[sizeof service->status];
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
    if (strcmp(message, service->status) != 0 && notify(service, message)) {
        memcpy(service->status, message, strlen(message) + 1);
    }
}
