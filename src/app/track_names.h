// What the name of a file in a tracks folder says: its kind, and which picture it belongs to.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    TRACK_FILE_PICTURE, // or what its owner may take for one: reading it tells
    TRACK_FILE_SETTINGS,
    TRACK_FILE_OTHER,
    TRACK_FILE_UNLISTABLE, // a folder
} track_file_kind_t;

track_file_kind_t track_file_kind(const char *name);
bool track_file_is_passed_over(const char *name);

// The last dot of the file's name, or its end.
const char *track_file_extension(const char *path);

// How well a file fits as the picture's settings; 0 is not at all. NAME.ini is better than
// NAME.png.ini, and the picture's own letter case better than any other.
int track_file_settings_fit(const char *picture, const char *file);
bool track_file_fits_better(const char *picture, const char *file, const char *best);

// Looks beside a picture for the .ini file that fits best. False if it has none.
bool track_file_find_settings(const char *picture, char *path, size_t size);
