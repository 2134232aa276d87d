// A setting by its name in the INI file, or NULL.
#pragma once

#include "settings/settings.h"

#include <string.h>

static inline const setting_t *settings_find(const char *name) {
    for (int i = 0; i < settings_count(); i++) {
        if (strcmp(settings_at(i)->key.name, name) == 0) {
            return settings_at(i);
        }
    }
    return NULL;
}
