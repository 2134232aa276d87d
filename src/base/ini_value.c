// The values of an INI file: from text to a field, and back.
#include "base/ini.h"

#include "base/append.h"
#include "base/count.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { WORD_SIZE = 48, VALUE_SIZE = 256, MOST_DIGITS = 9, ALL_WORDS = -1 };

bool ini_word(const ini_key_t *key, int index, char *word, size_t size) {
    const char *start = key->word_at ? key->word_at(index) : key->words;
    for (int i = 0; start && !key->word_at && i < index; i++) {
        start = strchr(start, '|');
        start = start ? start + 1 : NULL;
    }
    if (start) {
        snprintf(word, size, "%.*s", (int)strcspn(start, "|"), start);
    }
    return start != NULL;
}

static int find_word(const ini_key_t *key, const char *text) {
    char word[WORD_SIZE];
    for (int i = 0; ini_word(key, i, word, sizeof word); i++) {
        if (strcasecmp(word, text) == 0) {
            return i;
        }
    }
    return -1;
}

size_t ini_field_size(const ini_key_t *key) {
    if (key->kind == INI_TEXT) {
        return (size_t)key->most + 1;
    }
    return key->kind == INI_SWITCH ? sizeof(bool) : sizeof(int);
}

static char *trim(char *text) {
    text += strspn(text, " ");
    for (size_t length = strlen(text); length && text[length - 1] == ' ';) {
        text[--length] = 0;
    }
    return text;
}

// A spreadsheet or a script may have doubled the quotes. Those of another kind inside are kept.
static char *unquote(char *text) {
    text = trim(text);
    size_t opening = strspn(text, "\"");
    char *end = strchrnul(text + opening, '"');
    if (opening > 1 && strspn(end, "\"") == opening && !end[opening]) {
        *end = 0;
        return text + opening;
    }
    char *close = *text == '"' || *text == '\'' ? strrchr(text + 1, *text) : NULL;
    if (close && strchr(";#", close[1 + strspn(close + 1, " ")])) {
        *close = 0;
        return text + 1;
    }
    return text;
}

