// Any bytes as gamecontrollerdb.txt, applied to the devices that its starting lines name.
#include "tests/support/desk.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void count_skip(void *context, int line, const char *reason, bool mistake) {
    (void)mistake;
    *(int *)context += line > 0 && reason[0];
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    int explained = 0;
    database_t *database = database_parse(bytes, size, count_skip, &explained);
    if (explained != database_counts(database).skipped) {
        abort();
    }
    desk_start();
    panel_use_database(desk.panel, database);
    desk_work_everything(desk_plug("zero-delay", 1));
    desk_work_everything(desk_plug("snes", 2));
    desk_work_everything(desk_plug("xin-mo", 3));
    database_destroy(database);
    return 0;
}
