#include "cli/doctor/checkup.h"

#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void discard(void *context, const char *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
}

void checkup_start(checkup_t *checkup, bool as_json) {
    checkup->as_json = as_json;
    checkup->json = as_json ? output_json() : (json_t){.write = discard};
    json_open_object(&checkup->json, NULL);
}

void checkup_run(checkup_t *checkup, const char *area, void (*check)(checkup_t *checkup)) {
    checkup->area = area;
    if (!checkup->as_json) {
        printf("%c%s\n", toupper((unsigned char)area[0]), area + 1);
    }
    json_open_object(&checkup->json, area);
    check(checkup);
    json_close_object(&checkup->json);
    if (!checkup->as_json) {
        putchar('\n');
    }
}

void checkup_line(const checkup_t *checkup, const char *format, ...) {
    char line[UTF8_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    utf8_format_line(line, format, arguments);
    va_end(arguments);
    if (!checkup->as_json) {
        printf("  %s\n", line);
    }
}

void checkup_find(checkup_t *checkup, finding_kind_t kind, const char *format, ...) {
    static const char *const labels[FINDING_KINDS] = {"Note", "WARNING", "FAULT"};
    finding_t finding = {kind, checkup->area};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding.fault.text, sizeof finding.fault.text, format, arguments);
    va_end(arguments);
    checkup_line(checkup, "%s: %s", labels[kind], finding.fault.text);
    checkup->counts[kind]++;
    finding_t *findings =
        realloc(checkup->findings, (size_t)(checkup->finding_count + 1) * sizeof *findings);
    if (findings) {
        checkup->findings = findings;
        findings[checkup->finding_count++] = finding;
    }
}

static void tell(void *context, const fault_t *fault, bool bad) {
    checkup_find(context, bad ? FINDING_FAULT : FINDING_NOTE, "%s", fault->text);
}

config_files_listener_t checkup_listener(checkup_t *checkup) {
    return (config_files_listener_t){tell, checkup};
}

static void list_findings(checkup_t *checkup, const char *key, finding_kind_t kind) {
    json_t *json = &checkup->json;
    json_open_list(json, key);
    for (int i = 0; i < checkup->finding_count; i++) {
        if (checkup->findings[i].kind == kind) {
            json_open_object(json, NULL);
            json_text(json, "area", checkup->findings[i].area);
            json_text(json, "text", checkup->findings[i].fault.text);
            json_close_object(json);
        }
    }
    json_close_list(json);
}

int checkup_finish(checkup_t *checkup) {
    int faults = checkup->counts[FINDING_FAULT], warnings = checkup->counts[FINDING_WARNING];
    list_findings(checkup, "faults", FINDING_FAULT);
    list_findings(checkup, "warnings", FINDING_WARNING);
    list_findings(checkup, "notes", FINDING_NOTE);
    json_bool(&checkup->json, "ok", faults == 0);
    json_close_object(&checkup->json);
    if (!checkup->as_json) {
        printf("%d fault%s and %d warning%s.\n", faults, faults == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    }
    free(checkup->findings);
    return faults ? EXIT_FAULT : EXIT_DONE;
}
