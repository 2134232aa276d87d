#include "platform/image/decoder.h"

enum { JPEG_FIRST_BYTE = 0xff };

bool picture_load(const char *path, picture_t *picture, fault_t *fault) {
    *picture = (picture_t){0};
    FILE *file = decoder_open(path, fault);
    if (!file) {
        return false;
    }
    bool read = ungetc(getc(file), file) == JPEG_FIRST_BYTE
                    ? decoder_read_jpeg(file, path, decoder_room(), picture, fault)
                    : decoder_read_png(file, path, decoder_room(), picture, fault);
    fclose(file);
    return read;
}
