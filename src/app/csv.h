// Text in a CSV file that a spreadsheet will open.
#pragma once

#include <stdio.h>

// One quoted field. Text that would be taken for a formula or a number, such as -A1 or 007, gets an
// apostrophe in front.
void csv_write_text(FILE *out, const char *text);
