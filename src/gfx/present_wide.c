// These loops only move and mask whole pixels, so the compilers' own vector types say all that is
// needed: a vector built from fixed lanes of others becomes one shuffle on SSE2, AVX2 and NEON.
#include "gfx/present_wide.h"

#include <stddef.h>

#ifdef WIDE_AVX2
#define EACH_LANE(lane) lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)
enum { LANES = 8 };
#else
#define EACH_LANE(lane) lane(0), lane(1), lane(2), lane(3)
enum { LANES = 4 };
#endif

#define VECTOR_OF(type, count)                                                                     \
    __attribute__((vector_size(sizeof(type) * (count)), aligned(sizeof(type)), may_alias))
typedef uint32_t lanes_t VECTOR_OF(uint32_t, LANES);
typedef uint16_t half_lanes_t VECTOR_OF(uint16_t, LANES);
typedef uint32_t four_t VECTOR_OF(uint32_t, 4);

#define OPAQUE 0xff000000U
#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { SECOND_LEVEL = 2 }; // of the cache, for __builtin_prefetch
enum { GROUPS = PRESENT_LINE_PIXELS / LANES };

// One of the `scale` vectors that repeating each pixel makes.
ALWAYS_INLINE lanes_t spread(lanes_t pixels, int part, int scale) {
#define SPREAD(lane) pixels[(part * LANES + (lane)) / scale]
    return (lanes_t){EACH_LANE(SPREAD)};
}

// Returns how many pixels it dealt with. `scale` is a constant wherever this is inlined.
ALWAYS_INLINE int enlarge_by(present_rows_t rows, const uint32_t *from, int count,
                             present_ahead_t ahead, int scale) {
    int lines = count / PRESENT_LINE_PIXELS;
    for (int line = 0; line < lines; line++) {
        if (line < ahead.count) {
            __builtin_prefetch(ahead.line + line * ahead.step, 0, SECOND_LEVEL);
        }
        // Loading the whole line first spares an in-order core a wait after each store.
        lanes_t groups[GROUPS];
#pragma GCC unroll 4
        for (int group = 0; group < GROUPS; group++, from += LANES) {
            groups[group] = *(const lanes_t *)from | OPAQUE;
        }
        uint32_t *to = rows.first + line * PRESENT_LINE_PIXELS * scale;
#pragma GCC unroll 4
        for (int row = 0; row < rows.count; row++, to += rows.step) {
#pragma GCC unroll 16
            for (int part = 0; part < GROUPS * scale; part++) {
                ((lanes_t *)to)[part] = spread(groups[part / scale], part % scale, scale);
            }
        }
    }
    return lines * PRESENT_LINE_PIXELS;
}

static void enlarge(present_rows_t rows, const uint32_t *from, int count, int scale,
                    present_ahead_t ahead) {
    // The usual case, from 960x540 to 1080p, has a loop of its own with no count of rows in it.
    int done = scale == 2 && rows.count == 2
                   ? enlarge_by((present_rows_t){rows.first, 2, rows.step}, from, count, ahead, 2)
               : scale == 1 ? enlarge_by(rows, from, count, ahead, 1)
               : scale == 2 ? enlarge_by(rows, from, count, ahead, 2)
               : scale == 3 ? enlarge_by(rows, from, count, ahead, 3)
               : scale == 4 ? enlarge_by(rows, from, count, ahead, 4)
                            : 0;
    for (int row = 0; row < rows.count; row++) {
        uint32_t *to = rows.first + row * rows.step + done * scale;
        for (int x = done; x < count; x++) {
            uint32_t pixel = from[x] | OPAQUE;
            int left = scale;
            for (; left >= 4; left -= 4, to += 4) {
                *(four_t *)to = (four_t){pixel, pixel, pixel, pixel};
            }
            for (; left > 0; left--) {
                *to++ = pixel;
            }
        }
    }
}

// Macros, so that each serves both a vector and a single pixel.
#define DIMMED(pixel) (((pixel) >> 1 & 0x7f7f7fU) + ((pixel) >> 3 & 0x1f1f1fU))
#define CHANNEL(pixel, from_shift, channel)                                                        \
    (((pixel) >> (from_shift)&0xffU) << 8 >> (16 - (channel).bits) << (channel).shift)
#define CONVERTED(pixel, format)                                                                   \
    (CHANNEL(pixel, 16, (format).red) | CHANNEL(pixel, 8, (format).green) |                        \
     CHANNEL(pixel, 0, (format).blue) | ((1U << (format).alpha.bits) - 1) << (format).alpha.shift)

