#include "track/survey.h"

#include "track/network.h"
#include "track/road.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_POINTS = 16384, // of a centre line
    SCRATCH_PER_CELL = 80,
    SCRATCH_FIXED = 12 << 20,
    THIN_LAP = 130, // in road widths
    LEAST_LAP = 5,
    LEAST_EVEN_LAP = 14,
};

// A later reading must cover this much more road to replace an earlier, likelier one.
static const float CLEARLY_BETTER = 1.2f;

size_t survey_scratch_bytes(const image_t *picture) {
    grid_t grid = grid_for_picture(picture->width, picture->height, NULL);
    return (size_t)grid.count * SCRATCH_PER_CELL + SCRATCH_FIXED;
}

bool circuit_is_thin(const circuit_t *circuit) {
    return circuit->length > THIN_LAP * circuit->width;
}

// The middle line swerves towards each branch of a junction; a driver would go straight on.
static void straighten_junctions(loop_t line, const bool *at_junction) {
    for (int first = 0; first < line.count; first++) {
        if (!at_junction[first] || at_junction[int_wrap(first - 1, line.count)]) {
            continue;
        }
        int count = 1;
        while (at_junction[(first + count) % line.count]) {
            count++;
        }
        vec2_t from = loop_at(line, first - 1), to = loop_at(line, first + count);
        for (int i = 0; i < count; i++) {
            vec2_t *point = &line.points[(first + i) % line.count];
            vec2_t straight = vec2_lerp(from, to, (float)(i + 1) / (float)(count + 1));
            *point = vec2_lerp(*point, straight, 0.75f);
        }
    }
}

