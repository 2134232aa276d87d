// The steps from a surveyed circuit to a course that can be raced, in the order they are taken.
#pragma once

#include "track/build.h"
#include "track/import/survey.h"

enum {
    COURSE_LEAST_HALF_WIDTH = 46, // narrower road is widened: two buses must pass
    COURSE_SHORTEST_LAP = 1200,
    COURSE_LONGEST_LAP = 500000,
};

typedef struct {
    const survey_t *survey;
    const image_t *picture;
    const track_overrides_t *overrides;
    track_report_t *report;
    track_t *track;
    arena_t *scratch;
    float half_width; // that the whole lap is widened to, at least
    loop_t centre;    // in the world, a point to each node
} course_t;

// Sets the track's look, scale and size, and half_width.
void course_choose_scale(course_t *course);

// Makes `centre` begin at the start line and run in the direction of the race.
void course_choose_start(course_t *course);

// Fills in each node's racing line.
void course_plan_line(const course_t *course);

// The grid, checkpoints, ramps and bus stops.
void course_furnish(const course_t *course);

// How much the line turns between two points, left and right alike, in about radians.
float course_bending(loop_t centre, int from, int to);

// Whether another stretch of the lap crosses or merges near this point.
bool course_is_crossed(loop_t centre, int index);

// The point of `centre` nearest to a place that the .ini file gives for `key`, with a warning if
// that is far from the road.
int course_locate(const course_t *course, vec2_t place, const char *key);
