#include "cli/args.h"

#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <errno.h>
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

// Reads the option at argv[*index], and its value if that is the next word.
static int read_option(const args_t *args, int argc, char **argv, int *index) {
    char name[64];
    const char *word = argv[*index];
    const char *equals = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    spelling_t nearest = {.word = name};
    spelling_consider(&nearest, "--help");
    for (int i = 0; i < args->option_count; i++) {
        const args_option_t *option = &args->options[i];
        spelling_consider(&nearest, option->name);
        if (strcmp(option->name, name) != 0) {
            continue;
        }
        if (option->flag) {
            *option->flag = true;
            return equals ? args_refuse(args->command, "%s takes no value", name) : EXIT_DONE;
        }
        bool follows = !equals && *index + 1 < argc && strncmp(argv[*index + 1], "--", 2) != 0;
        const char *value = equals ? equals + 1 : follows ? argv[++*index] : "";
        if (!*value) {
            return args_refuse(args->command, "%s needs a value: %s %s", name, name, option->value);
        }
        return store(args->command, option, value);
    }
    return args_refuse(args->command, "unknown option %s; the nearest is %s", name, nearest.best);
}

bool args_parse(const args_t *args, int argc, char **argv, int *status) {
    bool options_ended = false, has_operand = false;
    *status = EXIT_DONE;
    for (int i = 0; i < argc && *status == EXIT_DONE; i++) {
        const char *word = argv[i];
        if (options_ended || word[0] != '-') {
            if (args->operand && !has_operand) {
                *args->operand = word;
                has_operand = true;
            } else {
                *status = args_refuse(args->command, "'%s' is one word too many", word);
            }
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            print_help(args);
            return false;
        } else {
            *status = read_option(args, argc, argv, &i);
        }
    }
    if (*status == EXIT_DONE && args->operand && !has_operand) {
        *status = args_refuse(args->command, "%s needs a %s", args->command, args->operand_name);
    }
    return *status == EXIT_DONE;
}
