// Writes a generated circuit as a PNG, to look at one that a test names.
#include "platform/image/png.h"
#include "tests/support/track_maker.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: make-track NUMBER OUT.png\n", stderr);
        return 2;
    }
    made_track_t made = track_maker_numbered(abs(atoi(argv[1])));
    image_t picture = made.picture;
    fault_t fault;
    bool saved =
        png_save(argv[2], picture.pixels, picture.width, picture.height, picture.width, &fault);
    free(picture.pixels);
    if (!saved) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    printf("%s: a lap of %.0f pixels\n", made.name, made.lap_px);
    return 0;
}
