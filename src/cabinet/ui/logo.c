#include "cabinet/ui/logo.h"

#include "math/angle.h"
#include "math/ease.h"

enum { MAX_STROKES = 5, MAX_SEGMENTS = 32, DEGREES_A_SEGMENT = 18 };

static const float DENSITY = 3;
static const float PEN = 5.2f; // half the width of a stroke
static const float INK = 2.4f;
static const float SPACING = 15.5f;

// The pen moves straight to (x, y) or, given radii, round an arc about that point.
typedef struct {
    float x, y;
    float radius_x, radius_y;
    int from, to; // in degrees
} stroke_t;

typedef struct {
    colour_t colour;
    float width;
    int count;
    stroke_t strokes[MAX_STROKES];
} letter_t;

static const letter_t letters[LOGO_LETTERS] = {
    {COLOUR_RED, 35, 1, {{0, 0, 17.5f, 17.5f, 0, 360}}},
    {COLOUR_ORANGE, 30, 5, {{-15, 17}, {-15, -17}, {0, 5}, {15, -17}, {15, 17}}},
    {COLOUR_YELLOW, 22, 4, {{-11, 17}, {-11, -17}, {11, 17}, {11, -17}}},
    {COLOUR_LIME, 0, 2, {{0, -17}, {0, 17}}},
    {COLOUR_TEAL,
     21,
     5,
     {{-10, -17}, {0, -9, 9, 8, -90, 90}, {1, 8, 10, 9, -90, 90}, {-10, 17}, {-10, -17}}},
    {COLOUR_SKY, 22, 3, {{-11, -17}, {0, 6, 11, 11, 180, 0}, {11, -17}}},
    {COLOUR_PINK, 19, 2, {{0, -8.5f, 10, 8.5f, -36, -270}, {0, 8.5f, 10, 8.5f, -90, 144}}},
};

static const shape_t hub[] = {
    DISC(0, 0, 9.5f, COLOUR_CREAM, .bevel = 1.2f),
    DISC(0, 0, 2.6f, COLOUR_SLATE),
    DISC(6, 0, 1.3f, COLOUR_SLATE),
    DISC(1.85f, 5.7f, 1.3f, COLOUR_SLATE, .mirror = true),
    DISC(-4.85f, 3.5f, 1.3f, COLOUR_SLATE, .mirror = true),
};

typedef struct {
    vec2_t points[MAX_SEGMENTS + 1];
    int count;
} path_t;

typedef struct {
    shape_t shapes[3 * MAX_SEGMENTS + 2];
    int count;
} painting_t;

static path_t trace(const letter_t *letter) {
    path_t path = {0};
    for (const stroke_t *stroke = letter->strokes; stroke < letter->strokes + letter->count;
         stroke++) {
        int sweep = stroke->to - stroke->from;
        int steps = int_max(sweep, -sweep) / DEGREES_A_SEGMENT;
        for (int step = 0; step <= steps; step++) {
            int degrees = stroke->from + (steps ? sweep * step / steps : 0);
            vec2_t out = angle_direction((float)degrees * ANGLE_DEGREE);
            path.points[path.count++] =
                vec2(stroke->x + out.x * stroke->radius_x, stroke->y + out.y * stroke->radius_y);
        }
    }
    return path;
}

static void paint_path(painting_t *painting, const path_t *path, vec2_t offset, float pen,
                       colour_t colour) {
    for (int point = 1; point < path->count; point++) {
        painting->shapes[painting->count++] = (shape_t){
            .kind = SHAPE_LINE,
            .colour = colour,
            .a = vec2_add(path->points[point - 1], offset),
            .b = vec2_add(path->points[point], offset),
            .round = pen,
        };
    }
}

// A sprite of its own, so that the shine on the face does not fall on it.
static sprite_t bake_back(arena_t *arena, const path_t *path, colour_t colour) {
    painting_t painting = {0};
    paint_path(&painting, path, vec2(0, 0), PEN + INK, COLOUR_INK);
    paint_path(&painting, path, vec2(1.5f, 4), PEN + INK, COLOUR_INK);
    paint_path(&painting, path, vec2(1, 3), PEN, colour_darken(colour, 0.5f));
    return sprite_bake(arena, painting.shapes, painting.count, DENSITY);
}

