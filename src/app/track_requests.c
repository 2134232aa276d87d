#include "app/track_requests.h"

#include "app/log.h"
#include "app/track_writer.h"
#include "cabinet/tracks/tracks.h"
#include "games/race/scenery/scenery.h"

#include <ctype.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LOOKS_BETWEEN_LISTINGS = 3 };

_Static_assert(sizeof(tracks_request_t) <= WORKER_LONGEST_ARGUMENT, "a request is an argument");

// ---- Drawings

static bool make_image(image_t *image, vec2_t size, fault_t *fault) {
    *image = (image_t){NULL, float_round(size.x), float_round(size.y)};
    image->pixels = calloc((size_t)image->width * (size_t)image->height, sizeof *image->pixels);
    return image->pixels || fault_set(fault, "There is not enough memory. Close other programs.");
}

static bool paint(const drawing_t *drawing, image_t *image, fault_t *fault) {
    if (!make_image(image, vec2_scale(drawing_size(drawing), DRAWING_PITCH), fault)) {
        return false;
    }
    canvas_t canvas = canvas_of_image(*image);
    drawing_paint(drawing, &canvas);
    return true;
}

static vec2_t start_of(const drawing_t *drawing) {
    vec2_t start = vec2_scale(drawing_point(drawing, DRAWING_START_LINE), DRAWING_PITCH);
    return vec2((float)float_round(start.x), (float)float_round(start.y));
}

// Reads its picture just as the saved file will be read.
static bool build_drawing(track_requests_t *requests, const drawing_t *drawing, fault_t *fault) {
    if (requests->drawn && memcmp(drawing, &requests->drawing, sizeof *drawing) == 0) {
        return true;
    }
    track_free(requests->drawn);
    track_overrides_t overrides = {
        .has_start = true, .start = start_of(drawing), .has_look = true, .look = TRACK_LOOK_MEADOW};
    image_t image;
    requests->drawing = *drawing;
    requests->drawn =
        paint(drawing, &image, fault) ? track_build(image, &overrides, NULL, fault) : NULL;
    return requests->drawn;
}

static void preview_drawing(track_requests_t *requests, const tracks_request_t *request,
                            tracks_answer_t *answer) {
    vec2_t size = drawing_size(&request->drawing);
    size = vec2_scale(size, 1.25f * TRACKS_PREVIEW_SIDE / float_max(size.x, size.y));
    answer->succeeded = build_drawing(requests, &request->drawing, &answer->message) &&
                        make_image(&answer->road, size, &answer->message);
    if (answer->succeeded) {
        canvas_t canvas = canvas_of_image(answer->road);
        requests->drawn->look = request->edit.look;
        scenery_paint_thumbnail(requests->drawn, &canvas);
    }
}

static void write_settings(const track_requests_t *requests, const tracks_request_t *request,
                           char *text, size_t size) {
    char look[16];
    snprintf(look, sizeof look, "%s", tracks_look_name(request->edit.look));
    for (char *at = look; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    // It was built clockwise, and the roller set off to the right.
    bool is_clockwise = requests->drawn->nodes[0].along.x > 0;
    vec2_t start = start_of(&request->drawing);
    snprintf(text, size, "title = \"%s\"\nlook = %s\nstart = %d, %d\ndirection = %s\n",
             request->edit.title, look, (int)start.x, (int)start.y,
             is_clockwise ? "clockwise" : "anticlockwise");
}

static void save_drawing(track_requests_t *requests, const tracks_request_t *request,
                         tracks_answer_t *answer) {
    char wished[sizeof request->edit.title + 4], name[NAME_MAX + 1], settings[256];
    snprintf(wished, sizeof wished, "%s.png", request->edit.title);
    track_writer_new_t new = {requests->import.folders->paths[0], wished, .settings = settings};
    if (!build_drawing(requests, &request->drawing, &answer->message) ||
        !paint(&request->drawing, &new.image, &answer->message)) {
        return;
    }
    write_settings(requests, request, settings, sizeof settings);
    bool saved = track_writer_add(&new, name, &answer->message);
    free(new.image.pixels);
    if (!saved) {
        log_line(answer->message.text);
        return;
    }
    track_free(requests->drawn);
    requests->drawn = NULL;
    log_say("saved track %s", name);
    answer->key = track_watcher_take_up(requests->import.watcher, name, &answer->message);
    answer->succeeded = answer->key;
}

// ---- Requests

static void clear(tracks_answer_t *answer) {
    free(answer->picture.pixels);
    free(answer->road.pixels);
    *answer = (tracks_answer_t){0};
}

static void carry_out(void *context, const void *argument) {
    track_requests_t *requests = context;
    const tracks_request_t *request = argument;
    track_import_t *import = &requests->import;
    tracks_answer_t *answer = &requests->answers[request->serial % 2];
    // A change is made even if the player has moved on, but nobody waits for a picture then.
    bool is_wanted = request->serial == requests->newest;
    clear(answer);
    switch (request->kind) {
    case TRACKS_EDIT:
        answer->succeeded =
            track_watcher_edit(import->watcher, request->key, &request->edit, &answer->message);
        break;
    case TRACKS_DELETE:
        answer->succeeded = track_watcher_delete(import->watcher, request->key, &answer->message);
        break;
    case TRACKS_PREVIEW_DRAWING:
        if (is_wanted) {
            preview_drawing(requests, request, answer);
        }
        break;
    case TRACKS_SAVE_DRAWING:
        save_drawing(requests, request, answer);
        break;
    case TRACKS_LIST_STICK:
        track_import_list(import, answer);
        break;
    case TRACKS_READ_PICTURE:
        if (is_wanted) {
            track_import_read(import, request->picture, request->reading, answer);
        }
        break;
    case TRACKS_KEEP_PICTURE:
        track_import_keep(import, request->picture, request->reading, answer);
        break;
    }
    malloc_trim(0);
    cabinet_event_t event = {CABINET_TRACKS_ANSWERED, .answered = {request->serial, answer}};
    message_queue_send(requests->events, &event, sizeof event);
}

void track_requests_send(track_requests_t *requests, const tracks_request_t *request) {
    requests->newest = request->serial;
    worker_run(requests->worker, carry_out, requests, request, sizeof *request);
}

// ---- Looking

static void look(void *context, const void *argument) {
    (void)argument;
    track_requests_t *requests = context;
    stick_t *stick = requests->import.stick;
    stick_is_there(stick);
    int now = stick->foreign ? TRACKS_FOREIGN_STICK : stick->serial;
    // A new stick is told of at the second look, so that an offer to restore a backup comes first.
    if (now != requests->told && (!now || now == requests->seen)) {
        requests->told = now;
        cabinet_event_t event = {CABINET_STICK, .stick = now};
        message_queue_send(requests->events, &event, sizeof event);
    }
    requests->seen = now;
    if (++requests->looks % LOOKS_BETWEEN_LISTINGS == 0) {
        track_watcher_look(requests->import.watcher);
    }
    requests->is_looking = false;
}

void track_requests_look(track_requests_t *requests) {
    if (!atomic_exchange(&requests->is_looking, true) &&
        !worker_run(requests->worker, look, requests, NULL, 0)) {
        requests->is_looking = false;
    }
}

void track_requests_free(track_requests_t *requests) {
    clear(&requests->answers[0]);
    clear(&requests->answers[1]);
    track_free(requests->drawn);
    track_import_free(&requests->import);
}
