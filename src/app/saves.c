// Between storage and those who remember things: the cabinet, the panel and the settings.
#include "app/arcade.h"
#include "app/config_files.h"
#include "app/log.h"
#include "app/track_edits.h"
#include "base/count.h"
#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cabinet_blob_t as_cabinet_blob(const char *name, const storage_blob_t *stored) {
    cabinet_blob_t blob = {"", (uint32_t)stored->version, stored->bytes, stored->size};
    strncat(blob.name, name, sizeof blob.name - 1);
    return blob;
}

static void save(arcade_t *arcade, const char *name, int version, const void *bytes, size_t size) {
    if (!storage_save(arcade->storage, name, version, bytes, size)) {
        listener_tell(LOG_LISTENER, true,
                      "%s was not saved: the disk is not answering. Check the card.", name);
    }
}

// The next saves would replace a file that is whole but is not in use.
static void keep_aside(arcade_t *arcade, const char *name, const storage_blob_t *blob) {
    char copy[STORAGE_MAX_NAME + 1];
    snprintf(copy, sizeof copy, "%s-kept-%08x", name,
             (unsigned)hash_bytes(HASH_START, blob->bytes, blob->size));
    save(arcade, copy, blob->version, blob->bytes, blob->size);
    log_say("%s/%s is not in use, and is kept as %s", arcade->places.state, name, copy);
}

static void refuse_senseless(arcade_t *arcade, const char *name, const storage_blob_t *blob) {
    listener_tell(LOG_LISTENER, true,
                  "%s/%s is whole but makes no sense. Put back a copy from a backup.",
                  arcade->places.state, name);
    keep_aside(arcade, name, blob);
}

static void take_in_track_edits(arcade_t *arcade, const storage_blob_t *stored) {
    if (!track_watcher_take_in_edits(arcade->watcher, stored)) {
        refuse_senseless(arcade, TRACK_EDITS_BLOB, stored);
    }
}

void arcade_restore_track_edits(arcade_t *arcade) {
    storage_blob_t stored;
    if (storage_follow(arcade->storage, TRACK_EDITS_BLOB, TRACK_EDITS_VERSION, &stored)) {
        take_in_track_edits(arcade, &stored);
        free(stored.bytes);
    }
}

void arcade_restore(arcade_t *arcade) {
    storage_blob_t stored;
    if (!config_files_restore_seats(arcade->panel, arcade->storage, LOG_LISTENER) &&
        storage_load(arcade->storage, CONFIG_CONTROLS_BLOB, PANEL_SAVE_VERSION, &stored)) {
        keep_aside(arcade, CONFIG_CONTROLS_BLOB, &stored);
        free(stored.bytes);
    }
    static const char *const names[] = {CABINET_SCORES, CABINET_LAPS, CABINET_BOOKS,
                                        CABINET_TAKINGS};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (!storage_follow(arcade->storage, names[i], CABINET_BLOB_VERSION, &stored)) {
            continue;
        }
        cabinet_blob_t blob = as_cabinet_blob(names[i], &stored);
        if (!cabinet_restore(arcade->cabinet, &blob)) {
            refuse_senseless(arcade, names[i], &stored);
        }
        free(stored.bytes);
    }
}

static void save_settings_part(arcade_t *arcade, int part) {
    char text[SETTINGS_TEXT_BYTES];
    save(arcade, settings_part_name(part), SETTINGS_BLOB_VERSION, text,
         settings_sources_text(&arcade->sources, part, text));
}

void arcade_save_settings(arcade_t *arcade) {
    settings_sources_change(&arcade->sources, &arcade->settings);
    for (int part = 0; part < SETTINGS_PARTS; part++) {
        save_settings_part(arcade, part);
    }
}

// The sources are saved, not the settings in force, one of which may be on trial.
static void take_in_settings(arcade_t *arcade, const storage_arrival_t *arrival) {
    int part = settings_part_named(arrival->name);
    settings_sources_merge(&arcade->sources, part, arrival->before.bytes, arrival->before.size,
                           arrival->found.bytes, arrival->found.size, &arcade->settings);
    storage_settle(arcade->storage, STORAGE_MERGED);
    save_settings_part(arcade, part);
    arcade_apply_settings(arcade);
    cabinet_event(arcade->cabinet,
                  &(cabinet_event_t){CABINET_SETTINGS, .settings = &arcade->settings});
}

static cabinet_merge_t merge(arcade_t *arcade, const storage_arrival_t *arrival) {
    const storage_blob_t *found = &arrival->found;
    if (strcmp(arrival->name, CONFIG_CONTROLS_BLOB) == 0) {
        fault_t fault;
        bool taken = panel_take_in(arcade->panel, found->bytes, found->size, &fault);
        return taken ? CABINET_MERGED : CABINET_SENSELESS;
    }
    cabinet_blob_t was = as_cabinet_blob(arrival->name, &arrival->before);
    cabinet_blob_t is = as_cabinet_blob(arrival->name, found);
    return cabinet_merge(arcade->cabinet, &was, &is);
}

static void take_in(arcade_t *arcade, const storage_arrival_t *arrival) {
    const char *name = arrival->name;
    cabinet_merge_t outcome = CABINET_MERGED;
    if (strstr(name, "-kept-")) {
        // An earlier run has kept the same bytes, for the name holds their hash.
        storage_settle(arcade->storage, STORAGE_MERGED);
        return;
    }
    if (settings_part_named(name) >= 0) {
        take_in_settings(arcade, arrival);
    } else if (strcmp(name, TRACK_EDITS_BLOB) == 0) {
        storage_settle(arcade->storage, STORAGE_MERGED);
        take_in_track_edits(arcade, &arrival->found);
    } else {
        outcome = merge(arcade, arrival);
        if (outcome == CABINET_SENSELESS) {
            refuse_senseless(arcade, name, &arrival->found);
        } else if (outcome == CABINET_UNUSED) {
            keep_aside(arcade, name, &arrival->found);
        }
        storage_settle(arcade->storage,
                       outcome == CABINET_MERGED ? STORAGE_MERGED : STORAGE_IGNORED);
    }
    if (outcome == CABINET_MERGED) {
        log_say("took in %s, which was found after start-up", name);
    }
}

void arcade_save_changes(arcade_t *arcade) {
    storage_arrival_t arrival;
    if (storage_arrival(arcade->storage, &arrival)) {
        take_in(arcade, &arrival);
    }
    cabinet_blob_t blob;
    while (cabinet_next_save(arcade->cabinet, &blob)) {
        save(arcade, blob.name, (int)blob.version, blob.bytes, blob.size);
    }
    if (panel_needs_saving(arcade->panel)) {
        size_t size = panel_save(arcade->panel, arcade->seats_to_save);
        save(arcade, CONFIG_CONTROLS_BLOB, PANEL_SAVE_VERSION, arcade->seats_to_save, size);
    }
}

bool arcade_finish_saves(arcade_t *arcade) {
    storage_arrival_t arrival;
    while (!storage_flush(arcade->storage)) {
        if (!storage_arrival(arcade->storage, &arrival)) {
            log_say("The latest scores, coins or settings were not saved in %s, and are lost. "
                    "The cause and the cure are given above.",
                    arcade->places.state);
            return false;
        }
        arcade_save_changes(arcade);
    }
    return true;
}
