// inih splits the lines; this file matches their keys, cuts off comments and explains bad lines.
#include "base/ini.h"

#include "base/assert.h"
#include "base/spelling.h"
#include "base/utf8.h"

#include <ini.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

// Beyond LINE_SIZE a line is a comment, or is too long in any case.
enum { LINE_SIZE = 4096, MOST_COMPLAINTS = 20 };

typedef struct {
    const ini_form_t *form;
    utf8_reader_t source;
    int line_number, complaints;
    int given_on[INI_MAX_KEYS];
} reader_t;

// An indented line stands alone, a line with no '=' is explained here, and inih's comments would
// begin even between quotes.
__attribute__((constructor)) static void set_inih_options(void) {
    ini_allow_multiline = ini_allow_inline_comments = false;
    ini_allow_no_value = true;
    ini_max_line = LINE_SIZE;
}

__attribute__((format(printf, 2, 3))) static void complain(reader_t *reader, const char *format,
                                                           ...) {
    const ini_form_t *form = reader->form;
    if (++reader->complaints > MOST_COMPLAINTS + 1) {
        return;
    }
    fault_t cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    if (reader->complaints > MOST_COMPLAINTS) {
        fault_set(&cause, "too many bad lines to list. Check that this is the right file.");
    }
    listener_tell(form->listener, true, "%s: line %d: %s", form->file, reader->line_number,
                  cause.text);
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

// Copies a value without its comment or spare spaces. "Track #1" is a value, so a hash begins a
// comment only when it stands alone.
static void cut_comment(const char *value, char out[LINE_SIZE]) {
    const char *close = value;
    if (*value == '"' || *value == '\'') {
        size_t opening = strspn(value, "\"");
        bool is_doubled = opening > 1 && !strchr(" ;#", value[opening]);
        close = strchrnul(value + (is_doubled ? opening : 1), *value);
    }
    size_t length = 0;
    for (const char *at = value; *at; at++) {
        bool spaced = at >= close && (length == 0 || out[length - 1] == ' ');
        if (spaced && (*at == ';' || (*at == '#' && strchr(" #", at[1])))) {
            break;
        }
        out[length] = *at;
        length += !spaced || *at != ' ';
    }
    out[length - (length && out[length - 1] == ' ')] = 0;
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

// "race ; hop" may be a list, or may be how its owner left one out.
static void look_for_words_in_comment(reader_t *reader, const ini_key_t *key, const char *text,
                                      const char *value) {
    const char *comment = strstr(value, " ;");
    ini_key_t bare = *key;
    bare.offset = 0;
    int listed, commented;
    fault_t fault;
    if (key->kind == INI_SET && comment && ini_set(&bare, &listed, text, &fault) &&
        ini_set(&bare, &commented, comment + 2, &fault) && commented > 0 && (commented & ~listed)) {
        complain(reader, "'%s' is taken as a comment, so %s = %s. Part a list with commas.",
                 comment + 1, key->name, text);
    }
}

static int take_pair(void *context, const char *section, const char *name, const char *value) {
    reader_t *reader = context;
    if (reader->form->section && strcasecmp(section, reader->form->section) != 0) {
        return 1;
    }
    char word[LINE_SIZE], text[LINE_SIZE];
    cut_comment(name, word);
    cut_comment(value ? value : name, text);
    word[value ? strlen(word) : strcspn(word, " ")] = 0;
    bool same;
    const ini_key_t *key = nearest_key(reader->form, word, &same);
    if (strlen(word) + strlen(text) >= INI_LONGEST_LINE) {
        complain(reader, "it is longer than %d bytes. Shorten it.", INI_LONGEST_LINE);
    } else if (!value) {
        complain(reader, "'%s' has no '='. Write it as '%s = VALUE', or put ';' before a comment.",
                 text, key->name);
    } else if (*word == '"' && !strchr(word + 1, '"') && *text && text[strlen(text) - 1] == '"') {
        complain(reader, "the whole line is in quotes, as a spreadsheet saves it. Remove them.");
    } else if (!same) {
        complain(reader, "there is no key '%s'. The nearest is '%s'.", word, key->name);
    } else {
        apply(reader, key, text);
        look_for_words_in_comment(reader, key, text, value);
    }
    return 1;
}

static char *give_line(char *out, int size, void *context) {
    reader_t *reader = context;
    if (!reader->source.left) {
        return NULL;
    }
    reader->line_number++;
    int length = 0;
    for (uint32_t character; utf8_read(&reader->source, &character) && character != '\n';) {
        length += length + 5 < size ? utf8_put(out + length, plain_character(character)) : 0;
    }
    out[length] = 0;
    // inih would pass over whatever follows a heading.
    const char *text = out + strspn(out, " "), *close = strchr(text, ']');
    if (*text == '[' && (!close || !strchr(";#", close[1 + strspn(close + 1, " ")]))) {
        complain(reader, "'%.*s' is not a heading. Write it as [name], alone on its line.",
                 INI_LONGEST_LINE, text);
        out[0] = 0;
    }
    return out;
}

int ini_read(const ini_form_t *form, const void *bytes, size_t size) {
    ASSERT(form->key_count <= INI_MAX_KEYS);
    reader_t reader = {.form = form, .source = {bytes, size}};
    ini_parse_stream(give_line, &reader, take_pair, &reader);
    return reader.complaints;
}
