// Where each setting's value comes from: the default, an INI file or the service menu.
//
// Between the menu and the files, the later change wins, setting by setting. A Pi has no clock to
// say which was later, so each change in the menu is stored with what the files said at the time.
// If they now say something else, they have been edited since.
#pragma once

#include "base/listener.h"
#include "settings/settings.h"

enum { SETTINGS_BLOB_VERSION = 1, SETTINGS_TEXT_BYTES = 8 << 10 };

// The menu's changes are stored in parts. Version 1.0.0 drops the keys that it does not know from
// the first, so later settings are in the second.
enum { SETTINGS_PARTS = 2 };
const char *settings_part_name(int part);
// -1 if no part is stored under that name.
int settings_part_named(const char *name);

// Values for some of the settings.
typedef struct {
    settings_t values;
    int lines[INI_MAX_KEYS]; // by settings_at() index; 0 where there is no value
} settings_layer_t;

// A line of an INI file for each of its values; returns the length.
size_t settings_layer_text(const settings_layer_t *layer, char text[SETTINGS_TEXT_BYTES]);

typedef struct {
    settings_layer_t filed; // all files together, over the defaults
    const char *files[INI_MAX_KEYS];
    settings_layer_t menu;
    settings_layer_t filed_then; // when the menu changed it

    listener_t listener; // a line that is wrong is `bad`; a value that lost to another is not
} settings_sources_t;

void settings_sources_start(settings_sources_t *sources);

// A later file wins over an earlier one. `name` must outlive the sources.
void settings_sources_add_file(settings_sources_t *sources, const char *name, const void *bytes,
                               size_t size);

// After the files. True if an edit has overtaken a change in the menu: store the copy again, or
// undoing the edit would bring the change back.
bool settings_sources_add_stored(settings_sources_t *sources, int part, const void *bytes,
                                 size_t size);

// For a stored copy that was found after start-up, in place of `before`. What has been changed in
// the menu since `before` stays; for the rest, the found copy's values go into `settings`.
void settings_sources_merge(settings_sources_t *sources, int part, const void *before,
                            size_t before_size, const void *found, size_t found_size,
                            settings_t *settings);

settings_t settings_sources_resolve(const settings_sources_t *sources);

// The copy to store; returns its length.
size_t settings_sources_text(const settings_sources_t *sources, int part,
                             char text[SETTINGS_TEXT_BYTES]);

// Takes whatever differs in `settings` as changed in the menu.
void settings_sources_change(settings_sources_t *sources, const settings_t *settings);

// "default", "service menu" or "FILE, line N".
void settings_sources_origin(const settings_sources_t *sources, int index, char *text, size_t size);

// An INI file that explains every setting and changes none.
void settings_example(char text[SETTINGS_TEXT_BYTES]);
