// What is in a folder of track pictures, subfolders included, without reading any file. Hidden
// files and folders, a README and what Windows leaves behind are passed over. Waits for the disk.
#pragma once

#include "app/track_names.h"
#include "base/listener.h"

#include <stddef.h>
#include <stdint.h>

enum {
    TRACK_FOLDER_MOST_PICTURES = 500,
    TRACK_FOLDER_MOST_NAMES = 20000, // of any kind, after which it looks no further
};

typedef struct {
    char *path;
    const char *name; // the part of that below the folder
    track_file_kind_t kind;
    int error; // of an unlistable folder
    int64_t size;
    uint64_t stamp; // changes when the file does
} track_file_t;

typedef struct {
    // In the order of the menu: each folder's files before its subfolders, whatever the letter
    // case, and "track 2" before "track 10".
    track_file_t *files;
    int count;
    int extra_pictures; // beyond the most, and not among the files
    bool cut_short;
    uint64_t stamp; // changes when any of this does
} track_folder_t;

// A folder that does not exist is empty.
track_folder_t track_folder_list(const char *path);
void track_folder_free(track_folder_t *folder);

// The .ini file that goes with a picture of the list, or NULL.
const track_file_t *track_folder_settings(const track_folder_t *folder,
                                          const track_file_t *picture);

// Tells of everything in the list that will not be read, and of names that FAT cannot tell apart.
// What is only worth a warning is not `bad`.
void track_folder_check(const track_folder_t *folder, const char *path, listener_t listener);
