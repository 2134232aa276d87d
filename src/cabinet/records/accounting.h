// The money in the machine and the owner's counters.
#pragma once

#include "cabinet/records/scores.h"

enum { BOOKS_MAX_CREDITS = 999, BOOKS_MAX_GAMES = 16 };

typedef struct {
    char game[SCORES_NAME_SIZE];
    int32_t plays; // one for each player who starts or joins
    int32_t seconds;
} books_page_t;

// Ready when zeroed. Counters stop at their largest value.
typedef struct {
    int32_t credits;
    int32_t part_paid; // coins toward the next credit
    int32_t coins;     // ever
    int32_t page_count;
    books_page_t pages[BOOKS_MAX_GAMES];
} books_t;

// At a price of 0, which is free play, the coin is only counted.
void books_add_coin(books_t *books, int price);
void books_add_credit(books_t *books);
// Turns coins already paid into credits, after the price has fallen. False if there were too few.
bool books_settle(books_t *books, int price);

// Zeros for a game that has never been played.
books_page_t books_read(const books_t *books, const char *game);
void books_count(books_t *books, const char *game, int plays, int seconds);

// From `before` plus some changes to `found` plus the same changes.
void books_merge(books_t *books, const books_t *before, const books_t *found);

// Packs or unpacks.
void books_carry(bytes_t *bytes, books_t *books);
