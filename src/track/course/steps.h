// The steps of course_build, in the order they are taken.
#pragma once

#include "track/course/course.h"

typedef struct {
    const course_plan_t *plan;
    const track_overrides_t *overrides;
    track_report_t *report;
    track_t *track;
    arena_t *scratch;
    loop_t centre; // the plan's, until the start is chosen
} course_t;

// Makes `centre` begin at the start line and run in the direction of the race.
void course_choose_start(course_t *course);

// Fills in each node's racing line.
void course_plan_line(const course_t *course);

// The grid, checkpoints, ramps and bus stops.
void course_place_features(const course_t *course);

// How much the line turns between two points, left and right alike, in about radians.
float course_bending(loop_t centre, int from, int to);

// Whether another stretch of the lap crosses or merges near this point.
bool course_is_crossed(loop_t centre, int index);

// The point of `centre` nearest to a place that the .ini file gives for `key`, with a warning if
// that is far from the road.
int course_locate(const course_t *course, vec2_t place, const char *key);
