#include "physics/flock.h"

#include "base/assert.h"
#include "base/hash.h"
#include "math/angle.h"
#include "physics/flock_kernel.h"

#include <string.h>

enum { PAGE_FLOATS = 1024, STAGGER_FLOATS = KERNEL_AHEAD + 144, RENORMALISE_TICKS = 16 };

// Arrays that begin a whole number of pages apart would fight over the same cache sets.
static size_t array_length(int capacity) {
    return ((size_t)capacity + PAGE_FLOATS - 1) / PAGE_FLOATS * PAGE_FLOATS + STAGGER_FLOATS;
}

size_t flock_memory(int capacity) {
    return FLOCK_ARRAYS * array_length(capacity) * sizeof(float) + 64;
}

flock_t flock_create(arena_t *arena, int capacity, kernel_t kernel, const parallel_t *parallel) {
    size_t length = array_length(capacity);
    float *arrays = ARENA_NEW(arena, float, length *FLOCK_ARRAYS);
    return (flock_t){.x = arrays,
                     .y = arrays + length,
                     .heading_x = arrays + 2 * length,
                     .heading_y = arrays + 3 * length,
                     .speed = arrays + 4 * length,
                     .turn_cos = arrays + 5 * length,
                     .turn_sin = arrays + 6 * length,
                     .capacity = capacity,
                     .kernel = kernel,
                     .parallel = parallel};
}

bool flock_add(flock_t *flock, flock_member_t member) {
    ASSERT(float_abs(vec2_length(member.heading) - 1) <= FLOCK_STRETCH);
    if (flock->count == flock->capacity) {
        return false;
    }
    int index = flock->count++;
    vec2_t turn = angle_direction(float_clamp(member.turn, 0, FLOCK_MAX_TURN));
    flock->x[index] = member.position.x;
    flock->y[index] = member.position.y;
    flock->heading_x[index] = member.heading.x;
    flock->heading_y[index] = member.heading.y;
    flock->speed[index] = float_max(member.speed, FLOCK_MIN_SPEED);
    flock->turn_cos[index] = turn.x;
    flock->turn_sin[index] = turn.y;
    flock->top_speed = float_max(flock->top_speed, flock->speed[index]);
    return true;
}

bool flock_add_to_formation(flock_t *flock, flock_place_t place, vec2_t position, float eagerness) {
    ASSERT(float_max(float_abs(place.at.x), float_abs(place.at.y)) < FLOCK_FORM_REACH - 1);
    ASSERT(place.bone >= 0 && place.bone < FLOCK_MAX_BONES && eagerness >= 0.5f &&
           eagerness <= 1.5f);
    if (flock->count == flock->capacity) {
        return false;
    }
    int index = flock->count++;
    flock->x[index] = position.x;
    flock->y[index] = position.y;
    flock->heading_x[index] = flock->heading_y[index] = 0;
    flock->speed[index] = eagerness;
    flock->place_x[index] = ((float)place.bone + 0.5f) * FLOCK_BONE_SPAN + place.at.x;
    flock->place_y[index] = place.at.y;
    flock->top_speed = float_max(flock->top_speed, eagerness * FLOCK_FORM_SPEED);
    return true;
}

void flock_copy(const flock_t *flock, int to, int from, int count) {
    ASSERT(to >= 0 && to <= from && from + count <= flock->capacity);
    size_t length = array_length(flock->capacity);
    for (size_t array = 0; array < FLOCK_ARRAYS; array++) {
        float *values = flock->x + array * length;
        if (count == 1) {
            values[to] = values[from];
        } else {
            memmove(values + to, values + from, (size_t)count * sizeof *values);
        }
    }
}

// A heading's length creeps so slowly that jobs can take turns to put it right.
void flock_tend_job(const flock_t *flock, const flock_forces_t *forces, int job) {
    if (!forces->bones && (flock->ticks + (unsigned)job) % RENORMALISE_TICKS == 0) {
        KERNEL_PICK(flock->kernel, flock_kernel)
            ->renormalise(flock, job * FLOCK_JOB, flock_job_end(flock, job));
    }
}

typedef struct {
    const flock_t *flock;
    const flock_forces_t *forces;
} step_t;

static void step_job(void *context, int job, int thread) {
    (void)thread;
    const step_t *step = context;
    flock_tend_job(step->flock, step->forces, job);
    KERNEL_PICK(step->flock->kernel, flock_kernel)
        ->step(step->flock, step->forces, job * FLOCK_JOB, flock_job_end(step->flock, job));
}

void flock_step(flock_t *flock, const flock_forces_t *forces) {
    // Waking a thread takes longer than a job or two.
    const parallel_t *parallel = flock_jobs(flock) > 2 ? flock->parallel : NULL;
    parallel_for(parallel, step_job, &(step_t){flock, forces}, flock_jobs(flock));
    flock->ticks++;
}

int flock_count_near(const flock_t *flock, vec2_t centre, float radius) {
    return KERNEL_PICK(flock->kernel, flock_kernel)->count_near(flock, centre, radius);
}

uint64_t flock_hash(uint64_t hash, const flock_t *flock) {
    size_t length = array_length(flock->capacity);
    hash = hash_number(hash, (uint64_t)flock->count);
    for (size_t array = 0; array < FLOCK_ARRAYS; array++) {
        hash = hash_bytes(hash, flock->x + array * length, (size_t)flock->count * sizeof(float));
    }
    return hash;
}
