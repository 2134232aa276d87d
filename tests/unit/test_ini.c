#include "base/count.h"
#include "base/ini.h"
#include "platform/storage/text_file.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    bool loud;
    int top_speed, look, days;
    char title[32];
} sample_t;

static const ini_key_t keys[] = {
    {"loud", INI_SWITCH, offsetof(sample_t, loud)},
    {"top_speed", INI_NUMBER, offsetof(sample_t, top_speed), 1, 200000, "auto"},
    {"look", INI_CHOICE, offsetof(sample_t, look), .words = "snow|city|moon"},
    {"days", INI_SET, offsetof(sample_t, days), .words = "mon|tue|wed"},
    {"title", INI_TEXT, offsetof(sample_t, title), .most = 31},
};

static char complaints[8192];

static void collect(void *context, const fault_t *fault, bool bad) {
    (void)context, (void)bad;
    size_t used = strlen(complaints);
    snprintf(complaints + used, sizeof complaints - used, "%s\n", fault->text);
}

static sample_t read_bytes(const void *bytes, size_t size) {
    sample_t sample = {.top_speed = 7};
    complaints[0] = 0;
    ini_read(&(ini_form_t){"a.ini", keys, COUNT_OF(keys), &sample, .listener = {collect}}, bytes,
             size);
    return sample;
}

static sample_t read_text(const char *text) {
    return read_bytes(text, strlen(text));
}

static void assert_is_reference(sample_t sample) {
    assert_string_equal(complaints, "");
    assert_true(sample.loud);
    assert_int_equal(sample.top_speed, 12000);
    assert_int_equal(sample.look, 2);
    assert_int_equal(sample.days, 5);
    assert_string_equal(sample.title, "Café #1");
}

TEST(every_way_of_writing_a_file_reads_alike) {
    static const char *const texts[] = {
        "[bus]\nloud = yes\ntop_speed = 12000\nlook = moon\ndays = mon, wed\ntitle = Café #1\n",
        "\xef\xbb\xbf[bus]\r\nloud=on\r\ntop_speed=12000\r\nlook=moon\r\ndays=mon,wed\r\n"
        "title=Café #1",
        "LOUD = TRUE\rTop Speed = 12,000\rLook = Moon\rDAYS = Wed Mon\rTitle = Café #1\r\x1a",
        "  [ Any ] ; why\n\tloud\t=\t1 \n    top-speed : '12000'\n  look = \"moon\" # far\n"
        "days = \"mon\", \"wed\"\n  title = \"Café #1\" ; a comment\n\n# the end",
        "loud\xc2\xa0= Yes;now\ntop_speed = +12000.0\nlook = moon #far\ndays = mon,wed,\n"
        "title = “Café #1”\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_is_reference(read_text(texts[i]));
    }
}

static sample_t read_saved(const void *bytes, size_t size) {
    char path[] = "/tmp/omnibus-ini-XXXXXX";
    int descriptor = mkstemp(path);
    assert_int_equal(write(descriptor, bytes, size), size);
    close(descriptor);
    file_t file;
    fault_t fault;
    assert_true(text_file_read(path, INI_MAX_BYTES, &file, &fault));
    unlink(path);
    assert_int_equal(file.bytes[file.size], 0);
    sample_t sample = read_bytes(file.bytes, file.size);
    free(file.bytes);
    return sample;
}

TEST(all_of_windows_1252_is_read_and_an_empty_file_is_no_fault) {
    static const char text[] = "title = Ko\x9aice \x8c\x80\x80\x80";
    assert_string_equal(read_saved(text, strlen(text)).title, "Košice Œ€€€");
    assert_int_equal(read_saved("", 0).top_speed, 7);
    read_saved("\x80\x80", 2);
    assert_contains(complaints, "'€€' has no '='");
}

TEST(utf16_reads_in_either_byte_order_with_or_without_a_mark) {
    static const uint16_t text[] = u"\ufeffloud=yes\r\ntop_speed=12000\r\nlook=moon\r\n"
                                   u"days=mon,wed\r\n; \U0001f68c\r\ntitle=Caf\u00e9 #1\r\n";
    for (int form = 0; form < 4; form++) {
        uint8_t bytes[sizeof text];
        size_t size = 0;
        for (int i = form / 2; text[i]; i++, size += 2) {
            bytes[size + form % 2] = (uint8_t)text[i];
            bytes[size + 1 - form % 2] = (uint8_t)(text[i] >> 8);
        }
        assert_is_reference(read_saved(bytes, size));
        bytes[size] = '\n'; // as `echo >>` leaves it
        assert_is_reference(read_saved(bytes, size + 1));
    }
}

