// Paints shapes into a sprite's first level, and halves that for the rest.
#include "gfx/sprite.h"

#include "math/angle.h"

static void shape_reach(const shape_t *shape, bool mirrored, vec2_t *low, vec2_t *high) {
    shape_bounds(shape, low, high);
    if (mirrored) {
        float top = -high->y;
        high->y = -low->y;
        low->y = top;
    }
}

static void measure(sprite_t *sprite, const shape_t *shapes, int count) {
    bool first = true;
    for (const shape_t *shape = shapes; shape < shapes + count; shape++) {
        for (int side = 0; side <= shape->mirror && !shape->inside && !shape->erase; side++) {
            vec2_t low, high;
            shape_reach(shape, side, &low, &high);
            if (!first) {
                low = vec2(float_min(low.x, sprite->low.x), float_min(low.y, sprite->low.y));
                high = vec2(float_max(high.x, sprite->high.x), float_max(high.y, sprite->high.y));
            }
            sprite->low = low;
            sprite->high = high;
            first = false;
        }
    }
}

// Lays `colour` over a premultiplied pixel in the shape's own way.
static uint32_t lay(uint32_t pixel, const shape_t *shape, colour_t colour, float coverage) {
    if (shape->erase) {
        return colour_mix(pixel, 0, coverage);
    }
    colour_t solid = colour | 0xff000000U;
    if (shape->inside) {
        solid = colour_blend(0, solid, colour_weight(pixel));
    }
    return colour_mix(pixel, solid, coverage * (float)(colour >> 24) / 255);
}

typedef struct {
    const shape_t *shape;
    vec2_t turn;
    float flip;     // -1 for the mirror image
    float softness; // the width of an edge, in the sprite's units
} brush_t;

static float distance_to(const brush_t *brush, vec2_t point) {
    float distance =
        shape_distance(brush->shape, brush->turn, vec2(point.x, point.y * brush->flip));
    return brush->shape->hollow > 0 ? float_max(distance, -distance - brush->shape->hollow)
                                    : distance;
}

static float coverage_of(const brush_t *brush, float distance) {
    return float_clamp(0.5f - distance / brush->softness, 0, 1);
}

// Lit where a small step toward the light leaves the shape, and shaded where a step away does.
static colour_t bevelled(const brush_t *brush, vec2_t point) {
    const shape_t *shape = brush->shape;
    vec2_t away = vec2(0.55f * shape->bevel, 0.83f * shape->bevel);
    float shade = 1 - coverage_of(brush, distance_to(brush, vec2_add(point, away)));
    float light = 1 - coverage_of(brush, distance_to(brush, vec2_step(point, away, -0.7f)));
    return colour_darken(colour_lighten(shape->colour, 0.36f * light), 0.26f * shade);
}

static uint32_t paint_pixel(const brush_t *brush, uint32_t pixel, vec2_t point, float distance) {
    const shape_t *shape = brush->shape;
    float coverage = coverage_of(brush, distance);
    if (shape->ink > 0 && coverage < 1) {
        pixel = lay(pixel, shape, COLOUR_ALPHA(COLOUR_INK, shape->colour >> 24),
                    coverage_of(brush, distance - shape->ink));
    }
    if (coverage <= 0) {
        return pixel;
    }
    bool near_edge = shape->bevel > 0 && distance > -shape->bevel - brush->softness;
    return lay(pixel, shape, near_edge ? bevelled(brush, point) : shape->colour, coverage);
}

// How far from a point at this distance all is clear, or all is the shape's plain colour.
static float even_reach(const brush_t *brush, float distance) {
    const shape_t *shape = brush->shape;
    if (shape->kind == SHAPE_OVAL && shape->b.x != shape->b.y) {
        return 0; // its distances are only estimates
    }
    float edge = shape->bevel > 0 && distance < 0 ? brush->softness : brush->softness / 2;
    return (distance > 0 ? distance - shape->ink : -distance - shape->bevel) - edge;
}

static void paint_plain(const shape_t *shape, uint32_t *pixels, int count) {
    bool covers = shape->colour >> 24 == 255 && !shape->inside && !shape->erase;
    for (int i = 0; i < count; i++) {
        pixels[i] = covers ? shape->colour : lay(pixels[i], shape, shape->colour, 1);
    }
}

