#include "engine/buttons.h"
#include "engine/camera.h"
#include "engine/hud.h"
#include "engine/recording.h"
#include "games/games.h"
#include "tests/support/check.h"

TEST(a_press_counts_once_and_not_if_it_was_already_held) {
    int32_t held = BUTTONS_ALL_HELD;
    controls_t a = {.buttons = BUTTON_A}, both = {.buttons = BUTTON_A | BUTTON_B};
    assert_int_equal(buttons_pressed(&held, a), 0);
    assert_int_equal(buttons_pressed(&held, both), BUTTON_B);
    assert_int_equal(buttons_pressed(&held, both), 0);
    held = 0;
    assert_int_equal(buttons_pushed(&held, -40), 0);
    assert_int_equal(buttons_pushed(&held, -90), -1);
    assert_int_equal(buttons_pushed(&held, -127), 0);
    assert_int_equal(buttons_pushed(&held, 127), 1);
}

TEST(a_camera_fits_turns_and_rewinds) {
    camera_t camera = camera_centred(&(canvas_t){NULL, 400, 200}, vec2(10, 10));
    assert_near(camera_point(&camera, vec2(5, 5)).x, 300, 0);
    assert_near(camera_point(&camera, vec2(5, 5)).y, 200, 0);
    camera.turn = vec2(0, 1);
    camera.rewind = 0.5f;
    vec2_t at = camera_body(&camera, (body_t){{2, 0}, {2, 0}});
    assert_near(at.x, 200, 0);
    assert_near(at.y, 120, 0);
}

TEST(each_seat_has_its_own_corner) {
    static const int expected[SEAT_COUNT][2] = {{8, 8}, {832, 8}, {8, 492}, {832, 492}};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        rect_t corner = hud_corner(&(canvas_t){NULL, 960, 540}, seat, 60, 20);
        assert_int_equal(corner.x, expected[seat][0]);
        assert_int_equal(corner.y, expected[seat][1]);
    }
}

TEST(prompts_name_the_players_own_buttons) {
    game_frame_t frame = {.button_names = {"SPACE"}};
    assert_string_equal(hud_prompt(&frame, "A [A] jumps, [B] [C] [").text,
                        "A SPACE jumps, B [C] [");
    frame.button_names[1] = "a name that is far too long for any screen that a cabinet could have";
    assert_int_equal(strlen(hud_prompt(&frame, "[B][B]").text), sizeof(hud_prompt_t) - 1);
}

static void append(void *text, const char *bytes, size_t size) {
    strncat(text, bytes, size);
}

TEST(a_recording_keeps_rules_party_and_choices) {
    const game_t *hop = games_find("hop");
    game_options_t options = games_default_options(hop);
    options.mode = games_find_mode(hop, "versus");
    options.party = true;
    options.choices[2] = GAME_MAX_CHOICE;
    char text[1000] = "";
    recorder_begin(&(recorder_t){append, text}, hop, &options, NULL);
    static recording_t recording;
    fault_t fault;
    assert_true(recording_open(&recording, games_all(), "a.rec", text, strlen(text), &fault));
    assert_int_equal(recording_next(&recording, &fault).kind, RECORDING_GAME);
    assert_true(recording.options.party && recording.options.rules == hop->rules);
    assert_memory_equal(recording.options.choices, options.choices, sizeof options.choices);
}

static controls_t push_by_the_clock(const void *tick, int seat, bot_t *bot) {
    (void)seat, (void)bot;
    return (controls_t){.x = (int8_t)(*(const int *)tick)};
}

TEST(the_late_bot_acts_on_what_it_saw_a_quarter_of_a_second_ago) {
    const game_t game = {.bot = push_by_the_clock};
    bot_t late = games_bot(BOT_LATE, 1, 0), good = games_bot(BOT_GOOD, 1, 0);
    for (int tick = 0; tick < 100; tick++) {
        controls_t controls = games_bot_controls(&game, &tick, 0, &late);
        assert_int_equal(controls.x, int_max(tick - 15, 0));
        assert_int_equal(controls.buttons, BUTTON_SEATED);
        assert_int_equal(games_bot_controls(&game, &tick, 0, &good).x, tick);
    }
}

TEST(the_masher_never_rests_and_never_looks) {
    enum { SECONDS = 600 };
    bot_t bot = games_bot(BOT_MASHER, 1, 0);
    controls_t last = {0};
    int32_t held = 0;
    int pushed_for = 12, turns = 0, a = 0, b = 0;
    for (int tick = 0; tick < SECONDS * GAME_TICKS_PER_SECOND; tick++, pushed_for++) {
        controls_t now = games_bot_controls(&(game_t){0}, NULL, 0, &bot);
        assert_true(now.x || now.y);
        if (now.x != last.x || now.y != last.y) {
            assert_true(pushed_for >= 12);
            pushed_for = 0;
            turns++;
        }
        int pressed = buttons_pressed(&held, now);
        a += (pressed & BUTTON_A) != 0;
        b += (pressed & BUTTON_B) != 0;
        last = now;
    }
    // A push lasts 0.45 s on average, and one in eight is the same as the last.
    assert_near((double)turns / SECONDS, 7.0 / 8 / 0.45, 0.1);
    assert_near((double)a / SECONDS, 5, 0.2);
    assert_near((double)b / SECONDS, 5, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_counts_once_and_not_if_it_was_already_held),
        cmocka_unit_test(a_camera_fits_turns_and_rewinds),
        cmocka_unit_test(each_seat_has_its_own_corner),
        cmocka_unit_test(prompts_name_the_players_own_buttons),
        cmocka_unit_test(a_recording_keeps_rules_party_and_choices),
        cmocka_unit_test(the_late_bot_acts_on_what_it_saw_a_quarter_of_a_second_ago),
        cmocka_unit_test(the_masher_never_rests_and_never_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
