// Guns, missiles and bombs. What they do to the flock is in trackers.c.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "math/angle.h"

enum {
    DRONE_RELOAD = 12,
    MISSILE_TICKS = 130,
    BLAST_GROWTH_TICKS = 12,
    BOMB_TICKS = 100,
    BOMB_RELOAD = 45, // so that a panicking thumb does not spend them all
    MISSILE_HARM = 4,
    SHOO_TICKS = 35,
    SHOO_RELOAD = 240,
};

#define SHOT_PULL 6.0f // times a hole's usual pull, or the bend would be too slight to see
#define ORBIT_RADIUS 62.0f
#define ORBIT_TURN 0.13f
#define MISSILE_SPEED 6.5f
#define MISSILE_TURN (6 * ANGLE_DEGREE)
#define AIM_DEAD_ZONE 0.4f
#define WARHEAD_RADIUS 4.0f

// What each level of power gives; a missile reload of 0 means none.
static const struct {
    int barrels, reload, missile_reload;
} levels[SWARM_MAX_POWER + 1] = {{1, 6, 0}, {1, 6, 80}, {2, 7, 80}, {3, 8, 60}, {3, 6, 45}};

// A new shot takes the place of the one with least life.
static void shoot(swarm_ship_t *ship, vec2_t from, float angle, int weapon) {
    const swarm_weapon_spec_t *spec = &swarm_weapons[weapon];
    swarm_shot_t *slot = &ship->shots[0];
    for (int i = 1; i < SWARM_SHOTS; i++) {
        slot = ship->shots[i].life < slot->life ? &ship->shots[i] : slot;
    }
    vec2_t direction = angle_direction(angle);
    float speed = spec->speed + float_max(0, vec2_dot(direction, ship->body.velocity)) / 2;
    body_t body = {vec2_step(from, direction, 4), vec2_scale(direction, speed)};
    *slot = (swarm_shot_t){body, spec->life, spec->hunger, weapon};
}

static void fire_guns(swarm_t *game, swarm_ship_t *ship, int weapon) {
    const swarm_weapon_spec_t *spec = &swarm_weapons[weapon];
    if (ship->gun_wait == 0) {
        int barrels = levels[ship->power].barrels + spec->barrels;
        for (int i = 0; i < barrels; i++) {
            float fan = ((float)i - (float)(barrels - 1) / 2) * spec->spread;
            shoot(ship, ship->body.position, ship->aim + fan, weapon);
        }
        ship->gun_wait = levels[ship->power].reload + spec->reload;
        swarm_sound(game, CUE_SHOT, ship->body.position, 0.45f, 1.1f - 0.05f * (float)ship->power);
    }
    // The drone guards the tail, which one stick cannot.
    if (ship->drone_wait == 0) {
        shoot(ship, ship->drone,
              spec->drone_leads ? ship->aim : angle_of(vec2_sub(ship->drone, ship->body.position)),
              WEAPON_DRONE);
        ship->drone_wait = DRONE_RELOAD;
    }
}

static void fire_missile(swarm_t *game, swarm_ship_t *ship) {
    int reload = levels[ship->power].missile_reload;
    for (int i = 0; i < SWARM_MISSILES && reload > 0 && ship->missile_wait == 0; i++) {
        if (ship->missiles[i].life == 0) {
            float heading = angle_wrap(ship->aim + (i % 2 ? 1.0f : -1.0f));
            ship->missiles[i] = (swarm_missile_t){{ship->body.position, heading}, MISSILE_TICKS};
            ship->missile_wait = reload;
            swarm_sound(game, CUE_MISSILE, ship->body.position, 0.5f, 1);
        }
    }
}

static void drop_bomb(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    vec2_t position = ship->body.position;
    bool too_soon = game->world.wave.ticks < SWARM_WARNING_TICKS && game->flock.count == 0;
    if (ship->bombs == 0 || (too_soon && game->rules->keeps_bombs)) {
        swarm_sound(game, CUE_REFUSE, position, 0.4f, 1);
        return;
    }
    ship->bombs--;
    ship->bomb_wait = BOMB_RELOAD;
    ship->wound = 0;
    swarm_blast(game, (swarm_blast_t){position, 125, 430, .life = BOMB_TICKS, .seat = seat});
    swarm_explosion(game, position, COLOUR_SKY, 150);
    swarm_sound(game, CUE_BOMB, position, 1, 1);
    events_rumble(game->events, seat, 0.8f);
}

