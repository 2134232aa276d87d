#include "controls/database.h"

#include "base/count.h"
#include "base/fault.h"
#include "base/utf8.h"
#include "controls/database_line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { UNUSED = -1, BACKEND_BYTE = 14 };

static const struct {
    const char *name;
    int action;
    bool stick;
} targets[] = {
    {"a", ACTION_A},
    {"b", ACTION_B},
    {"x", ACTION_C},
    {"y", ACTION_D},
    {"rightshoulder", ACTION_C},
    {"leftshoulder", ACTION_D},
    {"start", ACTION_START},
    {"back", ACTION_COIN},
    {"guide", ACTION_PAUSE},
    {"dpleft", ACTION_LEFT},
    {"dpright", ACTION_RIGHT},
    {"dpup", ACTION_UP},
    {"dpdown", ACTION_DOWN},
    {"lefttrigger", ACTION_BRAKE},
    {"righttrigger", ACTION_GO},
    {"leftx", ACTION_LEFT, true},
    {"lefty", ACTION_UP, true},
    {"rightx", ACTION_AIM_LEFT, true},
    {"righty", ACTION_AIM_UP, true},
    {"leftstick", UNUSED},
    {"rightstick", UNUSED},
};

typedef enum { LINE_READ, LINE_EMPTY, LINE_FOREIGN, LINE_SDL_ONLY, LINE_MISTAKEN } verdict_t;

// Cuts the text at `separator` and returns the first part, trimmed; *text is NULL after the last.
static char *take_field(char **text, char separator) {
    static const char padding[] = " \t\"";
    char *field = strsep(text, (char[]){separator, 0});
    for (char *end = field + strlen(field); end > field && strchr(padding, end[-1]);) {
        *--end = '\0';
    }
    return field + strspn(field, padding);
}

static bool parse_hex(const char *text, uint8_t *bytes, size_t size) {
    if (strlen(text) != size * 2 || strspn(text, "0123456789abcdef") != size * 2) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        char pair[] = {text[i * 2], text[i * 2 + 1], '\0'};
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return true;
}

// -1 unless there are one to three digits.
static int take_number(const char **text) {
    size_t digits = strspn(*text, "0123456789");
    int number = digits >= 1 && digits <= 3 ? (int)strtol(*text, NULL, 10) : -1;
    *text += digits;
    return number;
}

static int take_sign(const char **text) {
    int sign = (**text == '+') - (**text == '-');
    *text += sign != 0;
    return sign;
}

static bool parse_source(const char *text, database_element_t *element) {
    element->half = (int16_t)take_sign(&text);
    element->kind = *text;
    if (!*text || !strchr("abh", *text++)) {
        return false;
    }
    int index = take_number(&text);
    element->index = (uint16_t)index;
    if (element->kind == 'h') {
        int mask = *text == '.' ? (text++, take_number(&text)) : -1;
        if (mask < 0 || mask > 15) {
            return false;
        }
        element->hat_mask = (uint8_t)mask;
    }
    element->inverted = *text == '~';
    return index >= 0 && text[element->inverted] == '\0';
}

// Like SDL, this passes over names that it does not know, since new ones keep being added.
static bool parse_pair(const char *name, const char *value, database_line_t *line, fault_t *fault) {
    uint8_t checksum[2];
    if (strcmp(name, "crc") == 0) {
        if (!parse_hex(value, checksum, sizeof checksum)) {
            return fault_set(fault, "'crc' must be four hex digits; mend it or take it out");
        }
        line->name_checksum = (uint16_t)(checksum[0] << 8 | checksum[1]);
    }
    int half = take_sign(&name);
    for (int i = 0; i < COUNT_OF(targets) && *value; i++) {
        if (strcmp(name, targets[i].name) != 0) {
            continue;
        }
        database_element_t element = {
            .action = (int8_t)(targets[i].action + (targets[i].stick && half > 0)),
            .whole_target = targets[i].stick && half == 0,
        };
        if (!parse_source(value, &element)) {
            return fault_set(fault, "'%s' must be a button, axis or hat, such as b0, -a1 or h0.4",
                             name);
        }
        if (line->element_count == DATABASE_ELEMENT_LIMIT) {
            return fault_set(fault, "it has more than %d controls; is a line break missing?",
                             DATABASE_ELEMENT_LIMIT);
        }
        line->elements[line->element_count++] = element;
    }
    return true;
}

