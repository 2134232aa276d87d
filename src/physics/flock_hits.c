#include "physics/flock_hits.h"

#include "base/assert.h"
#include "physics/flock_kernel.h"

#include <string.h>

enum { TRAP_WORDS = FLOCK_MAX_TRAPS / 64, CELLS = FLOCK_GRID * FLOCK_GRID };
enum { LINE_FLOATS = 16, SECOND_LEVEL = 2 }; // of the cache
// In place of a trap's index.
enum { SEVERAL = 254, NO_TRAP = 255 };

typedef struct {
    uint64_t words[TRAP_WORDS];
} trap_set_t;

// Each job has its own, so that results owe nothing to the threads.
typedef struct {
    int survivors;
    uint16_t caught[FLOCK_MAX_TRAPS];
    vec2_t samples[FLOCK_MAX_TRAPS];
} tally_t;

typedef struct {
    uint16_t offset; // from the start of its job
    uint16_t trap;
} catch_t;

struct flock_hits {
    uint8_t risky[CELLS];  // 1 where some trap may reach
    uint8_t owners[CELLS]; // in a risky cell, that trap or SEVERAL
    // The traps that may reach a cell are among those in both its column's set and its row's.
    trap_set_t columns[FLOCK_GRID], rows[FLOCK_GRID];
    vec2_t scale;
    tally_t *tallies;
    const flock_t *flock;
    const flock_forces_t *forces;
    const flock_trap_t *traps;
    flock_visit_fn *visit;
    const void *visit_context;
};

static size_t most_jobs(int capacity) {
    return (size_t)capacity / FLOCK_JOB + 1;
}

size_t flock_hits_memory(int capacity) {
    return sizeof(flock_hits_t) + most_jobs(capacity) * sizeof(tally_t) + 256;
}

flock_hits_t *flock_hits_create(arena_t *arena, int capacity, vec2_t field) {
    flock_hits_t *hits = ARENA_NEW(arena, flock_hits_t, 1);
    hits->scale = vec2(FLOCK_GRID / field.x, FLOCK_GRID / field.y);
    hits->tallies = ARENA_NEW(arena, tally_t, most_jobs(capacity));
    return hits;
}

void flock_hits_visit(flock_hits_t *hits, flock_visit_fn *visit, const void *context) {
    hits->visit = visit;
    hits->visit_context = context;
}

static int cell_along(float position, float scale) {
    return (int)float_clamp(position * scale, 0, FLOCK_GRID - 1);
}

static void mark_row(flock_hits_t *hits, int row, float left, float right, int trap) {
    int last = row * FLOCK_GRID + cell_along(right, hits->scale.x);
    for (int cell = row * FLOCK_GRID + cell_along(left, hits->scale.x); cell <= last; cell++) {
        hits->owners[cell] = (uint8_t)(hits->risky[cell] ? SEVERAL : trap);
        hits->risky[cell] = 1;
    }
}

// Marks the box round its path, grown with round corners. A tracker is looked up where it ends the
// tick, which may be a whole step past the touch.
static void mark_trap(flock_hits_t *hits, int index) {
    const flock_trap_t *trap = &hits->traps[index];
    float reach = trap->radius + hits->flock->top_speed * (1 + FLOCK_STRETCH) + 0.01f;
    vec2_t low = vec2(float_min(trap->from.x, trap->to.x), float_min(trap->from.y, trap->to.y));
    vec2_t high = vec2(float_max(trap->from.x, trap->to.x), float_max(trap->from.y, trap->to.y));
    int right = cell_along(high.x + reach, hits->scale.x);
    int bottom = cell_along(high.y + reach, hits->scale.y);
    uint64_t bit = UINT64_C(1) << index % 64;
    for (int column = cell_along(low.x - reach, hits->scale.x); column <= right; column++) {
        hits->columns[column].words[index / 64] |= bit;
    }
    float height = 1 / hits->scale.y;
    for (int row = cell_along(low.y - reach, hits->scale.y); row <= bottom; row++) {
        // The outermost rows also hold all that lies beyond them.
        float above = row == FLOCK_GRID - 1 ? 0 : low.y - (float)(row + 1) * height;
        float below = row == 0 ? 0 : (float)row * height - high.y;
        float gap = float_clamp(float_max(above, below), 0, reach);
        float across = float_sqrt(reach * reach - gap * gap);
        hits->rows[row].words[index / 64] |= bit;
        mark_row(hits, row, low.x - across, high.x + across, index);
    }
}

