// Times how long a picture takes to become a track, against libpng's decoding of it alone, and
// measures the memory. Fails if a 4096 x 4096 picture misses either target.
#include "app/track_library.h"
#include "base/count.h"
#include "platform/image/png.h"
#include "tests/support/track_maker.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 5, TARGET_SIDE = 4096, TARGET_RATIO = 5, TARGET_MEGABYTES = 160 };

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void require(bool done, const fault_t *fault) {
    if (!done) {
        fprintf(stderr, "%s\n", fault->text);
        exit(1);
    }
}

// A generated circuit, drawn to fit a square and padded with its ground.
static void write_picture(const char *path, maker_paint_t paint, int side) {
    made_track_t made = track_maker_draw(1, MAKER_BLOB, paint, 1);
    float zoom = (float)(side - 1) / (float)int_max(made.picture.width, made.picture.height);
    free(made.picture.pixels);
    image_t drawn = track_maker_draw(1, MAKER_BLOB, paint, zoom).picture;
    uint32_t *square = calloc((size_t)side * (size_t)side, sizeof *square);
    require(square != NULL, &(fault_t){"out of memory"});
    for (int i = 0; i < side * side; i++) {
        int row = int_min(i / side, drawn.height - 1);
        square[i] = drawn.pixels[row * drawn.width + int_min(i % side, drawn.width - 1)];
    }
    fault_t fault;
    require(png_save(path, square, side, side, side, &fault), &fault);
    free(square);
    free(drawn.pixels);
}

// Returns whether the targets were met.
static bool measure(const char *path, const char *name, int side) {
    double decode = 1e9, ready = 1e9;
    for (int run = 0; run < RUNS; run++) {
        fault_t fault;
        image_t picture;
        double start = cpu_milliseconds();
        require(png_load(path, &picture, &fault), &fault);
        double middle = cpu_milliseconds();
        free(picture.pixels);
        decode = middle - start < decode ? middle - start : decode;
        middle = cpu_milliseconds();
        track_t *track = track_library_load(path, NULL, &fault);
        double end = cpu_milliseconds();
        require(track != NULL, &fault);
        track_free(track);
        ready = end - middle < ready ? end - middle : ready;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    long megabytes = usage.ru_maxrss / 1024;
    printf("%-14s %5d %10.1f %9.1f %6.2f %9.1f %8ld\n", name, side, decode, ready, ready / decode,
           ready * 1e6 / side / side, megabytes);
    return side != TARGET_SIDE || (ready <= TARGET_RATIO * decode && megabytes <= TARGET_MEGABYTES);
}

// In the child, returns true. Each step has a process of its own, so that its peak memory is too.
static bool is_child(bool *all_passed) {
    fflush(stdout);
    pid_t child = fork();
    int status = 1;
    if (child > 0) {
        waitpid(child, &status, 0);
    }
    *all_passed &= status == 0;
    return child == 0;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        maker_paint_t paint;
        int side;
    } cases[] = {
        {"grey on green", MAKER_GREY_ON_GREEN, 1024},
        {"grey on green", MAKER_GREY_ON_GREEN, 2048},
        {"grey on green", MAKER_GREY_ON_GREEN, 4096},
        {"blue on sand", MAKER_COLOURED, 4096},
        {"outline", MAKER_OUTLINE, 4096},
        {"noisy", MAKER_NOISY, 4096},
    };
    if (argc != 2) {
        fputs("Usage: bench-track SCRATCH.png\n", stderr);
        return 2;
    }
    puts("picture         side  decode ms  ready ms  ratio  ns/pixel  peak MB");
    bool passed = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (is_child(&passed)) {
            write_picture(argv[1], cases[i].paint, cases[i].side);
            return 0;
        }
        if (is_child(&passed)) {
            return !measure(argv[1], cases[i].name, cases[i].side);
        }
    }
    unlink(argv[1]);
    return !passed;
}