static void dim(uint32_t *to, const uint32_t *from, int count) {
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        *(lanes_t *)(to + x) = DIMMED(*(const lanes_t *)(from + x));
    }
    for (; x < count; x++) {
        to[x] = DIMMED(from[x]);
    }
}

static void convert(void *to, const uint32_t *from, int count, const surface_format_t *wanted) {
    const surface_format_t format = *wanted;
    uint16_t *narrow = to;
    uint32_t *full = to;
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        lanes_t pixels = CONVERTED(*(const lanes_t *)(from + x), format);
        if (format.bytes == 2) {
            *(half_lanes_t *)(narrow + x) = __builtin_convertvector(pixels, half_lanes_t);
        } else {
            *(lanes_t *)(full + x) = pixels;
        }
    }
    for (; x < count; x++) {
        if (format.bytes == 2) {
            narrow[x] = (uint16_t)CONVERTED(from[x], format);
        } else {
            full[x] = CONVERTED(from[x], format);
        }
    }
}

static void reverse_row(uint32_t *to, const uint32_t *from, int count) {
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        lanes_t pixels = *(const lanes_t *)(from + count - LANES - x);
#define MIRROR(lane) pixels[LANES - 1 - (lane)]
        *(lanes_t *)(to + x) = (lanes_t){EACH_LANE(MIRROR)};
    }
    for (; x < count; x++) {
        to[x] = from[count - 1 - x];
    }
}

ALWAYS_INLINE four_t zip(four_t a, four_t b, int half) {
#ifdef __clang__
    return half ? __builtin_shufflevector(a, b, 2, 6, 3, 7)
                : __builtin_shufflevector(a, b, 0, 4, 1, 5);
#else
    return half ? __builtin_shuffle(a, b, (four_t){2, 6, 3, 7})
                : __builtin_shuffle(a, b, (four_t){0, 4, 1, 5});
#endif
}

ALWAYS_INLINE void transpose_block(uint32_t *to, ptrdiff_t to_step, const uint32_t *from,
                                   ptrdiff_t from_step) {
    four_t a = *(const four_t *)from;
    four_t b = *(const four_t *)(from + from_step);
    four_t c = *(const four_t *)(from + 2 * from_step);
    four_t d = *(const four_t *)(from + 3 * from_step);
    four_t low_ac = zip(a, c, 0), high_ac = zip(a, c, 1);
    four_t low_bd = zip(b, d, 0), high_bd = zip(b, d, 1);
    *(four_t *)to = zip(low_ac, low_bd, 0);
    *(four_t *)(to + to_step) = zip(low_ac, low_bd, 1);
    *(four_t *)(to + 2 * to_step) = zip(high_ac, high_bd, 0);
    *(four_t *)(to + 3 * to_step) = zip(high_ac, high_bd, 1);
}

// Columns of `from` become rows of `to`. A negative step mirrors, which makes it a quarter turn.
static void transpose(uint32_t *to, ptrdiff_t to_step, const uint32_t *from, ptrdiff_t from_step,
                      int columns, int rows) {
    int block_columns = columns & ~3, block_rows = rows & ~3;
    for (int y = 0; y < block_rows; y += 4) {
        for (int x = 0; x < block_columns; x += 4) {
            transpose_block(to + x * to_step + y, to_step, from + y * from_step + x, from_step);
        }
    }
    for (int x = 0; x < columns; x++) {
        for (int y = x < block_columns ? block_rows : 0; y < rows; y++) {
            to[x * to_step + y] = from[y * from_step + x];
        }
    }
}

static void turn(const canvas_t *strip, const canvas_t *canvas, int first, int turns) {
    if (turns == 1) {
        transpose(strip->pixels, strip->stride, canvas_row(canvas, canvas->height - 1) + first,
                  -canvas->stride, strip->height, strip->width);
    } else if (turns == 3) {
        transpose(canvas_row(strip, strip->height - 1), -strip->stride,
                  canvas->pixels + canvas->width - first - strip->height, canvas->stride,
                  strip->height, strip->width);
    } else {
        for (int y = 0; y < strip->height; y++) {
            reverse_row(canvas_row(strip, y), canvas_row(canvas, canvas->height - 1 - first - y),
                        strip->width);
        }
    }
}

const present_loops_t KERNEL_NAME(present_loops) = {enlarge, dim, convert, turn};
