#include "platform/display/card.h"

#include "base/count.h"
#include "base/surface.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

// Numbers follow the order of probing, and may leave gaps.
enum { CARD_NUMBERS = 16 };

// As the kernel spells them in video= and in /sys, by DRM_MODE_CONNECTOR_*.
static const char *const connector_kinds[] = {
    "Unknown", "VGA",       "DVI-I", "DVI-D", "DVI-A",     "Composite", "SVIDEO",
    "LVDS",    "Component", "DIN",   "DP",    "HDMI-A",    "HDMI-B",    "TV",
    "eDP",     "Virtual",   "DSI",   "DPI",   "Writeback", "SPI",       "USB"};

static int declared_shape(uint32_t flags) {
    switch (flags & DRM_MODE_FLAG_PIC_AR_MASK) {
    case DRM_MODE_FLAG_PIC_AR_4_3:
        return 1333;
    case DRM_MODE_FLAG_PIC_AR_16_9:
        return 1778;
    default:
        return 0;
    }
}

display_mode_t card_describe_mode(const drmModeModeInfo *mode) {
    bool interlaced = mode->flags & DRM_MODE_FLAG_INTERLACE;
    // From the timings, because `vrefresh` is rounded, and for interlace may count whole frames.
    int64_t dots = (int64_t)mode->htotal * mode->vtotal * (mode->vscan > 1 ? mode->vscan : 1) *
                   (mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1);
    int64_t rate = dots ? (mode->clock * INT64_C(1000000) * (1 + interlaced) + dots / 2) / dots : 0;
    return (display_mode_t){
        .width = mode->hdisplay,
        .height = mode->vdisplay,
        // Panels on SPI and USB make up their timings.
        .millihertz = rate >= 10000 && rate <= 1000000 ? (int)rate : 60000,
        .interlaced = interlaced,
        .preferred = mode->type & DRM_MODE_TYPE_PREFERRED,
        .booted = mode->type & DRM_MODE_TYPE_USERDEF,
        .shape = declared_shape(mode->flags),
    };
}

static void describe_connector(const drmModeConnector *from, display_connector_t *to) {
    uint32_t type = from->connector_type;
    *to = (display_connector_t){
        .id = from->connector_id,
        .state = from->connection == DRM_MODE_CONNECTED      ? CONNECTOR_CONNECTED
                 : from->connection == DRM_MODE_DISCONNECTED ? CONNECTOR_UNPLUGGED
                                                             : CONNECTOR_UNKNOWN,
        .television = type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
                      type == DRM_MODE_CONNECTOR_Component || type == DRM_MODE_CONNECTOR_TV,
        .hdmi_port = type == DRM_MODE_CONNECTOR_HDMIA ? (int)from->connector_type_id - 1 : -1,
        .width_mm = (int)from->mmWidth,
        .height_mm = (int)from->mmHeight,
    };
    snprintf(to->name, sizeof to->name, "%s-%u",
             connector_kinds[type < COUNT_OF(connector_kinds) ? type : 0], from->connector_type_id);
    for (int index = 0; index < from->count_modes && to->mode_count < DISPLAY_MAX_MODES; index++) {
        display_mode_t mode = card_describe_mode(&from->modes[index]);
        if (mode.width > 0 && mode.width <= SURFACE_MAX_SIDE && mode.height > 0 &&
            mode.height <= SURFACE_MAX_SIDE) {
            to->modes[to->mode_count++] = mode;
        }
    }
}

static void add_connectors(int fd, const drmModeRes *resources, card_depth_t depth,
                           display_report_t *report) {
    for (int index = 0; index < resources->count_connectors; index++) {
        uint32_t id = resources->connectors[index];
        drmModeConnector *connector = drmModeGetConnectorCurrent(fd, id);
        if (depth == CARD_PROBE_ALL || (depth == CARD_PROBE_OTHERS && connector &&
                                        connector->connection == DRM_MODE_DISCONNECTED)) {
            drmModeFreeConnector(connector);
            connector = drmModeGetConnector(fd, id);
        }
        if (connector && connector->connector_type != DRM_MODE_CONNECTOR_WRITEBACK &&
            report->connector_count < DISPLAY_MAX_CONNECTORS) {
            display_connector_t *added = &report->connectors[report->connector_count++];
            describe_connector(connector, added);
            added->card = report->card_count;
        }
        drmModeFreeConnector(connector);
    }
}

static void explain_held(display_card_t *about) {
    about->trouble = DISPLAY_HELD;
    fault_set(&about->fault,
              "%s is held by another program: a desktop, the boot splash or another Omnibus. Start "
              "Omnibus from a terminal on that desktop to get a window, or stop the other program "
              "(sudo systemctl stop display-manager, or sudo systemctl stop omnibus).",
              about->path);
}

