// What the track screens share: every track, hidden ones too, the USB stick, the request that is
// under way and the drawing in hand.
#pragma once

#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"
#include "cabinet/visit/catalogue.h"

typedef struct context context_t;

enum { TRACKS_LONGEST_TITLE = 24 }; // that can be typed

typedef struct {
    catalogue_t all;
    int stick;       // as in CABINET_STICK
    int stick_shown; // the last one that the import screen has met
    bool unasked;    // that screen opened by itself

    tracks_request_t request;      // the last one made
    const tracks_answer_t *answer; // to it, or NULL until that comes
    drawing_t drawing;             // kept until it is saved; its count is 0 if there is none
    track_look_t look;             // chosen for it
    char title[64];                // offered by the naming screen, and then its result
    uint64_t newest;               // the key of the track last drawn or imported
} tracks_t;

// Takes the events for tracks, the stick and answers.
void tracks_event(context_t *context, const cabinet_event_t *event);

// False on a locked cabinet, which has these screens in the service menu alone.
bool tracks_are_open_to_players(const context_t *context);

// Whether attract mode should give way now to the import screen, for a stick that is new.
bool tracks_offer_stick(context_t *context);

// ---- For the screens of this folder

// The first stands in for one that has gone.
const cabinet_track_t *tracks_find(const context_t *context, uint64_t key);

// Sends a request, and forgets the last answer. Its images last until the request after this one.
void tracks_ask(context_t *context, tracks_request_t request);

// What any player did in this tick, which also gives the screen fresh time.
press_t tracks_press(context_t *context);

// Whether a race could be started from here, and the choice of one on that track.
bool tracks_can_race(const context_t *context);
void tracks_pick(context_t *context, uint64_t key);

const char *tracks_look_name(track_look_t look);
// The look after `look` in that direction, among those that dress a track.
track_look_t tracks_next_look(track_look_t look, int step);
