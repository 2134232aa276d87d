#include "cli/output.h"

#include "cli/commands.h"

#include <stdio.h>

static void write_to_stdout(void *context, const char *bytes, size_t size) {
    (void)context;
    fwrite(bytes, 1, size, stdout);
}

json_t output_json(void) {
    return (json_t){.write = write_to_stdout};
}

int output_fault(const fault_t *fault, bool json) {
    log_print("%s", fault->text);
    if (json) {
        json_t result = output_json();
        json_open_object(&result, NULL);
        json_bool(&result, "ok", false);
        json_text(&result, "error", fault->text);
        json_close_object(&result);
    }
    return EXIT_FAULT;
}
