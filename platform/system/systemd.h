// Life under systemd: readiness, the watchdog, the status line and power-off. Without systemd every
// call does nothing. No call allocates or blocks, so all may be made from the frame loop.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>
#include <sys/un.h>

// To power off, finish saving and exit with this status. systemd/omnibus.service then does it, so
// the game needs no privilege. Only where `is_cabinet`; elsewhere nobody is listening.
enum { SERVICE_EXIT_POWER_OFF = 100 };

typedef struct {
    bool is_cabinet; // started by systemd/omnibus.service: there is no shell to quit to
    int socket;      // -1 if nobody is listening
    struct sockaddr_un address;
    socklen_t address_size;
    int64_t feed_interval; // nanoseconds; 0 if there is no watchdog
    int64_t next_feed;
    bool owes_ready;
    char status[200]; // as last sent
} service_t;

// Reads $NOTIFY_SOCKET, $WATCHDOG_USEC, $WATCHDOG_PID and $OMNIBUS_CABINET.
void service_open(service_t *service);
// Also tells systemd that the program is stopping.
void service_close(service_t *service);

// Call once, as the frame loop begins, whether or not there is a screen.
void service_ready(service_t *service);
// Call on every turn of the frame loop, and at least once a second, with clock_now(). It sends only
// as often as the watchdog needs.
void service_feed_watchdog(service_t *service, int64_t now);
// The line that `systemctl status` shows. It is sent only when it changes.
void service_set_status(service_t *service, const char *text);
