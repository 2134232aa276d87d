// Draws a sprite by walking each canvas row through the nearest level, four texels to a pixel.
#include "gfx/sprite.h"

#include "math/angle.h"

enum { ONE = 1 << 16 };

// A pixel's channels in 16 bits each, so that one multiplication scales all four.
#define CHANNELS UINT64_C(0x00ff00ff00ff00ff)

static inline uint64_t spread(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & CHANNELS;
}

static inline uint32_t gather(uint64_t channels) {
    return (uint32_t)(channels | channels >> 24);
}

static inline uint64_t between(uint64_t a, uint64_t b, uint32_t weight) {
    return ((a << 8) + (b - a) * weight) >> 8 & CHANNELS;
}

static inline uint64_t scaled(uint64_t channels, uint32_t weight) {
    return channels * weight >> 8 & CHANNELS;
}

static inline uint32_t weight_of(uint64_t channels) {
    return (uint32_t)(channels >> 48) + (uint32_t)(channels >> 55);
}

typedef struct {
    const image_t *image;
    vec2_t origin, across, down; // the texel under pixel (0, 0), and the steps to the next pixels
    uint64_t tint;
    uint32_t tint_weight, opacity;
} walk_t;

static void draw_run(const walk_t *walk, uint32_t *out, int count, vec2_t start) {
    const uint32_t *texels = walk->image->pixels;
    const int width = walk->image->width;
    const uint32_t tint_weight = walk->tint_weight, opacity = walk->opacity;
    int u = (int)(start.x * ONE), v = (int)(start.y * ONE);
    const int u_step = (int)(walk->across.x * ONE), v_step = (int)(walk->across.y * ONE);
    for (int i = 0; i < count; i++, u += u_step, v += v_step) {
        const uint32_t *upper = texels + (v >> 16) * width + (u >> 16), *lower = upper + width;
        if (!(upper[0] | upper[1] | lower[0] | lower[1])) {
            continue;
        }
        uint32_t across = (uint32_t)u >> 8 & 255, down = (uint32_t)v >> 8 & 255;
        uint64_t paint = between(between(spread(upper[0]), spread(upper[1]), across),
                                 between(spread(lower[0]), spread(lower[1]), across), down);
        if (tint_weight) {
            paint = between(paint, scaled(walk->tint, weight_of(paint)), tint_weight);
        }
        if (opacity < 256) {
            paint = scaled(paint, opacity);
        }
        // Never more than is left, or a channel would spill into the next.
        uint32_t rest = 255 - (uint32_t)(paint >> 48);
        out[i] = gather(rest ? paint + scaled(spread(out[i]), rest + 1) : paint);
    }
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
                   .tint = spread(pose.tint | 0xff000000U),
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
    int top = int_max(0, float_floor(middle.y - reach.y));
    int bottom = int_min(canvas->height - 1, float_floor(middle.y + reach.y));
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
