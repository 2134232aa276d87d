// Black holes and what goes round them: plasma cells in free orbit, asteroids on scripted circles.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"
#include "physics/well.h"

enum {
    ROCK_WAVE = 2,
    SECOND_HOLE_WAVE = 5,
    CELL_INTERVAL = 540,
    CELL_TICKS = 1500,
    CELL_POINTS = 300,
};

#define HOLE_MASS 5.0f
#define MOST_PULL 0.2f // less than a ship's thrust
#define GLIDE_SPEED 0.8f
#define CELL_RADIUS 14.0f // generous, for catching
#define CELL_DRAG 0.0022f // what makes its orbit decay
#define CELL_TOP_SPEED 6.0f
#define CELL_MENDS 0.25f
#define RING_RATE 0.11f
#define ROCK_HARM 0.15f
#define ROCK_REBOUND 3.5f

float swarm_hole_mass(const swarm_hole_t *hole) {
    return HOLE_MASS * hole->size;
}

static void list_wells(const swarm_t *game, well_t wells[SWARM_HOLES]) {
    for (int i = 0; i < SWARM_HOLES; i++) {
        wells[i] = (well_t){game->world.holes[i].position, swarm_hole_mass(&game->world.holes[i])};
    }
}

vec2_t swarm_holes_pull(const swarm_t *game, vec2_t position) {
    well_t wells[SWARM_HOLES];
    list_wells(game, wells);
    return well_pull(wells, SWARM_HOLES, position, MOST_PULL);
}

int swarm_nearest_hole(const swarm_t *game, vec2_t position) {
    const swarm_hole_t *holes = game->world.holes;
    return holes[1].size > 0 &&
           vec2_distance(position, holes[1].position) < vec2_distance(position, holes[0].position);
}

int swarm_hole_whistlers(const swarm_t *game, int index) {
    int seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const swarm_ship_t *ship = &game->world.ships[seat];
        seats |= (swarm_ship_whistles(game, ship) && game->arc.pilots[seat].snare_ticks == 0 &&
                  contact_circles(game->world.holes[index].position, SWARM_WHISTLE_RANGE,
                                  ship->body.position, 0))
                 << seat;
    }
    return seats;
}

// One hole stays near the middle. Two face each other across it, along the field's length.
void swarm_holes_arrange(swarm_t *game) {
    swarm_hole_t *holes = game->world.holes;
    bool pair = swarm_level(game) >= SECOND_HOLE_WAVE;
    float along = pair ? rng_range(&game->rng, 0.17f, 0.24f) : rng_range(&game->rng, -0.08f, 0.08f);
    float across = rng_range(&game->rng, -0.12f, 0.12f);
    vec2_t share = game->field.x >= game->field.y ? vec2(along, across) : vec2(across, along);
    holes[0].goal = vec2((0.5f + share.x) * game->field.x, (0.5f + share.y) * game->field.y);
    holes[1].goal = pair ? vec2_sub(game->field, holes[0].goal) : holes[0].goal;
    for (int i = 0; i < SWARM_HOLES; i++) {
        if (holes[i].size == 0) {
            holes[i].position = holes[i].goal;
        }
    }
}

static void move_hole(swarm_hole_t *hole, float size) {
    vec2_t glide = vec2_limit(vec2_sub(hole->goal, hole->position), GLIDE_SPEED);
    hole->position = vec2_add(hole->position, glide);
    hole->size = float_approach(hole->size, size, 1.0f / SWARM_WARNING_TICKS);
    for (int i = 0; i < int_min(hole->captured, SWARM_RING_CELLS); i++) {
        orbit_step(&hole->ring[i], hole->position);
    }
}

void swarm_cell_release(swarm_t *game, vec2_t position) {
    const swarm_hole_t *hole = &game->world.holes[swarm_nearest_hole(game, position)];
    vec2_t sideways = vec2_right(vec2_normalise(vec2_sub(position, hole->position)));
    // A little under the speed of a circular orbit, for a petal-shaped one.
    float speed = float_sqrt(HOLE_MASS) * rng_range(&game->rng, 0.7f, 0.95f);
    for (int i = 0; i < SWARM_CELLS; i++) {
        if (game->world.cells[i].life == 0) {
            game->world.cells[i] =
                (swarm_mote_t){{position, vec2_scale(sideways, speed)}, CELL_TICKS};
            swarm_ring(game, position, COLOUR_LIME, 36);
            return;
        }
    }
}

static void catch_cell(swarm_t *game, int seat, vec2_t position) {
    static const char *const gains[SWARM_MAX_POWER + 1] = {"MISSILES", "MORE SHOTS", "MORE SHOTS",
                                                           "FULL POWER", "SHIELD"};
    swarm_ship_t *ship = &game->world.ships[seat];
    swarm_notice(game, seat, gains[ship->power]);
    swarm_sound(game, ship->power < SWARM_MAX_POWER ? CUE_POWER_UP : CUE_PICK_UP, position, 1, 1);
    ship->power = int_min(ship->power + 1, SWARM_MAX_POWER);
    ship->shield = float_min(1, ship->shield + CELL_MENDS);
    swarm_ship_earn(ship, CELL_POINTS);
    swarm_explosion(game, position, COLOUR_LIME, 40);
    events_rumble(game->events, seat, 0.25f);
}

