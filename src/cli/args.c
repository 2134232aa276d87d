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

int args_refuse(const char *command, const char *format, ...) {
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    log_print("%s. See `omnibus %s --help`.", cause, command);
    return EXIT_USAGE;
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

static int store(const char *command, const args_option_t *option, const char *value) {
    if (option->flag) {
        *option->flag = true;
        return value ? args_refuse(command, "%s takes no value", option->name) : EXIT_DONE;
    }
    if (!value || !*value) {
        return args_refuse(command, "%s needs a value: %s %s", option->name, option->name,
                           option->value);
    }
    if (option->text) {
        *option->text = value;
    } else if (option->choice) {
        *option->choice = find_choice(option->value, value);
        if (*option->choice < 0) {
            return args_refuse(command, "%s takes %s, not '%s'", option->name, option->value,
                               value);
        }
    } else {
        char *end;
        errno = 0;
        *option->number = strtoll(value, &end, 10);
        if (errno || *end || *option->number < option->least || *option->number > option->most) {
            return args_refuse(command,
                               "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                               option->name, option->least, option->most, value);
        }
    }
    return EXIT_DONE;
}

// getopt_long would take an abbreviation, which the next new option could make ambiguous, and
// would take the option that follows for a value that was left out.
static int read_option(const args_t *args, const char *word, const char *value) {
    char name[64];
    const char *equals = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    value = equals ? equals + 1 : value && strncmp(value, "--", 2) != 0 ? value : NULL;
    spelling_t nearest = {.word = name};
    spelling_consider(&nearest, "--help");
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, name) == 0) {
            return store(args->command, &args->options[i], value);
        }
        spelling_consider(&nearest, args->options[i].name);
    }
    return args_refuse(args->command, "unknown option %s; the nearest is %s", name, nearest.best);
}

bool args_parse(const args_t *args, int argc, char **argv, int *status) {
    enum { MOST_OPTIONS = 40 };
    ASSERT(args->option_count < MOST_OPTIONS);
    struct option table[MOST_OPTIONS + 1] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < args->option_count; i++) {
        table[i + 1] = (struct option){args->options[i].name + 2, !args->options[i].flag};
    }
    *status = EXIT_DONE;
    for (int found;
         *status == EXIT_DONE && (found = getopt_long(argc, argv, ":h", table, NULL)) >= 0;) {
        if (found == 'h') {
            print_help(args);
            return false;
        }
        char letter[] = {'-', (char)optopt, 0};
        const char *word = argv[optind - 1 - (optarg == argv[optind - 1])];
        *status = read_option(args, found == '?' && optopt ? letter : word, optarg);
    }
    if (*status == EXIT_DONE && args->operand && optind == argc) {
        *status = args_refuse(args->command, "%s needs a %s", args->command, args->operand_name);
    } else if (*status == EXIT_DONE && args->operand) {
        *args->operand = argv[optind++];
    }
    if (*status == EXIT_DONE && optind < argc) {
        *status = args_refuse(args->command, "'%s' is one word too many", argv[optind]);
    }
    return *status == EXIT_DONE;
}
