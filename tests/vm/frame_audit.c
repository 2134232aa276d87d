// Runs the real arcade, with seeded presses in the menus and bots in the game, and audits its frame
// thread: allocations, system calls that could wait for a disk, the spread of frame times, and the
// peak memory of the process. It runs on the host (`make measure-play`) and in the virtual cabinet.
//
//     frame_audit memory|drm GAME FRAMES CONFIG STATE
//
// CONFIG should offer only GAME, and give a flock size.
// Prints one JSON object. Fails if there was any such allocation or call.
#include "app/arcade.h"
#include "base/count.h"
#include "cli/output.h"
#include "platform/system/clock.h"

#include <linux/input-event-codes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_FRAMES = 1 << 16, SYSCALL_STOP = SIGTRAP | 0x80 };
enum { MENU_PRESS_FRAMES = 15, GAME_PRESS_FRAMES = 600, PACED_FRAMES = 300 };
// The pacer begins by giving each frame a whole refresh, and takes this long to forget that.
enum { SETTLING_FRAMES = 600 };

// Shared between the arcade's process and the one that traces it.
static volatile struct {
    bool counting;
    int allocations, disk_calls, scenes, trackers;
    double median_ms, slow_ms, slowest_ms, lead_ms;
} * tally;

static _Thread_local bool is_frame_thread;

static void count_allocation(void) {
    if (is_frame_thread && tally->counting) {
        tally->allocations++;
    }
}

