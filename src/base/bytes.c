#include "base/bytes.h"

#include <string.h>

uint64_t bytes_carry(bytes_t *bytes, size_t width, uint64_t value, uint64_t most) {
    bytes->failed |= bytes->size - bytes->used < width;
    uint64_t carried = 0;
    for (size_t place = 0; place < width && !bytes->failed; place++, bytes->used++) {
        if (bytes->to) {
            bytes->to[bytes->used] = (uint8_t)(value >> (8 * place));
        }
        carried |= (uint64_t)(bytes->to ? bytes->to : bytes->from)[bytes->used] << (8 * place);
    }
    bytes->failed |= carried > most;
    return bytes->failed ? 0 : carried;
}

bool bytes_finish(const bytes_t *bytes) {
    return !bytes->failed && (bytes->to || bytes->used == bytes->size);
}

void bytes_u64(bytes_t *bytes, uint64_t *value) {
    uint64_t carried = bytes_carry(bytes, sizeof carried, *value, UINT64_MAX);
    if (!bytes->failed) {
        *value = carried;
    }
}

void bytes_int(bytes_t *bytes, int32_t *value, int32_t least, int32_t most) {
    int32_t carried = (int32_t)bytes_carry(bytes, sizeof carried, (uint32_t)*value, UINT32_MAX);
    bytes->failed |= carried < least || carried > most;
    if (!bytes->failed) {
        *value = carried;
    }
}

void bytes_float(bytes_t *bytes, float *value, float largest) {
    uint32_t bits;
    float carried;
    memcpy(&bits, value, sizeof bits);
    bits = (uint32_t)bytes_carry(bytes, sizeof bits, bits, UINT32_MAX);
    memcpy(&carried, &bits, sizeof bits);
    bytes->failed |= !(carried >= -largest && carried <= largest);
    if (!bytes->failed) {
        *value = carried;
    }
}

void bytes_text(bytes_t *bytes, char *text, size_t size) {
    bool ended = false;
    for (size_t index = 0; index + 1 < size && !bytes->failed; index++) {
        uint64_t letter = bytes_carry(bytes, 1, (uint8_t)text[index], '~');
        bytes->failed |= letter && (ended || letter < ' ');
        ended = !letter;
        text[index] = (char)(bytes->failed ? 0 : letter);
    }
    text[size - 1] = 0;
}
