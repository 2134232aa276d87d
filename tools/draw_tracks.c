// Draws the built-in tracks' pictures into a folder: `make tracks`. Each is a grey road on green,
// as anyone might draw one; the NAME.ini beside it gives it its look.
#include "base/count.h"
#include "gfx/draw.h"
#include "math/angle.h"
#include "platform/image/png.h"

#include <stdio.h>

enum { WIDTH = 1400, HEIGHT = 1000, ROAD_WIDTH = 52, MOST_CORNERS = 20 };

// Where two straights would meet, and the radius of the bend that joins them.
typedef struct {
    float x, y, radius;
} corner_t;

static const struct {
    const char *name;
    corner_t corners[MOST_CORNERS];
} circuits[] = {
    {"acorn-green",
     {{90, 900, 140},
      {1310, 900, 140},
      {1310, 110, 140},
      {930, 110, 130},
      {720, 760, 125},
      {480, 130, 130},
      {90, 130, 140}}},
    {"beach-road",
     {{90, 880, 110},
      {1310, 880, 100},
      {1310, 620, 100},
      {860, 620, 95},
      {1330, 110, 90},
      {700, 110, 170},
      {540, 640, 100},
      {330, 210, 100},
      {90, 210, 100}}},
    {"cactus-cross",
     {{90, 130, 150},
      {430, 130, 190},
      {960, 880, 190},
      {1310, 880, 160},
      {1310, 170, 160},
      {990, 170, 190},
      {400, 820, 190},
      {90, 820, 150}}},
    {"downtown",
     {{150, 880, 80},
      {1260, 880, 80},
      {1260, 520, 80},
      {980, 520, 80},
      {980, 140, 80},
      {660, 140, 80},
      {660, 600, 80},
      {400, 600, 80},
      {400, 330, 80},
      {150, 330, 80}}},
    {"elk-pass",
     {{130, 900, 130},
      {1250, 900, 100},
      {1250, 660, 100},
      {640, 660, 105},
      {640, 420, 105},
      {1130, 390, 110},
      {1130, 120, 110},
      {420, 120, 200},
      {130, 480, 240}}},
    {"full-moon",
     {{150, 930, 75},
      {1250, 930, 75},
      {940, 600, 85},
      {1480, 290, 66},
      {870, 310, 90},
      {700, -50, 70},
      {530, 310, 90},
      {-80, 290, 66},
      {460, 600, 85}}},
};

static vec2_t place_of(corner_t corner) {
    return vec2(corner.x, corner.y);
}

// Draws on from `pen` round the bend at `corner`, and returns where that ends.
static vec2_t draw_corner(const canvas_t *canvas, vec2_t pen, vec2_t before, corner_t corner,
                          vec2_t after) {
    enum { STEPS = 48 };
    vec2_t in = vec2_normalise(vec2_sub(place_of(corner), before));
    vec2_t out = vec2_normalise(vec2_sub(after, place_of(corner)));
    float turn = angle_between(angle_of(in), angle_of(out));
    vec2_t half_turn = angle_direction(float_abs(turn) / 2);
    vec2_t entry = vec2_step(place_of(corner), in, -corner.radius * half_turn.y / half_turn.x);
    vec2_t spoke = vec2_scale(vec2_right(in), turn > 0 ? -corner.radius : corner.radius);
    for (int step = 0; step <= STEPS; step++) {
        vec2_t swept = vec2_rotate(spoke, angle_direction(turn * (float)step / STEPS));
        vec2_t next = vec2_add(vec2_sub(entry, spoke), swept);
        draw_line(canvas, pen, next, ROAD_WIDTH, 0xff707070U);
        pen = next;
    }
    return pen;
}

static void draw_circuit(const canvas_t *canvas, const corner_t *corners) {
    int count = 1;
    while (corners[count].radius > 0) {
        count++;
    }
    canvas_fill(canvas, canvas_bounds(canvas), 0xff58b048U);
    vec2_t pen = vec2(0, 0);
    // The last corner is first gone round unseen, to learn where the first straight begins.
    for (int i = -1; i < count; i++) {
        pen = draw_corner(i < 0 ? &(canvas_t){0} : canvas, pen,
                          place_of(corners[int_wrap(i - 1, count)]), corners[int_wrap(i, count)],
                          place_of(corners[int_wrap(i + 1, count)]));
    }
}

int main(int argc, char **argv) {
    static uint32_t pixels[WIDTH * HEIGHT];
    for (int i = 0; i < COUNT_OF(circuits); i++) {
        char path[4096];
        fault_t fault;
        snprintf(path, sizeof path, "%s/%s.png", argc > 1 ? argv[1] : ".", circuits[i].name);
        draw_circuit(&(canvas_t){pixels, WIDTH, HEIGHT, WIDTH}, circuits[i].corners);
        if (!png_save(path, pixels, WIDTH, HEIGHT, WIDTH, &fault)) {
            fprintf(stderr, "%s\n", fault.text);
            return 1;
        }
    }
    return 0;
}
