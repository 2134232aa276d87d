// The thread that does whatever can block: it finds, opens, closes and rumbles nodes.
#include "base/utf8.h"
#include "platform/input/input_state.h"
#include "platform/system/clock.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/stat.h>

// The kernel announces a node before udev has set its permissions, so for a while it is tried often
// and a refusal is no problem. Later changes of permission, and the end of another program's grab,
// are never announced.
#define UDEV_PATIENCE CLOCK_SECOND
#define RETRY_INTERVAL CLOCK_SECOND
#define IDLE_INTERVAL (5 * CLOCK_SECOND)

static int is_event_node(const struct dirent *entry) {
    return strncmp(entry->d_name, "event", 5) == 0;
}

static bool is_open(const input_t *input, int number, ino_t inode) {
    for (const input_slot_t *slot = input->slots; slot < input->slots + DEVICE_LIMIT; slot++) {
        if (slot->state != SLOT_FREE && slot->node.device.number == number &&
            slot->inode == inode) {
            return true;
        }
    }
    return false;
}

// Returns 0 or an errno.
static int open_node(input_t *input, const char *path, int number) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno;
    }
    if (is_open(input, number, status.st_ino)) {
        return 0;
    }
    int index = 0;
    while (index < DEVICE_LIMIT && input->slots[index].state != SLOT_FREE) {
        index++;
    }
    if (index == DEVICE_LIMIT) {
        return EMFILE;
    }
    input_slot_t *slot = &input->slots[index];
    int error = evdev_open(&slot->node, path, number, input->mode);
    if (error) {
        return error;
    }
    struct epoll_event interest = {.events = EPOLLIN, .data.u32 = (uint32_t)index};
    // Looked at again, or a node that was replaced just now would be opened twice.
    if (fstat(slot->node.fd, &status) != 0 ||
        epoll_ctl(input->ready_fd, EPOLL_CTL_ADD, slot->node.fd, &interest) != 0) {
        error = errno;
        evdev_close(&slot->node);
        return error;
    }
    slot->inode = status.st_ino;
    slot->rumble = 0;
    slot->state = SLOT_OPENED;
    return 0;
}

enum { DENIED, GRABBED, CROWDED }; // places among the problems

static void note_error(const input_t *input, fault_t *findings, const char *path, int error) {
    // A desktop lets its user open pads and nothing else.
    if ((error == EACCES || error == EPERM) && input->mode != INPUT_DESKTOP) {
        fault_set(&findings[DENIED],
                  "No permission to read %s, so that controller or keyboard cannot be used. Run "
                  "'sudo usermod -aG input $USER' and log in again.",
                  path);
    } else if (error == EMFILE) {
        fault_set(&findings[CROWDED],
                  "%s is not read, because at most %d input nodes can be open. Unplug a device.",
                  path, DEVICE_LIMIT);
    }
}

static void retry_grabs(input_t *input, fault_t *findings) {
    for (input_slot_t *slot = input->slots; slot < input->slots + DEVICE_LIMIT; slot++) {
        if (slot->state == SLOT_FREE || !slot->node.grab_refused) {
            continue;
        }
        evdev_grab(&slot->node, input->mode);
        if (slot->node.grab_refused) {
            char name[sizeof slot->node.device.name];
            utf8_copy_line(name, sizeof name, slot->node.device.name);
            fault_set(&findings[GRABBED],
                      "Another program has grabbed \"%s\", so its keys go nowhere else. Unless it "
                      "is the arcade, stop it; 'sudo fuser -v %s/event%d' names it.",
                      name, input->folder, slot->node.device.number);
        }
    }
}

// Returns how long to wait before the next.
static int64_t scan_folder(input_t *input, bool just_changed) {
    fault_t findings[INPUT_PROBLEM_LIMIT] = {0};
    struct dirent **entries = NULL;
    int count = scandir(input->folder, &entries, is_event_node, versionsort);
    if (count < 0) {
        note_error(input, findings, input->folder, errno);
    }
    for (int i = 0; i < count; i++) {
        char path[sizeof input->folder + sizeof entries[i]->d_name];
        snprintf(path, sizeof path, "%s/%s", input->folder, entries[i]->d_name);
        int number = (int)strtol(entries[i]->d_name + strlen("event"), NULL, 10);
        note_error(input, findings, path, open_node(input, path, number));
        free(entries[i]);
    }
    free(entries);
    retry_grabs(input, findings);
    if (just_changed && !input->was_denied) {
        findings[DENIED].text[0] = '\0';
    }
    input->was_denied = findings[DENIED].text[0];
    pthread_mutex_lock(&input->problems_lock);
    memcpy(input->problems, findings, sizeof findings);
    pthread_mutex_unlock(&input->problems_lock);
    return just_changed ? 0 : input_problems(input, findings) ? RETRY_INTERVAL : IDLE_INTERVAL;
}

// True if a slot came free.
static bool serve_slots(input_t *input) {
    bool freed = false;
    for (input_slot_t *slot = input->slots; slot < input->slots + DEVICE_LIMIT; slot++) {
        uint32_t rumble = atomic_exchange(&slot->rumble, 0);
        if (slot->state == SLOT_GONE) {
            evdev_close(&slot->node);
            slot->state = SLOT_FREE;
            freed = true;
        } else if (rumble && slot->state == SLOT_READING) {
            evdev_rumble(&slot->node, (uint16_t)(rumble >> 16), (uint16_t)rumble);
        }
    }
    return freed;
}

int64_t input_scan(void *context, int64_t now, bool announced) {
    input_t *input = context;
    input->announced_at = announced ? now : input->announced_at;
    if (serve_slots(input) || announced || now >= input->scan_due) {
        input->scan_due = now + scan_folder(input, now - input->announced_at < UDEV_PATIENCE);
    }
    return input->scan_due;
}
