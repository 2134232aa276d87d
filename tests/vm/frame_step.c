// Holds a running `omnibus play` at the moment when it wakes to make a frame, and lets it make one
// page flip for each line of standard input. Each time that it is held, prints "flips N".
//
//     frame_step PID
//
// The program runs on when this one ends.
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <xf86drm.h>

enum { SYSCALL_STOP = SIGTRAP | 0x80 };

typedef struct __ptrace_syscall_info call_t;

static bool next_stop(pid_t pid, call_t *call) {
    int status;
    for (long pending = 0;;) {
        if (ptrace(PTRACE_SYSCALL, pid, 0, pending) != 0 || waitpid(pid, &status, __WALL) != pid ||
            !WIFSTOPPED(status)) {
            return false;
        }
        if (WSTOPSIG(status) == SYSCALL_STOP) {
            return ptrace(PTRACE_GET_SYSCALL_INFO, pid, sizeof *call, call) > 0;
        }
        pending = WSTOPSIG(status) == SIGTRAP ? 0 : WSTOPSIG(status);
    }
}

static bool is_flip(pid_t pid, const call_t *call) {
    uint32_t request = (uint32_t)call->entry.args[1];
    if (call->entry.nr != SYS_ioctl || request != DRM_IOCTL_MODE_ATOMIC) {
        return call->entry.nr == SYS_ioctl && request == DRM_IOCTL_MODE_PAGE_FLIP;
    }
    long flags = ptrace(PTRACE_PEEKDATA, pid, call->entry.args[2], 0); // its first field
    return !(flags & DRM_MODE_ATOMIC_TEST_ONLY);
}

// Until the first wake after a flip. False if the program has ended.
static bool run_a_frame(pid_t pid, int *flips) {
    int before = *flips;
    for (call_t entry = {0}, call; next_stop(pid, &call);) {
        if (call.op == PTRACE_SYSCALL_INFO_ENTRY) {
            entry = call;
        } else if (is_flip(pid, &entry) && !call.exit.is_error) {
            ++*flips;
        } else if (entry.entry.nr == SYS_clock_nanosleep && *flips > before) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    pid_t pid = argc == 2 ? (pid_t)strtol(argv[1], NULL, 10) : 0;
    if (ptrace(PTRACE_SEIZE, pid, 0, PTRACE_O_TRACESYSGOOD) != 0 ||
        ptrace(PTRACE_INTERRUPT, pid, 0, 0) != 0 || waitpid(pid, NULL, __WALL) != pid) {
        perror("frame_step PID");
        return 1;
    }
    char line[16];
    for (int flips = 0; run_a_frame(pid, &flips);) {
        printf("flips %d\n", flips);
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) {
            return 0;
        }
    }
    return 1;
}
