#include "track/import/search.h"

#include "track/import/layers.h"
#include "track/import/palette.h"
#include "track/import/trace.h"

#include <string.h>

enum { MOST_LAYERS = 32, SAMPLE_STRIDE = 11, SAME_TINT = 20 };

// What is left of the drawing could not make a better lap.
static const float ENOUGH_EXPLAINED = 0.7f, ENOUGH_IF_AGREED = 0.5f;

typedef struct {
    const sheet_t *sheet;
    shortlist_t *list;
    uint32_t colours[LAYERS_MAX_COLOURS]; // the first is the ground
    int colour_count;
    uint32_t *seen; // for a sample of the cells, a bit for each layer that had it
    int layer_count;
    uint8_t *settled; // the road of the best lap, once it is settled
    float settled_score;
    bool is_done;
} layer_search_t;

static float share_of_edges_in(const reading_t *reading, const uint8_t *mask) {
    image_t image = reading->sheet->image;
    int bold = int_max(reading->contrast / 2, 12), edges = 1, own = 0;
    for (int y = 1; y < image.height - 1; y += 2) {
        for (int x = 1; x < image.width - 1; x += 2) {
            const uint32_t *at = image.pixels + y * image.width + x;
            if (sheet_difference(*at, at[image.width + 1]) > bold ||
                sheet_difference(*at, at[image.width - 1]) > bold) {
                edges++;
                own += mask[(y + 1) * reading->sheet->grid.width + x + 1];
            }
        }
    }
    return (float)own / (float)edges;
}

float search_share_explained(const reading_t *reading) {
    const grid_t *grid = &reading->sheet->grid;
    size_t mark = grid->scratch->used;
    uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    reading_paint(reading, mask);
    float share = share_of_edges_in(reading, mask);
    scratch_release(grid->scratch, mark);
    return share;
}

// Whether a layer differs enough from each earlier one, and from the settled road, to be traced.
static bool is_new(layer_search_t *search, const uint8_t *mask) {
    int area = 0, unsettled = 0, differences[MOST_LAYERS] = {0}, layer = search->layer_count;
    for (int cell = 0, i = 0; cell < search->sheet->grid.count; cell += SAMPLE_STRIDE, i++) {
        uint32_t differs = (mask[cell] ? ~search->seen[i] : search->seen[i]) & ((1u << layer) - 1);
        for (; differs; differs &= differs - 1) {
            differences[__builtin_ctz(differs)]++;
        }
        search->seen[i] = (search->seen[i] & ~(1u << layer)) | (uint32_t)mask[cell] << layer;
        area += mask[cell];
        unsettled += mask[cell] && !search->settled[cell];
    }
    bool is_new = 20 * unsettled > area && layer < MOST_LAYERS - 1;
    for (int i = 0; i < layer; i++) {
        is_new &= 25 * differences[i] > area;
    }
    search->layer_count += is_new;
    return is_new;
}

static bool is_paper(uint32_t ground) {
    int most = sheet_difference(ground, 0), least = 255 - sheet_difference(ground, 0xffffff);
    return most > 140 && 4 * least > 3 * most;
}

static void try_layer(layer_search_t *search, trace_layer_t layer) {
    if (search->is_done || !is_new(search, layer.mask)) {
        return;
    }
    size_t mark = search->sheet->grid.scratch->used;
    layer.ground = search->colours[0];
    layer.number = search->layer_count - 1;
    trace_readings(search->sheet, layer, search->list);
    scratch_release(search->sheet->grid.scratch, mark);
    const reading_t *best = &search->list->laps[0];
    if (shortlist_is_settled(search->list) && best->sheet == search->sheet &&
        best->score > search->settled_score) {
        search->settled_score = best->score;
        reading_paint(best, search->settled);
        search->is_done = share_of_edges_in(best, search->settled) >= ENOUGH_EXPLAINED;
    }
    // Ink on paper looks much the same in every layer, as a painted scene does not.
    if (!search->is_done && is_paper(search->colours[0]) && best->sheet == search->sheet &&
        shortlist_is_agreed(search->list)) {
        search->is_done = search_share_explained(best) >= ENOUGH_IF_AGREED;
    }
}

static void try_spaces(layer_search_t *search, const uint8_t *lines) {
    const grid_t *grid = &search->sheet->grid;
    size_t start = grid->scratch->used;
    uint8_t *lanes = ARENA_NEW(grid->scratch, uint8_t, grid->count),
            *solid = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    size_t mark = grid->scratch->used;
    bool found = layers_fill_outline(grid, lines, lanes, solid);
    scratch_release(grid->scratch, mark);
    if (found) {
        try_layer(search, (trace_layer_t){solid, .is_outlined = true});
        try_layer(search, (trace_layer_t){lanes, .is_outlined = true});
    }
    scratch_release(grid->scratch, start);
}