// Seen from the trap, the tracker moves along one segment. Has no branch to mispredict.
static inline bool touches(const flock_trap_t *trap, vec2_t position, vec2_t velocity) {
    vec2_t end = vec2_sub(position, trap->to);
    vec2_t back = vec2_sub(vec2_sub(trap->to, trap->from), velocity);
    float along = -vec2_dot(end, back) / (vec2_dot(back, back) + 1e-12f);
    // Clamps it from 0 to 1.
    along = 0.5f * (float_abs(along) - float_abs(along - 1) + 1);
    vec2_t nearest = vec2_step(end, back, along);
    return vec2_dot(nearest, nearest) < trap->radius * trap->radius;
}

static int first_touched(const flock_hits_t *hits, unsigned cell, vec2_t position,
                         vec2_t velocity) {
    const trap_set_t *column = &hits->columns[cell % FLOCK_GRID];
    const trap_set_t *row = &hits->rows[cell / FLOCK_GRID];
    for (int word = 0; word < TRAP_WORDS; word++) {
        for (uint64_t set = column->words[word] & row->words[word]; set; set &= set - 1) {
            int trap = word * 64 + __builtin_ctzll(set);
            if (touches(&hits->traps[trap], position, velocity)) {
                return trap;
            }
        }
    }
    return NO_TRAP;
}

// On x86, waits for memory and wrong guesses at branches cost more than the instructions that avoid
// them. On a Pi, instructions are scarce.
#ifdef __x86_64__
enum { INSTRUCTIONS_ARE_CHEAP = true };
#else
enum { INSTRUCTIONS_ARE_CHEAP = false };
#endif