// Scares, and does no harm.
static void shoo(swarm_t *game, int seat) {
    swarm_ship_t *ship = &game->world.ships[seat];
    ship->bomb_wait = SHOO_RELOAD;
    ship->wound = 0;
    swarm_blast(game,
                (swarm_blast_t){ship->body.position, 0, 190, .life = SHOO_TICKS, .seat = seat});
    swarm_ripple(game, ship->body.position, 16);
    swarm_sound(game, CUE_HORN, ship->body.position, 0.8f, 1.2f);
    events_rumble(game->events, seat, 0.4f);
}

void swarm_weapons_fire(swarm_t *game, int seat, controls_t controls, int pressed) {
    swarm_ship_t *ship = &game->world.ships[seat];
    bool aiming = vec2_length(controls_aim(controls)) > AIM_DEAD_ZONE;
    ship->aim = aiming ? angle_of(controls_aim(controls)) : ship->heading;
    ship->gun_wait = int_max(0, ship->gun_wait - 1);
    ship->drone_wait = int_max(0, ship->drone_wait - 1);
    ship->missile_wait = int_max(0, ship->missile_wait - 1);
    ship->bomb_wait = int_max(0, ship->bomb_wait - 1);
    if (!game->mode->unarmed && (aiming || (controls.buttons & BUTTON_A))) {
        fire_guns(game, ship, game->arc.pilots[seat].weapon);
        fire_missile(game, ship);
    }
    if ((pressed & BUTTON_B) && ship->bomb_wait == 0) {
        (game->mode->unarmed ? shoo : drop_bomb)(game, seat);
    }
}

// A new blast takes the place of the one nearest its end.
void swarm_blast(swarm_t *game, swarm_blast_t blast) {
    swarm_blast_t *blasts = game->world.blasts, *slot = blasts;
    for (int i = 1; i < SWARM_BLASTS; i++) {
        slot = blasts[i].life - blasts[i].age < slot->life - slot->age ? &blasts[i] : slot;
    }
    *slot = blast;
}

float swarm_blast_reach(const swarm_blast_t *blast) {
    bool growing = blast->age < int_min(blast->life, BLAST_GROWTH_TICKS);
    return growing ? blast->radius * (float)(blast->age + 1) / BLAST_GROWTH_TICKS : 0;
}

body_t swarm_missile_body(const swarm_missile_t *missile) {
    return (body_t){missile->flight.position, angle_polar(missile->flight.heading, MISSILE_SPEED)};
}

void swarm_missile_burst(swarm_t *game, int seat, swarm_missile_t *missile) {
    vec2_t position = missile->flight.position;
    missile->life = 0;
    swarm_blast(game, (swarm_blast_t){position, 26, .life = BLAST_GROWTH_TICKS, .seat = seat});
    swarm_explosion(game, position, COLOUR_ORANGE, 32);
    swarm_sound(game, CUE_EXPLOSION, position, 0.35f, 1.5f);
}

// Whether it hit an enemy, which takes the harm, or a rock, or fell into a hole.
static bool strike(swarm_t *game, int seat, body_t body, float radius, int harm) {
    swarm_world_t *world = &game->world;
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        swarm_enemy_t *enemy = &world->enemies[i];
        if (swarm_enemy_active(enemy) &&
            swarm_bodies_met(body, radius, enemy->body, SWARM_ENEMY_RADIUS)) {
            swarm_enemy_hurt(game, enemy, seat, harm);
            return true;
        }
    }
    for (int i = 0; i < SWARM_ROCKS; i++) {
        const swarm_rock_t *rock = &world->rocks[i];
        if (rock->radius > 0 && swarm_bodies_met(body, 0, rock->body, rock->radius)) {
            return true;
        }
    }
    const swarm_hole_t *hole = &world->holes[swarm_nearest_hole(game, body.position)];
    return swarm_bodies_met(body, 0, (body_t){hole->position}, SWARM_HOLE_RADIUS * hole->size);
}

// The nearest enemy, or failing that one of the flock.
static vec2_t missile_target(const swarm_t *game, vec2_t position, int index) {
    vec2_t target = vec2_scale(game->field, 0.5f);
    const flock_t *flock = game->body.count > 0 ? &game->body : &game->flock;
    if (flock->count > 0) {
        target = flock_position(flock, index % flock->count);
    }
    float least = game->field.x + game->field.y;
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        const swarm_enemy_t *enemy = &game->world.enemies[i];
        if (swarm_enemy_active(enemy) && vec2_distance(position, enemy->body.position) < least) {
            target = enemy->body.position;
            least = vec2_distance(position, target);
        }
    }
    return target;
}

