// Whole files that a user names.
#pragma once

#include "base/fault.h"

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes; // followed by a zero; the caller frees it
    size_t size;
    int error; // the errno of a failed read
} file_t;

// Refuses folders, and anything longer than `limit` bytes.
bool file_read(const char *path, size_t limit, file_t *file, fault_t *fault);

bool file_write_text(const char *path, const char *text, fault_t *fault);

typedef struct {
    char text[PATH_MAX];
} file_path_t;

file_path_t file_path(const char *folder, const char *name);

// Fills in why `path` cannot be read or written (`verb`), with the cure for that errno.
// Always returns false.
bool file_fault(fault_t *fault, const char *verb, const char *path, int error);
