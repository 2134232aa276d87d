// Carries out what the cabinet's track screens ask for, on the worker, and tells them of the stick.
#pragma once

#include "app/track_import.h"

// Pointers outlive it. The rest starts zeroed.
typedef struct {
    worker_t *worker;
    message_queue_t *events; // takes cabinet_event_t
    track_import_t import;

    atomic_int newest; // the serial of the last request
    atomic_bool is_looking;
    int looks;
    int seen, told;             // sticks, as in CABINET_STICK
    tracks_answer_t answers[2]; // used in turn, so that the last one can stay on show
    track_t *drawn;             // built from `drawing`
    drawing_t drawing;
} track_requests_t;

// These two are for the frame thread: they neither wait nor allocate.
void track_requests_send(track_requests_t *requests, const tracks_request_t *request);
// Twice a second: has the worker look at the stick, and now and then at the tracks folders.
void track_requests_look(track_requests_t *requests);

// After the worker has closed.
void track_requests_free(track_requests_t *requests);
