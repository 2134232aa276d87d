// A display, a canvas that fits it, the scaler and the pacer, joined up. A frame goes:
//
//     pacer_frame_t frame = video_wait(screen);
//     ... read the controls, run frame.ticks ticks, draw on screen->canvas ...
//     video_show(screen);
//
// A picture that is drawn by bands_draw goes to the screen band by band, and must be complete.
// With no screen the same loop runs at 60 Hz. Headless commands leave out video_wait.
#pragma once

#include "base/arena.h"
#include "gfx/bands.h"
#include "gfx/present.h"
#include "platform/display/display.h"
#include "platform/display/pacer.h"

// Others may read these fields, and call display_wish, display_blank and display_next_key.
typedef struct {
    display_t *display;
    display_status_t status; // as of the last video_wait; watch its generation
    canvas_t canvas;         // always valid; video_wait and video_set_style may resize it
    present_style_t style;
    present_layout_t layout;
    bool card_scales; // the card enlarges the picture, not the processor
    presenter_t presenter;
    bands_t bands;  // the canvas's
    bool following; // this frame's bands are being presented as they are drawn
    pacer_t pacer;
    display_flip_t flip;
    surface_t surface; // the last one shown
    struct {
        int64_t since, ticks, frames; // frames that were handed to the screen
    } tally;
    arena_t arena;
} video_t;

// Fails as display_open does. `parallel` may be NULL, and must outlive the screen, which must
// not be moved.
bool video_open(video_t *screen, const display_options_t *options, kernel_t kernel,
                const parallel_t *parallel, fault_t *fault);
void video_close(video_t *screen);

// Cheap if nothing has changed. A shape of 0 takes the display's own guess.
void video_set_style(video_t *screen, const present_style_t *style);

// Sleeps until it is time to make the next frame: never much longer than a refresh or two.
pacer_frame_t video_wait(video_t *screen);
void video_show(video_t *screen);

// The averages since the first video_wait.
typedef struct {
    double seconds, ticks_a_second, frames_a_second;
} video_pace_t;
video_pace_t video_pace(const video_t *screen);

// The last frame shown, opaque. Only for DISPLAY_MEMORY, which owns the pixels.
image_t video_image(const video_t *screen);
