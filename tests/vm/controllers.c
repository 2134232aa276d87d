// Recreates the controllers of tests/support/specimens.c through uinput. It takes one command a
// line and answers each with "done N" or "failed N", counting from 1. controllers.py drives it.
//
//     plug ID KIND PORT      unplug ID              ID is a number below 64
//     hold ID CONTROL        release ID CONTROL     left right up down a b start coin
//     tap ID CONTROL         both at once: far shorter than a frame
//     key ID CODE VALUE      axis ID CODE VALUE     motion ID CODE VALUE
//     shake ID               what it sends untouched: jitter, and its sensors' readings
//     flood ID               more events than the kernel will queue
//     grab ID 1|0            as another program would; fails if someone else has it
//     follow ID PATH         opens a file that another program is writing
//     await ID PATTERN       reads on in that file until a line matches
//     arrive ID              reads on in file 0 until it names the controller's last node
//
// Each rumble that is played prints "rumble ID STRENGTH MILLISECONDS".
#include "base/count.h"
#include "tests/support/specimens.h"

#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/uinput.h>
#include <poll.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ID_LIMIT = 64, FLOOD_ROUNDS = 300, GLANCE_MILLISECONDS = 5, MOST_GLANCES = 30000 };

typedef struct {
    const specimen_t *specimen; // NULL if unplugged
    struct libevdev_uinput *nodes[SPECIMEN_NODES];
    int grab_fd;
    struct ff_effect effect;
} controller_t;

static controller_t controllers[ID_LIMIT];
static FILE *followed[ID_LIMIT];

static struct libevdev *describe(const device_t *device) {
    struct libevdev *description = libevdev_new();
    libevdev_set_name(description, device->name);
    libevdev_set_id_bustype(description, device->bus);
    libevdev_set_id_vendor(description, device->vendor);
    libevdev_set_id_product(description, device->product);
    libevdev_set_id_version(description, device->version);
    for (int code = 0; code < DEVICE_KEYS; code++) {
        if (device_has_key(device, code)) {
            libevdev_enable_event_code(description, EV_KEY, code, NULL);
        }
        if (code < DEVICE_AXES && device_has_axis(device, code)) {
            const device_axis_t *axis = &device->axis[code];
            struct input_absinfo range = {axis->value, axis->minimum, axis->maximum, axis->fuzz,
                                          axis->flat};
            libevdev_enable_event_code(description, EV_ABS, code, &range);
        }
        if (code < DEVICE_MOTIONS && device_has_motion(device, code)) {
            libevdev_enable_event_code(description, EV_REL, code, NULL);
        }
        if (code < INPUT_PROP_CNT && device_has_property(device, code)) {
            libevdev_enable_property(description, code);
        }
    }
    if (device->rumbles) {
        libevdev_enable_event_code(description, EV_FF, FF_RUMBLE, NULL);
    }
    return description;
}

// uinput cannot give a serial number, so that stands in for the port.
static bool create_node(const device_t *device, bool pushes_back, struct libevdev_uinput **node) {
    int fd = open("/dev/uinput", O_RDWR | O_NONBLOCK);
    struct libevdev *description = describe(device);
    if (pushes_back) {
        libevdev_enable_event_code(description, EV_FF, FF_CONSTANT, NULL);
        libevdev_enable_event_code(description, EV_FF, FF_PERIODIC, NULL);
    }
    bool created = fd >= 0 &&
                   ioctl(fd, UI_SET_PHYS, device->uniq[0] ? device->uniq : device->phys) == 0 &&
                   libevdev_uinput_create_from_device(description, fd, node) == 0;
    libevdev_free(description);
    return created;
}

static bool plug(controller_t *controller, const char *kind, int port) {
    const specimen_t *specimen = specimen_find(kind);
    if (!specimen || controller->specimen) {
        return false;
    }
    *controller = (controller_t){.grab_fd = -1};
    for (int node = 0; node < specimen_node_count(specimen); node++) {
        device_t device = specimen_device(specimen, node, port);
        if (!create_node(&device, specimen->nodes[node].pushes_back, &controller->nodes[node])) {
            return false;
        }
    }
    controller->specimen = specimen;
    return true;
}

