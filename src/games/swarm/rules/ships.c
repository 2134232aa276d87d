// A player's ship: joining, flying, slingshots, harm and lives.
#include "engine/buttons.h"
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "math/angle.h"
#include "physics/brake.h"
#include "physics/drift.h"
#include "physics/follower.h"
#include "physics/turret.h"

enum {
    STARTING_BOMBS = 2,
    SAFE_TICKS = 150,
    PARTING_TICKS = 70,
    WRECKED_TICKS = 90,
    CAPTURED_TICKS = 36,
    SLINGSHOT_POINTS = 250,
    MOST_POINTS = 999999999,
};

#define THRUST 0.26f
#define TOP_SPEED 5.2f
#define BOOSTED_SPEED 10.0f
#define TURN_RATE (10 * ANGLE_DEGREE)
#define DEAD_ZONE 0.25f
#define DRAG 0.012f
#define BRAKING 0.86f // the share of its speed that it keeps, when parking or whistling
#define JOSTLE_GAP 44.0f
#define JOSTLE_PUSH 0.05f
#define SLING_RANGE 105.0f
#define SLING_ANGLE (100 * ANGLE_DEGREE)
#define DRONE_GAP 40.0f
#define CAPTURE_HARM 0.25f
#define FELT_HARM 0.003f // in a tick: less than this makes no sparks
// Harm drains from the shield no faster than this, and no more than MOST_WOUND can wait, so even
// the thickest flock leaves most of a second to bomb it.
#define DRAIN_RATE 0.02f
#define MOST_WOUND 0.35f

static void enter_phase(swarm_ship_t *ship, swarm_phase_t phase) {
    ship->phase = (int32_t)phase;
    ship->phase_ticks = 0;
    ship->thrust = ship->swing = 0;
}

static void launch(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    ship->body = (body_t){swarm_clear_place(game, 110, false)};
    ship->drone = ship->body.position;
    ship->heading = angle_of(vec2_sub(vec2_scale(game->field, 0.5f), ship->body.position));
    ship->aim = ship->heading;
    ship->shield = 1;
    ship->wound = ship->boost = 0;
    ship->safe_ticks = SAFE_TICKS;
    ship->unhurt_ticks = SAFE_TICKS;
    ship->bombs = int_max(ship->bombs, STARTING_BOMBS);
    enter_phase(ship, SHIP_FLYING);
    // The flock parts to make room.
    swarm_blast(game, (swarm_blast_t){ship->body.position, 0, 170, .life = PARTING_TICKS});
    swarm_ring(game, ship->body.position, badge_colour(seat), 70);
    swarm_ripple(game, ship->body.position, 10);
}

void swarm_ship_join(swarm_t *game, int seat) {
    // A latecomer gets guns to suit the wave. The press that joined must not drop a bomb.
    int power = int_clamp(swarm_level(game) - 2, 0, SWARM_MAX_POWER);
    game->world.ships[seat] = (swarm_ship_t){
        .lives = SWARM_LIVES, .power = power, .multiplier = 1, .buttons = BUTTONS_ALL_HELD};
    game->arc.pilots[seat] =
        (swarm_pilot_t){WEAPON_BLASTER, SWARM_OFFERS,
                        .snare_wait = game->mode->snare_grace * GAME_TICKS_PER_SECOND};
    launch(game, seat);
}

int swarm_nearest_ship(const swarm_t *game, vec2_t position) {
    int nearest = -1;
    float least = 0;
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int seat = game->order[turn];
        float distance = vec2_distance(position, game->world.ships[seat].body.position);
        if (swarm_ship_present(&game->world.ships[seat]) && (nearest < 0 || distance < least)) {
            nearest = seat;
            least = distance;
        }
    }
    return nearest;
}

int swarm_ship_earn(swarm_ship_t *ship, float points) {
    if (!swarm_ship_playing(ship)) {
        return 0;
    }
    ship->score_fraction += points * (float)ship->multiplier;
    int whole = float_floor(ship->score_fraction);
    ship->score_fraction -= (float)whole;
    ship->score = int_min(ship->score + whole, MOST_POINTS);
    return whole;
}

void swarm_ship_hurt_fully(swarm_t *game, int seat, float harm) {
    static const float by_difficulty[DIFFICULTY_COUNT] = {0.6f, 1, 1.4f};
    swarm_ship_t *ship = &game->world.ships[seat];
    if (ship->safe_ticks == 0) {
        ship->wound += harm * by_difficulty[game->options.difficulty];
    }
}

void swarm_ship_hurt(swarm_t *game, int seat, float harm) {
    swarm_ship_t *ship = &game->world.ships[seat];
    float most = float_max(ship->wound, MOST_WOUND);
    swarm_ship_hurt_fully(game, seat, harm);
    ship->wound = float_min(ship->wound, most);
}

