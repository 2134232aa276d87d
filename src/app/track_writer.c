#include "app/track_writer.h"

#include "app/track_folder.h"
#include "platform/image/png.h"
#include "platform/storage/file.h"
#include "platform/storage/state_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { SPARE_BYTES = 4 << 20, LONGEST_STEM = NAME_MAX - 24 };

// Hidden, so a file that was cut short is never read; the next one overwrites it.
#define UNFINISHED ".incoming"

static bool sync_path(const char *path, fault_t *fault) {
    int error = state_folder_sync_path(path);
    return !error || file_fault(fault, "write", path, error);
}

static bool make_folder(const char *folder, fault_t *fault) {
    if (mkdir(folder, 0777) == 0) {
        return sync_path(file_path(folder, "..").text, fault);
    }
    return errno == EEXIST || file_fault(fault, "make", folder, errno);
}

// By any file at all, or a new picture would take on some stray .ini file.
static bool is_taken(const char *folder, const char *stem) {
    DIR *list = opendir(folder);
    size_t length = strlen(stem);
    bool taken = false;
    for (const struct dirent *entry; list && !taken && (entry = readdir(list));) {
        taken = strncasecmp(entry->d_name, stem, length) == 0 && strchr(".", entry->d_name[length]);
    }
    if (list) {
        closedir(list);
    }
    return taken;
}

static void find_free_stem(const char *folder, const char *name, char stem[NAME_MAX + 1]) {
    int length = (int)(track_file_extension(name) - name);
    if (length > LONGEST_STEM) {
        for (length = LONGEST_STEM; length > 1 && (name[length] & 0xc0) == 0x80;) {
            length--;
        }
    }
    snprintf(stem, NAME_MAX + 1, "%.*s", length, name);
    for (int number = 2; is_taken(folder, stem); number++) {
        snprintf(stem, NAME_MAX + 1, "%.*s %d", length, name, number);
    }
}

static bool copy_bytes(FILE *from, const char *from_path, int64_t size, const char *to_path,
                       fault_t *fault) {
    FILE *to = fopen(to_path, "we");
    if (!to) {
        return file_fault(fault, "write", to_path, errno);
    }
    char block[1 << 16];
    bool written = true;
    for (size_t got; written && (got = fread(block, 1, sizeof block, from));) {
        written = fwrite(block, 1, got, to) == got;
        size -= (int64_t)got;
    }
    int error = errno;
    if (fclose(to) != 0 || !written) {
        return file_fault(fault, "write", to_path, written ? errno : error);
    }
    return (!size && !ferror(from)) || file_fault(fault, "read", from_path, EIO);
}

static bool has_room(const char *folder, int64_t size, fault_t *fault) {
    struct statvfs disk;
    return statvfs(folder, &disk) != 0 ||
           (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)size + SPARE_BYTES ||
           file_fault(fault, "add to", folder, ENOSPC);
}

static bool write_picture(const track_writer_new_t *new, const char *path, fault_t *fault) {
    if (!new->original) {
        image_t image = new->image;
        return has_room(new->folder, 0, fault) &&
               png_save(path, image.pixels, image.width, image.height, image.width, fault);
    }
    FILE *from = fopen(new->original, "re");
    struct stat status;
    bool copied = from && fstat(fileno(from), &status) == 0
                      ? has_room(new->folder, status.st_size, fault) &&
                            copy_bytes(from, new->original, status.st_size, path, fault)
                      : file_fault(fault, "read", new->original, errno);
    if (from) {
        fclose(from);
    }
    return copied;
}

static bool move(const char *from, const char *folder, const char *stem, const char *extension,
                 fault_t *fault) {
    char to[PATH_MAX + NAME_MAX + 8];
    snprintf(to, sizeof to, "%s/%s%s", folder, stem, extension);
    return rename(from, to) == 0 || file_fault(fault, "move", from, errno);
}

bool track_writer_add(const track_writer_new_t *new, char name[NAME_MAX + 1], fault_t *fault) {
    const char *folder = new->folder;
    char stem[NAME_MAX + 1];
    find_free_stem(folder, new->name, stem);
    snprintf(name, NAME_MAX + 1, "%.*s%.8s", NAME_MAX - 8, stem, track_file_extension(new->name));
    file_path_t picture = file_path(folder, UNFINISHED),
                settings = file_path(folder, UNFINISHED ".ini");
    // The picture comes last, so that it is never seen without its settings.
    bool added =
        make_folder(folder, fault) && write_picture(new, picture.text, fault) &&
        sync_path(picture.text, fault) &&
        (!new->settings ||
         (file_write_text(settings.text, new->settings, fault) && sync_path(settings.text, fault) &&
          move(settings.text, folder, stem, ".ini", fault) && sync_path(folder, fault))) &&
        move(picture.text, folder, name, "", fault) && sync_path(folder, fault);
    unlink(picture.text);
    unlink(settings.text);
    return added;
}

// It may serve a picture of the same name in another format too.
static bool is_shared(const char *folder, const char *settings) {
    track_folder_t listed = track_folder_list(folder);
    bool shared = false;
    for (int i = 0; i < listed.count && !shared; i++) {
        const track_file_t *own = listed.files[i].kind == TRACK_FILE_PICTURE
                                      ? track_folder_settings(&listed, &listed.files[i])
                                      : NULL;
        shared = own && strcmp(own->path, settings) == 0;
    }
    track_folder_free(&listed);
    return shared;
}

bool track_writer_delete(const char *folder, const char *picture, fault_t *fault) {
    if (access(folder, W_OK) != 0) {
        return fault_set(
            fault, "%s cannot be changed from here. Hide the track, or delete it on a PC.", folder);
    }
    file_path_t bin = file_path(folder, TRACK_WRITER_DELETED), settings;
    char stem[NAME_MAX + 1];
    find_free_stem(bin.text, basename(picture), stem);
    bool has_settings = track_file_find_settings(picture, settings.text, sizeof settings.text);
    return make_folder(bin.text, fault) &&
           move(picture, bin.text, stem, track_file_extension(picture), fault) &&
           (!has_settings || is_shared(folder, settings.text) ||
            move(settings.text, bin.text, stem, ".ini", fault)) &&
           sync_path(bin.text, fault) && sync_path(folder, fault);
}
