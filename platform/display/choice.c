#include "platform/display/choice.h"

#include "math/scalar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    GAME_RATE = 60000,  // millihertz, as are the next two
    LEAST_RATE = 49000, // anything slower looks jerky
    SAME_RATE_WITHIN = 600,
    SAME_SHAPE_WITHIN = 5, // per cent
    TUBE_SHAPE = 1333,
};

// What makes a mode good, weightiest first.
enum {
    WISHED_SIZE,
    WISHED_RATE,
    FAST_ENOUGH,
    // These two outweigh video=, which a Pi's firmware may add by itself to ask for 4K at 30 Hz.
    SMALL_ENOUGH,
    BOOTED,
    PROGRESSIVE,
    SUITS_GLASS,
    RIGHT_RATE,
    NATIVE_SIZE,
    SIZE,
    CLOSENESS,
    PREFERRED,
    MERITS
};

typedef struct {
    int merits[MERITS];
} rank_t;

static int hertz_of(const display_mode_t *mode) {
    return (mode->millihertz + 500) / 1000;
}

static bool same_size(const display_mode_t *a, const display_mode_t *b) {
    return a->width == b->width && a->height == b->height;
}

bool choice_same_mode(const display_mode_t *a, const display_mode_t *b) {
    return same_size(a, b) && a->millihertz == b->millihertz && a->interlaced == b->interlaced;
}

bool choice_same_wish(const display_wish_t *a, const display_wish_t *b) {
    return a->width == b->width && a->height == b->height && a->hertz == b->hertz &&
           strcmp(a->connector, b->connector) == 0;
}

bool choice_same_screen(const display_connector_t *a, const display_connector_t *b) {
    bool same = a->id == b->id && a->state == b->state && a->width_mm == b->width_mm &&
                a->height_mm == b->height_mm && a->mode_count == b->mode_count;
    for (int index = 0; same && index < a->mode_count; index++) {
        same = choice_same_mode(&a->modes[index], &b->modes[index]);
    }
    return same;
}

display_mode_name_t display_mode_name(const display_mode_t *mode) {
    display_mode_name_t name;
    int hundredths = (mode->millihertz + 5) / 10;
    snprintf(name.text, sizeof name.text, "%dx%d%s at %.5g Hz", mode->width, mode->height,
             mode->interlaced ? "i" : "", hundredths / 100.0);
    return name;
}

int choice_shape(const display_mode_t *mode, bool television) {
    int width = mode->width;
    bool broadcast = mode->height <= 576 && (width == 704 || width % 720 == 0);
    bool arcade = mode->height <= 288 && width > 2 * mode->height;
    if (!television && !broadcast && !arcade) {
        return 0;
    }
    return mode->shape ? mode->shape : TUBE_SHAPE;
}

bool choice_ban(choice_bans_t *bans, const char *connector, const display_mode_t *mode) {
    if (bans->count == CHOICE_MAX_BANS) {
        return false;
    }
    snprintf(bans->entries[bans->count].connector, DISPLAY_NAME_SIZE, "%s", connector);
    bans->entries[bans->count++].mode = *mode;
    return true;
}

static bool is_banned(const choice_bans_t *bans, const char *name, const display_mode_t *mode) {
    for (int index = 0; bans && index < bans->count; index++) {
        if (strcmp(bans->entries[index].connector, name) == 0 &&
            choice_same_mode(&bans->entries[index].mode, mode)) {
            return true;
        }
    }
    return false;
}

// The kernel lists the largest first where the screen prefers none.
static const display_mode_t *native_mode(const display_connector_t *connector) {
    for (int index = 0; index < connector->mode_count; index++) {
        if (connector->modes[index].preferred) {
            return &connector->modes[index];
        }
    }
    return &connector->modes[0];
}

// Small panels accept 1080p and shrink it, and most screens stretch a mode of another shape.
static bool suits_glass(const display_mode_t *mode, const display_mode_t *native) {
    int64_t ours = mode->width * native->height, theirs = native->width * mode->height;
    return mode->width <= native->width && llabs(ours - theirs) * 100 <= theirs * SAME_SHAPE_WITHIN;
}

// An ultrawide monitor stretches 1080p, so a larger mode of its own shape is worth the cost.
static int size_merit(const display_mode_t *mode, const display_mode_t *native, bool small) {
    bool ultrawide = native->width > 2 * native->height && native->width > 1920;
    if (!ultrawide) {
        return small;
    }
    bool fits = suits_glass(mode, native) && mode->width <= 3840 && mode->height <= 1600;
    return (fits && mode->height <= 1080) || (small && mode->booted) ? 3 : fits ? 2 : small;
}

