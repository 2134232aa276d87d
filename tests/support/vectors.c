#include "tests/support/vectors.h"

#include <stdio.h>
#include <stdlib.h>

const vectors_t *vectors_read(const char *name) {
    static vectors_t vectors;
    char line[512];
    snprintf(line, sizeof line, "tests/data/vectors/%s.csv", name);
    FILE *file = fopen(line, "r");
    if (!file || !fgets(line, sizeof line, file)) {
        perror(name);
        abort();
    }
    for (vectors.count = 0; vectors.count < VECTORS_MAX_ROWS && fgets(line, sizeof line, file);
         vectors.count++) {
        char *next = line;
        for (int column = 0; column < VECTORS_MAX_COLUMNS; column++) {
            vectors.rows[vectors.count][column] = strtod(next, &next);
            next += *next == ',';
        }
    }
    fclose(file);
    if (vectors.count == 0) {
        abort();
    }
    return &vectors;
}
