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
};

// What is painted, in the world's units.
typedef struct {
    const hop_view_t *view;
    const palette_t *palette;
    float left, right, top, bottom;
    rng_t rng;
} scene_t;

static void disc(const scene_t *scene, float x, float y, float radius, colour_t colour) {
    const hop_view_t *view = scene->view;
    draw_disc(&view->canvas, hop_view_at(view, x, y), radius * view->zoom, colour);
}

static void oval(const scene_t *scene, float x, float y, vec2_t radii, colour_t colour) {
    const hop_view_t *view = scene->view;
    draw_oval(&view->canvas, hop_view_at(view, x, y), vec2_scale(radii, view->zoom), colour);
}

static void line(const scene_t *scene, vec2_t from, vec2_t to, float width, colour_t colour) {
    const hop_view_t *view = scene->view;
    draw_line(&view->canvas, hop_view_at(view, from.x, from.y), hop_view_at(view, to.x, to.y),
              width * view->zoom, colour);
}

static rect_t box(const scene_t *scene, float left, float top, float right, float bottom) {
    vec2_t low = hop_view_at(scene->view, left, top),
           high = hop_view_at(scene->view, right, bottom);
    int x = float_round(low.x), y = float_round(low.y);
    return (rect_t){x, y, float_round(high.x) - x, float_round(high.y) - y};
}

static void band(const scene_t *scene, float top, float bottom, colour_t upper, colour_t lower) {
    canvas_gradient(&scene->view->canvas, box(scene, scene->left, top, scene->right, bottom), upper,
                    lower);
}

static float between(scene_t *scene, float low, float high) {
    return rng_range(&scene->rng, low, high);
}

// How many things `apart` wide it takes to cross the scene.
static int count_across(const scene_t *scene, float apart) {
    return (int)((scene->right - scene->left) / apart) + 2;
}

static void paint_sky(scene_t *scene, bool starry) {
    const palette_t *palette = scene->palette;
    band(scene, scene->top, 1, palette->sky, palette->horizon);
    for (int i = 0; starry && i < 90; i++) {
        float x = between(scene, scene->left, scene->right), y = between(scene, scene->top, -70);
        disc(scene, x, y, between(scene, 0.4f, 1.1f), COLOUR_CREAM);
    }
    float sun = float_lerp(scene->left, scene->right, 0.68f);
    float height = palette->sun_height * scene->top / 280;
    disc(scene, sun, height, 44, COLOUR_ALPHA(palette->sun, 36));
    disc(scene, sun, height, 33, COLOUR_ALPHA(palette->sun, 60));
    disc(scene, sun, height, 24, palette->sun);
    for (int i = 0; i < 5; i++) {
        float x = float_lerp(scene->left, scene->right, ((float)(i * 2 % 5) + 0.4f) / 5);
        float y = float_lerp(-125, scene->top + 70, (float)i / 4), size = between(scene, 9, 14);
        colour_t colour = colour_mix(palette->cloud, palette->sky, 0.2f);
        line(scene, vec2(x - 2.2f * size, y), vec2(x + 2.2f * size, y), size, colour);
        disc(scene, x - 0.7f * size, y - 0.7f * size, 1.15f * size, colour);
        disc(scene, x + 0.9f * size, y - 0.35f * size, 0.8f * size, colour);
    }
}

static void paint_land(scene_t *scene) {
    const palette_t *palette = scene->palette;
    for (int i = 0; i < count_across(scene, 150); i++) {
        float height = between(scene, 75, 120);
        oval(scene, scene->left + 150 * (float)i, 0, vec2(130, height), palette->far);
    }
    colour_t trees = colour_mix(palette->far, palette->near, 0.55f);
    for (int i = 0; i < count_across(scene, 34); i++) {
        float x = scene->left + 34 * (float)i + between(scene, -10, 10),
              y = between(scene, -62, -34);
        line(scene, vec2(x, y), vec2(x, 0), 3.5f, trees);
        oval(scene, x, y, vec2(13, 19), trees);
    }
    for (int i = 0; i < count_across(scene, 26); i++) {
        disc(scene, scene->left + 26 * (float)i, 0, between(scene, 15, 30), palette->near);
    }
    colour_t reed = colour_mix(palette->near, palette->leaves, 0.4f);
    for (int i = 0; i < count_across(scene, 24); i++) {
        float x = between(scene, scene->left, scene->right), y = between(scene, -34, -16);
        vec2_t tip = vec2(x + between(scene, -5, 5), y);
        line(scene, vec2(x, 0), tip, 1.2f, reed);
        line(scene, tip, vec2_lerp(tip, vec2(x, 0), 0.2f), 3.2f,
             colour_mix(reed, palette->soil, 0.5f));
    }
}

// `outward` is -1 at the left wall and 1 at the right.
static void paint_wall(scene_t *scene, float x, float outward) {
    const canvas_t *canvas = &scene->view->canvas;
    colour_t bark = colour_lighten(scene->palette->soil, 0.08f);
    float inner = x - 3 * outward, outer = outward < 0 ? scene->left : scene->right;
    canvas_fill(canvas, box(scene, float_min(inner, outer), scene->top, float_max(inner, outer), 1),
                bark);
    canvas_fill(canvas, box(scene, inner - 0.7f, scene->top, inner + 0.7f, 1), COLOUR_INK);
    for (int i = 0; i < (int)(float_abs(outer - inner) * -scene->top / 260); i++) {
        float at = float_lerp(inner + 4 * outward, outer, between(scene, 0, 1));
        float y = between(scene, scene->top, -20);
        line(scene, vec2(at, y), vec2(at, y + 16), 1.3f, colour_darken(bark, 0.3f));
    }
}