static sprite_t bake_face(arena_t *arena, const path_t *path, colour_t colour) {
    painting_t painting = {0};
    paint_path(&painting, path, vec2(0, 0), PEN, colour_lighten(colour, 0.65f));
    paint_path(&painting, path, vec2(0.5f, 0.6f), PEN - 0.75f, colour);
    painting.shapes[painting.count++] = (shape_t)BOX(
        0, -22, 30, 19, 0, COLOUR_ALPHA(COLOUR_WHITE, 60), .inside = true, .angle = -0.12f);
    return sprite_bake(arena, painting.shapes, painting.count, DENSITY);
}

void logo_bake(logo_t *logo, arena_t *arena) {
    for (int index = 0; index < LOGO_LETTERS; index++) {
        path_t path = trace(&letters[index]);
        logo->letters[index][0] = bake_back(arena, &path, letters[index].colour);
        logo->letters[index][1] = bake_face(arena, &path, letters[index].colour);
    }
    logo->hub = SPRITE_BAKE(arena, hub, DENSITY);
}

static pose_t pose_letter(int index, vec2_t home, float scale, float age) {
    enum { STAGGER = 5, FALL_TICKS = 26, RIPPLE_TICKS = 200, HOP_TICKS = 26 };
    float own_age = age - (float)(index * STAGGER);
    float fallen = ease_pop(own_age / FALL_TICKS);
    float ripple = own_age - RIPPLE_TICKS * (float)float_floor(own_age / RIPPLE_TICKS);
    float hop =
        own_age > RIPPLE_TICKS && ripple < HOP_TICKS ? angle_sin(ripple / HOP_TICKS * ANGLE_PI) : 0;
    float sway = angle_sin(own_age * 0.045f);
    home.y -= (1 - fallen) * (home.y + LOGO_HEIGHT * scale) + (9 * hop + 1.2f * sway) * scale;
    return (pose_t){.at = home, .scale = scale, .stretch = {1, 1 + 0.08f * hop}};
}

static void pose_letters(pose_t poses[LOGO_LETTERS], vec2_t centre, float scale, float age) {
    float span = -SPACING;
    for (int index = 0; index < LOGO_LETTERS; index++) {
        span += letters[index].width + SPACING;
    }
    float left = -span / 2;
    for (int index = 0; index < LOGO_LETTERS; index++) {
        int x = float_round(centre.x + (left + letters[index].width / 2) * scale);
        poses[index] = pose_letter(index, vec2((float)x, centre.y), scale, age);
        left += letters[index].width + SPACING;
    }
}

static void draw_hub(const logo_t *logo, const canvas_t *canvas, pose_t wheel, float age) {
    sprite_draw(canvas, &logo->hub, (pose_t){wheel.at, age / 16, wheel.scale});
}

void logo_draw(const logo_t *logo, const canvas_t *canvas, vec2_t centre, float scale, float age) {
    pose_t poses[LOGO_LETTERS];
    pose_letters(poses, centre, scale, age);
    for (int index = 0; index < LOGO_LETTERS; index++) {
        sprite_draw(canvas, &logo->letters[index][0], poses[index]);
        sprite_draw(canvas, &logo->letters[index][1], poses[index]);
    }
    draw_hub(logo, canvas, poses[0], age);
}

void logo_draw_stamped(logo_t *logo, const canvas_t *canvas, vec2_t centre, float scale,
                       float age) {
    pose_t poses[LOGO_LETTERS];
    pose_letters(poses, centre, scale, age);
    for (int index = 0; index < LOGO_LETTERS; index++) {
        stamp_draw(canvas, &logo->stamps[index], logo->letters[index], 2, poses[index]);
    }
    draw_hub(logo, canvas, poses[0], age);
}
