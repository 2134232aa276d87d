// The named, versioned bytes in which the cabinet's memories travel to and from storage.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The blobs to restore at start-up; each track's ghost is a further one, named in orders.
#define CABINET_SCORES "scores"   // the tables
#define CABINET_LAPS "laps"       // each track's record
#define CABINET_BOOKS "books"     // credits and counters
#define CABINET_TAKINGS "takings" // credits given, and the last collection

enum {
    CABINET_BLOB_VERSION = 1, // the newest of any blob that this build reads
    CABINET_BLOB_MAX_BYTES = 256 << 10,
    CABINET_NAME_SIZE = 32,
};

typedef struct {
    char name[CABINET_NAME_SIZE];
    uint32_t version;
    const uint8_t *bytes;
    size_t size;
} cabinet_blob_t;

// What became of a blob that was found after start-up.
typedef enum {
    CABINET_MERGED,
    CABINET_BEATEN,    // a ghost slower than the record: it may be replaced
    CABINET_UNUSED,    // a ghost quicker than any known record: keep it aside
    CABINET_SENSELESS, // keep it aside, and tell the owner
} cabinet_merge_t;
