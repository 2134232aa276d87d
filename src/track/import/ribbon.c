#include "track/import/ribbon.h"

#include "track/import/ends.h"

enum { LEAST_WIDTHS = 10 }; // in a road's length

// False if there is no road inside the lap.
static bool read_inside(const reading_t *lap, reading_t *inside) {
    const grid_t *grid = &lap->sheet->grid;
    uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    for (int i = 0; i < lap->line.count; i++) {
        grid_paint_disc(grid, lap->line.points[i], 2, mask);
    }
    grid_runs_t spaces = grid_runs(grid, mask, 0, false);
    memset(mask, 0, (size_t)grid->count);
    for (const grid_run_t *run = spaces.list; run < spaces.list + spaces.count; run++) {
        grid_fill_run(grid, run, run->label > 1, mask); // the first holds the border
    }
    if (!ends_longest_way(ends_find(lap->sheet, mask, grid_distances(grid, mask, 0)), inside)) {
        return false;
    }
    inside->is_outlined = true;
    reading_measure(inside);
    return true;
}

static bool has_corner_near(const reading_t *lap, vec2_t end, float width) {
    int reach = reading_points_in(lap, float_max(width / 4, 4));
    for (int i = 0; i < lap->line.count; i++) {
        vec2_t at = lap->line.points[i];
        if (vec2_distance(at, end) < 1.5f * width + 4 &&
            vec2_dot(vec2_normalise(vec2_sub(at, loop_at(lap->line, i - reach))),
                     vec2_normalise(vec2_sub(loop_at(lap->line, i + reach), at))) < 0.72f) {
            return true;
        }
    }
    return false;
}

void ribbon_find(shortlist_t *list) {
    const reading_t *lap = &list->laps[0];
    if (list->count == 0 || lap->is_outlined || lap->length < 100 * lap->width ||
        4 * LEAST_WIDTHS * float_abs(loop_area(lap->line)) > lap->length * lap->length) {
        return;
    }
    arena_t *scratch = lap->sheet->grid.scratch;
    size_t mark = scratch->used;
    reading_t inside;
    if (read_inside(lap, &inside) && inside.evenness > 0.7f &&
        inside.length > 0.44f * lap->length && inside.length > LEAST_WIDTHS * inside.width &&
        inside.width > 1.8f * lap->width) {
        bool is_square = has_corner_near(lap, inside.line.points[0], inside.width) &&
                         has_corner_near(lap, loop_at(inside.line, -1), inside.width);
        bool is_narrow = inside.width < sheet_span(lap->sheet) / 100;
        bool is_bent =
            vec2_distance(inside.line.points[0], loop_at(inside.line, -1)) < 0.95f * inside.length;
        bool is_sure = is_bent && (is_square || is_narrow || lap->is_bridged);
        inside.score = (is_sure ? 1.5f : 0.9f) * lap->score;
        shortlist_offer_open(list, &inside);
    }
    scratch_release(scratch, mark);
}
