#include "cabinet/ui/prizes.h"

#include "cabinet/ui/keys.h"
#include "gfx/draw.h"

#include <stdio.h>

void prizes_cup(const ui_t *ui, vec2_t foot, float size) {
    const canvas_t *canvas = ui->canvas;
    const colour_t shade = colour_mix(COLOUR_YELLOW, COLOUR_ORANGE, 0.6f);
    float u = size * (float)ui->unit;
    vec2_t base = vec2_scale(foot, (float)ui->unit);
    for (int side = -1; side <= 1; side += 2) {
        draw_ring(canvas, vec2_step(base, vec2((float)side * 11, -24), u), 5 * u, 2.2f * u, shade);
    }
    draw_line(canvas, vec2_step(base, vec2(0, -14), u), vec2_step(base, vec2(0, -3), u), 4 * u,
              shade);
    draw_line(canvas, vec2_step(base, vec2(-6, -2), u), vec2_step(base, vec2(6, -2), u), 4 * u,
              COLOUR_YELLOW);
    draw_disc(canvas, vec2_step(base, vec2(0, -21), u), 10 * u, COLOUR_YELLOW);
    vec2_t corner = vec2_step(base, vec2(-10, -32), u);
    canvas_fill(canvas,
                (rect_t){float_round(corner.x), float_round(corner.y), float_round(20 * u),
                         float_round(11 * u)},
                COLOUR_YELLOW);
    draw_line(canvas, vec2_step(base, vec2(-10, -32), u), vec2_step(base, vec2(10, -32), u), 3 * u,
              colour_lighten(COLOUR_YELLOW, 0.5f));
    draw_line(canvas, vec2_step(base, vec2(-6, -27), u), vec2_step(base, vec2(-6, -21), u), 2 * u,
              COLOUR_CREAM);
}

void prizes_confetti(const ui_t *ui) {
    enum { PIECES = 90 };
    rng_t rng = rng_seed(3, 0);
    for (int piece = 0; piece < PIECES; piece++) {
        int x = rng_below(&rng, ui->width);
        float start = rng_range(&rng, 0, (float)ui->height);
        float fall = rng_range(&rng, 0.7f, 1.6f) * ui->age * (float)ui->height / 240;
        float flutter = ui_wave(ui, 40 + piece % 4 * 10);
        rect_t paper = {x + float_round(4 * flutter), float_round(fall - start - 4), 3,
                        2 + (flutter > 0)};
        ui_fill(ui, paper, colour_wheel((float)piece / 7));
    }
}

text_short_t prizes_verdict(int winners) {
    text_short_t verdict = {"A DRAW!"};
    int count = count_seats(winners), left = count, used = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(winners, seat)) {
            left--;
            used += snprintf(verdict.text + used, sizeof verdict.text - (size_t)used,
                             count == 1 ? "PLAYER %d%s" : "%d%s", seat + 1,
                             count == 1 ? " WINS!"
                             : left > 1 ? ", "
                             : left     ? " AND "
                                        : " WIN!");
        }
    }
    return verdict;
}
