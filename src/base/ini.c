// inih splits the lines; this file tidies each one before inih sees it, and explains the bad ones.
#include "base/ini.h"

#include "base/encoding.h"
#include "base/spelling.h"
#include "base/utf8.h"

#include <ini.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

// inih would take a semicolon for a comment even between quotes, so it passes through as this.
enum { QUOTED_SEMICOLON = 1, MOST_COMPLAINTS = 20 };

typedef struct {
    char text[INI_LONGEST_LINE + 1];
    size_t length;
    uint32_t quote; // the one that is open
    bool in_comment, too_long;
} line_t;

typedef struct {
    const ini_form_t *form;
    encoding_t source;
    line_t line;
    int line_number, complaints;
    bool awaiting_pair; // inih has a line that should hold a key and a value
    int given_on[INI_MAX_KEYS];
} reader_t;

__attribute__((format(printf, 2, 3))) static void complain(reader_t *reader, const char *format,
                                                           ...) {
    const ini_form_t *form = reader->form;
    if (++reader->complaints > MOST_COMPLAINTS + 1 || !form->complain) {
        return;
    }
    fault_t cause, fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    if (reader->complaints > MOST_COMPLAINTS) {
        fault_set(&cause, "too many bad lines to list. Check that this is the right file.");
    }
    fault_set(&fault, "%s: line %d: %s", form->file, reader->line_number, cause.text);
    form->complain(form->context, reader->line_number, &fault);
}

// Word processors and web pages bring their own spaces and quotes.
static uint32_t plain_character(uint32_t character) {
    if (character < ' ' || character == 0x7f || character == 0xa0 || character == 0x3000 ||
        (character >= 0x2000 && character <= 0x200b) || character == 0x202f) {
        return ' ';
    }
    if (character == 0x201c || character == 0x201d) {
        return '"';
    }
    return character == 0x2018 || character == 0x2019 ? '\'' : character;
}

static char last_of(const line_t *line) {
    return line->length ? line->text[line->length - 1] : ' ';
}

// "Track #1" is a value, so after other text a hash begins a comment only when it stands alone.
static bool begins_comment(const line_t *line, uint32_t character, encoding_t ahead) {
    if (line->quote || last_of(line) != ' ' || (character != ';' && character != '#')) {
        return false;
    }
    uint32_t next = ' ';
    encoding_next(&ahead, &next);
    return character == ';' || line->length == 0 || next == '#' || plain_character(next) == ' ';
}

// A quote opens only at the start of a value: elsewhere it is an apostrophe.
static void follow_quotes(line_t *line, uint32_t character) {
    if (line->quote) {
        line->quote = character == line->quote ? 0 : line->quote;
    } else if (character == '"' || character == '\'') {
        const char *rest = line->text + strcspn(line->text, "=:");
        line->quote = *rest && rest[1 + strspn(rest + 1, " ")] == 0 ? character : 0;
    }
}

static void append(line_t *line, uint32_t character) {
    if (character == ' ' && last_of(line) == ' ' && !line->quote) {
        return;
    }
    follow_quotes(line, character);
    char bytes[4];
    size_t size =
        (size_t)utf8_put(bytes, line->quote && character == ';' ? QUOTED_SEMICOLON : character);
    if (line->length + size > INI_LONGEST_LINE) {
        line->too_long = true;
        return;
    }
    memcpy(line->text + line->length, bytes, size);
    line->length += size;
}

static bool take_line(reader_t *reader) {
    line_t *line = &reader->line;
    *line = (line_t){0};
    uint32_t character;
    if (!encoding_next(&reader->source, &character)) {
        return false;
    }
    reader->line_number++;
    while (character != '\n') {
        character = plain_character(character);
        line->in_comment = line->in_comment || begins_comment(line, character, reader->source);
        if (!line->in_comment) {
            append(line, character);
        }
        if (!encoding_next(&reader->source, &character)) {
            break;
        }
    }
    if (line->length && last_of(line) == ' ') {
        line->text[--line->length] = 0;
    }
    return true;
}

