// Few letters are drawn. The rest are built as Unicode describes them: from a letter and its
// accents, from a pair of letters, or by a name such as "KA WITH DESCENDER".
#include "gfx/font.h"

#include "base/count.h"
#include "base/utf8.h"
#include "gfx/font_shapes.h"
#include "math/scalar.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uniname.h>
#include <uninorm.h>

enum {
    WIDEST = 16,
    SMALL_TOP = FONT_ABOVE + 2, // the first row of an x
    BASE_ROW = FONT_ROWS - 3,   // the last row of a capital
    MOST_PARTS = 6,             // a letter and its accents
    CARON = 0x30c,
    HORN = 0x31b,
    CEDILLA = 0x327,
    OGONEK = 0x328,
};

// Any other accent is drawn as a dot.
static const font_shape_t accents[] = {
    {0x300, "#.. .#."},   {0x301, "..# .#."},   {0x302, ".#. #.#"}, {0x303, ".#.# #.#."},
    {0x304, "... ###"},   {0x306, "#..# .##."}, {0x308, "... #.#"}, {0x309, "##. .#."},
    {0x30a, "### ###"},   {0x30b, ".#.# #.#."}, {0x30c, "#.# .#."}, {0x30f, "#.#. .#.#"},
    {0x311, ".##. #..#"}, {0x312, "..# .##"},   {0x313, ".## ..#"}, {0x314, "##. #.."},
    {0x326, ".#. #.."},   {0x327, ".#. ##."},   {0x328, "#. .#"},   {0x32d, ".#. #.#"},
    {0x32e, "#..# .##."}, {0x330, ".#.# #.#."}, {0x331, "... ###"}, {0x332, "... ####"},
    {0x324, "... #.#"},   {0x342, ".#.# #.#."}, {0x345, ".#. .##"},
};

static void add_rows(glyph_t *glyph, const char *rows, int left, int top) {
    left = int_max(left, 0);
    top = int_max(top, 0);
    for (int x = left; *rows; rows++) {
        if (*rows == ' ') {
            top++;
            x = left;
        } else if (x < WIDEST) {
            glyph->rows[top] |= (uint16_t)((*rows == '#') << x++);
            glyph->width = int_max(glyph->width, x);
        }
    }
}

static void indent(glyph_t *glyph, int columns) {
    for (int y = 0; y < FONT_ROWS; y++) {
        glyph->rows[y] = (uint16_t)(glyph->rows[y] << columns);
    }
    glyph->width = int_min(glyph->width + columns, WIDEST);
}

static int top_row(const glyph_t *glyph) {
    int y = 0;
    while (y < BASE_ROW && !glyph->rows[y]) {
        y++;
    }
    return y;
}

static glyph_t glyph_of(font_shape_t shape, bool bold) {
    glyph_t glyph = {0};
    add_rows(&glyph, bold && shape.bold ? shape.bold : shape.regular, 0, FONT_ABOVE);
    // Signs such as arrows are heavy enough.
    if (bold && !shape.bold && (shape.character < 128 || uc_is_alpha(shape.character))) {
        for (int y = 0; y < FONT_ROWS; y++) {
            // Thickening must not close a gap one pixel wide.
            glyph.rows[y] |= (uint16_t)(glyph.rows[y] << 1 & ~(glyph.rows[y] >> 1));
        }
        glyph.width++;
    }
    return glyph;
}

// Typographers' spaces, dashes and quotes become the typewriter's.
static uint32_t look_alike(uint32_t character) {
    if (character == '\t' || character == '\n') {
        return ' ';
    }
    if (character >= 0x2010 && character <= 0x2015) {
        return '-';
    }
    if (character >= 0x2018 && character <= 0x201f) {
        return character < 0x201c ? '\'' : '"';
    }
    for (const uint32_t *pair = FONT_LOOK_ALIKES; character >= 128 && *pair; pair += 3) {
        character = pair[0] == character ? pair[1] : character;
    }
    return character;
}

static int compare_shapes(const void *key, const void *shape) {
    return (int)*(const uint32_t *)key - (int)((const font_shape_t *)shape)->character;
}

// Reading a shape costs more than drawing it. Each thread has its own, so that none need wait.
static const glyph_t *ascii_glyph(uint32_t character, bool bold) {
    static _Thread_local glyph_t known[2][128];
    glyph_t *glyph = &known[bold][character];
    if (!glyph->width) {
        *glyph = glyph_of(
            (font_shape_t){character, FONT_ASCII[character], FONT_ASCII_BOLD[character]}, bold);
    }
    return glyph;
}

