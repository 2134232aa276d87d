// What picture_load's decoders share. Each reads `file` from its start, and leaves it open.
#pragma once

#include "platform/image/picture.h"

#include <stdio.h>

enum { JPEG_MOST_MEGAPIXELS = 200 };

// Opened without blocking, so that a named pipe with no writer reads as empty and cannot hang.
FILE *decoder_open(const char *path, fault_t *fault);

// The most bytes that a kind of file may take which cannot be read a little at a time: an eighth of
// the machine's memory, and at least 64 MB.
uint64_t decoder_room(void);

bool decoder_read_png(FILE *file, const char *name, uint64_t room, picture_t *picture,
                      fault_t *fault);

// Turned as its EXIF data says, and shrunk by up to 8 as it is decoded.
bool decoder_read_jpeg(FILE *file, const char *name, uint64_t room, picture_t *picture,
                       fault_t *fault);
