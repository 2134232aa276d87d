// A temporary folder for one test.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char path[512];
} scratch_path_t;

// These abort if the machine refuses.
scratch_path_t scratch_create(void);
void scratch_remove(const scratch_path_t *folder);
void scratch_write(const scratch_path_t *folder, const char *name, const void *bytes, size_t size);

scratch_path_t scratch_file(const scratch_path_t *folder, const char *name);
// Whether the file has exactly these bytes.
bool scratch_holds(const scratch_path_t *folder, const char *name, const void *bytes, size_t size);
