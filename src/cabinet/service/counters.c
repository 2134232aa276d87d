// Coins, plays and play time.
#include "cabinet/service/service.h"

#include <stdio.h>

static void draw_tally(const ui_t *ui, rect_t *row, colour_t colour, const char *name,
                       int64_t plays, int64_t seconds) {
    char time[32];
    snprintf(time, sizeof time, "%d:%02d:%02d", (int)(seconds / 3600), (int)(seconds / 60 % 60),
             (int)(seconds % 60));
    service_draw_columns(ui, row, colour, name,
                         text_number(plays < INT32_MAX ? (int)plays : INT32_MAX).text, time);
}

static void draw_counters(context_t *context, const ui_t *ui) {
    enum { OTHER_ROWS = 5, LOOSEST = 20 };
    const accounting_t *accounting = &context->records.accounting;
    rect_t row = service_draw_page(ui, "COUNTERS");
    row.height = int_min(LOOSEST, row.height / (context->catalogue.game_count + OTHER_ROWS));
    row.y += row.height / 2;
    service_draw_columns(ui, &row, COLOUR_MIST, "Game", "Plays", "Play time");
    int64_t plays = 0;
    int64_t seconds = 0;
    for (int game = 0; game < context->catalogue.game_count; game++) {
        accounting_page_t page = accounting_read(accounting, context->catalogue.games[game]->name);
        draw_tally(ui, &row, COLOUR_CREAM, context->catalogue.games[game]->title, page.plays,
                   page.seconds);
        plays += page.plays;
        seconds += page.seconds;
    }
    ui_fill(ui, (rect_t){row.x, row.y - (row.height - TEXT_HEIGHT + 1) / 2, row.width, 1},
            COLOUR_SLATE);
    draw_tally(ui, &row, COLOUR_YELLOW, "Total", plays, seconds);
    row.y += row.height / 2;
    service_draw_columns(ui, &row, COLOUR_SKY, "Coins taken", "",
                         text_number(accounting->coins).text);
    service_draw_columns(ui, &row, COLOUR_SKY, "Credits left", "",
                         text_number(accounting->credits).text);
    ui_footer(ui, NULL, "BACK", NULL);
}

const screen_t screen_counters = {"counters",        ZONE_SERVICE, SERVICE_PATIENCE,
                                  service_tick_page, NULL,         draw_counters};
