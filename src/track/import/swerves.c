#include "track/import/swerves.h"

enum { SWEEPS = 24 };

static const float ROUGHNESS = 0.7f; // pixels that any edge is out by

// How far each point may move: as far as the width is out anywhere within `reach` points.
static float *find_leeway(const reading_t *reading, int reach) {
    int count = reading->line.count;
    float *leeway = ARENA_NEW(reading->sheet->grid.scratch, float, count);
    for (int i = 0; i < count; i++) {
        float usual = reading_usual_half(reading, reading->half_widths, i);
        float out = float_abs(reading->half_widths[i] - usual);
        // A road is wider at a corner than elsewhere, and that is no swerve.
        if (out <= ROUGHNESS + 0.1f * usual ||
            vec2_dot(loop_along(reading->line, i - 2 * reach),
                     loop_along(reading->line, i + 2 * reach)) < 0.35f) {
            continue;
        }
        for (int near = i - reach; near <= i + reach; near++) {
            float *room = &leeway[int_wrap(near, count)];
            *room = float_max(*room, float_min(out, usual));
        }
    }
    return leeway;
}

void swerves_ease(reading_t *reading) {
    arena_t *scratch = reading->sheet->grid.scratch;
    size_t mark = scratch->used;
    loop_t line = reading->line, found = loop_restart(line, 0, false, scratch);
    int stride = reading_points_in(reading, 0.4f * reading->width);
    const float *leeway = find_leeway(reading, stride);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < line.count; i++) {
            if (leeway[i] == 0) {
                continue;
            }
            // The cubic through four neighbours keeps a bend, which their mean would cut.
            vec2_t before = loop_at(line, i - stride), after = loop_at(line, i + stride);
            vec2_t far =
                vec2_lerp(loop_at(line, i - 2 * stride), loop_at(line, i + 2 * stride), 0.5f);
            vec2_t wanted = vec2_lerp(far, vec2_lerp(before, after, 0.5f), 4.0f / 3);
            vec2_t move = vec2_sub(wanted, found.points[i]);
            float share = float_min(leeway[i] / (vec2_length(move) + 1e-3f), 1);
            line.points[i] = vec2_step(found.points[i], move, share);
        }
    }
    scratch_release(scratch, mark);
}
