// Every table and lap record as JSON, each with the title of its track. It is for reports, and
// allocates.
#pragma once

#include "base/json.h"
#include "cabinet/records/records.h"
#include "track/track.h"

typedef struct listing listing_t;

// NULL if there is no memory; release it with free. `records` must outlive it.
listing_t *listing_create(const records_t *records);

// In menu order. `built_in` is its name, or empty for a picture.
void listing_add_track(listing_t *listing, const char *built_in, const track_t *track);
// Whether some record is of a track that has not been added.
bool listing_lacks_a_track(const listing_t *listing);

// Adds `tables` and `laps`, as docs/commands.md describes them.
void listing_report(const listing_t *listing, json_t *json);
