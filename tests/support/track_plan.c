#include "tests/support/track_plan.h"

#include "math/angle.h"

enum { MAX_POINTS = 4096, CURVE_POINTS = 240, FILLET_POINTS = 8, POINT_SPACING = 6 };

static void add(loop_t *loop, float x, float y) {
    loop->points[loop->count++] = vec2(x, y);
}

static loop_t new_loop(arena_t *arena) {
    return (loop_t){ARENA_NEW(arena, vec2_t, MAX_POINTS), 0};
}

// Cuts each corner with a curve that begins up to `reach` before it.
static loop_t fillet(loop_t corners, float reach, arena_t *arena) {
    loop_t round = new_loop(arena);
    for (int i = 0; i < corners.count; i++) {
        vec2_t at = corners.points[i];
        vec2_t back = vec2_scale(vec2_sub(loop_at(corners, i - 1), at), 0.5f);
        vec2_t on = vec2_scale(vec2_sub(loop_at(corners, i + 1), at), 0.5f);
        vec2_t from = vec2_add(at, vec2_limit(back, reach)),
               to = vec2_add(at, vec2_limit(on, reach));
        for (int step = 0; step <= FILLET_POINTS; step++) {
            float t = (float)step / FILLET_POINTS;
            round.points[round.count++] =
                vec2_lerp(vec2_lerp(from, at, t), vec2_lerp(at, to, t), t);
        }
    }
    return round;
}

static loop_t blob(rng_t *rng, arena_t *arena) {
    enum { WAVES = 4 };
    float heights[WAVES], phases[WAVES];
    for (int i = 0; i < WAVES; i++) {
        heights[i] = rng_range(rng, 0.05f, 0.4f) / (float)(i + 2);
        phases[i] = rng_range(rng, 0, ANGLE_TURN);
    }
    loop_t loop = new_loop(arena);
    for (int i = 0; i < CURVE_POINTS; i++) {
        float angle = ANGLE_TURN * (float)i / CURVE_POINTS, radius = 1;
        for (int wave = 0; wave < WAVES; wave++) {
            radius += heights[wave] * angle_sin((float)(wave + 2) * angle + phases[wave]);
        }
        add(&loop, 360 * radius * angle_cos(angle), 260 * radius * angle_sin(angle));
    }
    return loop;
}

static loop_t figure_of_eight(rng_t *rng, arena_t *arena) {
    float height = rng_range(rng, 130, 300), lopsided = rng_range(rng, -0.3f, 0.3f);
    loop_t loop = new_loop(arena);
    for (int i = 0; i < CURVE_POINTS; i++) {
        float angle = ANGLE_TURN * (float)i / CURVE_POINTS, x = angle_cos(angle);
        add(&loop, 430 * x, height * (1 + lopsided * x) * angle_sin(2 * angle));
    }
    return loop;
}

// Fingers whose stretches are `pitch` apart.
static loop_t comb(rng_t *rng, float pitch, arena_t *arena) {
    loop_t corners = new_loop(arena);
    int fingers = 2 + rng_below(rng, 3);
    float x = 0;
    for (int i = 0; i < fingers; i++) {
        float top = rng_range(rng, 0, 160), bottom = rng_range(rng, 330, 520 - 1.2f * pitch);
        float inside = i % 2 ? pitch : 2.5f * pitch;
        add(&corners, x, top);
        add(&corners, x + inside, top);
        x += inside;
        if (i < fingers - 1) {
            add(&corners, x, bottom);
            add(&corners, x + pitch, bottom);
            x += pitch;
        }
    }
    add(&corners, x, 540);
    add(&corners, 0, 540);
    return fillet(corners, 70, arena);
}

enum { MAZE_ACROSS = 5, MAZE_DOWN = 4, MAZE_PITCH = 84 };

typedef struct {
    uint8_t doors[MAZE_DOWN][MAZE_ACROSS]; // a bit for each of east, south, west and north
} maze_t;

static const int STEP_X[4] = {1, 0, -1, 0}, STEP_Y[4] = {0, 1, 0, -1};

