// The money in the machine and the owner's counters.
#pragma once

#include "cabinet/records/scores.h"

enum { ACCOUNTING_MAX_CREDITS = 999, ACCOUNTING_MAX_GAMES = 16 };

typedef struct {
    char game[SCORES_NAME_SIZE];
    int32_t plays; // one for each player who starts or joins
    int32_t seconds;
} accounting_page_t;

// Ready when zeroed. Counters stop at their largest value.
typedef struct {
    int32_t credits;
    int32_t part_paid; // parts of coins toward the next credit
    int32_t coins;     // ever
    int32_t page_count;
    accounting_page_t pages[ACCOUNTING_MAX_GAMES];
} accounting_t;

// The sum of two counters, within 0 and INT32_MAX.
int32_t accounting_sum(int64_t a, int64_t b);

// Zeros for a game that has never been played.
accounting_page_t accounting_read(const accounting_t *accounting, const char *game);
void accounting_count(accounting_t *accounting, const char *game, int plays, int seconds);

// From `before` plus some changes to `found` plus the same changes.
void accounting_merge(accounting_t *accounting, const accounting_t *before,
                      const accounting_t *found);

// Packs or unpacks.
void accounting_carry(bytes_t *bytes, accounting_t *accounting);
