// Users' text: file names, titles, device names. Any bytes are accepted, and nothing allocates.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd, UTF8_LINE_SIZE = 1024 };

// Returns the character at *text and steps past it; 0, without stepping, at the end.
// Bytes that are not UTF-8 give UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text);

// Writes one character and returns its length, 1 to 4.
int utf8_put(char out[4], uint32_t character);

// A place in the text of a file.
typedef struct {
    const uint8_t *next;
    size_t left;
} utf8_reader_t;

// False at the end. LF, CRLF and CR each give one '\n'; byte-order marks are dropped.
bool utf8_read(utf8_reader_t *reader, uint32_t *character);

// Copies as much as fits, in whole characters, as one line of valid UTF-8: control characters
// become '?', so that a name can neither forge a log line nor command a terminal.
void utf8_copy_line(char *out, size_t size, const char *text);
