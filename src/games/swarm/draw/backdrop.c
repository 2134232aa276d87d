// Stars, and the grid that shows how space is bent.
#include "games/swarm/draw/draw.h"
#include "gfx/span.h"
#include "math/angle.h"
#include "math/ease.h"

enum {
    NODES_PER_LINE = 2, // a line bends at every node, but only every second node has a line across
    FIXED_ONE = 1 << 16,
};

#define NODE_SPACING 24.0f
#define GRID_COLOUR 0x4a58e0U
#define RESTING_LIGHT 52.0f
#define HOLE_REACH 190.0f
#define RIPPLE_SPEED 9.0f
#define RIPPLE_WIDTH 60.0f

// The brighter of the two in each channel, so that the flock hides the backdrop.
static inline void lighten_pixel(uint32_t *pixel, uint32_t colour) {
    *pixel = span_brighter(span_four(*pixel), span_four(colour))[0];
}

static inline void lighten(const canvas_t *canvas, int x, int y, uint32_t colour) {
    if (canvas_has_row(canvas, y)) {
        lighten_pixel(canvas_row(canvas, y) + x, colour);
    }
}

// Pixels that lie `along` apart.
static void lighten_run(uint32_t *pixel, ptrdiff_t along, int count, uint32_t colour) {
    for (; along == 1 && count >= 4; count -= 4, pixel += 4) {
        span_store(pixel, span_brighter(span_load(pixel), span_four(colour)));
    }
    for (; count > 0; count--, pixel += along) {
        lighten_pixel(pixel, colour);
    }
}

static inline uint32_t dimmed(colour_t colour, int light) {
    return colour_blend(0, colour, (uint32_t)light);
}

void swarm_draw_stars(const swarm_art_t *art, const canvas_t *canvas, int count, int tick) {
    for (int i = 0; i < count; i++) {
        int x = 1 + (int)(art->stars[i].x * (float)(canvas->width - 2));
        int y = 1 + (int)(art->stars[i].y * (float)(canvas->height - 2));
        float twinkle = angle_sin(0.03f * (float)(tick % 100000) + (float)i);
        int light = (int)(100 + 35 * twinkle) + (i % 8 == 0 ? 110 : i % 3 * 15);
        colour_t colour = i % 5 == 0 ? COLOUR_CREAM : 0xffb0c0ffU;
        lighten(canvas, x, y, dimmed(colour, light));
        for (int ray = -1; ray <= 1 && i % 8 == 0; ray += 2) {
            lighten(canvas, x + ray, y, dimmed(colour, light / 3));
            lighten(canvas, x, y + ray, dimmed(colour, light / 3));
        }
    }
}

static vec2_t bend_by_holes(const swarm_t *game, vec2_t rest) {
    vec2_t shift = {0};
    for (int i = 0; i < SWARM_HOLES; i++) {
        const swarm_hole_t *hole = &game->world.holes[i];
        vec2_t inward = vec2_sub(hole->position, rest);
        float near = float_max(0, 1 - vec2_dot(inward, inward) / (HOLE_REACH * HOLE_REACH));
        float depth = near * near * near * hole->size;
        shift = vec2_step(vec2_step(shift, inward, 0.62f * depth), vec2_right(inward),
                          0.3f * depth * near);
    }
    return shift;
}

static vec2_t bend_by_ripples(const swarm_t *game, vec2_t rest) {
    vec2_t shift = {0};
    for (int i = 0; i < SWARM_RIPPLES; i++) {
        const swarm_ripple_t *ripple = &game->show.ripples[i];
        if (ripple->age < SWARM_RIPPLE_TICKS) {
            vec2_t out = vec2_sub(rest, ripple->position);
            float distance = vec2_length(out) + 1, age = (float)ripple->age;
            float crest =
                ease_smoothstep(1 - float_abs(distance - RIPPLE_SPEED * age) / RIPPLE_WIDTH);
            shift = vec2_step(shift, out,
                              ripple->strength * crest * (1 - age / SWARM_RIPPLE_TICKS) / distance);
        }
    }
    return shift;
}

// The grid is brightest where it is bent most.
static swarm_node_t place_node(const swarm_t *game, const swarm_view_t *view, vec2_t rest) {
    vec2_t sag = bend_by_holes(game, rest), swell = bend_by_ripples(game, rest);
    float light = RESTING_LIGHT + 2.6f * (float_abs(sag.x) + float_abs(sag.y)) +
                  12 * (float_abs(swell.x) + float_abs(swell.y));
    vec2_t at = camera_point(&view->camera, vec2_add(rest, vec2_add(sag, swell)));
    at.x = float_clamp(at.x, 0, (float)view->camera.canvas.width - 2);
    at.y = float_clamp(at.y, 0, (float)view->camera.canvas.height - 2);
    // Where it is at rest, a line sits on whole pixels: crisp, and half the work.
    if (light == RESTING_LIGHT) {
        at = vec2((float)(int)at.x, (float)(int)at.y);
    }
    return (swarm_node_t){at, (int)float_min(light, 230)};
}

