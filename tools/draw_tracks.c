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
    float width; // of the road there; 0 for the usual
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
    {"goose-lane",
     {{100, 900, 100, 69},
      {1300, 900, 46, 51},
      {1300, 800, 46, 51},
      {820, 770, 80, 57},
      {820, 520, 70, 63},
      {1300, 540, 60, 77},
      {1300, 110, 110, 63},
      {950, 125, 90, 53},
      {760, 400, 60, 47},
      {570, 120, 90, 53},
      {100, 110, 45, 49},
      {260, 520, 200, 61}}},
    {"harbour-wall",
     {{90, 890, 42, 51},
      {1300, 890, 90, 77},
      {1285, 670, 70, 53},
      {1010, 500, 55, 49},
      {1280, 320, 70, 53},
      {1270, 90, 60, 61},
      {120, 90, 44, 49},
      {120, 185, 44, 49},
      {820, 260, 50, 73},
      {820, 370, 50, 59},
      {330, 470, 90, 45},
      {640, 720, 60, 55},
      {90, 790, 42, 51}}},
    {"iron-gulch",
     {{90, 100, 60, 67},
      {1310, 100, 42, 51},
      {1310, 195, 42, 51},
      {620, 290, 46, 45},
      {620, 390, 46, 49},
      {1310, 470, 90, 79},
      {1310, 880, 70, 61},
      {1030, 880, 80, 53},
      {840, 610, 55, 47},
      {650, 890, 80, 53},
      {90, 890, 42, 49},
      {380, 480, 130, 65}}},
    {"jam-street",
     {{100, 900, 48, 65},
      {1300, 900, 40, 53},
      {1300, 680, 44, 51},
      {760, 680, 44, 75},
      {760, 500, 44, 61},
      {1300, 500, 40, 51},
      {1300, 100, 60, 65},
      {1010, 100, 60, 53},
      {950, 340, 46, 49},
      {760, 340, 46, 49},
      {700, 110, 60, 53},
      {100, 110, 42, 51},
      {100, 330, 44, 55},
      {480, 400, 48, 77},
      {480, 640, 48, 57},
      {100, 660, 46, 51}}},
    {"kettle-ridge",
     {{100, 910, 80, 63},
      {1310, 910, 44, 53},
      {1310, 812, 44, 53},
      {560, 730, 46, 49},
      {560, 630, 46, 49},
      {1310, 540, 50, 75},
      {1310, 430, 50, 61},
      {680, 330, 44, 47},
      {680, 236, 44, 47},
      {1180, 170, 42, 57},
      {1180, 80, 42, 57},
      {90, 80, 80, 71},
      {95, 320, 80, 53},
      {370, 500, 55, 49},
      {100, 680, 80, 53}}},
    {"lunar-leap",
     {{90, 900, 44, 55},
      {1320, 900, 42, 55},
      {1320, 806, 42, 51},
      {900, 640, 110, 81},
      {1320, 400, 60, 57},
      {1310, 100, 90, 67},
      {930, 110, 80, 53},
      {740, 380, 55, 47},
      {560, 120, 80, 53},
      {90, 110, 42, 49},
      {90, 205, 42, 49},
      {640, 640, 50, 73},
      {560, 740, 50, 59},
      {90, 800, 44, 51}}},
};

static vec2_t place_of(corner_t corner) {
    return vec2(corner.x, corner.y);
}

static float width_of(corner_t corner) {
    return corner.width > 0 ? corner.width : ROAD_WIDTH;
}

static void draw_road(const canvas_t *canvas, vec2_t from, vec2_t to, float first, float last) {
    int pieces = 1 + float_round(4 * float_abs(last - first));
    for (int i = 0; i < pieces; i++) {
        float start = (float)i / (float)pieces, end = (float)(i + 1) / (float)pieces;
        draw_line(canvas, vec2_lerp(from, to, start),
                  i + 1 < pieces ? vec2_lerp(from, to, end) : to, float_lerp(first, last, end),
                  0xff707070U);
    }
}

// Draws on from `pen` round the bend at `corner`, and returns where that ends.
static vec2_t draw_corner(const canvas_t *canvas, vec2_t pen, corner_t before, corner_t corner,
                          vec2_t after) {
    enum { STEPS = 48 };
    vec2_t in = vec2_normalise(vec2_sub(place_of(corner), place_of(before)));
    vec2_t out = vec2_normalise(vec2_sub(after, place_of(corner)));
    float turn = angle_between(angle_of(in), angle_of(out));
    vec2_t half_turn = angle_direction(float_abs(turn) / 2);
    vec2_t entry = vec2_step(place_of(corner), in, -corner.radius * half_turn.y / half_turn.x);
    vec2_t spoke = vec2_scale(vec2_right(in), turn > 0 ? -corner.radius : corner.radius);
    for (int step = 0; step <= STEPS; step++) {
        vec2_t swept = vec2_rotate(spoke, angle_direction(turn * (float)step / STEPS));
        vec2_t next = vec2_add(vec2_sub(entry, spoke), swept);
        draw_road(canvas, pen, next, width_of(step ? corner : before), width_of(corner));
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
        pen = draw_corner(i < 0 ? &(canvas_t){0} : canvas, pen, corners[int_wrap(i - 1, count)],
                          corners[int_wrap(i, count)], place_of(corners[int_wrap(i + 1, count)]));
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
