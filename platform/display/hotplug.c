#include "platform/display/hotplug.h"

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

void panel_fixture_publish(panel_fixture_t *desk, const display_status_t *status) {
    int generation = desk->status.generation + 1;
    desk->status = *status;
    desk->status.generation = generation;
}

// The last mode stays in the status, so that the canvas keeps its size while there is no screen.
static void publish_absence(hotplug_t *keeper, display_trouble_t trouble, const fault_t *fault) {
    panel_fixture_t *desk = keeper->desk;
    pthread_mutex_lock(&desk->lock);
    display_status_t status = {.kind = keeper->kind,
                               .mode = desk->status.mode,
                               .shape = desk->status.shape,
                               .hdmi_port = -1,
                               .trouble = trouble,
                               .fault = *fault};
    if (desk->output || desk->status.trouble != trouble ||
        strcmp(desk->status.fault.text, fault->text) != 0) {
        panel_fixture_publish(desk, &status);
    }
    desk->output = NULL;
    pthread_mutex_unlock(&desk->lock);
}

static void withdraw_output(hotplug_t *keeper) {
    publish_absence(keeper, DISPLAY_FINE, &(fault_t){""});
}

static void publish_output(hotplug_t *keeper, output_t *output) {
    keeper->output = output;
    pthread_mutex_lock(&keeper->desk->lock);
    keeper->desk->output = output;
    panel_fixture_publish(keeper->desk, &output->status);
    pthread_mutex_unlock(&keeper->desk->lock);
}

// A second screen has perhaps come or gone.
static void publish_connectors(hotplug_t *keeper) {
    pthread_mutex_lock(&keeper->desk->lock);
    display_status_t *status = &keeper->output->status;
    int before = status->connector_count;
    choice_offer(&keeper->report, status);
    keeper->output->changed |= status->connector_count != before;
    pthread_mutex_unlock(&keeper->desk->lock);
}

static bool has_output(const hotplug_t *keeper, display_kind_t kind) {
    return keeper->output && keeper->output->status.kind == kind;
}

static void close_output(hotplug_t *keeper) {
    if (keeper->output) {
        withdraw_output(keeper);
        keeper->output->table->close(keeper->output);
        keeper->output = NULL;
    }
    keeper->asleep = false;
}

static void put_to_sleep(hotplug_t *keeper) {
    if (keeper->output && !keeper->asleep) {
        withdraw_output(keeper);
        keeper->output->table->blank(keeper->output);
        keeper->asleep = true;
    }
}

// With the CRTC off, the next mode set is a full one even if the mode is the same.
static void drop_output(hotplug_t *keeper) {
    if (has_output(keeper, DISPLAY_DRM)) {
        put_to_sleep(keeper);
    }
    close_output(keeper);
}

static void ban(hotplug_t *keeper, const display_mode_t *mode) {
    if (!choice_ban(&keeper->bans, keeper->screen.name, mode)) {
        keeper->bans.count = 0;
    }
}

static bool hold_card(hotplug_t *keeper, display_card_t *about) {
    if (strcmp(keeper->card.path, about->path) == 0) {
        return true;
    }
    card_release(&keeper->card);
    if (!card_take(&keeper->card, about)) {
        keeper->report.trouble = about->trouble;
        keeper->report.fault = about->fault;
        return false;
    }
    return true;
}

static const display_connector_t *chosen_screen(const hotplug_t *keeper) {
    return &keeper->report.connectors[keeper->report.choice.connector];
}

static bool is_showing_choice(const hotplug_t *keeper) {
    const display_connector_t *screen = chosen_screen(keeper);
    return has_output(keeper, DISPLAY_DRM) &&
           strcmp(keeper->card.path, keeper->report.cards[screen->card].path) == 0 &&
           choice_same_screen(screen, &keeper->screen) &&
           choice_same_mode(&screen->modes[keeper->report.choice.mode],
                            &keeper->output->status.mode) &&
           !kms_is_stale(keeper->output);
}

// A mode that failed is given another chance on another screen, or when all the rest have too.
static void choose(hotplug_t *keeper) {
    display_report_t *report = &keeper->report;
    for (int index = 0; index < report->connector_count; index++) {
        const display_connector_t *screen = &report->connectors[index];
        if (strcmp(screen->name, keeper->screen.name) == 0 && screen->mode_count > 0 &&
            screen->state != CONNECTOR_UNPLUGGED && !choice_same_screen(screen, &keeper->screen)) {
            keeper->bans.count = 0;
        }
    }
    choice_make(report, &keeper->wish, &keeper->bans);
    if (report->choice.connector < 0 && keeper->bans.count > 0) {
        choice_make(report, &keeper->wish, NULL);
        keeper->bans.count = report->choice.connector < 0 ? keeper->bans.count : 0;
    }
}

