// Finds and loads tracks: the built-in ones (assets/tracks/NAME.png) and a folder's pictures.
// Nothing is shared between calls, so a worker thread may make them. Free with track_free.
#pragma once

#include "track/build.h"

enum { TRACK_LIBRARY_MAX_PICTURES = 500 };

// The NAME of built-in track `index`, in order of name. False past the last.
bool track_library_built_in(int index, char *name, size_t size);

// Loads a built-in track by NAME, or else a picture by path, with the NAME.ini beside it. The title
// defaults to the file's name. Mistakes in NAME.ini are warnings in `report`, which may be NULL.
track_t *track_library_load(const char *source, track_report_t *report, fault_t *fault);

typedef struct {
    void *context;
    // Takes over `track`, which track_library_load(source) would give again. Returns false to stop.
    bool (*found)(void *context, const char *source, track_t *track);
    // A picture that was skipped, a warning about one that was not, or an unreadable folder.
    void (*problem)(void *context, const fault_t *fault, bool skipped);
} track_library_visitor_t;

// Loads each built-in track in turn.
void track_library_visit_built_in(const track_library_visitor_t *visitor);

// Loads each *.png of `folder` in order of name, whatever the case of the extension. Hidden files,
// such as macOS's ._ ones, are ignored; pictures of other formats are reported. A folder that does
// not exist is empty.
void track_library_visit_folder(const char *folder, const track_library_visitor_t *visitor);
