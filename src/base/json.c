#include "base/json.h"

#include "base/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static json_t *add(json_t *json, const char *key, json_t *value) {
    value = value ? value : json_null();
    int failed = key ? json_object_set_new(json, key, value) : json_array_append_new(json, value);
    return failed ? NULL : value;
}

json_t *json_add_object(json_t *json, const char *key) {
    return add(json, key, json_object());
}

json_t *json_add_list(json_t *json, const char *key) {
    return add(json, key, json_array());
}

void json_add_text(json_t *json, const char *key, const char *text) {
    char *valid = text ? malloc(3 * strlen(text) + 4) : NULL;
    size_t length = 0;
    while (valid && *text) {
        length += (size_t)utf8_put(valid + length, utf8_next(&text));
    }
    add(json, key, json_stringn(valid, length));
    free(valid);
}

void json_add_number(json_t *json, const char *key, double number) {
    bool whole = fabs(number) < 1e9 && number == floor(number);
    add(json, key, whole ? json_integer((json_int_t)number) : json_real(number));
}

void json_add_integer(json_t *json, const char *key, int64_t number) {
    add(json, key, json_integer(number));
}

void json_add_bool(json_t *json, const char *key, bool value) {
    add(json, key, json_boolean(value));
}
