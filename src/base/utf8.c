#include "base/utf8.h"

#include <string.h>
#include <unictype.h>
#include <unistr.h>

enum { BYTE_ORDER_MARK = 0xfeff };

uint32_t utf8_next(const char **text) {
    ucs4_t character = 0;
    if (**text) {
        *text += u8_mbtouc(&character, (const uint8_t *)*text, strnlen(*text, 4));
    }
    return character;
}

int utf8_put(char out[4], uint32_t character) {
    return u8_uctomb((uint8_t *)out, character, 4);
}

bool utf8_read(utf8_reader_t *reader, uint32_t *character) {
    while (reader->left) {
        size_t length = (size_t)u8_mbtouc(character, reader->next, reader->left);
        if (*character == '\r') {
            *character = '\n';
            length += reader->left > 1 && reader->next[1] == '\n';
        }
        *reader = (utf8_reader_t){reader->next + length, reader->left - length};
        if (*character != BYTE_ORDER_MARK) {
            return true;
        }
    }
    return false;
}

void utf8_copy_line(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (*text) {
        // The frame thread copies hundreds of problems, so plain ASCII takes no library call.
        char bytes[4] = {*text};
        size_t length = 1;
        if (*text >= ' ' && *text <= '~') {
            text++;
        } else {
            uint32_t character = utf8_next(&text);
            length = (size_t)utf8_put(bytes, uc_is_cntrl(character) ? '?' : character);
        }
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = 0;
}
