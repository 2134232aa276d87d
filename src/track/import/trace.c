#include "track/import/trace.h"

#include "track/import/circuit.h"
#include "track/import/dashes.h"
#include "track/import/ends.h"
#include "track/import/swerves.h"

#include <string.h>

enum { MOST_PIECES = 3, SPECK = 5, POINT_SPACING = 2, LEAST_POINTS = 32 };

// The tracing of one layer.
typedef struct {
    const sheet_t *sheet;
    shortlist_t *list;
    reading_t manner; // the flags that its readings get
    const bridges_t *bridges;
    float swelling; // what was added to each side of the road
} tracing_t;

reading_t trace_along(const sheet_t *sheet, loop_t centre, const grid_t *grid,
                      const uint16_t *depths, float scale) {
    int count = int_clamp(float_round(loop_length(centre) * scale / POINT_SPACING), LEAST_POINTS,
                          READING_MAX_POINTS);
    reading_t reading = {sheet, loop_resample(centre, count, grid->scratch),
                         ARENA_NEW(grid->scratch, float, count)};
    for (int i = 0; i < count; i++) {
        float depth = (float)depths[grid_cell_at(grid, reading.line.points[i])] / GRID_STEP;
        reading.half_widths[i] = float_max((depth - 0.3f) * (float)grid->cell_pixels * scale, 0.5f);
        reading.line.points[i] = vec2_scale(reading.line.points[i], scale);
    }
    return reading;
}

// Erases the pieces that are less than `least` across. Returns the extent of the largest.
static int erase_small_pieces(const grid_t *grid, uint8_t *mask, int least) {
    size_t mark = grid->scratch->used;
    grid_runs_t pieces = grid_runs(grid, mask, 1, true);
    int largest = 0;
    for (int i = 0; i < pieces.count; i++) {
        int extent = region_extent(&pieces.regions[pieces.list[i].label]);
        largest = int_max(largest, extent);
        if (extent < least) {
            grid_fill_run(grid, &pieces.list[i], 0, mask);
        }
    }
    scratch_release(grid->scratch, mark);
    return largest;
}

// Erases pieces too broad to be a road, and returns the typical half width of the rest.
static float erase_fields(const grid_t *grid, uint8_t *mask) {
    size_t mark = grid->scratch->used;
    uint16_t *depths = grid_distances(grid, mask, 0);
    grid_runs_t pieces = grid_runs(grid, mask, 1, false);
    bool *is_field = ARENA_NEW(grid->scratch, bool, pieces.region_count + 1);
    int broadest = GRID_STEP * (grid->width + grid->height) / 12;
    for (const grid_run_t *run = pieces.list; run < pieces.list + pieces.count; run++) {
        is_field[run->label] |=
            depths[run->row * grid->width + (run->from + run->to) / 2] > broadest;
    }
    for (const grid_run_t *run = pieces.list; run < pieces.list + pieces.count; run++) {
        if (is_field[run->label]) {
            grid_fill_run(grid, run, 0, mask);
            memset(depths + run->row * grid->width + run->from, 0,
                   sizeof *depths * (size_t)(run->to - run->from));
        }
    }
    float half = grid_typical_depth(grid, depths);
    scratch_release(grid->scratch, mark);
    return half;
}

// Fills the holes that are lane markings, lettering or grain. Returns the extent of the largest
// one that is left.
static int fill_markings(const grid_t *grid, uint8_t *mask, float half) {
    size_t mark = grid->scratch->used;
    grid_runs_t holes = grid_runs(grid, mask, 0, true);
    int largest = 0;
    for (const grid_run_t *run = holes.list; run < holes.list + holes.count; run++) {
        const region_t *hole = &holes.regions[run->label];
        float extent = (float)region_extent(hole);
        bool is_marking = extent < 12 * half + 6 &&
                          (float)hole->area < (0.6f * half + 2) * float_max(extent, 3 * half);
        // The first holds the border: it is the outside.
        if (run->label > 1 && is_marking) {
            grid_fill_run(grid, run, 1, mask);
        }
        largest = run->label > 1 && !is_marking ? int_max(largest, region_extent(hole)) : largest;
    }
    scratch_release(grid->scratch, mark);
    return largest;
}

static void swell(const grid_t *grid, uint8_t *mask) {
    size_t mark = grid->scratch->used;
    const uint8_t *before = grid_copy(grid, mask);
    for (int y = 1, width = grid->width; y < grid->height - 1; y++) {
        for (int i = y * width + 1, end = i + width - 2; i < end; i++) {
            mask[i] =
                before[i] | before[i - 1] | before[i + 1] | before[i - width] | before[i + width];
        }
    }
    scratch_release(grid->scratch, mark);
}

