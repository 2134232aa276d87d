// The pictures of a report: the picture itself, and the same faded, with the road picked out.
#pragma once

#include "track/import/reading.h"
#include "track/report.h"
#include "track/track.h"

// Each does nothing unless the report's backdrop_side is set, and leaves NULL pixels if there is no
// memory. With no picture, as for a stored plan, the preview is plain grass.
void backdrop_paint_preview(track_report_t *report, const picture_t *picture);

// Needs the preview. Picks out the track's road, or failing that `open`, which may be NULL too.
void backdrop_paint(track_report_t *report, const track_t *track, const reading_t *open);