static void wreck(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    ship->lives -= game->last_tick == 0;
    ship->shield = ship->feed = 0;
    ship->power = int_max(0, ship->power - !game->mode->unarmed);
    ship->multiplier = 1;
    enter_phase(ship, SHIP_WRECKED);
    swarm_blast(game, (swarm_blast_t){ship->body.position, game->mode->unarmed ? 0 : 70, 260,
                                      .life = 60, .seat = seat});
    swarm_explosion(game, ship->body.position, badge_colour(seat), 170);
    swarm_sound(game, CUE_LIFE_LOST, ship->body.position, 1, 1);
    events_rumble(game->events, seat, 1);
}

// A small flock grazes seldom and a large one constantly but lightly. The shield mends even while
// it is being hit, or it would never mend in a large one.
static void wear_shield(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    float drained = float_min(ship->wound, DRAIN_RATE);
    bool was_sound = ship->shield >= SWARM_LOW_SHIELD;
    ship->wound -= drained;
    ship->shield = float_min(1, ship->shield - drained + game->rules->mend);
    ship->safe_ticks = int_max(0, ship->safe_ticks - 1);
    ship->unhurt_ticks++;
    if (ship->shield <= 0) {
        wreck(game, seat);
    } else if (was_sound && ship->shield < SWARM_LOW_SHIELD) {
        swarm_warn_of_shield(game, seat);
    } else if (drained > FELT_HARM && ship->unhurt_ticks > 8) {
        ship->unhurt_ticks = 0;
        swarm_sparks(game, ship->body.position, badge_colour(seat), 5, 4);
        swarm_sound(game, CUE_HURT, ship->body.position, 0.6f, 1.5f - 0.6f * ship->shield);
        events_rumble(game->events, seat, 0.3f + ship->wound);
        particles_shake(&game->show.particles, 1.5f + 10 * ship->wound);
    }
}

// The engine lights only once the nose has come round, so a tap of the stick aims without moving.
void swarm_ship_fly(const swarm_t *game, swarm_ship_t *ship, vec2_t stick) {
    bool pushed = vec2_length(stick) > DEAD_ZONE;
    ship->heading = turret_turn(ship->heading, pushed ? stick : vec2(0, 0), TURN_RATE);
    vec2_t facing = angle_direction(ship->heading);
    ship->thrust = pushed ? float_clamp(2 * vec2_dot(facing, stick) - 0.6f, 0, 1) : 0;
    vec2_t velocity = brake_proportional(ship->body.velocity, DRAG, 0, 1 - ship->boost);
    velocity = vec2_add(velocity, swarm_holes_pull(game, ship->body.position));
    if (game->arc.boss.pull > 0) {
        velocity = vec2_add(velocity, swarm_boss_pull(game, ship->body.position));
    }
    velocity = drift_thrust(velocity, facing, THRUST * ship->thrust * (1 + ship->boost),
                            float_lerp(TOP_SPEED, BOOSTED_SPEED, ship->boost));
    ship->body =
        (body_t){drift_wrap(vec2_add(ship->body.position, velocity), game->field), velocity};
    ship->boost = float_approach(ship->boost, 0, 0.012f);
}

void swarm_ship_move(const swarm_t *game, swarm_ship_t *ship, vec2_t stick) {
    if (swarm_ship_whistles(game, ship)) {
        ship->body.velocity = vec2_scale(ship->body.velocity, BRAKING);
    }
    swarm_ship_fly(game, ship, stick);
}

static void slingshot(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    ship->swing = 0;
    ship->boost = 1;
    ship->body.velocity = vec2_scale(vec2_normalise(ship->body.velocity), BOOSTED_SPEED);
    swarm_ship_earn(ship, game->mode->unarmed ? 0 : SLINGSHOT_POINTS);
    swarm_notice(game, seat, "SLINGSHOT");
    swarm_ring(game, ship->body.position, COLOUR_SKY, 50);
    swarm_sound(game, CUE_BOOST, ship->body.position, 0.8f, 1);
    events_rumble(game->events, seat, 0.4f);
}

static void meet_hole(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    ship->hole = swarm_nearest_hole(game, ship->body.position);
    const swarm_hole_t *hole = &game->world.holes[ship->hole];
    vec2_t out = vec2_sub(ship->body.position, hole->position);
    if (swarm_bodies_met(ship->body, SWARM_SHIP_RADIUS / 2, (body_t){hole->position},
                         SWARM_HOLE_RADIUS * hole->size)) {
        enter_phase(ship, SHIP_CAPTURED);
        ship->orbit =
            orbit_capture(ship->body.position, hole->position, 28 * game->mode->hole_size, 0.35f);
        swarm_ship_hurt(game, seat, CAPTURE_HARM);
        swarm_sound(game, CUE_SWALLOW, hole->position, 1, 0.7f);
    } else if (vec2_length(out) < SLING_RANGE * hole->size && ship->boost < 0.3f) {
        ship->swing += vec2_cross(out, ship->body.velocity) / vec2_dot(out, out);
        if (float_abs(ship->swing) > SLING_ANGLE && ship->thrust > 0) {
            slingshot(game, seat);
        }
    } else {
        ship->swing = 0;
    }
}

