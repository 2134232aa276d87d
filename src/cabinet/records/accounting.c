#include "cabinet/records/accounting.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PART_PAID = 999 };

int32_t accounting_sum(int64_t a, int64_t b) {
    return a + b < 0 ? 0 : a + b > INT32_MAX ? INT32_MAX : (int32_t)(a + b);
}

// The page count if it has none.
static int find_page(const accounting_t *accounting, const char *game) {
    int page = 0;
    while (page < accounting->page_count &&
           strncmp(accounting->pages[page].game, game, SCORES_NAME_SIZE - 1) != 0) {
        page++;
    }
    return page;
}

accounting_page_t accounting_read(const accounting_t *accounting, const char *game) {
    int page = find_page(accounting, game);
    return page < accounting->page_count ? accounting->pages[page] : (accounting_page_t){0};
}

void accounting_count(accounting_t *accounting, const char *game, int plays, int seconds) {
    int index = find_page(accounting, game);
    if (index == ACCOUNTING_MAX_GAMES) {
        return;
    }
    accounting_page_t *page = &accounting->pages[index];
    if (index == accounting->page_count) {
        *page = (accounting_page_t){0};
        snprintf(page->game, sizeof page->game, "%s", game);
        accounting->page_count++;
    }
    page->plays = accounting_sum(page->plays, plays);
    page->seconds = accounting_sum(page->seconds, seconds);
}

static int32_t merge_counter(int32_t own, int32_t before, int32_t found, int32_t most) {
    return int_min(accounting_sum(own, (int64_t)found - before), most);
}

void accounting_merge(accounting_t *accounting, const accounting_t *before,
                      const accounting_t *found) {
    accounting->credits =
        merge_counter(accounting->credits, before->credits, found->credits, ACCOUNTING_MAX_CREDITS);
    accounting->part_paid =
        merge_counter(accounting->part_paid, before->part_paid, found->part_paid, MOST_PART_PAID);
    accounting->coins = merge_counter(accounting->coins, before->coins, found->coins, INT32_MAX);
    for (int index = 0; index < found->page_count; index++) {
        accounting_count(accounting, found->pages[index].game, 0, 0);
    }
    for (accounting_page_t *page = accounting->pages;
         page < accounting->pages + accounting->page_count; page++) {
        accounting_page_t was = accounting_read(before, page->game),
                          is = accounting_read(found, page->game);
        page->plays = merge_counter(page->plays, was.plays, is.plays, INT32_MAX);
        page->seconds = merge_counter(page->seconds, was.seconds, is.seconds, INT32_MAX);
    }
}

void accounting_carry(bytes_t *bytes, accounting_t *accounting) {
    bytes_int(bytes, &accounting->credits, 0, ACCOUNTING_MAX_CREDITS);
    bytes_int(bytes, &accounting->part_paid, 0, MOST_PART_PAID);
    bytes_int(bytes, &accounting->coins, 0, INT32_MAX);
    bytes_int(bytes, &accounting->page_count, 0, ACCOUNTING_MAX_GAMES);
    for (int index = 0; index < accounting->page_count; index++) {
        accounting_page_t *page = &accounting->pages[index];
        bytes_text(bytes, page->game, sizeof page->game);
        bytes_int(bytes, &page->plays, 0, INT32_MAX);
        bytes_int(bytes, &page->seconds, 0, INT32_MAX);
    }
}
