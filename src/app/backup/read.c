// Checking a backup, and unpacking it beside the state that it will replace.
#include "app/backup/contents.h"
#include "app/backup/stages.h"
#include "app/config_files.h"
#include "base/append.h"
#include "platform/storage/state_folder.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

typedef struct {
    struct archive *archive;
    const char *path;
    const places_t *places;
    const char *stage; // NULL while only checking
    backup_summary_t *summary;
    char manifest[64];
    fault_t *fault;
} reader_t;

static bool refuse(const reader_t *reader, const char *cause) {
    return fault_set(
        reader->fault,
        "%s: %s. Nothing was changed. Use another backup, as `omnibus backup` made it.",
        reader->path, cause);
}

static bool refuse_damaged(const reader_t *reader) {
    return refuse(reader, "it is damaged, cut short or no archive");
}

// With no `out`, the bytes are only counted.
static bool take_bytes(reader_t *reader, const char *name, FILE *out, const char *target) {
    uint32_t check = backup_start_check(name);
    char bytes[1 << 16];
    for (la_ssize_t size; (size = archive_read_data(reader->archive, bytes, sizeof bytes)) != 0;) {
        if (size < 0) {
            return refuse_damaged(reader);
        }
        check = (uint32_t)crc32_z(check, (const Bytef *)bytes, (size_t)size);
        reader->summary->bytes += size;
        if (!backup_is_within_limits(reader->summary, reader->path, reader->fault)) {
            return false;
        }
        if (out && fwrite(bytes, (size_t)size, 1, out) != 1) {
            return file_fault(reader->fault, "write", target, errno);
        }
    }
    reader->summary->files++;
    reader->summary->check += check;
    return backup_is_within_limits(reader->summary, reader->path, reader->fault);
}

static bool are_alike(const char *one, const char *other) {
    FILE *a = fopen(one, "rbe"), *b = a ? fopen(other, "rbe") : NULL;
    int byte = 0;
    bool alike = b != NULL;
    while (alike && byte != EOF) {
        byte = getc_unlocked(a);
        alike = byte == getc_unlocked(b);
    }
    if (a) {
        fclose(a);
    }
    if (b) {
        fclose(b);
    }
    return alike;
}

static bool unpack_file(reader_t *reader, const char *name, const char *destination) {
    file_path_t target = file_path(reader->stage, destination),
                part = file_path(reader->stage, ".part");
    FILE *out = fopen(part.text, "wbe");
    if (!out) {
        return file_fault(reader->fault, "write", target.text, errno);
    }
    bool done = take_bytes(reader, name, out, target.text);
    if (fclose(out) != 0 && done) {
        return file_fault(reader->fault, "write", target.text, errno);
    }
    // What the boot partition still has would otherwise be there twice.
    if (!done || (strncmp(name, "boot/", 5) == 0 &&
                  are_alike(file_path(reader->places->boot, name + 5).text, part.text))) {
        unlink(part.text);
        return done;
    }
    file_path_t folder = target;
    int descriptor, error = state_folder_open(dirname(folder.text), &descriptor);
    if (!error) {
        close(descriptor);
        error = rename(part.text, target.text) == 0 ? 0 : errno;
    }
    return !error || file_fault(reader->fault, "write", target.text, error);
}

static bool take_entry(reader_t *reader, struct archive_entry *entry) {
    const char *name = archive_entry_pathname(entry);
    file_path_t destination;
    if (archive_entry_filetype(entry) == AE_IFDIR) {
        return true;
    }
    name = !name ? "" : strncmp(name, "./", 2) == 0 ? name + 2 : name;
    if (strcmp(name, BACKUP_MANIFEST) == 0) {
        return archive_read_data(reader->archive, reader->manifest, sizeof reader->manifest - 1) >=
                   0 ||
               refuse_damaged(reader);
    }
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) ||
        !backup_destination(name, &destination)) {
        fault_t cause;
        fault_set(&cause, "it holds '%.200s', which no backup of this version does", name);
        return refuse(reader, cause.text);
    }
    return reader->stage && destination.text[0] ? unpack_file(reader, name, destination.text)
                                                : take_bytes(reader, name, NULL, NULL);
}

