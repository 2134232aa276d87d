// Finds the valid word nearest to a mistyped one, for "did you mean".
#pragma once

// Start with only `word` set, and offer each candidate in turn.
typedef struct {
    const char *word;
    const char *best;
    int distance; // letters added, dropped or changed; case is ignored
} spelling_t;

void spelling_consider(spelling_t *spelling, const char *candidate);
