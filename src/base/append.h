// Building a text piece by piece in a buffer of fixed size.
#pragma once

#include <stddef.h>

// Prints on to the end of `text`, as much as fits in `size`.
void append_text(char *text, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
