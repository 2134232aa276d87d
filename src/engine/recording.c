#include "engine/recording.h"

#include "base/count.h"
#include "base/ini.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "engine/recording_words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_WORDS = 16, HASH_DIGITS = 16 };

typedef struct {
    char text[RECORDING_LONGEST_LINE + 5]; // and the character that goes beyond it
    char *words[MOST_WORDS];
    int count;
    bool too_long;
} line_t;

static bool is(const char *word, const char *expected) {
    return expected && strcasecmp(word, expected) == 0;
}

// The next line that has any words, without its comment. It has none at the end of the file.
static void take_line(recording_t *recording, line_t *line) {
    line->count = 0;
    line->too_long = false;
    for (bool more = true; more && line->count == 0;) {
        size_t length = 0;
        bool comment = false;
        uint32_t character;
        while ((more = utf8_read(&recording->text, &character)) && character != '\n') {
            comment |= character == '#';
            if (!comment && !line->too_long) {
                bool blank = character <= ' ' || character == 0xa0;
                length += (size_t)utf8_put(line->text + length, blank ? ' ' : character);
                line->too_long = length > RECORDING_LONGEST_LINE;
            }
        }
        line->text[length] = 0;
        recording->line_number++;
        char *rest = NULL;
        for (char *word = strtok_r(line->text, " ", &rest); word;
             word = strtok_r(NULL, " ", &rest)) {
            line->too_long |= line->count == MOST_WORDS;
            line->words[int_min(line->count, MOST_WORDS - 1)] = word;
            line->count = int_min(line->count + 1, MOST_WORDS);
        }
    }
}

static bool read_number(const char *word, long least, long most, int *number) {
    char *end;
    long value = strtol(word, &end, 10);
    *number = (int)value;
    return end != word && !*end && value >= least && value <= most;
}

static bool read_hash(const char *word, uint64_t *hash) {
    *hash = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdefABCDEF") == HASH_DIGITS && !word[HASH_DIGITS];
}

bool recording_open(recording_t *recording, const game_t *const *games, const char *name,
                    const void *bytes, size_t size, fault_t *fault) {
    *recording = (recording_t){.games = games, .name = name, .text = {bytes, size}};
    line_t line;
    take_line(recording, &line);
    int version;
    if (line.count != 3 || !is(line.words[0], "omnibus") || !is(line.words[1], "recording") ||
        !read_number(line.words[2], 1, 1000000, &version)) {
        return fault_set(fault,
                         "%s: this is not a recording: it does not begin with '" RECORDING_HEADING
                         " %d'. Make one with --record.",
                         name, RECORDING_VERSION);
    }
    if (version > RECORDING_VERSION) {
        return fault_set(fault,
                         "%s: it is in format %d, and this version reads up to %d. Upgrade "
                         "Omnibus.",
                         name, version, RECORDING_VERSION);
    }
    return true;
}

static bool read_seats(game_options_t *options, const line_t *line, fault_t *fault) {
    options->seats = 0;
    for (int i = 1, seat; i < line->count; i++) {
        if (!read_number(line->words[i], 1, SEAT_COUNT, &seat)) {
            return fault_set(fault, "there is no seat '%s'. Give 1 to 4.", line->words[i]);
        }
        options->seats |= 1 << (seat - 1);
    }
    return true;
}

static bool read_choices(game_options_t *options, const line_t *line, fault_t *fault) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (line->count != 1 + SEAT_COUNT ||
            !read_number(line->words[1 + seat], 0, GAME_MAX_CHOICE, &options->choices[seat])) {
            return fault_set(fault,
                             "choices takes four numbers from 0 to %d. Give one for each seat.",
                             GAME_MAX_CHOICE);
        }
    }
    return true;
}

static bool read_track(recording_t *recording, const line_t *line, fault_t *fault) {
    if (recording->track_count == GAME_MAX_TRACKS) {
        return fault_set(fault, "a game has at most %d tracks. Remove one.", GAME_MAX_TRACKS);
    }
    recording_track_t *track = &recording->tracks[recording->track_count++];
    if (line->count > 3 || (line->count == 3 && !read_hash(line->words[2], &track->id))) {
        return fault_set(fault, "a track's name is followed by something other than its id. Write "
                                "a space in a name as %%20.");
    }
    char *out = track->source;
    for (const char *next = line->words[1]; *next; next++) {
        if (*next == '%' && isxdigit((unsigned char)next[1]) && isxdigit((unsigned char)next[2])) {
            *out++ = (char)strtol((char[]){next[1], next[2], 0}, NULL, 16);
            next += 2;
        } else {
            *out++ = *next;
        }
    }
    return true;
}

