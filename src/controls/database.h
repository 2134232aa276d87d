// An owner's gamecontrollerdb.txt, in SDL's format. Parsing allocates, so it is done at start-up.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct database database_t;

enum {
    DATABASE_SIZE_LIMIT = 8 << 20, // bytes of a file
    DATABASE_LINE_LIMIT = 2048,    // characters of a line
};

typedef struct {
    int read;    // lines that can be used
    int foreign; // lines for other systems
    int skipped; // lines that cannot be used
} database_counts_t;

// Told of each skipped line. `reason` includes the cure. `mistake` is false for a sound line that
// only SDL's own drivers can use, of which the community's file has a few.
typedef void database_skip_fn(void *context, int line, const char *reason, bool mistake);

// Reads UTF-8 with any line ends. `skip` may be NULL. NULL only if there is no memory.
database_t *database_parse(const uint8_t *bytes, size_t size, database_skip_fn *skip,
                           void *context);
// Reads more lines, as if they ended the file.
void database_extend(database_t *database, const uint8_t *bytes, size_t size,
                     database_skip_fn *skip, void *context);
void database_destroy(database_t *database);
database_counts_t database_counts(const database_t *database);
