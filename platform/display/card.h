// Finding DRM cards and reading their connectors. Every call here may block.
#pragma once

#include "platform/display/report.h"

#include <xf86drmMode.h>

// The card that we are master of.
typedef struct {
    int fd; // -1 for none
    char path[64];
    bool atomic;
    uint32_t main_crtc; // that shows the game
    uint32_t outputs;   // opened so far, which tells their flip events apart
    // What the console was showing, to put back.
    drmModeCrtc console;
    uint32_t console_connector;
} card_t;

#define CARD_NONE ((card_t){.fd = -1})

typedef enum {
    CARD_GLANCE,       // at the held card alone, taking what the kernel knows already
    CARD_PROBE_OTHERS, // also probe its empty sockets, which a Pi 3 polls only every ten seconds,
                       // and the other cards
    CARD_PROBE_ALL,    // probing asks the screen itself, which is slow and may flicker
} card_depth_t;

// Fills in the report's cards and connectors. `second` is the card held for a second screen.
void card_survey(const card_t *held, const card_t *second, card_depth_t depth,
                 display_report_t *report);

// Opens it afresh, which makes us master if nobody else is. Says in `about` why not.
bool card_take(card_t *card, display_card_t *about);
// False once it has vanished or been taken from us.
bool card_is_ours(const card_t *card);
void card_restore_console(card_t *card);
void card_release(card_t *card);

display_mode_t card_describe_mode(const drmModeModeInfo *mode);

// A property's id, or 0 if the object has none of that name. `value` may be NULL.
uint32_t card_property(int fd, uint32_t object, uint32_t type, const char *name, uint64_t *value);

// Fills in the message for a device that will not open, and says what kind of trouble that is.
display_trouble_t card_explain_refusal(const char *path, int error, fault_t *fault);
