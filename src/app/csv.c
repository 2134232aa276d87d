#include "app/csv.h"

#include "base/utf8.h"

#include <string.h>

void csv_write_text(FILE *out, const char *text) {
    char line[UTF8_LINE_SIZE];
    utf8_copy_line(line, sizeof line, text);
    const char *first = line + strspn(line, " ");
    bool is_number = strpbrk(line, "0123456789") && !line[strspn(line, "0123456789 .,-/:%Ee")];
    fputs(is_number || (*first && strchr("=+-@", *first)) ? "\"'" : "\"", out);
    for (const char *letter = line; *letter; letter++) {
        fprintf(out, *letter == '"' ? "%c\"" : "%c", *letter);
    }
    fputc('"', out);
}
