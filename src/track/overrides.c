#include "track/overrides.h"

#include "base/count.h"
#include "base/ini.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_LAPS = 9,
    MOST_SCALE = 100,
    MOST_READINGS = 4,
    MOST_COORDINATE = 65535,
    SHORT_TEXT = 32
};

// The file's values, before those with a form of their own are taken apart. Empty text is "auto".
typedef struct {
    char title[64];
    int laps, reading, direction, look, grey_tolerance;
    char start[SHORT_TEXT], scale[SHORT_TEXT], road_colour[SHORT_TEXT];
    char ramps[INI_LONGEST_LINE];
} fields_t;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_auto(const char *text) {
    return text[0] == 0 || strcasecmp(text, "auto") == 0;
}

// Whole numbers up to `most`, parted by spaces, commas or brackets. Returns how many, or -1.
static int parse_numbers(const char *text, int *numbers, int room, int most) {
    static const char separators[] = " \t,;()/";
    int count = 0;
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        char *end;
        long number = strtol(text, &end, 10);
        if (!is_digit(*text) || number > most || count == room) {
            return -1;
        }
        numbers[count++] = (int)number;
        text = end;
    }
    return count;
}

// Pairs of x and y. Returns how many, or -1.
static int parse_places(const char *text, vec2_t *places, int room) {
    int numbers[2 * TRACK_MAX_RAMPS];
    int count = parse_numbers(text, numbers, 2 * room, MOST_COORDINATE);
    if (count <= 0 || count % 2) {
        return -1;
    }
    for (int i = 0; i + 1 < count; i += 2) {
        places[i / 2] = vec2((float)numbers[i], (float)numbers[i + 1]);
    }
    return count / 2;
}

static int parse_ramps(const char *text, vec2_t ramps[TRACK_MAX_RAMPS]) {
    static const char *const none[] = {"none", "no", "off", "0"};
    for (int i = 0; i < COUNT_OF(none); i++) {
        if (strcasecmp(text, none[i]) == 0) {
            return 0;
        }
    }
    return parse_places(text, ramps, TRACK_MAX_RAMPS);
}

// By hand, because strtof follows the locale. A decimal comma is accepted. Returns 0 if it is bad.
static float parse_scale(const char *text) {
    double digits = 0, divisor = 1;
    for (bool fraction = false; *text; text++) {
        if (is_digit(*text)) {
            digits = digits * 10 + (*text - '0');
            divisor *= fraction ? 10 : 1;
        } else if ((*text == '.' || *text == ',') && !fraction) {
            fraction = true;
        } else {
            return 0;
        }
    }
    double scale = digits / divisor;
    return scale >= 0.1 && scale <= MOST_SCALE ? (float)scale : 0;
}

static bool parse_colour(const char *text, uint32_t *colour) {
    const char *hex = text + (text[0] == '#');
    size_t length = strlen(hex);
    int levels[3];
    if ((length == 6 || (length == 3 && hex != text)) &&
        strspn(hex, "0123456789abcdefABCDEF") == length) {
        uint32_t value = (uint32_t)strtoul(hex, NULL, 16);
        uint32_t spread = (value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf);
        *colour = length == 6 ? value : spread * 0x11;
        return true;
    }
    if (parse_numbers(text, levels, 3, 255) == 3) {
        *colour = (uint32_t)(levels[0] << 16 | levels[1] << 8 | levels[2]);
        return true;
    }
    return false;
}

static const char *check_start(char *text, size_t size) {
    (void)size;
    vec2_t place;
    return is_auto(text) || parse_places(text, &place, 1) == 1
               ? NULL
               : "x, y in the picture's pixels, such as 400, 120, or auto";
}

static const char *check_ramps(char *text, size_t size) {
    (void)size;
    vec2_t ramps[TRACK_MAX_RAMPS];
    return is_auto(text) || parse_ramps(text, ramps) >= 0
               ? NULL
               : "up to 8 places, such as (400, 120) (900, 640), or none, or auto";
}

static const char *check_scale(char *text, size_t size) {
    (void)size;
    return is_auto(text) || parse_scale(text) > 0 ? NULL : "a number from 0.1 to 100, or auto";
}

static const char *check_colour(char *text, size_t size) {
    (void)size;
    uint32_t colour;
    return is_auto(text) || parse_colour(text, &colour)
               ? NULL
               : "a colour such as 3c4a78 or 60, 74, 120, or auto";
}

#define FIELD(name) offsetof(fields_t, name)
#define TEXT_KEY(name, field, checker)                                                             \
    { name, INI_TEXT, FIELD(field), .most = sizeof(((fields_t *)0)->field) - 1, .check = (checker) }

// Choices after "auto" are in the order of their enums.
static const ini_key_t keys[] = {
    TEXT_KEY("title", title, NULL),
    {"laps", INI_NUMBER, FIELD(laps), 1, MOST_LAPS, "auto"},
    {"reading", INI_NUMBER, FIELD(reading), 1, MOST_READINGS, "auto"},
    TEXT_KEY("start", start, check_start),
    {"direction", INI_CHOICE, FIELD(direction),
     .words = "auto|clockwise|anticlockwise|counterclockwise"},
    TEXT_KEY("scale", scale, check_scale),
    TEXT_KEY("road_colour", road_colour, check_colour),
    TEXT_KEY("road_color", road_colour, check_colour),
    {"grey_tolerance", INI_NUMBER, FIELD(grey_tolerance), 0, 255},
    {"gray_tolerance", INI_NUMBER, FIELD(grey_tolerance), 0, 255},
    TEXT_KEY("ramps", ramps, check_ramps),
    {"look", INI_CHOICE, FIELD(look), .words = "auto|picture|meadow|seaside|desert|snow|city|moon"},
};

static void complain(void *report, const fault_t *fault, bool bad) {
    (void)bad;
    track_warn(report, "%s", fault->text);
}

track_overrides_t track_overrides_read(const void *bytes, size_t size, const char *file,
                                       track_report_t *report) {
    fields_t fields = {.grey_tolerance = -1};
    ini_form_t form = {file, keys, COUNT_OF(keys), &fields, .listener = {complain, report}};
    ini_read(&form, bytes, size);
    track_overrides_t overrides = {
        .laps = fields.laps,
        .reading = fields.reading,
        .scale = parse_scale(fields.scale),
        .direction = (track_direction_t)int_min(fields.direction, TRACK_DIRECTION_ANTICLOCKWISE),
        .has_grey_tolerance = fields.grey_tolerance >= 0,
        .grey_tolerance = int_max(fields.grey_tolerance, 0),
        .has_look = fields.look > 0,
        .look = (track_look_t)int_max(fields.look - 1, 0),
    };
    memcpy(overrides.title, fields.title, sizeof overrides.title);
    overrides.has_start = parse_places(fields.start, &overrides.start, 1) == 1;
    overrides.has_road_colour = parse_colour(fields.road_colour, &overrides.road_colour);
    int ramp_count = parse_ramps(fields.ramps, overrides.ramps);
    overrides.has_ramps = ramp_count >= 0;
    overrides.ramp_count = int_max(ramp_count, 0);
    return overrides;
}
