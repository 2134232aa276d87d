#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
// A poisoned gap after each piece lets AddressSanitizer see overruns inside an arena.
#include <sanitizer/asan_interface.h>
enum { GAP = 32, GAP_ALLOWANCE = 1 << 20 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0, GAP_ALLOWANCE = 0 };
#endif

enum { ALIGNMENT = 64 };

static size_t round_up(size_t size) {
    return (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

bool arena_create(arena_t *arena, size_t size) {
    size = round_up(size) + GAP_ALLOWANCE;
    *arena = (arena_t){.block = malloc(size + ALIGNMENT)};
    if (!arena->block) {
        return false;
    }
    uintptr_t address = (uintptr_t)arena->block;
    arena->base = (uint8_t *)arena->block + (round_up(address) - address);
    arena->size = size;
    return true;
}

void arena_destroy(arena_t *arena) {
    arena_reset(arena);
    free(arena->block);
    *arena = (arena_t){0};
}

void *arena_take(arena_t *arena, size_t size) {
    size_t span = round_up(size + GAP);
    if (span < size || span > arena->size - arena->used) {
        abort();
    }
    uint8_t *piece = arena->base + arena->used;
    arena->used += span;
    ASAN_POISON_MEMORY_REGION(piece + size, span - size);
    return memset(piece, 0, size);
}

void arena_reset(arena_t *arena) {
    ASAN_UNPOISON_MEMORY_REGION(arena->base, arena->used);
    arena->used = 0;
}
