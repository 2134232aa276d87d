// The screen: a DRM card, a framebuffer, a desktop window or memory. For the first two, a thread
// finds the screen and finds it again whenever it is lost, so no call here waits for a probe or a
// mode set, and none but open and close allocates. Call them all from one thread.
#pragma once

#include "base/surface.h"
#include "platform/display/report.h"

typedef enum {
    DISPLAY_AUTO, // a window on a desktop; else DRM; else a framebuffer, until a card has a screen
    DISPLAY_DRM,
    DISPLAY_FBDEV,
    DISPLAY_WINDOW,
    DISPLAY_MEMORY,
    DISPLAY_KINDS,
} display_kind_t;

typedef struct {
    display_kind_t kind;
    display_wish_t wish; // also the size of a window or of the screen in memory
} display_options_t;

enum { DISPLAY_OFFERED_MODES = 12, DISPLAY_OFFERED_CONNECTORS = 6 };

typedef struct {
    int generation;      // goes up whenever anything below changes
    bool showing;        // there is a screen, and it is awake
    display_kind_t kind; // never DISPLAY_AUTO while showing
    display_mode_t mode;
    int shape;     // the glass's width per 1000 of height if the pixels are not square; else 0
    int hdmi_port; // the port that has the picture, for sound: 0 or 1; -1 if it is not HDMI
    char description[320];                        // device, connector, mode and why, for the log
    display_mode_t offers[DISPLAY_OFFERED_MODES]; // the screen's best modes, for a menu
    int offer_count;
    char connectors[DISPLAY_OFFERED_CONNECTORS][DISPLAY_NAME_SIZE]; // that may have a screen
    int connector_count;
    display_trouble_t trouble;
    fault_t fault; // the cause and the cure, if there is trouble
} display_status_t;

// The last frame that reached the screen.
typedef struct {
    bool pending;   // a later one is still on its way
    bool paced;     // it waited for a refresh
    int64_t time;   // of that refresh, by clock_now
    uint64_t count; // of frames shown on this screen
} display_flip_t;

// A key in the window.
typedef struct {
    int code; // evdev's KEY_*
    bool down;
} display_key_t;

typedef struct display display_t;

// A missing, held or forbidden screen is not a failure: the status says what is wrong while the
// search goes on. NULL only if a window or memory cannot be had.
display_t *display_open(const display_options_t *options, fault_t *fault);
// Gives the screen back to the console.
void display_close(display_t *display);

// Brings `status` up to date, and says whether it changed. It starts zeroed.
bool display_status(display_t *display, display_status_t *status);

void display_wish(display_t *display, const display_wish_t *wish);
// Stops the signal, so that the screen can sleep, or starts it again. Windows take no notice.
void display_blank(display_t *display, bool blank);

typedef struct {
    int source_width, source_height; // the surface's top left corner
    int x, y, width, height;         // where that goes on the screen
} display_scaling_t;

// Asks the card to do the enlarging until the status next changes; NULL to stop. False if it
// cannot, or would blur the picture.
bool display_scale(display_t *display, const display_scaling_t *scaling);

// Sleeps until no frame is on its way to the screen, or until `limit`.
display_flip_t display_await_flip(display_t *display, int64_t limit);

// Lends the surface for the next frame; display_submit must follow. False if there is none just
// now, or if the status is no longer at `generation`.
bool display_acquire(display_t *display, int generation, surface_t *surface);
void display_submit(display_t *display);

// Lends a second screen's surface, on which a picture stays; display_submit_second must follow.
// False if there is none. `blank` says that nothing has been drawn on this one yet.
bool display_acquire_second(display_t *display, surface_t *surface, bool *blank);
void display_submit_second(display_t *display, bool drawn);

// The capital letter that is printed on the window's key of that evdev code, or 0.
char display_key_letter(const display_t *display, int code);

// The window's keys, one at a time. Call until false every frame: this also serves the window.
bool display_next_key(display_t *display, display_key_t *key);
// Whether the window's close button has been pressed.
bool display_quit_asked(const display_t *display);