// Defining these replaces them for the C library and every other library too.
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void *malloc(size_t size) {
    count_allocation();
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    count_allocation();
    return __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    count_allocation();
    return __libc_realloc(old, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    count_allocation();
    return __libc_memalign(alignment, size);
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    *result = aligned_alloc(alignment, size);
    return *result == NULL;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// Every call counts unless it is known to be harmless.
static bool could_touch_a_disk(pid_t pid, const struct __ptrace_syscall_info *call) {
    char path[64];
    struct stat status;
    switch (call->entry.nr) {
#ifdef SYS_poll
    case SYS_poll:
#endif
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
    case SYS_ppoll:
    case SYS_futex:
    case SYS_sched_yield:
    case SYS_clock_gettime:
    case SYS_clock_nanosleep:
    case SYS_sendto:
        return false;
    case SYS_read:
    case SYS_write:
    case SYS_ioctl:
        snprintf(path, sizeof path, "/proc/%d/fd/%d", pid, (int)call->entry.args[0]);
        return call->entry.args[0] <= STDERR_FILENO || stat(path, &status) != 0 ||
               S_ISREG(status.st_mode) || S_ISBLK(status.st_mode);
    default:
        return true;
    }
}

// Follows the child's first thread alone. Returns its wait status.
static int trace(pid_t pid, struct rusage *usage) {
    int status = -1;
    while (wait4(pid, &status, 0, usage) == pid && WIFSTOPPED(status)) {
        long number = WSTOPSIG(status);
        struct __ptrace_syscall_info call = {0};
        if (number == SIGSTOP) {
            ptrace(PTRACE_SETOPTIONS, pid, 0, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
        } else if (number == SYSCALL_STOP && tally->counting &&
                   ptrace(PTRACE_GET_SYSCALL_INFO, pid, sizeof call, &call) > 0 &&
                   call.op == PTRACE_SYSCALL_INFO_ENTRY && could_touch_a_disk(pid, &call) &&
                   tally->disk_calls++ > 0) {
            fprintf(stderr, "the frame thread made system call %d\n", (int)call.entry.nr);
        }
        ptrace(PTRACE_SYSCALL, pid, 0, number == SIGSTOP || number == SYSCALL_STOP ? 0 : number);
    }
    return status;
}

static const game_t *real_game;
static bot_t bots[SEAT_COUNT];

static game_options_t with_whole_flock(const game_options_t *options) {
    game_options_t whole = *options;
    whole.hold_flock = whole.trackers > 0;
    return whole;
}

static size_t memory_for_whole_flock(const game_options_t *options) {
    game_options_t whole = with_whole_flock(options);
    return real_game->memory(&whole);
}

static void *start_with_whole_flock(const game_options_t *options, const game_host_t *host,
                                    arena_t *arena) {
    static game_options_t whole;
    whole = with_whole_flock(options);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bots[seat] = games_bot(BOT_CLUMSY, options->seed, seat);
    }
    return real_game->start(&whole, host, arena);
}

static void tick_by_bots(void *game, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    controls_t controls[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats[seat].buttons & BUTTON_SEATED) {
            controls[seat] = games_bot_controls(real_game, game, seat, &bots[seat]);
        }
    }
    real_game->tick(game, controls, events);
    tally->trackers = int_max(tally->trackers, real_game->status(game).trackers);
}

__typeof__(cabinet_create) __real_cabinet_create, __wrap_cabinet_create;

// Has the audited game played by bots, with its flock at full size throughout.
cabinet_t *__wrap_cabinet_create(const cabinet_setup_t *setup) {
    static game_t game;
    game = *real_game;
    game.trackers = setup->settings.flock_size;
    game.memory = memory_for_whole_flock;
    game.start = start_with_whole_flock;
    game.tick = tick_by_bots;
    cabinet_setup_t changed = *setup;
    for (int i = 0; i < changed.game_count; i++) {
        changed.games[i] = changed.games[i] == real_game ? &game : changed.games[i];
    }
    return __real_cabinet_create(&changed);
}

// In a game it only feeds in coins, which causes saves and shows that someone is there.
static void press_a_key(arcade_t *arcade, rng_t *rng, int frame) {
    static const int keys[] = {KEY_5, KEY_5, KEY_1,    KEY_2,     KEY_3,
                               KEY_4, KEY_Z, KEY_DOWN, KEY_RIGHT, KEY_RIGHT};
    bool in_game = strcmp(cabinet_screen(arcade->cabinet), "play") == 0;
    if (frame % (in_game ? GAME_PRESS_FRAMES : MENU_PRESS_FRAMES) == 0) {
        int code = in_game ? KEY_5 : keys[rng_below(rng, COUNT_OF(keys))];
        panel_window_key(arcade->panel, code, true, frame * CLOCK_SECOND / 60);
        panel_window_key(arcade->panel, code, false, frame * CLOCK_SECOND / 60);
    }
}

static int compare_times(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void play(arcade_t *arcade, int frames) {
    static float times[MOST_FRAMES];
    bool paced = arcade->options.display != DISPLAY_MEMORY;
    rng_t rng = rng_seed(1, 1);
    tally->counting = true;
    // One of each, to show that they would be noticed.
    void *volatile probe = malloc(1);
    free(probe);
    if (access("/", F_OK) != 0) {
        abort();
    }
    while (!arcade->loaded) {
        arcade_frame(arcade, video_wait(&arcade->video));
    }
    for (int frame = 0; frame < frames; frame++) {
        press_a_key(arcade, &rng, frame);
        const char *scene = cabinet_screen(arcade->cabinet);
        bool loading = strcmp(scene, "ready") == 0; // which would time out at full speed
        if (paced || loading) {
            video_wait(&arcade->video);
        }
        int64_t began = clock_thread();
        arcade_frame(arcade, (pacer_frame_t){.ticks = 1});
        times[frame] = (float)(clock_thread() - began) / CLOCK_MILLISECOND;
        tally->scenes += strcmp(scene, cabinet_screen(arcade->cabinet)) != 0;
    }
    tally->counting = false;
    qsort(times, (size_t)frames, sizeof *times, compare_times);
    tally->median_ms = times[frames / 2];
    tally->slow_ms = times[frames * 999 / 1000];
    tally->slowest_ms = times[frames - 1];
}

// How long before its refresh a frame reads the controls.
static void measure_lead(arcade_t *arcade) {
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        arcade_frame(arcade, video_wait(&arcade->video));
    }
    float leads[PACED_FRAMES];
    for (int frame = 0; frame < PACED_FRAMES; frame++) {
        pacer_frame_t next = video_wait(&arcade->video);
        leads[frame] = (float)(arcade->video.pacer.deadline - clock_now()) / CLOCK_MILLISECOND;
        arcade_frame(arcade, next);
    }
    qsort(leads, PACED_FRAMES, sizeof *leads, compare_times);
    tally->lead_ms = leads[PACED_FRAMES / 2];
}

static int run_arcade(const arcade_options_t *options, int frames) {
    if (ptrace(PTRACE_TRACEME, 0, 0, 0) != 0) {
        perror("frame_audit: ptrace");
        return 1;
    }
    raise(SIGSTOP);
    is_frame_thread = true;
    fault_t fault;
    arcade_t *arcade = arcade_open(options, &fault);
    if (!arcade) {
        return output_fault(&fault, false);
    }
    play(arcade, frames);
    if (options->display == DISPLAY_MEMORY) {
        measure_lead(arcade);
    }
    arcade_close(arcade);
    return 0;
}

static void print_figures(const struct rusage *usage) {
    json_t *json = json_object();
    json_add_integer(json, "allocations", tally->allocations - 1);
    json_add_integer(json, "disk_calls", tally->disk_calls - 1);
    json_add_integer(json, "scene_changes", tally->scenes);
    json_add_integer(json, "trackers", tally->trackers);
    json_add_number(json, "lead_ms", tally->lead_ms);
    json_add_number(json, "median_ms", tally->median_ms);
    json_add_number(json, "p999_ms", tally->slow_ms);
    json_add_number(json, "slowest_ms", tally->slowest_ms);
    json_add_number(json, "peak_mb", (double)usage->ru_maxrss / 1024);
    output_json(json);
}

int main(int argc, char **argv) {
    long frames = argc == 6 ? strtol(argv[3], NULL, 10) : 0;
    tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (frames < 1 || frames > MOST_FRAMES || !games_find(argv[2]) || tally == MAP_FAILED) {
        fputs("usage: frame_audit memory|drm GAME FRAMES CONFIG STATE\n", stderr);
        return 2;
    }
    real_game = games_find(argv[2]);
    arcade_options_t options = {
        .places = {.config = argv[4], .state = argv[5]},
        .display = strcmp(argv[1], "drm") == 0 ? DISPLAY_DRM : DISPLAY_MEMORY,
        .seed = 1,
    };
    char recording[PATH_MAX];
    snprintf(recording, sizeof recording, "%s/recording.txt", argv[5]);
    options.record = recording;
    pid_t pid = fork();
    if (pid == 0) {
        return run_arcade(&options, (int)frames);
    }
    struct rusage usage = {0};
    if (pid < 0 || trace(pid, &usage) != 0) {
        return 1;
    }
    print_figures(&usage);
    return tally->allocations != 1 || tally->disk_calls != 1;
}
