#include "platform/system/clock.h"
#include "platform/system/systemd.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <unistd.h>

static int manager = -1;

// Stands in for systemd on an abstract socket.
static int listen_as_manager(void **fixture __attribute__((unused))) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    int length = snprintf(address.sun_path, sizeof address.sun_path, "@omnibus-%d", getpid());
    setenv("NOTIFY_SOCKET", address.sun_path, 1);
    setenv("WATCHDOG_USEC", "8000000", 1);
    unsetenv("WATCHDOG_PID");
    unsetenv("OMNIBUS_CABINET");
    address.sun_path[0] = '\0';
    manager = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    return bind(manager, (struct sockaddr *)&address,
                (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length));
}

static int stop_listening(void **fixture __attribute__((unused))) {
    return close(manager);
}

static const char *next_message(void) {
    static char message[512];
    ssize_t size = recv(manager, message, sizeof message - 1, 0);
    message[size > 0 ? size : 0] = '\0';
    return message;
}

TEST(says_ready_then_stopping) {
    systemd_t systemd;
    systemd_open(&systemd);
    assert_false(systemd.is_cabinet);
    systemd_ready(&systemd);
    systemd_close(&systemd);
    assert_string_equal(next_message(), "READY=1");
    assert_string_equal(next_message(), "STOPPING=1");
}

TEST(feeds_the_watchdog_often_enough_but_not_every_frame) {
    systemd_t systemd;
    systemd_open(&systemd);
    int feeds = 0;
    for (int frame = 0; frame < 8 * 50; frame++) {
        systemd_feed_watchdog(&systemd, frame * 20 * CLOCK_MILLISECOND);
        feeds += strcmp(next_message(), "WATCHDOG=1") == 0;
    }
    assert_int_equal(feeds, 8);
    systemd_close(&systemd);
}

TEST(leaves_another_process_its_watchdog) {
    setenv("WATCHDOG_PID", "999999999", 1);
    systemd_t systemd;
    systemd_open(&systemd);
    systemd_feed_watchdog(&systemd, CLOCK_SECOND);
    assert_string_equal(next_message(), "");
    systemd_close(&systemd);
}

TEST(repeats_ready_if_the_queue_was_full) {
    systemd_t systemd;
    systemd_open(&systemd);
    for (int i = 0; i < 100000 && !systemd.owes_ready; i++) {
        systemd_ready(&systemd);
    }
    while (*next_message()) {
    }
    systemd_feed_watchdog(&systemd, 0);
    assert_string_equal(next_message(), "READY=1");
    systemd_close(&systemd);
}

TEST(sends_a_status_once_and_as_one_line) {
    systemd_t systemd;
    systemd_open(&systemd);
    systemd_set_status(&systemd, "pad\nMAINPID=1");
    systemd_set_status(&systemd, "pad\nMAINPID=1");
    assert_string_equal(next_message(), "STATUS=pad MAINPID=1");
    assert_string_equal(next_message(), "");
    systemd_close(&systemd);
}

TEST(cuts_a_long_status_between_characters) {
    char text[402] = "x";
    for (int i = 1; i < 401; i += 2) {
        text[i] = '\xc3';
        text[i + 1] = '\xa9';
    }
    systemd_t systemd;
    systemd_open(&systemd);
    for (int start = 0; start < 2; start++) {
        systemd_set_status(&systemd, text + start);
        assert_int_equal((uint8_t)strrchr(next_message(), '\0')[-1], 0xa9);
    }
    systemd_close(&systemd);
}

TEST(is_silent_without_a_usable_socket) {
    setenv("NOTIFY_SOCKET", "relative", 1);
    setenv("OMNIBUS_CABINET", "1", 1);
    systemd_t systemd;
    systemd_open(&systemd);
    assert_true(systemd.is_cabinet);
    assert_int_equal(systemd.socket, -1);
    systemd_ready(&systemd);
    systemd_close(&systemd);
    assert_string_equal(next_message(), "");
}

#define WITH_MANAGER(test) cmocka_unit_test_setup_teardown(test, listen_as_manager, stop_listening)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_MANAGER(says_ready_then_stopping),
        WITH_MANAGER(feeds_the_watchdog_often_enough_but_not_every_frame),
        WITH_MANAGER(leaves_another_process_its_watchdog),
        WITH_MANAGER(repeats_ready_if_the_queue_was_full),
        WITH_MANAGER(sends_a_status_once_and_as_one_line),
        WITH_MANAGER(cuts_a_long_status_between_characters),
        WITH_MANAGER(is_silent_without_a_usable_socket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
