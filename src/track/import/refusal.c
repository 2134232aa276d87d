#include "track/import/refusal.h"

static bool is_at_edge(const survey_t *survey, vec2_t end) {
    const grid_t *grid = &survey->grid;
    vec2_t far = vec2_sub(grid_position(grid, grid->count - 1), end);
    float width =
        (float)(survey->open.area * grid->cell_pixels * grid->cell_pixels) / survey->open.length;
    return float_min(float_min(end.x, end.y), float_min(far.x, far.y)) < width / 2;
}

static bool refuse_open_road(const survey_t *survey, fault_t *fault) {
    const stretch_t *open = &survey->open;
    vec2_t from = open->ends[0], to = open->ends[1], middle = vec2_lerp(from, to, 0.5f);
    if (is_at_edge(survey, from) && is_at_edge(survey, to)) {
        return fault_set(fault,
                         "the road is not a closed loop: there is a gap where it leaves the "
                         "picture, at (%d, %d) and (%d, %d). Keep the whole loop inside.",
                         float_round(from.x), float_round(from.y), float_round(to.x),
                         float_round(to.y));
    }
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

bool refusal_explain(const survey_t *survey, const track_overrides_t *overrides, fault_t *fault) {
    const palette_t *palette = &survey->palette;
    if (survey->has_gap) {
        return refuse_open_road(survey, fault);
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