static verdict_t parse_guid(const char *text, database_line_t *line, fault_t *fault) {
    if (strcmp(text, "xinput") == 0) {
        fault_set(fault, "'xinput' names no device; Xbox pads work without it");
        return LINE_SDL_ONLY;
    }
    if (!parse_hex(text, line->guid, sizeof line->guid)) {
        fault_set(fault, "it must begin with a GUID of 32 hex digits and a comma");
        return LINE_MISTAKEN;
    }
    if (!line->name_checksum) {
        line->name_checksum = (uint16_t)(line->guid[2] | line->guid[3] << 8);
    }
    line->guid[2] = line->guid[3] = 0;
    // Without a vendor, these bytes hold the name instead.
    bool has_ids = !(line->guid[6] | line->guid[7] | line->guid[10] | line->guid[11]);
    if (has_ids && (line->guid[BACKEND_BYTE] | line->guid[BACKEND_BYTE + 1])) {
        fault_set(fault, "it is for one of SDL's own drivers, which number the buttons "
                         "differently; use a line whose GUID ends in 0000");
        return LINE_SDL_ONLY;
    }
    return LINE_READ;
}

static verdict_t parse_line(char *text, database_line_t *line, fault_t *fault) {
    const char *guid = take_field(&text, ',');
    if (*guid == '#' || (!*guid && (!text || text[strspn(text, ", \t")] == '\0'))) {
        return LINE_EMPTY;
    }
    if (text) {
        take_field(&text, ','); // the name, which is only for people
    }
    bool sound = true;
    while (text) {
        char *value = take_field(&text, ',');
        const char *name = take_field(&value, ':');
        value = value ? take_field(&value, '\n') : NULL;
        if (value && strcmp(name, "platform") == 0 && strcmp(value, "linux") != 0) {
            return LINE_FOREIGN;
        }
        sound = sound && (!value || parse_pair(name, value, line, fault));
    }
    verdict_t verdict = parse_guid(guid, line, fault);
    if (verdict == LINE_READ && sound && line->element_count == 0) {
        sound = fault_set(fault, "it maps nothing; after the name, add pairs such as a:b0");
    }
    return verdict == LINE_READ && !sound ? LINE_MISTAKEN : verdict;
}

// Everything that matters in a line is ASCII, so only that is kept. Returns the length, which may
// be more than was kept.
static size_t take_line(utf8_reader_t *reader, char *text) {
    size_t length = 0;
    for (uint32_t letter; utf8_read(reader, &letter) && letter != '\n';) {
        if ((letter == '\t' || (letter >= ' ' && letter <= '~')) &&
            length++ < DATABASE_LINE_LIMIT) {
            *text++ = (char)tolower((int)letter);
        }
    }
    *text = '\0';
    return length;
}

void database_extend(database_t *database, const uint8_t *bytes, size_t size,
                     database_skip_fn *skip, void *context) {
    utf8_reader_t reader = {bytes, size};
    for (int number = 1; reader.left; number++) {
        char text[DATABASE_LINE_LIMIT + 1];
        database_line_t line = {0};
        fault_t fault;
        size_t length = take_line(&reader, text);
        verdict_t verdict = parse_line(text, &line, &fault);
        if (verdict != LINE_EMPTY && length > DATABASE_LINE_LIMIT) {
            fault_set(&fault, "it is longer than %d characters; is a line break missing?",
                      DATABASE_LINE_LIMIT);
            verdict = LINE_MISTAKEN;
        } else if (verdict == LINE_READ && database->counts.read == DATABASE_MOST_LINES) {
            fault_set(&fault, "only %d lines are kept; take some out", DATABASE_MOST_LINES);
            verdict = LINE_MISTAKEN;
        }
        if (verdict == LINE_READ) {
            database->lines[database->counts.read++] = line;
        }
        bool skipped = verdict == LINE_SDL_ONLY || verdict == LINE_MISTAKEN;
        database->counts.foreign += verdict == LINE_FOREIGN;
        database->counts.skipped += skipped;
        if (skipped && skip) {
            skip(context, number, fault.text, verdict == LINE_MISTAKEN);
        }
    }
}

database_t *database_parse(const uint8_t *bytes, size_t size, database_skip_fn *skip,
                           void *context) {
    database_t *database = calloc(1, sizeof *database);
    if (database) {
        database_extend(database, bytes, size, skip, context);
    }
    return database;
}

void database_destroy(database_t *database) {
    free(database);
}

database_counts_t database_counts(const database_t *database) {
    return database->counts;
}
