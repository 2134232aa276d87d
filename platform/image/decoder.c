#include "platform/image/decoder.h"

#include "platform/storage/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

FILE *decoder_open(const char *path, fault_t *fault) {
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    FILE *file = fd >= 0 && fcntl(fd, F_SETFL, 0) == 0 ? fdopen(fd, "rb") : NULL;
    if (!file) {
        file_fault(fault, "read", path, errno);
    }
    if (!file && fd >= 0) {
        close(fd);
    }
    return file;
}

uint64_t decoder_room(void) {
    uint64_t share = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE) / 8;
    return share > 64 << 20 ? share : 64 << 20;
}
