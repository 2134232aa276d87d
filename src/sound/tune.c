#include "sound/tune.h"

#include "base/count.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 15, LONGEST_NOTE = 4 * TUNE_BAR, SLOWEST = 40, FASTEST = 240 };
enum { CHORD_OCTAVE = 60, BASS_OCTAVE = 36, OCTAVE = 12 };
enum { LINE_TEMPO = INSTRUMENTS, LINE_CHORDS, LINE_KINDS };

static const char *const line_names[LINE_KINDS] = {"lead", "flute", "pluck", "pad",   "bass",
                                                   "kick", "snare", "hat",   "tempo", "chords"};

typedef struct {
    tune_t *tune;
    int line_kind; // -1 before a line's first word
    int length;
} reader_t;

// A letter and any sharp or flat, as semitones above C; moves past them. -2 if there is none.
static int read_letter(const char **word) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    if (**word < 'A' || **word > 'G') {
        return -2;
    }
    int semitone = semitones[*(*word)++ - 'A'];
    int accidental = (**word == '#') - (**word == 'b');
    *word += accidental != 0;
    return semitone + accidental;
}

// -1 unless the whole word is a number within the limits.
static int read_number(const char *word, int least, int most) {
    char *end;
    long number = strtol(word, &end, 10);
    return end != word && !*end && number >= least && number <= most ? (int)number : -1;
}

// Each of these returns NULL, or what was expected.

static const char *read_chord(tune_t *tune, const char *word) {
    int root = read_letter(&word);
    if (root < -1 || (*word && strcmp(word, "m") != 0) || tune->chord_count == TUNE_MAX_CHORDS) {
        return "at most 64 chords such as C or F#m";
    }
    tune->chords[tune->chord_count++] = (tune_chord_t){(root + OCTAVE) % OCTAVE, *word == 'm'};
    return NULL;
}

static const char *read_pitch(const char *word, tune_note_t *note) {
    static const char *const degrees[] = {"1", "3", "5", "8", "10", "12"};
    for (int i = 0; i < COUNT_OF(degrees); i++) {
        if (strcmp(word, degrees[i]) == 0) {
            *note = (tune_note_t){i, note->steps, true};
            return NULL;
        }
    }
    if (strcmp(word, "x") == 0 || strcmp(word, "r") == 0) {
        note->steps = *word == 'r' ? 0 : note->steps;
        return NULL;
    }
    int semitone = read_letter(&word), octave = read_number(word, 1, 7);
    note->pitch = (uint8_t)((octave + 1) * OCTAVE + semitone);
    return semitone < -1 || octave < 0 ? "a note such as E5, 1, 3, 5, 8, 10, 12, x or r" : NULL;
}

static const char *repeat_bar(reader_t *reader, const char *word) {
    int *steps = &reader->tune->steps[reader->line_kind],
        times = read_number(word, 2, TUNE_MAX_CHORDS);
    if (*steps == 0 || *steps % TUNE_BAR || times < 0 ||
        *steps + (times - 1) * TUNE_BAR > TUNE_MAX_STEPS) {
        return "a whole bar, played 2 to 64 times, and at most 64 bars";
    }
    for (tune_note_t *notes = reader->tune->notes[reader->line_kind]; --times; *steps += TUNE_BAR) {
        memcpy(notes + *steps, notes + *steps - TUNE_BAR, TUNE_BAR * sizeof *notes);
    }
    return NULL;
}

static const char *read_note(reader_t *reader, char *word) {
    int *steps = &reader->tune->steps[reader->line_kind];
    if (strcmp(word, "|") == 0) {
        return *steps % TUNE_BAR ? "16 steps in the bar" : NULL;
    }
    if (strncmp(word, "|*", 2) == 0) {
        return repeat_bar(reader, word + 2);
    }
    char *slash = strchr(word, '/');
    if (slash) {
        *slash = '\0';
        reader->length = read_number(slash + 1, 1, LONGEST_NOTE);
    }
    if (reader->length < 0 || *steps + reader->length > TUNE_MAX_STEPS) {
        return "a length of 1 to 64 steps, and at most 64 bars";
    }
    tune_note_t *note = &reader->tune->notes[reader->line_kind][*steps];
    note->steps = (uint8_t)reader->length;
    *steps += reader->length;
    return read_pitch(word, note);
}

static const char *read_word(reader_t *reader, char *word) {
    switch (reader->line_kind) {
    case -1:
        for (int kind = 0; kind < LINE_KINDS; kind++) {
            reader->line_kind = strcmp(word, line_names[kind]) == 0 ? kind : reader->line_kind;
        }
        return reader->line_kind < 0 ? "tempo, chords or an instrument" : NULL;
    case LINE_TEMPO:
        reader->tune->tempo = read_number(word, SLOWEST, FASTEST);
        return reader->tune->tempo < 0 ? "a tempo of 40 to 240" : NULL;
    case LINE_CHORDS:
        return read_chord(reader->tune, word);
    default:
        return read_note(reader, word);
    }
}

bool tune_read(tune_t *tune, const char *name, const char *text, fault_t *fault) {
    memset(tune, 0, sizeof *tune);
    reader_t reader = {tune, -1, 4};
    for (int line = 1; *text;) {
        int length = (int)strcspn(text, " \t\r\n;");
        if (length == 0) {
            reader.line_kind = *text == '\n' ? -1 : reader.line_kind;
            line += *text == '\n';
            text += *text == ';' ? strcspn(text, "\n") : 1;
            continue;
        }
        char word[LONGEST_WORD + 1] = "";
        strncat(word, text, length < LONGEST_WORD ? (size_t)length : LONGEST_WORD);
        const char *expected = read_word(&reader, word);
        if (expected) {
            return fault_set(fault, "%s, line %d, at '%.*s': expected %s.", name, line, length,
                             text, expected);
        }
        text += length;
    }
    return (tune->tempo && tune->chord_count) ||
           fault_set(fault, "%s needs a tempo line and a chords line.", name);
}

tune_note_t tune_note_at(const tune_t *tune, instrument_t instrument, int step) {
    if (!tune->steps[instrument]) {
        return (tune_note_t){0};
    }
    tune_note_t note = tune->notes[instrument][step % tune->steps[instrument]];
    if (note.of_chord) {
        tune_chord_t chord = tune->chords[step / TUNE_BAR % tune->chord_count];
        const int triad[] = {0, chord.minor ? 3 : 4, 7};
        // Roots above G drop an octave, which keeps neighbouring chords close.
        int root = chord.root - (chord.root > 7 ? OCTAVE : 0) +
                   (instrument == INSTRUMENT_BASS ? BASS_OCTAVE : CHORD_OCTAVE);
        note.pitch = (uint8_t)(root + triad[note.pitch % 3] + note.pitch / 3 * OCTAVE);
    }
    return note;
}
