// The settings that take more than a step: those that are typed or shown, and those that could keep
// the owner out.
#include "cabinet/service/service.h"
#include "settings/lock.h"

#include <stdio.h>

#define IS(setting, field) ((setting)->key.offset == offsetof(settings_t, field))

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
