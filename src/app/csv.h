// CSV files that a spreadsheet will open.
#pragma once

#include "cabinet/records/records.h"

#include <stdio.h>

// One quoted field. Text that would be taken for a formula or a number, such as -A1 or 007, gets an
// apostrophe in front.
void csv_write_text(FILE *out, const char *text);

// A row for each figure, under the heading item,in_all,since_collection.
void csv_write_takings(FILE *out, const records_t *records, const char *coin_value);
