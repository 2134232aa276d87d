// Finds a screen, notices when it is lost, and finds another. Its steps block, so they run on a
// thread of their own, which holds the lock only to swap things.
#pragma once

#include "platform/display/card.h"
#include "platform/display/choice.h"
#include "platform/display/output.h"

#include <pthread.h>

// What the frame thread and the finder share. The lock also covers the output itself.
typedef struct {
    pthread_mutex_t lock;
    output_t *output;  // NULL while there is no picture
    output_t *second;  // NULL while there is no second screen
    bool second_drawn; // and not yet sent
    display_status_t status;
    display_wish_t wish;
    bool blank;
} display_shared_t;

// With the lock held: replaces the status and raises its generation.
void finder_publish(display_shared_t *shared, const display_status_t *status);

typedef struct {
    display_shared_t *shared;
    display_kind_t kind;
    display_wish_t wish; // as last acted on
    card_t card;
    output_t *output; // shared unless `asleep`
    bool asleep;
    bool on_panel;              // the framebuffer was chosen over a card with no screen
    display_connector_t screen; // the one last chosen, as it was then
    bool second_best;           // a better screen may yet turn up on another card
    choice_bans_t bans;
    int64_t opened; // when a mode was last set
    display_report_t report;

    card_t second_card;                // held only if the second screen is not on `card`
    display_connector_t second_screen; // its id is 0 for a framebuffer
} finder_t;

void finder_start(finder_t *finder, display_shared_t *shared, display_kind_t kind);

// A device_watch_step_fn, whose context is the finder. Call it early after a change to what is
// shared, or a failure of the output.
int64_t finder_step(void *context, int64_t now, bool announced);

// Gives the screen back to the console.
void finder_stop(finder_t *finder);

// second_screen.c. After a `fresh_report` it may set a mode; otherwise it only tends what it has.
void finder_tend_second(finder_t *finder, bool fresh_report);
// Leaves it dark, and keeps its card so that the console does not return.
void finder_close_second(finder_t *finder);
