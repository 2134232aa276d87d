#include "platform/display/fbdev.h"

#include "base/count.h"
#include "platform/display/card.h"
#include "platform/display/choice.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

enum { FRAMEBUFFER_NUMBERS = 8 };

typedef struct {
    struct fb_var_screeninfo variable;
    struct fb_fix_screeninfo fixed;
    char path[16];
} geometry_t;

typedef struct {
    output_t output;
    int fd;
    geometry_t geometry;
    uint8_t *mapping;
    bool blanked;
} fbdev_t;

static bool read_geometry(int fd, geometry_t *geometry) {
    return ioctl(fd, FBIOGET_VSCREENINFO, &geometry->variable) == 0 &&
           ioctl(fd, FBIOGET_FSCREENINFO, &geometry->fixed) == 0;
}

// A mapping starts on a page, which the memory that firmware hands over need not.
static uint64_t page_lead(const geometry_t *geometry) {
    return geometry->fixed.smem_start % (unsigned long)sysconf(_SC_PAGESIZE);
}

// From the start of its memory to the end of a visible row's first `columns` pixels.
static uint64_t offset_of(const geometry_t *geometry, uint32_t columns, uint32_t row) {
    const struct fb_var_screeninfo *screen = &geometry->variable;
    return ((uint64_t)screen->yoffset + row) * geometry->fixed.line_length +
           ((uint64_t)screen->xoffset + columns) * (screen->bits_per_pixel / 8);
}

static size_t mapped_start(const geometry_t *geometry) {
    return (size_t)(page_lead(geometry) + offset_of(geometry, 0, 0));
}

static size_t mapped_size(const geometry_t *geometry) {
    const struct fb_var_screeninfo *screen = &geometry->variable;
    return (size_t)(page_lead(geometry) + offset_of(geometry, screen->xres, screen->yres - 1));
}

static bool channel_fits(struct fb_bitfield field, uint32_t least, uint32_t depth) {
    return field.length >= least && field.length <= 16 &&
           (field.length == 0 || field.offset <= depth - field.length);
}

static bool is_drawable(const geometry_t *geometry) {
    const struct fb_var_screeninfo *screen = &geometry->variable;
    uint32_t depth = screen->bits_per_pixel, pitch = geometry->fixed.line_length;
    return (depth == 16 || depth == 32) && geometry->fixed.type == FB_TYPE_PACKED_PIXELS &&
           channel_fits(screen->red, 1, depth) && channel_fits(screen->green, 1, depth) &&
           channel_fits(screen->blue, 1, depth) && channel_fits(screen->transp, 0, depth) &&
           screen->xres >= 1 && screen->xres <= SURFACE_MAX_SIDE && screen->yres >= 1 &&
           screen->yres <= SURFACE_MAX_SIDE && pitch >= screen->xres * (depth / 8) &&
           pitch % (depth / 8) == 0 &&
           offset_of(geometry, screen->xres, screen->yres - 1) <= geometry->fixed.smem_len;
}

static bool is_panel(const geometry_t *geometry) {
    static const char *const others[] = {"drm", "simple", "BCM2708", "VGA"};
    const char *id = geometry->fixed.id;
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (memmem(id, strnlen(id, sizeof geometry->fixed.id), others[i], strlen(others[i]))) {
            return false;
        }
    }
    return true;
}

// -1, with errno set, if there is none or the first that may suit will not open.
static int open_first(bool panel_only, geometry_t *geometry) {
    for (int number = 0; number < FRAMEBUFFER_NUMBERS; number++) {
        snprintf(geometry->path, sizeof geometry->path, "/dev/fb%d", number);
        int fd = open(geometry->path, O_RDWR | O_CLOEXEC);
        if (!panel_only && (fd >= 0 || (errno != ENOENT && errno != ENODEV))) {
            return fd;
        }
        if (fd >= 0 && read_geometry(fd, geometry) && is_panel(geometry)) {
            return fd;
        }
        if (fd >= 0) {
            close(fd);
        }
    }
    errno = ENOENT;
    return -1;
}

// Leaves `fd` open only if there is no trouble.
static display_trouble_t open_device(bool panel_only, int *fd, geometry_t *geometry,
                                     fault_t *fault) {
    *fd = open_first(panel_only, geometry);
    if (*fd < 0 && errno == ENOENT) {
        fault_set(fault,
                  "There is no /dev/fb0. Leave out --display fbdev, or load the screen's driver.");
        return DISPLAY_NO_CARD;
    }
    if (*fd < 0) {
        return card_explain_refusal(geometry->path, errno, fault);
    }
    if (!read_geometry(*fd, geometry)) {
        card_explain_refusal(geometry->path, errno, fault);
    } else if (!is_drawable(geometry)) {
        fault_set(fault,
                  "%s is %ux%u at %u bits a pixel, in a layout that cannot be drawn on. Set 16 "
                  "or 32 bits: fbset -depth 32, or framebuffer_depth=32 in config.txt.",
                  geometry->path, geometry->variable.xres, geometry->variable.yres,
                  geometry->variable.bits_per_pixel);
    } else {
        return DISPLAY_FINE;
    }
    close(*fd);
    return DISPLAY_BROKEN;
}

