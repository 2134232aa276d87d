#include "physics/flock_hits.h"

#include "physics/flock_kernel.h"

#include <string.h>

enum { TRAP_WORDS = FLOCK_MAX_TRAPS / 64 };

typedef struct {
    uint64_t words[TRAP_WORDS];
} trap_set_t;

typedef struct {
    uint16_t offset; // from the start of its job
    uint16_t trap;
} catch_t;

struct flock_hits {
    uint8_t risky[FLOCK_GRID * FLOCK_GRID]; // 1 where some trap may reach
    // The traps that may reach a cell are those in both its column's set and its row's.
    trap_set_t columns[FLOCK_GRID], rows[FLOCK_GRID];
    vec2_t scale;
    catch_t *catches; // each job has its own stretch, so their order owes nothing to the threads
    int *catch_counts;
    const flock_t *flock;
    const flock_forces_t *forces;
    const flock_trap_t *traps;
};

static size_t most_jobs(int capacity) {
    return (size_t)capacity / FLOCK_JOB + 1;
}

size_t flock_hits_memory(int capacity) {
    return sizeof(flock_hits_t) + (size_t)capacity * sizeof(catch_t) +
           most_jobs(capacity) * sizeof(int) + 256;
}

flock_hits_t *flock_hits_create(arena_t *arena, int capacity, vec2_t field) {
    flock_hits_t *hits = ARENA_NEW(arena, flock_hits_t, 1);
    hits->scale = vec2(FLOCK_GRID / field.x, FLOCK_GRID / field.y);
    hits->catches = ARENA_NEW(arena, catch_t, capacity);
    hits->catch_counts = ARENA_NEW(arena, int, most_jobs(capacity));
    return hits;
}

static int cell_along(float position, float scale) {
    return (int)float_clamp(position * scale, 0, FLOCK_GRID - 1);
}

// A tracker is looked up where it ends the tick, which may be a whole step past the touch.
static void mark_trap(flock_hits_t *hits, int index) {
    const flock_trap_t *trap = &hits->traps[index];
    float reach = trap->radius + hits->flock->top_speed * 1.01f + 0.01f;
    int left = cell_along(float_min(trap->from.x, trap->to.x) - reach, hits->scale.x);
    int right = cell_along(float_max(trap->from.x, trap->to.x) + reach, hits->scale.x);
    int top = cell_along(float_min(trap->from.y, trap->to.y) - reach, hits->scale.y);
    int bottom = cell_along(float_max(trap->from.y, trap->to.y) + reach, hits->scale.y);
    uint64_t bit = UINT64_C(1) << index % 64;
    for (int column = left; column <= right; column++) {
        hits->columns[column].words[index / 64] |= bit;
    }
    for (int row = top; row <= bottom; row++) {
        hits->rows[row].words[index / 64] |= bit;
        memset(hits->risky + row * FLOCK_GRID + left, 1, (size_t)(right - left) + 1);
    }
}

// Seen from the trap, the tracker moves along one segment.
static bool touches(const flock_trap_t *trap, vec2_t before, vec2_t after) {
    vec2_t nearest = vec2_nearest_on_segment(vec2(0, 0), vec2_sub(before, trap->from),
                                             vec2_sub(after, trap->to));
    return vec2_dot(nearest, nearest) < trap->radius * trap->radius;
}

// The first trap that it touches, or -1.
static int find_trap(const flock_hits_t *hits, int index, unsigned cell) {
    vec2_t after = flock_position(hits->flock, index);
    vec2_t before = vec2_sub(after, flock_velocity(hits->flock, index));
    const trap_set_t *column = &hits->columns[cell % FLOCK_GRID];
    const trap_set_t *row = &hits->rows[cell / FLOCK_GRID];
    for (int word = 0; word < TRAP_WORDS; word++) {
        for (uint64_t set = column->words[word] & row->words[word]; set; set &= set - 1) {
            int trap = word * 64 + __builtin_ctzll(set);
            if (touches(&hits->traps[trap], before, after)) {
                return trap;
            }
        }
    }
    return -1;
}

// Has no branch to mispredict: every offset is written, and only the risky ones are kept.
static int list_suspects(const uint8_t *risky, const int32_t *cells, int count, int *suspects) {
    size_t found = 0;
#pragma GCC unroll 4
    for (int offset = 0; offset < count; offset++) {
        suspects[found] = offset;
        found += risky[cells[offset]];
    }
    return (int)found;
}

static void step_job(void *context, int job, int thread) {
    (void)thread;
    flock_hits_t *hits = context;
    const flock_kernel_t *kernel = KERNEL_PICK(hits->flock->kernel, flock_kernel);
    int first = job * FLOCK_JOB, last = flock_job_end(hits->flock, job), caught = 0;
    for (int begin = first; begin < last; begin += FLOCK_BLOCK) {
        int end = int_min(begin + FLOCK_BLOCK, last);
        int32_t cells[FLOCK_BLOCK];
        int suspects[FLOCK_BLOCK];
        kernel->step(hits->flock, hits->forces, begin, end);
        kernel->find_cells(hits->flock, hits->scale, begin, end, cells);
        int count = list_suspects(hits->risky, cells, end - begin, suspects);
        for (int i = 0; i < count; i++) {
            int index = begin + suspects[i];
            int trap = find_trap(hits, index, (unsigned)cells[suspects[i]]);
            if (trap >= 0) {
                hits->catches[first + caught++] =
                    (catch_t){(uint16_t)(index - first), (uint16_t)trap};
            }
        }
    }
    hits->catch_counts[job] = caught;
}

// From the last to the first, so that the one moved into each gap is a survivor.
static void remove_caught(const flock_hits_t *hits, flock_t *flock, flock_trap_t *traps) {
    for (int job = flock_jobs(flock) - 1; job >= 0; job--) {
        for (int i = hits->catch_counts[job] - 1; i >= 0; i--) {
            catch_t caught = hits->catches[job * FLOCK_JOB + i];
            int index = job * FLOCK_JOB + caught.offset;
            traps[caught.trap].caught++;
            traps[caught.trap].sample = flock_position(flock, index);
            flock_remove(flock, index);
        }
    }
}

void flock_hits_step(flock_hits_t *hits, flock_t *flock, const flock_forces_t *forces,
                     flock_trap_t *traps, int trap_count) {
    hits->flock = flock;
    hits->forces = forces;
    hits->traps = traps;
    memset(hits->risky, 0, sizeof hits->risky);
    memset(hits->columns, 0, sizeof hits->columns);
    memset(hits->rows, 0, sizeof hits->rows);
    for (int i = 0; i < trap_count; i++) {
        traps[i].caught = 0;
        mark_trap(hits, i);
    }
    parallel_for(flock->parallel, step_job, hits, flock_jobs(flock));
    remove_caught(hits, flock, traps);
}
