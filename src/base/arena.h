// Memory with one lifetime: taken piece by piece, given back all at once. Games and art live in
// arenas so that a frame never calls the allocator.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    void *block;
    uint8_t *base;
    size_t size, used;
} arena_t;

// Reserves `size` bytes; the system backs only those that get used. False if there is no room.
bool arena_create(arena_t *arena, size_t size);
void arena_destroy(arena_t *arena);

// Zeroed and aligned to 64 bytes. Sizes follow from stated limits, so running out is a bug in the
// caller's budget, and aborts.
void *arena_take(arena_t *arena, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_take(arena, sizeof(type) * (size_t)(count)))

void arena_reset(arena_t *arena);
