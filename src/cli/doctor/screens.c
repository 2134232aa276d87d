// The check of cards, connectors and the mode that would be chosen.
#include "cli/doctor/checkup.h"

static void list_card(checkup_t *checkup, const display_card_t *card) {
    checkup_line(checkup, "%s: %s%s", card->path, card->driver[0] ? card->driver : "cannot be read",
                 card->atomic ? ", atomic" : "");
    json_t *item = json_add_object(checkup->list, NULL);
    json_add_text(item, "path", card->path);
    json_add_text(item, "driver", card->driver);
    json_add_bool(item, "atomic", card->atomic);
    json_add_text(item, "trouble", card->trouble == DISPLAY_FINE ? NULL : card->fault.text);
}

static void list_connector(checkup_t *checkup, const display_report_t *report, int index) {
    static const char *const states[] = {"unplugged", "unknown", "connected"};
    const display_connector_t *connector = &report->connectors[index];
    const char *card = report->cards[connector->card].path;
    checkup_line(checkup, "%s on %s: %s, %d modes", connector->name, card, states[connector->state],
                 connector->mode_count);
    json_t *item = json_add_object(checkup->list, NULL);
    json_add_text(item, "name", connector->name);
    json_add_text(item, "card", card);
    json_add_text(item, "state", states[connector->state]);
    json_t *modes = json_add_list(item, "modes");
    for (int i = 0; i < connector->mode_count; i++) {
        json_add_text(modes, NULL, display_mode_name(&connector->modes[i]).text);
    }
}

static void list_choice(checkup_t *checkup, const display_report_t *report) {
    const display_choice_t *choice = &report->choice;
    json_t *json = checkup->json;
    if (choice->connector < 0 || choice->mode < 0) {
        json_add_text(json, "chosen", NULL);
        return;
    }
    const display_connector_t *connector = &report->connectors[choice->connector];
    display_mode_name_t mode = display_mode_name(&connector->modes[choice->mode]);
    checkup_line(checkup, "Chosen: %s, %s: %s", connector->name, mode.text, choice->why);
    json_t *chosen = json_add_object(json, "chosen");
    json_add_text(chosen, "connector", connector->name);
    json_add_text(chosen, "mode", mode.text);
    json_add_text(chosen, "why", choice->why);
}

static void list_report(checkup_t *checkup, const display_report_t *report) {
    json_t *json = checkup->json;
    checkup->list = json_add_list(json, "cards");
    for (int i = 0; i < report->card_count; i++) {
        list_card(checkup, &report->cards[i]);
    }
    checkup->list = json_add_list(json, "connectors");
    for (int i = 0; i < report->connector_count; i++) {
        list_connector(checkup, report, i);
    }
    list_choice(checkup, report);
    if (report->framebuffer[0]) {
        checkup_line(checkup, "Framebuffer: %s", report->framebuffer);
    }
    json_add_text(json, "framebuffer", report->framebuffer[0] ? report->framebuffer : NULL);
    json_add_bool(json, "desktop", report->desktop);
}

void check_screens(checkup_t *checkup) {
    static display_report_t report; // too large for a stack
    display_wish_t wish = config_files_display_wish(&checkup->settings);
    display_survey(&wish, &report);
    list_report(checkup, &report);
    int chosen = report.choice.connector;
    checkup->hdmi_port = chosen >= 0 ? report.connectors[chosen].hdmi_port : -1;
    checkup->desktop = report.desktop;
    if (report.desktop) {
        checkup_find(checkup, FINDING_NOTE, "This is a desktop: Omnibus opens a window.");
    } else if (report.trouble != DISPLAY_FINE) {
        // On a working cabinet, the screen is held by the arcade itself.
        checkup_find(checkup, report.trouble == DISPLAY_HELD ? FINDING_WARNING : FINDING_FAULT,
                     "%s", report.fault.text);
    }
}
