// Hop's picture in menus: a frog that keeps bouncing off a ball.
#include "games/hop/draw/draw.h"
#include "gfx/draw.h"

enum { BEAT = 64 };

void hop_draw_poster(const void *art, const canvas_t *canvas, int tick) {
    camera_t camera = camera_centred(canvas, vec2(110, 125));
    float zoom = camera.zoom;
    camera.origin.y = (float)canvas->height - 12 * zoom;
    int ground = float_round(camera.origin.y);
    canvas_gradient(canvas, canvas_bounds(canvas), 0xff5cb8f4U, 0xffd8f4f4U);
    for (int hill = -3; hill <= 3; hill++) {
        draw_oval(canvas, hop_point(&camera, 62 * (float)hill + 20, 0),
                  vec2_scale(vec2(46, hill % 2 ? 26 : 38), zoom),
                  hill % 2 ? 0xff7cc4a0U : 0xffa4d4d4U);
    }
    canvas_fill(canvas, (rect_t){0, ground - 1, canvas->width, canvas->height}, COLOUR_INK);
    canvas_gradient(canvas, (rect_t){0, ground, canvas->width, canvas->height - ground},
                    COLOUR_LIME, COLOUR_GREEN);
    hop_draw_log(&camera, art, &(hop_log_t){0, 30, -52}, -62, false);

    float beat = (float)(tick % BEAT) / BEAT, arc = 4 * beat * (1 - beat);
    hop_draw_ball(&camera, art,
                  &(hop_ball_t){.body.position = {8, -17 - 12 * arc},
                                .size = HOP_MEDIUM,
                                .bounces = tick / BEAT});
    hop_legs_t legs = {{{4, -29 - 50 * arc}, {0, 12 * beat - 6}}, HOP_IN_AIR, 1};
    hop_draw_frog(&camera, art, &(hop_frog_t){legs, FROG_ALIVE}, &(hop_extra_t){0}, 3,
                  float_max(0.3f - arc, 0));
    const hop_art_t *sprites = art;
    sprite_draw(canvas, &sprites->fruit[FRUIT_RED],
                (pose_t){hop_point(&camera, 42, -88 + 4 * arc), 0.2f, zoom});
    hop_draw_insect(&camera, art, &sprites->fly, vec2(-24, -76 - 22 * arc), 0, tick);
}
