// Walks through a text file in whatever encoding an editor saved it: UTF-8 or UTF-16 of either byte
// order, with or without a mark, or Windows-1252.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *next, *end;
    enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } kind;
} encoding_t;

encoding_t encoding_open(const void *bytes, size_t size);

// False at the end. LF, CRLF and CR each give one '\n'; byte-order marks are dropped.
bool encoding_next(encoding_t *text, uint32_t *character);
