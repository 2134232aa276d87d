// The check of cards, connectors and the mode that would be chosen.
#include "cli/doctor/checkup.h"

#include <stdlib.h>

static void list_card(checkup_t *checkup, const display_card_t *card) {
    json_t *json = &checkup->json;
    checkup_line(checkup, "%s: %s%s", card->path, card->driver[0] ? card->driver : "cannot be read",
                 card->atomic ? ", atomic" : "");
    json_open_object(json, NULL);
    json_text(json, "path", card->path);
    json_text(json, "driver", card->driver);
    json_bool(json, "atomic", card->atomic);
    json_text(json, "trouble", card->trouble == DISPLAY_FINE ? NULL : card->fault.text);
    json_close_object(json);
}

static void list_connector(checkup_t *checkup, const display_report_t *report, int index) {
    static const char *const states[] = {"unplugged", "unknown", "connected"};
    const display_connector_t *connector = &report->connectors[index];
    const char *card = report->cards[connector->card].path;
    json_t *json = &checkup->json;
    checkup_line(checkup, "%s on %s: %s, %d modes", connector->name, card, states[connector->state],
                 connector->mode_count);
    json_open_object(json, NULL);
    json_text(json, "name", connector->name);
    json_text(json, "card", card);
    json_text(json, "state", states[connector->state]);
    json_open_list(json, "modes");
    for (int i = 0; i < connector->mode_count; i++) {
        json_text(json, NULL, display_mode_name(&connector->modes[i]).text);
    }
    json_close_list(json);
    json_close_object(json);
}

static void list_choice(checkup_t *checkup, const display_report_t *report) {
    const display_choice_t *choice = &report->choice;
    json_t *json = &checkup->json;
    if (choice->connector < 0 || choice->mode < 0) {
        json_text(json, "chosen", NULL);
        return;
    }
    const display_connector_t *connector = &report->connectors[choice->connector];
    display_mode_name_t mode = display_mode_name(&connector->modes[choice->mode]);
    checkup_line(checkup, "Chosen: %s, %s: %s", connector->name, mode.text, choice->why);
    json_open_object(json, "chosen");
    json_text(json, "connector", connector->name);
    json_text(json, "mode", mode.text);
    json_text(json, "why", choice->why);
    json_close_object(json);
}

static void list_report(checkup_t *checkup, const display_report_t *report) {
    json_t *json = &checkup->json;
    json_open_list(json, "cards");
    for (int i = 0; i < report->card_count; i++) {
        list_card(checkup, &report->cards[i]);
    }
    json_close_list(json);
    json_open_list(json, "connectors");
    for (int i = 0; i < report->connector_count; i++) {
        list_connector(checkup, report, i);
    }
    json_close_list(json);
    list_choice(checkup, report);
    if (report->framebuffer[0]) {
        checkup_line(checkup, "Framebuffer: %s", report->framebuffer);
    }
    json_text(json, "framebuffer", report->framebuffer[0] ? report->framebuffer : NULL);
    json_bool(json, "desktop", report->desktop);
}

void check_screens(checkup_t *checkup) {
    display_report_t *report = malloc(sizeof *report);
    if (!report) {
        checkup_find(checkup, FINDING_FAULT, "There is no memory. Close other programs.");
        return;
    }
    display_wish_t wish = config_files_display_wish(&checkup->settings);
    display_survey(&wish, report);
    list_report(checkup, report);
    int chosen = report->choice.connector;
    checkup->hdmi_port = chosen >= 0 ? report->connectors[chosen].hdmi_port : -1;
    checkup->desktop = report->desktop;
    if (report->desktop) {
        checkup_find(checkup, FINDING_NOTE, "This is a desktop: Omnibus opens a window.");
    } else if (report->trouble != DISPLAY_FINE) {
        // On a working cabinet, the screen is held by the arcade itself.
        checkup_find(checkup, report->trouble == DISPLAY_HELD ? FINDING_WARNING : FINDING_FAULT,
                     "%s", report->fault.text);
    }
    free(report);
}
