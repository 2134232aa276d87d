#include "cli/report_options.h"

#include "app/config_files.h"
#include "base/count.h"
#include "cli/args.h"
#include "cli/output.h"

report_options_t report_options_read(const char *command, const char *summary, int argc,
                                     char **argv) {
    places_options_t named = {0};
    report_options_t options = {0};
    const args_option_t table[] = {
        {"--state", "DIR", "the state folder; by default the cabinet's, if there is one",
         .text = &named.state},
        {"--config", "FILE", "read settings from this file alone", .text = &named.config},
        {"--tracks", "DIR", "look for tracks in this folder alone", .text = &named.tracks},
        {"--csv", NULL, "print a table for a spreadsheet", .flag = &options.csv},
        {"--json", NULL, "print one JSON object", .flag = &options.json},
    };
    args_parse(&(args_t){command, summary, .options = table, .option_count = COUNT_OF(table)}, argc,
               argv);
    if (options.csv && options.json) {
        args_refuse(command, "give --csv or --json, not both");
    }
    places_find_cabinet(&options.places, named);
    fault_t fault;
    output_require(config_files_check_places(&options.places, &fault) &&
                       config_files_check_folder(options.places.state, &fault),
                   &fault, options.json);
    return options;
}
