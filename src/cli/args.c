#include "cli/args.h"

#include "base/assert.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void args_refuse(const char *command, const char *format, ...) {
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    log_say("%s. See `omnibus %s --help`.", cause, command);
    output_exit(EXIT_USAGE);
}

static void print_help(const args_t *args) {
    enum { COLUMN = 26 };
    printf("Usage: omnibus %s%s%s [OPTIONS]\n\n%s\n\nOptions:\n", args->command,
           args->operand ? " " : "", args->operand ? args->operand_name : "", args->summary);
    for (int i = 0; i < args->option_count; i++) {
        const args_option_t *option = &args->options[i];
        int used = printf("  %s %s", option->name, option->value ? option->value : "");
        if (used >= COLUMN) {
            putchar('\n');
            used = 0;
        }
        printf("%*s%s\n", COLUMN - used, "", option->help);
    }
    printf("%-*s%s\n", COLUMN, "  --help", "show this");
}

static int find_choice(const char *choices, const char *word) {
    for (int index = 0; *choices; index++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(word) && strncmp(choices, word, length) == 0) {
            return index;
        }
        choices += length + (choices[length] == '|');
    }
    return -1;
}

static void store(const char *command, const args_option_t *option, const char *value) {
    if (option->flag && value) {
        args_refuse(command, "%s takes no value", option->name);
    } else if (option->flag) {
        *option->flag = true;
    } else if (!value || !*value) {
        args_refuse(command, "%s needs a value: %s %s", option->name, option->name, option->value);
    } else if (option->text) {
        *option->text = value;
    } else if (option->choice) {
        *option->choice = find_choice(option->value, value);
        if (*option->choice < 0) {
            args_refuse(command, "%s takes %s, not '%s'", option->name, option->value, value);
        }
    } else {
        char *end;
        errno = 0;
        *option->number = strtoll(value, &end, 10);
        if (errno || *end || *option->number < option->least || *option->number > option->most) {
            args_refuse(command,
                        "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                        option->name, option->least, option->most, value);
        }
    }
}

// getopt_long would take an abbreviation, which the next new option could make ambiguous, and
// would take the option that follows for a value that was left out.
static void read_option(const args_t *args, const char *word, const char *value) {
    char name[64];
    const char *equals = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    value = equals ? equals + 1 : value && strncmp(value, "--", 2) != 0 ? value : NULL;
    spelling_t nearest = {.word = name};
    spelling_consider(&nearest, "--help");
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, name) == 0) {
            store(args->command, &args->options[i], value);
            return;
        }
        spelling_consider(&nearest, args->options[i].name);
    }
    args_refuse(args->command, "unknown option %s; the nearest is %s", name, nearest.best);
}

void args_parse(const args_t *args, int argc, char **argv) {
    enum { MOST_OPTIONS = 40 };
    ASSERT(args->option_count < MOST_OPTIONS);
    struct option table[MOST_OPTIONS + 1] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < args->option_count; i++) {
        table[i + 1] = (struct option){args->options[i].name + 2, !args->options[i].flag};
    }
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) >= 0;) {
        if (found == 'h') {
            print_help(args);
            output_exit(EXIT_DONE);
        }
        char letter[] = {'-', (char)optopt, 0};
        const char *word = argv[optind - 1 - (optarg == argv[optind - 1])];
        read_option(args, found == '?' && optopt ? letter : word, optarg);
    }
    if (args->operand && optind == argc) {
        args_refuse(args->command, "%s needs a %s", args->command, args->operand_name);
    } else if (args->operand) {
        *args->operand = argv[optind++];
    }
    if (optind < argc) {
        args_refuse(args->command, "'%s' is one word too many", argv[optind]);
    }
}
