// Reads a command's words from a table, and prints its --help from the same table.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `--name VALUE` or `--name=VALUE`. Set one of the four destinations; it keeps its value when the
// option is not given.
typedef struct {
    const char *name;  // "--seed"
    const char *value; // "N", for the help; NULL for a flag; "a|b|c" for a choice
    const char *help;
    bool *flag;
    const char **text;
    int *choice; // which of `value`'s words, from 0
    int64_t *number;
    int64_t least, most;
} args_option_t;

typedef struct {
    const char *command;
    const char *summary;
    const char *operand_name; // "FILE" if it needs one word that is not an option
    const char **operand;
    const args_option_t *options;
    int option_count;
} args_t;

// Once in a process; argv[0] is the command. It ends the program after --help, or after
// explaining wrong usage.
void args_parse(const args_t *args, int argc, char **argv);

// Explains wrong usage that only the command can see, and ends with EXIT_USAGE.
_Noreturn void args_refuse(const char *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
