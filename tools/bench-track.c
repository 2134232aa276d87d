// Times how long a picture takes to become a track, against its library's decoding of it in full,
// and weighs the memory. Fails if a target is missed.
#include "base/count.h"
#include "platform/image/picture.h"
#include "platform/image/png.h"
#include "tests/support/track_doodle.h"
#include "tests/support/track_maker.h"
#include "tests/support/track_photo.h"

#include <jpeglib.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 5, TARGET_MEGABYTES = 96, PHOTO_QUALITY = 92 };

typedef struct {
    const char *name;
    bool is_photo;
    int kind; // a doodle_kind_t for a photograph, or else a maker_paint_t
    int width, height;
    float target; // for the ratio; 0 for none
} bench_case_t;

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

static image_t draw(const bench_case_t *bench, float zoom) {
    if (!bench->is_photo) {
        return track_maker_draw(1, MAKER_BLOB, (maker_paint_t)bench->kind, zoom).picture;
    }
    true_route_t route;
    image_t drawn = track_doodle((doodle_kind_t)bench->kind, 1, &route);
    image_t photo = track_photo_of_sheet(drawn, 1, zoom, &route).image;
    free(drawn.pixels);
    return photo;
}

// Drawn to fit the size, and padded with its last row and column.
static void write_picture(const char *path, const bench_case_t *bench) {
    image_t drawn = draw(bench, 1), out = {NULL, bench->width, bench->height};
    free(drawn.pixels);
    drawn = draw(bench, float_min((float)out.width / (float)drawn.width,
                                  (float)out.height / (float)drawn.height));
    out.pixels = malloc(sizeof(uint32_t) * (size_t)(out.width * out.height));
    require(out.pixels != NULL, &(fault_t){"out of memory"});
    for (int i = 0; i < out.width * out.height; i++) {
        int row = int_min(i / out.width, drawn.height - 1);
        out.pixels[i] = drawn.pixels[row * drawn.width + int_min(i % out.width, drawn.width - 1)];
    }
    fault_t fault;
    if (bench->is_photo) {
        track_photo_save_jpeg(path, out, (track_jpeg_t){PHOTO_QUALITY});
    } else {
        require(png_save(path, out.pixels, out.width, out.height, out.width, &fault), &fault);
    }
    free(out.pixels);
    free(drawn.pixels);
}

// With the library's defaults, into one block, as any viewer would.
static void *decode_jpeg(const char *path) {
    FILE *file = fopen(path, "rbe");
    require(file != NULL, &(fault_t){"the picture has gone"});
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_stdio_src(&jpeg, file);
    jpeg_read_header(&jpeg, TRUE);
    jpeg_start_decompress(&jpeg);
    size_t pitch = 3 * (size_t)jpeg.output_width;
    JSAMPROW pixels = malloc(pitch * jpeg.output_height);
    require(pixels != NULL, &(fault_t){"out of memory"});
    while (jpeg.output_scanline < jpeg.output_height) {
        jpeg_read_scanlines(&jpeg, &(JSAMPROW){pixels + pitch * jpeg.output_scanline}, 1);
    }
    jpeg_destroy_decompress(&jpeg);
    fclose(file);
    return pixels;
}

static double best_time(const char *path, const bench_case_t *bench, bool only_decode) {
    double best = 1e9;
    for (int run = 0; run < RUNS; run++) {
        fault_t fault;
        picture_t picture = {0};
        double start = cpu_milliseconds();
        if (!only_decode) {
            require(picture_load(path, &picture, &fault), &fault);
            track_t *track = track_build_picture(picture, NULL, NULL, &fault);
            require(track != NULL, &fault);
            track_free(track);
        } else if (bench->is_photo) {
            free(decode_jpeg(path));
        } else {
            require(png_load(path, &picture.image, &fault), &fault);
            picture_free(&picture);
        }
        double taken = cpu_milliseconds() - start;
        best = taken < best ? taken : best;
    }
    return best;
}

// Returns whether the targets were met.
static bool measure(const char *path, const bench_case_t *bench) {
    double ready = best_time(path, bench, false);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    long megabytes = usage.ru_maxrss / 1024;
    double decode = best_time(path, bench, true);
    bool met =
        (bench->target == 0 || ready <= bench->target * decode) && megabytes < TARGET_MEGABYTES;
    printf("%-20s %5d x %-5d %9.1f %9.1f %6.2f %8ld%s\n", bench->name, bench->width, bench->height,
           decode, ready, ready / decode, megabytes, met ? "" : "  MISSED");
    return met;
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
    static const bench_case_t cases[] = {
        {"JPEG, crayon", true, DOODLE_CRAYON, 4000, 3000, 2},
        {"JPEG, two edges", true, DOODLE_TWO_EDGES, 4000, 3000, 2},
        {"JPEG, exercise book", true, DOODLE_EXERCISE_BOOK, 4000, 3000, 2},
        {"PNG, grey on green", false, MAKER_GREY_ON_GREEN, 1024, 1024},
        {"PNG, grey on green", false, MAKER_GREY_ON_GREEN, 4096, 4096, 5},
        {"PNG, noisy", false, MAKER_NOISY, 4096, 4096, 5},
        {"PNG, noisy", false, MAKER_NOISY, 8000, 6000, 5},
    };
    if (argc != 2) {
        fputs("Usage: bench-track SCRATCH-FILE\n", stderr);
        return 2;
    }
    puts("picture                  pixels    decode ms  ready ms  ratio  peak MB");
    bool passed = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (is_child(&passed)) {
            write_picture(argv[1], &cases[i]);
            return 0;
        }
        if (is_child(&passed)) {
            return !measure(argv[1], &cases[i]);
        }
    }
    unlink(argv[1]);
    return !passed;
}