static void paint_leaves(scene_t *scene) {
    colour_t leaves = scene->palette->leaves;
    // The same row three times over: its ink, its shade and its light.
    const struct {
        colour_t colour;
        float grow, lift;
    } coats[] = {{COLOUR_INK, 1.3f}, {colour_darken(leaves, 0.28f)}, {leaves, -2, 4}};
    for (int coat = 0; coat < COUNT_OF(coats); coat++) {
        scene->rng = rng_seed(1, 0);
        for (int i = 0; i < count_across(scene, 21); i++) {
            float across = 21 * (float)i / (scene->right - scene->left) * 2 - 1;
            float y = scene->top + 8 + 14 * across * across + between(scene, -3, 5);
            disc(scene, scene->left + 21 * (float)i, y - coats[coat].lift,
                 between(scene, 19, 25) + coats[coat].grow, coats[coat].colour);
        }
    }
    for (int i = 0; i < count_across(scene, 9); i++) {
        float x = between(scene, scene->left, scene->right);
        oval(scene, x, scene->top + between(scene, 0, 19), vec2(3.4f, 1.8f),
             colour_lighten(leaves, 0.16f));
    }
}

static void paint_bank(scene_t *scene) {
    const palette_t *palette = scene->palette;
    band(scene, 0, 21, palette->soil, colour_darken(palette->soil, 0.3f));
    for (int i = 0; i < count_across(scene, 9); i++) {
        float x = scene->left + 9 * (float)i;
        disc(scene, x, 5, between(scene, 4.5f, 6), colour_darken(palette->turf, 0.25f));
        oval(scene, x, between(scene, 13, 19), vec2(i % 3 ? 1 : 2.6f, i % 3 ? 0.8f : 1.6f),
             colour_lighten(palette->soil, 0.18f));
    }
    band(scene, 0, 6, colour_lighten(palette->turf, 0.2f), palette->turf);
    band(scene, -0.9f, 0.5f, COLOUR_INK, COLOUR_INK);
    band(scene, 21, scene->bottom, palette->water, colour_darken(palette->water, 0.3f));
    band(scene, 21, 22.4f, colour_lighten(palette->water, 0.6f),
         colour_lighten(palette->water, 0.6f));
    int things = (int)((scene->right - scene->left) * (scene->bottom - 22) / 420);
    for (int i = 0; i < things; i++) {
        float x = between(scene, scene->left, scene->right), y = between(scene, 27, scene->bottom);
        if (i % 4) {
            line(scene, vec2(x, y), vec2(x + 11, y), 1, colour_lighten(palette->water, 0.3f));
            continue;
        }
        oval(scene, x, y + 1, vec2(11, 3.4f), colour_darken(palette->turf, 0.45f));
        oval(scene, x, y, vec2(10.5f, 3), palette->turf);
        if (i % 12 == 0) {
            oval(scene, x + 2, y - 2, vec2(3.6f, 2.4f), COLOUR_PINK);
            disc(scene, x + 2, y - 2.6f, 1.2f, COLOUR_CREAM);
        }
    }
}

static scene_t scene_of(const hop_view_t *view, hop_look_t look) {
    vec2_t low = vec2_scale(view->origin, -1 / view->zoom);
    return (scene_t){view,
                     &palettes[look],
                     low.x - 1,
                     low.x + (float)view->canvas.width / view->zoom + 1,
                     low.y - 1,
                     low.y + (float)view->canvas.height / view->zoom + 1,
                     rng_seed(look, 0)};
}

void hop_backdrop_paint(const hop_view_t *view, float width, hop_look_t look) {
    scene_t scene = scene_of(view, look);
    paint_sky(&scene, look == HOP_NIGHT);
    paint_land(&scene);
    paint_wall(&scene, 0, -1);
    paint_wall(&scene, width, 1);
    paint_leaves(&scene);
    paint_bank(&scene);
}

static float wrap_share(float share) {
    return share - (float)float_floor(share);
}

void hop_backdrop_weather(const hop_view_t *view, hop_look_t look, float time, float blown) {
    scene_t scene = scene_of(view, look);
    bool fireflies = look == HOP_NIGHT || look == HOP_MORNING;
    for (int i = 0; i < (look == HOP_WINTER || look == HOP_SUNSET ? 44 : 16); i++) {
        float pace = between(&scene, 0.6f, 1.3f), sway = angle_sin(time * 0.03f * pace + (float)i);
        float across =
            between(&scene, 0, 1) + (blown * pace + 9 * sway) / (scene.right - scene.left);
        float down = between(&scene, 0, 1) + time * pace * (fireflies ? 0.08f : -0.45f) / scene.top;
        float x = float_lerp(scene.left, scene.right, wrap_share(across));
        float y = float_lerp(scene.top + 26, -2, wrap_share(down));
        if (fireflies || look == HOP_WINTER) {
            disc(&scene, x, y, 1.2f * pace, colour_fade(scene.palette->mote, 0.65f + 0.3f * sway));
        } else {
            line(&scene, vec2(x - 1.6f, y - sway), vec2(x + 1.6f, y + sway), 2.2f,
                 scene.palette->mote);
        }
    }
}
