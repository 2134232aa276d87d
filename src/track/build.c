#include "track/build.h"

#include "base/hash.h"
#include "track/course/steps.h"
#include "track/course/surface.h"
#include "track/import/backdrop.h"
#include "track/import/retouch.h"

#include <stdlib.h>
#include <string.h>

enum { CLEAR_GROUND = 0x4c9a40, CENTRE_SMOOTHING = 2, LEAST_NODES = 48 };

static bool no_memory(fault_t *fault) {
    return fault_set(fault, "there is not enough memory for it. Scale the picture down.");
}

// Paint programs leave different colours under clear pixels.
static void forget_hidden_colours(image_t *picture) {
    uint32_t *end = picture->pixels + picture->width * picture->height;
    for (uint32_t *pixel = picture->pixels; pixel < end; pixel++) {
        if (*pixel >> 24 == 0) {
            *pixel = 0;
        }
    }
}

static void lay_on_grass(image_t *picture) {
    uint32_t *end = picture->pixels + picture->width * picture->height;
    for (uint32_t *pixel = picture->pixels; pixel < end; pixel++) {
        uint32_t alpha = *pixel >> 24, mixed = 0xff000000;
        if (alpha < 255) {
            for (int shift = 0; shift < 24; shift += 8) {
                uint32_t over = *pixel >> shift & 0xff, under = CLEAR_GROUND >> shift & 0xff;
                mixed |= (over * alpha + under * (255 - alpha)) / 255 << shift;
            }
            *pixel = mixed;
        }
    }
}

// Everything that changes the race, and nothing that only changes how it looks.
static uint64_t identify(const image_t *picture, const track_overrides_t *overrides) {
    uint64_t id = hash_number(HASH_START, (uint64_t)picture->width);
    id = hash_bytes(id, picture->pixels,
                    sizeof(uint32_t) * (size_t)(picture->width * picture->height));
    id = hash_bytes(id, &overrides->scale, sizeof overrides->scale);
    id = hash_number(id, overrides->direction == TRACK_DIRECTION_ANTICLOCKWISE);
    id = hash_number(id, (uint64_t)overrides->laps);
    id = hash_bytes(id, &overrides->start, overrides->has_start ? sizeof(vec2_t) : 0);
    id = hash_number(id, overrides->has_road_colour ? overrides->road_colour + 1 : 0);
    id = hash_number(id, overrides->has_grey_tolerance ? overrides->grey_tolerance + 1 : 0);
    id = hash_number(id, overrides->has_ramps);
    return hash_bytes(id, overrides->ramps, sizeof(vec2_t) * (size_t)overrides->ramp_count);
}

static loop_t space_evenly(loop_t line, arena_t *scratch) {
    int count = int_max(float_round(loop_length(line) / TRACK_NODE_SPACING), LEAST_NODES);
    return loop_resample(line, count, scratch);
}

static void lay_centre(course_t *course) {
    loop_t line = loop_restart(course->survey->circuit.centre, 0, false, course->scratch);
    for (int i = 0; i < line.count; i++) {
        line.points[i] = vec2_scale(line.points[i], course->track->scale);
    }
    line = space_evenly(line, course->scratch);
    // A pen's wobble is not meant as a bend.
    bool is_pen_line = course->half_width > COURSE_LEAST_HALF_WIDTH;
    loop_smooth(line, is_pen_line ? 2 * CENTRE_SMOOTHING : CENTRE_SMOOTHING, course->scratch);
    // The road is widened about this line, and has to stay in the picture.
    vec2_t size = course->track->size;
    float inset = float_min(course->half_width, float_min(size.x, size.y) / 4);
    for (int i = 0; i < line.count; i++) {
        line.points[i] = vec2(float_clamp(line.points[i].x, inset, size.x - inset),
                              float_clamp(line.points[i].y, inset, size.y - inset));
    }
    course->centre = space_evenly(line, course->scratch);
}

static void fill_nodes(const course_t *course) {
    track_t *track = course->track;
    track->node_count = course->centre.count;
    track->length = loop_length(course->centre);
    for (int i = 0; i < track->node_count; i++) {
        vec2_t centre = course->centre.points[i];
        track->nodes[i] = (track_node_t){centre, loop_along(course->centre, i), centre,
                                         float_max(-track_edge_distance(track, centre), 1)};
    }
}

