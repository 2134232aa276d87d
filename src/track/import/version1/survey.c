#include "track/import/version1/survey.h"

#include "track/import/dashes.h"

#include <string.h>

enum {
    LEAST_EVEN_LAP = 14, // in road widths
    LEAST_RULED_LAP = 7, // if its width hardly varies
};

// A later reading must cover this much more road to replace an earlier, likelier one.
static const float CLEARLY_BETTER = 1.2f;

// The inside of any loop with a scribble in it is a ring too, and so is the ground round any
// drawing, but neither is long and even.
static bool is_plausible(const circuit_t *circuit) {
    if (circuit->centre.count == 0) {
        return false;
    }
    if (circuit->rule.kind == RULE_OUTLINE || circuit->rule.kind == RULE_WIDE_ROAD) {
        float least =
            circuit->widest < 1.5f * circuit->narrowest ? LEAST_RULED_LAP : LEAST_EVEN_LAP;
        return circuit->length >= least * circuit->width &&
               circuit->widest <= 6 * circuit->narrowest && circuit->share_of_piece >= 0.7f;
    }
    // Noise has loops of every colour, so a guessed one needs more to show for it than grey does.
    bool is_guess = circuit->rule.kind != RULE_GREY && !circuit->rule.is_given;
    return circuit->share_of_piece >= (is_guess ? 0.45f : 0.3f) && circuit->share_of_road >= 0.05f;
}

// The picture's width and height together.
static float span_of(const grid_t *grid) {
    return (float)((grid->width + grid->height) * grid->cell_pixels);
}

static bool would_convince(const grid_t *grid, const circuit_t *circuit) {
    return circuit->share_of_piece >= 0.7f && circuit->share_of_road >= 0.3f &&
           circuit->length >= 0.6f * span_of(grid);
}

static bool is_convincing(const survey_t *survey) {
    return would_convince(&survey->grid, &survey->circuit);
}

// A lap that wanders through a web of lines, as on writing paper, gives way to any clean loop.
static float area_to_beat(const survey_t *survey) {
    const circuit_t *circuit = &survey->circuit;
    return circuit->on_paths || circuit->share_of_piece < 0.5f ? 0 : circuit->area;
}

static bool is_better(const survey_t *survey, const circuit_t *circuit) {
    if (would_convince(&survey->grid, circuit)) {
        return circuit->area > CLEARLY_BETTER * area_to_beat(survey);
    }
    return !is_convincing(survey) && circuit->area > CLEARLY_BETTER * survey->circuit.area;
}

static void keep_road(survey_t *survey, const road_t *road, const uint8_t *mask) {
    memcpy(survey->mask, mask, (size_t)survey->grid.count);
    memcpy(survey->cover, road->cover, (size_t)survey->grid.count);
}