static void describe(const geometry_t *geometry, char *text, size_t size) {
    const struct fb_var_screeninfo *screen = &geometry->variable;
    snprintf(text, size, "%s, %ux%u, %u bits", geometry->path, screen->xres, screen->yres,
             screen->bits_per_pixel);
}

display_trouble_t fbdev_survey(bool panel_only, char *text, size_t size, fault_t *fault) {
    int fd;
    geometry_t geometry = {0};
    display_trouble_t trouble = open_device(panel_only, &fd, &geometry, fault);
    if (trouble == DISPLAY_FINE) {
        describe(&geometry, text, size);
        close(fd);
    }
    return trouble;
}

static surface_channel_t channel_of(struct fb_bitfield field) {
    return (surface_channel_t){field.length ? (uint8_t)field.offset : 0, (uint8_t)field.length};
}

static bool fbdev_acquire(output_t *output, surface_t *surface) {
    const fbdev_t *fbdev = (fbdev_t *)output;
    const struct fb_var_screeninfo *screen = &fbdev->geometry.variable;
    *surface = (surface_t){
        .pixels = fbdev->mapping + mapped_start(&fbdev->geometry),
        .width = (int)screen->xres,
        .height = (int)screen->yres,
        .pitch = (int)fbdev->geometry.fixed.line_length,
        .format = {(int)screen->bits_per_pixel / 8, channel_of(screen->red),
                   channel_of(screen->green), channel_of(screen->blue), channel_of(screen->transp)},
    };
    return true;
}

bool fbdev_is_stale(const output_t *output) {
    const fbdev_t *fbdev = (const fbdev_t *)output;
    const geometry_t *then = &fbdev->geometry;
    geometry_t now;
    return !read_geometry(fbdev->fd, &now) || now.variable.xres != then->variable.xres ||
           now.variable.yres != then->variable.yres ||
           now.variable.bits_per_pixel != then->variable.bits_per_pixel ||
           mapped_size(&now) != mapped_size(then);
}

// Many small panels cannot power down, so the picture is wiped too.
static void wipe(const fbdev_t *fbdev) {
    size_t start = mapped_start(&fbdev->geometry);
    if (!fbdev_is_stale(&fbdev->output)) {
        memset(fbdev->mapping + start, 0, mapped_size(&fbdev->geometry) - start);
    }
}

static void fbdev_blank(output_t *output) {
    fbdev_t *fbdev = (fbdev_t *)output;
    wipe(fbdev);
    fbdev->blanked = ioctl(fbdev->fd, FBIOBLANK, (unsigned long)FB_BLANK_POWERDOWN) == 0;
}

static void fbdev_close(output_t *output) {
    fbdev_t *fbdev = (fbdev_t *)output;
    wipe(fbdev);
    if (fbdev->blanked) {
        ioctl(fbdev->fd, FBIOBLANK, (unsigned long)FB_BLANK_UNBLANK);
    }
    munmap(fbdev->mapping, mapped_size(&fbdev->geometry));
    close(fbdev->fd);
    free(fbdev);
}

output_t *fbdev_open(bool panel_only, display_trouble_t *trouble, fault_t *fault) {
    static const output_table_t table = {fbdev_acquire, output_count_frame, fbdev_close,
                                         .blank = fbdev_blank};
    int fd;
    geometry_t geometry = {0};
    *trouble = open_device(panel_only, &fd, &geometry, fault);
    if (*trouble != DISPLAY_FINE) {
        return NULL;
    }
    fbdev_t *fbdev = malloc(sizeof *fbdev);
    void *mapping =
        fbdev ? mmap(NULL, mapped_size(&geometry), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
              : MAP_FAILED;
    if (mapping == MAP_FAILED) {
        *trouble = card_explain_refusal(geometry.path, errno, fault);
        free(fbdev);
        close(fd);
        return NULL;
    }
    // The console may have blanked it already.
    ioctl(fd, FBIOBLANK, (unsigned long)FB_BLANK_UNBLANK);
    *fbdev = (fbdev_t){{.table = &table}, fd, geometry, mapping};
    display_status_t *status = &fbdev->output.status;
    *status = output_plain_status(DISPLAY_FBDEV, (int)geometry.variable.xres,
                                  (int)geometry.variable.yres);
    status->mode.interlaced = (geometry.variable.vmode & FB_VMODE_MASK) == FB_VMODE_INTERLACED;
    status->shape = choice_shape(&status->mode, false);
    describe(&geometry, status->description, sizeof status->description);
    return &fbdev->output;
}
