#include "base/encoding.h"

#include "base/utf8.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

encoding_t encoding_open(const void *bytes, size_t size) {
    const uint8_t *start = bytes;
    encoding_t text = {start, size ? start + size : start, ENCODING_BYTES};
    if (size < 2) {
        return text;
    }
    // Without a mark, UTF-16 shows itself by the zero beside its first letter.
    if ((start[0] == 0xff && start[1] == 0xfe) || (start[0] && !start[1])) {
        text.kind = ENCODING_UTF16_LITTLE;
    } else if ((start[0] == 0xfe && start[1] == 0xff) || (!start[0] && start[1])) {
        text.kind = ENCODING_UTF16_BIG;
    }
    return text;
}

static uint32_t take_unit(encoding_t *text) {
    if (text->end - text->next < 2) {
        text->next = text->end;
        return '\n'; // the odd byte that `echo >>` leaves
    }
    uint32_t first = *text->next++;
    uint32_t second = *text->next++;
    return text->kind == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t take_utf16(encoding_t *text) {
    uint32_t unit = take_unit(text);
    if ((unit & 0xf800) != HIGH_SURROGATE) {
        return unit;
    }
    encoding_t ahead = *text;
    uint32_t low = take_unit(&ahead);
    if (unit >= LOW_SURROGATE || (low & 0xfc00) != LOW_SURROGATE) {
        return UTF8_REPLACEMENT;
    }
    *text = ahead;
    return 0x10000 + ((unit - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
}

// Windows-1252 differs from Unicode only from 0x80 to 0x9f; these are the ones that people type.
static uint32_t from_windows(uint8_t byte) {
    static const uint16_t punctuation[32] = {
        [0x00] = 0x20ac, [0x05] = 0x2026, [0x11] = 0x2018, [0x12] = 0x2019,
        [0x13] = 0x201c, [0x14] = 0x201d, [0x16] = 0x2013, [0x17] = 0x2014,
    };
    if (byte >= 0xa0) {
        return byte;
    }
    return punctuation[byte - 0x80] ? punctuation[byte - 0x80] : UTF8_REPLACEMENT;
}

static uint32_t take_bytes(encoding_t *text) {
    if (*text->next < 0x80) {
        return *text->next++;
    }
    char window[5] = {0};
    size_t left = (size_t)(text->end - text->next);
    memcpy(window, text->next, left < 4 ? left : 4);
    const char *after = window;
    uint32_t character = utf8_next(&after);
    text->next += after - window;
    return after - window == 1 ? from_windows((uint8_t)window[0]) : character;
}

static uint32_t take(encoding_t *text) {
    return text->kind == ENCODING_BYTES ? take_bytes(text) : take_utf16(text);
}

bool encoding_next(encoding_t *text, uint32_t *character) {
    do {
        if (text->next == text->end) {
            return false;
        }
        *character = take(text);
    } while (*character == BYTE_ORDER_MARK);
    if (*character == '\r') {
        *character = '\n';
        encoding_t ahead = *text;
        if (ahead.next != ahead.end && take(&ahead) == '\n') {
            *text = ahead;
        }
    }
    return true;
}
