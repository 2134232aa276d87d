#include "cabinet/records/accounting.h"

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

static int32_t merge_counter(int32_t own, int32_t before, int32_t found, int32_t most) {
    int64_t sum = (int64_t)own - before + found;
    return sum < 0 ? 0 : sum > most ? most : (int32_t)sum;
}

void books_merge(books_t *books, const books_t *before, const books_t *found) {
    books->credits =
        merge_counter(books->credits, before->credits, found->credits, BOOKS_MAX_CREDITS);
    books->part_paid =
        merge_counter(books->part_paid, before->part_paid, found->part_paid, MOST_PART_PAID);
    books->coins = merge_counter(books->coins, before->coins, found->coins, INT32_MAX);
    for (int index = 0; index < found->page_count; index++) {
        books_count(books, found->pages[index].game, 0, 0);
    }
    for (books_page_t *page = books->pages; page < books->pages + books->page_count; page++) {
        books_page_t was = books_read(before, page->game), is = books_read(found, page->game);
        page->plays = merge_counter(page->plays, was.plays, is.plays, INT32_MAX);
        page->seconds = merge_counter(page->seconds, was.seconds, is.seconds, INT32_MAX);
    }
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