static vec2_t shot_acceleration(const swarm_t *game, int seat, int index) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    const swarm_shot_t *shot = &ship->shots[index];
    const swarm_weapon_spec_t *spec = &swarm_weapons[shot->weapon];
    vec2_t position = shot->body.position, velocity = shot->body.velocity;
    vec2_t out = vec2_sub(position, ship->body.position);
    switch (spec->flight) {
    case FLIGHT_RETURN:
        return vec2_step(vec2_scale(vec2_normalise(out), -0.3f), velocity, -0.004f);
    case FLIGHT_ORBIT: {
        float radius = float_min(ORBIT_RADIUS, 9 * (float)(spec->life - shot->life + 1));
        // Its place in the ring goes by its slot, so that those fired together spread round.
        vec2_t place = angle_polar(
            ORBIT_TURN * (float)(game->world.tick % 4833) + 2.4f * (float)index, radius);
        return vec2_sub(vec2_sub(place, out), velocity);
    }
    case FLIGHT_HOME: {
        vec2_t wish = vec2_normalise(vec2_sub(missile_target(game, position, index), position));
        return vec2_scale(vec2_sub(vec2_scale(wish, 1.3f * spec->speed), velocity), 0.07f);
    }
    case FLIGHT_DRIFT:
        return vec2_scale(velocity, -0.06f);
    case FLIGHT_STRAIGHT:
        break;
    }
    return vec2_scale(swarm_holes_pull(game, position), SHOT_PULL);
}

static void move_shot(swarm_t *game, int seat, int index) {
    swarm_shot_t *shot = &game->world.ships[seat].shots[index];
    const swarm_weapon_spec_t *spec = &swarm_weapons[shot->weapon];
    body_step(&shot->body, shot_acceleration(game, seat, index));
    // One that has followed its ship through an edge must not sweep the whole field.
    if (spec->flight == FLIGHT_ORBIT && vec2_length(shot->body.velocity) > 2 * ORBIT_RADIUS) {
        shot->body.velocity = vec2(0, 0);
    }
    shot->life--;
    if (strike(game, seat, shot->body, spec->radius - 1, spec->harm)) {
        shot->life = 0;
        swarm_sparks(game, shot->body.position, badge_colour(seat), 3, 3);
    }
}

static void move_missile(swarm_t *game, int seat, int index) {
    swarm_missile_t *missile = &game->world.ships[seat].missiles[index];
    swarm_trail(game, swarm_missile_body(missile), colour_lighten(badge_colour(seat), 0.6f));
    tracker_step(&missile->flight, missile_target(game, missile->flight.position, index),
                 MISSILE_SPEED, MISSILE_TURN);
    if (--missile->life == 0 ||
        strike(game, seat, swarm_missile_body(missile), WARHEAD_RADIUS, MISSILE_HARM)) {
        swarm_missile_burst(game, seat, missile);
    }
}

static void spread_blast(swarm_t *game, swarm_blast_t *blast) {
    blast->age++;
    float reach = swarm_blast_reach(blast);
    if (reach == 0 || blast->scare_radius == 0) {
        return;
    }
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        swarm_enemy_t *enemy = &game->world.enemies[i];
        if (swarm_enemy_active(enemy) &&
            contact_circles(blast->position, reach, enemy->body.position, SWARM_ENEMY_RADIUS)) {
            swarm_enemy_hurt(game, enemy, blast->seat, MISSILE_HARM);
        }
    }
    for (int i = 0; i < SWARM_BOLTS; i++) {
        if (contact_circles(blast->position, 2 * reach, game->world.bolts[i].body.position, 0)) {
            game->world.bolts[i].life = 0;
        }
    }
}

void swarm_weapons_tick(swarm_t *game) {
    for (int i = 0; i < SWARM_BLASTS; i++) {
        if (game->world.blasts[i].age < game->world.blasts[i].life) {
            spread_blast(game, &game->world.blasts[i]);
        }
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int seat = game->order[turn];
        swarm_ship_t *ship = &game->world.ships[seat];
        for (int i = 0; i < SWARM_SHOTS; i++) {
            if (ship->shots[i].life > 0) {
                move_shot(game, seat, i);
            }
        }
        for (int i = 0; i < SWARM_MISSILES; i++) {
            if (ship->missiles[i].life > 0) {
                move_missile(game, seat, i);
            }
        }
    }
}
