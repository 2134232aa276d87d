#include "app/stored_records.h"

#include "app/log.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <stdio.h>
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
