#include "platform/display/kms.h"

#include "platform/display/choice.h"
#include "platform/display/plane.h"
#include "platform/system/clock.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

// How long a flip may take, or be refused as busy, before the screen counts as lost.
#define FLIP_TIMEOUT (700 * CLOCK_MILLISECOND)

typedef struct {
    uint32_t handle, framebuffer;
    size_t size;
    surface_t surface;
} buffer_t;

typedef struct {
    output_t output;
    int fd;
    uint32_t crtc, connector;
    uint32_t tag; // on our flip events; one from an earlier output may still arrive
    buffer_t buffers[2];
    bool still; // it has only the first buffer
    int back;   // the buffer that is not on the screen
    bool atomic;
    plane_t plane;
    display_scaling_t place;
    bool busy;             // the last flip was refused with EBUSY
    int64_t waiting_since; // for a pending flip, or for the card to stop being busy
    uint32_t sequence;     // the refresh count at the last flip
} kms_t;

static bool create_buffer(int fd, const display_mode_t *mode, buffer_t *buffer) {
    struct drm_mode_create_dumb create = {
        .width = (uint32_t)mode->width, .height = (uint32_t)mode->height, .bpp = 32};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &create) != 0) {
        return false;
    }
    buffer->handle = create.handle;
    uint32_t handles[4] = {create.handle}, pitches[4] = {create.pitch}, offsets[4] = {0};
    struct drm_mode_map_dumb map = {.handle = create.handle};
    if (drmModeAddFB2(fd, create.width, create.height, DRM_FORMAT_XRGB8888, handles, pitches,
                      offsets, &buffer->framebuffer, 0) != 0 ||
        drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0) {
        return false;
    }
    void *pixels = mmap(NULL, (size_t)create.size, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_POPULATE, fd, (off_t)map.offset);
    if (pixels == MAP_FAILED) {
        return false;
    }
    buffer->size = (size_t)create.size;
    buffer->surface =
        (surface_t){pixels, mode->width, mode->height, (int)create.pitch, SURFACE_XRGB8888};
    return true;
}

static void destroy_buffer(int fd, const buffer_t *buffer) {
    if (buffer->size) {
        munmap(buffer->surface.pixels, buffer->size);
    }
    if (buffer->framebuffer) {
        drmModeRmFB(fd, buffer->framebuffer);
    }
    if (buffer->handle) {
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB, &(struct drm_mode_destroy_dumb){buffer->handle});
    }
}

static display_scaling_t whole_screen(const kms_t *kms) {
    const display_mode_t *mode = &kms->output.status.mode;
    return (display_scaling_t){mode->width, mode->height, 0, 0, mode->width, mode->height};
}

static bool kms_acquire(output_t *output, surface_t *surface) {
    const kms_t *kms = (kms_t *)output;
    *surface = kms->buffers[kms->back].surface;
    return !output->flip.pending;
}

static int flip(const kms_t *kms) {
    uint32_t framebuffer = kms->buffers[kms->back].framebuffer;
    if (kms->atomic) {
        return plane_commit(kms->fd, &kms->plane, framebuffer, &kms->place,
                            DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, kms->tag);
    }
    struct drm_mode_crtc_page_flip request = {.crtc_id = kms->crtc,
                                              .fb_id = framebuffer,
                                              .flags = DRM_MODE_PAGE_FLIP_EVENT,
                                              .user_data = kms->tag};
    return drmIoctl(kms->fd, DRM_IOCTL_MODE_PAGE_FLIP, &request) == 0 ? 0 : errno;
}

static void give_up(output_t *output) {
    output->health = output->flip.count == 0 ? OUTPUT_BAD_MODE : OUTPUT_LOST;
}

static void kms_submit(output_t *output, int64_t now) {
    kms_t *kms = (kms_t *)output;
    int error = flip(kms);
    if (error == 0 || !kms->busy) {
        kms->waiting_since = now;
    }
    kms->busy = error == EBUSY;
    if (error == 0) {
        output->flip.pending = true;
        kms->back = !kms->back;
    } else if (error == EBUSY) {
        // It may clear by the next frame. If the CRTC has lost its framebuffer, it never will.
        if (now - kms->waiting_since > FLIP_TIMEOUT) {
            give_up(output);
        }
    } else if (error == EACCES || error == ENODEV) {
        output->health = OUTPUT_LOST;
    } else if (kms->place.width != kms->place.source_width) {
        // The test commit promised more than the card can do.
        kms->plane.crisp = false;
        kms->place = whole_screen(kms);
        output->changed = true;
    } else {
        give_up(output);
    }
}

