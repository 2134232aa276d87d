#include "games/race/draw/poster.h"

#include "games/race/draw/art.h"
#include "gfx/draw.h"
#include "math/angle.h"

// The circuit is two half circles joined by straights, in world pixels.
#define RADIUS 76.0f
#define HALF_WIDTH 34.0f
#define SIDE 250.0f
#define SPEED 2.6f
#define SLIDE 0.55f

#define GRASS 0xff58b84cU
#define GRASS_LIGHT 0xff64c456U
#define ROAD 0xff5a5c72U

enum { STRIPE = 24, KERBS = 40, PIGEONS = 9, LOOP_TICKS = 1 << 16 };

typedef struct {
    const canvas_t *canvas;
    vec2_t centre;
    vec2_t axis;    // along the straights
    float straight; // half the length of one
    float zoom;
} circuit_t;

static float lap_length(const circuit_t *circuit) {
    return 4 * circuit->straight + ANGLE_TURN * RADIUS;
}

// Clockwise from the start of a straight, `lane` outside the middle of the road.
static pose_t pose_along(const circuit_t *circuit, float distance, float lane) {
    float half_lap = lap_length(circuit) / 2;
    int halves = float_floor(distance / half_lap);
    distance -= (float)halves * half_lap;
    float turned = float_max(distance - 2 * circuit->straight, 0) / RADIUS;
    vec2_t point = vec2_add(vec2(float_min(distance - circuit->straight, circuit->straight), 0),
                            angle_polar(turned - ANGLE_PI / 2, RADIUS + lane));
    vec2_t axis = vec2_scale(circuit->axis, halves % 2 ? -1 : 1);
    return (pose_t){.at = vec2_step(circuit->centre, vec2_rotate(point, axis), circuit->zoom),
                    .angle = angle_of(axis) + turned,
                    .scale = circuit->zoom};
}

// All that lies within `lane` of the middle of the road, or inside that.
static void draw_band(const circuit_t *circuit, float lane, colour_t colour) {
    int inset = float_round((SIDE / 2 - RADIUS - lane) * circuit->zoom);
    rect_t area = rect_inset(canvas_bounds(circuit->canvas), inset);
    draw_box(circuit->canvas, area, int_min(area.width, area.height) / 2, colour);
}

// One row, which a stride of 0 repeats.
static void draw_grass(const canvas_t *canvas, int stripe) {
    uint32_t row[CANVAS_MAX_SIDE];
    ASSERT(canvas->width <= CANVAS_MAX_SIDE);
    canvas_t grass = {row, canvas->width, canvas->height};
    for (int x = 0; x < canvas->width; x += stripe) {
        canvas_fill(&grass, (rect_t){x, 0, stripe, 1}, x / stripe % 2 ? GRASS : GRASS_LIGHT);
    }
    canvas_copy(canvas, 0, 0, &grass);
}

static void draw_circuit(const circuit_t *circuit) {
    const canvas_t *canvas = circuit->canvas;
    draw_grass(canvas, int_max(float_round(STRIPE * circuit->zoom), 2));
    draw_band(circuit, HALF_WIDTH + 6, COLOUR_CREAM);
    float step = lap_length(circuit) / KERBS;
    for (int i = 0; i < KERBS; i += 2) {
        draw_line(canvas, pose_along(circuit, ((float)i + 0.1f) * step, HALF_WIDTH + 2).at,
                  pose_along(circuit, ((float)i + 0.9f) * step, HALF_WIDTH + 2).at,
                  8 * circuit->zoom, COLOUR_RED);
    }
    draw_band(circuit, HALF_WIDTH, ROAD);
    draw_band(circuit, -HALF_WIDTH, COLOUR_CREAM);
    draw_band(circuit, -HALF_WIDTH - 4, GRASS_LIGHT);
    int square = float_floor(HALF_WIDTH / 4 * circuit->zoom) + 1;
    for (int i = 0; i < 16; i++) {
        int across = i / 2;
        float lane = ((float)across - 3.5f) * HALF_WIDTH / 4;
        vec2_t at =
            pose_along(circuit, circuit->straight + (float)(i % 2) * HALF_WIDTH / 4, lane).at;
        canvas_fill(canvas,
                    (rect_t){float_round(at.x) - square / 2, float_round(at.y) - square / 2, square,
                             square},
                    (across + i) % 2 ? COLOUR_INK : COLOUR_WHITE);
    }
}

// A sliding bus points where the road will lead a little later.
static void draw_bus(const circuit_t *circuit, const sprite_t *bus, float distance, float lane) {
    pose_t pose = pose_along(circuit, distance, lane);
    pose.angle = pose_along(circuit, distance + SLIDE * RADIUS, lane).angle;
    sprite_draw_shadow(circuit->canvas, bus, pose, vec2(4 * circuit->zoom, 5 * circuit->zoom));
    sprite_draw(circuit->canvas, bus, pose);
}

void race_draw_poster(const void *art, const canvas_t *canvas, int tick) {
    const race_art_t *sprites = art;
    float zoom = (float)int_min(canvas->width, canvas->height) / SIDE;
    circuit_t circuit = {.canvas = canvas,
                         .centre = vec2((float)canvas->width / 2, (float)canvas->height / 2),
                         .axis = canvas->width >= canvas->height ? vec2(1, 0) : vec2(0, 1),
                         .straight =
                             ((float)int_max(canvas->width, canvas->height) / zoom - SIDE) / 2,
                         .zoom = zoom};
    draw_circuit(&circuit);
    tick = int_wrap(tick, LOOP_TICKS);
    float lead = SPEED * (float)tick;
    static const int models[SEAT_COUNT] = {FLEET_CITY, FLEET_ROCKET, FLEET_SCHOOL, FLEET_DECKER};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float weave = angle_sin(0.02f * (float)tick + 2 * (float)seat);
        draw_bus(&circuit, &sprites->buses[models[seat]][seat],
                 lead - (float)seat * (lap_length(&circuit) / 5) + 10 * weave, 10 * weave);
    }
    for (int i = 0; i < PIGEONS; i++) {
        float sway = angle_sin(0.07f * (float)tick + 2.4f * (float)i);
        sprite_draw(canvas, &sprites->pigeons[(tick / 3 + i) % ART_FLAPS],
                    pose_along(&circuit, lead - 44 - 6 * (float)i, 30 * sway));
    }
}
