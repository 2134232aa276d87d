#include "settings/sources.h"

#include "base/append.h"

#include <stdio.h>
#include <string.h>

#define MENU_SECTION "menu"
#define FILES_SECTION "files"

typedef struct {
    char text[2 * SETTINGS_TEXT];
} value_t;

static value_t value_of(const settings_t *settings, const setting_t *setting) {
    value_t value;
    ini_format(&setting->key, settings, value.text, sizeof value.text);
    return value;
}

static settings_layer_t read_layer(ini_form_t form, const void *bytes, size_t size) {
    ini_key_t keys[INI_MAX_KEYS];
    for (int i = 0; i < settings_count(); i++) {
        keys[i] = settings_at(i)->key;
    }
    settings_layer_t layer = {.values = settings_default()};
    form.keys = keys;
    form.key_count = settings_count();
    form.values = &layer.values;
    form.lines = layer.lines;
    ini_read(&form, bytes, size);
    return layer;
}

static void copy_value(settings_layer_t *to, const settings_layer_t *from, int index) {
    settings_copy(&to->values, &from->values, settings_at(index));
    to->lines[index] = from->lines[index];
}

static bool differ(const settings_layer_t *a, const settings_layer_t *b, int index) {
    return !settings_same(&a->values, &b->values, settings_at(index));
}

static void tell_of_loser(const settings_sources_t *sources, int index, const char *winner,
                          const settings_t *winning) {
    const setting_t *setting = settings_at(index);
    value_t loser, value;
    settings_show(&sources->filed.values, setting, loser.text, sizeof loser.text);
    settings_show(winning, setting, value.text, sizeof value.text);
    bool is_text = setting->key.kind == INI_TEXT; // shown, so that a PIN stays out of the log
    listener_tell(sources->listener, false,
                  "%s: line %d: %s = %s is not in force: %s sets it to %s.", sources->files[index],
                  sources->filed.lines[index], setting->key.name,
                  (is_text ? loser : value_of(&sources->filed.values, setting)).text, winner,
                  (is_text ? value : value_of(winning, setting)).text);
}

const char *settings_part_name(int part) {
    static const char *const names[SETTINGS_PARTS] = {"settings", "settings-2"};
    return names[part];
}

int settings_part_named(const char *name) {
    int part = SETTINGS_PARTS - 1;
    while (part >= 0 && strcmp(name, settings_part_name(part)) != 0) {
        part--;
    }
    return part;
}

void settings_sources_start(settings_sources_t *sources) {
    settings_layer_t empty = {.values = settings_default()};
    *sources = (settings_sources_t){.filed = empty, .menu = empty, .filed_then = empty};
}

void settings_sources_add_file(settings_sources_t *sources, const char *name, const void *bytes,
                               size_t size) {
    ini_form_t form = {.file = name, .listener = sources->listener};
    settings_layer_t file = read_layer(form, bytes, size);
    for (int i = 0; i < settings_count(); i++) {
        if (!file.lines[i]) {
            continue;
        }
        if (sources->filed.lines[i] && differ(&sources->filed, &file, i)) {
            tell_of_loser(sources, i, name, &file.values);
        }
        copy_value(&sources->filed, &file, i);
        sources->files[i] = name;
    }
}

// A line that has gone is no edit: the boot partition may only have failed to mount.
static bool edited_since(const settings_sources_t *sources, int index) {
    return sources->filed.lines[index] && (!sources->filed_then.lines[index] ||
                                           differ(&sources->filed, &sources->filed_then, index));
}

bool settings_sources_add_stored(settings_sources_t *sources, int part, const void *bytes,
                                 size_t size) {
    settings_layer_t menu = read_layer((ini_form_t){.section = MENU_SECTION}, bytes, size);
    settings_layer_t then = read_layer((ini_form_t){.section = FILES_SECTION}, bytes, size);
    bool overtaken = false;
    for (int i = 0; i < settings_count(); i++) {
        if (settings_at(i)->part != part) {
            continue;
        }
        copy_value(&sources->menu, &menu, i);
        copy_value(&sources->filed_then, &then, i);
        if (!sources->menu.lines[i]) {
            continue;
        }
        if (edited_since(sources, i)) {
            sources->menu.lines[i] = 0;
            overtaken = true;
        } else if (sources->filed.lines[i] && differ(&sources->filed, &sources->menu, i)) {
            tell_of_loser(sources, i, "a later change in the service menu", &sources->menu.values);
        }
    }
    return overtaken;
}

