// One run of `omnibus doctor`. Each check describes what it finds twice, as lines for people and as
// JSON; only the form that was asked for is printed.
#pragma once

#include "app/config_files.h"
#include "base/json.h"

typedef enum {
    FINDING_NOTE,    // only worth knowing
    FINDING_WARNING, // the arcade plays, but not as well as it could
    FINDING_FAULT,
    FINDING_KINDS
} finding_kind_t;

typedef struct {
    bool as_json;
    json_t *result, *findings[FINDING_KINDS];
    const char *area; // being checked
    json_t *json;     // its object in the result
    json_t *list;     // for a check that fills one from a callback

    places_t places;
    storage_t *storage;
    settings_t settings;
    int hdmi_port; // of the chosen screen, or -1
    bool desktop;
} checkup_t;

// Sums up, and returns the exit status.
int checkup_finish(checkup_t *checkup);

// Runs a check under its own heading and in its own JSON object.
void checkup_run(checkup_t *checkup, const char *area, void (*check)(checkup_t *checkup));

void checkup_line(const checkup_t *checkup, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// The text gives the cause and the cure.
void checkup_find(checkup_t *checkup, finding_kind_t kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Takes what is bad as a fault, and the rest as notes.
listener_t checkup_listener(checkup_t *checkup);

// Settings come first, since the others depend on them.
void check_settings(checkup_t *checkup);
void check_storage(checkup_t *checkup);
void check_tracks(checkup_t *checkup);
void check_screens(checkup_t *checkup);
void check_controllers(checkup_t *checkup);
void check_sound(checkup_t *checkup); // after the screens, since it follows the picture
void check_power(checkup_t *checkup);
void check_permissions(checkup_t *checkup);
