#include "app/csv.h"

#include "base/utf8.h"
#include "settings/money.h"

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
    takings_count_t all = takings_in_all(&records->takings, accounting);
    takings_count_t since = takings_since_collection(&records->takings, accounting);
    money_t all_money, since_money;
    fprintf(out, "item,in_all,since_collection\ncoins,%d,%d\n", all.coins, since.coins);
    if (money_of_coins(coin_value, all.coins, &all_money) &&
        money_of_coins(coin_value, since.coins, &since_money)) {
        fprintf(out, "value,%.2f,%.2f\n", all_money.value, since_money.value);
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