static void move_cell(swarm_t *game, swarm_mote_t *cell) {
    well_t wells[SWARM_HOLES];
    list_wells(game, wells);
    cell->body.velocity = vec2_scale(cell->body.velocity, 1 - CELL_DRAG);
    well_step(&cell->body, wells, SWARM_HOLES, MOST_PULL, CELL_TOP_SPEED);
    cell->life--;
    vec2_t position = cell->body.position;
    if (cell->life % 3 == 0) {
        swarm_exhaust(game, position, vec2(0, 0), COLOUR_LIME);
    }
    int seat = swarm_nearest_ship(game, position);
    swarm_hole_t *hole = &game->world.holes[swarm_nearest_hole(game, position)];
    if (seat >= 0 && swarm_bodies_met(cell->body, CELL_RADIUS, game->world.ships[seat].body,
                                      SWARM_SHIP_RADIUS)) {
        cell->life = 0;
        catch_cell(game, seat, position);
    } else if (contact_circles(position, CELL_RADIUS, hole->position, SWARM_HOLE_RADIUS)) {
        cell->life = 0;
        float radius = rng_range(&game->rng, 20, 39);
        hole->ring[hole->captured++ % SWARM_RING_CELLS] =
            orbit_capture(position, hole->position, radius, RING_RATE * 30 / radius);
        swarm_sound(game, CUE_SWALLOW, position, 0.5f, 1.4f);
    }
}

static void bump_ships(swarm_t *game, const swarm_rock_t *rock) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        swarm_ship_t *ship = &game->world.ships[seat];
        if (ship->phase != SHIP_FLYING ||
            !swarm_bodies_met(ship->body, SWARM_SHIP_RADIUS, rock->body, rock->radius)) {
            continue;
        }
        vec2_t out = vec2_normalise(vec2_sub(ship->body.position, rock->body.position));
        ship->body.position =
            vec2_step(rock->body.position, out, rock->radius + SWARM_SHIP_RADIUS + 1);
        ship->body.velocity = vec2_step(rock->body.velocity, out, ROCK_REBOUND);
        swarm_ship_hurt(game, seat, ROCK_HARM);
        swarm_sound(game, CUE_BUMP, ship->body.position, 0.8f, 0.8f);
    }
}

// A rock swells from nothing, so that it never appears on top of a ship.
static void move_rock(swarm_t *game, int index) {
    static const struct {
        orbit_t orbit;
        float radius;
        int wave;
    } plans[SWARM_ROCKS] = {{{150, 0, 0.008f}, 21, ROCK_WAVE},
                            {{140, 2, -0.009f}, 19, SECOND_HOLE_WAVE},
                            {{205, 3, -0.005f}, 15, ROCK_WAVE + 1},
                            {{195, 5, 0.006f}, 14, SECOND_HOLE_WAVE + 2}};
    swarm_rock_t *rock = &game->world.rocks[index];
    vec2_t centre = game->world.holes[index % SWARM_HOLES].position;
    if (swarm_level(game) < plans[index].wave) {
        return;
    }
    if (rock->radius == 0) {
        rock->orbit = plans[index].orbit;
        rock->body.position = orbit_position(&rock->orbit, centre);
    }
    rock->radius = float_approach(
        rock->radius, game->arc.stage == STAGE_VICTORY ? 0 : plans[index].radius, 0.25f);
    vec2_t position = orbit_step(&rock->orbit, centre);
    rock->body = (body_t){position, vec2_sub(position, rock->body.position)};
    bump_ships(game, rock);
}

void swarm_holes_tick(swarm_t *game) {
    swarm_world_t *world = &game->world;
    // They make way for the ending.
    float size = game->arc.stage == STAGE_VICTORY ? 0 : game->mode->hole_size;
    move_hole(&world->holes[0], size);
    move_hole(&world->holes[1], swarm_level(game) >= SECOND_HOLE_WAVE ? size : 0);
    if (world->tick % CELL_INTERVAL == CELL_INTERVAL / 2) {
        int index = world->holes[1].size > 0 ? rng_below(&game->rng, SWARM_HOLES) : 0;
        float radius = float_min(190, 0.36f * float_min(game->field.x, game->field.y));
        vec2_t out = angle_polar(rng_range(&game->rng, -ANGLE_PI, ANGLE_PI), radius);
        swarm_cell_release(game, vec2_add(world->holes[index].position, out));
    }
    for (int i = 0; i < SWARM_CELLS; i++) {
        if (world->cells[i].life > 0) {
            move_cell(game, &world->cells[i]);
        }
    }
    for (int i = 0; i < SWARM_ROCKS; i++) {
        move_rock(game, i);
    }
}