static bool read_mode(recording_t *recording, const char *word, fault_t *fault) {
    spelling_t nearest = {.word = word};
    for (int mode = 0; mode < recording->game->mode_count; mode++) {
        spelling_consider(&nearest, recording->game->modes[mode].name);
        if (is(word, recording->game->modes[mode].name)) {
            recording->options.mode = mode;
        }
    }
    return nearest.distance == 0 ||
           fault_set(fault, "there is no mode '%s'. Did you mean '%s'?", word, nearest.best);
}

static bool read_seed(game_options_t *options, const char *word, fault_t *fault) {
    char *end;
    errno = 0;
    options->seed = strtoull(word, &end, 10);
    return (!errno && !*end) ||
           fault_set(fault, "seed cannot be '%s'. Give a whole number of up to 64 bits.", word);
}

#define OPTION(field) offsetof(recording_t, options.field)
static const ini_key_t plain_options[] = {
    {"rules", INI_NUMBER, offsetof(recording_t, rules), 0, 1000000},
    {"difficulty", INI_CHOICE, OPTION(difficulty), .words = RECORDING_DIFFICULTIES},
    {"shape", INI_NUMBER, OPTION(shape), GAME_NARROWEST, GAME_WIDEST},
    {"trackers", INI_NUMBER, OPTION(trackers), 0, GAME_MAX_TRACKERS},
    {"hold_flock", INI_SWITCH, OPTION(hold_flock)},
    {"skip_menus", INI_SWITCH, OPTION(skip_menus)},
    {"party", INI_SWITCH, OPTION(party)},
    {"laps", INI_NUMBER, OPTION(laps), 0, GAME_MAX_LAPS},
    {"buses", INI_NUMBER, OPTION(buses), 0, GAME_MAX_BUSES},
};

static bool read_option(recording_t *recording, const line_t *line, fault_t *fault) {
    static const char *const others[] = {"game", "mode", "seed", "seats", "track", "choices"};
    spelling_t nearest = {.word = line->words[0]};
    for (int i = 0; i < COUNT_OF(plain_options); i++) {
        spelling_consider(&nearest, plain_options[i].name);
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        spelling_consider(&nearest, others[i]);
    }
    const char *name = nearest.best;
    if (nearest.distance > 0) {
        return fault_set(fault, "there is no option '%s'. Did you mean '%s'?", nearest.word, name);
    }
    if (line->count > 1 && is(name, "seats")) {
        return read_seats(&recording->options, line, fault);
    }
    if (line->count > 1 && is(name, "track")) {
        return read_track(recording, line, fault);
    }
    if (is(name, "choices")) {
        return read_choices(&recording->options, line, fault);
    }
    if (line->count != 2) {
        return fault_set(fault, "%s lacks its one value. Write '%s VALUE'.", name, name);
    }
    for (int i = 0; i < COUNT_OF(plain_options); i++) {
        if (is(name, plain_options[i].name)) {
            return ini_set(&plain_options[i], recording, line->words[1], fault);
        }
    }
    return is(name, "mode") ? read_mode(recording, line->words[1], fault)
                            : read_seed(&recording->options, line->words[1], fault);
}

static bool is_timed(const line_t *line) {
    return isdigit((unsigned char)line->words[0][0]) || line->words[0][0] == '-';
}

static bool settle_rules(recording_t *recording, fault_t *fault) {
    recording->options.rules = int_max(recording->rules, 1);
    return recording->rules <= recording->game->rules ||
           fault_set(fault,
                     "it was made under rules %d, and this version has up to %d. Upgrade Omnibus.",
                     recording->rules, recording->game->rules);
}

// Reads `game NAME` and the options under it.
static bool read_game(recording_t *recording, line_t *line, fault_t *fault) {
    spelling_t nearest = {.word = line->count == 2 ? line->words[1] : ""};
    for (const game_t *const *game = recording->games; *game; game++) {
        spelling_consider(&nearest, (*game)->name);
        recording->game = is(nearest.word, (*game)->name) ? *game : recording->game;
    }
    if (!nearest.best || nearest.distance > 0) {
        return fault_set(fault, "there is no game '%s'. Did you mean '%s'?", nearest.word,
                         nearest.best);
    }
    // What the format means by a line that is left out; no later release may change it.
    recording->options = (game_options_t){.seed = 1,
                                          .difficulty = DIFFICULTY_NORMAL,
                                          .seats = 1,
                                          .shape = 1778,
                                          .trackers = recording->game->trackers,
                                          .skip_menus = true};
    recording->rules = 1;
    memset(recording->tracks, 0, sizeof recording->tracks);
    recording->track_count = recording->tick = 0;
    recording->ended = false;
    for (;;) {
        utf8_reader_t mark = recording->text;
        int line_number = recording->line_number;
        take_line(recording, line);
        if (line->count == 0 || line->too_long || is_timed(line) || is(line->words[0], "game")) {
            recording->text = mark;
            recording->line_number = line_number;
            return settle_rules(recording, fault) &&
                   game_check_options(recording->game, &recording->options, fault);
        }
        if (!read_option(recording, line, fault)) {
            return false;
        }
    }
}

