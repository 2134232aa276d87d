#include "platform/display/finder.h"

#include "platform/display/fbdev.h"
#include "platform/display/kms.h"
#include "platform/system/clock.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

// Some changes are never announced: a splash that lets go, a forced connector, new permissions.
#define SEARCH_INTERVAL (500 * CLOCK_MILLISECOND)
#define CHECK_INTERVAL CLOCK_SECOND
// The least time between mode sets, so that a screen which fails at once cannot make us spin.
#define REST (250 * CLOCK_MILLISECOND)

void finder_publish(display_shared_t *shared, const display_status_t *status) {
    int generation = shared->status.generation + 1;
    shared->status = *status;
    shared->status.generation = generation;
}

// The last mode stays in the status, so that the canvas keeps its size while there is no screen.
static void publish_absence(finder_t *finder, display_trouble_t trouble, const fault_t *fault) {
    display_shared_t *shared = finder->shared;
    pthread_mutex_lock(&shared->lock);
    display_status_t status = {.kind = finder->kind,
                               .mode = shared->status.mode,
                               .shape = shared->status.shape,
                               .hdmi_port = -1,
                               .trouble = trouble,
                               .fault = *fault};
    if (shared->output || shared->status.trouble != trouble ||
        strcmp(shared->status.fault.text, fault->text) != 0) {
        finder_publish(shared, &status);
    }
    shared->output = NULL;
    pthread_mutex_unlock(&shared->lock);
}

static void withdraw_output(finder_t *finder) {
    publish_absence(finder, DISPLAY_FINE, &(fault_t){""});
}

static void publish_output(finder_t *finder, output_t *output) {
    finder->output = output;
    pthread_mutex_lock(&finder->shared->lock);
    finder->shared->output = output;
    finder_publish(finder->shared, &output->status);
    pthread_mutex_unlock(&finder->shared->lock);
}

// A second screen has perhaps come or gone.
static void publish_connectors(finder_t *finder) {
    pthread_mutex_lock(&finder->shared->lock);
    display_status_t *status = &finder->output->status;
    int before = status->connector_count;
    choice_offer(&finder->report, status);
    finder->output->changed |= status->connector_count != before;
    pthread_mutex_unlock(&finder->shared->lock);
}

static bool has_output(const finder_t *finder, display_kind_t kind) {
    return finder->output && finder->output->status.kind == kind;
}

static void close_output(finder_t *finder) {
    finder_close_second(finder);
    if (finder->output) {
        withdraw_output(finder);
        finder->output->table->close(finder->output);
        finder->output = NULL;
    }
    finder->asleep = false;
}

static void put_to_sleep(finder_t *finder) {
    finder_close_second(finder);
    if (finder->output && !finder->asleep) {
        withdraw_output(finder);
        finder->output->table->blank(finder->output);
        finder->asleep = true;
    }
}

// With the CRTC off, the next mode set is a full one even if the mode is the same.
static void drop_output(finder_t *finder) {
    if (has_output(finder, DISPLAY_DRM)) {
        put_to_sleep(finder);
    }
    close_output(finder);
}

static void ban(finder_t *finder, const display_mode_t *mode) {
    if (!choice_ban(&finder->bans, finder->screen.name, mode)) {
        finder->bans.count = 0;
    }
}

static bool hold_card(finder_t *finder, display_card_t *about) {
    if (strcmp(finder->card.path, about->path) == 0) {
        return true;
    }
    card_release(&finder->card);
    card_release(&finder->second_card);
    if (!card_take(&finder->card, about)) {
        finder->report.trouble = about->trouble;
        finder->report.fault = about->fault;
        return false;
    }
    return true;
}

static const display_connector_t *chosen_screen(const finder_t *finder) {
    return &finder->report.connectors[finder->report.choice.connector];
}

static bool is_showing_choice(const finder_t *finder) {
    const display_connector_t *screen = chosen_screen(finder);
    return has_output(finder, DISPLAY_DRM) &&
           strcmp(finder->card.path, finder->report.cards[screen->card].path) == 0 &&
           choice_same_screen(screen, &finder->screen) &&
           choice_same_mode(&screen->modes[finder->report.choice.mode],
                            &finder->output->status.mode) &&
           !kms_is_stale(finder->output);
}

// A mode that failed is given another chance on another screen, or when all the rest have too.
static void choose(finder_t *finder) {
    display_report_t *report = &finder->report;
    for (int index = 0; index < report->connector_count; index++) {
        const display_connector_t *screen = &report->connectors[index];
        if (strcmp(screen->name, finder->screen.name) == 0 && screen->mode_count > 0 &&
            screen->state != CONNECTOR_UNPLUGGED && !choice_same_screen(screen, &finder->screen)) {
            finder->bans.count = 0;
        }
    }
    choice_make(report, &finder->wish, &finder->bans);
    if (report->choice.connector < 0 && finder->bans.count > 0) {
        choice_make(report, &finder->wish, NULL);
        finder->bans.count = report->choice.connector < 0 ? finder->bans.count : 0;
    }
}

