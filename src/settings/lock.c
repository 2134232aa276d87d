#include "settings/lock.h"

#include "base/count.h"

#include <inttypes.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEVICE_DIGITS = 8 };

int lock_read_switches(const char *text, panel_switch_t *switches, int most) {
    if (strcasecmp(text, "auto") == 0) {
        return 0;
    }
    int count = 0;
    for (char *rest; *text; text = rest + strspn(rest, ", ;")) {
        if (count == most || strspn(text, "0123456789abcdefABCDEF") != DEVICE_DIGITS ||
            text[DEVICE_DIGITS] != ':') {
            return -1;
        }
        uint32_t device = (uint32_t)strtoul(text, NULL, 16);
        long code = strtol(text + DEVICE_DIGITS + 1, &rest, 10);
        if (!device || code < 1 || code > KEY_MAX) {
            return -1;
        }
        switches[count++] = (panel_switch_t){device, (int)code};
    }
    return count ? count : -1;
}

void lock_write_switches(const panel_switch_t *switches, int count, char text[SETTINGS_TEXT]) {
    snprintf(text, SETTINGS_TEXT, "auto");
    for (int i = 0, used = 0; i < count; i++) {
        used += snprintf(text + used, (size_t)(SETTINGS_TEXT - used), "%s%08" PRIx32 ":%d",
                         i ? ", " : "", switches[i].device, switches[i].code);
    }
}

bool lock_has_pin(const settings_t *settings) {
    return strcmp(settings->service_pin, "none") != 0;
}

bool lock_allows_combination(const settings_t *settings) {
    return settings->service_combination && (!settings->locked || lock_has_pin(settings));
}

void lock_set_panel(const settings_t *settings, panel_options_t *options) {
    options->locked = settings->locked;
    lock_read_switches(settings->coin_switches, options->coin_switches, PANEL_COIN_SWITCHES);
    lock_read_switches(settings->service_switch, &options->service_switch, 1);
}

void lock_release(settings_t *settings) {
    settings->locked = false;
    settings->service_combination = true;
    snprintf(settings->service_pin, sizeof settings->service_pin, "none");
}

const char *lock_warning(const settings_t *settings, int index) {
    const struct {
        bool stands;
        const char *text;
    } warnings[] = {
        {settings->coins_per_credit && !settings->locked,
         "There is a price but no lock, so a player can map a button as a coin. Set locked = yes, "
         "or use Lock in the service menu."},
        {settings->locked && settings->coins_per_credit &&
             strcmp(settings->coin_switches, "auto") == 0,
         "The cabinet is locked and no coin switch is named, so coins may not count. Name it under "
         "Lock, Coin switches in the service menu."},
        {settings->locked && !lock_has_pin(settings) &&
             strcmp(settings->service_switch, "auto") == 0,
         "The cabinet is locked, but F2 on a keyboard plugged in before start-up opens the service "
         "menu. Set service_pin, or name the service switch."},
    };
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (warnings[i].stands && index-- == 0) {
            return warnings[i].text;
        }
    }
    return NULL;
}
