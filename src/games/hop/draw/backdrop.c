// The scenery is paler than anything that matters, and has no ink but at the walls and the ground.
#include "games/hop/draw/draw.h"
#include "gfx/draw.h"
#include "math/angle.h"

typedef struct {
    colour_t sky, horizon, sun, cloud, far, near, leaves, turf, soil, water, mote;
    float sun_height;
} palette_t;

static const palette_t palettes[HOP_LOOKS] = {
    [HOP_MORNING] = {0xff5cb8f4, 0xffd8f4f4, 0xfffff6c0, 0xffffffff, 0xffa4d4d4, 0xff7cc4a0,
                     0xff2e9c50, 0xff6cd04c, 0xff8c5a38, 0xff3ca0e4, 0xffffffff, 185},
    [HOP_AUTUMN] = {0xff7cb4dc, 0xfffcecc8, 0xfffff4d4, 0xfffffaf0, 0xffd8c8a8, 0xffc8ac78,
                    0xffdc7428, 0xffb4bc44, 0xff80502e, 0xff4890b8, 0xfff09830, 150},
    [HOP_SUNSET] = {0xff5c4ca0, 0xffffb880, 0xffffe8a0, 0xfff8b4b0, 0xffc4809c, 0xff8c6490,
                    0xff2c6858, 0xff5ca050, 0xff603c38, 0xff7864b4, 0xff8cc860, 88},
    [HOP_WINTER] = {0xff7c9cd4, 0xffdce8f8, 0xfffffcec, 0xfff4f8ff, 0xffbccce8, 0xff9cb4d8,
                    0xff3c7c80, 0xffd8f4ff, 0xff68587c, 0xff90c8ec, 0xffffffff, 125},
    [HOP_NIGHT] = {0xff141440, 0xff44488c, 0xfff4f0d0, 0xff484c8c, 0xff343874, 0xff282c5c,
                   0xff1c5050, 0xff348860, 0xff382c44, 0xff243c80, 0xffe8ff80, 170},
    [HOP_STORM] = {0xff243050, 0xff8ca8b0, 0xffe8f0e0, 0xff54648c, 0xff587088, 0xff3c5068,
                   0xff245048, 0xff50986c, 0xff48384c, 0xff2c4c74, 0xffb8d0e8, 190},
};

// What is painted, in the world's units.
typedef struct {
    const camera_t *camera;
    const palette_t *palette;
    float left, right, top, bottom;
    rng_t rng;
} painter_t;

static void disc(const painter_t *painter, float x, float y, float radius, colour_t colour) {
    const camera_t *camera = painter->camera;
    draw_disc(&camera->canvas, hop_point(camera, x, y), radius * camera->zoom, colour);
}

static void oval(const painter_t *painter, float x, float y, vec2_t radii, colour_t colour) {
    const camera_t *camera = painter->camera;
    draw_oval(&camera->canvas, hop_point(camera, x, y), vec2_scale(radii, camera->zoom), colour);
}

static void line(const painter_t *painter, vec2_t from, vec2_t to, float width, colour_t colour) {
    const camera_t *camera = painter->camera;
    draw_line(&camera->canvas, hop_point(camera, from.x, from.y), hop_point(camera, to.x, to.y),
              width * camera->zoom, colour);
}

static rect_t box(const painter_t *painter, float left, float top, float right, float bottom) {
    vec2_t low = hop_point(painter->camera, left, top),
           high = hop_point(painter->camera, right, bottom);
    int x = float_round(low.x), y = float_round(low.y);
    return (rect_t){x, y, float_round(high.x) - x, float_round(high.y) - y};
}

static void band(const painter_t *painter, float top, float bottom, colour_t upper,
                 colour_t lower) {
    canvas_gradient(&painter->camera->canvas,
                    box(painter, painter->left, top, painter->right, bottom), upper, lower);
}

static float between(painter_t *painter, float low, float high) {
    return rng_range(&painter->rng, low, high);
}

// How many things `apart` wide it takes to cross the scene.
static int count_across(const painter_t *painter, float apart) {
    return (int)((painter->right - painter->left) / apart) + 2;
}

static void paint_sky(painter_t *painter, bool starry) {
    const palette_t *palette = painter->palette;
    band(painter, painter->top, 1, palette->sky, palette->horizon);
    for (int i = 0; starry && i < 90; i++) {
        float x = between(painter, painter->left, painter->right),
              y = between(painter, painter->top, -70);
        disc(painter, x, y, between(painter, 0.4f, 1.1f), COLOUR_CREAM);
    }
    float sun = float_lerp(painter->left, painter->right, 0.68f);
    float height = palette->sun_height * painter->top / 280;
    disc(painter, sun, height, 44, COLOUR_ALPHA(palette->sun, 36));
    disc(painter, sun, height, 33, COLOUR_ALPHA(palette->sun, 60));
    disc(painter, sun, height, 24, palette->sun);
    for (int i = 0; i < 5; i++) {
        float x = float_lerp(painter->left, painter->right, ((float)(i * 2 % 5) + 0.4f) / 5);
        float y = float_lerp(-125, painter->top + 70, (float)i / 4), size = between(painter, 9, 14);
        colour_t colour = colour_mix(palette->cloud, palette->sky, 0.2f);
        line(painter, vec2(x - 2.2f * size, y), vec2(x + 2.2f * size, y), size, colour);
        disc(painter, x - 0.7f * size, y - 0.7f * size, 1.15f * size, colour);
        disc(painter, x + 0.9f * size, y - 0.35f * size, 0.8f * size, colour);
    }
}

