// King Bounce: his sprites, and how each thing that he does is shown before it can hurt.
#include "games/hop/draw/draw.h"
#include "gfx/draw.h"
#include "math/angle.h"
#include "math/ease.h"

#define DENSITY 2.0f
#define ROYAL 0xffa050e0U
#define GOLD 0xffffc830U

static sprite_t bake_king(arena_t *arena, bool dizzy) {
    // Dizzy, he squints and gapes.
    float squint = dizzy ? 3 : 0;
    const shape_t shapes[] = {
        DISC(0, 0, 39, colour_darken(ROYAL, 0.25f), .ink = 2),
        DISC(-2.5f, -3, 35, ROYAL),
        OVAL(-19, -22, 9, 4.5f, COLOUR_ALPHA(COLOUR_WHITE, 200), .angle = -0.7f),
        OVAL(-11, -7, 8, 9, COLOUR_WHITE, .ink = 1.4f),
        OVAL(11, -7, 8, 9, COLOUR_WHITE, .ink = 1.4f),
        DISC(-9 + squint, -4 - 2 * squint, 3.6f - squint / 2, COLOUR_INK),
        DISC(9 + squint, -4 + squint / 2, 3.6f - squint / 2, COLOUR_INK),
        LINE(-22, -19 + squint, -3, -12 - 3.4f * squint, 2.6f, COLOUR_INK),
        LINE(22, -19 + squint, 3, -12 - 3.4f * squint, 2.6f, COLOUR_INK),
        BOX(0, 22, 12 - 2 * squint, 4 + squint, 4, dizzy ? COLOUR_PINK : COLOUR_WHITE, .ink = 1.4f),
        LINE(-4, 18, -4, 26, 0.6f, dizzy ? 0 : COLOUR_INK),
        LINE(4, 18, 4, 26, 0.6f, dizzy ? 0 : COLOUR_INK),
        DISC(-26, 7 + 4 * squint, 4, COLOUR_CREAM, .ink = 1.4f),
        DISC(26, 7 + 4 * squint, 4, COLOUR_CREAM, .ink = 1.4f),
        OVAL(-13, 11 + squint, 14, 5.5f, COLOUR_CREAM, .angle = -0.14f * squint, .ink = 1.4f,
             .bevel = 1),
        OVAL(13, 11 + squint, 14, 5.5f, COLOUR_CREAM, .angle = 0.14f * squint, .ink = 1.4f,
             .bevel = 1),
        OVAL(0, 5, 6, 5, COLOUR_PINK, .ink = 1.4f, .bevel = 1.2f),
    };
    return SPRITE_BAKE(arena, shapes, DENSITY);
}

void hop_art_bake_king(hop_art_t *art, arena_t *arena) {
    static const shape_t crown[] = {
        TRIANGLE(-22, -2, -8, -2, -27, -24, GOLD, .ink = 1.8f, .bevel = 1.2f),
        TRIANGLE(22, -2, 8, -2, 27, -24, GOLD, .ink = 1.8f, .bevel = 1.2f),
        TRIANGLE(-16, -2, 0, -2, -12, -25, GOLD, .ink = 1.8f, .bevel = 1.2f),
        TRIANGLE(16, -2, 0, -2, 12, -25, GOLD, .ink = 1.8f, .bevel = 1.2f),
        TRIANGLE(-8, -2, 8, -2, 0, -30, GOLD, .ink = 1.8f, .bevel = 1.2f),
        BOX(0, -2, 23, 4.5f, 3, GOLD, .ink = 1.8f, .bevel = 1.4f),
        DISC(0, -2, 2.8f, COLOUR_RED, .ink = 0.8f),
        DISC(-13, -2, 2, COLOUR_TEAL, .ink = 0.8f),
        DISC(13, -2, 2, COLOUR_TEAL, .ink = 0.8f),
    };
    // Its pivot is on the ground, and it runs toward +x.
    static const shape_t wave[] = {
        TRIANGLE(-17, 0, -7, 0, -9, -9, COLOUR_ORANGE, .ink = 1.2f),
        TRIANGLE(-11, 0, 1, 0, -2, -14, COLOUR_YELLOW, .ink = 1.2f),
        TRIANGLE(-4, 0, 9, 0, 7, -HOP_WAVE_HEIGHT, COLOUR_CREAM, .ink = 1.2f),
    };
    art->kings[false] = bake_king(arena, false);
    art->kings[true] = bake_king(arena, true);
    art->crown = SPRITE_BAKE(arena, crown, DENSITY);
    art->wave = SPRITE_BAKE(arena, wave, HOP_DENSITY);
}

