// Deleting one score, one table or one lap record. The first list is of the tables; the second is
// of what is in one.
#include "cabinet/service/service.h"

#include <stdio.h>

#define GONE "A track that has gone"

typedef struct {
    bool is_open, shows_laps;
    scores_key_t key; // by key and not by place, since tables may be merged in meanwhile
    int row, table_row;
    char question[160];
} scores_page_t;

static int count_rows(context_t *context) {
    const scores_page_t *own = context->own;
    records_t *records = &context->records;
    if (!own->is_open) {
        return records->scores.count + (records->laps.count > 0);
    }
    const scores_table_t *table = scores_find(&records->scores, &own->key);
    return own->shows_laps ? records->laps.count : table ? table->count + 1 : 0;
}

// The latest is first; NULL for the row of lap records, which is last.
static scores_table_t *table_at(context_t *context, int row) {
    scores_t *scores = &context->records.scores;
    return row < scores->count ? &scores->tables[scores->count - 1 - row] : NULL;
}

static lap_record_t *lap_at(context_t *context, int row) {
    return &context->records.laps.records[context->records.laps.count - 1 - row];
}

static void describe_table(const catalogue_t *catalogue, const scores_table_t *table,
                           service_line_t *line) {
    const scores_key_t *key = &table->key;
    pick_t pick;
    bool found = catalogue_find_course(catalogue, key, &pick), known = pick.mode >= 0;
    const char *course = found ? catalogue_course_title(catalogue, pick) : GONE;
    char laps[24] = "";
    if (key->laps) {
        snprintf(laps, sizeof laps, " " TEXT_TIMES "%d", key->laps);
    }
    snprintf(line->label, sizeof line->label, "%s " TEXT_DOT " %s%s",
             !known        ? key->game
             : key->course ? course
                           : pick.game->title,
             known ? pick_mode(pick)->title : key->mode, laps);
    bool classic = known && key->rules < scores_rules(pick.game, pick_mode(pick));
    snprintf(line->value, sizeof line->value, "%s%d", classic ? "classic " : "", table->count);
}

static void describe_lap(const catalogue_t *catalogue, const lap_record_t *lap,
                         service_line_t *line) {
    const char *title = catalogue_track_title(catalogue, lap->track);
    snprintf(line->label, sizeof line->label, "%s  %s", lap->initials.letters,
             title ? title : GONE);
    snprintf(line->value, sizeof line->value, "%s", text_time(lap->ticks).text);
}

static void describe_row(context_t *context, int row, service_line_t *line) {
    const scores_page_t *own = context->own;
    const catalogue_t *catalogue = &context->catalogue;
    const scores_table_t *table =
        own->is_open ? scores_find(&context->records.scores, &own->key) : table_at(context, row);
    if (own->is_open && own->shows_laps) {
        describe_lap(catalogue, lap_at(context, row), line);
    } else if (!table) {
        snprintf(line->label, sizeof line->label, "Lap records");
        snprintf(line->value, sizeof line->value, "%d", context->records.laps.count);
    } else if (!own->is_open) {
        describe_table(catalogue, table, line);
    } else if (row == table->count) {
        snprintf(line->label, sizeof line->label, "The whole table");
    } else {
        const scores_entry_t *entry = &table->entries[row];
        snprintf(line->label, sizeof line->label, "%s  %s", text_place(row + 1).text,
                 entry->initials.letters);
        score_unit_t unit = scores_unit(table, catalogue->games, catalogue->game_count);
        snprintf(line->value, sizeof line->value, "%s", ui_score(unit, entry->score).text);
    }
}

static void close_table(scores_page_t *own) {
    *own = (scores_page_t){.row = own->table_row};
}

static outcome_t tick_scores(context_t *context) {
    scores_page_t *own = context->own;
    press_t press = service_press(context);
    if (own->is_open && (press.back || !count_rows(context))) {
        close_table(own);
        screen_cue(context, CUE_BACK);
        return OUTCOME_STAY;
    }
    int count = count_rows(context);
    if (press.back || !count) {
        return service_tick_page(context);
    }
    own->row = int_min(own->row, count - 1);
    screen_move_cursor(context, &own->row, press.step, count);
    if (press.choose && !own->is_open) {
        const scores_table_t *table = table_at(context, own->row);
        *own = (scores_page_t){true, !table, table ? table->key : own->key, .table_row = own->row};
        screen_cue(context, CUE_CHOOSE);
    } else if (press.choose) {
        service_line_t line = {0};
        describe_row(context, own->row, &line);
        snprintf(own->question, sizeof own->question, "%s  %s\nwill be gone for good.", line.label,
                 line.value);
        return service_ask(context, "DELETE?", own->question);
    }
    return OUTCOME_STAY;
}

static outcome_t resume_scores(context_t *context, outcome_t outcome) {
    scores_page_t *own = context->own;
    records_t *records = &context->records;
    if (outcome != OUTCOME_DONE || own->row >= count_rows(context)) {
        return OUTCOME_STAY;
    }
    scores_table_t *table = scores_find(&records->scores, &own->key);
    if (own->shows_laps) {
        lap_records_remove(&records->laps, lap_at(context, own->row));
    } else if (own->row == table->count) {
        scores_remove_table(&records->scores, table);
    } else {
        scores_remove(&records->scores, table, own->row);
    }
    *(own->shows_laps ? &records->laps_changed : &records->scores_changed) = true;
    if (!count_rows(context)) {
        close_table(own);
    }
    return OUTCOME_STAY;
}

static void draw_scores(context_t *context, const ui_t *ui) {
    const scores_page_t *own = context->own;
    const scores_table_t *table = scores_find(&context->records.scores, &own->key);
    int count = count_rows(context);
    rect_t list = service_draw_page(ui, "SCORES");
    service_line_t help = {"Open a table to delete from it."};
    if (own->is_open && own->shows_laps) {
        help = (service_line_t){"A lap record's ghost goes with it."};
    } else if (own->is_open && table) {
        describe_table(&context->catalogue, table, &help);
    }
    service_draw_help(ui, &list, count ? help.label : "Nobody has scored yet.");
    service_draw_list(context, ui, list, count, own->row, describe_row);
    ui_footer(ui, !count ? NULL : own->is_open ? "DELETE" : "OPEN", "BACK", NULL);
}

const screen_t screen_scores = {
    "scores", ZONE_SERVICE, SERVICE_PATIENCE,      tick_scores,
    NULL,     draw_scores,  sizeof(scores_page_t), .resume = resume_scores};