static void carve(rng_t *rng, maze_t *maze, int x, int y) {
    int first = rng_below(rng, 4);
    for (int i = 0; i < 4; i++) {
        int way = (first + i) % 4, to_x = x + STEP_X[way], to_y = y + STEP_Y[way];
        if (to_x >= 0 && to_x < MAZE_ACROSS && to_y >= 0 && to_y < MAZE_DOWN &&
            !maze->doors[to_y][to_x]) {
            maze->doors[y][x] |= 1 << way;
            maze->doors[to_y][to_x] |= 1 << (way + 2) % 4;
            carve(rng, maze, to_x, to_y);
        }
    }
}

// A walk round a random tree, with one hand on it, passes through every square once.
static loop_t maze(rng_t *rng, arena_t *arena) {
    static const int quarter_heading[2][2] = {{0, 1}, {3, 2}};
    maze_t tree = {0};
    carve(rng, &tree, rng_below(rng, MAZE_ACROSS), 1);
    loop_t corners = new_loop(arena);
    for (int i = 0, x = 0, y = 0; i < 4 * MAZE_ACROSS * MAZE_DOWN; i++) {
        add(&corners, (float)(x * MAZE_PITCH), (float)(y * MAZE_PITCH));
        int way = quarter_heading[y & 1][x & 1], left = (way + 3) % 4;
        way = tree.doors[y / 2][x / 2] >> left & 1 ? left : way;
        x += STEP_X[way];
        y += STEP_Y[way];
    }
    return fillet(corners, MAZE_PITCH, arena);
}

// A long main straight, and a way back through corners of all sorts.
static loop_t real_circuit(rng_t *rng, arena_t *arena) {
    loop_t corners = new_loop(arena);
    add(&corners, 1300, 440);
    add(&corners, rng_range(rng, 0, 100), 440);
    bool far = true;
    for (int x = 0; x < 1200; x += 110 + rng_below(rng, 130)) {
        add(&corners, (float)x, far ? rng_range(rng, 0, 170) : rng_range(rng, 220, 350));
        far = !far || rng_chance(rng, 0.4f);
    }
    add(&corners, 1420, rng_range(rng, 60, 260));
    return fillet(corners, rng_range(rng, 60, 110), arena);
}

// Turns the plan by `angle`, and fits a picture round it.
static void frame(track_plan_t *plan, float angle) {
    vec2_t low = vec2(1e9f, 1e9f), high = vec2(-1e9f, -1e9f), *points = plan->centre.points;
    for (int i = 0; i < plan->centre.count; i++) {
        points[i] = vec2_rotate(points[i], angle_direction(angle));
        low = vec2(float_min(low.x, points[i].x), float_min(low.y, points[i].y));
        high = vec2(float_max(high.x, points[i].x), float_max(high.y, points[i].y));
    }
    vec2_t margin = vec2(plan->half_width + 64, plan->half_width + 64);
    for (int i = 0; i < plan->centre.count; i++) {
        points[i] = vec2_add(vec2_sub(points[i], low), margin);
    }
    plan->size = vec2_step(vec2_sub(high, low), margin, 2);
}

track_plan_t track_plan(rng_t *rng, maker_shape_t shape, arena_t *arena) {
    track_plan_t plan = {.half_width = rng_range(rng, 17, 27)};
    switch (shape) {
    case MAKER_HAIRPINS:
        plan.centre = comb(rng, 3 * plan.half_width, arena);
        break;
    case MAKER_CLOSE:
        plan.centre = comb(rng, 2 * plan.half_width + rng_range(rng, 4, 7), arena);
        break;
    case MAKER_MAZE:
        plan.centre = maze(rng, arena);
        break;
    case MAKER_CIRCUIT:
        plan.half_width *= 0.55f;
        plan.centre = real_circuit(rng, arena);
        break;
    case MAKER_CROSSING:
        plan.centre = figure_of_eight(rng, arena);
        break;
    case MAKER_SWELLING:
        plan.half_width *= 2;
        plan.pinch = 0.75f;
        plan.centre = blob(rng, arena);
        break;
    default:
        plan.centre = blob(rng, arena);
    }
    plan.centre =
        loop_resample(plan.centre, float_round(loop_length(plan.centre) / POINT_SPACING), arena);
    frame(&plan, rng_chance(rng, 0.4f) ? 0 : rng_range(rng, -0.3f, 0.3f));
    return plan;
}

float track_plan_half_width(const track_plan_t *plan, int index) {
    float wave = angle_cos(2 * ANGLE_TURN * (float)index / (float)plan->centre.count);
    return plan->half_width * (1 - plan->pinch * (1 - wave) / 2);
}