static void warn_of_guesses(const course_t *course) {
    const circuit_t *circuit = &course->survey->circuit;
    if (circuit->bridged) {
        track_warn(course->report,
                   "a gap near x=%d, y=%d was bridged. Join the road there to choose how.",
                   float_round(circuit->bridge.x), float_round(circuit->bridge.y));
    }
    if (circuit->dashed) {
        track_warn(course->report, "the road is drawn in dashes, which were joined. If that went "
                                   "wrong, draw it as one line.");
    }
    if (circuit->share_of_piece < 0.6f) {
        track_warn(course->report,
                   "the lap uses only about %d%% of the road. If that is wrong, look for a gap, or "
                   "for stretches that touch.",
                   float_round(100 * circuit->share_of_piece));
    } else if (circuit->share_of_road < 0.3f) {
        track_warn(course->report,
                   "the lap is only a small part of what is drawn in its colour. If "
                   "it is the wrong loop, look for a gap in the right one.");
    }
    if (course->half_width == COURSE_LEAST_HALF_WIDTH &&
        circuit->narrowest * course->track->scale < 1.7f * COURSE_LEAST_HALF_WIDTH) {
        track_warn(course->report, "part of the road is too narrow for two buses, and was widened. "
                                   "Draw it wider, or set a larger scale.");
    }
}

static bool lay_course(course_t *course, fault_t *fault) {
    track_t *track = course->track;
    course_choose_scale(course);
    float lap = course->survey->circuit.length * track->scale;
    if (lap > COURSE_LONGEST_LAP) {
        return fault_set(fault, "a lap would take a quarter of an hour or more. Draw a shorter or "
                                "a wider road, or set a smaller scale in its .ini file.");
    }
    if (lap < COURSE_SHORTEST_LAP - 1) {
        return fault_set(fault, "the only loop is tiny beside the picture. Draw it larger.");
    }
    lay_centre(course);
    track->surface = surface_create(course->survey, track);
    track->nodes = calloc((size_t)course->centre.count, sizeof *track->nodes);
    if (!track->surface || !track->nodes) {
        return no_memory(fault);
    }
    surface_widen(track, course->centre, course->half_width);
    course_choose_start(course);
    fill_nodes(course);
    course_plan_line(course);
    course_furnish(course);
    warn_of_guesses(course);
    return true;
}

// Leaves the picture's pixels to the caller.
static bool understand(track_t *track, const track_overrides_t *overrides, track_report_t *report,
                       fault_t *fault) {
    arena_t scratch;
    if (!arena_create(&scratch, survey_scratch_bytes(&track->picture))) {
        return no_memory(fault);
    }
    // A road_colour was picked from the picture as it is.
    if (!overrides->has_road_colour) {
        retouch_picture(&track->picture, &scratch);
    }
    survey_t survey;
    course_t course = {&survey, &track->picture, overrides, report, track, &scratch};
    bool found = survey_picture(&survey, &track->picture, overrides, &scratch, fault) &&
                 lay_course(&course, fault);
    report->has_gap = survey.has_gap;
    memcpy(report->gap, survey.open.ends, sizeof report->gap);
    if (report->wants_backdrop) {
        report->backdrop = backdrop_paint(&track->picture, &survey, found ? track : NULL);
    }
    arena_destroy(&scratch);
    return found;
}

track_t *track_build(image_t picture, const track_overrides_t *overrides, track_report_t *report,
                     fault_t *fault) {
    static const track_overrides_t no_overrides;
    track_report_t unwanted = {0};
    overrides = overrides ? overrides : &no_overrides;
    report = report ? report : &unwanted;
    report->width = picture.width;
    report->height = picture.height;
    track_t *track = calloc(1, sizeof *track);
    if (!track) {
        free(picture.pixels);
        no_memory(fault);
        return NULL;
    }
    track->picture = picture;
    forget_hidden_colours(&track->picture);
    track->id = identify(&track->picture, overrides);
    if (!understand(track, overrides, report, fault)) {
        track_free(track);
        return NULL;
    }
    track->laps = overrides->laps;
    memcpy(track->title, overrides->title, sizeof track->title);
    if (track->look == TRACK_LOOK_PICTURE) {
        lay_on_grass(&track->picture);
    } else {
        free(track->picture.pixels);
        track->picture.pixels = NULL;
    }
    return track;
}

void track_free(track_t *track) {
    if (track) {
        free(track->picture.pixels);
        free(track->nodes);
        free(track->surface);
        free(track);
    }
}
