// The frame-time overlay: two seconds of frames as figures and as a graph.
#pragma once

#include "cabinet/ui/ui.h"

enum { OVERLAY_FRAMES = 120 };

// Ready when zeroed.
typedef struct {
    float work_ms[OVERLAY_FRAMES], interval_ms[OVERLAY_FRAMES];
    int next, count;
} overlay_t;

void overlay_note(overlay_t *overlay, float work_ms, float interval_ms);
void overlay_draw(const overlay_t *overlay, const ui_t *ui, int trackers);
