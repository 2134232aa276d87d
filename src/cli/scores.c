// `omnibus scores`: every table and lap record, under any rules.
#include "app/csv.h"
#include "app/stored_records.h"
#include "app/track_library.h"
#include "cabinet/listing.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/report_options.h"
#include "gfx/text.h"

#include <stdlib.h>
#include <string.h>

// Pictures are slow to read, so it stops once every record has its track.
static bool note_picture(void *listing, const char *source, track_t *track) {
    (void)source;
    listing_add_track(listing, "", track);
    track_free(track);
    return listing_lacks_a_track(listing);
}

// `omnibus doctor` tells of the pictures that cannot be read.
static void add_tracks(listing_t *listing, const place_list_t *folders) {
    char name[64];
    for (int i = 0; track_library_built_in(i, name, sizeof name); i++) {
        fault_t fault;
        track_t *track = track_library_load(name, NULL, &fault);
        if (track) {
            listing_add_track(listing, name, track);
            track_free(track);
        }
    }
    for (int i = 0; i < folders->count && listing_lacks_a_track(listing); i++) {
        track_library_visit_folder(folders->paths[i],
                                   &(track_library_visitor_t){listing, note_picture});
    }
}

// ---- The other forms are made from the JSON, so that all three agree.

static const char *text_in(const json_t *json, const char *key) {
    const char *text = json_string_value(json_object_get(json, key));
    return text ? text : "";
}

static int number_in(const json_t *json, const char *key) {
    return (int)json_integer_value(json_object_get(json, key));
}

static void print_csv_row(const json_t *table, int place, const json_t *entry) {
    csv_write_text(stdout, entry ? text_in(table, "game") : "race");
    putchar(',');
    csv_write_text(stdout, entry ? text_in(table, "mode") : "lap record");
    putchar(',');
    csv_write_text(stdout, text_in(table, "track"));
    if (entry) {
        printf(",%d,%d,%d,", number_in(table, "laps"), number_in(table, "rules"), place);
    } else {
        printf(",,,%d,", place);
    }
    csv_write_text(stdout, text_in(entry ? entry : table, "initials"));
    printf(",%d,%s\n", entry ? number_in(entry, "score") : number_in(table, "ticks"),
           entry ? text_in(table, "unit") : "ticks");
}

static void print_csv(const json_t *json) {
    size_t index, place;
    json_t *item, *entry;
    puts("game,mode,track,laps,rules,place,initials,score,unit");
    json_array_foreach(json_object_get(json, "tables"), index, item) {
        json_array_foreach(json_object_get(item, "entries"), place, entry) {
            print_csv_row(item, (int)place + 1, entry);
        }
    }
    json_array_foreach(json_object_get(json, "laps"), index, item) {
        print_csv_row(item, 1, NULL);
    }
}

static void print_text(const json_t *json) {
    size_t index, place;
    json_t *item, *entry, *tables = json_object_get(json, "tables"),
                          *laps = json_object_get(json, "laps");
    json_array_foreach(tables, index, item) {
        const char *track = text_in(item, "track");
        printf("%s, %s%s%s", text_in(item, "game"), text_in(item, "mode"), *track ? ", " : "",
               track);
        if (number_in(item, "laps")) {
            printf(", laps = %d", number_in(item, "laps"));
        }
        printf(" (rules %d)\n", number_in(item, "rules"));
        json_array_foreach(json_object_get(item, "entries"), place, entry) {
            bool is_time = strcmp(text_in(item, "unit"), "ticks") == 0;
            printf("  %2zu  %-3s %12s\n", place + 1, text_in(entry, "initials"),
                   (is_time ? text_time : text_number)(number_in(entry, "score")).text);
        }
        putchar('\n');
    }
    puts(json_array_size(laps)     ? "Lap records"
         : json_array_size(tables) ? "No lap records."
                                   : "Nobody has scored yet.");
    json_array_foreach(laps, index, item) {
        printf("  %-3s %9s  %s\n", text_in(item, "initials"),
               text_time(number_in(item, "ticks")).text, text_in(item, "track"));
    }
}

int command_scores(int argc, char **argv) {
    report_options_t options = report_options_read(
        "scores", "Lists every table and lap record, under any rules.", argc, argv);
    fault_t fault;
    records_t *records = stored_records_read(options.places.state, STORED_RECORDS_SCORES, &fault);
    output_require(records, &fault, options.json);
    listing_t *listing = listing_create(records);
    output_require(listing, &(fault_t){"There is no memory. Close other programs."}, options.json);
    add_tracks(listing, &options.places.tracks);
    json_t *json = json_object();
    json_add_bool(json, "ok", true);
    listing_report(listing, json);
    if (options.json) {
        output_json(json);
    } else {
        (options.csv ? print_csv : print_text)(json);
        json_decref(json);
    }
    free(listing);
    free(records);
    return EXIT_DONE;
}
