#include "gfx/glow_kernel.h"
#include "math/wide.h"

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

// A view and a layer, spread across the lanes.
typedef struct {
    wide_t axis_x, axis_y, origin_x, origin_y, rewind, width, height;
} lens_t;

WIDE_INLINE lens_t lens_of(glow_layer_t layer, const glow_view_t *view) {
    bool turned = view->turn.x != 0 || view->turn.y != 0;
    vec2_t axis = vec2_scale(turned ? view->turn : vec2(1, 0), view->zoom);
    return (lens_t){wide_of(axis.x),
                    wide_of(axis.y),
                    wide_of(view->origin.x),
                    wide_of(view->origin.y),
                    wide_of(view->rewind),
                    wide_of((float)(layer.width - view->bold)),
                    wide_of((float)(layer.height - view->bold))};
}

// Where one vector of trackers lands. Returns which of them are on the layer.
WIDE_INLINE wide_mask_t project(const lens_t *lens, const flock_t *flock, ptrdiff_t index,
                                bool still, wide_t *column, wide_t *row) {
    wide_t x = wide_load(flock->x + index), y = wide_load(flock->y + index);
    if (still) {
        *column = x * lens->axis_x + lens->origin_x;
        *row = y * lens->axis_x + lens->origin_y;
    } else {
        wide_t back = wide_load(flock->speed + index) * lens->rewind;
        x -= wide_load(flock->heading_x + index) * back;
        y -= wide_load(flock->heading_y + index) * back;
        *column = x * lens->axis_x - y * lens->axis_y + lens->origin_x;
        *row = x * lens->axis_y + y * lens->axis_x + lens->origin_y;
    }
    return wide_less(wide_of(0), wide_min(*column, *row)) & wide_less(*column, lens->width) &
           wide_less(*row, lens->height);
}

// Lists the offset in the layer of each tracker, and returns how many there are. Sorting out those
// that are out of view would cost more than lighting a place offstage for each, so only whole
// strides of them are left out.
WIDE_INLINE int find_spots(glow_layer_t layer, flock_t flock, const glow_view_t *view, bool still,
                           int begin, int end, int32_t *spots) {
    static const float lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const lens_t lens = lens_of(layer, view);
    wide_t offstage = wide_load(lane_numbers) + wide_of((float)glow_offstage(layer));
    int32_t *next = spots;
    bool shown = false;
    for (ptrdiff_t i = begin; i < end; i += WIDE_STRIDE) {
        wide_t columns[WIDE_WAYS], rows[WIDE_WAYS];
        wide_mask_t inside[WIDE_WAYS];
        wide_prefetch(flock.x + i);
        wide_prefetch(flock.y + i);
        WIDE_EACH(way) {
            inside[way] =
                project(&lens, &flock, i + way * WIDE_LANES, still, &columns[way], &rows[way]);
        }
        WIDE_EACH(way) {
            wide_int_t row = wide_truncate(wide_keep(inside[way], rows[way]));
            wide_int_t column = wide_truncate(wide_select(inside[way], columns[way], offstage));
            wide_int_store(next + way * WIDE_LANES, row * wide_int_of(layer.stride) + column);
            offstage += wide_of(WIDE_LANES);
        }
        shown = wide_mask_bits(inside[0] | inside[1]);
        next += shown ? WIDE_STRIDE : 0;
    }
    int past_end = (begin - end) & (WIDE_STRIDE - 1);
    return (int)(next - spots) - (shown ? past_end : 0);
}

// The usual case: a 60 Hz screen, and a view that is not turned.
KERNEL_LOOP int find_still_spots(glow_layer_t layer, const flock_t *flock, const glow_view_t *view,
                                 int begin, int end, int32_t *spots) {
    return find_spots(layer, *flock, view, true, begin, end, spots);
}

WIDE_INLINE void brighten_one(uint8_t *spot, int strength) {
    *spot = (uint8_t)int_min(*spot + strength, GLOW_LEVELS - 1);
}

// Reads four offsets before it writes, since the compiler must assume that light may overwrite
// them.
KERNEL_LOOP void brighten(uint8_t *light, const int32_t *spots, int count, int strength) {
    const int32_t *end = spots + count;
    for (; end - spots >= 4; spots += 4) {
        const ptrdiff_t a = spots[0], b = spots[1], c = spots[2], d = spots[3];
        brighten_one(light + a, strength);
        brighten_one(light + b, strength);
        brighten_one(light + c, strength);
        brighten_one(light + d, strength);
    }
    for (; spots < end; spots++) {
        brighten_one(light + *spots, strength);
    }
}

static void plot(glow_layer_t layer, const flock_t *flock, const glow_view_t *view, int begin,
                 int end) {
    for (; begin < end; begin += GLOW_BLOCK) {
        int32_t spots[GLOW_BLOCK];
        int last = int_min(end, begin + GLOW_BLOCK);
        int count = view->rewind == 0 && view->turn.y == 0
                        ? find_still_spots(layer, flock, view, begin, last, spots)
                        : find_spots(layer, *flock, view, false, begin, last, spots);
        for (int corner = 0; corner < (view->bold ? 4 : 1); corner++) {
            brighten(layer.light + corner / 2 * layer.stride + corner % 2, spots, count,
                     view->strength);
        }
    }
}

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

// Every other row is enough for a haze.
static void shrink_band(uint8_t *cells, const uint8_t *light, int stride) {
    uint8_t means[CANVAS_MAX_SIDE];
    for (int x = 0; x < stride; x += WIDE_BYTES) {
        const uint8_t *top = light + x;
        wide_bytes_t upper =
            wide_bytes_mean(wide_bytes_load(top), wide_bytes_load(top + 2 * stride));
        wide_bytes_t lower =
            wide_bytes_mean(wide_bytes_load(top + 4 * stride), wide_bytes_load(top + 6 * stride));
        wide_bytes_store(means + x, wide_bytes_mean(upper, lower));
    }
    const uint64_t even = UINT64_C(0x00ff00ff00ff00ff), add_up = UINT64_C(0x0001000100010001);
    for (int cell = 0; cell < stride / GLOW_CELL; cell++) {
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

WIDE_INLINE shader_t shader_of(const glow_palette_t *palette) {
    return palette->colours;
}

WIDE_INLINE void shade_lit(uint32_t *pixels, wide_bytes_t light, const shader_t *shader) {
    uint8_t levels[WIDE_BYTES];
    wide_bytes_store(levels, light);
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

const glow_kernel_t KERNEL_NAME(glow_kernel) = {fade, merge, plot, shrink_band, paint_row};
