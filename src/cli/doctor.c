// `omnibus doctor`: looks at everything that the arcade needs, and changes nothing.
#include "base/count.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/doctor/checkup.h"
#include "cli/output.h"

#include <stdio.h>

static int examine(const places_options_t *options, bool as_json) {
    checkup_t checkup = {as_json, json_object(),
                         .findings = {json_array(), json_array(), json_array()}};
    places_find_cabinet(&checkup.places, *options);
    fault_t fault;
    output_require(config_files_check_places(&checkup.places, &fault), &fault, as_json);
    checkup.storage = storage_open(checkup.places.state, NULL);
    output_require(checkup.storage, &(fault_t){"There is no memory. Close other programs."},
                   as_json);
    checkup_run(&checkup, "settings", check_settings);
    checkup_run(&checkup, "screens", check_screens);
    checkup_run(&checkup, "controllers", check_controllers);
    checkup_run(&checkup, "sound", check_sound);
    checkup_run(&checkup, "power", check_power);
    checkup_run(&checkup, "permissions", check_permissions);
    checkup_run(&checkup, "storage", check_storage);
    checkup_run(&checkup, "tracks", check_tracks);
    storage_close(checkup.storage);
    return checkup_finish(&checkup);
}

int command_doctor(int argc, char **argv) {
    places_options_t places = {0};
    bool as_json = false, example = false;
    const args_option_t table[] = {
        {"--config", "FILE", "read settings from this file alone", .text = &places.config},
        {"--state", "DIR", "the state folder; by default the cabinet's, if there is one",
         .text = &places.state},
        {"--tracks", "DIR", "check the tracks in this folder alone", .text = &places.tracks},
        {"--example-config", NULL, "only print an INI file that explains every setting",
         .flag = &example},
        {"--json", NULL, "print one JSON object", .flag = &as_json},
    };
    args_t args = {"doctor",
                   "Checks settings, screens, controllers, sound, permissions, storage and tracks, "
                   "and gives the cure for each fault.",
                   .options = table, .option_count = COUNT_OF(table)};
    args_parse(&args, argc, argv);
    if (!example) {
        return examine(&places, as_json);
    }
    char text[SETTINGS_TEXT_BYTES];
    settings_example(text);
    fputs(text, stdout);
    return EXIT_DONE;
}
