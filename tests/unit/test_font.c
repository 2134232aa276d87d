#include "base/count.h"
#include "base/utf8.h"
#include "gfx/font.h"
#include "gfx/font_shapes.h"
#include "gfx/text.h"
#include "tests/support/check.h"

#include <unictype.h>
#include <uninorm.h>

// Each is one language's letters beyond ASCII, so no two in it may look alike.
static const char *const alphabets[] = {
    "aáäcčdďeéěiílĺľnňoóôrŕřsštťuúůyýzžAÁÄCČDĎEÉĚIÍLĹĽNŇOÓÔRŔŘSŠTŤUÚŮYÝZŽ",
    "aącćeęlłnńoósśzźżAĄCĆEĘLŁNŃOÓSŚZŹŻ",
    "aáâãàäåæcçdðeéèêëiíîïnñoóôõöøœuúùûüyÿþßAÁÂÃÀÄÅÆCÇDÐOÖØŒÞ",
    "aăâiıîgğsşștțoöőuüűeəAĂÂIİGĞSŞTȚOÖŐUÜŰEƏ",
    "aāąeēėęgģiīįkķlļnņuūųdđhħcċĉŋtŧwŵGĢKĶLĻHĦNŊ",
    "aàáảãạăằắẳẵặâầấẩẫậeêềếểễệoôồốơờớợuưừứựyỳỵdđ",
    "bɓdɗeɛǝkƙnŋɲoɔyƴʒɣBƁDƊEƐKƘNŊƝOƆYƳ",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓќѕәғқңөұүһ",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЄІЇЎЂЈЉЊЋЏЃЌЅӘҒҚҢӨҰҮ",
};

static bool look_alike(glyph_t a, glyph_t b) {
    return a.width == b.width && memcmp(a.rows, b.rows, sizeof a.rows) == 0;
}

TEST(every_letter_of_an_alphabet_has_a_shape_of_its_own) {
    for (int i = 0; i < 2 * COUNT_OF(alphabets); i++) {
        assert_true(text_can_show(alphabets[i / 2]));
        for (const char *next = alphabets[i / 2]; *next;) {
            const char *letter = next;
            glyph_t glyph = font_next(&next, i % 2);
            for (const char *later = next, *other = later; *later; other = later) {
                if (look_alike(glyph, font_next(&later, i % 2))) {
                    fail_msg("%.*s looks like %.*s", (int)(next - letter), letter,
                             (int)(later - other), other);
                }
            }
        }
    }
}

TEST(any_character_looks_the_same_composed_and_in_parts) {
    for (uint32_t character = 1; character < 0x2200; character++) {
        char composed[8] = {0};
        uint8_t parts[32] = {0};
        size_t size = sizeof parts - 1, length = (size_t)utf8_put(composed, character);
        assert_ptr_equal(u8_normalize(UNINORM_NFD, (uint8_t *)composed, length, parts, &size),
                         parts);
        const char *one = composed, *other = (char *)parts;
        glyph_t glyph = font_next(&one, character % 2);
        assert_true(glyph.width >= -1 && glyph.width <= 16);
        if (uc_is_alpha(character) && !glyph.missing && !uc_combining_class(character)) {
            assert_true(look_alike(glyph, font_next(&other, character % 2)));
            assert_int_equal(*other, 0);
        }
        bool is_everyday = (character >= 0xc0 && character < 0x180) ||
                           (character >= 0x400 && character < 0x460) ||
                           (character >= 0x1e00 && character < 0x1e9f) ||
                           (character >= 0x1ea0 && character < 0x1efa);
        assert_false(is_everyday && glyph.missing);
    }
}

TEST(other_scripts_are_told_apart_and_emoji_take_no_room) {
    static const char *const others[] = {"東京", "Track 東", "القاهرة", "दिल्ली", "🚌", " ", ""};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(text_can_show(others[i]));
    }
    assert_true(text_can_show("Bus 🚌"));
    assert_int_equal(text_width((text_style_t){0}, "B🚌us"), text_width((text_style_t){0}, "Bus"));
}

TEST(the_tables_of_shapes_are_in_order_and_whole) {
    for (int i = 1; i < FONT_SHAPE_COUNT; i++) {
        assert_true(FONT_SHAPES[i - 1].character < FONT_SHAPES[i].character);
    }
    for (const uint32_t *pair = FONT_LOOK_ALIKES; *pair; pair += 3) {
        char text[8] = {0};
        utf8_put(text, pair[0]);
        assert_true(text_can_show(text));
        assert_int_equal(pair[2], ' ');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_letter_of_an_alphabet_has_a_shape_of_its_own),
        cmocka_unit_test(any_character_looks_the_same_composed_and_in_parts),
        cmocka_unit_test(other_scripts_are_told_apart_and_emoji_take_no_room),
        cmocka_unit_test(the_tables_of_shapes_are_in_order_and_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