static bool find_drawn(uint32_t character, bool bold, glyph_t *glyph) {
    character = look_alike(character);
    if (character < 128 && FONT_ASCII[character]) {
        *glyph = *ascii_glyph(character, bold);
        return true;
    }
    const font_shape_t *shape =
        bsearch(&character, FONT_SHAPES, (size_t)FONT_SHAPE_COUNT, sizeof *shape, compare_shapes);
    if (shape && shape->regular) {
        *glyph = glyph_of(*shape, bold);
    }
    return shape && shape->regular;
}

// ---- Accents

static void add_accent(glyph_t *glyph, uint32_t letter, uint32_t accent) {
    if (accent == HORN || (accent == CARON && letter < 128 && strchr("dtlL", (int)letter))) {
        int left = glyph->width - (letter == 'L' ? 2 : letter == 'l' || letter == 't');
        add_rows(glyph, accent == HORN ? "# #" : ".# .#", left,
                 top_row(glyph) - (accent == HORN || letter == 't'));
        return;
    }
    accent = accent == CEDILLA && letter == 'g' ? 0x312 : accent;
    const char *rows = "... .#.";
    for (int i = 0; i < COUNT_OF(accents); i++) {
        rows = accents[i].character == accent ? accents[i].regular : rows;
    }
    int width = (int)strcspn(rows, " "), place = uc_combining_class(accent);
    if (glyph->width < 3) {
        indent(glyph, 1);
        glyph->width++;
    }
    int left = int_max(0, accent == OGONEK ? glyph->width - width : (glyph->width - width + 1) / 2);
    if (place == UC_CCC_OV) {
        add_rows(glyph, &"########"[8 - int_min(glyph->width, 8)], 0, SMALL_TOP + 2);
    } else if (place != UC_CCC_A) {
        add_rows(glyph, rows, glyph->rows[BASE_ROW + 1] ? glyph->width : left, BASE_ROW + 1);
    } else if (top_row(glyph) >= FONT_ABOVE && !glyph->rows[FONT_ABOVE + 1] &&
               glyph->rows[FONT_ABOVE]) {
        add_rows(glyph, rows, left, 0);
    } else if (top_row(glyph) >= FONT_ABOVE) {
        add_rows(glyph, rows, left, int_min(top_row(glyph), SMALL_TOP) - 3);
    } else {
        // A second accent, as in Vietnamese: over a small letter's first, or beside a capital's.
        add_rows(glyph, rows, top_row(glyph) >= 2 ? left + 1 : glyph->width - 1, 0);
    }
}

// ---- Letters that Unicode only names

static void turn(glyph_t *glyph, bool upside_down) {
    glyph_t before = *glyph;
    for (int top = top_row(glyph), y = top; y <= BASE_ROW; y++) {
        unsigned row = before.rows[upside_down ? top + BASE_ROW - y : y];
        glyph->rows[y] = 0;
        for (int x = 0; x < glyph->width; x++) {
            glyph->rows[y] |= (uint16_t)((row >> x & 1) << (glyph->width - 1 - x));
        }
    }
}

static bool take_word(char *name, const char *word) {
    char *found = strstr(name, word);
    if (found) {
        memmove(found, found + strlen(word), strlen(found + strlen(word)) + 1);
    }
    return found;
}

static void add_detail(glyph_t *glyph, const char *detail) {
    int top = top_row(glyph), middle = (top + BASE_ROW) / 2;
    if (strstr(detail, "STROKE") || strstr(detail, "BAR") || strstr(detail, "BELT") ||
        strstr(detail, "TILDE")) {
        indent(glyph, 1);
        middle += glyph->rows[middle] >> 1 == (1 << (glyph->width - 1)) - 1;
        glyph->rows[middle] = (uint16_t)((1 << ++glyph->width) - 1);
    } else if (strstr(detail, "UPTURN")) {
        add_rows(glyph, "#", glyph->width - 1, top - 1);
    } else if (strstr(detail, "LEFT HOOK")) {
        indent(glyph, 1);
        add_rows(glyph, ".# #.", 0, BASE_ROW + 1);
    } else if (strcmp(detail, " WITH HOOK") == 0 && glyph->rows[top]) {
        add_rows(glyph, ".## #..", 31 - __builtin_clz(glyph->rows[top]), top - 2);
    } else if (*detail) {
        add_rows(glyph, ".# .# .#", glyph->width - 1, BASE_ROW);
    }
}

