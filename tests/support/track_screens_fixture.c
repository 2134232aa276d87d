#include "tests/support/track_screens_fixture.h"

#include <stdio.h>
#include <string.h>

enum { STICK_PICTURES = 3 };

static void read_picture(const cabinet_fixture_t *arcade, const tracks_request_t *request,
                         tracks_answer_t *answer) {
    static const char *const messages[STICK_PICTURES] = {
        "The buses will follow the yellow line.",
        "The road has a gap. Join the ringed ends, and try again.",
        "It is a HEIC picture, which cannot be read. Save it as JPEG or PNG."};
    snprintf(answer->title, sizeof answer->title, "IMG_204%d.JPG", request->picture);
    fault_set(&answer->message, "%s", messages[request->picture]);
    answer->succeeded = request->picture == 0;
    answer->reading = int_max(1, request->reading);
    answer->reading_count = 2 * answer->succeeded;
    answer->picture = answer->road =
        request->picture < 2 ? arcade->shelf[0].thumbnail : (image_t){0};
    answer->has_gap = request->picture == 1;
    answer->gap[0] = vec2(150, 200);
    answer->gap[1] = vec2(220, 200);
}

void track_screens_fixture_serve(cabinet_fixture_t *arcade) {
    static tracks_answer_t answer;
    const tracks_request_t *request = arcade->output.tracks_request;
    if (!request || arcade->slow_disk) {
        return;
    }
    answer = (tracks_answer_t){.succeeded = true, .key = 1, .picture_count = STICK_PICTURES};
    if (request->kind == TRACKS_EDIT) {
        cabinet_event_t event = {CABINET_TRACK_ADDED, .added = {arcade->shelf[request->key - 1]}};
        event.added.track.edit = request->edit;
        cabinet_event(arcade->cabinet, &event);
    } else if (request->kind == TRACKS_DELETE) {
        cabinet_event(arcade->cabinet,
                      &(cabinet_event_t){CABINET_TRACK_REMOVED, .removed = request->key});
    } else if (request->kind == TRACKS_PREVIEW_DRAWING) {
        answer.road = arcade->shelf[0].thumbnail;
    } else if (request->kind == TRACKS_READ_PICTURE) {
        read_picture(arcade, request, &answer);
    } else if (request->kind == TRACKS_SAVE_DRAWING && arcade->broken_disk) {
        answer.succeeded = fault_set(&answer.message,
                                     "/var/lib/omnibus/tracks: cannot add to it: No space left on "
                                     "device. Free some space on that disk.");
    }
    cabinet_event(arcade->cabinet, &(cabinet_event_t){CABINET_TRACKS_ANSWERED,
                                                      .answered = {request->serial, &answer}});
}

static void choose_row(cabinet_fixture_t *arcade, int row) {
    while (row-- > 0) {
        cabinet_fixture_push(arcade, 0, 0, 1);
    }
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void open_item(cabinet_fixture_t *arcade, int item) {
    cabinet_fixture_service_row(arcade, NULL, "Tracks");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    if (item >= 0) {
        choose_row(arcade, item);
    }
}

static void roll_about(cabinet_fixture_t *arcade) {
    static const int ways[][3] = {{1, 0, 3}, {0, -1, 8}, {-1, -1, 3}, {-1, 0, 5}, {-1, 1, 3}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        arcade->held.seats[0] = (controls_t){.x = (int8_t)(CONTROLS_STICK_MAX * ways[i][0]),
                                             .y = (int8_t)(CONTROLS_STICK_MAX * ways[i][1])};
        cabinet_fixture_wait(arcade, 12 * ways[i][2]);
    }
    arcade->held.seats[0] = (controls_t){0};
}

static void go_drawing(cabinet_fixture_t *arcade, const char *screen) {
    open_item(arcade, 0);
    roll_about(arcade);
    arcade->broken_disk = strcmp(screen, "track-saving") == 0;
    for (int step = 0; step < 3 && !cabinet_fixture_shows(arcade, screen); step++) {
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        cabinet_fixture_wait(arcade, 4 * CABINET_FIXTURE_SECOND);
    }
}

static void go_importing(cabinet_fixture_t *arcade, int picture) {
    cabinet_event(arcade->cabinet, &(cabinet_event_t){CABINET_STICK, .stick = 1});
    cabinet_fixture_wait(arcade, CABINET_FIXTURE_SECOND);
    for (int skipped = 0; skipped < picture; skipped++) {
        choose_row(arcade, skipped ? 0 : 2);
        cabinet_fixture_wait(arcade, 2);
    }
}

void track_screens_fixture_go(cabinet_fixture_t *arcade, const char *screen) {
    enum { RENAME_ROW = 1, DELETE_ROW = 5 };
    if (strcmp(screen, "track-menu") == 0) {
        open_item(arcade, -1);
    } else if (strcmp(screen, "import") == 0) {
        go_importing(arcade, 0);
    } else if (strcmp(screen, "track-page") == 0) {
        open_item(arcade, 2);
    } else if (strcmp(screen, "track-rename") == 0) {
        open_item(arcade, 2);
        choose_row(arcade, RENAME_ROW);
    } else if (strcmp(screen, "track-delete") == 0) {
        cabinet_event_t event = {CABINET_TRACK_ADDED, .added = {arcade->shelf[0]}};
        event.added.track.built_in[0] = 0;
        cabinet_event(arcade->cabinet, &event);
        open_item(arcade, 2);
        choose_row(arcade, DELETE_ROW);
    } else {
        go_drawing(arcade, screen);
    }
}

void track_screens_fixture_no_stick(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    open_item(arcade, 1);
}

void track_screens_fixture_gap(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    go_importing(arcade, 1);
}

void track_screens_fixture_no_picture(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    go_importing(arcade, 2);
}
