// Writes JSON. Any text is safe: it is escaped, and bytes that are not UTF-8 become U+FFFD.
// `key` is NULL for the outermost value and for the items of a list.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    void (*write)(void *context, const char *bytes, size_t size);
    void *context;
    int depth;
    bool needs_comma;
} json_t;

void json_open_object(json_t *json, const char *key);
// Closing the outermost object ends the line.
void json_close_object(json_t *json);
void json_open_list(json_t *json, const char *key);
void json_close_list(json_t *json);

// NULL is written as null, and so is a number that is not finite.
void json_text(json_t *json, const char *key, const char *text);
void json_number(json_t *json, const char *key, double number);
void json_integer(json_t *json, const char *key, int64_t number);
void json_bool(json_t *json, const char *key, bool value);
