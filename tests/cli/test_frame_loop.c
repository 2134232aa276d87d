// The real frame loop on a pretend board. The clock is simulated, and drawing moves it on by what
// the picture would cost there, so the results are the same on any machine.
#include "app/arcade.h"
#include "app/config_files.h"
#include "base/count.h"
#include "cabinet/state.h"
#include "controls/roster.h"
#include "platform/system/clock.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <linux/input-event-codes.h>
#include <time.h>
#include <unistd.h>

#define REFRESH (CLOCK_SECOND / 60)

enum { LARGE_PIXELS = 960 * 540, CAPACITY = 1800 };

static _Thread_local int64_t now; // 0 for the real clock

static struct {
    int64_t cost; // of a large canvas with full effects
    int ticks, pixels, width;
    bool plain;
    bool power;        // the cabinet asks to be switched off
    const char *scene; // that was last drawn
    int64_t ticked_at;
} board;

static atomic_bool loader_is_held;
static arcade_t *arcade;
static scratch_path_t folder;

__typeof__(clock_now) __real_clock_now, __wrap_clock_now;
__typeof__(clock_nanosleep) __real_clock_nanosleep, __wrap_clock_nanosleep;
__typeof__(cabinet_tick) __real_cabinet_tick, __wrap_cabinet_tick;
__typeof__(cabinet_draw) __wrap_cabinet_draw;
void __wrap_present(void);
int __wrap_capacity_measure(void);

int64_t __wrap_clock_now(void) {
    return now ? now : __real_clock_now();
}

int __wrap_clock_nanosleep(clockid_t clock, int flags, const struct timespec *until,
                           struct timespec *left) {
    if (!now) {
        return __real_clock_nanosleep(clock, flags, until, left);
    }
    int64_t time = until->tv_sec * CLOCK_SECOND + until->tv_nsec;
    now = time > now ? time : now;
    return 0;
}

cabinet_output_t __wrap_cabinet_tick(cabinet_t *cabinet, const panel_tick_t *input) {
    board.ticks++;
    board.ticked_at = now;
    cabinet_output_t output = __real_cabinet_tick(cabinet, input);
    output.power_off |= board.power;
    return output;
}

void __wrap_cabinet_draw(cabinet_t *cabinet, const game_frame_t *frame) {
    board.pixels = frame->canvas.width * frame->canvas.height;
    board.width = frame->canvas.width;
    board.plain = frame->plain;
    board.scene = cabinet_screen(cabinet);
    now += board.cost * board.pixels / LARGE_PIXELS * (frame->plain ? 3 : 4) / 4;
}

// These two only make the test quick.
void __wrap_present(void) {
}

int __wrap_capacity_measure(void) {
    while (loader_is_held) {
        nanosleep(&(struct timespec){.tv_nsec = CLOCK_MILLISECOND}, NULL);
    }
    return CAPACITY;
}

static int flock_capacity(void) {
    return arcade->cabinet->context.flock_capacity;
}

static void run(int frames) {
    for (int i = 0; i < frames; i++) {
        arcade_frame(arcade, video_wait(&arcade->video));
    }
}

static void tap(int code) {
    panel_window_key(arcade->panel, code, true, now);
    panel_window_key(arcade->panel, code, false, now);
}

static void open_arcade(void) {
    arcade_options_t options = {.places = {.config = "/dev/null", .state = folder.path},
                                .display = DISPLAY_MEMORY,
                                .first_game = games_find("swarm")};
    fault_t fault;
    arcade = arcade_open(&options, &fault);
    assert_non_null(arcade);
}

static void boot(void) {
    open_arcade();
    while (!track_watcher_is_done(arcade->watcher)) {
        nanosleep(&(struct timespec){.tv_nsec = 5 * CLOCK_MILLISECOND}, NULL);
    }
    now = CLOCK_SECOND;
    board.cost = 3 * CLOCK_MILLISECOND;
    run(5 * SECOND);
    assert_string_equal(board.scene, "play");
}

static void switch_on(void) {
    folder = scratch_create();
    boot();
}

static void restart(void) {
    now = 0;
    arcade_close(arcade);
    boot();
}

static void tap_slowly(int code) {
    tap(code);
    run(SECOND / 2);
}

static void switch_off(void) {
    now = 0;
    arcade_close(arcade);
    scratch_remove(&folder);
}

TEST(a_frame_starts_late_in_the_refresh_and_shows_the_latest_press) {
    switch_on();
    int64_t lead = arcade->video.pacer.deadline - board.ticked_at;
    assert_in_range(lead, board.cost, REFRESH / 2);
    tap(KEY_1);
    run(1);
    assert_string_equal(board.scene, "pause");
    switch_off();
}

