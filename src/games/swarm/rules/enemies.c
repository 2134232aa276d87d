// Turrets, which turn slowly and fire bolts, and hunters, which are heavy and steer by force.
#include "base/count.h"
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"
#include "physics/bounce.h"
#include "physics/steering.h"
#include "physics/turret.h"

enum {
    TURRET_HEALTH = 10,
    HUNTER_HEALTH = 8,
    TURRET_RELOAD = 110,
    RETREAT_TICKS = 70,
    BOLT_TICKS = 300,
    FLASH_TICKS = 4,
    ENEMY_POINTS = 500,
};

#define TURRET_TURN (1.3f * ANGLE_DEGREE)
#define TURRET_AIM (6 * ANGLE_DEGREE)
#define BOLT_SPEED 3.6f
#define BOLT_HARM 0.2f
#define RAM_HARM 0.3f
#define HUNTER_SIGHT 300.0f

int swarm_enemy_count(const swarm_t *game, swarm_enemy_kind_t kind) {
    int count = 0;
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        count += game->world.enemies[i].kind == (int32_t)kind;
    }
    return count;
}

void swarm_enemy_add(swarm_t *game, swarm_enemy_kind_t kind) {
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        if (game->world.enemies[i].kind == ENEMY_NONE) {
            vec2_t place = swarm_clear_place(game, 70, false);
            int health = kind == ENEMY_TURRET ? TURRET_HEALTH : HUNTER_HEALTH;
            game->world.enemies[i] =
                (swarm_enemy_t){(int32_t)kind, {place}, .health = health, .waypoint = i % 4};
            return;
        }
    }
}

void swarm_enemy_hurt(swarm_t *game, swarm_enemy_t *enemy, int seat, int harm) {
    vec2_t position = enemy->body.position;
    enemy->health -= harm;
    enemy->flash = FLASH_TICKS;
    if (enemy->health > 0) {
        swarm_sound(game, CUE_BUMP, position, 0.3f, 1.8f);
        return;
    }
    swarm_show_points(game, position, seat,
                      swarm_ship_earn(&game->world.ships[seat], ENEMY_POINTS));
    swarm_explosion(game, position, COLOUR_PINK, 85);
    swarm_sound(game, CUE_EXPLOSION, position, 0.9f, 1);
    events_rumble(game->events, seat, 0.35f);
    if (enemy->kind == ENEMY_TURRET) {
        swarm_cell_release(game, position);
    }
    enemy->kind = ENEMY_NONE;
}

static void fire_bolt(swarm_t *game, swarm_enemy_t *turret) {
    for (int i = 0; i < SWARM_BOLTS; i++) {
        if (game->world.bolts[i].life == 0) {
            vec2_t direction = angle_direction(turret->heading);
            body_t body = {vec2_step(turret->body.position, direction, 24),
                           vec2_scale(direction, BOLT_SPEED)};
            game->world.bolts[i] = (swarm_mote_t){body, BOLT_TICKS};
            turret->wait = TURRET_RELOAD;
            swarm_sound(game, CUE_SHOT, body.position, 0.6f, 0.5f);
            return;
        }
    }
}

static void aim_turret(swarm_t *game, swarm_enemy_t *turret, const swarm_ship_t *prey) {
    if (!prey) {
        return;
    }
    vec2_t toward = vec2_sub(prey->body.position, turret->body.position);
    turret->heading = turret_turn(turret->heading, toward, TURRET_TURN);
    float error = angle_between(turret->heading, angle_of(toward));
    if (turret->wait == 0 && float_abs(error) < TURRET_AIM) {
        fire_bolt(game, turret);
    }
}

// A bomb in range, or the ship that it has just rammed; NULL if it has nothing to fear.
static const vec2_t *hunter_threat(const swarm_t *game, const swarm_enemy_t *hunter,
                                   const swarm_ship_t *prey) {
    for (int i = 0; i < SWARM_BLASTS; i++) {
        const swarm_blast_t *blast = &game->world.blasts[i];
        if (blast->age < blast->life &&
            contact_circles(blast->position, blast->scare_radius, hunter->body.position, 0)) {
            return &blast->position;
        }
    }
    return prey && hunter->wait > 0 ? &prey->body.position : NULL;
}

// A cell in sight, which is worth lying in wait at; or NULL.
static const vec2_t *hunter_bait(const swarm_t *game, const swarm_enemy_t *hunter) {
    for (int i = 0; i < SWARM_CELLS; i++) {
        const swarm_mote_t *cell = &game->world.cells[i];
        if (cell->life > 0 &&
            vec2_distance(cell->body.position, hunter->body.position) < HUNTER_SIGHT) {
            return &cell->body.position;
        }
    }
    return NULL;
}

