// Builds a result out of Jansson's values. Each call adds to an object, or with a NULL `key` to a
// list. Any text is safe: bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

// These return what they added, which belongs to `json`.
json_t *json_add_object(json_t *json, const char *key);
json_t *json_add_list(json_t *json, const char *key);

// NULL is added as null, and so is a number that is not finite. A whole number has no ".0".
void json_add_text(json_t *json, const char *key, const char *text);
void json_add_number(json_t *json, const char *key, double number);
void json_add_integer(json_t *json, const char *key, int64_t number);
void json_add_bool(json_t *json, const char *key, bool value);
