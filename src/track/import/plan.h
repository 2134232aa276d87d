// From the lap that was found in a picture to a course's plan, in world pixels.
#pragma once

#include "track/course/course.h"
#include "track/import/circuit.h"
#include "track/import/reading.h"

enum {
    PLAN_BLOCKY_SCALE = 8, // a picture enlarged more than this looks better dressed
    PLAN_MARKING_CONTRAST = 56,
};

typedef struct {
    const circuit_t *circuit; // only its line, length and widths are used
    float most_for_picture;   // the largest scale at which the picture is worth showing; 0 for none
    float asked_scale;        // by NAME.ini, or 0
    arena_t *scratch;
} plan_source_t;

// The road is built from the reading's line and widths, so its edge is smooth. The plan lives in
// the sheet's scratch memory. `look` is the one that suits the picture. False, with the reason, if
// the lap is too long or too short to race.
bool plan_from_reading(course_plan_t *plan, track_look_t *look, const reading_t *reading,
                       const picture_t *picture, const track_overrides_t *overrides,
                       track_report_t *report, fault_t *fault);

// The first step of that: sets the scale, half_width and centre of a plan that has its size.
bool plan_lay_centre(course_plan_t *plan, track_look_t *look, plan_source_t source,
                     track_report_t *report, fault_t *fault);

// Sets the plan's scale and half_width, and returns the look.
track_look_t plan_choose_scale(course_plan_t *plan, plan_source_t source, track_report_t *report);
