// Any bytes as gamecontrollerdb.txt, applied to one of the devices that its starting lines name.
#include "tests/support/panel_fixture.h"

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
    if (database_counts(database).read) {
        static const char *const kinds[] = {"zero-delay", "snes", "xin-mo"};
        panel_fixture_start();
        panel_use_database(rig.panel, database);
        panel_fixture_work_everything(panel_fixture_plug(kinds[size % 3], 1));
    }
    database_destroy(database);
    return 0;
}
