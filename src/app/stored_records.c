#include "app/stored_records.h"

#include "app/csv.h"
#include "app/log.h"
#include "platform/storage/file.h"
#include "settings/money.h"

#include <errno.h>
#include <stdlib.h>

static bool read_part(const char *state, const char *name, records_t *records, fault_t *fault) {
    storage_t *storage = storage_open(state, NULL);
    if (!storage) {
        return file_fault(fault, "read", state, ENOMEM);
    }
    storage_blob_t stored;
    bool loaded = storage_load(storage, name, CABINET_BLOB_VERSION, &stored);
    bool troubled = storage_trouble(storage, STORAGE_DAMAGED, fault) ||
                    storage_trouble(storage, STORAGE_NEWER, fault);
    storage_close(storage);
    if (!loaded) {
        return !troubled;
    }
    if (troubled) {
        log_line(fault->text);
    }
    cabinet_blob_t blob = {"", (uint32_t)stored.version, stored.bytes, stored.size};
    snprintf(blob.name, sizeof blob.name, "%s", name);
    bool sensible = records_restore(records, &blob);
    free(stored.bytes);
    return sensible ||
           fault_set(fault, "%s/%s is whole but makes no sense. Restore a backup.", state, name);
}

records_t *stored_records_read(const char *state, const char *const *names, fault_t *fault) {
    records_t *records = calloc(1, sizeof *records);
    bool done = records || file_fault(fault, "read", state, ENOMEM);
    for (; done && *names; names++) {
        done = read_part(state, *names, records, fault);
    }
    if (!done) {
        free(records);
    }
    return done ? records : NULL;
}

void stored_records_write_takings(FILE *out, const records_t *records, const char *coin_value) {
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
