// A 64-bit hash for game state and for telling content apart; not for security. Stored files and
// recordings hold its results, so it must never change.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0x4f6d6e6962757321)

// The bytes must be the same on every machine: no pointers, size_t, long or unzeroed padding.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_number(uint64_t hash, uint64_t number);
