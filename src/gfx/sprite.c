// Draws a sprite by walking each canvas row through the nearest level, four texels to a pixel.
#include "gfx/sprite.h"

#include "gfx/span.h"
#include "math/angle.h"

enum { ONE = 1 << 16 };

typedef uint64_t texel_pairs_t __attribute__((vector_size(16)));

typedef struct {
    const uint32_t *texels;
    int width, height;
    vec2_t origin, across, down; // the texel under pixel (0, 0), and the steps to the next pixels
    colour_t tint;
    uint32_t tint_weight, opacity;
} walk_t;

// Four texels, and the neighbour to the right of each.
typedef struct {
    span_pixels_t left, right;
} texels_t;

// `at` is in bytes.
static inline texels_t fetch(const uint32_t *row, span_pixels_t at) {
    uint64_t pairs[4];
#pragma GCC unroll 4
    for (int lane = 0; lane < 4; lane++) {
        memcpy(&pairs[lane], (const char *)row + at[lane], sizeof *pairs);
    }
    span_pixels_t a = (span_pixels_t)(texel_pairs_t){pairs[0], pairs[1]};
    span_pixels_t b = (span_pixels_t)(texel_pairs_t){pairs[2], pairs[3]};
    return (texels_t){span_evens(a, b), span_odds(a, b)};
}

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Four pixels, of which those outside `wanted` take the clear texel in the corner.
ALWAYS_INLINE void paint_four(const walk_t *walk, uint32_t *pixels, span_pixels_t u,
                              span_pixels_t v, span_numbers_t wanted, bool is_plain) {
    span_pixels_t at = ((v >> 16) * (uint32_t)walk->width + (u >> 16)) & (span_pixels_t)wanted;
    texels_t upper = fetch(walk->texels, at << 2),
             lower = fetch(walk->texels + walk->width, at << 2);
    if (span_is_clear(upper.left | upper.right | lower.left | lower.right)) {
        return;
    }
    span_pixels_t paint = span_between(span_between(upper.left, upper.right, u),
                                       span_between(lower.left, lower.right, u), v);
    if (!is_plain && walk->tint_weight) {
        span_pixels_t tint = span_scale(span_four(walk->tint), (paint >> 24) + (paint >> 31));
        paint = walk->tint_weight == 256 ? tint : span_mix(paint, tint, walk->tint_weight);
    }
    if (!is_plain && walk->opacity < 256) {
        paint = span_scale(paint, span_four(walk->opacity));
    }
    span_store(pixels, span_over(span_load(pixels), paint));
}

// Goes four at a time, and so may rewrite a few pixels beside the run as they are.
ALWAYS_INLINE void draw_run(const walk_t *walk, uint32_t *row, int width, int x, int count,
                            vec2_t start, bool is_plain) {
    const span_numbers_t lanes = {0, 1, 2, 3};
    const uint32_t u_step = (uint32_t)(int)(walk->across.x * ONE),
                   v_step = (uint32_t)(int)(walk->across.y * ONE);
    span_pixels_t u = (uint32_t)(int)(start.x * ONE) + (span_pixels_t)lanes * u_step,
                  v = (uint32_t)(int)(start.y * ONE) + (span_pixels_t)lanes * v_step;
    uint32_t *pixels = row + x;
    for (const uint32_t *end = pixels + (count & -4); pixels < end; pixels += 4) {
        paint_four(walk, pixels, u, v, lanes >= 0, is_plain);
        u += 4 * u_step;
        v += 4 * v_step;
    }
    if (count & 3) {
        int back = int_max(x + (count & -4) + 4 - width, 0);
        paint_four(walk, pixels - back, u - (uint32_t)back * u_step, v - (uint32_t)back * v_step,
                   (span_pixels_t)(lanes - back) < (uint32_t)(count & 3), is_plain);
    }
}

// Narrows a run to where start + x / `inverse` stays inside a level `size` texels long; an inverse
// of 0 stands for a step of 0. Half the border is kept in hand against rounding.
static inline void clip_run(float start, float inverse, int size, float *first, float *last) {
    float low = SPRITE_BORDER - 1, high = (float)(size - SPRITE_BORDER);
    if (inverse == 0) {
        *last = start >= low && start <= high ? *last : -1;
        return;
    }
    float enter = (low - start) * inverse, leave = (high - start) * inverse;
    *first = float_max(*first, inverse > 0 ? enter : leave);
    *last = float_min(*last, inverse > 0 ? leave : enter);
}

static float inverse_of(float step) {
    return float_abs(step) < 1e-6f ? 0 : 1 / step;
}

