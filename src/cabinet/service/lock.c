// Locking the cabinet. It opens each screen that is still needed, and B passes over one.
#include "settings/lock.h"
#include "cabinet/service/service.h"

#include <string.h>

typedef struct {
    bool asked_coins, asked_pin, asked_last;
} locking_t;

static outcome_t next_step(context_t *context, outcome_t answer) {
    locking_t *own = context->own;
    settings_t *settings = &context->settings;
    if (!own->asked_coins && settings->coins_per_credit &&
        strcmp(settings->coin_switches, "auto") == 0) {
        own->asked_coins = true;
        return OUTCOME_COIN_SWITCHES;
    }
    if (!own->asked_pin && !lock_has_pin(settings)) {
        own->asked_pin = true;
        return OUTCOME_NEW_PIN;
    }
    if (!own->asked_last) {
        own->asked_last = true;
        return service_ask(
            context, "LOCK IT?",
            lock_has_pin(settings)
                ? SERVICE_WAY_BACK
                : "With no PIN, only the service key opens this menu. " SERVICE_WAY_BACK);
    }
    if (answer == OUTCOME_DONE) {
        settings->locked = true;
        service_keep_settings(context);
    }
    return OUTCOME_BACK;
}

static outcome_t tick_lock(context_t *context) {
    return next_step(context, OUTCOME_STAY);
}

static void draw_lock(context_t *context, const ui_t *ui) {
    (void)context;
    service_draw_page(ui, "LOCK");
}

const screen_t screen_lock = {"lock", ZONE_SERVICE, SERVICE_PATIENCE,  tick_lock,
                              NULL,   draw_lock,    sizeof(locking_t), .resume = next_step};
