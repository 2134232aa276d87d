#include "cli/doctor/checkup.h"

#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void checkup_run(checkup_t *checkup, const char *area, void (*check)(checkup_t *checkup)) {
    checkup->area = area;
    if (!checkup->as_json) {
        printf("%c%s\n", toupper((unsigned char)area[0]), area + 1);
    }
    checkup->json = json_add_object(checkup->result, area);
    check(checkup);
    if (!checkup->as_json) {
        putchar('\n');
    }
}

void checkup_line(const checkup_t *checkup, const char *format, ...) {
    char raw[UTF8_LINE_SIZE], line[UTF8_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    utf8_copy_line(line, sizeof line, raw);
    if (!checkup->as_json) {
        printf("  %s\n", line);
    }
}

void checkup_find(checkup_t *checkup, finding_kind_t kind, const char *format, ...) {
    static const char *const labels[FINDING_KINDS] = {"Note", "WARNING", "FAULT"};
    fault_t fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault.text, sizeof fault.text, format, arguments);
    va_end(arguments);
    checkup_line(checkup, "%s: %s", labels[kind], fault.text);
    json_t *finding = json_add_object(checkup->findings[kind], NULL);
    json_add_text(finding, "area", checkup->area);
    json_add_text(finding, "text", fault.text);
}

static void tell(void *context, const fault_t *fault, bool bad) {
    checkup_find(context, bad ? FINDING_FAULT : FINDING_NOTE, "%s", fault->text);
}

listener_t checkup_listener(checkup_t *checkup) {
    return (listener_t){tell, checkup};
}

int checkup_finish(checkup_t *checkup) {
    size_t faults = json_array_size(checkup->findings[FINDING_FAULT]);
    size_t warnings = json_array_size(checkup->findings[FINDING_WARNING]);
    json_object_set_new(checkup->result, "faults", checkup->findings[FINDING_FAULT]);
    json_object_set_new(checkup->result, "warnings", checkup->findings[FINDING_WARNING]);
    json_object_set_new(checkup->result, "notes", checkup->findings[FINDING_NOTE]);
    json_add_bool(checkup->result, "ok", faults == 0);
    if (faults) {
        json_t *first = json_array_get(checkup->findings[FINDING_FAULT], 0);
        json_object_set(checkup->result, "error", json_object_get(first, "text"));
    }
    if (checkup->as_json) {
        output_json(checkup->result);
    } else {
        printf("%zu fault%s and %zu warning%s.\n", faults, faults == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
        json_decref(checkup->result);
    }
    return faults ? EXIT_FAULT : EXIT_DONE;
}
