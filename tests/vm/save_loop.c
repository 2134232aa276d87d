// Saves through the real storage until the power is cut. It first prints "found NAME N" for each
// blob, then "safe N" as each round is acknowledged. A blob holds its round and bytes made from it.
#include "base/count.h"
#include "math/rng.h"
#include "platform/storage/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 12000 };

static const char *const names[] = {"scores", "books", "ghost"};
static uint32_t words[MOST_WORDS];

static size_t fill(uint32_t round, int blob) {
    rng_t rng = rng_seed(round, (uint32_t)blob);
    int count = 1 + rng_below(&rng, MOST_WORDS >> 4 * blob);
    words[0] = round;
    for (int i = 1; i < count; i++) {
        words[i] = rng_next(&rng);
    }
    return (size_t)count * sizeof *words;
}

static uint32_t find_round(storage_t *storage, int index) {
    storage_blob_t blob;
    uint32_t round = 0;
    if (storage_follow(storage, names[index], 1, &blob)) {
        memcpy(&round, blob.bytes, sizeof round);
        if (blob.size != fill(round, index) || memcmp(blob.bytes, words, blob.size) != 0) {
            printf("%s is not whole\n", names[index]);
            exit(1);
        }
        free(blob.bytes);
    }
    printf("found %s %u\n", names[index], round);
    return round;
}

static void print_line(const char *line) {
    if (strncmp(line, "saved ", strlen("saved ")) != 0) {
        printf("trouble: %s\n", line);
    }
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    storage_t *storage = argc == 2 ? storage_open(argv[1], print_line) : NULL;
    if (!storage) {
        fputs("usage: save_loop FOLDER\n", stderr);
        return 2;
    }
    uint32_t round = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        uint32_t found = find_round(storage, i);
        round = found > round ? found : round;
    }
    for (;;) {
        round++;
        for (int i = 0; i < COUNT_OF(names); i++) {
            storage_save(storage, names[i], 1, words, fill(round, i));
        }
        if (!storage_flush(storage)) {
            return 1;
        }
        printf("safe %u\n", round);
    }
}
