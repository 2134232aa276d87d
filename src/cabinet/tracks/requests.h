// What the track screens ask of the owner's files, and what they are told.
#pragma once

#include "base/fault.h"
#include "cabinet/tracks/drawing.h"
#include "track/track.h"

enum {
    TRACKS_PREVIEW_SIDE = 440,
    TRACKS_FOREIGN_STICK = -1, // neither FAT nor exFAT
};

// What has been changed on the Tracks page. All zero leaves a track as its files have it.
typedef struct {
    char title[64];
    bool has_look;
    track_look_t look;
    bool reversed, hidden;
} track_edit_t;

typedef enum {
    TRACKS_EDIT,            // `key` and `edit`
    TRACKS_DELETE,          // `key`
    TRACKS_PREVIEW_DRAWING, // `drawing` and edit.look; answered with `road`
    TRACKS_SAVE_DRAWING,    // the same and edit.title; answered with `key`
    TRACKS_LIST_STICK,      // answered with `picture_count`
    TRACKS_READ_PICTURE,    // `picture` and `reading`; answered with `title` and all after it
    TRACKS_KEEP_PICTURE,    // the same; answered with `key`
} tracks_request_kind_t;

typedef struct {
    tracks_request_kind_t kind;
    int serial; // from 1
    uint64_t key;
    track_edit_t edit;
    int picture; // its place among the new ones that were last listed
    int reading; // from 1; 0 for the one that the picture's own files give
    drawing_t drawing;
} tracks_request_t;

// It comes after the events for any track that the request added, changed or removed.
typedef struct {
    bool succeeded;
    fault_t message; // why not, or a warning
    uint64_t key;
    int picture_count;

    char title[64];
    image_t picture, road; // as it is, and as understood; either may have no pixels
    int reading, reading_count;
    bool has_gap;
    vec2_t gap[2]; // in the pixels of `road`
} tracks_answer_t;
