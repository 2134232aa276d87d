// Runs in the guest and does what tests/vm/rig/agent.py asks over a virtio serial port.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUN, START, POLL, PUT, GET };
enum { STILL_RUNNING = -1, SIGNALLED = 128 };

// Followed by `text` (a command or a path) and `data`. A reply has the same shape: its number is a
// status, a pid or an errno, its text standard output and its data standard error.
typedef struct {
    int32_t verb, number, text_size, data_size;
} header_t;

typedef struct {
    char *bytes;
    int32_t size;
} block_t;

static int port;

static void require(bool condition, const char *what) {
    if (!condition) {
        perror(what);
        exit(1);
    }
}

static bool write_all(int fd, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(fd, (const char *)bytes + done, size - done);
        if (wrote < 0) {
            return false;
        }
        done += (size_t)wrote;
    }
    return true;
}

static void receive(void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = read(port, (char *)bytes + done, size - done);
        require(got >= 0, "read");
        if (got == 0) {
            usleep(10000); // the host is not connected yet
        }
        done += (size_t)got;
    }
}

static block_t receive_block(int32_t size) {
    block_t block = {calloc((size_t)size + 1, 1), size};
    require(block.bytes, "calloc");
    receive(block.bytes, (size_t)size);
    return block;
}

static block_t read_and_close(int fd) {
    enum { CHUNK = 1 << 18 };
    block_t block = {0};
    lseek(fd, 0, SEEK_SET);
    for (ssize_t got = 1; got > 0;) {
        char *larger = realloc(block.bytes, (size_t)block.size + CHUNK);
        require(larger, "realloc");
        block.bytes = larger;
        got = read(fd, block.bytes + block.size, CHUNK);
        block.size += got > 0 ? (int32_t)got : 0;
    }
    close(fd);
    return block;
}

static void reply(int32_t number, block_t text, block_t data) {
    header_t header = {0, number, text.size, data.size};
    require(write_all(port, &header, sizeof header) &&
                write_all(port, text.bytes, (size_t)text.size) &&
                write_all(port, data.bytes, (size_t)data.size),
            "write");
    free(text.bytes);
    free(data.bytes);
}

static void reply_number(int32_t number) {
    reply(number, (block_t){0}, (block_t){0});
}

static pid_t spawn(const char *command, const int streams[3]) {
    pid_t pid = fork();
    require(pid >= 0, "fork");
    if (pid == 0) {
        setsid();
        signal(SIGPIPE, SIG_DFL);
        for (int i = 0; streams && i < 3; i++) {
            dup2(streams[i], i);
        }
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return pid;
}

static int32_t status_of(pid_t pid, int flags) {
    int status;
    if (waitpid(pid, &status, flags) != pid) {
        return STILL_RUNNING;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

// Files in memory, not pipes, so that a child left in the background holds nothing up.
static void run(const char *command, block_t input, int seconds) {
    int streams[3];
    for (int i = 0; i < 3; i++) {
        streams[i] = memfd_create("stream", MFD_CLOEXEC);
    }
    require(write_all(streams[0], input.bytes, (size_t)input.size), "input");
    lseek(streams[0], 0, SEEK_SET);
    pid_t pid = spawn(command, streams);
    struct pollfd ended = {.fd = (int)syscall(SYS_pidfd_open, pid, 0), .events = POLLIN};
    bool late = poll(&ended, 1, seconds * 1000) == 0;
    if (late) {
        kill(-pid, SIGKILL);
    }
    int32_t status = status_of(pid, 0);
    close(ended.fd);
    close(streams[0]);
    reply(late ? STILL_RUNNING : status, read_and_close(streams[1]), read_and_close(streams[2]));
}

// Without O_NONBLOCK, opening the pipe of a program that has ended would wait for ever.
static void put(const char *path, block_t data) {
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK, 0644);
    bool done =
        fd >= 0 && fcntl(fd, F_SETFL, 0) == 0 && write_all(fd, data.bytes, (size_t)data.size);
    int error = done ? 0 : errno;
    if (fd >= 0) {
        close(fd);
    }
    reply_number(error);
}

static void get(const char *path) {
    int fd = open(path, O_RDONLY);
    if (fd < 0) {
        reply_number(errno);
    } else {
        reply(0, read_and_close(fd), (block_t){0});
    }
}

static void serve(void) {
    header_t request;
    receive(&request, sizeof request);
    block_t text = receive_block(request.text_size);
    block_t data = receive_block(request.data_size);
    switch (request.verb) {
    case RUN:
        run(text.bytes, data, request.number);
        break;
    case START:
        reply_number(spawn(text.bytes, NULL));
        break;
    case POLL:
        reply_number(status_of(request.number, WNOHANG));
        break;
    case PUT:
        put(text.bytes, data);
        break;
    default:
        get(text.bytes);
    }
    free(text.bytes);
    free(data.bytes);
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: agent PORT");
    signal(SIGPIPE, SIG_IGN);
    port = open(argv[1], O_RDWR | O_CLOEXEC);
    require(port >= 0, argv[1]);
    reply_number(0); // tells the host that the guest is up
    for (;;) {
        serve();
    }
}
