#include "gfx/glow_kernel.h"
#include "physics/flock_pair.h"

static void fade(uint8_t *light, int size, uint8_t keep) {
    for (uint8_t *end = light + size; light < end; light += KERNEL_MAX_BYTES) {
#pragma GCC unroll 2
        for (int i = 0; i < KERNEL_MAX_BYTES; i += WIDE_BYTES) {
            wide_bytes_store(light + i, wide_bytes_scale(wide_bytes_load(light + i), keep));
        }
    }
}

static void merge(uint8_t *light, uint8_t *other, int size) {
    for (int i = 0; i < size; i += WIDE_BYTES) {
        wide_bytes_t sum = wide_bytes_add(wide_bytes_load(light + i), wide_bytes_load(other + i));
        wide_bytes_store(light + i, sum);
        wide_bytes_store(other + i, wide_bytes_of(0));
    }
}

// Spots are counted from the margin's corner, so that no number is negative.
WIDE_INLINE void find_spots(glow_layer_t layer, flock_t flock, const glow_view_t *view, bool still,
                            int begin, int end, glow_spot_t *spots) {
    bool turned = view->turn.x != 0 || view->turn.y != 0;
    pair_t axis = pair_of(vec2_scale(turned ? view->turn : vec2(1, 0), view->zoom));
    pair_t origin = pair_of(vec2_add(view->origin, vec2(GLOW_MARGIN, GLOW_MARGIN)));
    pair_t last =
        pair_of(vec2((float)(layer.width + GLOW_MARGIN), (float)(layer.height + GLOW_MARGIN)));
    wide_t rewind = wide_of(view->rewind);
    for (ptrdiff_t i = begin; i < end; i += WIDE_STRIDE, spots += WIDE_STRIDE) {
        pair_t at[WIDE_WAYS];
        wide_prefetch(flock.x + i);
        wide_prefetch(flock.y + i);
        WIDE_EACH(way) {
            ptrdiff_t index = i + way * WIDE_LANES;
            at[way] = pair_load(flock.x, flock.y, index);
            if (still) {
                at[way] = (pair_t){at[way].x * axis.x, at[way].y * axis.x};
            } else {
                wide_t back = wide_load(flock.speed + index) * rewind;
                pair_t heading = pair_load(flock.heading_x, flock.heading_y, index);
                at[way] = pair_rotate(
                    pair_sub(at[way], (pair_t){heading.x * back, heading.y * back}), axis);
            }
        }
        WIDE_EACH(way) {
            wide_int_t column = wide_truncate(wide_clamp(at[way].x + origin.x, wide_of(0), last.x));
            wide_int_t row = wide_truncate(wide_clamp(at[way].y + origin.y, wide_of(0), last.y));
            wide_int_store(spots + way * WIDE_LANES, row * wide_int_of(layer.stride) + column);
        }
    }
}

// The usual case: a 60 Hz screen, and a view that is not turned.
KERNEL_LOOP void find_still_spots(glow_layer_t layer, const flock_t *flock, const glow_view_t *view,
                                  int begin, int end, glow_spot_t *spots) {
    find_spots(layer, *flock, view, true, begin, end, spots);
}

static void locate(glow_layer_t layer, const flock_t *flock, const glow_view_t *view, int begin,
                   int end, glow_spot_t *spots) {
    if (view->rewind == 0 && view->turn.y == 0) {
        find_still_spots(layer, flock, view, begin, end, spots);
    } else {
        find_spots(layer, *flock, view, false, begin, end, spots);
    }
}

WIDE_INLINE void brighten_one(uint8_t *spot, int strength) {
    *spot = (uint8_t)int_min(*spot + strength, GLOW_LEVELS - 1);
}

// Reads eight offsets before it writes, since the compiler must assume that light may overwrite
// them.
KERNEL_LOOP void brighten(uint8_t *light, const glow_spot_t *spots, int count, int strength) {
    const glow_spot_t *end = spots + count;
    for (; end - spots >= 8; spots += 8) {
        ptrdiff_t at[8];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            at[i] = spots[i];
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            brighten_one(light + at[i], strength);
        }
    }
    for (; spots < end; spots++) {
        brighten_one(light + *spots, strength);
    }
}

