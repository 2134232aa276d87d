#include "base/arena.h"
#include "base/fault.h"
#include "base/json.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "tests/support/check.h"

#include <math.h>

TEST(json_keeps_any_text_as_text) {
    json_t *json = json_object();
    json_add_text(json, "a\"", "\\ \x01 \u00e9 \xff");
    json_t *list = json_add_list(json, "b");
    json_add_number(list, NULL, NAN);
    json_add_number(list, NULL, 0.25);
    json_add_number(list, NULL, 3);
    json_add_integer(list, NULL, INT64_MIN);
    json_add_bool(list, NULL, true);
    json_add_text(list, NULL, NULL);
    char *written = json_dumps(json, 0);
    assert_string_equal(written, "{\"a\\\"\": \"\\\\ \\u0001 \u00e9 \ufffd\", "
                                 "\"b\": [null, 0.25, 3, -9223372036854775808, true, null]}");
    free(written);
    json_decref(json);
}

TEST(an_arena_gives_aligned_zeroes_even_when_reused) {
    arena_t arena;
    assert_true(arena_create(&arena, 4096));
    for (int round = 0; round < 2; round++) {
        arena_take(&arena, 3);
        uint8_t *bytes = arena_take(&arena, 1000);
        assert_int_equal((uintptr_t)bytes % 64, 0);
        assert_memory_equal(bytes, (uint8_t[1000]){0}, 1000);
        memset(bytes, 1, 1000);
        arena_reset(&arena);
    }
    arena_destroy(&arena);
}

TEST(a_fault_can_quote_itself) {
    fault_t fault;
    fault_set(&fault, "the cause");
    assert_false(fault_set(&fault, "a file: %s", fault.text));
    assert_string_equal(fault.text, "a file: the cause");
}

TEST(the_nearest_word_is_offered) {
    spelling_t nearest = {.word = "volmue"};
    spelling_consider(&nearest, "laps");
    spelling_consider(&nearest, "volume");
    spelling_consider(&nearest, "music_volume");
    assert_string_equal(nearest.best, "volume");
    assert_true(nearest.distance > 0);
}

TEST(a_line_is_cut_between_characters_and_loses_its_controls) {
    char line[8];
    utf8_copy_line(line, sizeof line, "a\nb\u20ac\u20ac");
    assert_null(strchr(line, '\n'));
    assert_string_equal(line + 2, "b\u20ac");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_keeps_any_text_as_text),
        cmocka_unit_test(an_arena_gives_aligned_zeroes_even_when_reused),
        cmocka_unit_test(a_fault_can_quote_itself),
        cmocka_unit_test(the_nearest_word_is_offered),
        cmocka_unit_test(a_line_is_cut_between_characters_and_loses_its_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