TEST(each_bad_line_is_reported_by_number_and_the_rest_applies) {
    sample_t sample = read_text("top_sped = 3\r\nlook moon\r\n\r\ntop_speed = 1.5\r\n[oops\r\n"
                                "look = mars\r\nloud = yes\r\ndays = sun\r\nlaud\r\n");
    assert_true(sample.loud);
    assert_int_equal(sample.top_speed, 7);
    assert_contains(complaints, "a.ini: line 1: there is no key 'top_sped'. The nearest is "
                                "'top_speed'.");
    assert_contains(complaints, "line 2: 'look moon' has no '='. Write it as 'look = VALUE'");
    assert_contains(complaints, "line 4: top_speed cannot be '1.5'. Give a whole number from 1 to "
                                "200000, or auto.");
    assert_contains(complaints, "line 5: '[oops' is not a heading");
    assert_contains(complaints, "line 6: look cannot be 'mars'. Give snow, city or moon.");
    assert_contains(complaints, "line 8: days cannot be 'sun'. Give all, or any of mon, tue and");
    assert_contains(complaints, "line 9: 'laud' has no '='. Write it as 'loud = VALUE'");
}

TEST(numbers_that_are_not_plain_are_refused) {
    static const char *const values[] = {"",    "-1",    "200001", "4294967297", "0x10",
                                         "1e3", "0.500", "1,5",    "12 laps",    "1.05"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        sample_t sample = {.top_speed = 7};
        fault_t fault;
        assert_false(ini_set(&keys[1], &sample, values[i], &fault));
        assert_int_equal(sample.top_speed, 7);
    }
    assert_int_equal(read_text("top_speed = AUTO").top_speed, 0);
    assert_int_equal(read_text("top_speed = 010").top_speed, 10);
}

TEST(a_long_comment_is_harmless_and_a_long_value_spoils_only_its_own_line) {
    char text[4096];
    snprintf(text, sizeof text, "; %01000d top_speed = 9\nlook = %500s ;%0500d\ntitle = %0500d\nx",
             0, "city", 0, 0);
    sample_t sample = read_text(text);
    assert_int_equal(sample.top_speed, 7);
    assert_int_equal(sample.look, 1);
    assert_string_equal(sample.title, "");
    assert_ptr_equal(strstr(complaints, "a.ini: line 3: it is longer than"), complaints);
    assert_contains(complaints, "line 4: 'x'");
}

TEST(a_key_given_two_values_takes_the_later_and_says_so) {
    assert_int_equal(read_text("look = city\nlook = City\nlook = moon\n").look, 2);
    assert_string_equal(complaints, "a.ini: line 3: look is also set on line 2; this later value "
                                    "applies. Remove one.\n");
}

TEST(awkward_text_comes_back_as_it_was_written) {
    static const char *const titles[] = {"a ; b", "Tom's # 2", " two  gaps ", "\"quoted\"", ""};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        sample_t sample = {0};
        snprintf(sample.title, sizeof sample.title, "%s", titles[i]);
        char line[64] = "title = ";
        ini_format(&keys[4], &sample, line + strlen(line), 48);
        sample = read_text(line);
        assert_string_equal(sample.title, titles[i]);
    }
}

TEST(quotes_that_were_doubled_make_no_difference) {
    assert_string_equal(read_text("title = \"\"a ; b\"\" ; why\n").title, "a ; b");
    assert_string_equal(read_text("title = \"\"\"Loop\"\"\"\n").title, "Loop");
    assert_string_equal(read_text("title = \"\"a\" or \"b\"\"\n").title, "\"a\" or \"b\"");
    assert_string_equal(read_text("title = \"\" ; as in \"a\"\n").title, "");
    assert_int_equal(read_text("top_speed = \"\"12\"\"\n").top_speed, 12);
    assert_string_equal(complaints, "");
}

TEST(a_whole_line_in_quotes_is_refused) {
    assert_string_equal(read_text("\"title = Up, up\"\n").title, read_text("").title);
    read_text("\"title = Up, up\"\n");
    assert_contains(complaints, "line 1: the whole line is in quotes");
    assert_string_equal(read_text("\"title\" = \"Up\"\n").title, "Up");
}

TEST(the_wrong_file_altogether_gives_a_short_list) {
    char text[4000];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = i % 2 ? '\n' : 'x';
    }
    read_bytes(text, sizeof text);
    assert_contains(complaints, "line 21: too many bad lines");
    assert_null(strstr(complaints, "line 22"));
}
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_a_file_reads_alike),
        cmocka_unit_test(all_of_windows_1252_is_read_and_an_empty_file_is_no_fault),
        cmocka_unit_test(utf16_reads_in_either_byte_order_with_or_without_a_mark),
        cmocka_unit_test(each_bad_line_is_reported_by_number_and_the_rest_applies),
        cmocka_unit_test(numbers_that_are_not_plain_are_refused),
        cmocka_unit_test(a_long_comment_is_harmless_and_a_long_value_spoils_only_its_own_line),
        cmocka_unit_test(a_key_given_two_values_takes_the_later_and_says_so),
        cmocka_unit_test(awkward_text_comes_back_as_it_was_written),
        cmocka_unit_test(quotes_that_were_doubled_make_no_difference),
        cmocka_unit_test(a_whole_line_in_quotes_is_refused),
        cmocka_unit_test(the_wrong_file_altogether_gives_a_short_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