static bool grab(controller_t *controller, bool wanted) {
    if (controller->grab_fd >= 0) {
        close(controller->grab_fd);
    }
    const char *path = libevdev_uinput_get_devnode(controller->nodes[0]);
    controller->grab_fd = wanted && path ? open(path, O_RDONLY) : -1;
    return !wanted || ioctl(controller->grab_fd, EVIOCGRAB, 1UL) == 0;
}

static bool unplug(controller_t *controller) {
    grab(controller, false);
    for (int node = 0; node < specimen_node_count(controller->specimen); node++) {
        int fd = libevdev_uinput_get_fd(controller->nodes[node]);
        libevdev_uinput_destroy(controller->nodes[node]);
        close(fd);
    }
    controller->specimen = NULL;
    return true;
}

static bool send_signal(const controller_t *controller, int node, signal_t signal) {
    static const unsigned types[] = {
        [DEVICE_KEY] = EV_KEY, [DEVICE_AXIS] = EV_ABS, [DEVICE_MOTION] = EV_REL};
    const struct libevdev_uinput *target = controller->nodes[node];
    return libevdev_uinput_write_event(target, types[signal.kind], signal.code, signal.value) ==
               0 &&
           libevdev_uinput_write_event(target, EV_SYN, SYN_REPORT, 0) == 0;
}

static bool work(const controller_t *controller, const char *name, bool press, bool release) {
    static const char *const names[CONTROL_COUNT] = {"left", "right", "up",    "down",
                                                     "a",    "b",     "start", "coin"};
    const specimen_t *specimen = controller->specimen;
    for (control_t control = 0; control < CONTROL_COUNT; control++) {
        if (strcmp(name, names[control]) == 0 && specimen_has(specimen, control)) {
            return (!press || send_signal(controller, 0, specimen->controls[control])) &&
                   (!release || send_signal(controller, 0, specimen_release(specimen, control)));
        }
    }
    return false;
}

// Axes wander by a fiftieth of their range, but wide ones by less, and sensors by half of it. They
// are left off centre, so that a program which only samples them still meets the error.
static bool shake(const controller_t *controller, int rounds) {
    bool sent = true;
    for (int node = 0; node < specimen_node_count(controller->specimen); node++) {
        const specimen_node_t *part = &controller->specimen->nodes[node];
        for (const specimen_axis_t *axis = part->axes; axis->maximum; axis++) {
            int32_t range = axis->maximum - axis->minimum;
            int32_t step = part->properties ? range / 2 : range > 1023 ? range / 1000 : range / 50;
            for (int round = 0; round < 2 * rounds; round++) {
                int32_t value = axis->rest + (round % 2) * (axis->rest > 128 ? -step : step);
                sent &= send_signal(controller, node, (signal_t){DEVICE_AXIS, axis->code, value});
            }
        }
    }
    return sent;
}

static void answer_rumble(controller_t *controller, int fd) {
    struct input_event event;
    while (read(fd, &event, sizeof event) == sizeof event) {
        if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
            struct uinput_ff_upload upload = {.request_id = (uint32_t)event.value};
            ioctl(fd, UI_BEGIN_FF_UPLOAD, &upload);
            controller->effect = upload.effect;
            ioctl(fd, UI_END_FF_UPLOAD, &upload);
        } else if (event.type == EV_UINPUT && event.code == UI_FF_ERASE) {
            struct uinput_ff_erase erase = {.request_id = (uint32_t)event.value};
            ioctl(fd, UI_BEGIN_FF_ERASE, &erase);
            ioctl(fd, UI_END_FF_ERASE, &erase);
        } else if (event.type == EV_FF && event.code == controller->effect.id && event.value) {
            printf("rumble %d %d %d\n", (int)(controller - controllers),
                   controller->effect.u.rumble.strong_magnitude, controller->effect.replay.length);
        }
    }
}

