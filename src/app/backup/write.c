// Making a backup.
#include "app/backup/contents.h"
#include "app/config_files.h"
#include "platform/storage/state_folder.h"

#include <archive.h>
#include <archive_entry.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

typedef struct {
    struct archive *archive;
    const places_t *places;
    const char *path;
    struct stat own_file;
    backup_summary_t *summary;
    uint32_t check; // of the file being added
    fault_t *fault;
} writer_t;

static bool failed(const writer_t *writer) {
    int error = archive_errno(writer->archive);
    return file_fault(writer->fault, "write", writer->path, error > 0 ? error : EIO);
}

static bool begin_file(writer_t *writer, const char *name, int64_t size, time_t modified) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, name);
    archive_entry_set_mode(entry, S_IFREG | 0644);
    archive_entry_set_size(entry, size);
    archive_entry_set_mtime(entry, modified, 0);
    int status = archive_write_header(writer->archive, entry);
    archive_entry_free(entry);
    writer->check = backup_start_check(name);
    return status >= ARCHIVE_WARN || failed(writer);
}

static bool add_bytes(writer_t *writer, const void *bytes, size_t size) {
    writer->check = (uint32_t)crc32_z(writer->check, bytes, size);
    return archive_write_data(writer->archive, bytes, size) == (la_ssize_t)size || failed(writer);
}

static bool end_file(writer_t *writer, int64_t size) {
    writer->summary->files++;
    writer->summary->bytes += size;
    writer->summary->check += writer->check;
    return backup_is_within_limits(writer->summary, writer->path, writer->fault);
}

static bool add_text(writer_t *writer, const char *name, const char *text) {
    return begin_file(writer, name, (int64_t)strlen(text), time(NULL)) &&
           add_bytes(writer, text, strlen(text));
}

static bool add_file(writer_t *writer, int descriptor, const struct stat *status, const char *path,
                     const char *name) {
    if (!begin_file(writer, name, status->st_size, status->st_mtime)) {
        return false;
    }
    for (int64_t left = status->st_size; left > 0;) {
        char bytes[1 << 16];
        ssize_t size =
            read(descriptor, bytes, left < (int64_t)sizeof bytes ? (size_t)left : sizeof bytes);
        if (size <= 0) {
            return file_fault(writer->fault, "read", path, size < 0 ? errno : EIO);
        }
        if (!add_bytes(writer, bytes, (size_t)size)) {
            return false;
        }
        left -= size;
    }
    return end_file(writer, status->st_size);
}

static bool is_wanted(const writer_t *writer, const char *folder, const char *leaf,
                      const char *name) {
    file_path_t destination;
    if (strcmp(name, "state/tracks") == 0) {
        return true;
    }
    bool is_state = strcmp(folder, writer->places->state) == 0;
    return backup_destination(name, &destination) &&
           (!is_state || (fnmatch("*.new", leaf, 0) != 0 && backup_owns(folder, leaf)));
}

// A file or a whole folder. One that is not there, or has just been renamed by a save, is no fault.
// NOLINTNEXTLINE(misc-no-recursion)
static bool add_path(writer_t *writer, const char *path, const char *name, int depth) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0) {
        return errno == ENOENT || file_fault(writer->fault, "read", path, errno);
    }
    bool done = fstat(descriptor, &status) == 0 || file_fault(writer->fault, "read", path, errno);
    if (done && S_ISREG(status.st_mode) &&
        (status.st_ino != writer->own_file.st_ino || status.st_dev != writer->own_file.st_dev)) {
        done = add_file(writer, descriptor, &status, path, name);
    } else if (done && S_ISDIR(status.st_mode)) {
        struct dirent **entries = NULL;
        int count = depth < BACKUP_DEEPEST ? scandir(path, &entries, NULL, alphasort) : -1;
        done = count >= 0 ||
               file_fault(writer->fault, "read", path, depth < BACKUP_DEEPEST ? errno : ELOOP);
        for (int i = 0; i < count; i++) {
            const char *leaf = entries[i]->d_name;
            file_path_t inner = file_path(name, leaf);
            if (done && is_wanted(writer, path, leaf, inner.text)) {
                done = add_path(writer, file_path(path, leaf).text, inner.text, depth + 1);
            }
            free(entries[i]);
        }
        free((void *)entries);
    }
    close(descriptor);
    return done;
}