display_trouble_t card_explain_refusal(const char *path, int error, fault_t *fault) {
    if (error == EACCES || error == EPERM) {
        fault_set(fault,
                  "There is no permission to open %s. Join the video group (sudo usermod -aG video "
                  "$USER), then log in again.",
                  path);
        return DISPLAY_FORBIDDEN;
    }
    fault_set(fault, "%s cannot be used: %s. Look for the driver's complaint in dmesg.", path,
              strerror(error));
    return DISPLAY_BROKEN;
}

// The capabilities decide which modes and properties the kernel shows us.
static int open_card(const char *path, bool *atomic) {
    int fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (fd >= 0) {
        drmSetClientCap(fd, DRM_CLIENT_CAP_ASPECT_RATIO, 1);
        *atomic = drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    }
    return fd;
}

static void describe_card(int fd, card_depth_t depth, display_card_t *about,
                          display_report_t *report) {
    drmVersion *version = drmGetVersion(fd);
    snprintf(about->driver, sizeof about->driver, "%s", version ? version->name : "unknown");
    drmFreeVersion(version);
    // A card that only renders, such as a Pi's v3d, has no resources, and that is no fault.
    drmModeRes *resources = drmModeGetResources(fd);
    if (resources && resources->count_crtcs > 0) {
        add_connectors(fd, resources, depth, report);
        if (!drmIsMaster(fd)) {
            explain_held(about);
        }
    }
    drmModeFreeResources(resources);
}

// False if there is no such card.
static bool visit_card(display_card_t *about, display_report_t *report) {
    int fd = open_card(about->path, &about->atomic);
    if (fd >= 0) {
        describe_card(fd, CARD_PROBE_ALL, about, report);
        close(fd);
    } else if (errno == ENOENT || errno == ENODEV || errno == ENXIO) {
        return false;
    } else {
        about->trouble = card_explain_refusal(about->path, errno, &about->fault);
    }
    return true;
}

void card_survey(const card_t *held, const card_t *second, card_depth_t depth,
                 display_report_t *report) {
    report->card_count = 0;
    report->connector_count = 0;
    for (int number = 0; number < CARD_NUMBERS && report->card_count < DISPLAY_MAX_CARDS;
         number++) {
        display_card_t *about = &report->cards[report->card_count];
        *about = (display_card_t){0};
        snprintf(about->path, sizeof about->path, "/dev/dri/card%d", number);
        const card_t *ours = strcmp(held->path, about->path) == 0     ? held
                             : strcmp(second->path, about->path) == 0 ? second
                                                                      : NULL;
        if (ours) {
            about->atomic = ours->atomic;
            describe_card(ours->fd, depth, about, report);
            report->card_count++;
        } else if (depth != CARD_GLANCE && visit_card(about, report)) {
            report->card_count++;
        }
    }
}

bool card_take(card_t *card, display_card_t *about) {
    *card = CARD_NONE;
    card->fd = open_card(about->path, &card->atomic);
    if (card->fd < 0) {
        about->trouble = card_explain_refusal(about->path, errno, &about->fault);
        return false;
    }
    if (!drmIsMaster(card->fd)) {
        explain_held(about);
        card_release(card);
        return false;
    }
    snprintf(card->path, sizeof card->path, "%s", about->path);
    return true;
}

bool card_is_ours(const card_t *card) {
    // drmIsMaster takes any error but EACCES for a yes, even that of a card that has gone.
    uint64_t dumb_buffers = 0;
    return drmGetCap(card->fd, DRM_CAP_DUMB_BUFFER, &dumb_buffers) == 0 && drmIsMaster(card->fd);
}

// The kernel does this by itself only when the last program closes the card.
void card_restore_console(card_t *card) {
    drmModeCrtc *console = &card->console;
    if (console->mode_valid && console->buffer_id) {
        drmModeSetCrtc(card->fd, console->crtc_id, console->buffer_id, console->x, console->y,
                       &card->console_connector, 1, &console->mode);
    }
}

void card_release(card_t *card) {
    if (card->fd >= 0) {
        close(card->fd);
    }
    *card = CARD_NONE;
}

uint32_t card_property(int fd, uint32_t object, uint32_t type, const char *name, uint64_t *value) {
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, type);
    uint32_t id = 0;
    for (uint32_t index = 0; all && index < all->count_props && !id; index++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[index]);
        if (property && strcmp(property->name, name) == 0) {
            id = property->prop_id;
            if (value) {
                *value = all->prop_values[index];
            }
        }
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
    return id;
}