// Tries the chosen mode, then the next best, until one is accepted or none is left.
static void show_choice(hotplug_t *keeper) {
    display_report_t *report = &keeper->report;
    for (int tries = 0; report->trouble == DISPLAY_FINE; tries++) {
        keeper->screen = *chosen_screen(keeper);
        if (!hold_card(keeper, &report->cards[keeper->screen.card])) {
            return;
        }
        output_t *output = kms_open(&keeper->card, report);
        if (output) {
            publish_output(keeper, output);
            return;
        }
        int error = errno;
        ban(keeper, &keeper->screen.modes[report->choice.mode]);
        choice_make(report, &keeper->wish, &keeper->bans);
        if (report->choice.connector < 0 || tries == CHOICE_MAX_BANS) {
            report->trouble = DISPLAY_BROKEN;
            fault_set(&report->fault,
                      "%s accepts no mode on %s: %s. Look for the driver's complaint in dmesg, or "
                      "try --display fbdev.",
                      keeper->card.path, keeper->screen.name, strerror(error));
        }
    }
}

static void search_cards(hotplug_t *keeper, card_depth_t depth, int64_t now) {
    display_report_t *report = &keeper->report;
    card_survey(&keeper->card, depth, report);
    choose(keeper);
    if (depth == CARD_GLANCE && (report->trouble != DISPLAY_FINE || !is_showing_choice(keeper))) {
        card_survey(&keeper->card, CARD_PROBE_ALL, report);
        choose(keeper);
    }
    if (report->trouble != DISPLAY_FINE) {
        if (has_output(keeper, DISPLAY_DRM)) {
            drop_output(keeper);
        }
        return;
    }
    if (!is_showing_choice(keeper)) {
        drop_output(keeper);
        keeper->opened = now;
        show_choice(keeper);
    } else if (depth != CARD_GLANCE) {
        publish_connectors(keeper);
    }
    keeper->second_best =
        keeper->screen.state != CONNECTOR_CONNECTED ||
        (*keeper->wish.connector && strcasecmp(keeper->screen.name, keeper->wish.connector) != 0);
}

static void search_framebuffer(hotplug_t *keeper) {
    if (has_output(keeper, DISPLAY_FBDEV) && !fbdev_is_stale(keeper->output)) {
        return;
    }
    close_output(keeper);
    display_trouble_t trouble;
    fault_t fault;
    output_t *output = fbdev_open(&trouble, &fault);
    if (output) {
        publish_output(keeper, output);
    } else if (keeper->kind == DISPLAY_FBDEV || trouble != DISPLAY_NO_CARD) {
        keeper->report.trouble = trouble;
        keeper->report.fault = fault;
    }
}

static void search(hotplug_t *keeper, bool thorough, int64_t now) {
    if (keeper->kind != DISPLAY_FBDEV) {
        search_cards(keeper,
                     thorough || !has_output(keeper, DISPLAY_DRM) ? CARD_PROBE_ALL
                     : keeper->second_best                        ? CARD_PROBE_OTHERS
                                                                  : CARD_GLANCE,
                     now);
    }
    // Where there is a card, /dev/fb0 is only its shadow, and shows nothing that it cannot.
    if (keeper->kind == DISPLAY_FBDEV ||
        (keeper->kind == DISPLAY_AUTO && keeper->report.trouble == DISPLAY_NO_CARD)) {
        search_framebuffer(keeper);
    } else if (has_output(keeper, DISPLAY_FBDEV)) {
        close_output(keeper);
    }
    if (!keeper->output) {
        publish_absence(keeper, keeper->report.trouble, &keeper->report.fault);
    }
}

// A descriptor that has lost mastery cannot count on getting it back, so the card is let go.
static void clear_away_failures(hotplug_t *keeper, output_health_t health) {
    if (keeper->card.fd >= 0 && !card_is_ours(&keeper->card)) {
        close_output(keeper);
        card_release(&keeper->card);
        keeper->bans.count = 0;
    } else if (health != OUTPUT_WORKING) {
        if (health == OUTPUT_BAD_MODE) {
            ban(keeper, &keeper->output->status.mode);
        }
        drop_output(keeper);
    }
}

void hotplug_start(hotplug_t *keeper, panel_fixture_t *desk, display_kind_t kind) {
    memset(keeper, 0, sizeof *keeper);
    keeper->desk = desk;
    keeper->kind = kind;
    keeper->card = CARD_NONE;
    keeper->opened = -REST;
}

int64_t hotplug_step(hotplug_t *keeper, int64_t now, bool hotplug) {
    panel_fixture_t *desk = keeper->desk;
    pthread_mutex_lock(&desk->lock);
    display_wish_t wish = desk->wish;
    bool blank = desk->blank;
    output_health_t health = desk->output ? desk->output->health : OUTPUT_WORKING;
    pthread_mutex_unlock(&desk->lock);

    clear_away_failures(keeper, health);
    if (blank) {
        put_to_sleep(keeper);
        return now + CHECK_INTERVAL;
    }
    if (keeper->asleep) {
        close_output(keeper);
    }
    if (!keeper->output && now < keeper->opened + REST) {
        return keeper->opened + REST;
    }
    bool new_wish = !choice_same_wish(&wish, &keeper->wish);
    keeper->wish = wish;
    search(keeper, hotplug || new_wish, now);
    bool hopeful = !keeper->output && keeper->report.trouble != DISPLAY_BROKEN;
    return now + (hopeful ? SEARCH_INTERVAL : CHECK_INTERVAL);
}

void hotplug_stop(hotplug_t *keeper) {
    card_restore_console(&keeper->card);
    close_output(keeper);
    card_release(&keeper->card);
}
