#include "platform/system/clock.h"
#include "platform/system/systemd.h"
#include "tests/support/check.h"

#include <stddef.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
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
    manager = socket(AF_UNIX, SOCK_DGRAM, 0);
    setsockopt(manager, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){60}, sizeof(struct timeval));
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
    for (int frame = 0; frame < 8 * 50; frame++) {
        systemd_feed_watchdog(&systemd, frame * 20 * CLOCK_MILLISECOND);
    }
    systemd_close(&systemd);
    for (int feed = 0; feed < 8; feed++) {
        assert_string_equal(next_message(), "WATCHDOG=1");
    }
    assert_string_equal(next_message(), "STOPPING=1");
}

TEST(leaves_another_process_its_watchdog) {
    setenv("WATCHDOG_PID", "999999999", 1);
    systemd_t systemd;
    systemd_open(&systemd);
    systemd_feed_watchdog(&systemd, CLOCK_SECOND);
    systemd_close(&systemd);
    assert_string_equal(next_message(), "STOPPING=1");
}

TEST(a_manager_that_reads_nothing_holds_up_neither_a_frame_nor_the_exit) {
    systemd_t systemd;
    systemd_open(&systemd);
    systemd_ready(&systemd);
    for (int second = 0; second < 100000; second++) {
        systemd_feed_watchdog(&systemd, second * CLOCK_SECOND);
    }
    systemd_close(&systemd);
    assert_string_equal(next_message(), "READY=1");
}

TEST(sends_a_status_once_and_as_one_line) {
    systemd_t systemd;
    systemd_open(&systemd);
    systemd_set_status(&systemd, "pad\nMAINPID=1");
    systemd_set_status(&systemd, "pad\nMAINPID=1");
    assert_string_equal(next_message(), "STATUS=pad?MAINPID=1");
    systemd_close(&systemd);
    assert_string_equal(next_message(), "STOPPING=1");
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

TEST(is_silent_without_a_socket) {
    unsetenv("NOTIFY_SOCKET");
    setenv("OMNIBUS_CABINET", "1", 1);
    systemd_t systemd;
    systemd_open(&systemd);
    assert_true(systemd.is_cabinet);
    assert_false(systemd.is_heard);
    systemd_ready(&systemd);
    systemd_close(&systemd);
    assert_int_equal(recv(manager, &(char){0}, 1, MSG_DONTWAIT), -1);
}

#define WITH_MANAGER(test) cmocka_unit_test_setup_teardown(test, listen_as_manager, stop_listening)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_MANAGER(says_ready_then_stopping),
        WITH_MANAGER(feeds_the_watchdog_often_enough_but_not_every_frame),
        WITH_MANAGER(leaves_another_process_its_watchdog),
        WITH_MANAGER(sends_a_status_once_and_as_one_line),
        WITH_MANAGER(cuts_a_long_status_between_characters),
        WITH_MANAGER(is_silent_without_a_socket),
        WITH_MANAGER(a_manager_that_reads_nothing_holds_up_neither_a_frame_nor_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
