#include "base/json.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void put(json_t *json, const char *text) {
    json->write(json->context, text, strlen(text));
}

static void put_quoted(json_t *json, const char *text) {
    put(json, "\"");
    for (uint32_t character; (character = utf8_next(&text)) != 0;) {
        char bytes[8] = {0};
        if (character == '"' || character == '\\') {
            snprintf(bytes, sizeof bytes, "\\%c", (int)character);
        } else if (character < 0x20 || (character >= 0x7f && character < 0xa0)) {
            snprintf(bytes, sizeof bytes, "\\u%04x", (unsigned)character);
        } else {
            utf8_put(bytes, character);
        }
        put(json, bytes);
    }
    put(json, "\"");
}

static void put_value(json_t *json, const char *key, const char *value) {
    if (json->needs_comma) {
        put(json, ", ");
    }
    if (key) {
        put_quoted(json, key);
        put(json, ": ");
    }
    put(json, value);
    json->needs_comma = true;
}

static void open_with(json_t *json, const char *key, const char *bracket) {
    put_value(json, key, bracket);
    json->depth++;
    json->needs_comma = false;
}

static void close_with(json_t *json, const char *bracket) {
    put(json, bracket);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0) {
        put(json, "\n");
    }
}

void json_open_object(json_t *json, const char *key) {
    open_with(json, key, "{");
}

void json_close_object(json_t *json) {
    close_with(json, "}");
}

void json_open_list(json_t *json, const char *key) {
    open_with(json, key, "[");
}

void json_close_list(json_t *json) {
    close_with(json, "]");
}

void json_text(json_t *json, const char *key, const char *text) {
    put_value(json, key, text ? "" : "null");
    if (text) {
        put_quoted(json, text);
    }
}

void json_number(json_t *json, const char *key, double number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.9g", number);
    put_value(json, key, isfinite(number) ? digits : "null");
}

void json_integer(json_t *json, const char *key, int64_t number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    put_value(json, key, digits);
}

void json_bool(json_t *json, const char *key, bool value) {
    put_value(json, key, value ? "true" : "false");
}
