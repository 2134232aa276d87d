// Prints Hop's play figures, and exits with 1 if one misses its target.
//
//     balance-hop [SEEDS]
#include "tests/support/hop_survey.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    char *end = NULL;
    long seeds = argc == 2 ? strtol(argv[1], &end, 10) : 40;
    if (argc > 2 || (end && *end) || seeds < 1 || seeds > 1000) {
        fputs("Usage: balance-hop [SEEDS], with 1 to 1000 seeds\n", stderr);
        return 2;
    }
    return hop_survey((int)seeds) > 0;
}
