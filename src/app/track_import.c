#include "app/track_import.h"

#include "app/log.h"
#include "app/track_writer.h"
#include "base/hash.h"
#include "base/ini.h"
#include "base/utf8.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "platform/storage/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// ---- Which are new

// Whole photographs would take minutes to compare. The two ends hold a JPEG's time of taking and a
// PNG's checksum of all its pixels. 0 if the file cannot be read.
static uint64_t hash_ends(const track_file_t *file) {
    uint8_t block[16 << 10];
    int fd = open(file->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    uint64_t hash = fd < 0 ? 0 : HASH_START;
    for (int end = 0; end < 2 && hash; end++) {
        int64_t from = end ? file->size - (int64_t)sizeof block : 0;
        ssize_t got = pread(fd, block, sizeof block, from > 0 ? from : 0);
        hash = got < 0 ? 0 : hash_bytes(hash, block, (size_t)got);
    }
    if (fd >= 0) {
        close(fd);
    }
    return hash;
}

static bool holds(const track_folder_t *folder, const track_file_t *picture) {
    uint64_t hash = 0;
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind == TRACK_FILE_PICTURE && file->size == picture->size) {
            hash = hash ? hash : hash_ends(picture);
            if (hash && hash == hash_ends(file)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_still_in(track_import_t *import, tracks_answer_t *answer) {
    return (stick_is_there(import->stick) && import->stick->serial == import->listed_stick) ||
           fault_set(&answer->message,
                     "The stick came out too soon. No harm is done: plug it in again.");
}

void track_import_list(track_import_t *import, tracks_answer_t *answer) {
    track_import_free(import);
    import->listed_stick = stick_is_there(import->stick) ? import->stick->serial : 0;
    if (!is_still_in(import, answer)) {
        return;
    }
    const track_folder_t *listed = &import->listed;
    import->listed = track_folder_list(import->stick->folder);
    if (listed->count && listed->files[0].kind == TRACK_FILE_UNLISTABLE &&
        !*listed->files[0].name) {
        log_say("stick: cannot list %s: %s", import->stick->folder,
                strerror(listed->files[0].error));
        fault_set(&answer->message, "This stick cannot be read. Check it on a PC, or use another.");
        is_still_in(import, answer);
        return;
    }
    track_folder_t kept[2] = {0};
    for (int i = 0; i < import->folders->count; i++) {
        kept[i] = track_folder_list(import->folders->paths[i]);
    }
    for (int i = 0; i < listed->count; i++) {
        const track_file_t *file = &listed->files[i];
        if (file->kind == TRACK_FILE_PICTURE && !holds(&kept[0], file) && !holds(&kept[1], file)) {
            import->new_files[import->new_count++] = i;
        }
    }
    track_folder_free(&kept[0]);
    track_folder_free(&kept[1]);
    answer->succeeded = true;
    answer->picture_count = import->new_count;
    if (listed->extra_pictures || listed->cut_short) {
        fault_set(&answer->message, "This stick holds too much: only the first %d pictures count.",
                  TRACK_FOLDER_MOST_PICTURES);
    }
    log_say("stick: %d new pictures", import->new_count);
}

void track_import_free(track_import_t *import) {
    track_folder_free(&import->listed);
    import->new_count = 0;
}

// ---- Reading one

static const track_file_t *find_picture(track_import_t *import, int picture,
                                        tracks_answer_t *answer) {
    return is_still_in(import, answer) && picture < import->new_count
               ? &import->listed.files[import->new_files[picture]]
               : NULL;
}

// The screen names the file, so its path would only take up room.
static void say_without_path(fault_t *message, const char *text, const char *path) {
    size_t length = strlen(path);
    bool has_path = strncmp(text, path, length) == 0 && text[length] == ':';
    fault_set(message, "%s", has_path ? text + length + 2 : text);
    message->text[0] = (char)toupper((unsigned char)message->text[0]);
}

static void draw_route(image_t image, const track_t *track, float zoom) {
    enum { STRIDE = 2 };
    canvas_t canvas = canvas_of_image(image);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < track->node_count; i += STRIDE) {
            vec2_t from = track->nodes[i].centre;
            vec2_t to =
                track->nodes[int_min(i + STRIDE, track->node_count) % track->node_count].centre;
            draw_line(&canvas, vec2_scale(track_to_picture(track, from), zoom),
                      vec2_scale(track_to_picture(track, to), zoom), pass ? 4.5f : 8.5f,
                      pass ? COLOUR_YELLOW : COLOUR_INK);
        }
    }
    const track_node_t *start = &track->nodes[0];
    vec2_t at = vec2_scale(track_to_picture(track, start->centre), zoom);
    vec2_t next = track_to_picture(track, vec2_step(start->centre, start->along, 50));
    vec2_t ahead = vec2_normalise(vec2_sub(vec2_scale(next, zoom), at));
    for (int pass = 0; pass < 2; pass++) {
        vec2_t reach = vec2_scale(ahead, pass ? 13 : 19), back = vec2_step(at, reach, -0.55f);
        vec2_t side = vec2_scale(vec2_right(reach), 0.85f);
        draw_triangle(&canvas, vec2_add(at, reach), vec2_add(back, side), vec2_sub(back, side),
                      pass ? COLOUR_RED : COLOUR_INK);
    }
}

static void describe(const track_t *track, const track_report_t *report, const fault_t *fault,
                     const char *path, tracks_answer_t *answer) {
    if (!track && report->has_gap) {
        fault_set(&answer->message, "The road has a gap. Join the ringed ends in the drawing.");
    } else if (!track) {
        say_without_path(&answer->message, fault->text, path);
    } else if (answer->reading > 1) {
        fault_set(&answer->message, "Road %d of %d. Is this the one that was meant?",
                  answer->reading, answer->reading_count);
    } else if (report->is_doubtful) {
        fault_set(&answer->message, "This one was hard to read. Check the yellow line.");
    } else if (report->warning_count) {
        say_without_path(&answer->message, report->warnings[0].text, path);
    } else {
        fault_set(&answer->message, "The buses will follow the yellow line.");
    }
}

void track_import_read(track_import_t *import, int picture, int reading, tracks_answer_t *answer) {
    const track_file_t *file = find_picture(import, picture, answer);
    const char *name = file ? basename(file->name) : "";
    if (*name && text_can_show(name)) {
        utf8_copy_line(answer->title, sizeof answer->title, name);
    } else {
        snprintf(answer->title, sizeof answer->title, "Picture %d", picture + 1);
    }
    if (!file) {
        return;
    }
    track_report_t report = {.backdrop_side = TRACKS_PREVIEW_SIDE};
    fault_t fault;
    track_t *track =
        track_library_load_edited(file->path, &(track_edit_t){0}, &reading, &report, &fault);
    answer->succeeded = track;
    answer->picture = report.preview;
    answer->road = report.backdrop;
    answer->reading_count = report.reading_count;
    answer->reading = reading;
    describe(track, &report, &fault, file->path, answer);
    if (answer->road.pixels) {
        float zoom = (float)answer->road.width / (float)report.width;
        answer->has_gap = !track && report.has_gap;
        answer->gap[0] = vec2_scale(report.gap[0], zoom);
        answer->gap[1] = vec2_scale(report.gap[1], zoom);
        if (track) {
            draw_route(answer->road, track, zoom);
        }
    }
    if (track) {
        log_say("stick: read %s", file->name);
    } else {
        log_say("stick: %s", fault.text);
    }
    track_free(track);
}

// ---- Keeping one

// The picture's own settings, with the player's reading after them, where it overrules theirs.
// NULL, with the fault, if they cannot be read.
static char *gather_settings(const track_import_t *import, const track_file_t *picture, int reading,
                             fault_t *fault) {
    const track_file_t *settings = track_folder_settings(&import->listed, picture);
    file_t own = {0};
    if (settings && !text_file_read(settings->path, INI_MAX_BYTES, &own, fault)) {
        return NULL;
    }
    const char *text = own.bytes ? (const char *)own.bytes : "";
    int own_reading = track_overrides_read(text, own.size, "", &(track_report_t){0}).reading;
    char *all = NULL;
    int size = reading && reading != int_max(1, own_reading)
                   ? asprintf(&all, "%s%sreading = %d\n", text, *text ? "\n" : "", reading)
                   : asprintf(&all, "%s", text);
    free(own.bytes);
    if (size < 0) {
        file_fault(fault, "read", picture->path, ENOMEM);
    }
    return size < 0 ? NULL : all;
}

void track_import_keep(track_import_t *import, int picture, int reading, tracks_answer_t *answer) {
    const track_file_t *file = find_picture(import, picture, answer);
    if (!file) {
        return;
    }
    log_say("stick: copying %s", file->name);
    char *settings = gather_settings(import, file, reading, &answer->message);
    track_writer_new_t new = {.folder = import->folders->paths[0],
                              .name = basename(file->name),
                              .original = file->path,
                              .settings = settings && *settings ? settings : NULL};
    char name[NAME_MAX + 1];
    if (settings && track_writer_add(&new, name, &answer->message)) {
        log_say("saved track %s", name);
        answer->key = track_watcher_take_up(import->watcher, name, &answer->message);
        answer->succeeded = answer->key;
    } else {
        log_say("stick: not copied: %s", answer->message.text);
        // Reads fail a moment before udev tells that the stick has gone.
        if (strncmp(answer->message.text, file->path, strlen(file->path)) == 0) {
            fault_set(&answer->message, "The picture could not be read from the stick, and nothing "
                                        "was kept. Plug the stick in again.");
        }
        is_still_in(import, answer);
    }
    free(settings);
}
