// Writes a tune, or every cue and drone in turn, as raw sound:
//     build/tools/listen race | aplay -f dat
//     build/tools/listen effects | aplay -f dat
#include "sound/mixer.h"

#include <stdio.h>
#include <string.h>

enum { SECOND = 60, TICK_FRAMES = SYNTH_RATE / SECOND, TUNE_SECONDS = 100 };

static cues_t effects_at(int tick) {
    cues_t cues = {0};
    int kind = tick / SECOND;
    if (kind >= CUE_KINDS) {
        cues.drones[kind - CUE_KINDS] = (drone_t){1, (float)(tick % SECOND) / SECOND};
    } else if (tick % SECOND == 0) {
        cues_play(&cues, (cue_kind_t)kind);
    }
    return cues;
}

int main(int argc, char **argv) {
    if (argc != 2 && (argc != 3 || strcmp(argv[2], "lifted") != 0)) {
        fputs("Usage: listen TUNE [lifted]|effects | aplay -f dat\n", stderr);
        return 2;
    }
    static mixer_t mixer;
    bool effects = strcmp(argv[1], "effects") == 0;
    int seconds = effects ? CUE_KINDS + DRONE_KINDS : TUNE_SECONDS;
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        cues_t cues = effects ? effects_at(tick) : (cues_t){.tune = argv[1], .lift = argc == 3};
        int16_t samples[TICK_FRAMES * 2];
        mixer_take(&mixer, &cues, (mixer_volume_t){100, 100});
        if (!effects && !mixer.band.tune.tempo) {
            fprintf(stderr,
                    "assets/tunes/%s.tune is missing or wrong; `make test ONLY=sound` says "
                    "where.\n",
                    argv[1]);
            return 1;
        }
        mixer_render(&mixer, samples, TICK_FRAMES);
        fwrite(samples, sizeof samples, 1, stdout);
    }
    return 0;
}