// Answers rumbles until `fd` can be read, which gives true, or for a time.
static bool serve(int fd, int milliseconds) {
    struct pollfd waits[ID_LIMIT + 1] = {[ID_LIMIT] = {fd, POLLIN}};
    for (int id = 0; id < ID_LIMIT; id++) {
        const controller_t *controller = &controllers[id];
        waits[id] = (struct pollfd){
            controller->specimen ? libevdev_uinput_get_fd(controller->nodes[0]) : -1, POLLIN};
    }
    poll(waits, COUNT_OF(waits), milliseconds);
    for (int id = 0; id < ID_LIMIT; id++) {
        if (waits[id].revents) {
            answer_rumble(&controllers[id], waits[id].fd);
        }
    }
    return waits[ID_LIMIT].revents;
}

static bool follow(FILE **file, const char *path) {
    if (*file) {
        fclose(*file);
    }
    *file = fopen(path, "r");
    return *file;
}

static bool read_line(FILE *file, char *line, size_t size) {
    line[0] = '\0';
    for (int glances = 0; glances < MOST_GLANCES && !strchr(line, '\n');) {
        size_t length = strlen(line) % (size - 1); // the start of an overlong line is dropped
        if (!fgets(line + length, (int)(size - length), file)) {
            clearerr(file);
            serve(-1, GLANCE_MILLISECONDS);
            glances++;
        }
    }
    return strchr(line, '\n');
}

static bool await(FILE *file, const char *pattern) {
    regex_t wanted;
    if (!file || regcomp(&wanted, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0) {
        return false;
    }
    bool found = false;
    for (char line[1024]; !found && read_line(file, line, sizeof line);) {
        found = regexec(&wanted, line, 0, NULL, 0) == 0;
    }
    regfree(&wanted);
    return found;
}

static bool arrive(const controller_t *controller) {
    int last = specimen_node_count(controller->specimen) - 1;
    const char *path = libevdev_uinput_get_devnode(controller->nodes[last]);
    char pattern[32];
    snprintf(pattern, sizeof pattern, "\\(%s\\)", path ? basename(path) : "");
    return path && await(followed[0], pattern);
}

static int number(const char *word) {
    return (int)strtol(word, NULL, 10);
}

static bool obey_plugged(controller_t *controller, const char *verb, const char *first,
                         const char *second) {
    static const char *const kinds[] = {
        [DEVICE_KEY] = "key", [DEVICE_AXIS] = "axis", [DEVICE_MOTION] = "motion"};
    for (device_event_kind_t kind = 0; kind <= DEVICE_MOTION; kind++) {
        if (strcmp(verb, kinds[kind]) == 0) {
            return send_signal(controller, 0, (signal_t){kind, number(first), number(second)});
        }
    }
    bool tap = strcmp(verb, "tap") == 0, hold = strcmp(verb, "hold") == 0;
    if (tap || hold || strcmp(verb, "release") == 0) {
        return work(controller, first, tap || hold, !hold);
    }
    if (strcmp(verb, "shake") == 0 || strcmp(verb, "flood") == 0) {
        return shake(controller, verb[0] == 'f' ? FLOOD_ROUNDS : 2);
    }
    if (strcmp(verb, "arrive") == 0) {
        return arrive(controller);
    }
    return strcmp(verb, "grab") == 0 ? grab(controller, number(first))
                                     : strcmp(verb, "unplug") == 0 && unplug(controller);
}

static bool obey(const char *line) {
    char verb[16], word[16], rest[128] = "", first[32] = "", second[16] = "";
    int id = sscanf(line, "%15s %15s %127[^\n]", verb, word, rest) < 2 ? -1 : number(word);
    if (id < 0 || id >= ID_LIMIT) {
        return false;
    }
    if (strcmp(verb, "follow") == 0) {
        return follow(&followed[id], rest);
    }
    if (strcmp(verb, "await") == 0) {
        return await(followed[id], rest);
    }
    sscanf(rest, "%31s %15s", first, second);
    controller_t *controller = &controllers[id];
    return strcmp(verb, "plug") == 0
               ? plug(controller, first, number(second))
               : controller->specimen && obey_plugged(controller, verb, first, second);
}

int main(void) {
    setvbuf(stdin, NULL, _IONBF, 0); // or poll would not see lines that stdio had taken
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int commands = 0;;) {
        char line[160];
        if (serve(STDIN_FILENO, -1)) {
            if (!fgets(line, sizeof line, stdin)) {
                return 0;
            }
            printf("%s %d\n", obey(line) ? "done" : "failed", ++commands);
        }
    }
}