// Eight look-ups are begun together, which an in-order core cannot arrange for itself. If any is
// risky, all their offsets are written and only the risky ones kept. The last few may be of cells
// past `count`. Memory is idle meanwhile, so it may fetch the trackers from `next` on.
KERNEL_LOOP int list_suspects(const uint8_t *risky, const int32_t *cells, int count, int *suspects,
                              const flock_t *flock, int next) {
    const float *ahead = flock->x + next;
    ptrdiff_t pitch = flock->y - flock->x;
    ptrdiff_t found = 0;
    for (int offset = 0; offset < count; offset += 8) {
        ptrdiff_t risks[8], any = 0;
        if (INSTRUCTIONS_ARE_CHEAP && offset % LINE_FLOATS == 0) {
#pragma GCC unroll 8
            for (int array = 0; array < FLOCK_ARRAYS; array++) {
                __builtin_prefetch(ahead + offset + array * pitch, 0, SECOND_LEVEL);
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            risks[i] = risky[cells[offset + i]];
            any |= risks[i];
        }
        if (!INSTRUCTIONS_ARE_CHEAP && !any) {
            continue;
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            suspects[found] = offset + i;
            found += risks[i];
        }
    }
    while (found > 0 && suspects[found - 1] >= count) {
        found--;
    }
    return (int)found;
}

// Moves a block, and lists those in it that are caught. Returns how many are.
static int step_block(const flock_hits_t *hits, int begin, int end, catch_t *catches) {
    const flock_t flock = *hits->flock;
    const flock_kernel_t *kernel = KERNEL_PICK(flock.kernel, flock_kernel);
    int32_t cells[FLOCK_BLOCK];
    int suspects[FLOCK_BLOCK];
    kernel->step(&flock, hits->forces, begin, end);
    if (hits->visit) {
        hits->visit(hits->visit_context, &flock, begin, end);
    }
    kernel->find_cells(&flock, hits->scale, begin, (end + 7) / 8 * 8, cells);
    int count =
        list_suspects(hits->risky, cells, end - begin, suspects, &flock, end + KERNEL_AHEAD);
    int caught = 0;
    for (int i = 0; i < count; i++) {
        int index = begin + suspects[i], cell = cells[suspects[i]], trap = hits->owners[cell];
        vec2_t position = flock_position(&flock, index), velocity = flock_velocity(&flock, index);
        bool touched;
        if (trap == SEVERAL) {
            trap = first_touched(hits, (unsigned)cell, position, velocity);
            touched = trap != NO_TRAP;
        } else {
            touched = touches(&hits->traps[trap], position, velocity);
        }
        catches[caught] = (catch_t){(uint16_t)(index % FLOCK_JOB), (uint16_t)trap};
        caught += touched;
    }
    return caught;
}

// Leaves the job's survivors at its start, moving them while they are still in the cache.
static void step_job(void *context, int job, int thread) {
    (void)thread;
    const flock_hits_t *hits = context;
    int first = job * FLOCK_JOB, end = flock_job_end(hits->flock, job), caught = 0;
    catch_t catches[FLOCK_JOB];
    flock_tend_job(hits->flock, hits->forces, job);
    for (int begin = first; begin < end; begin += FLOCK_BLOCK) {
        caught += step_block(hits, begin, int_min(begin + FLOCK_BLOCK, end), catches + caught);
    }
    tally_t *tally = &hits->tallies[job];
    memset(tally->caught, 0, sizeof tally->caught);
    // From the last to the first, so that the one moved into each gap is a survivor.
    while (caught > 0) {
        catch_t victim = catches[--caught];
        tally->caught[victim.trap]++;
        tally->samples[victim.trap] = flock_position(hits->flock, first + victim.offset);
        flock_copy(hits->flock, first + victim.offset, --end, 1);
    }
    tally->survivors = end - first;
}

// Fills the gap at the end of each job from the last jobs, and returns how many survive.
static int close_gaps(const flock_t *flock, tally_t *tallies) {
    int last = flock_jobs(flock) - 1;
    for (int job = 0; job < last;) {
        tally_t *taker = &tallies[job], *giver = &tallies[last];
        int count = int_min(FLOCK_JOB - taker->survivors, giver->survivors);
        giver->survivors -= count;
        flock_copy(flock, job * FLOCK_JOB + taker->survivors, last * FLOCK_JOB + giver->survivors,
                   count);
        taker->survivors += count;
        if (giver->survivors == 0) {
            last--;
        } else {
            job++;
        }
    }
    return last < 0 ? 0 : last * FLOCK_JOB + tallies[last].survivors;
}

static void count_caught(const flock_hits_t *hits, flock_trap_t *trap, int index) {
    trap->caught = 0;
    for (int job = 0; job < flock_jobs(hits->flock); job++) {
        const tally_t *tally = &hits->tallies[job];
        if (tally->caught[index] > 0) {
            trap->caught += tally->caught[index];
            trap->sample = tally->samples[index];
        }
    }
}

void flock_hits_step(flock_hits_t *hits, flock_t *flock, const flock_forces_t *forces,
                     flock_trap_t *traps, int trap_count) {
    ASSERT(trap_count <= FLOCK_MAX_TRAPS);
    hits->flock = flock;
    hits->forces = forces;
    hits->traps = traps;
    memset(hits->risky, 0, sizeof hits->risky);
    memset(hits->columns, 0, sizeof hits->columns);
    memset(hits->rows, 0, sizeof hits->rows);
    for (int i = 0; i < trap_count; i++) {
        mark_trap(hits, i);
    }
    parallel_for(flock->parallel, step_job, hits, flock_jobs(flock));
    for (int i = 0; i < trap_count; i++) {
        count_caught(hits, &traps[i], i);
    }
    flock->count = close_gaps(flock, hits->tallies);
    flock->ticks++;
}