static void paint(const sprite_t *sprite, const shape_t *shape, bool mirrored) {
    const image_t *image = &sprite->levels[0];
    brush_t brush = {shape, angle_direction(shape->angle), mirrored ? -1.0f : 1.0f,
                     float_max(1 / sprite->density, shape->blur)};
    vec2_t low, high;
    shape_reach(shape, mirrored, &low, &high);
    low = vec2_scale(vec2_sub(low, sprite->low), sprite->density);
    high = vec2_scale(vec2_sub(high, sprite->low), sprite->density);
    int right = int_min(float_floor(high.x) + 1, image->width - 2 * SPRITE_BORDER);
    int bottom = int_min(float_floor(high.y) + 1, image->height - 2 * SPRITE_BORDER);
    for (int y = int_max(0, float_floor(low.y)); y < bottom; y++) {
        uint32_t *row = image->pixels + (y + SPRITE_BORDER) * image->width + SPRITE_BORDER;
        for (int x = int_max(0, float_floor(low.x)); x < right; x++) {
            vec2_t middle = vec2((float)x + 0.5f, (float)y + 0.5f);
            vec2_t point = vec2_step(sprite->low, middle, 1 / sprite->density);
            float distance = distance_to(&brush, point);
            int run = int_min((int)(even_reach(&brush, distance) * sprite->density), right - 1 - x);
            if (run <= 0) {
                row[x] = paint_pixel(&brush, row[x], point, distance);
                continue;
            }
            paint_plain(shape, row + x, distance < 0 ? run + 1 : 0);
            x += run;
        }
    }
}

static image_t new_level(arena_t *arena, int width, int height) {
    image_t image = {.width = width + 2 * SPRITE_BORDER, .height = height + 2 * SPRITE_BORDER};
    image.pixels = ARENA_NEW(arena, uint32_t, image.width * image.height);
    return image;
}

static image_t halve(arena_t *arena, const image_t *large) {
    int width = (large->width - 2 * SPRITE_BORDER + 1) / 2;
    int height = (large->height - 2 * SPRITE_BORDER + 1) / 2;
    image_t small = new_level(arena, width, height);
    for (int y = 0; y < height; y++) {
        const uint32_t *upper =
            large->pixels + (2 * y + SPRITE_BORDER) * large->width + SPRITE_BORDER;
        const uint32_t *lower = upper + large->width;
        uint32_t *row = small.pixels + (y + SPRITE_BORDER) * small.width + SPRITE_BORDER;
        for (int x = 0; x < width; x++, upper += 2, lower += 2) {
            row[x] = colour_blend(colour_blend(upper[0], upper[1], 128),
                                  colour_blend(lower[0], lower[1], 128), 128);
        }
    }
    return small;
}

sprite_t sprite_of_image(arena_t *arena, image_t image) {
    vec2_t half = vec2((float)image.width / 2, (float)image.height / 2);
    image_t whole = new_level(arena, image.width, image.height);
    sprite_t sprite = {{whole}, vec2_scale(half, -1), half, 1};
    for (int y = 0; y < image.height; y++) {
        uint32_t *row = whole.pixels + (y + SPRITE_BORDER) * whole.width + SPRITE_BORDER;
        for (int x = 0; x < image.width; x++) {
            uint32_t pixel = image.pixels[y * image.width + x], alpha = pixel >> 24;
            row[x] = (colour_blend(0, pixel, alpha + alpha / 128) & 0xffffff) | alpha << 24;
        }
    }
    for (int level = 1; level < SPRITE_LEVELS; level++) {
        sprite.levels[level] = halve(arena, &sprite.levels[level - 1]);
    }
    return sprite;
}

sprite_t sprite_bake(arena_t *arena, const shape_t *shapes, int count, float density) {
    ASSERT(count > 0 && density > 0);
    sprite_t sprite = {.density = density};
    measure(&sprite, shapes, count);
    vec2_t size = vec2_scale(vec2_sub(sprite.high, sprite.low), density);
    sprite.levels[0] = new_level(arena, float_floor(size.x) + 1, float_floor(size.y) + 1);
    for (const shape_t *shape = shapes; shape < shapes + count; shape++) {
        for (int side = 0; side <= shape->mirror; side++) {
            paint(&sprite, shape, side);
        }
    }
    for (int level = 1; level < SPRITE_LEVELS; level++) {
        sprite.levels[level] = halve(arena, &sprite.levels[level - 1]);
    }
    return sprite;
}
