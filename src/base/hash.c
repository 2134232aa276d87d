#include "base/hash.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "state is hashed as it lies in memory");

uint64_t hash_number(uint64_t hash, uint64_t number) {
    hash = (hash ^ number) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ (hash >> 29);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    // Four independent chains keep the multiplier busy on a large flock.
    uint64_t chains[4] = {hash, hash + 1, hash + 2, hash + 3};
    uint64_t words[4];
    for (size_t left = size; left > 0;) {
        size_t step = left < sizeof words ? left : sizeof words;
        if (step == sizeof words) {
            memcpy(words, next, sizeof words);
        } else {
            memset(words, 0, sizeof words);
            memcpy(words, next, step);
        }
        for (int i = 0; i < 4; i++) {
            chains[i] = hash_number(chains[i], words[i]);
        }
        next += step;
        left -= step;
    }
    for (int i = 0; i < 4; i++) {
        hash = hash_number(hash_number(hash, chains[i]), size);
    }
    return hash;
}
