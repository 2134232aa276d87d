// The system calls that lead to the simulated devices. Time passes only when the program sleeps.
#include "platform/system/clock.h"
#include "tests/support/check.h"
#include "tests/unit/simulated_display/kernel.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// Far above any real descriptor. The remainder by DEVICES says which device it is.
enum { FIRST_FD = 1 << 20, DEVICES = SIM_CARDS + 1, FRAMEBUFFER = SIM_CARDS };

sim_t sim;

int __real_open64(const char *path, int flags, ...);
int __real_close(int fd);
ssize_t __real_read(int fd, void *bytes, size_t size);
void *__real_mmap64(void *at, size_t size, int protection, int flags, int fd, off_t offset);
int __wrap_open64(const char *path, int flags, int mode);
int __wrap_close(int fd);
ssize_t __wrap_read(int fd, void *bytes, size_t size);
void *__wrap_mmap64(void *at, size_t size, int protection, int flags, int fd, off_t offset);
int __wrap_poll(struct pollfd *sources, nfds_t count, int milliseconds);
int64_t __wrap_clock_now(void);
int __wrap_clock_nanosleep(clockid_t clock, int flags, const struct timespec *until,
                           struct timespec *left);

static int result(int error) {
    errno = error;
    return error ? -1 : 0;
}

static sim_card_t *card_of(int fd) {
    return fd % DEVICES == FRAMEBUFFER ? NULL : &sim.cards[fd % DEVICES];
}

static int open_device(int device, bool present, bool forbidden) {
    static int opened;
    if (!present || forbidden) {
        return result(present ? EACCES : ENOENT);
    }
    int fd = FIRST_FD + DEVICES * opened++ + device;
    sim_card_t *card = card_of(fd);
    if (card && !card->held && !card->master) {
        card->master = fd;
    }
    sim.descriptors++;
    return fd;
}

int __wrap_open64(const char *path, int flags, int mode) {
    static const char cards[] = "/dev/dri/card";
    if (strncmp(path, "/dev/fb", 7) == 0) {
        return open_device(FRAMEBUFFER,
                           sim.framebuffer.present && path[7] - '0' == sim.framebuffer.number,
                           sim.framebuffer.forbidden);
    }
    if (strncmp(path, cards, strlen(cards)) != 0) {
        return __real_open64(path, flags, mode);
    }
    int number = (int)strtol(path + strlen(cards), NULL, 10);
    return number < SIM_CARDS
               ? open_device(number, sim.cards[number].present, sim.cards[number].forbidden)
               : result(ENOENT);
}

int __wrap_close(int fd) {
    if (fd < FIRST_FD) {
        return __real_close(fd);
    }
    sim_card_t *card = card_of(fd);
    if (card && card->master == fd) {
        card->master = 0;
        // The kernel frees what could not be destroyed because the card had gone.
        for (int index = 0; index < SIM_BUFFERS && !card->present; index++) {
            card->buffers[index].used = false;
        }
    }
    sim.descriptors--;
    return 0;
}

static int framebuffer_ioctl(unsigned long request, void *argument) {
    sim_framebuffer_t *framebuffer = &sim.framebuffer;
    if (request == FBIOGET_VSCREENINFO) {
        *(struct fb_var_screeninfo *)argument = framebuffer->variable;
    } else if (request == FBIOGET_FSCREENINFO) {
        *(struct fb_fix_screeninfo *)argument = framebuffer->fixed;
    } else if (request == FBIOBLANK) {
        framebuffer->blanked = (uintptr_t)argument != FB_BLANK_UNBLANK;
    } else {
        return EINVAL;
    }
    return 0;
}

// Defined outright, not wrapped, so that libdrm's calls come here too.
int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (fd < FIRST_FD) {
        return (int)syscall(SYS_ioctl, fd, request, argument);
    }
    sim_card_t *card = card_of(fd);
    if (!(card ? card->present : sim.framebuffer.present)) {
        return result(ENODEV);
    }
    return result(card ? sim_card_ioctl(card, fd, request, argument)
                       : framebuffer_ioctl(request, argument));
}

void *__wrap_mmap64(void *at, size_t size, int protection, int flags, int fd, off_t offset) {
    if (fd < FIRST_FD) {
        return __real_mmap64(at, size, protection, flags, fd, offset);
    }
    sim_card_t *card = card_of(fd);
    uint8_t **pixels = card ? &card->buffers[offset - 1].pixels : &sim.framebuffer.pixels;
    *pixels = __real_mmap64(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return *pixels;
}

ssize_t __wrap_read(int fd, void *bytes, size_t size) {
    if (fd < FIRST_FD) {
        return __real_read(fd, bytes, size);
    }
    sim_card_t *card = card_of(fd);
    if (!card->flip.framebuffer || card->flip.due > sim.now) {
        return result(EAGAIN);
    }
    card->framebuffer = card->flip.framebuffer;
    card->flip.framebuffer = 0;
    if (card->events_to_lose > 0) {
        card->events_to_lose--;
        return result(EAGAIN);
    }
    int64_t time = card->flip.due;
    struct drm_event_vblank event = {
        .base = {DRM_EVENT_FLIP_COMPLETE, sizeof event},
        .user_data = card->flip.tag,
        .tv_sec = (uint32_t)(time / CLOCK_SECOND),
        .tv_usec = (uint32_t)(time % CLOCK_SECOND / 1000),
        .sequence = card->unpaced ? 0 : (uint32_t)(time / CLOCK_MILLISECOND),
    };
    memcpy(bytes, &event, sizeof event);
    return sizeof event;
}

int __wrap_poll(struct pollfd *sources, nfds_t count, int milliseconds) {
    assert_true(count == 1 && sources->fd >= FIRST_FD && milliseconds > 0);
    const sim_card_t *card = card_of(sources->fd);
    int64_t limit = sim.now + milliseconds * CLOCK_MILLISECOND;
    bool ready = card->flip.framebuffer && card->flip.due <= limit;
    sim.now = ready ? card->flip.due : limit;
    return ready;
}

int64_t __wrap_clock_now(void) {
    return sim.now;
}

int __wrap_clock_nanosleep(clockid_t clock, int flags, const struct timespec *until,
                           struct timespec *left) {
    assert_true(clock == CLOCK_MONOTONIC && flags == TIMER_ABSTIME && !left);
    int64_t time = until->tv_sec * CLOCK_SECOND + until->tv_nsec;
    sim.now = time > sim.now ? time : sim.now;
    return 0;
}
