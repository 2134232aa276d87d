// The races of hot-plug, which a real kernel cannot be made to lose on cue. Nodes are FIFOs.
#include "platform/input/input_state.h"
#include "platform/system/clock.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <unistd.h>

static input_t input;
static scratch_path_t folder;
static struct {
    bool denied, replaced_while_opening;
    int opened;
} node;

// A device that takes an old one's name has a new inode.
static void plug(void) {
    scratch_path_t fresh = scratch_file(&folder, "fresh");
    assert_int_equal(mkfifo(fresh.path, 0600), 0);
    assert_int_equal(rename(fresh.path, scratch_file(&folder, "event3").path), 0);
}

__typeof__(evdev_open) __wrap_evdev_open;

int __wrap_evdev_open(evdev_t *opened, const char *path, int number, input_mode_t mode) {
    (void)mode;
    if (node.denied) {
        return EACCES;
    }
    if (node.replaced_while_opening) {
        node.replaced_while_opening = false;
        plug();
    }
    *opened = (evdev_t){open(path, O_RDWR | O_CLOEXEC), .device.number = number};
    node.opened++;
    return 0;
}

static int set_up(void **state) {
    (void)state;
    folder = scratch_create();
    memset(&node, 0, sizeof node);
    memset(&input, 0, sizeof input);
    snprintf(input.folder, sizeof input.folder, "%s", folder.path);
    input.mode = INPUT_CONSOLE;
    input.ready_fd = epoll_create1(EPOLL_CLOEXEC);
    plug();
    return pthread_mutex_init(&input.problems_lock, NULL);
}

static int tear_down(void **state) {
    (void)state;
    for (int slot = 0; slot < node.opened; slot++) {
        close(input.slots[slot].node.fd);
    }
    close(input.ready_fd);
    scratch_remove(&folder);
    return pthread_mutex_destroy(&input.problems_lock);
}

// Two seconds after the last. Returns how soon it wants the next.
static int64_t scan(bool announced) {
    static int64_t now;
    now += 2 * CLOCK_SECOND;
    return input_scan(&input, now, announced) - now;
}

TEST(a_device_that_takes_the_name_of_an_open_one_is_opened_too) {
    scan(true);
    scan(true);
    assert_int_equal(node.opened, 1);
    plug();
    scan(true);
    assert_int_equal(node.opened, 2);
}

TEST(a_node_that_is_replaced_as_it_is_opened_is_not_opened_twice) {
    node.replaced_while_opening = true;
    scan(true);
    scan(true);
    assert_int_equal(node.opened, 1);
}

static int count_problems(void) {
    return input_problems(&input, (fault_t[INPUT_PROBLEM_LIMIT]){0});
}

TEST(the_moment_before_udev_gives_permission_is_no_problem) {
    node.denied = true;
    assert_in_range(scan(true), 0, 100 * CLOCK_MILLISECOND);
    assert_int_equal(count_problems(), 0);
    node.denied = false;
    assert_true(scan(false) > CLOCK_SECOND);
    assert_int_equal(count_problems(), 0);
    assert_int_equal(node.opened, 1);
}

TEST(permission_that_does_not_come_is_a_problem_until_it_does) {
    node.denied = true;
    scan(true);
    scan(false);
    assert_int_equal(count_problems(), 1);
    assert_contains(input.problems[0].text, "event3");
    // Plugging in something else must not make the report come and go.
    scan(true);
    assert_int_equal(count_problems(), 1);
    node.denied = false;
    scan(true);
    assert_int_equal(count_problems(), 0);
}

#define SCAN_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SCAN_TEST(a_device_that_takes_the_name_of_an_open_one_is_opened_too),
        SCAN_TEST(a_node_that_is_replaced_as_it_is_opened_is_not_opened_twice),
        SCAN_TEST(the_moment_before_udev_gives_permission_is_no_problem),
        SCAN_TEST(permission_that_does_not_come_is_a_problem_until_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