static void note_flip(kms_t *kms, const struct drm_event_vblank *event) {
    display_flip_t *flip = &kms->output.flip;
    flip->pending = false;
    // A driver with no refresh interrupt answers at once, and always with a sequence of 0.
    flip->paced = event->sequence != kms->sequence;
    flip->time = event->tv_sec * CLOCK_SECOND + event->tv_usec * INT64_C(1000);
    flip->count++;
    kms->sequence = event->sequence;
}

static void kms_collect(output_t *output, int64_t now) {
    kms_t *kms = (kms_t *)output;
    // Only flips are ever asked for, so all events have this size.
    struct drm_event_vblank event;
    ssize_t size;
    while ((size = read(kms->fd, &event, sizeof event)) == (ssize_t)sizeof event) {
        if (event.base.type == DRM_EVENT_FLIP_COMPLETE && event.user_data == kms->tag) {
            note_flip(kms, &event);
        }
    }
    if (size >= 0 || (errno != EAGAIN && errno != EINTR)) {
        output->health = OUTPUT_LOST;
    } else if (output->flip.pending && now - kms->waiting_since > FLIP_TIMEOUT) {
        give_up(output);
    }
}

static bool kms_scale(output_t *output, const display_scaling_t *scaling) {
    kms_t *kms = (kms_t *)output;
    bool accepted = scaling && kms->atomic && kms->plane.crisp &&
                    plane_commit(kms->fd, &kms->plane, kms->buffers[kms->back].framebuffer, scaling,
                                 DRM_MODE_ATOMIC_TEST_ONLY, 0) == 0;
    kms->place = accepted ? *scaling : whole_screen(kms);
    return accepted;
}

static void kms_blank(output_t *output) {
    const kms_t *kms = (kms_t *)output;
    drmModeSetCrtc(kms->fd, kms->crtc, 0, 0, 0, NULL, 0, NULL);
}

static void kms_close(output_t *output) {
    kms_t *kms = (kms_t *)output;
    destroy_buffer(kms->fd, &kms->buffers[0]);
    destroy_buffer(kms->fd, &kms->buffers[1]);
    free(kms);
}

// The CRTC that drives the connector now, or else the first that can; 0 if none can.
static uint32_t find_crtc(int fd, const drmModeConnector *connector, uint32_t taken) {
    drmModeRes *resources = drmModeGetResources(fd);
    uint32_t crtc = 0;
    for (int index = 0; resources && index < connector->count_encoders; index++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoders[index]);
        if (encoder && encoder->encoder_id == connector->encoder_id && encoder->crtc_id &&
            encoder->crtc_id != taken) {
            crtc = encoder->crtc_id;
        }
        for (int bit = 0; encoder && !crtc && bit < resources->count_crtcs; bit++) {
            crtc = encoder->possible_crtcs >> bit & 1 && resources->crtcs[bit] != taken
                       ? resources->crtcs[bit]
                       : 0;
        }
        drmModeFreeEncoder(encoder);
    }
    drmModeFreeResources(resources);
    return crtc;
}

static drmModeModeInfo *find_timings(const drmModeConnector *connector,
                                     const display_mode_t *mode) {
    for (int index = 0; index < connector->count_modes; index++) {
        display_mode_t listed = card_describe_mode(&connector->modes[index]);
        if (choice_same_mode(&listed, mode) && listed.shape == mode->shape) {
            return &connector->modes[index];
        }
    }
    return NULL;
}

static void remember_console(card_t *card, uint32_t crtc, uint32_t connector) {
    drmModeCrtc *console = card->console_connector ? NULL : drmModeGetCrtc(card->fd, crtc);
    if (console) {
        card->console = *console;
        card->console_connector = connector;
    }
    drmModeFreeCrtc(console);
}

// The legacy call serves atomic drivers too, and there the kernel also frees the CRTC from other
// connectors and retrains a bad link, which an atomic commit would leave to us.
static bool set_mode(kms_t *kms, card_t *card, drmModeConnector *connector) {
    const display_mode_t *mode = &kms->output.status.mode;
    drmModeModeInfo *timings = find_timings(connector, mode);
    kms->crtc = find_crtc(kms->fd, connector, kms->still ? card->main_crtc : 0);
    if (!timings || !kms->crtc) {
        errno = EINVAL;
        return false;
    }
    card->main_crtc = kms->still ? card->main_crtc : kms->crtc;
    remember_console(card, kms->crtc, connector->connector_id);
    return create_buffer(kms->fd, mode, &kms->buffers[0]) &&
           (kms->still || create_buffer(kms->fd, mode, &kms->buffers[1])) &&
           drmModeSetCrtc(kms->fd, kms->crtc, kms->buffers[0].framebuffer, 0, 0,
                          &connector->connector_id, 1, timings) == 0;
}

