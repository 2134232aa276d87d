#include "platform/storage/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <uniconv.h>
#include <unistr.h>

// The rule that docs/settings.md gives: UTF-16 begins with its mark or with half an ASCII letter.
static const char *encoding_of(const uint8_t *bytes, size_t size) {
    if (size >= 2 && (bytes[0] == 0xfe || bytes[0] == 0xff || !bytes[0] || !bytes[1])) {
        return bytes[0] == 0xfe || !bytes[0] ? "UTF-16BE" : "UTF-16LE";
    }
    return u8_check(bytes, size) ? "CP1252" : "UTF-8";
}

bool text_file_read(const char *path, size_t limit, file_t *file, fault_t *fault) {
    if (!file_read(path, limit, file, fault)) {
        return false;
    }
    size_t size = 0;
    uint8_t *text =
        u8_conv_from_encoding(encoding_of(file->bytes, file->size), iconveh_question_mark,
                              (char *)file->bytes, file->size, NULL, NULL, &size);
    uint8_t *ended = text ? realloc(text, size + 1) : NULL;
    int error = errno;
    free(file->bytes);
    if (!ended) {
        free(text);
        *file = (file_t){.error = error};
        return file_fault(fault, "read", path, error);
    }
    ended[size] = 0;
    *file = (file_t){ended, size};
    return true;
}