static void paint_castle(painter_t *painter) {
    // From the middle of the screen: each tower's place, half width and height.
    static const float towers[][3] = {{0, 92, 112},   {-98, 17, 150}, {98, 17, 150},
                                      {-46, 13, 140}, {46, 13, 140},  {0, 22, 172}};
    const camera_t *camera = painter->camera;
    colour_t stone = colour_mix(painter->palette->far, painter->palette->sky, 0.5f);
    for (int i = 0; i < COUNT_OF(towers); i++) {
        float x = (painter->left + painter->right) / 2 + towers[i][0], half = towers[i][1],
              top = -towers[i][2];
        canvas_fill(&camera->canvas, box(painter, x - half, top, x + half, 0), stone);
        if (i > 0) {
            draw_triangle(&camera->canvas, hop_point(camera, x - half - 5, top + 1),
                          hop_point(camera, x + half + 5, top + 1),
                          hop_point(camera, x, top - 2.2f * half), colour_darken(stone, 0.2f));
            line(painter, vec2(x, top + 14), vec2(x, top + 21), 6,
                 colour_mix(stone, COLOUR_YELLOW, 0.55f));
        }
    }
}

static void paint_land(painter_t *painter) {
    const palette_t *palette = painter->palette;
    for (int i = 0; i < count_across(painter, 150); i++) {
        float height = between(painter, 75, 120);
        oval(painter, painter->left + 150 * (float)i, 0, vec2(130, height), palette->far);
    }
    colour_t trees = colour_mix(palette->far, palette->near, 0.55f);
    for (int i = 0; i < count_across(painter, 34); i++) {
        float x = painter->left + 34 * (float)i + between(painter, -10, 10),
              y = between(painter, -62, -34);
        line(painter, vec2(x, y), vec2(x, 0), 3.5f, trees);
        oval(painter, x, y, vec2(13, 19), trees);
    }
    for (int i = 0; i < count_across(painter, 26); i++) {
        disc(painter, painter->left + 26 * (float)i, 0, between(painter, 15, 30), palette->near);
    }
    colour_t reed = colour_mix(palette->near, palette->leaves, 0.4f);
    for (int i = 0; i < count_across(painter, 24); i++) {
        float x = between(painter, painter->left, painter->right), y = between(painter, -34, -16);
        vec2_t tip = vec2(x + between(painter, -5, 5), y);
        line(painter, vec2(x, 0), tip, 1.2f, reed);
        line(painter, tip, vec2_lerp(tip, vec2(x, 0), 0.2f), 3.2f,
             colour_mix(reed, palette->soil, 0.5f));
    }
}

// `outward` is -1 at the left wall and 1 at the right.
static void paint_wall(painter_t *painter, float x, float outward) {
    const canvas_t *canvas = &painter->camera->canvas;
    colour_t bark = colour_lighten(painter->palette->soil, 0.08f);
    float inner = x - 3 * outward, outer = outward < 0 ? painter->left : painter->right;
    canvas_fill(canvas,
                box(painter, float_min(inner, outer), painter->top, float_max(inner, outer), 1),
                bark);
    canvas_fill(canvas, box(painter, inner - 0.7f, painter->top, inner + 0.7f, 1), COLOUR_INK);
    for (int i = 0; i < (int)(float_abs(outer - inner) * -painter->top / 260); i++) {
        float at = float_lerp(inner + 4 * outward, outer, between(painter, 0, 1));
        float y = between(painter, painter->top, -20);
        line(painter, vec2(at, y), vec2(at, y + 16), 1.3f, colour_darken(bark, 0.3f));
    }
}

static void paint_leaves(painter_t *painter) {
    colour_t leaves = painter->palette->leaves;
    // The same row three times over: its ink, its shade and its light.
    const struct {
        colour_t colour;
        float grow, lift;
    } coats[] = {{COLOUR_INK, 1.3f}, {colour_darken(leaves, 0.28f)}, {leaves, -2, 4}};
    for (int coat = 0; coat < COUNT_OF(coats); coat++) {
        painter->rng = rng_seed(1, 0);
        for (int i = 0; i < count_across(painter, 21); i++) {
            float across = 21 * (float)i / (painter->right - painter->left) * 2 - 1;
            float y = painter->top + 8 + 14 * across * across + between(painter, -3, 5);
            disc(painter, painter->left + 21 * (float)i, y - coats[coat].lift,
                 between(painter, 19, 25) + coats[coat].grow, coats[coat].colour);
        }
    }
    for (int i = 0; i < count_across(painter, 9); i++) {
        float x = between(painter, painter->left, painter->right);
        oval(painter, x, painter->top + between(painter, 0, 19), vec2(3.4f, 1.8f),
             colour_lighten(leaves, 0.16f));
    }
}