TEST(a_throttling_board_loses_effects_then_pixels_then_frames_and_never_speed) {
    switch_on();
    assert_int_equal(board.pixels, LARGE_PIXELS);
    assert_false(board.plain);

    int64_t began = now;
    int frames = 0;
    for (board.ticks = 0; board.cost < 4 * REFRESH; frames++) {
        board.cost += board.cost / 500;
        run(1);
        assert_true(board.plain || board.pixels == LARGE_PIXELS);
    }
    assert_int_equal(board.pixels, LARGE_PIXELS / 4);
    assert_int_equal(board.ticks, frames);
    assert_in_range((now - began + REFRESH / 2) / REFRESH, frames - 1, frames + 1);

    board.cost *= 4;
    run(SECOND);
    assert_true(board.ticks > frames + 2 * SECOND);
    assert_in_range((now - began) / REFRESH, board.ticks - 1, board.ticks + 4);

    board.cost = 3 * CLOCK_MILLISECOND;
    tap(KEY_1);
    run(35 * SECOND);
    assert_int_equal(board.pixels, LARGE_PIXELS);
    assert_false(board.plain);
    switch_off();
}

TEST(a_slow_board_is_eased_while_it_is_still_loading) {
    folder = scratch_create();
    loader_is_held = true;
    open_arcade();
    now = CLOCK_SECOND;
    board.cost = 2 * REFRESH;
    run(SECOND);
    loader_is_held = false;
    assert_false(arcade->loaded);
    assert_true(board.plain && board.pixels < LARGE_PIXELS);
    switch_off();
}

TEST(with_nothing_left_to_give_up_the_next_flock_is_smaller_until_the_board_recovers) {
    switch_on();
    assert_int_equal(flock_capacity(), CAPACITY);
    board.cost = 5 * REFRESH;
    run(SECOND);
    board.cost = 3 * CLOCK_MILLISECOND;
    const int end_game[] = {KEY_1, KEY_DOWN, KEY_Z, KEY_DOWN, KEY_Z};
    for (int i = 0; i < COUNT_OF(end_game); i++) {
        tap_slowly(end_game[i]);
    }
    assert_string_equal(board.scene, "game-over");
    assert_int_equal(flock_capacity(), CAPACITY / 3 * 2);
    run(35 * SECOND);
    assert_int_equal(flock_capacity(), CAPACITY);
    switch_off();
}

TEST(credits_settings_and_seats_reach_the_disk_and_come_back) {
    switch_on();
    int volume = arcade->settings.volume;
    const int credit_then_quieter[] = {KEY_9, KEY_F2,   KEY_DOWN, KEY_DOWN,
                                       KEY_Z, KEY_DOWN, KEY_LEFT, KEY_F2};
    for (int i = 0; i < COUNT_OF(credit_then_quieter); i++) {
        tap_slowly(credit_then_quieter[i]);
    }
    roster_forget(arcade->panel);
    run(3 * SECOND);
    restart();
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
    assert_in_range(arcade->settings.volume, 1, volume - 1);
    assert_int_equal(access(scratch_file(&folder, CONFIG_CONTROLS_BLOB).path, R_OK), 0);
    switch_off();
}

TEST(the_rotation_setting_stands_the_canvas_upright) {
    switch_on();
    arcade->settings.rotation = 1;
    run(2);
    assert_true(board.width < board.pixels / board.width);
    switch_off();
}

TEST(powering_off_stops_a_cabinet_but_only_quits_on_a_pc) {
    for (int is_cabinet = 0; is_cabinet < 2; is_cabinet++) {
        switch_on();
        arcade->systemd.is_cabinet = is_cabinet;
        board.power = true;
        run(1);
        board.power = false;
        assert_int_equal(arcade->state, is_cabinet ? ARCADE_POWER_OFF : ARCADE_QUIT);
        switch_off();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_starts_late_in_the_refresh_and_shows_the_latest_press),
        cmocka_unit_test(a_throttling_board_loses_effects_then_pixels_then_frames_and_never_speed),
        cmocka_unit_test(
            with_nothing_left_to_give_up_the_next_flock_is_smaller_until_the_board_recovers),
        cmocka_unit_test(a_slow_board_is_eased_while_it_is_still_loading),
        cmocka_unit_test(credits_settings_and_seats_reach_the_disk_and_come_back),
        cmocka_unit_test(the_rotation_setting_stands_the_canvas_upright),
        cmocka_unit_test(powering_off_stops_a_cabinet_but_only_quits_on_a_pc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
