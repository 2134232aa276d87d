#include "track/import/plan.h"

enum { CENTRE_SMOOTHING = 2, LEAST_NODES = 48, MARKING_CONTRAST = 56 };

static loop_t space_evenly(loop_t line, arena_t *scratch) {
    int count = int_max(float_round(loop_length(line) / TRACK_NODE_SPACING), LEAST_NODES);
    return loop_resample(line, count, scratch);
}

static void lay_centre(course_plan_t *plan, loop_t found, arena_t *scratch) {
    loop_t line = loop_restart(found, 0, false, scratch);
    for (int i = 0; i < line.count; i++) {
        line.points[i] = vec2_scale(line.points[i], plan->scale);
    }
    line = space_evenly(line, scratch);
    // A pen's wobble is not meant as a bend.
    bool is_pen_line = plan->half_width > COURSE_LEAST_HALF_WIDTH;
    loop_smooth(line, is_pen_line ? 2 * CENTRE_SMOOTHING : CENTRE_SMOOTHING, scratch);
    // The road is widened about this line, and has to stay in the picture.
    vec2_t size = course_world_size(plan);
    float inset = float_min(plan->half_width, float_min(size.x, size.y) / 4);
    for (int i = 0; i < line.count; i++) {
        line.points[i] = vec2(float_clamp(line.points[i].x, inset, size.x - inset),
                              float_clamp(line.points[i].y, inset, size.y - inset));
    }
    plan->centre = space_evenly(line, scratch);
}

static void warn_of_guesses(const course_plan_t *plan, const circuit_t *circuit,
                            track_report_t *report) {
    if (circuit->bridged) {
        track_warn(report, "a gap near x=%d, y=%d was bridged. Join the road there to choose how.",
                   float_round(circuit->bridge.x), float_round(circuit->bridge.y));
    }
    if (circuit->dashed) {
        track_warn(report, "the road is drawn in dashes, which were joined. If that went "
                           "wrong, draw it as one line.");
    }
    if (circuit->share_of_piece < 0.6f) {
        track_warn(report,
                   "the lap uses only about %d%% of the road. If that is wrong, look for a gap, or "
                   "for stretches that touch.",
                   float_round(100 * circuit->share_of_piece));
    } else if (circuit->share_of_road < 0.3f) {
        track_warn(report, "the lap is only a small part of what is drawn in its colour. If "
                           "it is the wrong loop, look for a gap in the right one.");
    }
    if (plan->half_width == COURSE_LEAST_HALF_WIDTH &&
        circuit->narrowest * plan->scale < 1.7f * COURSE_LEAST_HALF_WIDTH) {
        track_warn(report, "part of the road is too narrow for two buses, and was widened. "
                           "Draw it wider, or set a larger scale.");
    }
}

static bool is_marked(const course_plan_t *plan, vec2_t place) {
    const survey_t *survey = plan->context;
    uint32_t colour = palette_colour_at(survey->picture, vec2_scale(place, 1 / plan->scale));
    return palette_difference(colour, survey->circuit.rule.colour) > MARKING_CONTRAST;
}

bool plan_from_survey(course_plan_t *plan, track_look_t *look, const survey_t *survey,
                      const track_overrides_t *overrides, track_report_t *report, fault_t *fault) {
    *plan = (course_plan_t){survey->picture->width, survey->picture->height, .context = survey};
    *look = plan_choose_scale(plan, survey, overrides->scale, report);
    float lap = survey->circuit.length * plan->scale;
    if (lap > COURSE_LONGEST_LAP) {
        return fault_set(fault, "a lap would take a quarter of an hour or more. Draw a shorter or "
                                "a wider road, or set a smaller scale in its .ini file.");
    }
    if (lap < COURSE_SHORTEST_LAP - 1) {
        return fault_set(fault, "the only loop is tiny beside the picture. Draw it larger.");
    }
    lay_centre(plan, survey->circuit.centre, survey->grid.scratch);
    plan_trace_edges(plan, survey);
    // Nothing is painted on a pen line.
    plan->is_marked = plan->half_width == COURSE_LEAST_HALF_WIDTH ? is_marked : NULL;
    warn_of_guesses(plan, &survey->circuit, report);
    return true;
}
