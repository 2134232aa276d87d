#include "engine/recorder.h"

#include "base/append.h"
#include "base/count.h"
#include "base/utf8.h"
#include "engine/recording_words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ROOM = RECORDING_LONGEST_LINE - 1 }; // which leaves space for the line's end

// Whole lines go out in one piece, so that a recording cut short still ends on one.
static void send(const recorder_t *recorder, char line[RECORDING_LONGEST_LINE]) {
    size_t length = strlen(line);
    line[length] = '\n';
    recorder->write(recorder->context, line, length + 1);
    line[0] = 0;
}

// Whatever could be taken for a line's end, a comment or spare space is written as %XX.
static void add_source(char *line, const char *source) {
    for (const char *start = source; *source; start = source) {
        uint32_t character = utf8_next(&source);
        bool plain = character > ' ' && character != '%' && character != '#' &&
                     (character < 0x7f || character > 0xa0) && character != 0xfeff &&
                     character != UTF8_REPLACEMENT;
        for (; start < source; start++) {
            append_text(line, ROOM, plain ? "%c" : "%%%02X", (unsigned char)*start);
        }
    }
}

void recorder_begin(recorder_t *recorder, const game_t *game, const game_options_t *options,
                    const char *const sources[GAME_MAX_TRACKS]) {
    static const char *const difficulties[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
    char line[RECORDING_LONGEST_LINE] = "";
    if (!recorder->game) {
        append_text(line, ROOM, RECORDING_HEADING " %d\n", RECORDING_VERSION);
    }
    recorder->game = game;
    recorder->tick = 0;
    const game_mode_t *mode = &game->modes[options->mode];
    append_text(line, ROOM, "\ngame %s\nrules %d\nmode %s\nseed %" PRIu64 "\ndifficulty %s\nseats",
                game->name, options->rules, mode->name, options->seed,
                difficulties[options->difficulty]);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        recorder->controls[seat] = recording_at_rest(options, seat);
        if (recorder->controls[seat].buttons) {
            append_text(line, ROOM, " %d", seat + 1);
        }
    }
    append_text(line, ROOM,
                "\nshape %d\ntrackers %d\nhold_flock %s\nskip_menus %s\nlaps %d\nbuses %d",
                options->shape, options->trackers, options->hold_flock ? "yes" : "no",
                options->skip_menus ? "yes" : "no", options->laps, options->buses);
    // These only where they are needed, since 1.0 does not know the words.
    append_text(line, ROOM, "%s", options->party ? "\nparty yes" : "");
    const int *choices = options->choices;
    if (choices[0] || choices[1] || choices[2] || choices[3]) {
        append_text(line, ROOM, "\nchoices %d %d %d %d", choices[0], choices[1], choices[2],
                    choices[3]);
    }
    send(recorder, line);
    for (int i = 0; i < mode->tracks; i++) {
        append_text(line, ROOM, "track ");
        add_source(line, sources[i]);
        append_text(line, ROOM, " %016" PRIx64, options->tracks[i]->id);
        send(recorder, line);
    }
}

static void write_controls(const recorder_t *recorder, int seat, controls_t controls) {
    char line[RECORDING_LONGEST_LINE] = "";
    append_text(line, ROOM, "%" PRId32 " seat %d", recorder->tick, seat + 1);
    for (int i = 0; i < COUNT_OF(recording_axes); i++) {
        const recording_axis_t *axis = &recording_axes[i];
        int value = ((const uint8_t *)&controls)[axis->offset];
        value -= value > axis->most ? 256 : 0;
        if (axis->low && (value == axis->least || value == axis->most)) {
            append_text(line, ROOM, " %s", value < 0 ? axis->low : axis->high);
        } else if (value != 0) {
            append_text(line, ROOM, " %s=%d", axis->name, value);
        }
    }
    for (int i = 0; i < COUNT_OF(recording_buttons); i++) {
        if ((controls.buttons ^ BUTTON_SEATED) & recording_buttons[i].bit) {
            append_text(line, ROOM, " %s", recording_buttons[i].word);
        }
    }
    send(recorder, line);
}

static void write_hash(const recorder_t *recorder, const char *word, const void *state) {
    char text[64];
    int length = snprintf(text, sizeof text, "%" PRId32 " %s %016" PRIx64 "\n", recorder->tick,
                          word, recorder->game->hash(state));
    recorder->write(recorder->context, text, (size_t)length);
}

void recorder_tick(recorder_t *recorder, const controls_t seats[SEAT_COUNT], const void *state) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (memcmp(&seats[seat], &recorder->controls[seat], sizeof seats[seat]) != 0) {
            recorder->controls[seat] = seats[seat];
            write_controls(recorder, seat, seats[seat]);
        }
    }
    if (++recorder->tick % GAME_TICKS_PER_SECOND == 0) {
        write_hash(recorder, "hash", state);
    }
}

void recorder_end(recorder_t *recorder, const void *state) {
    write_hash(recorder, "end", state);
}
