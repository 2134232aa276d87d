#include "track/import/plan.h"

enum {
    NARROW_ROAD = 110, // the least width that the narrowest stretch is scaled for
    SHORT_LAP = 4000,
    LINE_LAP = 12000, // what a lap drawn as a thin line is scaled for
    WIDEST_WORLD = 60000,
    CLEARANCE_SAMPLES = 400,
};

// How near the lap comes to itself, leaving out the few places where it crosses.
static float clearance(loop_t centre, float length, arena_t *scratch) {
    loop_t samples = loop_resample(centre, CLEARANCE_SAMPLES, scratch);
    float step = length / CLEARANCE_SAMPLES, *nearest = ARENA_NEW(scratch, float, samples.count);
    for (int i = 0; i < samples.count; i++) {
        nearest[i] = length;
        for (int apart = 2; apart < samples.count - 1; apart++) {
            float direct = vec2_distance(samples.points[i], loop_at(samples, i + apart));
            if (2 * direct < step * (float)int_min(apart, samples.count - apart)) {
                nearest[i] = float_min(nearest[i], direct);
            }
        }
    }
    float distance = length / 20;
    for (int closer = samples.count; closer > samples.count / 16 && distance > 1;) {
        distance *= 0.95f;
        closer = 0;
        for (int i = 0; i < samples.count; i++) {
            closer += nearest[i] < distance;
        }
    }
    return distance;
}

// The width, in the picture, of the road that a thin line stands for: enough for a lap of the
// usual length, but not so much that stretches run together.
static float width_for_line(const circuit_t *circuit, arena_t *scratch) {
    float room = 0.7f * clearance(circuit->centre, circuit->length, scratch);
    return float_min(circuit->length * TRACK_ROAD_WIDTH / LINE_LAP, room);
}

static float scale_for_road(const circuit_t *circuit) {
    float usual = TRACK_ROAD_WIDTH / circuit->width;
    float scale = float_clamp(NARROW_ROAD / circuit->narrowest, usual, 2 * usual);
    scale = float_max(scale, SHORT_LAP / circuit->length);
    // A whole number keeps a painted picture crisp.
    float whole = (float)float_round(scale);
    return float_abs(whole - scale) < 0.06f * scale ? whole : scale;
}

track_look_t plan_choose_scale(course_plan_t *plan, plan_source_t source, track_report_t *report) {
    const circuit_t *circuit = source.circuit;
    float scale = scale_for_road(circuit), asked = source.asked_scale;
    track_look_t look = scale <= source.most_for_picture ? TRACK_LOOK_PICTURE : TRACK_LOOK_MEADOW;
    plan->half_width = COURSE_LEAST_HALF_WIDTH;
    // The guessed look decides this, and never the chosen one, which must not change the race.
    if (look != TRACK_LOOK_PICTURE && circuit_is_thin(circuit)) {
        float width = width_for_line(circuit, source.scratch);
        if (width > 1.2f * circuit->width) {
            scale = TRACK_ROAD_WIDTH / width;
            plan->half_width = 0.5f * TRACK_ROAD_WIDTH;
        }
    }
    float most = WIDEST_WORLD / (float)int_max(plan->picture_width, plan->picture_height);
    float least = COURSE_SHORTEST_LAP / circuit->length;
    float wanted = asked > 0 ? asked : scale;
    plan->scale = float_clamp(wanted, least, most);
    if (asked > 0 && plan->scale != wanted) {
        track_warn(report, "scale %g makes the world too %s; using %.2f.", wanted,
                   wanted < least ? "small" : "large", plan->scale);
    }
    return look;
}