static void paint_bank(painter_t *painter) {
    const palette_t *palette = painter->palette;
    band(painter, 0, 21, palette->soil, colour_darken(palette->soil, 0.3f));
    for (int i = 0; i < count_across(painter, 9); i++) {
        float x = painter->left + 9 * (float)i;
        disc(painter, x, 5, between(painter, 4.5f, 6), colour_darken(palette->turf, 0.25f));
        oval(painter, x, between(painter, 13, 19), vec2(i % 3 ? 1 : 2.6f, i % 3 ? 0.8f : 1.6f),
             colour_lighten(palette->soil, 0.18f));
    }
    band(painter, 0, 6, colour_lighten(palette->turf, 0.2f), palette->turf);
    band(painter, -0.9f, 0.5f, COLOUR_INK, COLOUR_INK);
    band(painter, 21, painter->bottom, palette->water, colour_darken(palette->water, 0.3f));
    band(painter, 21, 22.4f, colour_lighten(palette->water, 0.6f),
         colour_lighten(palette->water, 0.6f));
    int things = (int)((painter->right - painter->left) * (painter->bottom - 22) / 420);
    for (int i = 0; i < things; i++) {
        float x = between(painter, painter->left, painter->right),
              y = between(painter, 27, painter->bottom);
        if (i % 4) {
            line(painter, vec2(x, y), vec2(x + 11, y), 1, colour_lighten(palette->water, 0.3f));
            continue;
        }
        oval(painter, x, y + 1, vec2(11, 3.4f), colour_darken(palette->turf, 0.45f));
        oval(painter, x, y, vec2(10.5f, 3), palette->turf);
        if (i % 12 == 0) {
            oval(painter, x + 2, y - 2, vec2(3.6f, 2.4f), COLOUR_PINK);
            disc(painter, x + 2, y - 2.6f, 1.2f, COLOUR_CREAM);
        }
    }
}

static painter_t painter_of(const camera_t *camera, hop_look_t look) {
    vec2_t low = vec2_scale(camera->origin, -1 / camera->zoom);
    return (painter_t){camera,           &palettes[look],
                       low.x - 1,        low.x + (float)camera->canvas.width / camera->zoom + 1,
                       low.y - 1,        low.y + (float)camera->canvas.height / camera->zoom + 1,
                       rng_seed(look, 0)};
}

void hop_backdrop_paint(const camera_t *camera, float width, hop_look_t look) {
    painter_t painter = painter_of(camera, look);
    paint_sky(&painter, look == HOP_NIGHT);
    if (look == HOP_STORM) {
        paint_castle(&painter);
    }
    paint_land(&painter);
    paint_wall(&painter, 0, -1);
    paint_wall(&painter, width, 1);
    paint_leaves(&painter);
    paint_bank(&painter);
}

static float wrap_share(float share) {
    return share - (float)float_floor(share);
}

void hop_backdrop_weather(const camera_t *camera, hop_look_t look, float time, float blown) {
    painter_t painter = painter_of(camera, look);
    bool fireflies = look == HOP_NIGHT || look == HOP_MORNING;
    for (int i = 0; i < (look == HOP_WINTER || look == HOP_SUNSET ? 44 : 16); i++) {
        float pace = between(&painter, 0.6f, 1.3f),
              sway = angle_sin(time * 0.03f * pace + (float)i);
        float across =
            between(&painter, 0, 1) + (blown * pace + 9 * sway) / (painter.right - painter.left);
        float down = between(&painter, 0, 1) + time * pace *
                                                   (fireflies           ? 0.08f
                                                    : look == HOP_STORM ? -4
                                                                        : -0.45f) /
                                                   painter.top;
        float x = float_lerp(painter.left, painter.right, wrap_share(across));
        float y = float_lerp(painter.top + 26, -2, wrap_share(down));
        if (fireflies || look == HOP_WINTER) {
            disc(&painter, x, y, 1.2f * pace,
                 colour_fade(painter.palette->mote, 0.65f + 0.3f * sway));
        } else if (look == HOP_STORM) {
            line(&painter, vec2(x, y - 9), vec2(x, y), 0.9f,
                 colour_fade(painter.palette->mote, 0.6f));
        } else {
            line(&painter, vec2(x - 1.6f, y - sway), vec2(x + 1.6f, y + sway), 2.2f,
                 painter.palette->mote);
        }
    }
}