static int compare_floats(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static void measure_widths(const grid_t *grid, const network_t *network, const route_t *route,
                           circuit_t *circuit) {
    float *widths = ARENA_NEW(grid->scratch, float, route->count), sum = 0;
    // A depth counts from the middle of a cell off the road; cells part covered were left out.
    float excess = grid->cell_pixels > 1 ? 0.5f : 1;
    for (int i = 0; i < route->count; i++) {
        float cells = 2 * (float)network->depths[route->cells[i]] / GRID_STEP - excess;
        widths[i] = cells * (float)grid->cell_pixels;
        sum += cells;
    }
    qsort(widths, (size_t)route->count, sizeof *widths, compare_floats);
    circuit->narrowest = widths[route->count / 40];
    circuit->width = widths[route->count / 2];
    circuit->widest = widths[route->count * 9 / 10];
    circuit->area = sum / (float)route->count * circuit->length / (float)grid->cell_pixels;
}

// A lattice or a noisy photograph has loops everywhere, but its laps run over countless holes.
static bool is_solid(const grid_t *grid, const network_t *network, const route_t *route,
                     const uint8_t *mask) {
    int paved = 0;
    for (int i = 0; i < route->count; i++) {
        int cell = route->cells[i], reach = network->depths[cell] / (2 * GRID_STEP);
        paved += mask[cell - reach] + mask[cell + reach] + mask[cell - reach * grid->width] +
                 mask[cell + reach * grid->width];
    }
    return (float)paved >= 0.92f * 4 * (float)route->count;
}

// Finds the best lap of `mask`, and if there is one clears the road that is not joined to it.
static circuit_t trace_circuit(const grid_t *grid, const road_t *road, uint8_t *mask) {
    int least_hole = float_round(road->half_width * road->half_width / 2) + 2;
    network_t network = network_of(grid, mask, least_hole);
    route_t route = network_route(grid, &network);
    if (route.count == 0 || !is_solid(grid, &network, &route, mask)) {
        return (circuit_t){0};
    }
    loop_t line = {ARENA_NEW(grid->scratch, vec2_t, route.count), route.count};
    for (int i = 0; i < route.count; i++) {
        line.points[i] = grid_position(grid, route.cells[i]);
    }
    straighten_junctions(line, route.at_junction);
    loop_smooth(line, 3, grid->scratch);
    circuit_t circuit = {.length = loop_length(line)};
    circuit.centre = loop_resample(line, int_min(line.count, MAX_POINTS), grid->scratch);
    measure_widths(grid, &network, &route, &circuit);

    regions_t pieces = grid_regions(grid, mask, 1, false);
    int piece = 0;
    for (int i = 0; i < route.count && !piece; i++) {
        piece = pieces.labels[route.cells[i]];
    }
    if (!piece || circuit.length < LEAST_LAP * circuit.width) {
        return (circuit_t){0};
    }
    for (int i = 0, count = grid->count; i < count; i++) {
        mask[i] = pieces.labels[i] == piece;
    }
    circuit.share_of_piece = circuit.area / (float)pieces.list[piece].area;
    circuit.share_of_road = circuit.area / (float)road->area;
    return circuit;
}

// The inside of any loop with a scribble in it is a ring too, and so is the ground round any
// drawing, but neither is long and even.
static bool is_plausible(const circuit_t *circuit) {
    if (circuit->centre.count == 0) {
        return false;
    }
    if (circuit->rule.kind == RULE_OUTLINE || circuit->rule.kind == RULE_WIDE_ROAD) {
        return circuit->length >= LEAST_EVEN_LAP * circuit->width &&
               circuit->widest <= 6 * circuit->narrowest && circuit->share_of_piece >= 0.7f;
    }
    return circuit->share_of_piece >= 0.2f && circuit->share_of_road >= 0.05f;
}

static bool is_convincing(const survey_t *survey) {
    const circuit_t *circuit = &survey->circuit;
    const grid_t *grid = &survey->grid;
    return circuit->share_of_piece >= 0.7f && circuit->share_of_road >= 0.3f &&
           circuit->length >= 0.6f * (float)((grid->width + grid->height) * grid->cell_pixels);
}

static void keep_road(survey_t *survey, const road_t *road, const uint8_t *mask) {
    memcpy(survey->mask, mask, (size_t)survey->grid.count);
    memcpy(survey->cover, road->cover, (size_t)survey->grid.count);
}

// Returns whether `mask` gave the best circuit so far.
static bool try_mask(survey_t *survey, const rule_t *rule, const road_t *road, uint8_t *mask) {
    size_t mark = survey->grid.scratch->used;
    circuit_t circuit = trace_circuit(&survey->grid, road, mask);
    circuit.rule = *rule;
    bool better = is_plausible(&circuit) && circuit.area > CLEARLY_BETTER * survey->circuit.area;
    if (better) {
        vec2_t *kept = survey->circuit.centre.points;
        memcpy(kept, circuit.centre.points, sizeof *kept * (size_t)circuit.centre.count);
        survey->circuit = circuit;
        survey->circuit.centre.points = kept;
        keep_road(survey, road, mask);
    }
    scratch_release(survey->grid.scratch, mark);
    return better;
}

// Returns whether this reading differs from every earlier one.
static bool take_reading(const grid_t *grid, const uint8_t *readings, int mend, uint8_t *mask) {
    unsigned differences = 0, earlier = (1u << mend) - 1;
    for (int i = 0, count = grid->count; i < count; i++) {
        mask[i] = readings[i] >> mend & 1;
        differences |= mask[i] ? ~(unsigned)readings[i] : readings[i];
    }
    return (differences & earlier) == earlier;
}

// Notes where the road stops. The gap is closed instead if something is painted over it, such as a
// bridge, or if it is a slip in a pen line.
static void try_open_road(survey_t *survey, const rule_t *rule, const road_t *road, uint8_t *mask,
                          uint8_t *shown) {
    const grid_t *grid = &survey->grid;
    stretch_t stretch = gap_find_stretch(grid, mask, road->half_width);
    if (stretch.area == 0) {
        return;
    }
    if ((float)stretch.area > CLEARLY_BETTER * (float)survey->open.area) {
        survey->open = stretch;
        memcpy(shown, mask, (size_t)grid->count);
    }
    float width = 2 * road->half_width * (float)grid->cell_pixels;
    float gap = vec2_distance(stretch.ends[0], stretch.ends[1]) / stretch.length;
    bool slip = stretch.length > THIN_LAP * width && gap < 0.015f;
    if (slip || (gap < 0.15f && gap_is_painted(grid, &stretch, mask, road->paint))) {
        gap_bridge(grid, &stretch, road->half_width, mask);
        if (try_mask(survey, rule, road, mask)) {
            survey->circuit.bridged = true;
            survey->circuit.bridge = vec2_lerp(stretch.ends[0], stretch.ends[1], 0.5f);
        }
    }
}

static void try_rule(survey_t *survey, const image_t *picture, const rule_t *rule,
                     uint8_t *open_mask) {
    const grid_t *grid = &survey->grid;
    size_t mark = grid->scratch->used;
    road_t road = road_read(grid, picture, &survey->palette, rule);
    if ((float)road.area > survey->circuit.area) {
        const uint8_t *readings = road_mend(grid, &road);
        uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
        bool done = false;
        for (int mend = 0; mend < MEND_COUNT && !done; mend++) {
            done = take_reading(grid, readings, mend, mask) &&
                   try_mask(survey, rule, &road, mask) && is_convincing(survey);
        }
        if (!is_convincing(survey) && rule->kind != RULE_OUTLINE && rule->kind != RULE_WIDE_ROAD) {
            take_reading(grid, readings, MEND_CAREFUL, mask);
            try_open_road(survey, rule, &road, mask, open_mask);
        }
    }
    scratch_release(grid->scratch, mark);
}

static bool is_worth_trying(const survey_t *survey, const rule_t *rule, bool first) {
    const circuit_t *circuit = &survey->circuit;
    if (rule->kind == RULE_EVERY_GREY) {
        // Paper makes a ring round anything that is drawn on it.
        return circuit->centre.count == 0 && survey->open.area == 0;
    }
    // A thin loop with as much ink again beside it may be one edge of a road.
    bool may_be_edge = circuit_is_thin(circuit) && circuit->share_of_road < 0.8f;
    return first || !is_convincing(survey) || (rule->kind == RULE_OUTLINE && may_be_edge);
}

static bool refuse_open_road(const stretch_t *open, fault_t *fault) {
    vec2_t from = open->ends[0], to = open->ends[1], middle = vec2_lerp(from, to, 0.5f);
    if (vec2_distance(from, to) < 0.35f * open->length) {
        return fault_set(fault,
                         "the road is not a closed loop: there is a gap near x=%d, y=%d, between "
                         "its ends at (%d, %d) and (%d, %d). Join them with the road's colour.",
                         float_round(middle.x), float_round(middle.y), float_round(from.x),
                         float_round(from.y), float_round(to.x), float_round(to.y));
    }
    return fault_set(fault,
                     "the road is not a closed loop: its longest stretch ends at (%d, %d) and "
                     "(%d, %d). Close the gap at each end with the road's colour.",
                     float_round(from.x), float_round(from.y), float_round(to.x),
                     float_round(to.y));
}

static bool refuse(const survey_t *survey, const track_overrides_t *overrides, fault_t *fault) {
    const palette_t *palette = &survey->palette;
    if (survey->has_gap) {
        return refuse_open_road(&survey->open, fault);
    }
    if (palette->shares[0] > 0.999f && palette_is_grey(palette->colours[0])) {
        return fault_set(fault, "it is all road: the whole picture is one grey, with no grass to "
                                "drive round. Draw a grey loop on another colour.");
    }
    if (palette->shares[0] > 0.999f) {
        return fault_set(fault, "there is no road: the whole picture is one colour, and not grey. "
                                "Draw a thick grey loop on it.");
    }
    if (overrides->has_road_colour || overrides->has_grey_tolerance) {
        return fault_set(fault, "there is no road that forms a loop in the colours that its .ini "
                                "file allows. Change or remove road_colour and grey_tolerance.");
    }
    return fault_set(fault, "there is no road that forms a loop: no colour makes a ring with "
                            "ground inside it. Draw a thick grey loop with an empty middle.");
}

bool survey_picture(survey_t *survey, const image_t *picture, const track_overrides_t *overrides,
                    arena_t *scratch, fault_t *fault) {
    *survey = (survey_t){.grid = grid_for_picture(picture->width, picture->height, scratch)};
    survey->palette = palette_of(picture, scratch);
    survey->mask = ARENA_NEW(scratch, uint8_t, survey->grid.count);
    survey->cover = ARENA_NEW(scratch, uint8_t, survey->grid.count);
    survey->circuit.centre.points = ARENA_NEW(scratch, vec2_t, MAX_POINTS);
    uint8_t *open_mask = ARENA_NEW(scratch, uint8_t, survey->grid.count);
    rule_t rules[PALETTE_MAX_RULES];
    int rule_count = palette_rules(&survey->palette, overrides, rules);
    for (int i = 0; i < rule_count; i++) {
        if (is_worth_trying(survey, &rules[i], i == 0)) {
            try_rule(survey, picture, &rules[i], open_mask);
        }
    }
    // A letter O, or the ring that a pit lane makes, is not what a long open road was meant to be.
    survey->has_gap =
        !is_convincing(survey) && survey->circuit.area < 0.35f * (float)survey->open.area;
    if (survey->circuit.centre.count > 0 && !survey->has_gap) {
        return true;
    }
    survey->mask = open_mask;
    return refuse(survey, overrides, fault);
}
