// Atomic commits to the plane that shows the picture.
#pragma once

#include "platform/display/display.h"

enum { PLANE_MAX_PROPERTIES = 12 };

typedef struct {
    uint32_t id;
    uint32_t properties[PLANE_MAX_PROPERTIES]; // 0 where the plane lacks one
    bool crisp;                                // it can enlarge without blurring
    uint64_t crisp_filter;
} plane_t;

// Finds the plane that is showing `framebuffer`. False if atomic commits cannot be used on it.
bool plane_find(int fd, uint32_t framebuffer, plane_t *plane);

// Returns 0 or an errno. Does not allocate, as libdrm's own drmModeAtomicCommit does.
int plane_commit(int fd, const plane_t *plane, uint32_t framebuffer, const display_scaling_t *place,
                 uint32_t flags, uint32_t tag);
