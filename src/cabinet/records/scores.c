#include "cabinet/records/scores.h"

#include "base/assert.h"
#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int scores_rules(const game_t *game, const game_mode_t *mode) {
    return mode->scores_stand ? 1 : int_max(1, game->rules);
}

scores_key_t scores_key(const game_t *game, int mode, const uint64_t *track_ids, int laps) {
    scores_key_t key = {.rules = scores_rules(game, &game->modes[mode])};
    snprintf(key.game, sizeof key.game, "%s", game->name);
    snprintf(key.mode, sizeof key.mode, "%s", game->modes[mode].name);
    for (int track = 0; track < game->modes[mode].tracks; track++) {
        key.course = hash_number(track ? key.course : HASH_START, track_ids[track]);
        key.laps = laps;
    }
    return key;
}

scores_table_t *scores_find(scores_t *scores, const scores_key_t *key) {
    for (int index = scores->count - 1; index >= 0; index--) {
        const scores_key_t *other = &scores->tables[index].key;
        if (other->course == key->course && other->laps == key->laps &&
            other->rules == key->rules && strcmp(other->game, key->game) == 0 &&
            strcmp(other->mode, key->mode) == 0) {
            return &scores->tables[index];
        }
    }
    return NULL;
}

scores_table_t *scores_find_classic(scores_t *scores, const scores_key_t *key) {
    scores_table_t *table = NULL;
    for (scores_key_t older = *key; !table && --older.rules > 0;) {
        table = scores_find(scores, &older);
    }
    return table;
}

score_unit_t scores_unit(const scores_table_t *table, const game_t *const *games, int count) {
    for (int index = 0; index < count; index++) {
        const game_t *game = games[index];
        for (int mode = 0; mode < game->mode_count; mode++) {
            if (strcmp(game->name, table->key.game) == 0 &&
                strcmp(game->modes[mode].name, table->key.mode) == 0) {
                return game->modes[mode].unit;
            }
        }
    }
    bool rises = table->entries[0].score < table->entries[table->count - 1].score;
    return rises ? SCORE_QUICKEST : SCORE_POINTS;
}

bool scores_beats(score_unit_t unit, int32_t score, int32_t other) {
    return score > 0 && (other <= 0 || (unit == SCORE_QUICKEST ? score < other : score > other));
}

void scores_remove_table(scores_t *scores, scores_table_t *table) {
    scores->count--;
    memmove(table, table + 1, (size_t)(scores->tables + scores->count - table) * sizeof *table);
}

void scores_remove(scores_t *scores, scores_table_t *table, int place) {
    ASSERT(place >= 0 && place < table->count);
    memmove(table->entries + place, table->entries + place + 1,
            (size_t)(--table->count - place) * sizeof *table->entries);
    if (!table->count) {
        scores_remove_table(scores, table);
    }
}

int scores_add(scores_t *scores, const scores_key_t *key, score_unit_t unit, scores_entry_t entry) {
    scores_table_t *old = scores_find(scores, key);
    scores_table_t table = old ? *old : (scores_table_t){.key = *key};
    int place = 0;
    while (place < table.count && !scores_beats(unit, entry.score, table.entries[place].score)) {
        place++;
    }
    if (entry.score <= 0 || place == SCORES_PLACES) {
        return -1;
    }
    table.count = int_min(table.count + 1, SCORES_PLACES);
    memmove(table.entries + place + 1, table.entries + place,
            (size_t)(table.count - 1 - place) * sizeof entry);
    table.entries[place] = entry;
    if (old || scores->count == SCORES_MAX_TABLES) {
        scores_remove_table(scores, old ? old : scores->tables);
    }
    scores->tables[scores->count++] = table;
    return place;
}

// Among the first `places`.
static int count_entry(const scores_table_t *table, int places, scores_entry_t entry) {
    int count = 0;
    for (int place = 0; table && place < int_min(places, table->count); place++) {
        const scores_entry_t *other = &table->entries[place];
        count += other->score == entry.score &&
                 strcmp(other->initials.letters, entry.initials.letters) == 0;
    }
    return count;
}

void scores_merge(scores_t *scores, const scores_table_t *before, const scores_table_t *found,
                  score_unit_t unit) {
    for (int place = 0; place < found->count; place++) {
        scores_entry_t entry = found->entries[place];
        int known = int_max(count_entry(scores_find(scores, &found->key), SCORES_PLACES, entry),
                            count_entry(before, SCORES_PLACES, entry));
        if (count_entry(found, place + 1, entry) > known) {
            scores_add(scores, &found->key, unit, entry);
        }
    }
}

// Later rules are stored in the mode's name, as in "race@2". Version 1.0.0 keeps such a table as
// one of a mode that it lacks.
static void carry_mode(bytes_t *bytes, scores_key_t *key) {
    char name[SCORES_NAME_SIZE] = "";
    if (bytes->to) {
        int length = key->rules > 1 ? snprintf(name, sizeof name, "%s@%d", key->mode, key->rules)
                                    : snprintf(name, sizeof name, "%s", key->mode);
        bytes->failed |= length >= SCORES_NAME_SIZE;
    }
    bytes_text(bytes, name, sizeof name);
    if (bytes->from) {
        char *mark = strrchr(name, '@'), *end = NULL;
        long rules = mark && mark[1] >= '1' && mark[1] <= '9' ? strtol(mark + 1, &end, 10) : 0;
        key->rules = rules > 1 && rules < 100 && !*end ? (int32_t)rules : 1;
        snprintf(key->mode, sizeof key->mode, "%.*s",
                 key->rules > 1 ? (int)(mark - name) : SCORES_NAME_SIZE, name);
    }
}

void scores_carry(bytes_t *bytes, scores_t *scores) {
    bytes_int(bytes, &scores->count, 0, SCORES_MAX_TABLES);
    for (int index = 0; index < scores->count; index++) {
        scores_table_t *table = &scores->tables[index];
        bytes_text(bytes, table->key.game, sizeof table->key.game);
        carry_mode(bytes, &table->key);
        bytes_u64(bytes, &table->key.course);
        bytes_int(bytes, &table->key.laps, 0, GAME_MAX_LAPS);
        bytes_int(bytes, &table->count, 1, SCORES_PLACES);
        for (int place = 0; place < table->count; place++) {
            scores_entry_t *entry = &table->entries[place];
            bytes_int(bytes, &entry->score, 1, INT32_MAX);
            bytes_text(bytes, entry->initials.letters, sizeof entry->initials.letters);
        }
    }
}
