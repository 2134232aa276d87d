// Makes readings of a sheet in every way that it might show a road.
#pragma once

#include "track/import/shortlist.h"

// Stops early once the best lap is plainly a road and accounts for nearly all that is drawn.
void search_sheet(const sheet_t *sheet, shortlist_t *list);

// The share of the bold edges on a reading's sheet that are its own.
float search_share_explained(const reading_t *reading);