static walk_t plan_walk(const sprite_t *sprite, pose_t pose, vec2_t scale, vec2_t turn) {
    // A level may be up to half again too fine before it shimmers.
    float largest = float_max(float_abs(scale.x), float_abs(scale.y)), density = sprite->density;
    int level = 0;
    for (; level + 1 < SPRITE_LEVELS && density > 1.5f * largest; level++) {
        density /= 2;
    }
    walk_t walk = {sprite->levels[level].pixels,
                   sprite->levels[level].width,
                   sprite->levels[level].height,
                   .across = {turn.x * density / scale.x, -turn.y * density / scale.y},
                   .down = {turn.y * density / scale.x, turn.x * density / scale.y},
                   .tint = pose.tint | 0xff000000U,
                   .tint_weight = colour_weight(pose.tint),
                   .opacity = (uint32_t)(256 * float_clamp(1 - pose.fade, 0, 1))};
    vec2_t pivot =
        vec2_step(vec2(SPRITE_BORDER - 0.5f, SPRITE_BORDER - 0.5f), sprite->low, -density);
    walk.origin =
        vec2_step(vec2_step(pivot, walk.across, 0.5f - pose.at.x), walk.down, 0.5f - pose.at.y);
    return walk;
}

void sprite_draw(const canvas_t *canvas, const sprite_t *sprite, pose_t pose) {
    float size = pose.scale != 0 ? pose.scale : 1;
    vec2_t scale = vec2(size * (pose.stretch.x != 0 ? pose.stretch.x : 1),
                        size * (pose.stretch.y != 0 ? pose.stretch.y : 1));
    float smallest = float_min(float_abs(scale.x), float_abs(scale.y));
    if (!(smallest * 200 > sprite->density) || !(pose.fade < 1) || !sprite->levels[0].pixels) {
        return;
    }
    // Most sprites are in some other band.
    float furthest = float_max(-sprite->low.x, sprite->high.x) * float_abs(scale.x) +
                     float_max(-sprite->low.y, sprite->high.y) * float_abs(scale.y) + 2;
    if (pose.at.y + furthest < (float)canvas->above ||
        pose.at.y - furthest > (float)canvas_end_row(canvas)) {
        return;
    }
    vec2_t turn = pose.angle != 0 ? angle_direction(pose.angle) : vec2(1, 0);
    vec2_t middle = vec2_lerp(sprite->low, sprite->high, 0.5f),
           half = vec2_sub(sprite->high, middle);
    middle = vec2_add(pose.at, vec2_rotate(vec2(middle.x * scale.x, middle.y * scale.y), turn));
    half = vec2(float_abs(half.x * scale.x), float_abs(half.y * scale.y));
    vec2_t reach = vec2(float_abs(half.x * turn.x) + float_abs(half.y * turn.y) + 1,
                        float_abs(half.x * turn.y) + float_abs(half.y * turn.x) + 1);
    int left = int_max(0, float_floor(middle.x - reach.x));
    int right = int_min(canvas->width - 1, float_floor(middle.x + reach.x));
    int top = int_max(canvas->above, float_floor(middle.y - reach.y));
    int bottom = int_min(canvas_end_row(canvas) - 1, float_floor(middle.y + reach.y));
    if (left > right || top > bottom || canvas->width < 4) {
        return;
    }
    walk_t walk = plan_walk(sprite, pose, scale, turn);
    vec2_t inverse = vec2(inverse_of(walk.across.x), inverse_of(walk.across.y));
    bool is_plain = !walk.tint_weight && walk.opacity == 256;
    for (int y = top; y <= bottom; y++) {
        vec2_t start = vec2_step(walk.origin, walk.down, (float)y);
        float first = (float)left, last = (float)right;
        clip_run(start.x, inverse.x, walk.width, &first, &last);
        clip_run(start.y, inverse.y, walk.height, &first, &last);
        if (first <= last) {
            int x = (int)first + ((float)(int)first < first), count = (int)last - x + 1;
            start = vec2_step(start, walk.across, (float)x);
            if (is_plain) {
                draw_run(&walk, canvas_row(canvas, y), canvas->width, x, count, start, true);
            } else {
                draw_run(&walk, canvas_row(canvas, y), canvas->width, x, count, start, false);
            }
        }
    }
}

void sprite_draw_shadow(const canvas_t *canvas, const sprite_t *sprite, pose_t pose,
                        vec2_t offset) {
    pose.at = vec2_add(pose.at, offset);
    pose.tint = COLOUR_INK;
    pose.fade = float_lerp(0.68f, 1, pose.fade);
    sprite_draw(canvas, sprite, pose);
}
