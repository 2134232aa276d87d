// The check of each controller, its profile and its seat.
#include "base/append.h"
#include "cli/doctor/checkup.h"
#include "controls/roster.h"
#include "platform/input/input.h"

#include <stdio.h>

static void list_seats(json_t *json, int seats, char *text, size_t size) {
    snprintf(text, size, "%s", !seats ? "no seat" : seats & (seats - 1) ? "players" : "player");
    json_t *list = json_add_list(json, "seats");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats & 1 << seat) {
            append_text(text, size, " %d", seat + 1);
            json_add_integer(list, NULL, seat + 1);
        }
    }
}

static void list_controller(checkup_t *checkup, const roster_entry_t *entry) {
    char id[16], seats[32];
    snprintf(id, sizeof id, "%04x:%04x", entry->vendor, entry->product);
    json_t *item = json_add_object(checkup->list, NULL);
    json_add_text(item, "name", entry->name);
    json_add_text(item, "id", id);
    json_add_text(item, "port", entry->port);
    json_add_text(item, "profile", entry->profile);
    json_add_bool(item, "guessed", entry->guessed);
    json_add_bool(item, "rumbles", entry->rumbles);
    list_seats(item, entry->seats, seats, sizeof seats);
    checkup_line(checkup, "%s (%s%s%s): %s%s, %s%s", entry->name, id, entry->port[0] ? " at " : "",
                 entry->port, entry->profile, entry->guessed ? " (a guess)" : "",
                 entry->waiting ? "a seat when it is used" : seats,
                 entry->rumbles ? ", rumbles" : "");
    if (entry->problem) {
        checkup_find(checkup, FINDING_WARNING, "%s: %s", entry->name, entry->problem);
    }
}

static void list_panel(checkup_t *checkup, panel_t *panel, input_t *input) {
    device_event_t event;
    while (input_next(input, &event)) {
        panel_event(panel, &event);
    }
    panel_tick(panel);
    roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(panel, entries, ROSTER_LIMIT);
    checkup->list = json_add_list(checkup->json, "devices");
    bool playable = false;
    for (int i = 0; i < count; i++) {
        list_controller(checkup, &entries[i]);
        playable |= entries[i].seats || entries[i].waiting;
    }

    fault_t problems[INPUT_PROBLEM_LIMIT];
    int problem_count = input_problems(input, problems);
    for (int i = 0; i < problem_count; i++) {
        checkup_find(checkup, count ? FINDING_WARNING : FINDING_FAULT, "%s", problems[i].text);
    }
    if (!problem_count && !playable) {
        checkup_find(checkup, FINDING_WARNING,
                     "No controller has a seat. Plug in a gamepad, an encoder or a keyboard.");
    }
}

void check_controllers(checkup_t *checkup) {
    fault_t fault = {"There is no memory. Close other programs."};
    database_t *database = config_files_read_database(&checkup->places, checkup_listener(checkup));
    panel_t *panel = panel_create(PANEL_DEFAULTS);
    input_t *input = panel ? input_open(INPUT_FOLDER, INPUT_INSPECT, &fault) : NULL;
    if (input) {
        panel_use_database(panel, database);
        config_files_restore_seats(panel, checkup->storage, checkup_listener(checkup));
        list_panel(checkup, panel, input);
        input_close(input);
    } else {
        checkup_find(checkup, FINDING_FAULT, "%s", fault.text);
    }
    panel_destroy(panel);
    database_destroy(database);
}