static void describe(const display_report_t *report, display_status_t *status) {
    const display_connector_t *connector = &report->connectors[report->choice.connector];
    const display_card_t *card = &report->cards[connector->card];
    const display_mode_t *mode = &connector->modes[report->choice.mode];
    *status = (display_status_t){.showing = true,
                                 .kind = DISPLAY_DRM,
                                 .mode = *mode,
                                 .shape = choice_shape(mode, connector->television),
                                 .hdmi_port = connector->hdmi_port};
    choice_offer(report, status);
    snprintf(status->description, sizeof status->description, "%s on %s (%s), %s: %s",
             connector->name, card->path, card->driver, display_mode_name(mode).text,
             report->choice.why);
}

static uint64_t connector_value(const kms_t *kms, const char *name, uint64_t if_absent) {
    uint64_t value = if_absent;
    card_property(kms->fd, kms->connector, DRM_MODE_OBJECT_CONNECTOR, name, &value);
    return value;
}

// A Pi shrinks each plane to fit the margins in video=, so that no scale is a whole number.
static bool has_driver_margins(const kms_t *kms) {
    return connector_value(kms, "left margin", 0) || connector_value(kms, "right margin", 0) ||
           connector_value(kms, "top margin", 0) || connector_value(kms, "bottom margin", 0);
}

// Cards on SPI and USB, and virtual ones, send only what they are told has changed.
static void kms_submit_still(output_t *output, int64_t now) {
    const kms_t *kms = (kms_t *)output;
    (void)now;
    drmModeDirtyFB(kms->fd, kms->buffers[0].framebuffer, NULL, 0);
}

static kms_t *open_on(card_t *card, const display_report_t *report, display_choice_t choice,
                      bool still) {
    static const output_table_t tables[] = {
        {kms_acquire, kms_submit, kms_close, kms_collect, kms_scale, kms_blank},
        {kms_acquire, kms_submit_still, kms_close, .blank = kms_blank}};
    kms_t *kms = malloc(sizeof *kms);
    if (!kms) {
        return NULL;
    }
    const display_connector_t *screen = &report->connectors[choice.connector];
    *kms = (kms_t){.output = {.table = &tables[still],
                              .status.mode = screen->modes[choice.mode],
                              .events = card->fd},
                   .fd = card->fd,
                   .connector = screen->id,
                   .tag = ++card->outputs,
                   .still = still,
                   .back = !still};
    drmModeConnector *connector = drmModeGetConnectorCurrent(card->fd, kms->connector);
    bool set = connector && set_mode(kms, card, connector);
    int error = errno;
    drmModeFreeConnector(connector);
    if (!set) {
        kms_close(&kms->output);
        errno = error;
        return NULL;
    }
    return kms;
}

output_t *kms_open_still(card_t *card, const display_report_t *report, display_choice_t choice) {
    return (output_t *)open_on(card, report, choice, true);
}

output_t *kms_open(card_t *card, const display_report_t *report) {
    kms_t *kms = open_on(card, report, report->choice, false);
    if (!kms) {
        return NULL;
    }
    describe(report, &kms->output.status);
    uint32_t shown = kms->buffers[0].framebuffer;
    kms->place = whole_screen(kms);
    kms->atomic =
        card->atomic && plane_find(card->fd, shown, &kms->plane) &&
        plane_commit(card->fd, &kms->plane, shown, &kms->place, DRM_MODE_ATOMIC_TEST_ONLY, 0) == 0;
    kms->plane.crisp = kms->plane.crisp && !has_driver_margins(kms);
    return &kms->output;
}

bool kms_is_stale(const output_t *output) {
    const kms_t *kms = (const kms_t *)output;
    drmModeCrtc *crtc = drmModeGetCrtc(kms->fd, kms->crtc);
    display_mode_t mode = {0};
    if (crtc && crtc->mode_valid) {
        mode = card_describe_mode(&crtc->mode);
    }
    drmModeFreeCrtc(crtc);
    return !choice_same_mode(&mode, &output->status.mode) ||
           connector_value(kms, "CRTC_ID", kms->crtc) != kms->crtc ||
           connector_value(kms, "link-status", DRM_MODE_LINK_STATUS_GOOD) ==
               DRM_MODE_LINK_STATUS_BAD;
}
