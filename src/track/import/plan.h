// From the circuit that was found in a picture to a course's plan, in world pixels.
#pragma once

#include "track/course/course.h"
#include "track/import/survey.h"

// The plan lives in the survey's scratch memory, and refers to the survey. `look` is the one that
// suits the picture. False, with the reason, if the lap is too long or too short to race.
bool plan_from_survey(course_plan_t *plan, track_look_t *look, const survey_t *survey,
                      const track_overrides_t *overrides, track_report_t *report, fault_t *fault);

// Sets the plan's scale and half_width, and returns the look.
track_look_t plan_choose_scale(course_plan_t *plan, const survey_t *survey, float asked,
                               track_report_t *report);

// Sets the plan's edges, from the survey's road.
void plan_trace_edges(course_plan_t *plan, const survey_t *survey);
