// Puts pictures into a tracks folder and takes them out, so that a power cut or a pulled stick
// leaves each whole or absent. Waits for the disk.
#pragma once

#include "base/fault.h"
#include "base/image.h"

#include <limits.h>

// Below the tracks folder. It is hidden, so it is not read.
#define TRACK_WRITER_DELETED ".deleted"

typedef struct {
    const char *folder; // made if it is missing
    const char *name;   // that is wished for, with its extension
    // One of these:
    const char *original; // a file to copy
    image_t image;        // to save as PNG
    const char *settings; // the text of its .ini file, or NULL
} track_writer_new_t;

// Replaces nothing: if the name is taken it adds a number. `name` is set to the one that was used.
// Refuses to leave the disk too full for the scores.
bool track_writer_add(const track_writer_new_t *new, char name[NAME_MAX + 1], fault_t *fault);

// Moves a picture and its .ini file to the folder's TRACK_WRITER_DELETED.
bool track_writer_delete(const char *folder, const char *picture, fault_t *fault);
