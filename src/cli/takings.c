// `omnibus takings`: coins, credits and plays, in all and since the last collection.
#include "app/config_files.h"
#include "app/csv.h"
#include "app/stored_records.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/report_options.h"

#include <math.h>
#include <stdlib.h>

static void tell(void *context, const fault_t *fault, bool bad) {
    (void)context;
    if (bad) {
        log_say("%s", fault->text);
    }
}

static settings_t read_settings(const places_t *places) {
    storage_t *storage = storage_open(places->state, NULL);
    if (!storage) {
        return settings_default();
    }
    settings_sources_t sources;
    config_files_read_settings(&sources, places, storage, (listener_t){tell});
    storage_close(storage);
    return settings_sources_resolve(&sources);
}

static void add_count(json_t *json, takings_count_t count, const money_t *money) {
    json_add_integer(json, "coins", count.coins);
    json_add_number(json, "value", money ? money->value : (double)NAN);
    json_add_text(json, "money", money ? money->text : NULL);
    json_add_integer(json, "credits_sold", count.credits_sold);
    json_add_integer(json, "service_credits", count.service_credits);
    json_add_integer(json, "plays", count.plays);
}

static void print_json(const records_t *records, const char *coin_value) {
    const accounting_t *accounting = &records->accounting;
    takings_report_t report = takings_report(&records->takings, accounting, coin_value);
    json_t *json = json_object();
    json_add_bool(json, "ok", true);
    add_count(json, report.all, report.valued ? &report.all_money : NULL);
    json_add_integer(json, "credits", accounting->credits);
    json_add_integer(json, "collections", records->takings.collections);
    add_count(json_add_object(json, "since_collection"), report.since,
              report.valued ? &report.since_money : NULL);
    json_t *games = json_add_list(json, "games");
    for (int page = 0; page < accounting->page_count; page++) {
        json_t *game = json_add_object(games, NULL);
        json_add_text(game, "game", accounting->pages[page].game);
        json_add_integer(game, "plays", accounting->pages[page].plays);
        json_add_integer(game, "seconds", accounting->pages[page].seconds);
    }
    output_json(json);
}

static void print_text(const records_t *records, const char *coin_value) {
    const accounting_t *accounting = &records->accounting;
    takings_report_t report = takings_report(&records->takings, accounting, coin_value);
    takings_count_t all = report.all, since = report.since;
    printf("%-16s %10s %18s\n", "", "In all", "Since collection");
    printf("%-16s %10d %18d\n", "Coins", all.coins, since.coins);
    printf("%-16s %10d %18d\n", "Credits sold", all.credits_sold, since.credits_sold);
    printf("%-16s %10d %18d\n", "Service credits", all.service_credits, since.service_credits);
    printf("%-16s %10d\n", "Credits left", accounting->credits);
    printf("%-16s %10d %18d\n", "Plays", all.plays, since.plays);
    for (int page = 0; page < accounting->page_count; page++) {
        printf("  %-14s %10d\n", accounting->pages[page].game, accounting->pages[page].plays);
    }
    if (report.valued) {
        printf("\nThat is %s in all, and %s since the last collection.\n", report.all_money.text,
               report.since_money.text);
    } else {
        puts("\nFor sums of money, set coin_value.");
    }
}

int command_takings(int argc, char **argv) {
    report_options_t options = report_options_read(
        "takings", "Gives coins, credits and plays, in all and since the last collection.", argc,
        argv);
    fault_t fault;
    records_t *records = stored_records_read(options.places.state, STORED_RECORDS_TAKINGS, &fault);
    output_require(records, &fault, options.json);
    settings_t settings = read_settings(&options.places);
    if (options.csv) {
        csv_write_takings(stdout, records, settings.coin_value);
    } else {
        (options.json ? print_json : print_text)(records, settings.coin_value);
    }
    free(records);
    return EXIT_DONE;
}
