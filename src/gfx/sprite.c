// Draws a sprite by walking each canvas row through the nearest level, four texels to a pixel.
#include "gfx/sprite.h"

#include "gfx/span.h"
#include "math/angle.h"

enum { ONE = 1 << 16 };

typedef uint64_t texel_pairs_t __attribute__((vector_size(16)));

typedef struct {
    const image_t *image;
    vec2_t origin, across, down; // the texel under pixel (0, 0), and the steps to the next pixels
    colour_t tint;
    uint32_t tint_weight, opacity;
} walk_t;

// Four texels, and the neighbour to the right of each.
typedef struct {
    span_pixels_t left, right;
} texels_t;

static inline span_pixels_t scaled(span_pixels_t pixels, span_pixels_t weights) {
    return span_blend(span_four(0), pixels, weights);
}

static inline texels_t fetch(const uint32_t *row, const int at[4]) {
    uint64_t pairs[4];
    memcpy(&pairs[0], row + at[0], sizeof *pairs);
    memcpy(&pairs[1], row + at[1], sizeof *pairs);
    memcpy(&pairs[2], row + at[2], sizeof *pairs);
    memcpy(&pairs[3], row + at[3], sizeof *pairs);
    span_pixels_t a = (span_pixels_t)(texel_pairs_t){pairs[0], pairs[1]};
    span_pixels_t b = (span_pixels_t)(texel_pairs_t){pairs[2], pairs[3]};
    return (texels_t){{a[0], a[2], b[0], b[2]}, {a[1], a[3], b[1], b[3]}};
}

static inline int texel_at(int u, int v, int width) {
    return (v >> 16) * width + (u >> 16);
}

// `out` has room for `count`, at least 4, of which the first `wanted` are in the sprite. The last
// four may overlap those before, and leave them as they are.
static void draw_fours(const walk_t *walk, uint32_t *out, int count, int wanted, vec2_t start) {
    const uint32_t *texels = walk->image->pixels;
    const int width = walk->image->width;
    const int u_first = (int)(start.x * ONE), v_first = (int)(start.y * ONE);
    const int u_step = (int)(walk->across.x * ONE), v_step = (int)(walk->across.y * ONE);
    const span_numbers_t lanes = {0, 1, 2, 3};
    const span_numbers_t u_lanes = lanes * u_step, v_lanes = lanes * v_step;
    for (int done = 0; done < wanted; done += 4) {
        int i = int_min(done, count - 4), last = wanted - 1 - i;
        int u = u_first + i * u_step, v = v_first + i * v_step;
        const int one = int_min(1, last), two = int_min(2, last), three = int_min(3, last);
        const int at[4] = {texel_at(u, v, width),
                           texel_at(u + one * u_step, v + one * v_step, width),
                           texel_at(u + two * u_step, v + two * v_step, width),
                           texel_at(u + three * u_step, v + three * v_step, width)};
        texels_t upper = fetch(texels, at), lower = fetch(texels + width, at);
        texel_pairs_t any = (texel_pairs_t)(upper.left | upper.right | lower.left | lower.right);
        if (!(any[0] | any[1])) {
            continue;
        }
        span_pixels_t across = (span_pixels_t)(u + u_lanes) >> 8 & 255;
        span_pixels_t down = (span_pixels_t)(v + v_lanes) >> 8 & 255;
        span_pixels_t paint = span_blend(span_blend(upper.left, upper.right, across),
                                         span_blend(lower.left, lower.right, across), down);
        if (walk->tint_weight) {
            span_pixels_t tint = scaled(span_four(walk->tint), (paint >> 24) + (paint >> 31));
            paint = span_blend(paint, tint, span_four(walk->tint_weight));
        }
        if (walk->opacity < 256) {
            paint = scaled(paint, span_four(walk->opacity));
        }
        paint &= (span_pixels_t)(lanes >= done - i);
        span_pixels_t under;
        memcpy(&under, out + i, sizeof under);
        // Never more than is left, or a channel would spill into the next.
        under = paint + scaled(under, 256 - (paint >> 24));
        memcpy(out + i, &under, sizeof under);
    }
}

static void draw_run(const walk_t *walk, uint32_t *out, int count, vec2_t start) {
    if (count >= 4) {
        draw_fours(walk, out, count, count, start);
        return;
    }
    uint32_t four[4] = {out[0], out[count / 2], out[count - 1]};
    draw_fours(walk, four, 4, count, start);
    out[0] = four[0];
    out[count / 2] = four[count / 2];
    out[count - 1] = four[count - 1];
}

// Narrows a run to where start + step * x stays inside a level `size` texels long. Half the border
// is kept in hand against rounding.
static void clip_run(float start, float step, int size, float *first, float *last) {
    float low = SPRITE_BORDER - 1, high = (float)(size - SPRITE_BORDER);
    if (float_abs(step) < 1e-6f) {
        *last = start >= low && start <= high ? *last : -1;
        return;
    }
    float enter = (low - start) / step, leave = (high - start) / step;
    *first = float_max(*first, float_min(enter, leave));
    *last = float_min(*last, float_max(enter, leave));
}

static walk_t plan_walk(const sprite_t *sprite, pose_t pose, vec2_t scale, vec2_t turn) {
    // A level may be up to half again too fine before it shimmers.
    float largest = float_max(float_abs(scale.x), float_abs(scale.y)), density = sprite->density;
    int level = 0;
    for (; level + 1 < SPRITE_LEVELS && density > 1.5f * largest; level++) {
        density /= 2;
    }
    walk_t walk = {.image = &sprite->levels[level],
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
    if (left > right || top > bottom) {
        return;
    }
    walk_t walk = plan_walk(sprite, pose, scale, turn);
    for (int y = top; y <= bottom; y++) {
        vec2_t start = vec2_step(walk.origin, walk.down, (float)y);
        float first = (float)left, last = (float)right;
        clip_run(start.x, walk.across.x, walk.image->width, &first, &last);
        clip_run(start.y, walk.across.y, walk.image->height, &first, &last);
        int x = -float_floor(-first), count = float_floor(last) - x + 1;
        if (count > 0) {
            draw_run(&walk, canvas_row(canvas, y) + x, count,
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
