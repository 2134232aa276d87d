// The picture, faded, with what was taken for road picked out: the ground for an explanation.
#pragma once

#include "track/import/survey.h"

// About 1200 pixels on its longer side. `track` is NULL for a refused picture, and `survey` for a
// stored plan. The caller frees the pixels, which are NULL if there is no memory.
image_t backdrop_paint(const track_report_t *report, const survey_t *survey, const track_t *track);