static bool read_switch(const char *text, bool *value) {
    static const char *const pairs[][2] = {{"no", "yes"}, {"off", "on"}, {"false", "true"},
                                           {"0", "1"},    {"n", "y"},    {"disabled", "enabled"}};
    for (int i = 0; i < 2 * COUNT_OF(pairs); i++) {
        if (strcasecmp(text, pairs[i / 2][i % 2]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

// A separator before exactly three digits groups thousands: no key takes a fraction.
static bool groups_thousands(const char *text) {
    return *text && strchr(", _'.", *text) && strspn(text + 1, "0123456789") == 3;
}

// Takes "100,000", "+3", "3.0" and "80%".
static bool read_number(const ini_key_t *key, const char *text, int *value) {
    int sign = *text == '-' ? -1 : 1, number = 0, digits = 0;
    text += *text == '-' || *text == '+';
    for (; isdigit((unsigned char)*text) && digits < MOST_DIGITS; digits++) {
        number = number * 10 + (*text++ - '0');
        text += number && groups_thousands(text);
    }
    if ((*text == '.' || *text == ',') && text[1] == '0') {
        text += 1 + strspn(text + 1, "0");
    }
    text += strspn(text, " ");
    text += *text == '%';
    *value = sign * number;
    return digits && !*text &&
           ((*value >= key->least && *value <= key->most) || (*value == 0 && key->words));
}

static bool read_set(const ini_key_t *key, char *text, int *value) {
    *value = strcasecmp(text, "all") == 0 ? ALL_WORDS : 0;
    char *rest = NULL;
    for (char *word = strtok_r(text, ",; \"'", &rest); word && *value != ALL_WORDS;
         word = strtok_r(NULL, ",; \"'", &rest)) {
        int index = find_word(key, word);
        if (index < 0) {
            return false;
        }
        *value |= 1 << index;
    }
    return *value != 0;
}

// In "race; hop" the semicolon parts two words. Before anything else it begins a comment.
static bool is_list_with_semicolons(const ini_key_t *key, const char *text, int *value) {
    char copy[VALUE_SIZE];
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(text, "#"), text);
    for (char *mark; (mark = strrchr(copy, ';')) != NULL; *mark = 0) {
        char words[VALUE_SIZE];
        memcpy(words, copy, sizeof words);
        if (read_set(key, words, value)) {
            return true;
        }
    }
    return false;
}

static bool read_integer(const ini_key_t *key, char *text, int *value) {
    if (key->kind == INI_SET) {
        return read_set(key, text, value);
    }
    *value = find_word(key, text);
    if (key->kind == INI_CHOICE) {
        return *value >= 0;
    }
    if (*value >= 0) {
        *value = 0;
        return true;
    }
    return read_number(key, text, value);
}

static bool set_text(const ini_key_t *key, char *field, const char *text, fault_t *fault) {
    char tidy[VALUE_SIZE];
    size_t size = ini_field_size(key);
    if (strlen(text) >= size) {
        return fault_set(fault, "%s is longer than %d bytes. Shorten it.", key->name, key->most);
    }
    snprintf(tidy, sizeof tidy, "%s", text);
    const char *wanted = key->check ? key->check(tidy, size) : NULL;
    if (wanted) {
        return fault_set(fault, "%s cannot be '%s'. Give %s.", key->name, text, wanted);
    }
    strncpy(field, tidy, size);
    return true;
}

bool ini_set(const ini_key_t *key, void *values, const char *text, fault_t *fault) {
    char copy[VALUE_SIZE];
    utf8_copy_line(copy, sizeof copy, text);
    void *field = (char *)values + key->offset;
    char *value = unquote(copy);
    if (key->kind == INI_TEXT) {
        return set_text(key, field, value, fault);
    }
    int number;
    if (key->kind == INI_SET && is_list_with_semicolons(key, value, &number)) {
        *(int *)field = number;
        return true;
    }
    value[strcspn(value, ";#")] = 0;
    value = trim(value);
    if (key->kind == INI_SWITCH && read_switch(value, field)) {
        return true;
    }
    if (key->kind != INI_SWITCH && read_integer(key, value, &number)) {
        *(int *)field = number;
        return true;
    }
    char allowed[VALUE_SIZE];
    ini_describe(key, allowed, sizeof allowed);
    utf8_copy_line(copy, sizeof copy, text);
    return fault_set(fault, "%s cannot be '%s'. Give %s.", key->name, copy, allowed);
}

static void format_set(const ini_key_t *key, int bits, char *text, size_t size) {
    char word[WORD_SIZE];
    snprintf(text, size, "%s", bits == ALL_WORDS ? "all" : "");
    for (int i = 0; bits != ALL_WORDS && ini_word(key, i, word, sizeof word); i++) {
        if (bits & 1 << i) {
            append_text(text, size, "%s%s", *text ? ", " : "", word);
        }
    }
}

static void format_text(const char *field, char *text, size_t size) {
    size_t length = strlen(field);
    bool bare = !strpbrk(field, ";#\"'") && !strstr(field, "  ") && *field != ' ' &&
                (length == 0 || field[length - 1] != ' ');
    const char *quote = bare ? "" : strchr(field, '"') ? "'" : "\"";
    snprintf(text, size, "%s%s%s", quote, field, quote);
}

void ini_format(const ini_key_t *key, const void *values, char *text, size_t size) {
    const void *field = (const char *)values + key->offset;
    if (key->kind == INI_TEXT) {
        format_text(field, text, size);
    } else if (key->kind == INI_SWITCH) {
        snprintf(text, size, "%s", *(const bool *)field ? "yes" : "no");
    } else if (key->kind == INI_SET) {
        format_set(key, *(const int *)field, text, size);
    } else {
        int value = *(const int *)field;
        bool has_word = key->kind == INI_CHOICE ? value >= 0 : value == 0;
        if (!has_word || !ini_word(key, value, text, size)) {
            snprintf(text, size, "%d", value);
        }
    }
}

static void list_words(const ini_key_t *key, const char *last, char *text, size_t size) {
    char word[WORD_SIZE], next[WORD_SIZE];
    for (int i = 0; ini_word(key, i, word, sizeof word); i++) {
        bool is_last = !ini_word(key, i + 1, next, sizeof next);
        append_text(text, size, "%s%s", i == 0 ? "" : is_last ? last : ", ", word);
    }
}

void ini_describe(const ini_key_t *key, char *text, size_t size) {
    char word[WORD_SIZE];
    switch (key->kind) {
    case INI_SWITCH:
        snprintf(text, size, "yes or no");
        break;
    case INI_NUMBER:
        snprintf(text, size, "a whole number from %d to %d", key->least, key->most);
        if (ini_word(key, 0, word, sizeof word)) {
            append_text(text, size, ", or %s", word);
        }
        break;
    case INI_CHOICE:
        text[0] = 0;
        list_words(key, " or ", text, size);
        break;
    case INI_SET:
        snprintf(text, size, "all, or any of ");
        list_words(key, " and ", text, size);
        break;
    case INI_TEXT:
        snprintf(text, size, "text of up to %d bytes", key->most);
        break;
    }
}
