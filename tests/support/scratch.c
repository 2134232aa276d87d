#include "tests/support/scratch.h"

#include "platform/storage/file.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

scratch_path_t scratch_create(void) {
    scratch_path_t folder;
    const char *parent = getenv("TMPDIR");
    snprintf(folder.path, sizeof folder.path, "%s/omnibus-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(folder.path)) {
        abort();
    }
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_remove(const scratch_path_t *folder) {
    if (nftw(folder->path, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0) {
        abort();
    }
}

scratch_path_t scratch_file(const scratch_path_t *folder, const char *name) {
    scratch_path_t file;
    snprintf(file.path, sizeof file.path, "%s/%s", folder->path, name);
    return file;
}

void scratch_write(const scratch_path_t *folder, const char *name, const void *bytes, size_t size) {
    remove(scratch_file(folder, name).path); // ext4 flushes a file that is truncated and rewritten
    FILE *file = fopen(scratch_file(folder, name).path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        abort();
    }
}

bool scratch_holds(const scratch_path_t *folder, const char *name, const void *bytes, size_t size) {
    file_t file;
    fault_t fault;
    bool same = file_read(scratch_file(folder, name).path, size + 1, &file, &fault) &&
                file.size == size && memcmp(file.bytes, bytes, size) == 0;
    free(file.bytes);
    return same;
}
