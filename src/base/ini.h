// Reads INI files as people really save them, into a struct described by a table of keys.
//
// The text is UTF-8. These all read alike: LF, CRLF and CR; any letter case; `a_b`, `a-b` and `a b`
// in a key; `=` and `:`; quoted values; comments after `;` or `#`. Sections only group keys for the
// reader's eye, so a key works under any heading. A bad line is reported and skipped, and the rest
// applies.
#pragma once

#include "base/listener.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    INI_MAX_BYTES = 64 << 10,
    INI_LONGEST_LINE = 190, // in bytes, not counting comments and runs of spaces
    INI_MAX_KEYS = 64,
};

typedef enum {
    INI_SWITCH, // bool: yes, on, true or 1; no, off, false or 0
    INI_NUMBER, // int, from `least` to `most`
    INI_CHOICE, // int: which word, from 0
    INI_SET,    // int: a bit for each word in a list with commas; "all" is -1
    INI_TEXT,   // char[most + 1]: one line of valid UTF-8
} ini_kind_t;

typedef struct {
    const char *name; // lower case, with underscores
    ini_kind_t kind;
    size_t offset; // of its field
    int least, most;
    // A choice's or a set's words, as "a|b|c". For a number, words that stand for 0 ("auto|off"),
    // which is then valid even below `least`.
    const char *words;
    const char *(*word_at)(int index); // instead of `words`; NULL past the last
    // Optional, for text: may tidy `text` in place. Returns NULL, or what it should have been.
    const char *(*check)(char *text, size_t size);
} ini_key_t;

typedef struct {
    const char *file; // for messages
    const ini_key_t *keys;
    int key_count;
    void *values;        // the struct; fields that the file leaves out keep their values
    int *lines;          // optional: lines[i] is set to the line that gave keys[i] its value
    const char *section; // optional: read this section and pass over all others
    listener_t listener; // hears "FILE: line N: cause. Cure."
} ini_form_t;

// Returns the number of complaints. Allocates nothing.
int ini_read(const ini_form_t *form, const void *bytes, size_t size);

// One value, as it would stand after the `=`. On failure the field is unchanged and the fault says
// what is allowed.
bool ini_set(const ini_key_t *key, void *values, const char *text, fault_t *fault);

// The field as text that ini_set reads back.
void ini_format(const ini_key_t *key, const void *values, char *text, size_t size);

// The values that a key takes, in words: "yes or no", "a whole number from 1 to 9, or auto".
void ini_describe(const ini_key_t *key, char *text, size_t size);

// Copies a key's word; false past the last.
bool ini_word(const ini_key_t *key, int index, char *word, size_t size);

size_t ini_field_size(const ini_key_t *key);
