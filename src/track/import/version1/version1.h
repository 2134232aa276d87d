// The reader of version 1.0.0, whose courses records and recordings were made on. Its lap is one
// more reading, judged like the rest. Where it has the winning route and a clean edge, its course
// is used, so that the picture races bit for bit as it did. Nothing in this folder may change a
// result.
#pragma once

#include "track/course/course.h"
#include "track/import/reading.h"
#include "track/import/version1/survey.h"

typedef struct {
    raster_t raster;
    survey_t survey;
    bool has_lap;
    reading_t reading; // on the whole picture's sheet; without a lap, just the ends of an open road
} version1_t;

// Retouches the picture, and lives in the sheet's scratch memory.
version1_t *version1_read(picture_t *picture, const track_overrides_t *overrides,
                          const sheet_t *whole);

// Whether its course may stand for `chosen`. Its reading has been measured. If the road's colour
// `is_told`, the edge is as the owner asked for it.
bool version1_agrees(const version1_t *old, const reading_t *chosen, bool is_told);

// As plan_from_reading.
bool version1_plan(const version1_t *old, course_plan_t *plan, track_look_t *look,
                   const track_overrides_t *overrides, track_report_t *report, fault_t *fault);

// Sets the plan's edges, from the survey's road.
void version1_trace_edges(course_plan_t *plan, const survey_t *survey);