static bool check_manifest(const reader_t *reader) {
    static const char heading[] = "omnibus backup ";
    char expected[sizeof reader->manifest];
    snprintf(expected, sizeof expected, "%s%d %d %08x\n", heading, BACKUP_VERSION,
             reader->summary->files, reader->summary->check);
    if (strncmp(reader->manifest, heading, strlen(heading)) != 0) {
        return refuse(reader, "it has no " BACKUP_MANIFEST ", so it is cut short or no backup");
    }
    if (strtol(reader->manifest + strlen(heading), NULL, 10) > BACKUP_VERSION) {
        return fault_set(
            reader->fault,
            "%s: it is from a newer Omnibus. Nothing was changed. Upgrade, and restore it again.",
            reader->path);
    }
    return strcmp(reader->manifest, expected) == 0 ||
           refuse(reader, "its files are damaged, or have been changed since it was made");
}

static bool read_all(reader_t reader) {
    *reader.summary = (backup_summary_t){0};
    int descriptor = open(reader.path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return file_fault(reader.fault, "read", reader.path, errno);
    }
    reader.archive = archive_read_new();
    archive_read_support_filter_gzip(reader.archive);
    archive_read_support_format_tar(reader.archive);
    archive_read_support_format_zip_seekable(reader.archive);
    int status = archive_read_open_fd(reader.archive, descriptor, 1 << 16);
    bool done = true;
    for (struct archive_entry *entry; done && (status == ARCHIVE_OK || status == ARCHIVE_WARN);) {
        status = archive_read_next_header(reader.archive, &entry);
        done = (status != ARCHIVE_OK && status != ARCHIVE_WARN) || take_entry(&reader, entry);
    }
    done = done && (status == ARCHIVE_EOF ? check_manifest(&reader) : refuse_damaged(&reader));
    archive_read_free(reader.archive);
    close(descriptor);
    return done;
}

bool backup_check(const char *path, backup_summary_t *summary, fault_t *fault) {
    return read_all((reader_t){.path = path, .summary = summary, .fault = fault});
}

// Omnibus never rewrites an owner's INI files, so what they no longer say is kept in one of its
// own.
static bool keep_missing_settings(const places_t *places, const char *stage,
                                  backup_summary_t *summary, fault_t *fault) {
    file_path_t path = file_path(stage, PLACES_RESTORED);
    settings_sources_t then, now;
    settings_sources_start(&then);
    file_t file;
    if (!file_read(path.text, INI_MAX_BYTES, &file, fault)) {
        return false;
    }
    settings_sources_add_file(&then, path.text, file.bytes, file.size);
    free(file.bytes);
    bool has_restored =
        strcmp(places->configs.paths[0], file_path(places->state, PLACES_RESTORED).text) == 0;
    config_files_read_ini(&now, places, has_restored, (listener_t){0});
    for (int i = 0; i < settings_count(); i++) {
        if (now.filed.lines[i] &&
            !settings_same(&now.filed.values, &then.filed.values, settings_at(i))) {
            append_text(summary->overridden, sizeof summary->overridden, "%s%s",
                        summary->overridden[0] ? ", " : "", settings_at(i)->key.name);
        } else if (now.filed.lines[i]) {
            then.filed.lines[i] = 0;
        }
    }
    char text[SETTINGS_TEXT_BYTES];
    if (settings_layer_text(&then.filed, text) == 0) {
        return unlink(path.text) == 0 || file_fault(fault, "write", path.text, errno);
    }
    return file_write_text(path.text, text, fault);
}

bool backup_stage(const places_t *places, const char *path, backup_summary_t *summary,
                  fault_t *fault) {
    file_path_t stage = file_path(places->state, BACKUP_UNPACKING);
    if (!backup_check(path, summary, fault) || !backup_begin_stage(places->state, fault)) {
        return false;
    }
    bool done = read_all((reader_t){.path = path,
                                    .places = places,
                                    .stage = stage.text,
                                    .summary = summary,
                                    .fault = fault}) &&
                keep_missing_settings(places, stage.text, summary, fault) &&
                backup_commit_stage(places->state, fault);
    if (!done) {
        backup_drop_stage(places->state);
    }
    return done;
}