settings_t settings_sources_resolve(const settings_sources_t *sources) {
    settings_t settings = sources->filed.values;
    for (int i = 0; i < settings_count(); i++) {
        if (sources->menu.lines[i]) {
            settings_copy(&settings, &sources->menu.values, settings_at(i));
        }
    }
    return settings;
}

void settings_sources_merge(settings_sources_t *sources, int part, const void *before,
                            size_t before_size, const void *found, size_t found_size,
                            settings_t *settings) {
    settings_sources_t was = *sources, is = *sources;
    was.listener.tell = NULL;
    settings_sources_add_stored(&was, part, before ? before : "", before_size);
    settings_sources_add_stored(&is, part, found, found_size);
    for (int i = 0; i < settings_count(); i++) {
        bool changed = !was.menu.lines[i] != !sources->menu.lines[i] ||
                       (was.menu.lines[i] && differ(&was.menu, &sources->menu, i));
        if (settings_at(i)->part == part && !changed && is.menu.lines[i]) {
            copy_value(&sources->menu, &is.menu, i);
            copy_value(&sources->filed_then, &is.filed_then, i);
            settings_copy(settings, &is.menu.values, settings_at(i));
        }
    }
}

static void append_value(const settings_layer_t *layer, int index, char text[SETTINGS_TEXT_BYTES]) {
    const setting_t *setting = settings_at(index);
    if (layer->lines[index]) {
        append_text(text, SETTINGS_TEXT_BYTES, "%s = %s\n", setting->key.name,
                    value_of(&layer->values, setting).text);
    }
}

size_t settings_layer_text(const settings_layer_t *layer, char text[SETTINGS_TEXT_BYTES]) {
    text[0] = 0;
    for (int i = 0; i < settings_count(); i++) {
        append_value(layer, i, text);
    }
    return strlen(text);
}

size_t settings_sources_text(const settings_sources_t *sources, int part,
                             char text[SETTINGS_TEXT_BYTES]) {
    text[0] = 0;
    for (int files = 0; files < 2; files++) {
        append_text(text, SETTINGS_TEXT_BYTES, "[%s]\n", files ? FILES_SECTION : MENU_SECTION);
        for (int i = 0; i < settings_count(); i++) {
            if (sources->menu.lines[i] && settings_at(i)->part == part) {
                append_value(files ? &sources->filed_then : &sources->menu, i, text);
            }
        }
    }
    return strlen(text);
}

void settings_sources_change(settings_sources_t *sources, const settings_t *settings) {
    settings_t before = settings_sources_resolve(sources);
    for (int i = 0; i < settings_count(); i++) {
        if (!settings_same(&before, settings, settings_at(i))) {
            settings_copy(&sources->menu.values, settings, settings_at(i));
            sources->menu.lines[i] = differ(&sources->menu, &sources->filed, i);
            copy_value(&sources->filed_then, &sources->filed, i);
        }
    }
}

void settings_sources_origin(const settings_sources_t *sources, int index, char *text,
                             size_t size) {
    if (sources->menu.lines[index]) {
        snprintf(text, size, "service menu");
    } else if (sources->filed.lines[index]) {
        snprintf(text, size, "%s, line %d", sources->files[index], sources->filed.lines[index]);
    } else {
        snprintf(text, size, "default");
    }
}

void settings_example(char text[SETTINGS_TEXT_BYTES]) {
    text[0] = 0;
    append_text(
        text, SETTINGS_TEXT_BYTES,
        "; Omnibus settings. To change one, remove the ';' before it, edit its value, and "
        "restart.\n"
        "; omnibus.ini on the boot partition wins over /etc/omnibus.ini. Between these files and\n"
        "; the service menu, the later change wins. `omnibus doctor` checks them.\n");
    for (int i = 0; i < settings_count(); i++) {
        const setting_t *setting = settings_at(i);
        if (i == 0 || setting->group != settings_at(i - 1)->group) {
            append_text(text, SETTINGS_TEXT_BYTES, "\n[%s]\n", settings_group_name(setting->group));
        }
        append_text(text, SETTINGS_TEXT_BYTES, "\n; %s\n", setting->help);
        if (setting->key.kind != INI_TEXT && setting->key.kind != INI_SWITCH) {
            value_t allowed;
            ini_describe(&setting->key, allowed.text, sizeof allowed.text);
            append_text(text, SETTINGS_TEXT_BYTES, "; Give %s.\n", allowed.text);
        }
        append_text(text, SETTINGS_TEXT_BYTES, ";%s =%s%s\n", setting->key.name,
                    *setting->standard ? " " : "", setting->standard);
    }
}