// Dots down to the ground, where a patch shows how much he will flatten.
static void draw_aim(const camera_t *camera, const hop_king_t *king, vec2_t at) {
    colour_t colour = hop_king_has_aimed(king) ? COLOUR_RED : COLOUR_ALPHA(COLOUR_CREAM, 150);
    for (int dot = 1; - 16 * (float)dot > at.y + HOP_KING_RADIUS; dot++) {
        float y = -16 * (float)dot + (float)(king->ticks % 16);
        for (int side = -1; side <= 1; side += 2) {
            draw_disc(&camera->canvas, hop_point(camera, at.x + HOP_KING_RADIUS * (float)side, y),
                      2.4f * camera->zoom, colour);
        }
    }
    draw_oval(&camera->canvas, hop_point(camera, at.x, 2),
              vec2_scale(vec2(HOP_KING_RADIUS + 3, 5), camera->zoom), colour);
}

// It flies high when he lands, and comes back down as he wakes.
static void draw_crown(const camera_t *camera, const hop_art_t *art, const hop_king_t *king,
                       vec2_t top) {
    float off = king->phase == KING_BEATEN ? 1 : 0, time = (float)king->ticks;
    if (king->phase == KING_DIZZY) {
        off = ease_out(time / 16);
        off = king->count ? off
                          : float_min(off, ease_smoothstep((float)hop_king_dizzy_left(king) / 40));
    } else if (king->phase == KING_BOUNCING) {
        off = king->count ? 0 : ease_smoothstep((float)king->calm / 50);
    }
    sprite_draw(&camera->canvas, &art->crown,
                (pose_t){hop_point(camera, top.x, top.y + 7 - 105 * off),
                         off * 0.5f * angle_sin(0.09f * time), camera->zoom, .fade = 0.45f * off});
}

void hop_draw_king(const camera_t *camera, const hop_art_t *art, const hop_king_t *king) {
    vec2_t at = vec2_lerp(king->body.position, king->before, camera->rewind);
    float time = (float)king->ticks, swell = 1;
    bool down = king->phase >= KING_DIZZY;
    float squash = king->phase == KING_CROUCHING  ? 0.25f * ease_out(time / 20)
                   : king->phase == KING_DROPPING ? -0.15f
                   : down ? 0.25f * (1 - ease_out(time / 24)) + 0.008f * (float)king->calm
                          : 0.15f * ease_smoothstep(1 + (at.y + HOP_KING_RADIUS) / 14);
    if (king->phase == KING_AIMING || king->phase == KING_DROPPING) {
        draw_aim(camera, king, at);
    }
    if (king->phase == KING_BEATEN) {
        swell += 0.5f * time * time / (HOP_KING_BURST_TICKS * HOP_KING_BURST_TICKS);
    }
    at.x +=
        hop_king_has_aimed(king) || king->phase == KING_BEATEN ? 1.6f * angle_sin(1.4f * time) : 0;
    at.y += HOP_KING_RADIUS * (1 - swell * (1 - squash));
    // Only a slight blush when he is hit: he is large, and may be hit three times in a second.
    sprite_draw(&camera->canvas, &art->kings[down],
                (pose_t){camera_point(camera, at), down ? 0.1f * angle_sin(0.08f * time) : 0,
                         camera->zoom * swell, vec2(1 + squash, 1 - squash),
                         .tint = colour_fade(COLOUR_PINK, down ? (float)king->calm / 50 : 0)});
    vec2_t top = vec2(at.x, at.y - HOP_KING_RADIUS * swell * (1 - squash));
    draw_crown(camera, art, king, top);
    if (king->phase == KING_DIZZY) {
        hop_draw_dizziness(camera, art, top, 30, time);
    }
    for (int side = -1; side <= 1 && king->wave_reach > 0; side += 2) {
        sprite_draw(&camera->canvas, &art->wave,
                    (pose_t){hop_point(camera, king->wave_x + king->wave_reach * (float)side, 1), 0,
                             camera->zoom,
                             vec2((float)side, 1 + 0.12f * angle_sin(0.2f * king->wave_reach))});
    }
}
