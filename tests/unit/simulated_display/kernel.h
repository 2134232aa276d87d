// A kernel with DRM cards and a framebuffer, simulated at the system calls, so that the real libdrm
// runs on it. It can fail in the ways that real boards do and QEMU does not.
#pragma once

#include "platform/display/display.h"

#include <linux/fb.h>
#include <xf86drmMode.h>

enum { SIM_CARDS = 3, SIM_CONNECTORS = 3, SIM_MODES = 8, SIM_BUFFERS = 4, SIM_CONSOLE = 999 };

typedef struct {
    uint32_t type, number;
    drmModeConnection connection;
    struct drm_mode_modeinfo modes[SIM_MODES];
    int mode_count;
    bool unpolled; // plugged in, which the kernel will not notice until it is probed
    bool bad_link;
    uint32_t left_margin;
} sim_connector_t;

typedef struct {
    bool used;
    uint32_t width, height, pitch;
    uint8_t *pixels;
} sim_buffer_t;

typedef struct {
    // What the card is like. Tests may change these at any time.
    bool present, forbidden, held;
    bool simple;                         // is simpledrm
    bool legacy;                         // has no atomic commits
    bool unpaced;                        // has no refresh interrupt
    bool scales;                         // its plane can
    bool crisp;                          // its plane has a nearest-neighbour filter
    bool boastful;                       // accepts scaling in a test commit only
    int stalling_width, refused_width;   // of modes that never flip, or cannot be set
    int events_to_lose, flips_to_refuse; // the latter with EBUSY
    sim_connector_t connectors[SIM_CONNECTORS];
    int connector_count;

    // What it is doing.
    int master;           // a descriptor, or 0
    uint32_t framebuffer; // on the screen: 0, SIM_CONSOLE or a buffer's number from 1
    int connector;
    struct drm_mode_modeinfo mode;
    display_scaling_t place;
    bool filtered; // by nearest neighbour
    sim_buffer_t buffers[SIM_BUFFERS];
    struct {
        uint32_t framebuffer; // 0 if no flip is pending
        uint64_t tag;
        int64_t due;
    } flip;
    int mode_sets, probes, atomic_flips, legacy_flips, dirties;
} sim_card_t;

typedef struct {
    bool present, forbidden, blanked;
    int number; // N of /dev/fbN
    struct fb_var_screeninfo variable;
    struct fb_fix_screeninfo fixed;
    uint8_t *pixels;
} sim_framebuffer_t;

typedef struct {
    int64_t now;
    sim_card_t cards[SIM_CARDS];
    sim_framebuffer_t framebuffer;
    int descriptors; // open now
} sim_t;

extern sim_t sim;

struct drm_mode_modeinfo sim_mode(int width, int height, double hertz, uint32_t flags);

// Makes card `number` present. The first mode added to a connector is the preferred one.
sim_connector_t *sim_add_connector(int number, uint32_t type, drmModeConnection connection);
void sim_add_mode(sim_connector_t *connector, int width, int height, double hertz, uint32_t flags);

// The colour that the card is sending for one pixel of the screen.
uint32_t sim_pixel(const sim_card_t *card, int x, int y);

// Answers a DRM ioctl with 0 or an errno.
int sim_card_ioctl(sim_card_t *card, int fd, unsigned long request, void *argument);
