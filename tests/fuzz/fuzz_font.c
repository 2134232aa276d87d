// Any bytes as a title: however many accents pile up, each glyph stays within its box.
#include "gfx/font.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    for (const char *next = text; next && *next;) {
        glyph_t glyph = font_next(&next, size % 2);
        if (glyph.width < -1 || glyph.width > 16) {
            abort();
        }
    }
    free(text);
    return 0;
}
