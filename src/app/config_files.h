// Reads what an owner has set up: settings, seats and the controller database. `play` and `doctor`
// share it, so that the doctor sees what the cabinet sees. All of it waits for the disk.
#pragma once

#include "app/places.h"
#include "controls/panel.h"
#include "platform/display/report.h"
#include "platform/storage/storage.h"
#include "settings/sources.h"

#define CONFIG_CONTROLS_BLOB "controls"

// False if a file or folder named on the command line cannot be read.
bool config_files_check_places(const places_t *places, fault_t *fault);

// False unless it is there and can be read.
bool config_files_check_folder(const char *path, fault_t *fault);

// The INI files alone, from the `first` of places->configs on.
void config_files_read_ini(settings_sources_t *sources, const places_t *places, int first,
                           listener_t listener);

// True if the stored copy is now out of date, and should be saved. `places` must outlive the
// sources.
bool config_files_read_settings(settings_sources_t *sources, const places_t *places,
                                storage_t *storage, listener_t listener);

// NULL if there is none.
database_t *config_files_read_database(const places_t *places, listener_t listener);

// False if they are stored but make no sense.
bool config_files_restore_seats(panel_t *panel, storage_t *storage, listener_t listener);

display_wish_t config_files_display_wish(const settings_t *settings);
