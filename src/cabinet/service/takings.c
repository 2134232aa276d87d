// The takings in all and since the last collection, and making a collection.
#include "cabinet/service/service.h"

static outcome_t tick_takings(context_t *context) {
    if (!service_press(context).choose) {
        return service_tick_page(context);
    }
    return service_ask(context, "COLLECTED?",
                       "Counting since the collection starts again from nothing. The totals stay.");
}

static outcome_t resume_takings(context_t *context, outcome_t outcome) {
    if (outcome == OUTCOME_DONE) {
        takings_collect(&context->records.takings, &context->records.accounting);
        context->records.takings_changed = true;
    }
    return OUTCOME_STAY;
}

static void draw_counts(const ui_t *ui, rect_t *row, const char *name, int32_t all, int32_t since) {
    service_draw_columns(ui, row, COLOUR_CREAM, name, text_number(all).text,
                         text_number(since).text);
}

static void draw_takings(context_t *context, const ui_t *ui) {
    enum { ROWS = 7, LOOSEST = 20 };
    const records_t *records = &context->records;
    takings_report_t report =
        takings_report(&records->takings, &records->accounting, context->settings.coin_value);
    takings_count_t all = report.all, since = report.since;
    rect_t row = service_draw_page(ui, "TAKINGS");
    service_draw_help(ui, &row,
                      report.valued ? "Collect when you empty the cash box."
                                    : "For sums of money, set Coin value under Play.");
    row.height = int_min(LOOSEST, row.height / ROWS);
    row.y += row.height / 2;
    service_draw_columns(ui, &row, COLOUR_MIST, "", "In all", "Uncollected");
    draw_counts(ui, &row, "Coins", all.coins, since.coins);
    if (report.valued) {
        service_draw_columns(ui, &row, COLOUR_YELLOW, "Money", report.all_money.text,
                             report.since_money.text);
    }
    draw_counts(ui, &row, "Credits sold", all.credits_sold, since.credits_sold);
    draw_counts(ui, &row, "Free credits", all.service_credits, since.service_credits);
    draw_counts(ui, &row, "Plays", all.plays, since.plays);
    ui_footer(ui, "COLLECT", "BACK", NULL);
}

const screen_t screen_takings = {"takings", ZONE_SERVICE, SERVICE_PATIENCE,        tick_takings,
                                 NULL,      draw_takings, .resume = resume_takings};
