#include "tests/unit/simulated_display/rig.h"

#include "platform/display/output.h"
#include "platform/system/device_watch.h"

rig_t rig;

static device_watch_step_fn *finder_step;
static void *finder;
static int64_t finder_due;
static bool painting;

__typeof__(device_watch_start) __wrap_device_watch_start;
__typeof__(device_watch_wake) __wrap_device_watch_wake, __wrap_device_watch_stop;
output_t *__wrap_window_open(int width, int height, fault_t *fault);
void __real_present(const presenter_t *presenter, const present_layout_t *layout,
                    const canvas_t *canvas, const surface_t *surface);
void __wrap_present(const presenter_t *presenter, const present_layout_t *layout,
                    const canvas_t *canvas, const surface_t *surface);

device_watch_t *__wrap_device_watch_start(const char *subsystem, device_watch_step_fn *step,
                                          void *context) {
    assert_string_equal(subsystem, "drm");
    finder_step = step;
    finder = context;
    finder_due = step(context, sim.now, false);
    return context;
}

void __wrap_device_watch_wake(device_watch_t *watch) {
    (void)watch;
    finder_due = sim.now;
}

void __wrap_device_watch_stop(device_watch_t *watch) {
    (void)watch;
}

output_t *__wrap_window_open(int width, int height, fault_t *fault) {
    fault_set(fault, "There is no desktop for a window of %dx%d.", width, height);
    return NULL;
}

// Drawing on a buffer that is on the screen, or on its way there, would tear.
static void check_is_hidden(const surface_t *surface) {
    for (const sim_card_t *card = sim.cards; card < sim.cards + SIM_CARDS; card++) {
        for (uint32_t index = 0; index < SIM_BUFFERS; index++) {
            if (card->buffers[index].used && card->buffers[index].pixels == surface->pixels) {
                assert_int_not_equal(card->framebuffer, index + 1);
                assert_int_not_equal(card->flip.framebuffer, index + 1);
            }
        }
    }
}

void __wrap_present(const presenter_t *presenter, const present_layout_t *layout,
                    const canvas_t *canvas, const surface_t *surface) {
    check_is_hidden(surface);
    assert_true(layout->screen_width <= surface->width && layout->screen_height <= surface->height);
    if (painting) {
        __real_present(presenter, layout, canvas, surface);
    }
}

void rig_reset(void) {
    sim = (sim_t){.now = 100 * CLOCK_SECOND};
    rig = (rig_t){.frame_cost = 3 * CLOCK_MILLISECOND};
}

sim_connector_t *rig_plug(int card, int width, int height, double hertz) {
    sim_connector_t *screen = sim_add_connector(card, DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED);
    sim_add_mode(screen, width, height, hertz, 0);
    return screen;
}

void rig_open(display_kind_t kind) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    fault_t fault;
    assert_true(video_open(&rig.screen, &(display_options_t){kind}, kernel_best(), NULL, &fault));
}

void rig_close(void) {
    video_close(&rig.screen);
    assert_int_equal(sim.descriptors, 0);
    for (int index = 0; index < SIM_CARDS * SIM_BUFFERS; index++) {
        assert_false(sim.cards[index / SIM_BUFFERS].buffers[index % SIM_BUFFERS].used);
    }
}

uint32_t rig_colour(int x, int y) {
    return ((uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca6bU) >> 8;
}

static void paint_band(const void *context, const canvas_t *band) {
    (void)context;
    rig.followed = rig.screen.following;
    if (rig.followed) {
        check_is_hidden(&rig.screen.surface);
    }
    for (int y = band->above; y < canvas_end_row(band); y++) {
        for (int x = 0; x < band->width; x++) {
            canvas_row(band, y)[x] = rig_colour(x, y);
        }
    }
}

static void run_frame(void) {
    if (sim.now >= finder_due || rig.hotplug) {
        finder_due = finder_step(finder, sim.now, rig.hotplug);
        rig.hotplug = false;
        rig.hotplug_steps++;
    }
    rig.ticks += video_wait(&rig.screen).ticks;
    rig.frames++;
    if (painting) {
        bands_draw(&rig.screen.canvas, paint_band, NULL);
    }
    sim.now += rig.frame_cost;
    video_show(&rig.screen);
}

void rig_run(double seconds) {
    for (int64_t end = sim.now + (int64_t)(seconds * 1e9); sim.now < end;) {
        run_frame();
    }
}

void rig_await_picture(const sim_card_t *card) {
    int64_t start = sim.now;
    int ticks = rig.ticks;
    uint64_t shown;
    do {
        assert_true(sim.now - start < 2 * CLOCK_SECOND);
        run_frame();
        shown = rig.screen.flip.count;
        run_frame();
    } while (rig.screen.flip.count <= shown || card->framebuffer < 1 ||
             card->framebuffer > SIM_BUFFERS);
    assert_near(rig.ticks - ticks, (double)(sim.now - start) * 60 / 1e9, 2);
}

void rig_paint(void) {
    painting = true;
    run_frame();
    painting = false;
    video_wait(&rig.screen); // for the flip
}