static void close_cracks(const grid_t *grid, uint8_t *mask, float radius) {
    size_t mark = grid->scratch->used;
    int reach = float_round(radius * GRID_STEP);
    uint8_t *swollen = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    grid_within(grid, grid_distances(grid, mask, 1), reach, swollen);
    const uint16_t *depths = grid_distances(grid, swollen, 0);
    for (int i = 0, count = grid->count; i < count; i++) {
        mask[i] |= depths[i] > reach;
    }
    scratch_release(grid->scratch, mark);
}

// Whether the lap turns sharply away from a place, at the point nearest to it.
static bool turns_from(const reading_t *reading, int nearest, vec2_t place) {
    int reach = reading_points_in(reading, 1.2f * reading->width + 4);
    vec2_t at = reading->line.points[nearest], away = vec2_normalise(vec2_sub(at, place));
    vec2_t back = vec2_normalise(vec2_sub(loop_at(reading->line, nearest - reach), at)),
           on = vec2_normalise(vec2_sub(loop_at(reading->line, nearest + reach), at));
    return vec2_dot(back, on) > -0.25f && vec2_dot(vec2_add(back, on), away) > 1;
}

static bool is_ridge(const uint16_t *depth, int across) {
    return *depth > depth[-across] && *depth >= depth[across];
}

// A hairpin whose two stretches touch is a broad dead end, which the lap goes past. One with
// something drawn across it is cut short, and its road goes on where the lap turns back. A pit lane
// is neither.
static void find_offshoot(reading_t *reading, const circuit_t *circuit, const uint8_t *piece) {
    const grid_t *grid = &reading->sheet->grid;
    int broad = float_round((0.8f * circuit->width + 2) * GRID_STEP),
        full = float_round((0.3f * circuit->width + 0.5f) * GRID_STEP);
    const uint16_t *depths = circuit->depths;
    for (int cell = 0; (cell = grid_next_deep(grid, depths, cell));) {
        if (depths[cell] <= full || !piece[cell] ||
            !(is_ridge(depths + cell, 1) || is_ridge(depths + cell, grid->width))) {
            continue;
        }
        vec2_t place = grid_position(grid, cell);
        int nearest = reading_nearest(reading, place);
        float distance = vec2_distance(place, reading->line.points[nearest]);
        float beyond = distance + (float)depths[cell] / GRID_STEP - circuit->width / 2;
        if ((depths[cell] > broad && distance > 1.5f * circuit->width) ||
            (beyond > 0.4f * circuit->width + reading->length / 150 &&
             turns_from(reading, nearest, place))) {
            reading->has_offshoot = true;
            reading->offshoot = place;
            return;
        }
    }
}

static void offer(const tracing_t *tracing, const circuit_t *circuit, const uint8_t *piece) {
    const grid_t *grid = &tracing->sheet->grid;
    reading_t reading = trace_along(tracing->sheet, circuit->centre, grid, circuit->depths, 1);
    // The middle of a rough stroke wavers more than the stroke does.
    loop_smooth(reading.line, float_round(circuit->width / (4 * POINT_SPACING)), grid->scratch);
    reading.is_outlined = tracing->manner.is_outlined;
    reading.is_dashed = tracing->manner.is_dashed;
    // A slanting line's depth is up to a cell short, which is much of a thin one.
    reading.share_used = circuit->share_of_piece * (1 + 0.5f / circuit->width);
    reading.length = circuit->length;
    reading.width = circuit->width;
    reading.layers = tracing->manner.layers;
    swerves_ease(&reading);
    find_offshoot(&reading, circuit, piece);
    for (int i = 0; i < reading.line.count; i++) {
        reading.half_widths[i] = float_max(reading.half_widths[i] - tracing->swelling, 0.5f);
    }
    for (int i = 0; tracing->bridges && i < tracing->bridges->guess_count; i++) {
        vec2_t place = tracing->bridges->places[i];
        if (vec2_distance(place, reading.line.points[loop_nearest(reading.line, place)]) <
            circuit->width / 2 + 2) {
            reading.is_bridged = true;
            reading.bridge = place;
        }
    }
    shortlist_offer(tracing->list, &reading);
}

// A small ring cannot rival a good lap that has been found already.
static bool is_worth_tracing(const tracing_t *tracing, int infield) {
    bool has_good_lap = tracing->list->count > 0 && tracing->list->laps[0].score > 0.4f;
    return (float)infield > sheet_span(tracing->sheet) / (has_good_lap ? 12 : 80);
}

// Whether a lap that used this share of a mask leaves too little of it to be worth mending.
static bool is_enough(const tracing_t *tracing, float used) {
    return used >= (shortlist_is_settled(tracing->list) ? 0.65f : 0.85f);
}