// Tries the chosen mode, then the next best, until one is accepted or none is left.
static void show_choice(finder_t *finder) {
    display_report_t *report = &finder->report;
    for (int tries = 0; report->trouble == DISPLAY_FINE; tries++) {
        finder->screen = *chosen_screen(finder);
        if (!hold_card(finder, &report->cards[finder->screen.card])) {
            return;
        }
        output_t *output = kms_open(&finder->card, report);
        if (output) {
            publish_output(finder, output);
            return;
        }
        int error = errno;
        ban(finder, &finder->screen.modes[report->choice.mode]);
        choice_make(report, &finder->wish, &finder->bans);
        if (report->choice.connector < 0 || tries == CHOICE_MAX_BANS) {
            report->trouble = DISPLAY_BROKEN;
            fault_set(&report->fault,
                      "%s accepts no mode on %s: %s. Look for the driver's complaint in dmesg, or "
                      "try --display fbdev.",
                      finder->card.path, finder->screen.name, strerror(error));
        }
    }
}

static void search_cards(finder_t *finder, card_depth_t depth, int64_t now) {
    display_report_t *report = &finder->report;
    card_survey(&finder->card, &finder->second_card, depth, report);
    choose(finder);
    if (depth == CARD_GLANCE && (report->trouble != DISPLAY_FINE || !is_showing_choice(finder))) {
        card_survey(&finder->card, &finder->second_card, CARD_PROBE_ALL, report);
        choose(finder);
    }
    if (report->trouble != DISPLAY_FINE) {
        if (has_output(finder, DISPLAY_DRM)) {
            drop_output(finder);
        }
        return;
    }
    bool changes = !is_showing_choice(finder);
    if (changes) {
        drop_output(finder);
        finder->opened = now;
        show_choice(finder);
    } else if (depth != CARD_GLANCE) {
        publish_connectors(finder);
    }
    if (has_output(finder, DISPLAY_DRM)) {
        finder_tend_second(finder, changes || depth == CARD_PROBE_ALL);
    }
    finder->second_best =
        !choice_is_certain(report, &finder->screen) ||
        (*finder->wish.connector && strcasecmp(finder->screen.name, finder->wish.connector) != 0);
}

static void search_framebuffer(finder_t *finder, bool panel_only) {
    if (has_output(finder, DISPLAY_FBDEV) && finder->on_panel == panel_only &&
        !fbdev_is_stale(finder->output)) {
        return;
    }
    close_output(finder);
    display_trouble_t trouble;
    fault_t fault;
    finder->on_panel = panel_only;
    output_t *output = fbdev_open(panel_only, &trouble, &fault);
    if (output) {
        publish_output(finder, output);
    } else if (finder->kind == DISPLAY_FBDEV || trouble != DISPLAY_NO_CARD) {
        finder->report.trouble = trouble;
        finder->report.fault = fault;
    }
}

static void search(finder_t *finder, bool thorough, int64_t now) {
    if (finder->kind != DISPLAY_FBDEV) {
        search_cards(finder,
                     thorough || !has_output(finder, DISPLAY_DRM) ? CARD_PROBE_ALL
                     : finder->second_best                        ? CARD_PROBE_OTHERS
                                                                  : CARD_GLANCE,
                     now);
    }
    // A card's own framebuffer can show nothing that the card cannot, but an SPI panel has no card.
    display_trouble_t trouble = finder->report.trouble;
    if (finder->kind == DISPLAY_FBDEV ||
        (finder->kind == DISPLAY_AUTO &&
         (trouble == DISPLAY_NO_CARD || trouble == DISPLAY_NO_SCREEN))) {
        search_framebuffer(finder, finder->kind == DISPLAY_AUTO && trouble == DISPLAY_NO_SCREEN);
    } else if (has_output(finder, DISPLAY_FBDEV)) {
        close_output(finder);
    }
    if (!finder->output) {
        publish_absence(finder, finder->report.trouble, &finder->report.fault);
    }
}

// A descriptor that has lost mastery cannot count on getting it back, so the card is let go.
static void clear_away_failures(finder_t *finder, output_health_t health) {
    if (finder->card.fd >= 0 && !card_is_ours(&finder->card)) {
        close_output(finder);
        card_release(&finder->card);
        finder->bans.count = 0;
    } else if (health != OUTPUT_WORKING) {
        if (health == OUTPUT_BAD_MODE) {
            ban(finder, &finder->output->status.mode);
        }
        drop_output(finder);
    }
}

void finder_start(finder_t *finder, display_shared_t *shared, display_kind_t kind) {
    memset(finder, 0, sizeof *finder);
    finder->shared = shared;
    finder->kind = kind;
    finder->card = finder->second_card = CARD_NONE;
    finder->opened = -REST;
}

int64_t finder_step(void *context, int64_t now, bool announced) {
    finder_t *finder = context;
    display_shared_t *shared = finder->shared;
    pthread_mutex_lock(&shared->lock);
    display_wish_t wish = shared->wish;
    bool blank = shared->blank;
    output_health_t health = shared->output ? shared->output->health : OUTPUT_WORKING;
    pthread_mutex_unlock(&shared->lock);

    clear_away_failures(finder, health);
    if (blank) {
        put_to_sleep(finder);
        return now + CHECK_INTERVAL;
    }
    if (finder->asleep) {
        close_output(finder);
    }
    if (!finder->output && now < finder->opened + REST) {
        return finder->opened + REST;
    }
    bool new_wish = !choice_same_wish(&wish, &finder->wish);
    finder->wish = wish;
    search(finder, announced || new_wish, now);
    bool hopeful = !finder->output && finder->report.trouble != DISPLAY_BROKEN;
    return now + (hopeful ? SEARCH_INTERVAL : CHECK_INTERVAL);
}

void finder_stop(finder_t *finder) {
    finder_close_second(finder);
    card_restore_console(&finder->card);
    close_output(finder);
    card_release(&finder->second_card);
    card_release(&finder->card);
}
