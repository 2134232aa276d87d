// Tunes, read from text in assets/tunes/. A line begins with a word; `;` begins a comment.
//
//     tempo 132                    beats a minute; a bar has four beats of four steps
//     chords C Am F G              one for each bar, going round
//     lead E5/4 G5/2 A5 r/8 |      a part for an instrument; further lines continue it
//     bass 1/4 5 8 5 |
//
// In a part, `E5` or `F#4` or `Bb3` is a note, `1 3 5 8 10 12` are notes of the bar's chord, `x` is
// a hit and `r` a rest. `/4` sets the length in steps from there on, and `|` checks that a bar
// ends. `|*8` ends a bar and plays it eight times in all. Each part goes round on its own, so one
// bar is enough for a drum.
#pragma once

#include "base/fault.h"

#include <stdint.h>

enum { TUNE_BAR = 16, TUNE_MAX_CHORDS = 64, TUNE_MAX_STEPS = TUNE_MAX_CHORDS * TUNE_BAR };

typedef enum {
    INSTRUMENT_LEAD,
    INSTRUMENT_FLUTE,
    INSTRUMENT_PLUCK,
    INSTRUMENT_PAD,
    INSTRUMENT_BASS,
    INSTRUMENT_KICK,
    INSTRUMENT_SNARE,
    INSTRUMENT_HAT,
    INSTRUMENTS
} instrument_t;

typedef struct {
    uint8_t pitch; // a note's number, or which of the chord's
    uint8_t steps; // 0 where nothing begins
    bool of_chord;
} tune_note_t;

typedef struct {
    uint8_t root; // semitones above C
    bool minor;
} tune_chord_t;

typedef struct {
    int tempo;
    tune_chord_t chords[TUNE_MAX_CHORDS];
    int chord_count;
    tune_note_t notes[INSTRUMENTS][TUNE_MAX_STEPS];
    int steps[INSTRUMENTS];
} tune_t;

// `name` is for the message.
bool tune_read(tune_t *tune, const char *name, const char *text, fault_t *fault);

// What the instrument begins at a step, with any note of the chord worked out (69 is 440 Hz).
tune_note_t tune_note_at(const tune_t *tune, instrument_t instrument, int step);
