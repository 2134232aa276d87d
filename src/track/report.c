#include "track/report.h"

#include <stdarg.h>
#include <stdio.h>

void track_warn(track_report_t *report, const char *format, ...) {
    if (report->warning_count < TRACK_MAX_WARNINGS) {
        fault_t *warning = &report->warnings[report->warning_count++];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(warning->text, sizeof warning->text, format, arguments);
        va_end(arguments);
    }
}
