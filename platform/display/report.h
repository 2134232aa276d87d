// What screens the machine has, which one is used and why, and what is wrong. Plain data.
#pragma once

#include "base/fault.h"

#include <stdint.h>

enum {
    DISPLAY_MAX_CARDS = 8,
    DISPLAY_MAX_CONNECTORS = 16, // on all cards together
    DISPLAY_MAX_MODES = 128,     // on one connector
    DISPLAY_NAME_SIZE = 32,
};

typedef struct {
    int width, height;
    int millihertz; // refreshes a second, counting each field of an interlaced mode
    bool interlaced;
    bool preferred; // by the screen
    bool booted;    // named by video= on the kernel's command line
    int shape;      // the width per 1000 of height that the mode declares, or 0
} display_mode_t;

// What the owner asked for. Zero leaves a choice to us, and so does a wish that cannot be met.
typedef struct {
    char connector[DISPLAY_NAME_SIZE]; // such as "HDMI-A-2"
    int width, height, hertz;
} display_wish_t;

typedef enum {
    DISPLAY_FINE,
    DISPLAY_NO_CARD,   // no graphics device at all
    DISPLAY_NO_SCREEN, // nothing is plugged in or switched on
    DISPLAY_HELD,      // by a desktop, a boot splash or another Omnibus
    DISPLAY_FORBIDDEN, // no permission
    DISPLAY_BROKEN,    // the driver refuses
} display_trouble_t;

typedef struct {
    char path[64];
    char driver[DISPLAY_NAME_SIZE];
    bool atomic;
    display_trouble_t trouble;
    fault_t fault; // the cause and the cure, if there is trouble
} display_card_t;

typedef enum { CONNECTOR_UNPLUGGED, CONNECTOR_UNKNOWN, CONNECTOR_CONNECTED } connector_state_t;

typedef struct {
    int card; // an index into the report's cards
    uint32_t id;
    char name[DISPLAY_NAME_SIZE];
    connector_state_t state;
    bool television; // composite, S-Video or component
    int hdmi_port;   // 0 for HDMI-A-1, 1 for HDMI-A-2; -1 if it is not HDMI
    int width_mm, height_mm;
    display_mode_t modes[DISPLAY_MAX_MODES];
    int mode_count;
} display_connector_t;

typedef struct {
    int connector, mode; // indices; -1 if there is nothing to choose
    char why[200];
} display_choice_t;

// About 50 KB.
typedef struct {
    display_card_t cards[DISPLAY_MAX_CARDS];
    int card_count;
    display_connector_t connectors[DISPLAY_MAX_CONNECTORS];
    int connector_count;
    display_choice_t choice;
    char framebuffer[96]; // such as "/dev/fb0, 800x480, 16 bits"; empty if there is none to use
    bool desktop;         // `auto` would open a window
    // Why neither a card nor the framebuffer can show a picture now.
    display_trouble_t trouble;
    fault_t fault;
} display_report_t;

// Looks at every card without changing what any of them shows.
void display_survey(const display_wish_t *wish, display_report_t *report);

// Such as "1920x1080 at 59.94 Hz" or "720x480i at 59.94 Hz".
typedef struct {
    char text[48];
} display_mode_name_t;
display_mode_name_t display_mode_name(const display_mode_t *mode);
