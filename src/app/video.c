#include "app/video.h"

#include "platform/system/clock.h"

#include <string.h>
#include <time.h>

// The canvas is laid out for this until there is a screen.
enum { ABSENT_WIDTH = 1920, ABSENT_HEIGHT = 1080 };
// Rows of the canvas start on a cache line, which can make each this much longer.
enum { ROW_ALIGNMENT = 16, CANVAS_CAPACITY = CANVAS_MAX_PIXELS + ROW_ALIGNMENT * CANVAS_MAX_SIDE };
// After this many refreshes with a flip still pending, the game goes on unseen.
enum { FLIP_PATIENCE = 3 };

static bool hand_scaling_to_card(const video_t *screen) {
    const present_layout_t *layout = &screen->layout;
    if (layout->scale > 1 && !layout->scanlines) {
        rect_t to = layout->picture;
        display_scaling_t scaling = {
            to.width / layout->scale, to.height / layout->scale, to.x, to.y, to.width, to.height};
        return display_scale(screen->display, &scaling);
    }
    display_scale(screen->display, NULL);
    return false;
}

static void lay_out(video_t *screen) {
    display_mode_t mode = screen->status.mode;
    if (mode.width == 0) {
        mode = (display_mode_t){ABSENT_WIDTH, ABSENT_HEIGHT};
    }
    present_style_t style = screen->style;
    style.shape = style.shape ? style.shape : screen->status.shape;
    screen->layout = present_layout(mode.width, mode.height, mode.interlaced, &style);
    screen->card_scales = hand_scaling_to_card(screen);
    screen->canvas.width = screen->layout.canvas_width;
    screen->canvas.height = screen->layout.canvas_height;
    screen->canvas.stride = (screen->canvas.width + ROW_ALIGNMENT - 1) & -ROW_ALIGNMENT;
}

static present_layout_t surface_layout(const video_t *screen) {
    return screen->card_scales ? present_layout_unscaled(&screen->layout) : screen->layout;
}

static bool acquire(video_t *screen) {
    return display_acquire(screen->display, screen->status.generation, &screen->surface);
}

// A framebuffer is on show while it is written, so it gets one quick pass, which tears less.
static bool begin_bands(void *context) {
    video_t *screen = context;
    if (!screen->following && screen->layout.turns % 2 == 0 &&
        screen->status.kind != DISPLAY_FBDEV) {
        screen->following = acquire(screen);
    }
    return screen->following;
}

static void follow_band(void *context, const canvas_t *band, int thread) {
    const video_t *screen = context;
    present_layout_t layout = surface_layout(screen);
    present_band(&screen->presenter, &layout, band, &screen->surface, thread);
}

bool video_open(video_t *screen, const display_options_t *options, kernel_t kernel,
                const parallel_t *parallel, fault_t *fault) {
    *screen = (video_t){0};
    size_t canvas_bytes = CANVAS_CAPACITY * sizeof(uint32_t);
    size_t scratch_bytes = (size_t)parallel_threads(parallel) * PRESENT_SCRATCH_BYTES;
    if (!arena_create(&screen->arena, canvas_bytes + scratch_bytes)) {
        return fault_set(fault, "There is no memory for the picture. Close other programs.");
    }
    screen->display = display_open(options, fault);
    if (!screen->display) {
        arena_destroy(&screen->arena);
        return false;
    }
    screen->canvas.pixels = arena_take(&screen->arena, canvas_bytes);
    screen->presenter = (presenter_t){kernel, parallel, arena_take(&screen->arena, scratch_bytes)};
    screen->bands = (bands_t){parallel, begin_bands, follow_band, screen};
    screen->canvas.bands = &screen->bands;
    display_status(screen->display, &screen->status);
    lay_out(screen);
    return true;
}

void video_close(video_t *screen) {
    display_close(screen->display);
    arena_destroy(&screen->arena);
}

void video_set_style(video_t *screen, const present_style_t *style) {
    const present_style_t *old = &screen->style;
    if (style->rotation != old->rotation || style->shape != old->shape ||
        style->scanlines != old->scanlines || style->level != old->level ||
        memcmp(&style->margins, &old->margins, sizeof style->margins) != 0) {
        screen->style = *style;
        lay_out(screen);
    }
}

// A signal cuts it short, which only makes one frame early.
static void sleep_until(int64_t time) {
    struct timespec until = {(time_t)(time / CLOCK_SECOND), (long)(time % CLOCK_SECOND)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

static void follow_flips(video_t *screen) {
    pacer_t *pacer = &screen->pacer;
    display_flip_t flip =
        display_await_flip(screen->display, pacer->deadline + FLIP_PATIENCE * pacer->period);
    if (!flip.paced || !screen->status.showing) {
        pacer_run_free(pacer);
    } else if (flip.count != screen->flip.count) {
        pacer_shown(pacer, flip.time, CLOCK_SECOND * 1000 / screen->status.mode.millihertz);
    }
    screen->flip = flip;
}

pacer_frame_t video_wait(video_t *screen) {
    // Started here, so that the time spent loading is not played.
    if (screen->pacer.period == 0) {
        screen->tally.since = clock_now();
        pacer_start(&screen->pacer, screen->tally.since);
    }
    follow_flips(screen);
    sleep_until(pacer_plan(&screen->pacer, clock_now()));
    if (display_status(screen->display, &screen->status)) {
        lay_out(screen);
    }
    pacer_frame_t frame = pacer_begin(&screen->pacer, clock_now());
    screen->tally.ticks += frame.ticks;
    return frame;
}

void video_show(video_t *screen) {
    if (screen->following || acquire(screen)) {
        if (!screen->following) {
            present_layout_t layout = surface_layout(screen);
            present(&screen->presenter, &layout, &screen->canvas, &screen->surface);
        }
        display_submit(screen->display);
        screen->tally.frames++;
    }
    screen->following = false;
    pacer_end(&screen->pacer, clock_now());
}

video_pace_t video_pace(const video_t *screen) {
    // Ticks are played up to the refresh that the last frame was meant for.
    double seconds = (double)(screen->pacer.deadline - screen->tally.since) / (double)CLOCK_SECOND;
    return (video_pace_t){seconds, (double)screen->tally.ticks / seconds,
                          (double)screen->tally.frames / seconds};
}

image_t video_image(const video_t *screen) {
    const surface_t *surface = &screen->surface;
    return (image_t){(uint32_t *)surface->pixels, surface->width, surface->height};
}
