#include "cabinet/books.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PART_PAID = 999 };

static void raise_counter(int32_t *counter, int by) {
    *counter += int_min(by, INT32_MAX - *counter);
}

void books_add_credit(books_t *books) {
    books->credits = int_min(books->credits + 1, BOOKS_MAX_CREDITS);
}

bool books_settle(books_t *books, int price) {
    bool due = price > 0 && books->part_paid >= price;
    for (; due && books->part_paid >= price; books->part_paid -= price) {
        books_add_credit(books);
    }
    return due;
}

void books_add_coin(books_t *books, int price) {
    raise_counter(&books->coins, 1);
    books->part_paid += price > 0;
    books_settle(books, price);
}

// The page count if it has none.
static int find_page(const books_t *books, const char *game) {
    int page = 0;
    while (page < books->page_count &&
           strncmp(books->pages[page].game, game, SCORES_NAME_SIZE - 1) != 0) {
        page++;
    }
    return page;
}

books_page_t books_read(const books_t *books, const char *game) {
    int page = find_page(books, game);
    return page < books->page_count ? books->pages[page] : (books_page_t){0};
}

void books_count(books_t *books, const char *game, int plays, int seconds) {
    int index = find_page(books, game);
    if (index == BOOKS_MAX_GAMES) {
        return;
    }
    books_page_t *page = &books->pages[index];
    if (index == books->page_count) {
        *page = (books_page_t){0};
        snprintf(page->game, sizeof page->game, "%s", game);
        books->page_count++;
    }
    raise_counter(&page->plays, plays);
    raise_counter(&page->seconds, seconds);
}

void books_carry(bytes_t *bytes, books_t *books) {
    bytes_int(bytes, &books->credits, 0, BOOKS_MAX_CREDITS);
    bytes_int(bytes, &books->part_paid, 0, MOST_PART_PAID);
    bytes_int(bytes, &books->coins, 0, INT32_MAX);
    bytes_int(bytes, &books->page_count, 0, BOOKS_MAX_GAMES);
    for (int index = 0; index < books->page_count; index++) {
        books_page_t *page = &books->pages[index];
        bytes_text(bytes, page->game, sizeof page->game);
        bytes_int(bytes, &page->plays, 0, INT32_MAX);
        bytes_int(bytes, &page->seconds, 0, INT32_MAX);
    }
}
