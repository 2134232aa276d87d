#include "platform/display/plane.h"

#include "platform/display/card.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>

enum {
    FB_ID,
    SRC_X,
    SRC_Y,
    SRC_W,
    SRC_H,
    CRTC_X,
    CRTC_Y,
    CRTC_W,
    CRTC_H,
    ROTATION, // a plane may lack this and those after it
    SCALING_FILTER,
    PROPERTIES
};
_Static_assert((int)PROPERTIES <= (int)PLANE_MAX_PROPERTIES, "plane_t is too small");

static const char *const names[PROPERTIES] = {"FB_ID",  "SRC_X",    "SRC_Y",         "SRC_W",
                                              "SRC_H",  "CRTC_X",   "CRTC_Y",        "CRTC_W",
                                              "CRTC_H", "rotation", "SCALING_FILTER"};

static uint32_t plane_showing(int fd, uint32_t framebuffer) {
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    uint32_t id = 0;
    for (uint32_t index = 0; planes && index < planes->count_planes && !id; index++) {
        drmModePlane *plane = drmModeGetPlane(fd, planes->planes[index]);
        id = plane && plane->fb_id == framebuffer ? plane->plane_id : 0;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return id;
}

static void find_crisp_filter(int fd, plane_t *plane) {
    uint32_t id = plane->properties[SCALING_FILTER];
    drmModePropertyRes *filter = id ? drmModeGetProperty(fd, id) : NULL;
    for (int index = 0; filter && index < filter->count_enums; index++) {
        if (strcmp(filter->enums[index].name, "Nearest Neighbor") == 0) {
            plane->crisp = true;
            plane->crisp_filter = filter->enums[index].value;
        }
    }
    drmModeFreeProperty(filter);
}

bool plane_find(int fd, uint32_t framebuffer, plane_t *plane) {
    *plane = (plane_t){.id = plane_showing(fd, framebuffer)};
    for (int index = 0; index < PROPERTIES; index++) {
        plane->properties[index] =
            card_property(fd, plane->id, DRM_MODE_OBJECT_PLANE, names[index], NULL);
        if (!plane->properties[index] && index < ROTATION) {
            return false;
        }
    }
    find_crisp_filter(fd, plane);
    return true;
}

int plane_commit(int fd, const plane_t *plane, uint32_t framebuffer, const display_scaling_t *place,
                 uint32_t flags, uint32_t tag) {
    const uint64_t wanted[PROPERTIES] = {
        [FB_ID] = framebuffer,
        [SRC_W] = (uint64_t)place->source_width << 16,
        [SRC_H] = (uint64_t)place->source_height << 16,
        [CRTC_X] = (uint64_t)place->x,
        [CRTC_Y] = (uint64_t)place->y,
        [CRTC_W] = (uint64_t)place->width,
        [CRTC_H] = (uint64_t)place->height,
        [ROTATION] = DRM_MODE_ROTATE_0, // the console may have left it upside down
        [SCALING_FILTER] = place->width != place->source_width ? plane->crisp_filter : 0,
    };
    uint32_t ids[PROPERTIES];
    uint64_t values[PROPERTIES];
    uint32_t count = 0;
    for (int index = 0; index < PROPERTIES; index++) {
        if (plane->properties[index]) {
            ids[count] = plane->properties[index];
            values[count++] = wanted[index];
        }
    }
    struct drm_mode_atomic commit = {
        .flags = flags,
        .count_objs = 1,
        .objs_ptr = (uintptr_t)&plane->id,
        .count_props_ptr = (uintptr_t)&count,
        .props_ptr = (uintptr_t)ids,
        .prop_values_ptr = (uintptr_t)values,
        .user_data = tag,
    };
    return drmIoctl(fd, DRM_IOCTL_MODE_ATOMIC, &commit) == 0 ? 0 : errno;
}