static rank_t rank_mode(const display_connector_t *connector, const display_mode_t *mode,
                        const display_wish_t *wish) {
    const display_mode_t *native = native_mode(connector);
    // Composite lists both PAL and NTSC, but a television may show only the one it is set up for.
    int rate = connector->television ? native->millihertz : GAME_RATE;
    bool wished = mode->width == wish->width && mode->height == wish->height;
    bool small =
        int_max(mode->width, mode->height) <= 1920 && int_min(mode->width, mode->height) <= 1080;
    return (rank_t){{
        [WISHED_SIZE] = wished,
        [WISHED_RATE] = (wished || !wish->width) && hertz_of(mode) == wish->hertz,
        [FAST_ENOUGH] = mode->millihertz >= LEAST_RATE,
        [SMALL_ENOUGH] = size_merit(mode, native, small),
        [BOOTED] = mode->booted,
        [PROGRESSIVE] = !mode->interlaced,
        [SUITS_GLASS] = connector->television || suits_glass(mode, native),
        [RIGHT_RATE] = abs(mode->millihertz - rate) <= SAME_RATE_WITHIN,
        [NATIVE_SIZE] = same_size(mode, native),
        [SIZE] = (small ? 1 : -1) * mode->width * mode->height,
        [CLOSENESS] = -abs(mode->millihertz - rate),
        [PREFERRED] = mode->preferred,
    }};
}

static bool outranks(const rank_t *a, const rank_t *b) {
    int merit = 0;
    while (merit < MERITS - 1 && a->merits[merit] == b->merits[merit]) {
        merit++;
    }
    return a->merits[merit] > b->merits[merit];
}