// A thin smooth line, stepped along its longer axis. Both ends are on the canvas.
static void draw_strand_between(int top, int bottom, const canvas_t *canvas, const uint32_t *shades,
                                swarm_node_t from, swarm_node_t to) {
    bool steep = float_abs(to.at.y - from.at.y) > float_abs(to.at.x - from.at.x);
    vec2_t a = steep ? vec2(from.at.y, from.at.x) : from.at,
           b = steep ? vec2(to.at.y, to.at.x) : to.at;
    vec2_t start = a.x < b.x ? a : b, end = a.x < b.x ? b : a;
    int length = (int)end.x - (int)start.x, light = (from.light + to.light) / 2;
    int offset = (int)(start.y * FIXED_ONE);
    int slope = ((int)(end.y * FIXED_ONE) - offset) / int_max(length, 1);
    ptrdiff_t along = steep ? canvas->stride : 1, across = steep ? 1 : canvas->stride;
    uint32_t *pixel = canvas->pixels + (int)start.x * along;
    bool on_pixels = slope == 0 && offset % FIXED_ONE == 0;
    shades += 20;
    if (top < canvas->above || bottom >= canvas_end_row(canvas)) {
        // Only the few that cross into another band need each pixel checked.
        for (int i = (int)start.x; i < (int)end.x; i++, offset += slope) {
            int second = light * (offset & (FIXED_ONE - 1)) >> 16;
            for (int side = 0, j = offset >> 16; side <= !on_pixels; side++, j++) {
                lighten(canvas, steep ? j : i, steep ? i : j,
                        shades[side ? second : light - second]);
            }
        }
    } else if (on_pixels) {
        lighten_run(pixel + offset / FIXED_ONE * across, along, length, shades[light]);
    } else {
        for (; length > 0; length--, pixel += along, offset += slope) {
            int second = light * (offset & (FIXED_ONE - 1)) >> 16;
            uint32_t *first = pixel + (offset >> 16) * across;
            span_pixels_t both =
                span_brighter((span_pixels_t){first[0], first[across]},
                              (span_pixels_t){shades[light - second], shades[second]});
            first[0] = both[0];
            first[across] = both[1];
        }
    }
}

static inline void draw_strand(const canvas_t *canvas, const uint32_t *shades, swarm_node_t from,
                               swarm_node_t to) {
    int top = int_min((int)from.at.y, (int)to.at.y),
        bottom = int_max((int)from.at.y, (int)to.at.y) + 1;
    if (bottom >= canvas->above && top < canvas_end_row(canvas)) {
        draw_strand_between(top, bottom, canvas, shades, from, to);
    }
}

static int nodes_along(float length) {
    return int_min(SWARM_GRID_NODES,
                   NODES_PER_LINE * (int)(length / NODE_SPACING / NODES_PER_LINE));
}

void swarm_prepare_backdrop(swarm_t *game, const swarm_view_t *view) {
    int columns = nodes_along(game->field.x), rows = nodes_along(game->field.y);
    vec2_t spacing = vec2(game->field.x / (float)columns, game->field.y / (float)rows);
    for (int row = 0; row <= rows; row++) {
        bool on_row = row % NODES_PER_LINE == 1;
        for (int column = !on_row; column <= columns; column += on_row ? 1 : NODES_PER_LINE) {
            game->show.grid[row][column] =
                place_node(game, view, vec2((float)column * spacing.x, (float)row * spacing.y));
        }
    }
}

static void draw_grid(const swarm_t *game, const canvas_t *canvas) {
    int columns = nodes_along(game->field.x), rows = nodes_along(game->field.y);
    const swarm_show_t *show = &game->show;
    uint32_t shades[256];
    for (int light = 0; light < COUNT_OF(shades); light++) {
        shades[light] = dimmed(GRID_COLOUR, light);
    }
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            if (row % NODES_PER_LINE == 1) {
                draw_strand(canvas, shades, show->grid[row][column - 1], show->grid[row][column]);
            }
            if (column % NODES_PER_LINE == 1) {
                draw_strand(canvas, shades, show->grid[row - 1][column], show->grid[row][column]);
            }
        }
    }
}

void swarm_draw_backdrop(const swarm_t *game, const swarm_view_t *view) {
    int area = view->camera.canvas.width * view->camera.canvas.height;
    swarm_draw_stars(game->art, &view->camera.canvas, int_min(SWARM_STARS, 30 + area / 3000),
                     game->world.tick);
    if (!view->frame->plain) {
        draw_grid(game, &view->camera.canvas);
    }
}