// Every other row is enough for a haze.
static void shrink_band(uint8_t *cells, const uint8_t *light, int width, int stride) {
    uint8_t means[CANVAS_MAX_SIDE];
    for (int x = 0; x < width; x += WIDE_BYTES) {
        const uint8_t *top = light + x;
        wide_bytes_t upper =
            wide_bytes_mean(wide_bytes_load(top), wide_bytes_load(top + 2 * stride));
        wide_bytes_t lower =
            wide_bytes_mean(wide_bytes_load(top + 4 * stride), wide_bytes_load(top + 6 * stride));
        wide_bytes_store(means + x, wide_bytes_mean(upper, lower));
    }
    const uint64_t even = UINT64_C(0x00ff00ff00ff00ff), add_up = UINT64_C(0x0001000100010001);
    for (int cell = 0; cell < width / GLOW_CELL; cell++) {
        uint64_t eight;
        memcpy(&eight, means + cell * GLOW_CELL, sizeof eight);
        cells[cell] =
            (uint8_t)((((eight & even) + (eight >> 8 & even)) * add_up >> 48) / GLOW_CELL);
    }
}

// Three halvings, one for each bit of the step, stand in for a multiplication.
WIDE_INLINE wide_bytes_t hazy_light(const glow_row_t *row, ptrdiff_t x) {
    wide_bytes_t haze =
        wide_bytes_mean(wide_bytes_load(row->haze[0] + x), wide_bytes_load(row->haze[1] + x));
    haze = wide_bytes_mean(haze, wide_bytes_load(row->haze[2] + x));
    haze = wide_bytes_mean(haze, wide_bytes_load(row->haze[3] + x));
    return wide_bytes_add(wide_bytes_load(row->light + x), haze);
}

#if defined(WIDE_NEON) && defined(__aarch64__)
// One instruction looks sixteen bytes up among 64, which is why there are that many shades.
typedef struct {
    uint8x16x4_t blue, green, red;
} shader_t;

WIDE_INLINE shader_t shader_of(const glow_palette_t *palette) {
    return (shader_t){vld1q_u8_x4(palette->channels[0]), vld1q_u8_x4(palette->channels[1]),
                      vld1q_u8_x4(palette->channels[2])};
}

WIDE_INLINE void shade_lit(uint32_t *pixels, wide_bytes_t light, const shader_t *shader) {
    uint8x16_t shade = vminq_u8(vminq_u8(light, vhaddq_u8(light, vdupq_n_u8(16))),
                                vsraq_n_u8(vdupq_n_u8(32), light, 3));
    vst4q_u8((uint8_t *)pixels,
             ((uint8x16x4_t){{vqtbl4q_u8(shader->blue, shade), vqtbl4q_u8(shader->green, shade),
                              vqtbl4q_u8(shader->red, shade), vdupq_n_u8(255)}}));
}
#else
typedef const colour_t *shader_t;
typedef uint32_t pixels_t __attribute__((vector_size(WIDE_LANES * 4)));

// One load fetches the light for all lanes. Every target is little-endian.
WIDE_INLINE pixels_t look_up(const colour_t *colours, const uint8_t *light) {
    uint64_t levels = 0;
    memcpy(&levels, light, WIDE_LANES);
    pixels_t found = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < WIDE_LANES; lane++) {
        found[lane] = colours[levels >> 8 * lane & 0xff];
    }
    return found;
}

WIDE_INLINE shader_t shader_of(const glow_palette_t *palette) {
    return palette->colours;
}

WIDE_INLINE void shade_lit(uint32_t *pixels, wide_bytes_t light, const shader_t *shader) {
    uint8_t levels[WIDE_BYTES];
    wide_bytes_store(levels, light);
    // Loading them back is quicker than the compiler's way, of picking them out of the vector.
    __asm__("" : "+m"(levels));
#pragma GCC unroll 4
    for (int i = 0; i < WIDE_BYTES; i += WIDE_LANES) {
        pixels_t found = look_up(*shader, levels + i);
        memcpy(pixels + i, &found, sizeof found);
    }
}
#endif

WIDE_INLINE void shade(uint32_t *pixels, wide_bytes_t light, const shader_t *shader,
                       wide_int_t dark) {
    if (wide_bytes_any(light)) {
        shade_lit(pixels, light, shader);
        return;
    }
#pragma GCC unroll 4
    for (int i = 0; i < WIDE_BYTES; i += WIDE_LANES) {
        wide_int_store(pixels + i, dark);
    }
}

// The last vector overlaps the one before.
KERNEL_LOOP void paint_row(uint32_t *pixels, const glow_row_t *given, int width,
                           const glow_palette_t *palette) {
    const glow_row_t row = *given;
    const shader_t shader = shader_of(palette);
    wide_int_t dark = wide_int_of((int32_t)palette->colours[0]);
    ptrdiff_t last = width - WIDE_BYTES;
    for (ptrdiff_t x = 0; x < last; x += WIDE_BYTES) {
        shade(pixels + x, hazy_light(&row, x), &shader, dark);
    }
    shade(pixels + last, hazy_light(&row, last), &shader, dark);
}

const glow_kernel_t KERNEL_NAME(glow_kernel) = {fade,     merge,       locate,
                                                brighten, shrink_band, paint_row};
