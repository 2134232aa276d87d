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

// Four pixels, of which those outside `wanted` take the clear texel in the corner.
static inline span_pixels_t paint_four(const walk_t *walk, span_pixels_t under, span_pixels_t u,
                                       span_pixels_t v, span_numbers_t wanted) {
    span_pixels_t at = ((v >> 16) * (uint32_t)walk->width + (u >> 16)) << 2;
    at &= (span_pixels_t)wanted;
    texels_t upper = fetch(walk->texels, at), lower = fetch(walk->texels + walk->width, at);
    texel_pairs_t any = (texel_pairs_t)(upper.left | upper.right | lower.left | lower.right);
    if (!(any[0] | any[1])) {
        return under;
    }
    span_pixels_t across = u >> 8 & 255, down = v >> 8 & 255;
    span_pixels_t paint = span_blend(span_blend(upper.left, upper.right, across),
                                     span_blend(lower.left, lower.right, across), down);
    if (walk->tint_weight) {
        span_pixels_t tint = span_scale(span_four(walk->tint), (paint >> 24) + (paint >> 31));
        paint = span_blend(paint, tint, span_four(walk->tint_weight));
    }
    if (walk->opacity < 256) {
        paint = span_scale(paint, span_four(walk->opacity));
    }
    // Never more than is left, or a channel would spill into the next.
    return paint + span_scale(under, 256 - (paint >> 24));
}

// Goes four at a time, and so may rewrite a few pixels beside the run as they are.
static inline void draw_run(const walk_t *walk, uint32_t *row, int width, int x, int count,
                            vec2_t start) {
    const uint32_t u_step = (uint32_t)(int)(walk->across.x * ONE),
                   v_step = (uint32_t)(int)(walk->across.y * ONE);
    const uint32_t u_first = (uint32_t)(int)(start.x * ONE),
                   v_first = (uint32_t)(int)(start.y * ONE);
    for (int done = 0; done < count; done += 4) {
        int first = int_min(done, width - 4 - x);
        span_numbers_t index = (span_numbers_t){0, 1, 2, 3} + first;
        span_store(row + x + first, paint_four(walk, span_load(row + x + first),
                                               u_first + (span_pixels_t)index * u_step,
                                               v_first + (span_pixels_t)index * v_step,
                                               (index >= done) & (index < count)));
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
    for (int y = top; y <= bottom; y++) {
        vec2_t start = vec2_step(walk.origin, walk.down, (float)y);
        float first = (float)left, last = (float)right;
        clip_run(start.x, inverse.x, walk.width, &first, &last);
        clip_run(start.y, inverse.y, walk.height, &first, &last);
        if (first <= last) {
            int x = (int)first + ((float)(int)first < first), count = (int)last - x + 1;
            draw_run(&walk, canvas_row(canvas, y), canvas->width, x, count,
                     vec2_step(start, walk.across, (float)x));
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
