#include "base/utf8.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

uint32_t utf8_next(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] == 0) {
        return 0;
    }
    ++*text;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return UTF8_REPLACEMENT;
    }
    int extra = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    uint32_t character = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < least[extra] || character > 0x10ffff || surrogate) {
        return UTF8_REPLACEMENT;
    }
    *text += extra;
    return character;
}

int utf8_put(char out[4], uint32_t character) {
    static const uint8_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    out[0] = (char)(lead[extra] | character >> (6 * extra));
    for (int i = 1; i <= extra; i++) {
        out[i] = (char)(0x80 | (character >> (6 * (extra - i)) & 0x3f));
    }
    return extra + 1;
}

void utf8_copy_line(char *out, size_t size, const char *text) {
    size_t used = 0;
    for (uint32_t character; (character = utf8_next(&text)) != 0;) {
        bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
        char bytes[4];
        size_t length = (size_t)utf8_put(bytes, control ? '?' : character);
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = 0;
}

void utf8_format_line(char out[UTF8_LINE_SIZE], const char *format, va_list arguments) {
    char raw[UTF8_LINE_SIZE];
    vsnprintf(raw, sizeof raw, format, arguments);
    utf8_copy_line(out, UTF8_LINE_SIZE, raw);
}
