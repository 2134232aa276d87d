// The ways into and out of the service menu, and the changing of settings.
#include "cabinet/service/service.h"

#include "cabinet/state.h"
#include "controls/wizard.h"

enum {
    COMBINATION_TICKS = 3 * SECOND,
    SETTLE_TICKS = SECOND, // a held stick changes a number ten times a second; save only the last
};

press_t service_press(const cabinet_t *cabinet) {
    return keys_press(&cabinet->keys, KEYS_ALL_SEATS);
}

void service_keep_settings(cabinet_t *cabinet) {
    cabinet->service.on_trial = NULL;
    cabinet->service.unsaved_ticks = SETTLE_TICKS;
    cabinet->output.apply_settings = true;
}

void service_revert(cabinet_t *cabinet) {
    service_t *service = &cabinet->service;
    if (service->on_trial) {
        settings_copy(cabinet->setup.settings, &service->before_trial, service->on_trial);
        service->on_trial = NULL;
        cabinet->output.apply_settings = true;
    }
}

static int list_offers(const cabinet_t *cabinet, const setting_t *setting, const char **offers) {
    const cabinet_machine_t *machine = &cabinet->machine;
    size_t field = setting->key.offset;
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

void service_step(cabinet_t *cabinet, const setting_t *setting, int direction) {
    service_t *service = &cabinet->service;
    settings_t *settings = cabinet->setup.settings;
    settings_t before = *settings;
    const char *offers[CABINET_MAX_OFFERS];
    settings_step(settings, setting, direction, offers, list_offers(cabinet, setting, offers));
    if (settings_same(settings, &before, setting)) {
        cabinet_cue(cabinet, CUE_REFUSE);
        return;
    }
    cabinet_cue(cabinet, CUE_MOVE);
    if (!setting->risky) {
        service_keep_settings(cabinet);
        return;
    }
    cabinet->output.apply_settings = true;
    if (!service->on_trial) {
        service->on_trial = setting;
        service->adjusting = false;
        service->before_trial = before;
        cabinet_show(cabinet, &screen_trial);
    }
}

// Leaves nothing on trial, unsaved or half played.
static void wind_up(cabinet_t *cabinet) {
    service_revert(cabinet);
    match_end(cabinet);
    wizard_cancel(cabinet->setup.panel);
    cabinet->output.save_settings |= cabinet->service.unsaved_ticks > 0;
    cabinet->service.unsaved_ticks = 0;
    cabinet_show(cabinet, &screen_goodbye);
}

void service_power_off(cabinet_t *cabinet) {
    wind_up(cabinet);
    cabinet->output.power_off = true;
}

void service_quit(cabinet_t *cabinet) {
    wind_up(cabinet);
    cabinet->output.quit = true;
}

void service_return(cabinet_t *cabinet) {
    cabinet_cue(cabinet, CUE_BACK);
    cabinet_show(cabinet, &screen_service);
}

void service_leave(cabinet_t *cabinet) {
    service_revert(cabinet);
    cabinet_wipe_to(cabinet, cabinet->match.live ? &screen_pause : &screen_title);
}

static void open_menu(cabinet_t *cabinet) {
    cabinet->service.page = SETTINGS_GROUPS;
    cabinet->service.row = 0;
    cabinet->service.adjusting = false;
    cabinet_cue(cabinet, CUE_CHOOSE);
    cabinet_wipe_to(cabinet, &screen_service);
}

// A and B with the stick down: all that the smallest panel has. Never while a game is running.
// A wheel or spinner turns left instead, and since a spinner stops, its pauses are forgiven.
static bool combination_held(cabinet_t *cabinet) {
    enum { BUTTONS = BUTTON_A | BUTTON_B };
    zone_t zone = cabinet->screen->zone;
    bool allowed = cabinet->setup.settings->service_combination &&
                   (zone == ZONE_ATTRACT || zone == ZONE_LOBBY);
    bool complete = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const seat_keys_t *keys = &cabinet->keys.seats[seat];
        int *held = &cabinet->service.held_ticks[seat];
        bool leaning = has_seat(cabinet->input.sideways, seat)
                           ? keys->x < 0 || (keys->x == 0 && *held > 0)
                           : keys->y > 0;
        bool holding = allowed && (keys->buttons & BUTTONS) == BUTTONS && leaning;
        *held = holding ? int_min(*held + 1, COMBINATION_TICKS + 1) : 0;
        complete |= *held == COMBINATION_TICKS;
    }
    // Switches that are wedged shut must not open the menu again each time that it times out.
    return complete && cabinet->idle_ticks <= 2 * COMBINATION_TICKS;
}

static bool called_wizard(cabinet_t *cabinet) {
    zone_t zone = cabinet->screen->zone;
    if (!cabinet->input.wants_wizard || cabinet->match.live || cabinet->next ||
        (zone != ZONE_ATTRACT && zone != ZONE_LOBBY)) {
        return false;
    }
    wizard_start(cabinet->setup.panel, cabinet->input.wizard_slot, PANEL_NONE);
    cabinet->service.wizard_called = false;
    cabinet_show(cabinet, &screen_wizard);
    return true;
}

bool service_watch(cabinet_t *cabinet) {
    const panel_tick_t *input = &cabinet->input;
    service_t *service = &cabinet->service;
    zone_t zone = cabinet->screen->zone;
    bool testing = cabinet->screen == &screen_switch_test;
    if (service->unsaved_ticks && !service->on_trial && --service->unsaved_ticks == 0) {
        cabinet->output.save_settings = true;
    }
    bool combination = combination_held(cabinet);
    if (input->quit) {
        service_quit(cabinet);
    } else if (input->power && !testing) {
        service_power_off(cabinet);
    } else if (zone == ZONE_ASIDE || testing || !(input->service || combination)) {
        return called_wizard(cabinet);
    } else if (zone == ZONE_SERVICE) {
        service_leave(cabinet);
    } else {
        open_menu(cabinet);
    }
    return true;
}

rect_t service_draw_page(const ui_t *ui, const char *title) {
    enum { WIDEST = 340, TALLEST = 330 };
    rect_t card = ui_middle(ui->body, WIDEST, TALLEST);
    ui_t settled = *ui;
    settled.age += SECOND; // an owner flicking through pages does not want to wait for them
    ui_backdrop(ui, COLOUR_SLATE);
    ui_card(ui, card, COLOUR_TEAL);
    ui_header(&settled, title);
    return rect_inset(card, 5);
}

void service_draw_help(const ui_t *ui, rect_t *inside, const char *text) {
    int lines = inside->width < 260 ? 3 : 2;
    int words = ui_paragraph_height(ui, inside->width - 8, text);
    int height = int_max(lines * TEXT_LINE, words) + 3;
    rect_t box = {inside->x, inside->y + inside->height - height, inside->width, height};
    inside->height -= height + 2;
    ui_box(ui, box, 3, COLOUR_INK);
    ui_words(ui, rect_inset(box, 4), (text_style_t){.colour = COLOUR_MIST}, text);
}
