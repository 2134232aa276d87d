// The ways into and out of the service menu.
#include "cabinet/service/service.h"

#include "controls/wizard.h"
#include "settings/lock.h"

enum { COMBINATION_TICKS = 3 * SECOND };

press_t service_press(const context_t *context) {
    return keys_press(&context->keys, KEYS_ALL_SEATS & ~context->input.strangers);
}

void service_apply_lock(context_t *context) {
    panel_tick_t *input = &context->input;
    if (context->settings.locked) {
        input->quit = input->wants_wizard = input->mute = false;
        input->service_credits = input->volume_steps = 0;
    }
}

// Leaves nothing on trial, unsaved or half played.
static outcome_t wind_up(context_t *context) {
    service_revert(context);
    visit_end_game(context);
    wizard_cancel(context->panel);
    context->output.save_settings |= context->changes.unsaved_ticks > 0;
    context->changes.unsaved_ticks = 0;
    return OUTCOME_GOODBYE;
}

outcome_t service_power_off(context_t *context) {
    context->output.power_off = true;
    return wind_up(context);
}

outcome_t service_quit(context_t *context) {
    context->output.quit = true;
    return wind_up(context);
}

outcome_t service_tick_page(context_t *context) {
    press_t press = service_press(context);
    return press.choose || press.back ? screen_back(context) : OUTCOME_STAY;
}

// A and B with the stick down: all that the smallest panel has. Never while a game is running.
// A wheel or spinner turns left instead, and since a spinner stops, its pauses are forgiven.
static bool combination_held(service_watch_t *watch, const context_t *context) {
    enum { BUTTONS = BUTTON_A | BUTTON_B };
    zone_t zone = context->screen->zone;
    bool allowed =
        lock_allows_combination(&context->settings) && (zone == ZONE_ATTRACT || zone == ZONE_LOBBY);
    bool complete = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const seat_keys_t *keys = &context->keys.seats[seat];
        int *held = &watch->held_ticks[seat];
        bool leaning = has_seat(context->input.sideways, seat)
                           ? keys->x < 0 || (keys->x == 0 && *held > 0)
                           : keys->y > 0;
        bool holding = allowed && !has_seat(context->input.strangers, seat) &&
                       (keys->buttons & BUTTONS) == BUTTONS && leaning;
        *held = holding ? int_min(*held + 1, COMBINATION_TICKS + 1) : 0;
        complete |= *held == COMBINATION_TICKS;
    }
    // Switches that are wedged shut must not open the menu again each time that it times out.
    return complete && context->idle_ticks <= 2 * COMBINATION_TICKS;
}

static outcome_t call_wizard(context_t *context) {
    zone_t zone = context->screen->zone;
    if (!context->input.wants_wizard || context->match.live || context->leaving ||
        (zone != ZONE_ATTRACT && zone != ZONE_LOBBY)) {
        return OUTCOME_STAY;
    }
    wizard_start(context->panel, context->input.wizard_slot, PANEL_NONE);
    return OUTCOME_WIZARD;
}

// Only a cabinet with nothing to lose, and nothing to guard, offers this to whoever is there.
static bool offers_restore(context_t *context) {
    if (!context->service.backup_found || context->screen->zone != ZONE_ATTRACT ||
        context->leaving) {
        return false;
    }
    context->service.backup_found = false;
    context->service.job = SERVICE_JOB_CHECK_BACKUP;
    return records_are_empty(&context->records) && !context->settings.locked &&
           !lock_has_pin(&context->settings);
}

outcome_t service_watch(service_watch_t *watch, context_t *context) {
    const panel_tick_t *input = &context->input;
    zone_t zone = context->screen->zone;
    bool testing = context->screen->tests_switches;
    if (context->changes.unsaved_ticks && !context->changes.on_trial &&
        --context->changes.unsaved_ticks == 0) {
        context->output.save_settings = true;
    }
    bool combination = combination_held(watch, context);
    context->service.pin_wait = int_max(0, context->service.pin_wait - 1);
    if (input->quit) {
        return service_quit(context);
    }
    if (input->power && !testing) {
        return service_power_off(context);
    }
    if (zone == ZONE_ASIDE || testing || !(input->service || combination)) {
        return offers_restore(context) ? OUTCOME_STICK_JOB : call_wizard(context);
    }
    if (zone == ZONE_SERVICE) {
        return OUTCOME_LEAVE_SERVICE;
    }
    screen_cue(context, CUE_CHOOSE);
    return OUTCOME_SERVICE;
}

outcome_t service_ask(context_t *context, const char *title, const char *text) {
    context->message = (screen_message_t){title, text};
    screen_cue(context, CUE_CHOOSE);
    return OUTCOME_ASK;
}