// Offers the best lap of each of the main pieces. Returns the largest share of the mask that one
// used.
static float trace_laps(const tracing_t *tracing, const uint8_t *mask, float half) {
    const grid_t *grid = &tracing->sheet->grid;
    size_t start = grid->scratch->used;
    uint8_t *rest = grid_copy(grid, mask);
    road_t road = {.half_width = half, .area = grid_count(grid, mask)};
    float most = 0;
    bool may_clear_paths = true;
    for (int round = 0; round < MOST_PIECES &&
                        is_worth_tracing(tracing, fill_markings(grid, rest, road.half_width));
         round++) {
        size_t mark = grid->scratch->used;
        uint8_t *piece = grid_copy(grid, rest);
        circuit_t circuit = circuit_trace(grid, &road, piece);
        if (circuit.centre.count) {
            offer(tracing, &circuit, piece);
            most = float_max(most, circuit.share_of_road);
        }
        // A lap that pinches may have gone round by a footpath, or a letter that touches the road.
        bool may_stray = road.half_width >= 4 && circuit.centre.count &&
                         (circuit.share_of_piece < 0.85f || circuit.narrowest < circuit.width / 2);
        if (may_clear_paths && (circuit.on_paths || may_stray)) {
            road_erase_paths(grid, &road, rest);
            may_clear_paths = false;
        } else if (circuit.centre.count && most < 0.85f) {
            for (int i = 0, count = grid->count; i < count; i++) {
                rest[i] &= !piece[i];
            }
            road.half_width = erase_fields(grid, rest);
        } else {
            round = MOST_PIECES;
        }
        scratch_release(grid->scratch, mark);
    }
    scratch_release(grid->scratch, start);
    return most;
}

// Returns as trace_laps does.
static float trace_mended(tracing_t tracing, uint32_t ground, const uint8_t *unmended, float half) {
    const grid_t *grid = &tracing.sheet->grid;
    size_t mark = grid->scratch->used;
    uint8_t *mask = grid_copy(grid, unmended);
    fill_markings(grid, mask, half);
    ends_t *ends = ends_find(tracing.sheet, mask, grid_distances(grid, mask, 0));
    tracing.bridges =
        ends_bridge(ends, ground, sheet_span(tracing.sheet) / (half < 4 ? 45 : 90), mask);
    float used = tracing.bridges->count ? trace_laps(&tracing, mask, half) : 0;
    reading_t open;
    if (!is_enough(&tracing, used) && !tracing.manner.is_outlined &&
        ends_longest_way(ends, &open)) {
        for (int i = 0; i < open.line.count; i++) {
            open.half_widths[i] = float_max(open.half_widths[i] - tracing.swelling, 0.5f);
        }
        shortlist_offer(tracing.list, &open);
    }
    scratch_release(grid->scratch, mark);
    return used;
}

static void trace_dashes(tracing_t tracing, uint8_t *mask, float half) {
    const grid_t *grid = &tracing.sheet->grid;
    road_t road = {mask, ARENA_NEW(grid->scratch, uint8_t, grid->count),
                   .area = grid_count(grid, mask), .half_width = float_max(half, 2)};
    tracing.manner.is_dashed = true;
    if (dashes_join(grid, &road)) {
        trace_laps(&tracing, mask, road.half_width);
    }
}

void trace_readings(const sheet_t *sheet, trace_layer_t layer, shortlist_t *list) {
    const grid_t *grid = &sheet->grid;
    tracing_t tracing = {
        sheet, list, {.is_outlined = layer.is_outlined, .layers = 1u << layer.number}};
    uint8_t *mask = layer.mask;
    float half = erase_fields(grid, mask);
    if (half == 0) {
        return;
    }
    // A hairline's diagonal steps have to be joined up.
    if (half < 2) {
        swell(grid, mask);
        tracing.swelling = 0.8f;
        half++;
    }
    int extent = erase_small_pieces(grid, mask, SPECK);
    if (layer.may_be_dashed && !shortlist_is_settled(list)) {
        trace_dashes(tracing, grid_copy(grid, mask), half);
    }
    if (50 * extent < grid->width + grid->height ||
        is_enough(&tracing, trace_laps(&tracing, mask, half))) {
        return;
    }
    if (is_enough(&tracing, trace_mended(tracing, layer.ground, mask, half))) {
        return;
    }
    close_cracks(grid, mask, float_max(0.6f * half, 3));
    float closed_half = erase_fields(grid, mask);
    if (closed_half > 1.25f * half &&
        !is_enough(&tracing, trace_laps(&tracing, mask, closed_half))) {
        trace_mended(tracing, layer.ground, mask, closed_half);
    }
}

void trace_keep_lines(const sheet_t *sheet, uint8_t *mask) {
    swell(&sheet->grid, mask);
    erase_small_pieces(&sheet->grid, mask, (sheet->grid.width + sheet->grid.height) / 16);
}

bool trace_close_lines(const sheet_t *sheet, uint32_t ground, uint8_t *mask) {
    const grid_t *grid = &sheet->grid;
    size_t mark = grid->scratch->used;
    const ends_t *ends = ends_find(sheet, mask, grid_distances(grid, mask, 0));
    bool had_gaps = ends_bridge(ends, ground, sheet_span(sheet) / 16, mask)->count > 0;
    scratch_release(grid->scratch, mark);
    return had_gaps;
}
