#include "cabinet/screens/marquee.h"

enum { MOST_ROWS = 5, PITCH = 24, WIDEST = 300 };

// False if the table's game or mode is not in this cabinet.
static bool draw_best(const catalogue_t *catalogue, const ui_t *ui, rect_t row,
                      const scores_table_t *table) {
    pick_t pick;
    if (!table->count || !catalogue_find_pick(catalogue, &table->key, &pick)) {
        return false;
    }
    const game_mode_t *mode = pick_mode(pick);
    const scores_entry_t *best = &table->entries[0];
    ui_box(ui, row, 4, COLOUR_INK);
    int right = row.x + row.width - 5;
    text_style_t style = {.colour = COLOUR_YELLOW, .align = TEXT_RIGHT, .bold = true};
    int taken = ui_text(ui, right, row.y + 2, style, "%s", ui_score(mode->unit, best->score).text);
    ui_text(ui, right, row.y + 12, (text_style_t){.align = TEXT_RIGHT}, "%s",
            best->initials.letters);
    style = (text_style_t){.bold = true, .max_width = row.width - int_max(taken, 24) - 14};
    ui_text(ui, row.x + 5, row.y + 2, style, "%s", pick.game->title);
    style.bold = false;
    style.colour = COLOUR_MIST;
    ui_text(ui, row.x + 5, row.y + 12, style, mode->tracks ? "%s " TEXT_DOT " %s" : "%s",
            mode->title, catalogue_course_title(catalogue, pick));
    return true;
}

void marquee_draw(context_t *context, const ui_t *ui) {
    const scores_t *scores = &context->records.scores;
    rect_t logo = {0, 0, ui->width, ui->height}, list = logo;
    if (scores->count && ui->width > 2 * ui->height) {
        list.x = list.width = logo.width = ui->width / 2;
    } else if (scores->count) {
        list.y = logo.height = ui->height * 2 / 5;
        list.height -= list.y;
    }
    ui_backdrop(ui, COLOUR_VIOLET);
    float size =
        float_min((float)(logo.width - 14) / LOGO_WIDTH, (float)logo.height * 0.7f / LOGO_HEIGHT);
    logo_draw(&context->logo, ui->canvas, vec2_scale(ui_centre(logo), (float)ui->unit),
              size * (float)ui->unit, 3 * SECOND);
    list = ui_middle(rect_inset(list, 6), WIDEST, int_min(scores->count, MOST_ROWS) * PITCH);
    rect_t row = {list.x, list.y, list.width, PITCH - 2};
    for (int index = scores->count - 1; index >= 0 && row.y + PITCH <= list.y + list.height;
         index--) {
        row.y += draw_best(&context->catalogue, ui, row, &scores->tables[index]) ? PITCH : 0;
    }
}
