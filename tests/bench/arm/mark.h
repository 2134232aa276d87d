// How a program under qemu-user tells counter.c where it has got to: by a harmless system call
// with arguments that no other would have.
#pragma once

enum { MARK_KEY = 0x0b05c0de };

// The letter that counter.c prints for each.
typedef enum {
    MARK_FRAME = 'F',      // a frame has ended
    MARK_POOL_BEGIN = 'B', // work that threads could share
    MARK_POOL_END = 'E',
    MARK_SKIP_BEGIN = '(', // the benchmark's own work
    MARK_SKIP_END = ')',
    MARK_CACHE = 'C', // model the cache from here on
    // What kind of frame this is.
    MARK_ONE_THREAD = '1',
    MARK_FOUR_THREADS = '4',
    MARK_GAME_TICK = 'G',
} mark_t;

void mark_send(mark_t mark);
