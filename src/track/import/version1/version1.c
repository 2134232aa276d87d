#include "track/import/version1/version1.h"

#include "track/import/plan.h"
#include "track/import/trace.h"
#include "track/import/version1/retouch.h"

static reading_t open_road_of(const survey_t *survey, const sheet_t *whole, float scale) {
    reading_t open = {whole,
                      {ARENA_NEW(whole->grid.scratch, vec2_t, 2), 2},
                      ARENA_NEW(whole->grid.scratch, float, 2),
                      .is_open = true};
    for (int i = 0; i < 2; i++) {
        open.line.points[i] = vec2_scale(survey->open.ends[i], scale);
    }
    open.length = survey->open.length * scale;
    open.score = survey->has_gap;
    return open;
}

version1_t *version1_read(picture_t *picture, const track_overrides_t *overrides,
                          const sheet_t *whole) {
    arena_t *scratch = whole->grid.scratch;
    version1_t *old = ARENA_NEW(scratch, version1_t, 1);
    old->raster = raster_of_picture(picture);
    // A road_colour was picked from the picture as it is.
    if (!overrides->has_road_colour && old->raster.pixels) {
        retouch_picture(&picture->image, scratch);
    }
    const survey_t *survey = &old->survey;
    old->has_lap = survey_picture(&old->survey, &old->raster, overrides, scratch);
    float scale = (float)picture->width / (float)old->raster.width / whole->unit;
    if (!old->has_lap) {
        old->reading = open_road_of(survey, whole, scale);
        return old;
    }
    const circuit_t *circuit = &survey->circuit;
    old->reading = trace_along(whole, circuit->centre, &survey->grid,
                               grid_distances(&survey->grid, survey->mask, 0), scale);
    old->reading.is_outlined = circuit->rule.kind == RULE_OUTLINE;
    old->reading.is_dashed = circuit->dashed;
    old->reading.is_bridged = circuit->bridged;
    old->reading.bridge = vec2_scale(circuit->bridge, scale);
    old->reading.is_released = picture->is_lossless;
    old->reading.share_used = circuit->share_of_piece;
    return old;
}

// How far the road reaches to one side of a point, unbroken, up to `most`.
static float reach_beside(const version1_t *old, int index, float side, float most) {
    const reading_t *reading = &old->reading;
    vec2_t aside = vec2_scale(vec2_right(loop_along(reading->line, index)), side);
    float reach = 0.7f * reading->half_widths[index];
    while (reach < most) {
        vec2_t at =
            vec2_scale(vec2_step(reading->line.points[index], aside, reach), reading->sheet->unit);
        if (!old->survey.mask[grid_cell_at(&old->survey.grid, at)]) {
            break;
        }
        reach += 0.5f;
    }
    return reach;
}

// The teeth and blobs along one edge, such as white kerbstones or badges taken for road. Branches
// and square corners stick out too, and are meant.
static int count_bumps(const version1_t *old, float side) {
    const reading_t *reading = &old->reading;
    float cell = (float)old->survey.grid.cell_pixels / reading->sheet->unit;
    float least = float_max(0.15f * reading->width, 3 * cell), most = 1.8f * reading->width,
          tallest = 0;
    int bumps = 0, run = 0,
        near =
            float_round(0.8f * reading->width * (float)reading->line.count / reading->length) + 2;
    for (int i = 0; i < reading->line.count; i++) {
        float height = reach_beside(old, i, side, reading->half_widths[i] + most + 1) -
                       reading->half_widths[i];
        bool is_straight = vec2_dot(loop_along(reading->line, i - near),
                                    loop_along(reading->line, i + near)) > 0.75f;
        bumps += height <= least && run > 2 && tallest < most && is_straight;
        run = height > least ? run + 1 : 0;
        tallest = run ? float_max(tallest, height) : 0;
    }
    return bumps;
}

bool version1_agrees(const version1_t *old, const reading_t *chosen, bool is_told) {
    enum { MOST_BUMPS = 5 };
    if (!old->has_lap || is_told) {
        return old->has_lap;
    }
    const reading_t *reading = &old->reading;
    float width =
        float_max(reading->width * reading->sheet->unit, chosen->width * chosen->sheet->unit);
    float allowed = 0.55f * width + 4 * reading->sheet->unit;
    vec2_t place;
    // A detour, such as round a letter that touches the road, passes near all of the true line.
    if (reading->quality < chosen->quality - 0.1f &&
        reading_farthest_from(reading, chosen, &place) > allowed) {
        return false;
    }
    // One edge of the road has its route too, but does not hold its middle.
    return reading_same_route(reading, chosen) && reading_share_on(chosen, reading, 0) > 0.8f &&
           reading_farthest_from(chosen, reading, &place) < allowed &&
           count_bumps(old, -1) + count_bumps(old, 1) <= MOST_BUMPS;
}

static bool is_marked(const course_plan_t *plan, vec2_t place) {
    const survey_t *survey = plan->context;
    uint32_t colour = palette_colour_at(survey->picture, vec2_scale(place, 1 / plan->scale));
    return palette_difference(colour, survey->circuit.rule.colour) > PLAN_MARKING_CONTRAST;
}

bool version1_plan(const version1_t *old, course_plan_t *plan, track_look_t *look,
                   const track_overrides_t *overrides, track_report_t *report, fault_t *fault) {
    const survey_t *survey = &old->survey;
    const circuit_t *circuit = &survey->circuit;
    *plan = (course_plan_t){old->raster.width, old->raster.height, .is_marked = is_marked,
                            .context = survey, .to_picture = projection_of_scale(1)};
    bool has_scenery = circuit->rule.kind != RULE_OUTLINE &&
                       palette_is_rich(&survey->palette, circuit->area / (float)survey->grid.count);
    plan_source_t source = {circuit, has_scenery ? PLAN_BLOCKY_SCALE : 0, overrides->scale,
                            survey->grid.scratch};
    if (!plan_lay_centre(plan, look, source, report, fault)) {
        return false;
    }
    version1_trace_edges(plan, survey);
    return true;
}