static bool read_control(const char *word, controls_t *controls) {
    for (int i = 0; i < COUNT_OF(recording_buttons); i++) {
        if (is(word, recording_buttons[i].word)) {
            controls->buttons |= recording_buttons[i].bit;
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(recording_axes); i++) {
        const recording_axis_t *axis = &recording_axes[i];
        size_t length = strlen(axis->name);
        int value = is(word, axis->low) ? axis->least : axis->most;
        // An int8_t stick can also reach one below its nominal least.
        if (is(word, axis->low) || is(word, axis->high) ||
            (strncasecmp(word, axis->name, length) == 0 && word[length] == '=' &&
             read_number(word + length + 1, axis->least - (axis->least < 0), axis->most, &value))) {
            ((uint8_t *)controls)[axis->offset] = (uint8_t)value;
            return true;
        }
    }
    return false;
}

static bool read_controls(const line_t *line, recording_step_t *step, fault_t *fault) {
    if (line->count < 3 || !read_number(line->words[2], 1, SEAT_COUNT, &step->seat)) {
        return fault_set(fault, "'seat' lacks its number. Give 1 to 4.");
    }
    step->kind = RECORDING_CONTROLS;
    step->seat--;
    for (int i = 3; i < line->count; i++) {
        if (!read_control(line->words[i], &step->controls)) {
            return fault_set(fault,
                             "'%s' is not a control. Use up, down, left, right, a, b, c, d, "
                             "start, out; x=, y=, aim_x=, aim_y= with -127 to 127; go=, brake= "
                             "with 0 to 255.",
                             line->words[i]);
        }
    }
    step->controls.buttons ^= BUTTON_SEATED;
    return true;
}

static bool read_timed(recording_t *recording, const line_t *line, recording_step_t *step,
                       fault_t *fault) {
    if (!recording->game || recording->ended) {
        return fault_set(fault, "no game is running here. Put a line 'game NAME' before it.");
    }
    if (!read_number(line->words[0], recording->tick, RECORDING_MAX_TICKS, &step->tick)) {
        return fault_set(fault,
                         "'%s' is not a tick from %d to %d. Put options first, then ticks "
                         "in order.",
                         line->words[0], (int)recording->tick, RECORDING_MAX_TICKS);
    }
    recording->tick = step->tick;
    const char *verb = line->count > 1 ? line->words[1] : "";
    if (is(verb, "seat")) {
        return read_controls(line, step, fault);
    }
    step->kind = RECORDING_CHECK;
    step->has_hash = line->count == 3 && read_hash(line->words[2], &step->hash);
    recording->ended = is(verb, "end");
    if ((recording->ended && line->count == 2) ||
        (step->has_hash && (recording->ended || is(verb, "hash")))) {
        return true;
    }
    return fault_set(fault, "a tick must be followed by 'seat N', by 'hash' and 16 hex digits, or "
                            "by 'end'. If the file was cut short, delete this line.");
}

recording_step_t recording_next(recording_t *recording, fault_t *fault) {
    line_t line;
    take_line(recording, &line);
    recording_step_t step = {.kind = line.count ? RECORDING_GAME : RECORDING_DONE};
    bool good;
    if (line.too_long) {
        good = fault_set(fault, "it has more than %d bytes or %d words. Shorten it.",
                         RECORDING_LONGEST_LINE, MOST_WORDS);
    } else if (line.count == 0) {
        good = recording->game || fault_set(fault, "it holds no game. Add a line 'game NAME'.");
    } else if (is(line.words[0], "game")) {
        good = read_game(recording, &line, fault);
    } else {
        good = read_timed(recording, &line, &step, fault);
    }
    if (!good) {
        fault_set(fault, "%s: line %d: %s", recording->name, recording->line_number, fault->text);
        step.kind = RECORDING_BAD;
    }
    return step;
}
