#include "app/stored_records.h"

#include "app/log.h"
#include "platform/storage/file.h"
#include "platform/storage/stored_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool read_part(const char *state, const char *name, records_t *records, fault_t *fault) {
    storage_blob_t stored;
    stored_findings_t findings;
    bool loaded =
        stored_file_read(&(stored_name_t){state, name, CABINET_BLOB_VERSION}, &stored, &findings);
    *fault = findings.damaged.text[0] ? findings.damaged : findings.newer;
    bool troubled = fault->text[0];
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