// The key that is spelled most like `name`, and whether it is the same.
static const ini_key_t *nearest_key(const ini_form_t *form, const char *name, bool *same) {
    char plain[INI_LONGEST_LINE + 1];
    size_t length = 0;
    for (; *name && length < INI_LONGEST_LINE; name++) {
        if (*name != '"' && *name != '\'') {
            plain[length++] = *name == ' ' || *name == '-' ? '_' : *name;
        }
    }
    plain[length] = 0;
    spelling_t spelling = {.word = plain};
    const ini_key_t *nearest = form->keys;
    for (int i = 0; i < form->key_count; i++) {
        spelling_consider(&spelling, form->keys[i].name);
        nearest = spelling.best == form->keys[i].name ? &form->keys[i] : nearest;
    }
    *same = spelling.distance == 0;
    return nearest;
}

static void apply(reader_t *reader, const ini_key_t *key, const char *value) {
    const ini_form_t *form = reader->form;
    char before[INI_LONGEST_LINE + 1], after[INI_LONGEST_LINE + 1];
    ini_format(key, form->values, before, sizeof before);
    fault_t fault;
    if (!ini_set(key, form->values, value, &fault)) {
        complain(reader, "%s", fault.text);
        return;
    }
    ini_format(key, form->values, after, sizeof after);
    ptrdiff_t index = key - form->keys;
    if (reader->given_on[index] && strcmp(before, after) != 0) {
        complain(reader, "%s is also set on line %d; this later value applies. Remove one.",
                 key->name, reader->given_on[index]);
    }
    reader->given_on[index] = reader->line_number;
    if (form->lines) {
        form->lines[index] = reader->line_number;
    }
}

static int take_pair(void *context, const char *section, const char *name, const char *value) {
    reader_t *reader = context;
    reader->awaiting_pair = false;
    if (reader->form->section && strcasecmp(section, reader->form->section) != 0) {
        return 1;
    }
    bool same;
    const ini_key_t *key = nearest_key(reader->form, name, &same);
    if (!same) {
        complain(reader, "there is no key '%s'. The nearest is '%s'.", name, key->name);
        return 1;
    }
    char text[INI_LONGEST_LINE + 1];
    snprintf(text, sizeof text, "%s", value);
    for (char *mark = text; (mark = strchr(mark, QUOTED_SEMICOLON)) != NULL;) {
        *mark = ';';
    }
    apply(reader, key, text);
    return 1;
}

static void explain_missing_value(reader_t *reader) {
    char word[INI_LONGEST_LINE + 1];
    const char *text = reader->line.text;
    snprintf(word, sizeof word, "%.*s", (int)strcspn(text, " "), text);
    bool same;
    complain(reader, "'%s' has no '='. Write it as '%s = VALUE', or put ';' before a comment.",
             text, nearest_key(reader->form, word, &same)->name);
}

static bool is_heading(const line_t *line) {
    const char *close = strchr(line->text, ']');
    return close && (close[1] == 0 || close[1] == ';' || close[1] == '#');
}

// inih reports only its first bad line, so each is noticed here when it asks for the next.
static char *give_line(char *out, int size, void *context) {
    reader_t *reader = context;
    if (reader->awaiting_pair) {
        reader->awaiting_pair = false;
        explain_missing_value(reader);
    }
    if (!take_line(reader)) {
        return NULL;
    }
    const line_t *line = &reader->line;
    out[0] = 0;
    if (line->too_long) {
        complain(reader, "it is longer than %d bytes. Shorten it.", INI_LONGEST_LINE);
    } else if (line->text[0] == '[' && !is_heading(line)) {
        complain(reader, "'%s' is not a heading. Write it as [name], alone on its line.",
                 line->text);
    } else {
        reader->awaiting_pair = line->length && line->text[0] != '[';
        snprintf(out, (size_t)size, "%s\n", line->text);
    }
    return out;
}

int ini_read(const ini_form_t *form, const void *bytes, size_t size) {
    reader_t reader = {.form = form, .source = encoding_open(bytes, size)};
    ini_parse_stream(give_line, &reader, take_pair, &reader);
    return reader.complaints;
}
