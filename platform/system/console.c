#include "platform/system/console.h"

#include "base/count.h"
#include "platform/input/input.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static atomic_int console_fd = -1;
static int keyboard_mode_afterwards;

static const int fatal_signals[] = {SIGHUP,  SIGINT, SIGQUIT, SIGILL,  SIGTRAP, SIGABRT,
                                    SIGBUS,  SIGFPE, SIGSEGV, SIGPIPE, SIGTERM, SIGXCPU,
                                    SIGXFSZ, SIGSYS, SIGALRM, SIGUSR1, SIGUSR2};

void console_restore(void) {
    int fd = atomic_exchange(&console_fd, -1);
    if (fd >= 0) {
        tcflush(fd, TCIFLUSH);
        ioctl(fd, KDSKBMODE, (unsigned long)keyboard_mode_afterwards);
        ioctl(fd, KDSETMODE, (unsigned long)KD_TEXT);
        close(fd);
    }
}

// The handler is used once, so the signal raised again ends the program as it would have.
static void restore_and_die(int signal_number) {
    console_restore();
    raise(signal_number);
}

static void restore_at_any_end(void) {
    static bool arranged;
    if (arranged) {
        return;
    }
    arranged = true;
    atexit(console_restore);
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action = (struct sigaction){.sa_handler = restore_and_die, .sa_flags = SA_RESETHAND};
            sigaction(fatal_signals[i], &action, NULL);
        }
    }
}

// A desktop manages its terminal's switching itself, and would not survive our restoring it.
static bool is_free_console(int fd, int *keyboard_mode) {
    struct vt_mode switching;
    if (ioctl(fd, KDGKBMODE, keyboard_mode) != 0 || ioctl(fd, VT_GETMODE, &switching) != 0) {
        return false;
    }
    errno = EBUSY;
    return switching.mode == VT_AUTO;
}

// The controlling terminal covers a redirected standard input, and tty0 a start over ssh.
static int open_console(int *keyboard_mode) {
    static const char *const paths[] = {NULL, "/dev/tty", "/dev/tty0"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        int fd = paths[i] ? open(paths[i], O_RDWR | O_NOCTTY | O_CLOEXEC)
                          : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
        if (fd >= 0 && is_free_console(fd, keyboard_mode)) {
            return fd;
        }
        if (fd >= 0) {
            close(fd);
        }
    }
    return -1;
}

static bool console_fault(fault_t *fault, int error) {
    return fault_set(fault,
                     "Cannot mute the text console: %s. Keyboards are still grabbed. Start Omnibus "
                     "at the machine's own console, or as a cabinet, to mute it too.",
                     strerror(error));
}

static bool can_read_every_keyboard(void) {
    glob_t nodes;
    bool readable = glob(INPUT_FOLDER "/event*", 0, NULL, &nodes) == 0;
    for (size_t i = 0; readable && i < nodes.gl_pathc; i++) {
        readable = access(nodes.gl_pathv[i], R_OK) == 0;
    }
    globfree(&nodes);
    return readable;
}

bool console_take(bool stay_muted, fault_t *fault) {
    console_restore();
    int keyboard_mode;
    int fd = open_console(&keyboard_mode);
    if (fd < 0) {
        return console_fault(fault, errno);
    }
    // If it is off already, a run before this one was killed, and left it so.
    keyboard_mode_afterwards = stay_muted               ? K_OFF
                               : keyboard_mode == K_OFF ? K_UNICODE
                                                        : keyboard_mode;
    restore_at_any_end();
    console_fd = fd;
    bool mute = stay_muted || can_read_every_keyboard();
    if (!mute) {
        signal(SIGTSTP, SIG_IGN); // Ctrl+Z would leave the shell behind a frozen picture
    }
    if (ioctl(fd, KDSKBMODE, (unsigned long)(mute ? K_OFF : keyboard_mode_afterwards)) != 0 ||
        ioctl(fd, KDSETMODE, (unsigned long)KD_GRAPHICS) != 0) {
        int error = errno;
        console_restore();
        return console_fault(fault, error);
    }
    return true;
}
