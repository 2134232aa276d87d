#include "cli/output.h"

#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void output_json(json_t *json) {
    json_dumpf(json, stdout, JSON_REAL_PRECISION(9));
    putchar('\n');
    json_decref(json);
}

int output_fault(const fault_t *fault, bool json) {
    log_say("%s", fault->text);
    if (json) {
        json_t *result = json_object();
        json_add_bool(result, "ok", false);
        json_add_text(result, "error", fault->text);
        output_json(result);
    }
    return EXIT_FAULT;
}

void output_exit(int status) {
    if (fflush(stdout) != 0 && status == EXIT_DONE) {
        log_say("cannot write the result: %s. Send it somewhere else.", strerror(errno));
        status = EXIT_FAULT;
    }
    exit(status);
}
