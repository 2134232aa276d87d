// Keeps a still picture on one more screen while a card shows the game. Only the finder's thread
// changes `shared->second`, so it reads that without the lock.
#include "platform/display/fbdev.h"
#include "platform/display/finder.h"
#include "platform/display/kms.h"

#include <string.h>

static void share(finder_t *finder, output_t *second) {
    pthread_mutex_lock(&finder->shared->lock);
    finder->shared->second = second;
    finder->shared->second_drawn = false;
    pthread_mutex_unlock(&finder->shared->lock);
}

void finder_close_second(finder_t *finder) {
    output_t *second = finder->shared->second;
    if (second) {
        share(finder, NULL);
        second->table->blank(second);
        second->table->close(second);
    }
}

static card_t *hold_card(finder_t *finder, display_card_t *about) {
    if (strcmp(finder->card.path, about->path) == 0) {
        return &finder->card;
    }
    if (strcmp(finder->second_card.path, about->path) != 0) {
        card_release(&finder->second_card);
        card_take(&finder->second_card, about);
    }
    return finder->second_card.fd >= 0 ? &finder->second_card : NULL;
}

static void follow_report(finder_t *finder) {
    display_report_t *report = &finder->report;
    display_choice_t choice = choice_second(report);
    const display_connector_t *screen =
        choice.connector < 0 ? NULL : &report->connectors[choice.connector];
    bool same =
        screen ? choice_same_screen(screen, &finder->second_screen) : !finder->second_screen.id;
    if (same && finder->shared->second) {
        return;
    }
    finder_close_second(finder);
    card_t *card = screen ? hold_card(finder, &report->cards[screen->card]) : NULL;
    if (card) {
        finder->second_screen = *screen;
        share(finder, kms_open_still(card, report, choice));
    }
}

static void send_picture(finder_t *finder) {
    display_shared_t *shared = finder->shared;
    pthread_mutex_lock(&shared->lock);
    bool drawn = shared->second_drawn;
    shared->second_drawn = false;
    pthread_mutex_unlock(&shared->lock);
    if (drawn && finder->second_screen.id) {
        shared->second->table->submit(shared->second, 0);
    }
}

void finder_tend_second(finder_t *finder, bool fresh_report) {
    output_t *second = finder->shared->second;
    bool card_lost = finder->second_card.fd >= 0 && !card_is_ours(&finder->second_card);
    bool stale =
        second && (finder->second_screen.id ? kms_is_stale(second) : fbdev_is_stale(second));
    if (card_lost || stale) {
        finder_close_second(finder);
    }
    if (card_lost) {
        card_release(&finder->second_card);
    }
    if (fresh_report || (stale && !card_lost)) {
        follow_report(finder);
    }
    if (!finder->shared->second) {
        display_trouble_t trouble;
        fault_t fault;
        finder->second_screen.id = 0;
        share(finder, fbdev_open(true, &trouble, &fault));
    }
    send_picture(finder);
}