// -1 if every mode is left out.
static int best_mode(const display_connector_t *connector, const display_wish_t *wish,
                     const bool left_out[DISPLAY_MAX_MODES]) {
    int best = -1;
    rank_t best_rank = {{0}};
    for (int index = 0; index < connector->mode_count; index++) {
        rank_t rank = rank_mode(connector, &connector->modes[index], wish);
        if (!left_out[index] && (best < 0 || outranks(&rank, &best_rank))) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

static int best_allowed_mode(const display_connector_t *connector, const display_wish_t *wish,
                             const choice_bans_t *bans) {
    bool banned[DISPLAY_MAX_MODES] = {0};
    for (int index = 0; index < connector->mode_count; index++) {
        banned[index] = is_banned(bans, connector->name, &connector->modes[index]);
    }
    return best_mode(connector, wish, banned);
}

static void offer_modes(const display_connector_t *connector, display_status_t *status) {
    bool offered[DISPLAY_MAX_MODES] = {0};
    for (status->offer_count = 0; status->offer_count < DISPLAY_OFFERED_MODES;) {
        int best = best_mode(connector, &(display_wish_t){0}, offered);
        if (best < 0) {
            return;
        }
        const display_mode_t *mode = &connector->modes[best];
        status->offers[status->offer_count++] = *mode;
        for (int index = 0; index < connector->mode_count; index++) {
            const display_mode_t *other = &connector->modes[index];
            offered[index] |= same_size(other, mode) && hertz_of(other) == hertz_of(mode);
        }
    }
}

static bool may_have_screen(const display_connector_t *connector) {
    return connector->state != CONNECTOR_UNPLUGGED && connector->mode_count > 0;
}

void choice_offer(const display_report_t *report, display_status_t *status) {
    offer_modes(&report->connectors[report->choice.connector], status);
    status->connector_count = 0;
    for (int index = 0; index < report->connector_count; index++) {
        const display_connector_t *connector = &report->connectors[index];
        if (may_have_screen(connector) && status->connector_count < DISPLAY_OFFERED_CONNECTORS) {
            memcpy(status->connectors[status->connector_count++], connector->name,
                   DISPLAY_NAME_SIZE);
        }
    }
}

static bool is_wished(const display_connector_t *connector, const display_wish_t *wish) {
    return strcasecmp(connector->name, wish->connector) == 0;
}

// Allwinner's composite socket always claims to be connected. So does simpledrm, which stands for
// whatever the firmware set up, and stays where the real driver does not evict it.
bool choice_is_certain(const display_report_t *report, const display_connector_t *connector) {
    return connector->state == CONNECTOR_CONNECTED && !connector->television &&
           strcmp(report->cards[connector->card].driver, "simpledrm") != 0;
}

// A connected screen on a held card is worth waiting for, more than a socket that may be empty.
static int score_connector(const display_report_t *report, const display_connector_t *connector,
                           const display_wish_t *wish) {
    return 8 * is_wished(connector, wish) + 4 * choice_is_certain(report, connector) +
           2 * (connector->state == CONNECTOR_CONNECTED) +
           (report->cards[connector->card].trouble == DISPLAY_FINE);
}

display_choice_t choice_second(const display_report_t *report) {
    for (int index = 0; index < report->connector_count; index++) {
        const display_connector_t *connector = &report->connectors[index];
        if (index != report->choice.connector && choice_is_certain(report, connector) &&
            connector->mode_count > 0 && report->cards[connector->card].trouble == DISPLAY_FINE) {
            int mode = best_allowed_mode(connector, &(display_wish_t){0}, NULL);
            return (display_choice_t){index, mode, ""};
        }
    }
    return (display_choice_t){-1, -1};
}

static const char *reason_for(const display_connector_t *connector, const display_mode_t *mode,
                              const rank_t *rank) {
    const int *merits = rank->merits;
    if (merits[WISHED_SIZE] || merits[WISHED_RATE]) {
        return "chosen by the settings";
    }
    if (mode->booted) {
        return "chosen by video= on the kernel's command line";
    }
    if (mode->preferred) {
        return "the screen's own choice";
    }
    if (connector->television) {
        return "the steadiest mode of this television standard";
    }
    if (merits[SMALL_ENOUGH] > 1) {
        return "the cheapest mode of this ultrawide screen's shape";
    }
    return merits[PROGRESSIVE] && merits[RIGHT_RATE] && merits[SMALL_ENOUGH]
               ? "the best progressive mode near 60 Hz and no larger than 1080p"
               : "the nearest there is to progressive 60 Hz at 1080p or less";
}

static void explain(display_report_t *report, const display_wish_t *wish) {
    display_choice_t *choice = &report->choice;
    const display_connector_t *connector = &report->connectors[choice->connector];
    const display_mode_t *mode = &connector->modes[choice->mode];
    rank_t rank = rank_mode(connector, mode, wish);
    bool unmet =
        (wish->width && !rank.merits[WISHED_SIZE]) || (wish->hertz && !rank.merits[WISHED_RATE]);
    bool second_best = best_allowed_mode(connector, wish, NULL) != choice->mode;
    snprintf(choice->why, sizeof choice->why, "%s%s%s%s", reason_for(connector, mode, &rank),
             second_best ? "; a better mode did not work"
             : unmet     ? "; the screen lacks the mode in the settings"
                         : "",
             *wish->connector && !is_wished(connector, wish)
                 ? "; the connector in the settings has no screen"
                 : "",
             connector->state == CONNECTOR_UNKNOWN ? "; this socket cannot sense a screen" : "");
}

static void take_trouble(display_report_t *report, const display_card_t *card) {
    report->trouble = card->trouble;
    report->fault = card->fault;
}

static void explain_absence(display_report_t *report) {
    for (int index = 0; index < report->card_count; index++) {
        if (report->cards[index].trouble != DISPLAY_FINE) {
            take_trouble(report, &report->cards[index]);
            return;
        }
    }
    if (report->connector_count == 0) {
        report->trouble = DISPLAY_NO_CARD;
        fault_set(&report->fault,
                  "There is no graphics card with an output in /dev/dri. On a Raspberry Pi, put "
                  "dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt and restart.");
        return;
    }
    report->trouble = DISPLAY_NO_SCREEN;
    fault_set(&report->fault,
              "No screen is connected. Plug one in and switch it on. If it is on already, add "
              "video=%s:1280x720@60D to the line in /boot/firmware/cmdline.txt and restart. A "
              "screen that is forced on has no sound unless drm.edid_firmware= gives it an EDID.",
              report->connectors[0].name);
}

void choice_make(display_report_t *report, const display_wish_t *wish, const choice_bans_t *bans) {
    report->choice = (display_choice_t){-1, -1};
    int best_score = -1;
    for (int index = 0; index < report->connector_count; index++) {
        const display_connector_t *connector = &report->connectors[index];
        int score = score_connector(report, connector, wish);
        int mode = best_allowed_mode(connector, wish, bans);
        if (may_have_screen(connector) && mode >= 0 && score > best_score) {
            report->choice = (display_choice_t){index, mode};
            best_score = score;
        }
    }
    if (best_score < 0) {
        explain_absence(report);
        return;
    }
    explain(report, wish);
    take_trouble(report, &report->cards[report->connectors[report->choice.connector].card]);
}
