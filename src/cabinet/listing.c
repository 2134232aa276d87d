#include "cabinet/listing.h"

#include "base/utf8.h"
#include "cabinet/visit/catalogue.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char text[64];
} title_t;

struct listing {
    const records_t *records;
    settings_t settings;
    catalogue_t catalogue;
};

listing_t *listing_create(const records_t *records) {
    listing_t *listing = calloc(1, sizeof *listing);
    if (listing) {
        listing->records = records;
        listing->catalogue.settings = &listing->settings;
        listing->catalogue.game_count = games_count();
        for (int i = 0; i < games_count(); i++) {
            listing->catalogue.games[i] = games_at(i);
        }
    }
    return listing;
}

void listing_add_track(listing_t *listing, const char *built_in, const track_t *track) {
    cabinet_track_t entry = {.key = (uint64_t)listing->catalogue.track_count + 1, .id = track->id};
    snprintf(entry.title, sizeof entry.title, "%s", track->title);
    snprintf(entry.built_in, sizeof entry.built_in, "%s", built_in);
    catalogue_add_track(&listing->catalogue, &entry, 0);
}

// A track that has gone is named by its number.
static title_t title_or_number(const char *title, uint64_t number) {
    title_t result;
    snprintf(result.text, sizeof result.text, "%016" PRIx64, number);
    if (title) {
        utf8_copy_line(result.text, sizeof result.text, title);
    }
    return result;
}

// NULL for a track that is not known.
static const char *title_of_table(const catalogue_t *catalogue, const scores_key_t *key) {
    pick_t pick;
    return catalogue_find_course(catalogue, key, &pick) ? catalogue_course_title(catalogue, pick)
                                                        : NULL;
}

bool listing_lacks_a_track(const listing_t *listing) {
    const records_t *records = listing->records;
    bool lacks = false;
    for (int i = 0; i < records->laps.count && !lacks; i++) {
        lacks = !catalogue_track_title(&listing->catalogue, records->laps.records[i].track);
    }
    for (int i = 0; i < records->scores.count && !lacks; i++) {
        const scores_key_t *key = &records->scores.tables[i].key;
        lacks = key->course && !title_of_table(&listing->catalogue, key);
    }
    return lacks;
}

static void add_tables(const listing_t *listing, json_t *tables) {
    const scores_t *scores = &listing->records->scores;
    for (const scores_table_t *table = scores->tables; table < scores->tables + scores->count;
         table++) {
        const scores_key_t *key = &table->key;
        json_t *json = json_add_object(tables, NULL);
        json_add_text(json, "game", key->game);
        json_add_text(json, "mode", key->mode);
        json_add_text(
            json, "track",
            key->course
                ? title_or_number(title_of_table(&listing->catalogue, key), key->course).text
                : NULL);
        json_add_integer(json, "laps", key->laps);
        json_add_integer(json, "rules", key->rules);
        json_add_text(json, "unit",
                      scores_unit(table, listing->catalogue.games, games_count()) == SCORE_POINTS
                          ? "points"
                          : "ticks");
        json_t *entries = json_add_list(json, "entries");
        for (int place = 0; place < table->count; place++) {
            json_t *entry = json_add_object(entries, NULL);
            json_add_text(entry, "initials", table->entries[place].initials.letters);
            json_add_integer(entry, "score", table->entries[place].score);
        }
    }
}

void listing_report(const listing_t *listing, json_t *json) {
    add_tables(listing, json_add_list(json, "tables"));
    json_t *list = json_add_list(json, "laps");
    const lap_records_t *laps = &listing->records->laps;
    for (const lap_record_t *lap = laps->records; lap < laps->records + laps->count; lap++) {
        json_t *item = json_add_object(list, NULL);
        json_add_text(
            item, "track",
            title_or_number(catalogue_track_title(&listing->catalogue, lap->track), lap->track)
                .text);
        json_add_text(item, "id", title_or_number(NULL, lap->track).text);
        json_add_text(item, "initials", lap->initials.letters);
        json_add_integer(item, "ticks", lap->ticks);
    }
}
