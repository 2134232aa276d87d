#include "track/import/plan.h"

enum { CENTRE_SMOOTHING = 2, LEAST_NODES = 48 };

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

bool plan_lay_centre(course_plan_t *plan, track_look_t *look, plan_source_t source,
                     track_report_t *report, fault_t *fault) {
    *look = plan_choose_scale(plan, source, report);
    float lap = source.circuit->length * plan->scale;
    if (lap > COURSE_LONGEST_LAP) {
        return fault_set(fault, "a lap would take a quarter of an hour or more. Draw a shorter or "
                                "a wider road, or set a smaller scale in its .ini file.");
    }
    if (lap < COURSE_SHORTEST_LAP - 1) {
        return fault_set(fault, "the only loop is tiny beside the picture. Draw it larger.");
    }
    lay_centre(plan, source.circuit->centre, source.scratch);
    if (plan->half_width > COURSE_LEAST_HALF_WIDTH) {
        plan->is_marked = NULL; // nothing is painted on a pen line
    } else if (source.circuit->narrowest * plan->scale < 1.7f * COURSE_LEAST_HALF_WIDTH) {
        track_warn(report, "part of the road is too narrow for two buses, and was widened. "
                           "Draw it wider, or set a larger scale.");
    }
    return true;
}

typedef struct {
    const sheet_t *sheet;
    uint32_t colour;
} road_paint_t;

static bool is_marked(const course_plan_t *plan, vec2_t place) {
    const road_paint_t *paint = plan->context;
    uint32_t colour =
        sheet_colour(paint->sheet, vec2_scale(place, 1 / (plan->scale * paint->sheet->unit)));
    return sheet_difference(colour, paint->colour) > PLAN_MARKING_CONTRAST;
}

// The median of each channel, to one side of any line down the middle.
static uint32_t road_colour(const reading_t *reading, float *room) {
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        for (int i = 0; i < reading->line.count; i++) {
            vec2_t at = vec2_step(reading->line.points[i], vec2_right(loop_along(reading->line, i)),
                                  reading->half_widths[i] / 2);
            room[i] = (float)(sheet_colour(reading->sheet, at) >> shift & 0xff);
        }
        colour |= (uint32_t)reading_percentile(room, reading->line.count, 0.5f) << shift;
    }
    return colour;
}

static void lay_widths(course_plan_t *plan, const reading_t *reading) {
    enum { REACH = 4 }; // nodes each way that a width is averaged over
    int count = plan->centre.count;
    float scale = plan->scale * reading->sheet->unit;
    plan->half_widths = ARENA_NEW(reading->sheet->grid.scratch, float, count);
    for (int i = 0; i < count; i++) {
        for (int near = i - REACH; near <= i + REACH; near++) {
            float half = reading->half_widths[int_wrap(near, count) * reading->line.count / count];
            plan->half_widths[i] += half * scale / (2 * REACH + 1);
        }
    }
}

bool plan_from_reading(course_plan_t *plan, track_look_t *look, const reading_t *reading,
                       const picture_t *picture, const track_overrides_t *overrides,
                       track_report_t *report, fault_t *fault) {
    const sheet_t *sheet = reading->sheet;
    arena_t *scratch = sheet->grid.scratch;
    int count = reading->line.count;
    float *room = ARENA_NEW(scratch, float, count);
    road_paint_t *paint = ARENA_NEW(scratch, road_paint_t, 1);
    *paint = (road_paint_t){sheet, road_colour(reading, room)};
    *plan = (course_plan_t){
        float_round((float)sheet->image.width * sheet->unit),
        float_round((float)sheet->image.height * sheet->unit), .is_marked = is_marked,
        .context = paint,
        .to_picture = projection_chain(projection_of_scale(1 / sheet->unit), sheet->to_picture)};
    circuit_t circuit = {loop_restart(reading->line, 0, false, scratch),
                         reading->length * sheet->unit, reading->width * sheet->unit};
    for (int i = 0; i < count; i++) {
        circuit.centre.points[i] = vec2_scale(circuit.centre.points[i], sheet->unit);
        room[i] = 2 * reading->half_widths[i] * sheet->unit;
    }
    circuit.narrowest = reading_percentile(room, count, 0.025f);
    raster_t raster = raster_of_image(sheet->image);
    palette_t palette = palette_of(&raster, (frame_t){0}, scratch);
    bool has_scenery =
        !reading->is_outlined &&
        palette_is_rich(&palette, reading->length * reading->width / (float)sheet->grid.count);
    float most =
        has_scenery ? PLAN_BLOCKY_SCALE * (float)picture->image.width / (float)picture->width : 0;
    if (!plan_lay_centre(plan, look, (plan_source_t){&circuit, most, overrides->scale, scratch},
                         report, fault)) {
        return false;
    }
    lay_widths(plan, reading);
    return true;
}
