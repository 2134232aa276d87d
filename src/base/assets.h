// Every file under assets/, built into the binary.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;     // its path below assets/
    const uint8_t *bytes; // followed by a zero, so text can be used as a string
    size_t size;
} asset_t;

// Sorted by name, and ended by an entry with no name.
extern const asset_t assets[];

// NULL if there is none of that name.
const asset_t *asset_find(const char *name);