// A hole whirls a ship round its ring, then throws it clear.
static void whirl(swarm_t *game, swarm_ship_t *ship) {
    vec2_t centre = game->world.holes[ship->hole].position;
    vec2_t position = orbit_step(&ship->orbit, centre);
    ship->body = (body_t){position, vec2_sub(position, ship->body.position)};
    ship->heading = angle_wrap(ship->orbit.angle + ANGLE_PI / 2);
    if (ship->phase_ticks >= CAPTURED_TICKS) {
        enter_phase(ship, SHIP_FLYING);
        ship->boost = 0.6f;
        ship->heading = angle_wrap(ship->orbit.angle + ANGLE_PI / 4);
        ship->body.velocity = angle_polar(ship->heading, 7);
    }
}

static void trail_drone(const swarm_t *game, swarm_ship_t *ship) {
    vec2_t gap = vec2_sub(ship->body.position, ship->drone);
    // It goes through an edge with its ship.
    ship->drone.x += game->field.x * (float)float_round(gap.x / game->field.x);
    ship->drone.y += game->field.y * (float)float_round(gap.y / game->field.y);
    vec2_t station = vec2_sub(ship->body.position, angle_polar(ship->heading, DRONE_GAP));
    ship->drone = follower_step(ship->drone, station, 0.25f);
}

static void fly(swarm_t *game, int seat, controls_t controls, int pressed) {
    swarm_ship_t *ship = &game->world.ships[seat];
    if (ship->phase == SHIP_CAPTURED) {
        whirl(game, ship);
    } else {
        swarm_ship_move(game, ship, controls_stick(controls));
        meet_hole(game, seat);
    }
    trail_drone(game, ship);
    if (ship->thrust > 0.3f) {
        vec2_t back = angle_polar(ship->heading, -1);
        swarm_exhaust(game, vec2_step(ship->body.position, back, 16), vec2_scale(back, 1.5f),
                      ship->boost > 0.3f ? COLOUR_SKY : badge_colour(seat));
    }
    swarm_weapons_fire(game, seat, controls, pressed);
    wear_shield(game, seat);
}

void swarm_ships_jostle(swarm_t *game) {
    for (int first = 0; first < SEAT_COUNT; first++) {
        for (int second = first + 1; second < SEAT_COUNT; second++) {
            swarm_ship_t *a = &game->world.ships[game->order[first]];
            swarm_ship_t *b = &game->world.ships[game->order[second]];
            vec2_t apart = vec2_sub(b->body.position, a->body.position);
            float overlap = JOSTLE_GAP - vec2_length(apart);
            if (a->phase == SHIP_FLYING && b->phase == SHIP_FLYING && overlap > 0) {
                vec2_t push = angle_polar(angle_of(apart), JOSTLE_PUSH * overlap);
                a->body.velocity = vec2_sub(a->body.velocity, push);
                b->body.velocity = vec2_add(b->body.velocity, push);
            }
        }
    }
}

// It glides to a halt, out of the way of holes.
static void park(const swarm_t *game, swarm_ship_t *ship) {
    enter_phase(ship, SHIP_FLYING);
    vec2_t away = vec2_scale(swarm_holes_pull(game, ship->body.position), -2);
    ship->body.velocity =
        vec2_step(vec2_scale(ship->body.velocity, BRAKING), away, vec2_length(away) > 0.1f);
    ship->body.position =
        drift_wrap(vec2_add(ship->body.position, ship->body.velocity), game->field);
    ship->boost = 0;
    ship->unhurt_ticks++;
    ship->shield = float_min(1, ship->shield + game->rules->mend);
    trail_drone(game, ship);
}

void swarm_ship_tick(swarm_t *game, int seat, controls_t controls) {
    swarm_ship_t *ship = &game->world.ships[seat];
    int pressed = buttons_pressed(&ship->buttons, controls);
    ship->phase_ticks++;
    if (game->rules->snares) {
        swarm_snares_tick(game, seat, controls_stick(controls));
    }
    if (swarm_ship_present(ship) && !swarm_fighting(game)) {
        park(game, ship);
    } else if (swarm_ship_present(ship)) {
        fly(game, seat, controls, pressed);
    } else if (ship->phase == SHIP_WRECKED && ship->phase_ticks >= WRECKED_TICKS) {
        if (ship->lives > 0) {
            launch(game, seat);
        } else {
            enter_phase(ship, SHIP_OUT);
        }
    } else if (buttons_join(pressed, swarm_ship_playing(ship))) {
        swarm_ship_join(game, seat);
        ship->buttons = controls.buttons;
        swarm_sound(game, CUE_JOIN, ship->body.position, 1, 1);
    }
}