// A line that stops short of another may be a slip of the pen, or the wall inside a hairpin.
static void try_outline(layer_search_t *search, uint8_t *lines) {
    trace_keep_lines(search->sheet, lines);
    try_spaces(search, lines);
    if (!search->is_done && trace_close_lines(search->sheet, search->colours[0], lines)) {
        try_spaces(search, lines);
    }
}

// What stands out by `level` may be the road, or its two edges.
static void try_level(layer_search_t *search, const relief_t *relief, int level,
                      bool in_every_way) {
    const grid_t *grid = &search->sheet->grid;
    if (search->is_done || level < relief->floor || level > relief->peak) {
        return;
    }
    size_t mark = grid->scratch->used;
    try_layer(search, (trace_layer_t){layers_between(grid, relief, level, 255),
                                      .may_be_dashed = in_every_way});
    if (in_every_way && !search->is_done) {
        try_outline(search, layers_between(grid, relief, level, 255));
    }
    scratch_release(grid->scratch, mark);
}

// From bold to faint: bold leaves out ruled lines, and faint finds a pencil among felt pens.
static void try_strokes(layer_search_t *search) {
    relief_t relief = layers_strokes(search->sheet, search->colours[0]);
    int middle = int_max(2 * relief.peak / 5, relief.floor),
        faint = int_max(middle / 2, relief.floor);
    try_level(search, &relief, middle, true);
    try_level(search, &relief, 2 * relief.peak / 3, false);
    // A pencil on ruled paper may lie between those two.
    if (search->list->laps[0].quality < 0.7f) {
        try_level(search, &relief, relief.peak / 2, false);
    }
    if (4 * faint < 3 * middle) {
        try_level(search, &relief, faint, true);
    }
    if (2 * relief.floor < faint && !shortlist_is_settled(search->list)) {
        try_level(search, &relief, int_max(faint / 2, relief.floor), true);
    }
}

// One colour, up to halfway to the next; and more loosely, up to halfway to the ground.
static void try_colour(layer_search_t *search, int index) {
    const grid_t *grid = &search->sheet->grid;
    size_t mark = grid->scratch->used;
    relief_t relief = layers_difference(search->sheet, search->colours[index]);
    int nearest = 120;
    for (int i = 0; i < search->colour_count; i++) {
        nearest =
            i == index
                ? nearest
                : int_min(nearest, sheet_difference(search->colours[i], search->colours[index]));
    }
    int tight = int_max(nearest / 2, 12),
        loose = int_min(sheet_difference(search->colours[0], search->colours[index]) / 2, 70);
    try_layer(search,
              (trace_layer_t){layers_between(grid, &relief, 0, tight), .is_outlined = index == 0});
    // A verge thinner than a pixel only tints the road on either side.
    if (index > 0 && tight / 3 > 6 + 2 * search->sheet->noise &&
        !shortlist_is_settled(search->list)) {
        try_layer(search, (trace_layer_t){layers_between(grid, &relief, 0, tight / 3)});
    }
    if (2 * loose > 3 * tight) {
        try_layer(search, (trace_layer_t){layers_between(grid, &relief, 0, loose)});
    }
    if (index == 0) {
        try_level(search, &relief, int_max(int_min(tight, relief.peak / 2), relief.floor), false);
    }
    scratch_release(grid->scratch, mark);
}

void search_sheet(const sheet_t *sheet, shortlist_t *list) {
    const grid_t *grid = &sheet->grid;
    size_t mark = grid->scratch->used;
    layer_search_t search = {sheet, list};
    search.colour_count = layers_find_colours(sheet, search.colours);
    search.seen = ARENA_NEW(grid->scratch, uint32_t, grid->count / SAMPLE_STRIDE + 1);
    search.settled = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    try_strokes(&search);
    for (int i = 1; i <= search.colour_count && !search.is_done; i++) {
        try_colour(&search, i % search.colour_count);
    }
    if (!shortlist_is_settled(list) && !palette_is_grey(search.colours[0] & 0xffffff)) {
        relief_t relief = layers_tint(sheet, search.colours[0]);
        try_level(&search, &relief, relief.peak / 2, false);
    }
    // A shadow with a sharp edge cuts a road into two colours of one tint.
    for (int i = 0; i < int_min(search.colour_count, 3) && list->laps[0].quality < 0.6f; i++) {
        size_t before = grid->scratch->used;
        relief_t relief = layers_tint(sheet, search.colours[i]);
        try_layer(&search, (trace_layer_t){layers_between(grid, &relief, 0, SAME_TINT)});
        scratch_release(grid->scratch, before);
    }
    scratch_release(grid->scratch, mark);
}