static bool build_by_name(uint32_t character, bool bold, glyph_t *glyph) {
    char name[UNINAME_MAX], detail[UNINAME_MAX] = "";
    if (!uc_is_alpha(character) || !unicode_character_name(character, name)) {
        return false;
    }
    char *with = strstr(name, " WITH ");
    if (with) {
        memcpy(detail, with, strlen(with) + 1);
        *with = 0;
    }
    bool turned = take_word(name, " TURNED"), reversed = take_word(name, " REVERSED");
    bool barred = take_word(name, " BARRED") || take_word(name, " BAR");
    take_word(name, " MIDDLE");
    uint32_t plain = unicode_name_character(name);
    if (plain == UNINAME_INVALID ||
        !(find_drawn(plain, bold, glyph) || find_drawn(uc_toupper(plain), bold, glyph) ||
          find_drawn(uc_tolower(plain), bold, glyph))) {
        return false;
    }
    if (turned || reversed) {
        turn(glyph, turned);
    }
    add_detail(glyph, barred ? "BAR" : detail);
    return true;
}

// ---- Putting a character together

// Splits a character into a letter and its accents, and returns how many parts there are.
static int split(uint32_t character, uint32_t parts[MOST_PARTS]) {
    int count = 1;
    parts[0] = character;
    ucs4_t pair[UC_DECOMPOSITION_MAX_LENGTH];
    for (int size; count < MOST_PARTS && (size = uc_canonical_decomposition(parts[0], pair)) > 0;
         count += size - 1) {
        memmove(parts + size, parts + 1, (size_t)(count - 1) * sizeof *parts);
        memcpy(parts, pair, (size_t)size * sizeof *parts);
    }
    return count;
}

static bool is_accent(uint32_t character) {
    return character >= 0x300 && uc_combining_class(character) != 0;
}

static glyph_t build(const uint32_t *parts, int count, bool bold);

// A character that stands for others: a ligature, a Croatian digraph or a wide letter.
// NOLINTNEXTLINE(misc-no-recursion): Unicode's decompositions end
static bool build_from_others(uint32_t character, bool bold, glyph_t *glyph) {
    ucs4_t others[UC_DECOMPOSITION_MAX_LENGTH];
    int kind, count = uc_decomposition(character, &kind, others);
    *glyph = (glyph_t){.width = -1};
    for (int i = 0; i < count && glyph->width < WIDEST; i++) {
        uint32_t parts[MOST_PARTS];
        glyph_t next = build(parts, split(others[i], parts), bold);
        indent(&next, glyph->width + 1);
        for (int y = 0; y < FONT_ROWS; y++) {
            next.rows[y] |= glyph->rows[y];
        }
        next.missing |= glyph->missing;
        *glyph = next;
    }
    return count > 0;
}

// NOLINTNEXTLINE(misc-no-recursion)
static glyph_t build(const uint32_t *parts, int count, bool bold) {
    uint32_t letter = parts[0];
    for (int i = 1; i < count && uc_is_property_soft_dotted(letter); i++) {
        uint32_t plain = look_alike(letter);
        if (uc_combining_class(parts[i]) == UC_CCC_A && plain < 128) {
            letter = plain == 'i' ? U'ı' : U'ȷ';
        }
    }
    glyph_t glyph;
    if (!find_drawn(letter, bold, &glyph) && !build_from_others(letter, bold, &glyph) &&
        !build_by_name(letter, bold, &glyph)) {
        if (!uc_is_alnum(letter) && letter != UTF8_REPLACEMENT) {
            return (glyph_t){.width = -1};
        }
        find_drawn('?', bold, &glyph);
        glyph.missing = letter != UTF8_REPLACEMENT;
        return glyph;
    }
    // From the lowest up, which is the order of Unicode's normal forms.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 1; i < count; i++) {
            if ((uc_combining_class(parts[i]) == UC_CCC_A) == pass) {
                add_accent(&glyph, letter, parts[i]);
            }
        }
    }
    return glyph;
}

glyph_t font_next(const char **text, bool bold) {
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] < 128 && FONT_ASCII[bytes[0]] && bytes[1] < 128) {
        ++*text;
        return *ascii_glyph(*bytes, bold);
    }
    uint32_t parts[MOST_PARTS];
    int count = split(utf8_next(text), parts);
    const char *next = *text;
    for (uint32_t accent; is_accent(accent = utf8_next(&next)); *text = next) {
        if (count < MOST_PARTS) {
            parts[count++] = accent;
        }
    }
    return build(parts, count, bold);
}