static void steer_hunter(swarm_t *game, swarm_enemy_t *hunter, const swarm_ship_t *prey) {
    float speed = float_min(2.6f + 0.12f * (float)game->world.wave.number, 5);
    vec2_t low = vec2_scale(game->field, 0.15f), high = vec2_scale(game->field, 0.85f);
    const vec2_t patrol[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    int waypoint = hunter->waypoint;
    vec2_t steering = steering_follow(hunter->body, patrol, COUNT_OF(patrol), &waypoint, 60, speed);
    hunter->waypoint = waypoint;
    const vec2_t *threat = hunter_threat(game, hunter, prey), *bait = hunter_bait(game, hunter);
    if (threat) {
        steering = vec2_lerp(steering, steering_flee(hunter->body, *threat, speed), 0.5f);
    } else if (prey && vec2_distance(prey->body.position, hunter->body.position) < HUNTER_SIGHT) {
        vec2_t ahead = vec2_step(prey->body.position, prey->body.velocity, 12);
        steering = vec2_lerp(steering, steering_seek(hunter->body, ahead, speed), 0.85f);
    } else if (bait) {
        steering = steering_arrive(hunter->body, *bait, speed, 90);
    }
    steering_apply(&hunter->body, steering, (steering_limits_t){12, 1.2f, speed});
    bounce_in_box(&hunter->body, SWARM_ENEMY_RADIUS, vec2(0, 0), game->field);
    hunter->heading = turret_turn(hunter->heading, hunter->body.velocity, 8 * ANGLE_DEGREE);
}

// A turret's base is square.
static bool touches_ship(const swarm_enemy_t *enemy, const swarm_ship_t *ship) {
    if (enemy->kind == ENEMY_HUNTER) {
        return swarm_bodies_met(enemy->body, SWARM_ENEMY_RADIUS, ship->body, SWARM_SHIP_RADIUS);
    }
    return contact_boxes(enemy->body.position, vec2(SWARM_ENEMY_RADIUS, SWARM_ENEMY_RADIUS),
                         ship->body.position, vec2(SWARM_SHIP_RADIUS / 2, SWARM_SHIP_RADIUS / 2));
}

static void ram(swarm_t *game, swarm_enemy_t *enemy, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    vec2_t out = vec2_normalise(vec2_sub(ship->body.position, enemy->body.position));
    ship->body.position = vec2_step(enemy->body.position, out, 2 * SWARM_ENEMY_RADIUS);
    ship->body.velocity = vec2_step(enemy->body.velocity, out, 4);
    if (enemy->kind == ENEMY_HUNTER) {
        enemy->body.velocity = vec2_scale(out, -2);
        enemy->wait = RETREAT_TICKS;
    }
    swarm_ship_hurt(game, seat, RAM_HARM);
    swarm_sound(game, CUE_BUMP, ship->body.position, 1, 0.7f);
    swarm_enemy_hurt(game, enemy, seat, 2);
}

static void move_enemy(swarm_t *game, swarm_enemy_t *enemy) {
    int seat = swarm_nearest_ship(game, enemy->body.position);
    const swarm_ship_t *prey = seat < 0 ? NULL : &game->world.ships[seat];
    enemy->flash = int_max(0, enemy->flash - 1);
    enemy->wait = int_max(0, enemy->wait - 1);
    if (enemy->kind == ENEMY_TURRET) {
        aim_turret(game, enemy, prey);
    } else {
        steer_hunter(game, enemy, prey);
    }
    if (prey && prey->phase == SHIP_FLYING && touches_ship(enemy, prey)) {
        ram(game, enemy, seat);
    }
}

static void move_bolt(swarm_t *game, swarm_mote_t *bolt) {
    body_step(&bolt->body, vec2(0, 0));
    bolt->life--;
    int seat = swarm_nearest_ship(game, bolt->body.position);
    if (seat >= 0 && swarm_bodies_met(bolt->body, SWARM_BOLT_RADIUS, game->world.ships[seat].body,
                                      SWARM_SHIP_RADIUS)) {
        bolt->life = 0;
        swarm_ship_hurt(game, seat, BOLT_HARM);
        swarm_explosion(game, bolt->body.position, COLOUR_PINK, 24);
    }
}

void swarm_enemies_tick(swarm_t *game) {
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        swarm_enemy_t *enemy = &game->world.enemies[i];
        enemy->age += enemy->kind != ENEMY_NONE;
        if (swarm_enemy_active(enemy)) {
            move_enemy(game, enemy);
        }
    }
    for (int i = 0; i < SWARM_BOLTS; i++) {
        if (game->world.bolts[i].life > 0) {
            move_bolt(game, &game->world.bolts[i]);
        }
    }
}
