// Stored numbers, little-endian and field by field, so that files move between machines. One
// cursor both packs and unpacks, so that each format is spelled out once.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *from; // when unpacking
    uint8_t *to;         // when packing
    size_t size, used;
    bool failed; // it ran out of bytes or met a value out of range; later calls do nothing
} bytes_t;

static inline bytes_t bytes_packer(uint8_t *to, size_t size) {
    return (bytes_t){.to = to, .size = size};
}

static inline bytes_t bytes_unpacker(const uint8_t *from, size_t size) {
    return (bytes_t){.from = from, .size = size};
}

// True if all went well and, when unpacking, nothing is left over.
bool bytes_finish(const bytes_t *bytes);

// `width` bytes that hold at most `most`. Returns the number that now stands in them, which when
// packing is `value`; 0 once anything has failed.
uint64_t bytes_carry(bytes_t *bytes, size_t width, uint64_t value, uint64_t most);

// A value that fails to unpack is left as it was.
void bytes_u64(bytes_t *bytes, uint64_t *value);
void bytes_int(bytes_t *bytes, int32_t *value, int32_t least, int32_t most);
void bytes_float(bytes_t *bytes, float *value, float largest);

// `size - 1` bytes of printable ASCII, padded with zeros.
void bytes_text(bytes_t *bytes, char *text, size_t size);
