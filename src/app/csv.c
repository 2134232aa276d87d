#include "app/csv.h"

#include "base/utf8.h"

#include <string.h>

void csv_write_text(FILE *out, const char *text) {
    char line[UTF8_LINE_SIZE];
    utf8_copy_line(line, sizeof line, text);
    const char *first = line + strspn(line, " ");
    bool is_number = strpbrk(line, "0123456789") && !line[strspn(line, "0123456789 .,-/:%Ee")];
    fputs(is_number || (*first && strchr("=+-@", *first)) ? "\"'" : "\"", out);
    for (const char *letter = line; *letter; letter++) {
        fprintf(out, *letter == '"' ? "%c\"" : "%c", *letter);
    }
    fputc('"', out);
}

void csv_write_takings(FILE *out, const records_t *records, const char *coin_value) {
    const accounting_t *accounting = &records->accounting;
    takings_report_t report = takings_report(&records->takings, accounting, coin_value);
    takings_count_t all = report.all, since = report.since;
    fprintf(out, "item,in_all,since_collection\ncoins,%d,%d\n", all.coins, since.coins);
    if (report.valued) {
        fprintf(out, "value,%.2f,%.2f\n", report.all_money.value, report.since_money.value);
    }
    fprintf(out, "credits_sold,%d,%d\nservice_credits,%d,%d\ncredits_left,%d,\nplays,%d,%d\n",
            all.credits_sold, since.credits_sold, all.service_credits, since.service_credits,
            accounting->credits, all.plays, since.plays);
    for (int page = 0; page < accounting->page_count; page++) {
        char item[SCORES_NAME_SIZE + 8];
        snprintf(item, sizeof item, "%s_plays", accounting->pages[page].game);
        csv_write_text(out, item);
        fprintf(out, ",%d,\n", accounting->pages[page].plays);
    }
}
