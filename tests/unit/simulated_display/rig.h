// The frame loop, running on the simulated kernel. The finder's steps are taken between frames
// instead of on a thread, so every run is the same.
#pragma once

#include "app/video.h"
#include "platform/system/clock.h"
#include "tests/support/check.h"
#include "tests/unit/simulated_display/kernel.h"

typedef struct {
    video_t screen;
    int64_t frame_cost;
    bool hotplug;  // set it to announce a change
    bool followed; // the last painted frame was presented band by band
    int frames, ticks, hotplug_steps;
} rig_t;

extern rig_t rig;

// Removes all the devices.
void rig_reset(void);
// An HDMI screen with one mode.
sim_connector_t *rig_plug(int card, int width, int height, double hertz);

void rig_open(display_kind_t kind);
// Checks that no descriptor or buffer is left.
void rig_close(void);

void rig_run(double seconds);
// Fails unless a frame reaches this card's screen within two seconds, with the game at full speed.
void rig_await_picture(const sim_card_t *card);

// Scaling is slow under the sanitizers, so only the frames of this function are really painted.
void rig_paint(void);
// What those frames have on the canvas.
uint32_t rig_colour(int x, int y);
