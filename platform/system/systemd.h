// Life under systemd: readiness, the watchdog, the status line and power-off. Without systemd every
// call does nothing. Between opening and closing none allocates or waits, as the frame loop needs.
#pragma once

#include "platform/system/message_queue.h"

#include <stdbool.h>
#include <stdint.h>

// To power off, finish saving and exit with this status. systemd/omnibus.service then does it, so
// the game needs no privilege. Only where `is_cabinet`; elsewhere nobody is listening.
enum { SYSTEMD_EXIT_POWER_OFF = 100 };

typedef struct {
    char text[200];
} systemd_message_t;

typedef struct {
    bool is_cabinet;           // started by systemd/omnibus.service: there is no shell to quit to
    bool is_heard;             // there is a service manager to tell
    message_queue_t *messages; // to the thread that tells it
    int64_t feed_interval;     // nanoseconds; 0 if there is no watchdog
    int64_t next_feed;
    systemd_message_t status; // as last sent
} systemd_t;

// Reads $NOTIFY_SOCKET, $WATCHDOG_USEC, $WATCHDOG_PID and $OMNIBUS_CABINET.
void systemd_open(systemd_t *systemd);
// Also tells systemd that the program is stopping.
void systemd_close(systemd_t *systemd);

// Call once, as the frame loop begins, whether or not there is a screen.
void systemd_ready(systemd_t *systemd);
// Call on every turn of the frame loop, and at least once a second, with clock_now(). It sends only
// as often as the watchdog needs.
void systemd_feed_watchdog(systemd_t *systemd, int64_t now);
// The line that `systemctl status` shows. It is sent only when it changes.
void systemd_set_status(systemd_t *systemd, const char *text);