// Returns whether `mask` gave the best circuit so far.
static bool try_lap(survey_t *survey, const rule_t *rule, const road_t *road, uint8_t *mask,
                    bool *on_paths) {
    size_t mark = survey->grid.scratch->used;
    circuit_t circuit = circuit_trace(&survey->grid, road, mask);
    circuit.rule = *rule;
    *on_paths = circuit.on_paths;
    bool better = is_plausible(&circuit) && is_better(survey, &circuit);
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

static bool try_mask(survey_t *survey, const rule_t *rule, const road_t *road, uint8_t *mask) {
    bool on_paths, better = try_lap(survey, rule, road, mask, &on_paths);
    if (on_paths) {
        road_erase_paths(&survey->grid, road, mask);
        better |= try_lap(survey, rule, road, mask, &on_paths);
    }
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
static void try_open_road(survey_t *survey, const rule_t *rule, const road_t *road, uint8_t *mask) {
    const grid_t *grid = &survey->grid;
    stretch_t stretch = gap_find_stretch(grid, mask, road->half_width);
    if (stretch.area == 0) {
        return;
    }
    if ((float)stretch.area > CLEARLY_BETTER * (float)survey->open.area) {
        survey->open = stretch;
    }
    float width = 2 * road->half_width * (float)grid->cell_pixels;
    float gap = vec2_distance(stretch.ends[0], stretch.ends[1]) / stretch.length;
    bool slip = stretch.length > CIRCUIT_THIN_LAP * width && gap < 0.015f;
    if (slip || (gap < 0.15f && gap_is_painted(grid, &stretch, mask, road->paint))) {
        gap_bridge(grid, &stretch, road->half_width, mask);
        if (try_mask(survey, rule, road, mask)) {
            survey->circuit.bridged = true;
            survey->circuit.bridge = vec2_lerp(stretch.ends[0], stretch.ends[1], 0.5f);
        }
    }
}

static void try_rule(survey_t *survey, const raster_t *picture, const rule_t *rule) {
    const grid_t *grid = &survey->grid;
    size_t mark = grid->scratch->used;
    road_t road = road_read(grid, picture, &survey->palette, rule);
    survey->had_frame |= road.had_frame;
    if ((float)road.area > area_to_beat(survey)) {
        const uint8_t *readings = road_mend(grid, &road);
        uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
        bool done = false;
        for (int mend = 0; mend < MEND_COUNT && !done; mend++) {
            done = take_reading(grid, readings, mend, mask) &&
                   try_mask(survey, rule, &road, mask) && is_convincing(survey);
        }
        if (!is_convincing(survey) && rule->kind != RULE_OUTLINE && rule->kind != RULE_WIDE_ROAD) {
            take_reading(grid, readings, MEND_CAREFUL, mask);
            try_open_road(survey, rule, &road, mask);
        }
    }
    scratch_release(grid->scratch, mark);
}

// Whether a third colour runs beside most of the lap.
static bool is_flanked(const survey_t *survey, const raster_t *picture) {
    enum { LOOKS = 50, CONTRAST = 64 };
    const circuit_t *circuit = &survey->circuit;
    uint32_t ground = survey->palette.colours[survey->palette.ground];
    int flanked = 0;
    for (int look = 0; look < LOOKS; look++) {
        int index = look * circuit->centre.count / LOOKS;
        vec2_t right = vec2_right(loop_along(circuit->centre, index));
        bool painted = false;
        for (int side = -1; side <= 1; side += 2) {
            float aside = 0.9f * (float)side * circuit->width;
            uint32_t colour =
                palette_colour_at(picture, vec2_step(circuit->centre.points[index], right, aside));
            painted |= palette_difference(colour, ground) > CONTRAST &&
                       palette_difference(colour, circuit->rule.colour) > CONTRAST;
        }
        flanked += painted;
    }
    return 3 * flanked > 2 * LOOKS;
}

static bool is_worth_trying(const survey_t *survey, const raster_t *picture, const rule_t *rule) {
    const circuit_t *circuit = &survey->circuit;
    if (rule->kind == RULE_EVERY_GREY) {
        // Paper makes a ring round anything that is drawn on it.
        return circuit->centre.count == 0 && survey->open.area == 0;
    }
    if (!is_convincing(survey)) {
        return rule->kind != RULE_COLOUR || !palette_is_fringe(&survey->palette, rule->colour);
    }
    // A thin loop may be one edge of a road: it has as much ink again beside it, or a filling.
    return circuit_is_thin(circuit) &&
           ((rule->kind == RULE_OUTLINE && circuit->share_of_road < 0.8f) ||
            (rule->kind == RULE_INK && is_flanked(survey, picture)));
}

static void try_dashes(survey_t *survey, const raster_t *picture, const rule_t *rule) {
    size_t mark = survey->grid.scratch->used;
    road_t road = road_read(&survey->grid, picture, &survey->palette, rule);
    if (dashes_join(&survey->grid, &road) && try_mask(survey, rule, &road, road.mask)) {
        survey->circuit.dashed = true;
    }
    scratch_release(survey->grid.scratch, mark);
}

// Of what is inside the frame.
static void try_rules(survey_t *survey, const raster_t *picture, frame_t frame,
                      const track_overrides_t *overrides, arena_t *scratch) {
    *survey = (survey_t){picture, grid_for_picture(picture->width, picture->height, scratch)};
    survey->palette = palette_of(picture, frame, scratch);
    survey->mask = ARENA_NEW(scratch, uint8_t, survey->grid.count);
    survey->cover = ARENA_NEW(scratch, uint8_t, survey->grid.count);
    survey->circuit.centre.points = ARENA_NEW(scratch, vec2_t, CIRCUIT_MAX_POINTS);
    rule_t rules[PALETTE_MAX_RULES];
    int rule_count = palette_rules(&survey->palette, overrides, rules);
    for (int i = 0; i < rule_count; i++) {
        if (i == 0 || is_worth_trying(survey, picture, &rules[i])) {
            try_rule(survey, picture, &rules[i]);
        }
    }
    // If no long road lies inside the frame, the frame itself may be the road.
    float longest = float_max(survey->circuit.length, survey->open.length);
    for (int i = 0; i < rule_count && longest < 0.4f * span_of(&survey->grid); i++) {
        rules[i].keeps_frame = true;
        if (survey->had_frame && is_worth_trying(survey, picture, &rules[i])) {
            try_rule(survey, picture, &rules[i]);
        }
    }
    for (int i = 0; i < rule_count && !is_convincing(survey); i++) {
        if (i == 0 || rules[i].kind == RULE_INK) {
            rules[i].keeps_frame = false;
            try_dashes(survey, picture, &rules[i]);
        }
    }
}

// What seemed a frame may be the ground round a rectangular road, whose kerbs are loops too. Then
// there is more of that ground inside.
static bool is_framed_track(const survey_t *survey) {
    const palette_t *palette = &survey->palette;
    bool more_inside = false;
    for (int i = 0; i < palette->count; i++) {
        uint32_t colour = palette->colours[i];
        more_inside |= palette->is_ground[i] &&
                       palette_difference(colour, palette->frame.colour) <= FRAME_CONTRAST &&
                       palette_difference(colour, survey->circuit.rule.colour) > FRAME_CONTRAST;
    }
    return is_convincing(survey) && palette->ground == 0 && !more_inside;
}

bool survey_picture(survey_t *survey, const raster_t *picture, const track_overrides_t *overrides,
                    arena_t *scratch) {
    frame_t frame;
    if (frame_find_thick(picture, &frame)) {
        size_t mark = scratch->used;
        try_rules(survey, picture, frame, overrides, scratch);
        if (is_framed_track(survey)) {
            return true;
        }
        scratch_release(scratch, mark);
    }
    try_rules(survey, picture, (frame_t){0}, overrides, scratch);
    // A small loop, such as a letter O, does not count beside a long open road.
    survey->has_gap = !is_convincing(survey) &&
                      survey->circuit.area < 0.35f * (float)survey->open.area &&
                      survey->circuit.length < 0.7f * survey->open.length;
    return survey->circuit.centre.count > 0 && !survey->has_gap;
}
