// Changing a setting: by a step, on trial, or through a screen or a question of its own.
#include "cabinet/service/service.h"
#include "settings/lock.h"

#include <stdio.h>
#include <string.h>

#define IS(setting, field) ((setting)->key.offset == offsetof(settings_t, field))

// A held stick changes a number ten times a second; save only the last.
enum { SETTLE_TICKS = SECOND };

void service_keep_settings(context_t *context) {
    context->changes.on_trial = NULL;
    context->changes.unsaved_ticks = SETTLE_TICKS;
    context->output.settings = &context->settings;
}

void service_revert(context_t *context) {
    if (context->changes.on_trial) {
        settings_copy(&context->settings, &context->changes.before_trial,
                      context->changes.on_trial);
        context->changes.on_trial = NULL;
        context->output.settings = &context->settings;
    }
}

// Any other can be given in the INI file.
static const char *const coin_values[CABINET_MAX_OFFERS] = {"$0.25", "$1.00", "£0.20", "£0.50",
                                                            "£1.00", "€0.20", "€0.50", "€1.00",
                                                            "€2.00", "1",     "10",    "100"};

static int list_offers(const context_t *context, const setting_t *setting, const char **offers) {
    const cabinet_machine_t *machine = &context->machine;
    size_t field = setting->key.offset;
    if (field == offsetof(settings_t, coin_value)) {
        memcpy((void *)offers, (const void *)coin_values, sizeof coin_values);
        return COUNT_OF(coin_values);
    }
    const char(*texts)[SETTINGS_TEXT] = field == offsetof(settings_t, screen_mode) ? machine->modes
                                        : field == offsetof(settings_t, connector)
                                            ? machine->connectors
                                            : machine->sound_devices;
    int count = 0;
    for (; count < CABINET_MAX_OFFERS && texts[count][0]; count++) {
        offers[count] = texts[count];
    }
    return count;
}

outcome_t service_step(context_t *context, const setting_t *setting, int direction) {
    settings_t *settings = &context->settings;
    settings_t before = *settings;
    const char *offers[CABINET_MAX_OFFERS];
    settings_step(settings, setting, direction, offers, list_offers(context, setting, offers));
    if (settings_same(settings, &before, setting)) {
        screen_cue(context, CUE_REFUSE);
        return OUTCOME_STAY;
    }
    screen_cue(context, CUE_MOVE);
    if (!setting->risky) {
        service_keep_settings(context);
        return OUTCOME_STAY;
    }
    context->output.settings = &context->settings;
    if (!context->changes.on_trial) {
        context->changes.on_trial = setting;
        context->changes.before_trial = before;
    }
    return OUTCOME_TRIAL;
}

outcome_t service_change_setting(context_t *context, const setting_t *setting, int direction) {
    const settings_t *settings = &context->settings;
    context->service.typed = NULL;
    if (IS(setting, service_combination) && settings->service_combination) {
        return service_ask(context, "KEY ONLY?",
                           "Only the service key will open this menu. " SERVICE_WAY_BACK);
    }
    if (IS(setting, service_pin) && lock_has_pin(settings)) {
        return service_ask(context, "NO PIN?",
                           settings->locked
                               ? "Only the service key will open this menu. " SERVICE_WAY_BACK
                               : "This menu will open without one.");
    }
    if (setting->typed || (IS(setting, locked) && !settings->locked)) {
        context->service.typed = setting;
        screen_cue(context, CUE_CHOOSE);
        return IS(setting, locked)           ? OUTCOME_LOCK
               : IS(setting, service_pin)    ? OUTCOME_NEW_PIN
               : IS(setting, coin_switches)  ? OUTCOME_COIN_SWITCHES
               : IS(setting, service_switch) ? OUTCOME_SERVICE_SWITCH
                                             : OUTCOME_TYPE;
    }
    bool was_free = !settings->coins_per_credit;
    outcome_t outcome = service_step(context, setting, direction);
    if (was_free && settings->coins_per_credit && !settings->locked) {
        return service_ask(context, "LOCK IT TOO?",
                           "Without the lock, a player can map a button as a coin.");
    }
    return outcome;
}

outcome_t service_resume_setting(context_t *context, const setting_t *setting, outcome_t outcome) {
    if (outcome != OUTCOME_DONE || context->service.typed) {
        return OUTCOME_STAY;
    }
    if (IS(setting, service_pin)) {
        snprintf(context->settings.service_pin, SETTINGS_TEXT, "%s", setting->standard);
        service_keep_settings(context);
    } else if (IS(setting, service_combination)) {
        service_step(context, setting, 1);
    }
    return IS(setting, coins_per_credit) ? OUTCOME_LOCK : OUTCOME_STAY;
}
