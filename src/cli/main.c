#include "base/count.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *usage, *summary;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"play", "play", "run the arcade (the default)", command_play},
    {"sim", "sim GAME", "play a game with bots and no device, as fast as possible", command_sim},
    {"replay", "replay FILE", "play a recording and check it", command_replay},
    {"track", "track FILE", "say whether and how a picture can be raced", command_track},
    {"doctor", "doctor", "check screens, controllers, sound and storage", command_doctor},
    {"scores", "scores", "list every table and lap record", command_scores},
    {"takings", "takings", "give coins, credits and plays", command_takings},
    {"backup", "backup FILE", "write all that an owner would miss to one archive", command_backup},
    {"restore", "restore FILE", "put a backup back", command_restore},
    {"bench", "bench", "measure this machine", command_bench},
};

static int print_help(void) {
    puts("Usage: omnibus [COMMAND] [OPTIONS]\n\nAn arcade cabinet in one program.\n\nCommands:");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        printf("  %-13s %s\n", commands[i].usage, commands[i].summary);
    }
    puts("\n`omnibus COMMAND --help` lists a command's options; `omnibus --version` the version.");
    return EXIT_DONE;
}

static int dispatch(int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "-";
    if (strcmp(word, "--version") == 0) {
        puts("omnibus " OMNIBUS_VERSION);
        return EXIT_DONE;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        return print_help();
    }
    if (word[0] == '-') {
        return commands[0].run(argc, argv);
    }
    spelling_t nearest = {.word = word};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(word, commands[i].name) == 0) {
            return commands[i].run(argc - 1, argv + 1);
        }
        spelling_consider(&nearest, commands[i].name);
    }
    log_say("there is no command '%s'; the nearest is '%s'. `omnibus --help` lists them.", word,
            nearest.best);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    output_exit(dispatch(argc, argv));
}
