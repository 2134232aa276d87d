// Reading and changing one setting, whatever its kind.
#include "settings/settings.h"

#include "base/append.h"
#include "base/utf8.h"
#include "math/scalar.h"
#include "settings/lock.h"

#include <string.h>

enum { WORD_SIZE = 32 };

static void *field_of(const settings_t *settings, const setting_t *setting) {
    return (char *)settings + setting->key.offset;
}

settings_t settings_default(void) {
    settings_t settings = {0};
    fault_t fault;
    for (int i = 0; i < settings_count(); i++) {
        ini_set(&settings_at(i)->key, &settings, settings_at(i)->standard, &fault);
    }
    return settings;
}

void settings_show(const settings_t *settings, const setting_t *setting, char *text, size_t size) {
    if (setting->key.kind == INI_TEXT) {
        const char *field = field_of(settings, setting);
        bool secret = field == settings->service_pin && lock_has_pin(settings);
        utf8_copy_line(text, size, secret ? "set" : field);
        return;
    }
    ini_format(&setting->key, settings, text, size);
    if (setting->unit && text[0] >= '0' && text[0] <= '9') {
        append_text(text, size, "%s", setting->unit);
    }
}

bool settings_same(const settings_t *a, const settings_t *b, const setting_t *setting) {
    if (setting->key.kind == INI_TEXT) {
        return strcmp(field_of(a, setting), field_of(b, setting)) == 0;
    }
    return memcmp(field_of(a, setting), field_of(b, setting), ini_field_size(&setting->key)) == 0;
}

void settings_copy(settings_t *to, const settings_t *from, const setting_t *setting) {
    memmove(field_of(to, setting), field_of(from, setting), ini_field_size(&setting->key));
}

static int count_words(const ini_key_t *key) {
    char word[WORD_SIZE];
    int count = 0;
    while (ini_word(key, count, word, sizeof word)) {
        count++;
    }
    return count;
}

// The next of 1, 2, 5, 10, 20 ... above or below `value`; 0 below them all.
static int next_round_number(int value, int direction) {
    int below = 0;
    for (int power = 1;; power *= 10) {
        for (int digit = 1; digit <= 5; digit += digit == 2 ? 3 : 1) {
            int number = digit * power;
            if (direction > 0 ? number > value : number >= value) {
                return direction > 0 ? number : below;
            }
            below = number;
        }
    }
}

static int step_number(const setting_t *setting, int value, int direction) {
    const ini_key_t *key = &setting->key;
    if (key->words && direction < 0 && value <= key->least) {
        return 0;
    }
    int next =
        setting->step ? value + direction * setting->step : next_round_number(value, direction);
    return int_clamp(next, key->least, key->most);
}

static int step_set(const ini_key_t *key, int bits, int direction) {
    int all = (1 << count_words(key)) - 1;
    int next = all ? int_wrap(int_max(bits & all, 1) - 1 + direction, all) + 1 : all;
    return next == all ? -1 : next;
}

static void step_text(settings_t *settings, const setting_t *setting, int direction,
                      const char *const *offers, int offer_count) {
    int place = 0;
    for (int i = 0; i < offer_count; i++) {
        place = strcmp(offers[i], field_of(settings, setting)) == 0 ? i + 1 : place;
    }
    // An offer that the setting refuses is passed over; the default never is.
    fault_t fault;
    do {
        place = int_wrap(place + direction, offer_count + 1);
    } while (
        !ini_set(&setting->key, settings, place ? offers[place - 1] : setting->standard, &fault));
}

void settings_step(settings_t *settings, const setting_t *setting, int direction,
                   const char *const *offers, int offer_count) {
    void *field = field_of(settings, setting);
    switch (setting->key.kind) {
    case INI_SWITCH:
        *(bool *)field = !*(bool *)field;
        break;
    case INI_NUMBER:
        *(int *)field = step_number(setting, *(int *)field, direction);
        break;
    case INI_CHOICE:
        *(int *)field = int_wrap(*(int *)field + direction, int_max(1, count_words(&setting->key)));
        break;
    case INI_SET:
        *(int *)field = step_set(&setting->key, *(int *)field, direction);
        break;
    case INI_TEXT:
        if (!setting->typed) {
            step_text(settings, setting, direction, offers, offer_count);
        }
        break;
    }
}
