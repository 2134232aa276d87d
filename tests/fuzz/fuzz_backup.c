// Any bytes as an archive, and as a name in one. No name may lead out of the state folder.
#include "app/backup/contents.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *name = strndup((const char *)bytes, size);
    file_path_t destination;
    if (name && backup_destination(name, &destination) &&
        (strspn(destination.text, "/.") || strstr(destination.text, "/."))) {
        abort();
    }
    free(name);

    int descriptor = memfd_create("archive", 0);
    if (write(descriptor, bytes, size) != (ssize_t)size) {
        abort();
    }
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    backup_summary_t summary;
    fault_t fault;
    backup_check(path, &summary, &fault);
    close(descriptor);
    return 0;
}