static bool add_settings(writer_t *writer) {
    const place_list_t *configs = &writer->places->configs;
    for (int i = 0; i < configs->count; i++) {
        char name[32];
        snprintf(name, sizeof name, "ini/%d-omnibus.ini", i + 1);
        if (!add_path(writer, configs->paths[i], name, BACKUP_DEEPEST)) {
            return false;
        }
    }
    settings_sources_t sources;
    char text[SETTINGS_TEXT_BYTES];
    config_files_read_ini(&sources, writer->places, 0, (listener_t){0});
    size_t size = settings_layer_text(&sources.filed, text);
    return add_text(writer, BACKUP_SETTINGS, text) && end_file(writer, (int64_t)size);
}

static bool add_everything(writer_t *writer, int descriptor) {
    struct archive *archive = writer->archive;
    // These keep a name's bytes as they are, whatever its encoding.
    if (fnmatch("*.zip", writer->path, FNM_CASEFOLD) == 0) {
        archive_write_set_format_zip(archive);
    } else {
        archive_write_set_format_gnutar(archive);
        if (fnmatch("*.tar", writer->path, FNM_CASEFOLD) != 0) {
            archive_write_add_filter_gzip(archive);
        }
    }
    archive_write_set_options(archive, "compression-level=1"); // pictures will not shrink
    if (fstat(descriptor, &writer->own_file) != 0 ||
        archive_write_open_fd(archive, descriptor) != ARCHIVE_OK) {
        return failed(writer);
    }
    // Opened by name, since FAT may list it in another letter case.
    file_path_t boot_tracks = file_path(writer->places->boot, "omnibus-tracks");
    // The boot partition's come second, since they win over the state folder's.
    if (!add_path(writer, writer->places->state, "state", 0) ||
        !add_path(writer, writer->places->boot, "boot", 0) ||
        !add_path(writer, boot_tracks.text, "boot/omnibus-tracks", 1) || !add_settings(writer)) {
        return false;
    }
    char manifest[64];
    snprintf(manifest, sizeof manifest, "omnibus backup %d %d %08x\n", BACKUP_VERSION,
             writer->summary->files, writer->summary->check);
    return add_text(writer, BACKUP_MANIFEST, manifest) &&
           (archive_write_close(archive) == ARCHIVE_OK || failed(writer));
}

bool backup_write(const places_t *places, const char *path, backup_summary_t *summary,
                  fault_t *fault) {
    *summary = (backup_summary_t){0};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return fault_set(fault, "%s: it is not a file. Name one, such as omnibus-backup.tar.gz.",
                         path);
    }
    char part[PATH_MAX];
    snprintf(part, sizeof part, "%s.part", path);
    int descriptor = open(part, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0644);
    if (descriptor < 0) {
        return file_fault(fault, "write", path, errno);
    }
    writer_t writer = {archive_write_new(), places, path, .summary = summary, .fault = fault};
    bool done = add_everything(&writer, descriptor);
    archive_write_free(writer.archive);
    int error = state_folder_sync(descriptor);
    if (done && (error || rename(part, path) != 0)) {
        done = file_fault(fault, "write", path, error ? error : errno);
    }
    if (!done) {
        unlink(part);
        return false;
    }
    // On FAT the new name is of an empty file until the file itself is synced again.
    error = state_folder_sync_path(path);
    error = error ? error : state_folder_sync_path(dirname(part));
    return !error || file_fault(fault, "write", path, error);
}
